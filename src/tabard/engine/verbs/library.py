"""Changing the table's spells, foes and other content. Only the GM's log tells of it."""

from typing import Any

from tabard.engine import library, loose
from tabard.engine.command import PlayCommand, Result
from tabard.engine.content import find
from tabard.engine.fields import Text
from tabard.engine.files import read_toml
from tabard.engine.forms import kinds_of
from tabard.engine.play import AnyPlay
from tabard.refusal import Illegal
from tabard.words import counted, match


class Define(PlayCommand):
    """Add or rewrite content: `define foe {name = "Rat"}`. `was` renames, `new` never rewrites."""

    positional = "kind entry"
    kind: str
    entry: Text | dict[str, Any]
    was: str | None = None
    new: bool = False

    def run(self, play: AnyPlay) -> Result:
        kind, raw = library.kind_named(play.game, self.kind), self.entry
        table = read_toml(f"entry = {raw}")["entry"] if isinstance(raw, str) else raw
        entry = library.read_entry(play, kind, loose.read_table(table))
        taken = match(entry.name, (each.name for each in library.entries(play.content, kind)))
        if self.new and taken:
            raise Illegal(f'The name "{taken}" is taken. Choose another.')
        done = "rewritten" if taken or self.was else "added"
        play.tell("content", "Library: the {} {} is {}", kind.one, entry.name, done, gm_only=True)
        library.adopt(play, library.with_entry(play.content, kind, entry, self.was))
        return {"name": entry.name}


class ForgetEntry(PlayCommand):
    """Take an entry out of the table's content, unless something still uses it."""

    positional = "kind name"
    kind: str
    name: Text

    def run(self, play: AnyPlay) -> None:
        kind = library.kind_named(play.game, self.kind)
        entry = find(self.name, library.entries(play.content, kind), kind.one)
        play.tell("content", "Library: the {} {} is forgotten", kind.one, entry.name, gm_only=True)
        library.adopt(play, library.without(play.content, kind, entry))


class Import(PlayCommand):
    """Add a content file's text to the table's content."""

    toml: str

    def run(self, play: AnyPlay) -> Result:
        content, changed, dropped = library.with_file(play, self.toml), 0, 0
        for kind in kinds_of(play.game):
            old = {each.name: each for each in library.entries(play.content, kind)}
            changed += sum(old.pop(e.name, None) != e for e in library.entries(content, kind))
            dropped += len(old)
        told = (counted(changed, "entry", "entries"), dropped or "none")
        play.tell("content", "Library: {} imported, {} dropped", *told, gm_only=True)
        library.adopt(play, content)
        return {"imported": changed, "dropped": dropped}
