"""Gathers a sheet's rows into random tables: one, or several if a column names them."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from tabard.engine.content.table_rows import TableRow
from tabard.engine.spreadsheets.drafts import Draft, Keys
from tabard.engine.spreadsheets.schemas import DICE_HEADING, RANGE_END
from tabard.reading import coerce
from tabard.reading.words import fold
from tabard.refusal import Refusal

T = TypeVar("T")

_ROW_NUMBERS = re.compile(r"^row (\d+): |^Rows (\d+) and (\d+)")


@dataclass
class TableDraft(Draft):
    rows: list[Draft] = field(default_factory=list)

    def take(self, row: Draft) -> None:
        """Add a row, which may also say something of the whole table."""
        if end := row.keys.pop(RANGE_END, None):
            start = row.keys.get("range", end)
            row.keys["range"] = end if start == end else f"{start}-{end}"
        for key in [key for key in row.keys if key not in coerce.fields_of(TableRow)]:
            value = row.keys.pop(key)
            if self.keys.setdefault(key, value) != value and key != "name":
                row.fault(self.columns[key], "An earlier row of this table says otherwise.")
        if row.keys and not row.problems:
            row.validate(partial(coerce.read, struct=TableRow))
            self.rows.append(row)
        self.problems += row.problems

    def validate(self, read: Callable[[Keys], T]) -> T | None:
        """Read the table, and give any row that a refusal names its number in the sheet."""
        if self.problems:
            return None
        try:
            return read(self.keys | {"rows": [row.keys for row in self.rows]})
        except Refusal as refusal:
            self._locate(str(refusal))
            return None

    def _locate(self, message: str) -> None:
        ranges = self.columns.get("range")
        if not (found := _ROW_NUMBERS.match(message)):
            key, _, rest = message.partition(": ")
            column = self.columns.get(key)
            self.fault(column or ranges, rest if column else message)
            return
        *earlier, row = (self.rows[int(each) - 1] for each in found.groups() if each)
        rest = message[found.end() :]
        if earlier:
            self.fault(ranges, f"Rows {earlier[0].row} and {row.row}{rest}", row.row)
        else:
            self.fault(self.columns.get(row.key_quoted(rest) or "range"), rest, row.row)


def gather_tables(rows: list[Draft], usual_name: str) -> list[Draft]:
    """A row that names no table belongs to that of the row above."""
    tables: dict[str, TableDraft] = {}
    name = usual_name
    for row in rows:
        name = row.keys.get("name", name)
        if fold(name) not in tables:
            tables[fold(name)] = TableDraft(row.row, row.columns, {"name": name})
        tables[fold(name)].take(row)
    for table in tables.values():
        ranges = table.columns.get("range")
        if ranges and (dice := DICE_HEADING.search(ranges.heading)):
            table.keys.setdefault("dice", dice[0].lower())
    return list(tables.values())
