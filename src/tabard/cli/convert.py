"""`tabard convert`: print a spreadsheet as a content file."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tabard.cli.terminal import UNUSABLE, write_error, write_toml_text
from tabard.reading.words import listed

if TYPE_CHECKING:
    from tabard.engine.spreadsheets.importing import Conversion


def convert(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="CSV, TSV, TXT, XLSX or ODS.")],
    game: Annotated[str, typer.Option(help="engarde or fantasy-os.")],
    kind: Annotated[
        str | None,
        typer.Option(help="bestiary, spells, weapons, items, tables…", show_default="guessed"),
    ] = None,
    sheet: Annotated[str | None, typer.Option(help="Which sheet of a workbook.")] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(metavar="HEADING=KEY", help="Match a column, by its heading or letter."),
    ] = None,
    ignore: Annotated[
        list[str] | None, typer.Option(metavar="HEADING", help="Leave a column out.")
    ] = None,
    header_row: Annotated[
        int | None, typer.Option(min=0, help="The row of the headings, or 0 for none.")
    ] = None,
    name: Annotated[
        str | None, typer.Option(help="A random table's name.", show_default="the file's")
    ] = None,
    library: Annotated[
        Path | None, typer.Option(help="A content file whose entries the rows may name.")
    ] = None,
) -> None:
    """Print a spreadsheet of foes, spells, weapons, items or random tables as TOML."""
    from tabard.engine.game.registry import find_game
    from tabard.engine.scenes.reading import load_scene, read_game
    from tabard.engine.spreadsheets import importing
    from tabard.reading.coerce import within
    from tabard.reading.files import read_bytes
    from tabard.reading.spreadsheets.sheets import LARGEST_SPREADSHEET, TOO_LARGE

    played = find_game(game)
    under = played.built_in
    if library:
        scene = load_scene(library)
        with within(str(library)):
            read_game({"game": scene.game.id}, played)
        under = scene.content
    matches = [*(column or []), *(f"{each}=" for each in ignore or [])]
    choices = importing.Choices(kind, sheet, header_row, matches, name, file.name)
    with within(str(file)):
        data = read_bytes(file, LARGEST_SPREADSHEET, TOO_LARGE)
        done = importing.convert(data, played, under, choices)
    warnings, errors = _column_remarks(done)
    if done.file.warning:
        warnings.append(done.file.warning)
    if others := [each.name for each in done.file.sheets if each is not done.sheet and not sheet]:
        warnings.append(f"Only {done.sheet.name} is read. For {listed(others, 'or')}, use --sheet.")
    errors += map(str, done.problems)
    for warning in warnings:
        write_error(f"Warning: {file}: {warning}")
    for error in errors:
        write_error(f"{file}: {error}")
    if errors:
        raise typer.Exit(UNUSABLE)
    write_toml_text(done.toml)


def _column_remarks(done: Conversion) -> tuple[list[str], list[str]]:
    """Warn of each column that is left out. One that seems misspelt is an error."""
    from tabard.engine.spreadsheets.drafts import CellProblem

    warnings, errors = [], []
    header, columns, _ = done.layout
    matched = {each.key for each in columns}
    for each in (each for each in columns if not each.is_settled):
        place = partial(CellProblem, header.number or 1, each.letters, each.heading)
        meant = done.schema.headings.misspelt(each.heading)
        if meant and meant.key not in matched:
            cure = f"Mend the heading, or use --ignore {each.letters}."
            errors.append(str(place(f"Did you mean {meant.key}? {cure}")))
        else:
            warnings.append(
                str(place(f"It is left out. Match it with --column {each.letters}=KEY."))
            )
    return warnings, errors
