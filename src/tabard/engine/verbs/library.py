"""Changing the table's spells, foes and other content. Only the GM's log tells of it."""

from typing import Any, Literal

import msgspec

from tabard.engine.commands.command import PlayCommand, Query, Result
from tabard.engine.content.entries import Named
from tabard.engine.content.kinds import kind_named
from tabard.engine.content.library import Library
from tabard.engine.content.merging import (
    Keep,
    Resolution,
    conflict_key,
    conflicts,
    values_of,
)
from tabard.engine.game.protocol import Play
from tabard.engine.log.facts import Fact, Report
from tabard.engine.log.secrecy import as_event
from tabard.engine.scenes import library
from tabard.engine.scenes.reading import check_foes, parse_scene, read_game
from tabard.engine.scenes.replacing import merge_file
from tabard.engine.table.questions import Known
from tabard.engine.table.transaction import Transaction
from tabard.reading.fields import Text
from tabard.reading.files import read_toml
from tabard.reading.words import counted

Change = Literal["added", "rewritten", "forgotten"]


class EntryChanged(Fact):
    kind = "content"
    of_kind: str
    name: str
    change: Change

    def sentence(self) -> str:
        return f"Library: the {self.of_kind} {self.name} is {self.change}"


class Imported(Fact):
    kind = "content"
    imported: int
    dropped: int

    def sentence(self) -> str:
        imported = counted(self.imported, "entry", "entries")
        dropped = f", {self.dropped} dropped" if self.dropped else ""
        return f"Library: {imported} imported{dropped}"


class Define(PlayCommand[Play]):
    """Add or rewrite content: `define foe {name = "Rat"}`. `was` renames, `new` never rewrites."""

    positional = "kind entry"
    kind: str
    entry: Text | dict[str, Any]
    was: str | None = None
    new: bool = False

    def run(self, play: Play) -> Result:
        before, first = len(play.library), len(play.reports)
        kind, entry = library.define(play, self.kind, self.entry, self.was, new=self.new)
        done: Change = "added" if len(play.library) > before else "rewritten"
        # It goes ahead of whatever the edit has done to the sheets.
        play.reports.insert(first, Report(EntryChanged(kind.one, entry.name, done), gm_only=True))
        return {"name": entry.name}


class ForgetEntry(PlayCommand[Play]):
    """Take an entry out of the table's content, unless something still uses it."""

    positional = "kind name"
    kind: str
    name: Text

    def run(self, play: Play) -> None:
        kind = kind_named(play.game.content_type, self.kind)
        entry_id = play.library.require(kind.key, self.name)
        name = play.library.entries(kind.key)[entry_id].name
        play.report(EntryChanged(kind.one, name, "forgotten"), gm_only=True)
        library.forget(play, kind.key, entry_id)


class Import(PlayCommand[Play]):
    """Add a content file's text to the table's content.

    Where a name is taken and the values differ, `keep` theirs, mine or both. `keep_each` has the
    exceptions, by the keys that `conflicts` gives.
    """

    toml: str
    keep: Keep = "theirs"
    keep_each: dict[str, Keep] = {}

    def run(self, play: Play) -> Result:
        _, defined, replacing = library.read_content_file(play, self.toml)
        resolution = Resolution(self.keep, self.keep_each)
        merged, _ = merge_file(play.game, play.library, defined, replacing, resolution)
        imported = import_library(play, merged)
        return {"imported": imported.imported, "dropped": imported.dropped}


class Conflicts(Query[Play]):
    """List the entries of a scene or content file whose names are taken and whose values differ."""

    toml: str

    def run(self, play: Play) -> Result:
        # Its creatures are not staged, since their map may be uploaded apart from it.
        game = read_game(raw := read_toml(self.toml), play.game)
        scene = parse_scene(self.toml, raw, game, play.content, play.state.rulings)
        found = conflicts(play.library, scene.defined)
        return {"conflicts": [_conflict(*each) for each in found]}


def import_library(play: Play, merged: Library) -> Imported:
    """Play with a library that a file has been merged into, and report how it differs."""
    changes = merged.changes_since(play.library)
    dropped = sum(entry is None for _, _, entry in changes)
    play.report(imported := Imported(len(changes) - dropped, dropped), gm_only=True)
    library.adopt(play, merged)
    # They were checked against the file's own entries, which may not all have been kept.
    check_foes(play.game, ((kind, entry) for kind, _, entry in changes if entry), play.content)
    return imported


def import_as_step(
    transaction: Transaction, play: Play, merged: Library, command: dict[str, Any], caveat: str
) -> None:
    """Import a library, if it differs, as a step that can be undone whatever else came with it.

    The `caveat` tells whoever undoes it what stays.
    """
    if not merged.changes_since(play.library):
        return
    before = msgspec.to_builtins(play.state, str_keys=True)
    import_library(play, merged)
    transaction.events += [as_event(report, play.state) for report in play.reports]
    transaction.push_step(
        play,
        before,
        command=command,
        occasion=command["verb"],
        known=Known(),
        retractable=False,
        caveat=caveat,
    )


def _conflict(kind: str, mine: Named, theirs: Named) -> dict[str, Any]:
    ours, others = (msgspec.to_builtins(values_of(each)) for each in (mine, theirs))
    return {
        "key": conflict_key(kind, theirs.name),
        "kind": kind,
        "name": mine.name,
        "differences": [
            {"field": key, "mine": ours.get(key), "theirs": others.get(key)}
            for key in ours | others
            if ours.get(key) != others.get(key)
        ],
    }
