"""Finds a sheet's row of headings, and the key that each column holds."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tabard.engine.spreadsheets.cells import tidied
from tabard.engine.spreadsheets.schemas import Schema
from tabard.reading.spreadsheets.sheets import ROWS_ABOVE_HEADINGS, Row, Sheet, column_letters
from tabard.reading.words import choose, match, shortened
from tabard.refusal import Malformed, OverLimit, Unknown

MOST_COLUMNS = 200
_NO_HEADINGS = Row(0, [])


class SheetColumn(NamedTuple):
    place: int
    heading: str
    key: str | None
    is_settled: bool
    """It has a key, or the GM has left it out, or there is nothing in it."""

    @property
    def letters(self) -> str:
        return column_letters(self.place)


class Layout(NamedTuple):
    header: Row
    columns: list[SheetColumn]
    """Those that have a heading or a value."""
    rows: list[Row]


def header_of(sheet: Sheet, schema: Schema) -> Row:
    """Pick the row that names most columns, or else the first of the fullest."""
    rows = sheet.rows[:ROWS_ABOVE_HEADINGS]
    best = max(rows, key=lambda row: known_headings(row, schema))
    if known_headings(best, schema):
        return best
    fullest = max(_filled(row) for row in rows)
    first = next(row for row in rows if _filled(row) >= min(fullest, 2))
    return _NO_HEADINGS if schema.is_of_tables and _starts_with_a_number(first) else first


def known_headings(row: Row, schema: Schema) -> int:
    """Count the columns that a row names, if it names enough not to be a row of values."""
    keys = {schema.headings.key_of(tidied(each)) for each in row.cells[:MOST_COLUMNS]} - {None}
    if _starts_with_a_number(row):
        return 0
    return len(keys) if "name" in keys or 2 * len(keys) >= _filled(row) else 0


def lay_out(sheet: Sheet, schema: Schema, header_row: int | None, matches: Sequence[str]) -> Layout:
    """Find the headings and match them, except where the GM has."""
    if header_row is None:
        header = header_of(sheet, schema)
    else:
        header = next((row for row in sheet.rows if row.number == header_row), Row(header_row, []))
    # A long sheet may repeat its headings.
    rows = [row for row in sheet.rows if row.number > header.number and row.cells != header.cells]
    filled = {place for row in rows for place, cell in enumerate(row.cells) if tidied(cell)}
    places = sorted(filled | {place for place, cell in enumerate(header.cells) if tidied(cell)})
    if len(places) > MOST_COLUMNS:
        raise OverLimit(f"A sheet may have at most {MOST_COLUMNS} columns.")
    headings = {place: tidied(header.cell(place)) for place in places}
    chosen = dict(_read_match(each, headings, schema) for each in matches)
    keys = dict(zip(places, schema.headings.keys_of(list(headings.values())), strict=True))
    if schema.is_of_tables and not header.cells:
        keys |= zip(places, ("range", "text")[-len(places) :], strict=False)
    # The GM's choice of a column for a key displaces the one that was guessed.
    taken = {key for key in chosen.values() if key and not schema.columns[key].form.many}
    keys = {place: None if key in taken else key for place, key in keys.items()} | chosen
    columns = [
        SheetColumn(
            place, headings[place], key, bool(key) or place in chosen or place not in filled
        )
        for place, key in keys.items()
    ]
    return Layout(header, columns, rows)


def _place(name: str, headings: Mapping[int, str]) -> int:
    by_letters = {column_letters(place): place for place in headings}
    by_heading = {heading: place for place, heading in headings.items() if heading}
    if name in by_letters:
        return by_letters[name]
    if found := match(name, by_heading):
        return by_heading[found]
    raise Unknown(f'The sheet has no column "{shortened(name)}".')


def _read_match(text: str, headings: Mapping[int, str], schema: Schema) -> tuple[int, str | None]:
    name, equals, key = text.rpartition("=")
    if not equals:
        raise Malformed(f'Match a column as HEADING=KEY, not as "{shortened(text)}".')
    if key:
        key = schema.headings.key_of(key) or choose(key, schema.columns, "key", Malformed)
    return _place(name, headings), key or None


def _filled(row: Row) -> int:
    return sum(bool(tidied(cell)) for cell in row.cells)


def _starts_with_a_number(row: Row) -> bool:
    first = next(filter(None, map(tidied, row.cells)), "")
    return first[:1].isdigit() and not any(map(str.isalpha, first))
