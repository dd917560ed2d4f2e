"""The migration from format 1 to format 2.

Format 1 stored the whole library with each edit, and a prepared scene as its TOML. This rewrites
those blobs, under their old ids wherever the history names them, so undo goes on working.
It also adds the table of the journal's pages.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from math import inf
from sqlite3 import Connection
from typing import Any

import msgspec
from msgspec.structs import replace

from tabard.engine.content.entries import Content, Named, overlay
from tabard.engine.content.kinds import BESTIARY, entry_kinds
from tabard.engine.content.library import Change, Library
from tabard.engine.content.library_store import LibraryStore
from tabard.engine.content.merging import Resolution, values_of
from tabard.engine.content.references import references, renamed
from tabard.engine.game.registry import find_game
from tabard.engine.model.blobs import Blobs, digest
from tabard.engine.scenes.prepared import PreparedScenes
from tabard.engine.scenes.reading import as_template, parse_scene
from tabard.engine.scenes.revisiting import stored_visit
from tabard.engine.scenes.saving import import_scene
from tabard.engine.scenes.scene import Scene
from tabard.engine.table.patch import Patch, apply
from tabard.reading.files import read_toml
from tabard.reading.words import fold

Json = dict[str, Any]


def migrate(connection: Connection) -> None:
    connection.execute("CREATE TABLE pages (id TEXT PRIMARY KEY, json BLOB NOT NULL)")
    row = connection.execute("SELECT json FROM head").fetchone()
    if row is not None:  # A new file has no head yet.
        _Migration(connection, msgspec.json.decode(row[0])).run()


def _scene_id(name: str) -> str:
    return digest(name)[:12]


class _BlobTable:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def find_blob(self, blob_id: str) -> bytes | None:
        row = self._connection.execute(
            "SELECT data FROM volumes WHERE id = ?", (blob_id,)
        ).fetchone()
        return bytes(row[0]) if row else None

    def blob(self, blob_id: str) -> bytes:
        if (data := self.find_blob(blob_id)) is None:
            raise LookupError("part of it is missing")
        return data

    def put_blobs(self, blobs: Mapping[str, bytes]) -> None:
        self._connection.executemany("REPLACE INTO volumes VALUES (?, ?)", blobs.items())


class _Migration:
    def __init__(self, connection: Connection, head: Json) -> None:
        self._connection, self._head = connection, head
        self._game = find_game(head["game"])
        self._table = _BlobTable(connection)
        self._blobs = Blobs(self._table)
        self._store = LibraryStore(self._game.content_type, self._blobs)
        self._libraries: dict[str, Library] = {}
        self._visits: set[str] = set()
        self._by_values: dict[tuple[str, str], tuple[str, Named]] = {}
        self._by_name: dict[tuple[str, str], tuple[str, Named]] = {}
        """Every entry that the library has ever held, with its id: by its values, and by name."""
        self._ids: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        """The entries that have had each name, the latest last."""
        self._has_renames = False

    def run(self) -> None:
        head, state = self._head, self._head["state"]
        for number, entry in self._steps():
            self._migrate_step(number, entry)
        today = self._library(state["content"])
        self._free_the_bench()
        state["scene"] = _scene_id(state["name"])
        state["left"] = self._migrated_visits(state.get("left", {}))
        old_scenes, scenes = head.get("scenes", {}), PreparedScenes(self._blobs, {})
        for name, blob_id in old_scenes.items():
            self._migrate_scene(scenes, name, msgspec.json.decode(self._table.blob(blob_id)), today)
        head["name"], head["scenes"] = state["name"], scenes.index
        self._connection.execute(
            """DELETE FROM volumes WHERE substr(data, 1, 11) = ?""", (b'{"outline":',)
        )
        self._table.put_blobs(self._blobs.added)
        self._connection.execute("UPDATE head SET json = ?", (msgspec.json.encode(head),))

    def _steps(self) -> Iterator[tuple[int, Json]]:
        """Yield the entries that changed the library or the scene, but for damaged ones."""
        query = "SELECT number FROM entries WHERE instr(json, ?) OR instr(json, ?) ORDER BY number"
        for (number,) in self._connection.execute(query, (b'"content":', b'"left":')).fetchall():
            if entry := self._entry(number):
                yield number, entry

    def _entry(self, number: int) -> Json | None:
        """Read an entry, unless it has no step or is damaged."""
        query = "SELECT json FROM entries WHERE number = ?"
        row = self._connection.execute(query, (number,)).fetchone()
        try:
            entry: Json = msgspec.json.decode(row[0]) if row else {}
        except (msgspec.DecodeError, UnicodeError):
            return None
        return entry if entry.get("step") else None

    def _rewrite(self, number: int, entry: Json) -> None:
        encoded = msgspec.json.encode(entry)
        self._connection.execute("UPDATE entries SET json = ? WHERE number = ?", (encoded, number))

    def _migrate_step(self, number: int, entry: Json) -> None:
        backward, forward = entry["step"]["backward"], entry["step"]["forward"]
        if before := backward.get("put", {}).get("content"):
            self._library(before)
            self._library(forward["put"]["content"], parent=before)
        for patch in (backward, forward):
            if name := patch.get("put", {}).get("name"):
                patch["put"]["scene"] = _scene_id(name)
            if left := patch.get("inside", {}).get("left"):
                left["put"] = self._migrated_visits(left.get("put", {}))
                if "keys" in left:
                    left["keys"] = [_scene_id(name) for name in left["keys"]]
        self._rewrite(number, entry)

    def _library(self, version_id: str, parent: str | None = None) -> Library:
        """Rewrite a whole library as its changes to the one before, and return it."""
        if version_id not in self._libraries:
            parent = parent or next(reversed(self._libraries), None)
            before = self._libraries[parent] if parent else Library(self._game.content_type)
            content = msgspec.json.decode(
                self._table.blob(version_id), type=self._game.content_type
            )
            changes = _with_rename(before, content).with_content(content).changes_since(before)
            library = self._libraries[version_id] = before.changed(changes)
            version = self._store.version_of(library, parent, self._blobs)
            self._table.put_blobs({version_id: msgspec.json.encode(version)})
            self._store.remember(version_id, library, version.depth)
            for kind, entry_id, entry in changes:
                if entry is not None:
                    self._by_values[kind, digest(values_of(entry))] = entry_id, entry
                    self._by_name[kind, fold(entry.name)] = entry_id, entry
                    self._ids[kind, fold(entry.name)].append(entry_id)
                    self._has_renames |= (
                        before.entries(kind).get(entry_id, entry).name != entry.name
                    )
        return self._libraries[version_id]

    def _free_the_bench(self) -> None:
        """Carry renames through to the benched, now and wherever undo or redo may lead.

        Format 1 passed them over, and they could not come back without them.
        """
        head, state = self._head, self._head["state"]
        if not self._has_renames:
            return
        redos = ((number, self._entry(number)) for number in reversed(head.get("undone", [])))
        # Undo and redo go no further than a damaged step either.
        with suppress(LookupError, TypeError, msgspec.ValidationError):
            self._free_along(self._undo_stack(), "backward", "forward")
        with suppress(LookupError, TypeError, msgspec.ValidationError):
            self._free_along(redos, "forward", "backward")
        state["benched"] = self._freed(state)

    def _undo_stack(self) -> Iterator[tuple[int, Json]]:
        number, above = self._head.get("done"), inf
        while number is not None and number < above:
            if (entry := self._entry(number)) is None:
                return
            yield number, entry
            number, above = entry["step"]["below"], number

    def _free_along(self, steps: Iterable[tuple[int, Json | None]], away: str, back: str) -> None:
        """Follow steps away from the head, and have each leave the bench free either way."""
        here = {key: self._head["state"][key] for key in ("benched", "content")}
        for number, entry in steps:
            if entry is None:
                return
            step = entry["step"]
            patch = msgspec.convert(step[away], Patch)
            there = {key: _patched(patch, key, value) for key, value in here.items()}
            if there != here:
                benches = {away: self._freed(there), back: self._freed(here)}
                if benches != {away: there["benched"], back: here["benched"]}:
                    for way, bench in benches.items():
                        step[way].get("inside", {}).pop("benched", None)
                        step[way].setdefault("put", {})["benched"] = bench
                    self._rewrite(number, entry)
            here = there

    def _freed(self, state: Json) -> Json:
        """Return a state's bench in the names of its library."""
        library = self._library(state["content"])

        def name_now(kind: str, name: str) -> str:
            entries = library.entries(kind)
            ids = () if library.id_meant(kind, name) else self._ids[kind, fold(name)]
            return next((entries[each].name for each in reversed(ids) if each in entries), name)

        bare = {"rulings": {}, "benched": state["benched"]}
        benched = msgspec.convert(bare, self._game.state_type, str_keys=True).benched
        freed: Json = state["benched"] | {
            who: msgspec.to_builtins(new)
            for who, creature in benched.items()
            if (new := renamed(library.content_type, creature, name_now)) is not creature
        }
        return freed

    def _migrated_visits(self, left: dict[str, str]) -> dict[str, str]:
        """Give each scene that was left its links, and key them by the scene's id."""
        for blob_id in set(left.values()) - self._visits:
            kept = msgspec.json.decode(self._table.blob(blob_id))
            kept["benched"] = self._freed(kept)
            state = msgspec.convert(kept, self._game.state_type, str_keys=True)
            visit = stored_visit(state, self._library(state.content), self._blobs)
            self._table.put_blobs({blob_id: msgspec.json.encode(visit)})
            self._visits.add(blob_id)
        return {_scene_id(name): blob_id for name, blob_id in left.items()}

    def _migrate_scene(self, scenes: PreparedScenes, name: str, old: Json, today: Library) -> None:
        toml, notes = old["toml"], old["outline"]["notes"]
        foes = [entry for (kind, _), (_, entry) in self._by_name.items() if kind == BESTIARY]
        under = replace(today.content, bestiary=overlay(foes, today.content.bestiary))
        rulings = self._game.rulings_type()
        scene = parse_scene(toml, read_toml(toml), self._game, under, rulings)
        if scene.notes.startswith("```") and notes in scene.notes:
            notes = scene.notes  # Format 1's outline had lost the fence.
        then = today.changed(self._as_the_scene_knew_them(scene, today))
        scene, resolution = replace(scene, replacing=[]), Resolution("both")
        layout, _, file = import_scene(scene, then, self._blobs, resolution, to_library=False)
        version = scenes.version_of(layout, notes, file if notes == scene.notes else None)
        scenes.add(name, replace(version, revision=digest(toml)), "Brought in", _scene_id(name))

    def _as_the_scene_knew_them(self, scene: Scene, today: Library) -> Iterator[Change]:
        """Find the entries that the GM has since edited, renamed or forgotten.

        With those put back as they were, the scene links to their ids, and so to today's versions.
        """
        copies = [*scene.defined, *((BESTIARY, as_template(each)) for each in scene.creatures)]
        named = [(BESTIARY, each.like) for each in scene.creatures if each.like]
        named += [ref for _, each in copies for ref in references(today.content_type, each)]
        for kind, name in named:
            if not today.id_meant(kind, name) and (former := self._by_name.get((kind, fold(name)))):
                yield kind, *former
        for kind, copy in copies:
            if former := self._by_values.get((kind, digest(values_of(copy)))):
                yield kind, *former


def _patched(patch: Patch, key: str, value: Any) -> Any:
    """Return what a patch makes of one field of the play state."""
    return apply(patch.inside[key], value) if key in patch.inside else patch.put.get(key, value)


def _with_rename(before: Library, content: Content) -> Library:
    """Carry an id over to an entry that took another's place in its list under a new name."""
    for key, kind in entry_kinds(type(content)).items():
        old, new = before.entries(key), getattr(content, kind.attribute)
        if len(old) == len(new):
            pairs = zip(old.items(), new, strict=True)
            moved = [(key, id_, now) for (id_, was), now in pairs if was.name != now.name]
            if len(moved) == 1:
                return before.changed(moved)
    return before
