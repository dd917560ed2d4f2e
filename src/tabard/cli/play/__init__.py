"""`tabard play`: play a scene at a prompt, or run a script."""

import sys
from typing import Annotated

import typer

from tabard.cli.options import SceneFile
from tabard.cli.terminal import REFUSED


def play(
    scene: SceneFile,
    script: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Run these commands, one a line. - is standard input."),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Repeat the same dice.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON reply a line.")] = False,
) -> None:
    """Play a scene as the GM in the terminal, or run a script. Nothing is saved."""
    from tabard.cli.play.script import read_script, run_as_json
    from tabard.engine.scenes.reading import load_scene
    from tabard.engine.table.table import Table

    at_prompt = script is None and not as_json and sys.stdin is not None and sys.stdin.isatty()
    table = Table.start(load_scene(scene), seed=seed, live=at_prompt)
    if at_prompt:
        from tabard.cli.play.prompt import run_prompt

        run_prompt(table)
        return
    lines = read_script("-" if script is None else script)
    if as_json:
        refusals = run_as_json(table, lines)
    else:
        from tabard.cli.play.session import Session

        refusals = Session(table).run_script(lines)
    if refusals:
        raise typer.Exit(REFUSED)
