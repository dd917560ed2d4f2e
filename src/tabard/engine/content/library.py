"""A table's library: its content, with an id for each entry that survives renaming."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import count
from typing import Self

from tabard.engine.content.entries import Content, Named, find
from tabard.engine.content.kinds import entry_kinds
from tabard.reading.words import fold, meant

Change = tuple[str, str, Named | None]
"""A kind, an id, and the entry to hold under it, or None to drop it."""


class Library:
    """One version of the library. It never changes: an edit returns a new one.

    Versions share their entries, and every kind that an edit leaves alone.
    """

    def __init__(self, content_type: type[Content]) -> None:
        self.content_type = content_type
        self.kinds = entry_kinds(content_type)
        self._entries: dict[str, dict[str, Named]] = {kind: {} for kind in self.kinds}
        self._ids: dict[str, dict[str, str]] = {kind: {} for kind in self.kinds}
        """For each kind, the id that each folded name has."""
        self._edited_from: object = None
        self._edited: dict[tuple[str, str], None] = {}
        """The version before, and the keys touched since then, so that a diff need not search."""

    @classmethod
    def of(cls, content: Content) -> Self:
        return cls(type(content)).with_content(content)

    @cached_property
    def content(self) -> Content:
        """The entries as the rules read them."""
        lists = {
            kind.attribute: list(self._entries[key].values()) for key, kind in self.kinds.items()
        }
        return self.content_type(**lists)  # type: ignore[arg-type]

    def __iter__(self) -> Iterator[tuple[str, str, Named]]:
        for kind, entries in self._entries.items():
            for entry_id, entry in entries.items():
                yield kind, entry_id, entry

    def __len__(self) -> int:
        return sum(map(len, self._entries.values()))

    def entries(self, kind: str) -> Mapping[str, Named]:
        """Return the entries of a kind, by id."""
        return self._entries[kind]

    def id_named(self, kind: str, name: str) -> str | None:
        """Return the id of the entry that has this very name, letter case and spacing aside."""
        return self._ids[kind].get(fold(name))

    def id_meant(self, kind: str, name: str) -> str | None:
        """Like `id_named`, but the name may leave out its accents."""
        if found := self.id_named(kind, name):
            return found
        spelling = meant(name, (entry.name for entry in self._entries[kind].values()))
        return spelling and self.id_named(kind, spelling)

    def named(self, kind: str, name: str) -> Named | None:
        return self._entries[kind].get(self.id_named(kind, name) or "")

    def require(self, kind: str, name: str) -> str:
        """Return the id of the entry that a name means, or refuse with the nearest."""
        if found := self.id_named(kind, name):
            return found
        entry = find(name, self._entries[kind].values(), self.kinds[kind].one)
        return self._ids[kind][fold(entry.name)]

    def with_entry(self, kind: str, entry: Named) -> Self:
        """Add an entry, in place of its namesake if it has one."""
        return self.with_entries([(kind, entry)])

    def with_entries(self, entries: Iterable[tuple[str, Named]]) -> Self:
        changes: dict[tuple[str, str], Change] = {}
        for kind, entry in entries:
            entry_id = self.id_named(kind, entry.name) or self._new_id(kind, entry.name)
            changes[kind, entry_id] = kind, entry_id, entry
        return self.changed(changes.values())

    def with_content(self, content: Content) -> Self:
        """Hold just this content. Entries that keep their names keep their ids."""
        new = [
            (key, entry)
            for key, kind in self.kinds.items()
            for entry in getattr(content, kind.attribute)
        ]
        names = {(kind, fold(entry.name)) for kind, entry in new}
        gone = [(kind, id_, None) for kind, id_, old in self if (kind, fold(old.name)) not in names]
        return self.changed(gone).with_entries(new)

    def changed(self, changes: Iterable[Change]) -> Self:
        new = type(self)(self.content_type)
        new._entries, new._ids = dict(self._entries), dict(self._ids)
        new._edited_from = self._entries
        for kind, entry_id, entry in changes:
            new._edited[kind, entry_id] = None
            if new._entries[kind] is self._entries[kind]:
                new._entries[kind], new._ids[kind] = (
                    self._entries[kind].copy(),
                    self._ids[kind].copy(),
                )
            entries, ids = new._entries[kind], new._ids[kind]
            if (old := entries.get(entry_id)) and ids.get(fold(old.name)) == entry_id:
                del ids[fold(old.name)]
            if entry is None:
                entries.pop(entry_id, None)
            else:
                entries[entry_id], ids[fold(entry.name)] = entry, entry_id
        return new

    def changes_since(self, old: "Library") -> list[Change]:
        keys: Iterable[tuple[str, str]] = self._edited
        if self._edited_from is not old._entries:
            keys = (
                (kind, each)
                for kind, now in self._entries.items()
                for each in old._entries[kind] | now
            )
        found = ((kind, entry_id, self._entries[kind].get(entry_id)) for kind, entry_id in keys)
        return [(kind, key, now) for kind, key, now in found if now != old._entries[kind].get(key)]

    def _new_id(self, kind: str, name: str) -> str:
        """Make an id from a name, so that an entry that is made again is the same entry."""
        ids = (f"{fold(name)}#{number}" for number in count(1))
        return next(each for each in ids if each not in self._entries[kind])
