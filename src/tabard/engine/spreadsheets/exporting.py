"""Lays a library's entries out as rows that import back unchanged."""

from collections.abc import Iterator
from typing import Any, Literal

from tabard.engine.content.entries import Content, Named
from tabard.engine.content.forms import is_asked
from tabard.engine.game.protocol import Game
from tabard.engine.scenes.writing import written
from tabard.engine.spreadsheets.cells import write_cell
from tabard.engine.spreadsheets.schemas import RANGE_END, Schema, schema_named, schemas_of
from tabard.reading.spreadsheets.writing import Grid, write_csv, write_xlsx
from tabard.refusal import Malformed

Format = Literal["xlsx", "csv"]


def export(game: Game, content: Content, kind: str | None, file_format: Format) -> bytes:
    """Write one kind, or else a workbook with a sheet for each."""
    schemas = schemas_of(game)
    if kind:
        chosen = [schemas[schema_named(game, kind).kind.key]]
    elif file_format == "csv":
        raise Malformed("A CSV file holds one kind. Name it, or export all as XLSX.")
    else:
        chosen = [each for each in schemas.values() if each.key == each.kind.key]
    grids = {each.label: _grid(each, getattr(content, each.kind.attribute)) for each in chosen}
    return write_csv(*grids.values()) if file_format == "csv" else write_xlsx(grids)


def _grid(schema: Schema, entries: list[Named]) -> Grid:
    """All that the form asks has a column, so that an empty sheet serves as a template."""
    rows = [row for entry in entries for row in _rows(schema, written(entry))]
    used = {key for row in rows for key in row}
    groups = {key.partition(".")[0] for key in schema.columns if "." in key}
    columns = [
        column
        for key, column in schema.columns.items()
        if key in used or (is_asked(key, schema.kind.type) and key not in (*groups, RANGE_END))
    ]
    return [
        [each.label for each in columns],
        *([write_cell(row[c.key], c) if c.key in row else "" for c in columns] for row in rows),
    ]


def _rows(schema: Schema, keys: dict[str, Any]) -> Iterator[dict[str, Any]]:
    if schema.is_of_tables:
        first, *others = keys.pop("rows")
        yield keys | first
        yield from ({"name": keys["name"]} | row for row in others)
        return
    for key, value in list(keys.items()):
        if isinstance(value, dict) and value and f"{key}.{next(iter(value))}" in schema.columns:
            keys |= {f"{key}.{inner}": each for inner, each in keys.pop(key).items()}
    yield keys
