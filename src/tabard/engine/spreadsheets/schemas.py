"""What a sheet can be read as: each kind of entry, with its columns."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from tabard.engine.content.forms import kinds_of
from tabard.engine.content.kinds import TABLES, EntryKind, entry_kinds
from tabard.engine.content.table_rows import TableRow
from tabard.engine.game.protocol import Game
from tabard.engine.spreadsheets.columns import Column, Headings, columns_of
from tabard.reading.words import choose, fold, title

DICE_HEADING = re.compile(r"\b\d*[dw](\d+\b|%)([+-]\d+)?", re.IGNORECASE)
RANGE_END = "to"
"""The column of a sheet that gives each range in two cells."""
_TABLE_HEADINGS = {
    "name": ("table name",),
    "range": ("roll", "rolls", "die", "die roll", "dice roll", "number", "no", "from", "min"),
    RANGE_END: ("max", "up to"),
    "weight": ("weights", "chance", "odds", "frequency"),
    "text": ("result", "results", "outcome", "entry", "description", "effect"),
    "tables": ("roll on", "next table"),
}


class TableHeadings(Headings):
    """A table's ranges may stand under its dice, and its results under any word."""

    def key_of(self, heading: str) -> str | None:
        return super().key_of(heading) or ("range" if DICE_HEADING.fullmatch(heading) else None)

    def keys_of(self, headings: Sequence[str]) -> list[str | None]:
        keys = super().keys_of(headings)
        if "text" not in keys and ({"range", "weight"} & set(keys) or len(keys) == 1):
            for place, heading in enumerate(headings):
                if heading and (keys[place] is None or fold(heading) == "name"):
                    keys[place] = "text"
                    break
        return keys


class Schema(NamedTuple):
    key: str
    label: str
    kind: EntryKind
    given: Mapping[str, Any]
    """The keys that each entry has, unless its row says otherwise."""
    columns: dict[str, Column]
    headings: Headings

    @property
    def is_of_tables(self) -> bool:
        """Whether a row is a row of a random table, and not a whole entry."""
        return self.kind.key == TABLES

    @property
    def words(self) -> tuple[str, ...]:
        """What it may be called."""
        if self.key != self.kind.key:
            return self.key, self.key.removesuffix("s")
        return self.key, self.label, self.kind.one, f"{self.kind.one}s"


@cache
def schemas_of(game: Game) -> dict[str, Schema]:
    kinds = entry_kinds(game.content_type)
    schemas = {
        each.key: _schema(game, kinds[each.key], each.label)
        for each in kinds_of(game.content_type, game.abbreviations)
    }
    for key, (kind, given) in game.sheet_words.sorts.items():
        schemas[key] = schemas[kind]._replace(key=key, label=title(key), given=given)
    return schemas


def schema_named(game: Game, name: str) -> Schema:
    by_word = {word: schema for schema in schemas_of(game).values() for word in schema.words}
    return by_word[choose(name, by_word, "kind of content")]


def _schema(game: Game, kind: EntryKind, label: str) -> Schema:
    columns = columns_of(game, kind.type, kind.one)
    if kind.key != TABLES:
        return Schema(kind.key, label, kind, {}, columns, Headings(columns))
    name = columns.pop("name")._replace(label="Table")
    of_a_row = columns_of(game, TableRow)
    of_a_row[RANGE_END] = of_a_row["range"]._replace(key=RANGE_END, label="End of range")
    columns = {
        key: each._replace(other_names=_TABLE_HEADINGS.get(key, ()))
        for key, each in ({"name": name} | of_a_row | columns).items()
        if key.partition(".")[0] != "rows"
    }
    return Schema(kind.key, label, kind, {}, columns, TableHeadings(columns))
