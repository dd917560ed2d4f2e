"""The arguments and options that several subcommands share."""

from pathlib import Path
from typing import Annotated

import typer

Data = Annotated[
    Path | None, typer.Option(help="Where campaigns are kept.", show_default="your data folder")
]
SceneFile = Annotated[Path, typer.Argument(metavar="SCENE", help="A scene file, in TOML.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same result.")]
Workers = Annotated[int | None, typer.Option(min=1, show_default="one for each core")]
Fights = Annotated[int, typer.Option(min=1, help="How many times to play each version.")]
Tactics = Annotated[str, typer.Option(help="basic or smart.")]
Group = Annotated[str | None, typer.Option(help="A sleeping group to walk in on.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
