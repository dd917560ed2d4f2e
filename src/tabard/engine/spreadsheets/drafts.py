"""An entry's keys as its cells give them, and what is wrong with each cell."""

import re
from collections.abc import Callable, Container, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

from msgspec import Struct

from tabard.engine.spreadsheets.cells import read_cell, tidied
from tabard.engine.spreadsheets.layout import SheetColumn
from tabard.engine.spreadsheets.schemas import Schema
from tabard.reading import coerce
from tabard.reading.spreadsheets.sheets import Row
from tabard.reading.words import fold, shortened
from tabard.refusal import Refusal

T = TypeVar("T")
Keys = dict[str, Any]

_QUOTED = re.compile(r'"([^"]+)"')


class CellProblem(Struct, frozen=True):
    row: int
    column: str | None
    """Its letters, unless the row as a whole is at fault."""
    heading: str
    message: str

    def __str__(self) -> str:
        column = f", column {self.column}" if self.column else ""
        heading = f" ({shortened(self.heading)})" if self.heading else ""
        return f"row {self.row}{column}{heading}: {self.message}"


@dataclass
class Draft:
    row: int
    columns: Mapping[str, SheetColumn]
    """Where each key stands."""
    keys: Keys = field(default_factory=dict)
    faulty: set[str] = field(default_factory=set)
    """The keys that have been left out, because their cells are wrong."""
    problems: list[CellProblem] = field(default_factory=list)

    def fault(self, column: SheetColumn | None, message: str, row: int | None = None) -> None:
        letters, heading = (column.letters, column.heading) if column else (None, "")
        self.problems.append(CellProblem(row or self.row, letters, heading, message))
        if column and column.key:
            self.faulty.add(column.key)

    def validate(self, read: Callable[[Keys], T]) -> T | None:
        """Read the keys. Each that is refused is noted and left out, so that all are found."""
        while True:
            try:
                return read(self.keys)
            except Refusal as refusal:
                message = str(refusal)
            if any(re.search(rf"\b{key}\b", message) for key in self.faulty):
                return None  # It only misses a key that has been left out.
            key = self._key_at_fault(message, read)
            self.fault(self.columns.get(key), message.removeprefix(f"{key}: "))
            if key not in self.keys or key not in self.columns:
                return None
            del self.keys[key]

    def key_quoted(self, message: str) -> str | None:
        """Find the key whose value a message quotes, perhaps without the amount before it."""
        if not (quoted := _QUOTED.search(message)):
            return None
        held = [(key, str(each)) for key, value in self.keys.items() for each in _items(value)]
        ending = [each for each in held if fold(each[1]).endswith(fold(quoted[1]))]
        # A Wolf may be called after its weapon, or spoken of in its notes.
        ending.sort(key=lambda each: (each[0] in ("name", "text", "notes"), len(each[1])))
        return ending[0][0] if ending else None

    def _key_at_fault(self, message: str, read: Callable[[Keys], object]) -> str:
        """Find the key that a message names or quotes, or else one whose removal mends it."""
        named = re.match(r"(?:It needs )?(\w+)(?:[:.]| is | and |,)", message)
        if named and named[1] in self.columns:
            return named[1]
        if quoted := self.key_quoted(message):
            return quoted
        for key in self.keys:
            with suppress(Refusal):
                read({other: value for other, value in self.keys.items() if other != key})
                return key
        return ""


def draft_of(
    row: Row, columns: Iterable[SheetColumn], schema: Schema, names: Mapping[str, Container[str]]
) -> Draft:
    """Read a row's cells. `names` has the library's folded names, by kind."""
    places = {each.key: each for each in columns if each.key}
    draft = Draft(row.number, places, dict(schema.given))
    for each in columns:
        if not each.key or not tidied(text := row.cell(each.place)):
            continue
        column = schema.columns[each.key]
        try:
            value = read_cell(text, column, names.get(column.form.names or "", ()))
            coerce.read_value(value, column.type)
            _put(draft.keys, each.key, value)
        except Refusal as refusal:
            draft.fault(each, str(refusal))
            if column.form.required and column.form.choices:
                # With a stand-in, the rest of the row can still be checked.
                draft.keys[each.key] = column.form.choices[0].value
    return draft


def _put(keys: Keys, key: str, value: Any) -> None:
    """Set a key. Several columns may add to one list, or to one group."""
    group, dot, inner = key.partition(".")
    if dot:
        keys[group] = coerce.read_table(keys.get(group, {})) | {inner: value}
    elif isinstance(value, list):
        keys[key] = [*keys.get(key, []), *value]
    else:
        keys[key] = value


def _items(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
