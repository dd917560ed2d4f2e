"""`tabard check`."""

from pathlib import Path
from typing import Annotated

import typer

from tabard.cli.terminal import UNUSABLE, complain, write_line
from tabard.refusal import Refusal
from tabard.words import counted


def check(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE…", help="Scenes and content files, in TOML.")
    ],
) -> None:
    """Check scene and content files, and say what is wrong with each."""
    all_sound = True
    for path in files:
        try:
            write_line(f"{path}: OK, {_describe(path)}")
        except Refusal as refusal:
            complain(str(refusal))
            all_sound = False
    if not all_sound:
        raise typer.Exit(UNUSABLE)


def _describe(path: Path) -> str:
    from tabard.engine.scene import load_scene

    scene = load_scene(path)
    creatures = sum(profile.count for profile in scene.creatures)
    if not creatures and scene.board is None:
        return f"content for {scene.game.title}"
    board = f" on a map of {scene.board.width} × {scene.board.height}" if scene.board else ""
    return f"a scene for {scene.game.title} with {counted(creatures, 'creature')}{board}"
