"""Puts a pack's things in a campaign's terms, given the names that some of them come in under."""

from collections.abc import Mapping
from functools import cached_property, partial

from msgspec.structs import replace

from tabard.engine.content.entries import Named
from tabard.engine.content.kinds import BESTIARY
from tabard.engine.content.library import Library
from tabard.engine.content.links import linked_entries
from tabard.engine.content.merging import Keep, Resolution, alike, conflict_key
from tabard.engine.content.references import renamed
from tabard.engine.journal.journal import Journal
from tabard.engine.journal.pages import Page, path_key, title_of
from tabard.engine.journal.reader import NOTES
from tabard.engine.journal.relinking import called, leading_to
from tabard.engine.model.blobs import Blobs
from tabard.engine.model.seats import GM, gm_seat
from tabard.engine.packs.reading import Pack
from tabard.engine.packs.texts import with_notes
from tabard.engine.scenes.prepared import Layout
from tabard.engine.scenes.saving import import_scene
from tabard.engine.scenes.scene import Scene
from tabard.engine.scenes.writing import named_in
from tabard.markdown.links import Link, relinked
from tabard.reading.words import fold

SCENE, PAGE = "scene", "page"


def key_of(kind: str, name: str) -> str:
    """Return the key of a clash. A page's name is its path, in which punctuation counts."""
    if kind == PAGE:
        return f"{PAGE}/{path_key(name)}"
    return conflict_key(kind, name) if fold(name) else f"{kind}/{name}"


class Translation:
    def __init__(self, pack: Pack, journal: Journal, names: Mapping[str, str]) -> None:
        """`names` has the new names, by `key_of` the old."""
        self._pack, self._journal, self._names = pack, journal, names

    def name(self, kind: str, name: str) -> str:
        return self._names.get(key_of(kind, name), name)

    def entry(self, kind: str, entry: Named) -> Named:
        entry = renamed(self._pack.library.content_type, entry, self.name)
        return replace(entry, name=self.name(kind, entry.name))

    def page(self, page: Page) -> Page:
        text, placed = self._text(page, page.markdown), self._placed(page)
        return placed if text == page.markdown else placed.with_text(text)

    def scene(self, scene: Scene, library: Library, blobs: Blobs) -> tuple[Layout, str, str | None]:
        """Return a scene's layout, its notes, and its file if that still says the same."""
        borrowed = self._borrowed(scene, library)
        new = with_notes(scene, partial(self._text, NOTES))
        dungeon = renamed(library.content_type, new.new_dungeon(), self.name)
        for stairs in dungeon.stairs:
            stairs.to = stairs.to and self.name(SCENE, stairs.to)
        creatures = [
            replace(
                renamed(library.content_type, each, self.name),
                like=each.like and self.name(BESTIARY, each.like),
            )
            for each in scene.creatures
        ]
        defined = [(kind, self.entry(kind, entry)) for kind, entry in (*borrowed, *scene.defined)]
        new = replace(new, dungeon=scene.dungeon and dungeon, creatures=creatures, defined=defined)
        # The GM has settled the pack's entries. One that only this scene has changes no other.
        settled: dict[str, Keep] = {
            conflict_key(kind, self.name(kind, entry.name)): "mine"
            for kind, entry in (*borrowed, *scene.defined)
            if (packed := self._pack.library.named(kind, entry.name)) and alike(packed, entry)
        }
        resolution = Resolution("both", settled)
        layout, _, file = import_scene(new, library, blobs, resolution, to_library=False)
        is_as_written = new == scene and not (self._names or self._pack.entries)
        return layout, new.notes, file if is_as_written else None

    def _borrowed(self, scene: Scene, library: Library) -> list[tuple[str, Named]]:
        """List the entries that a scene was read with, where the library has others or none."""
        own = {conflict_key(kind, entry.name) for kind, entry in scene.defined}
        read_with = self._pack.library.with_entries(scene.defined)

        def is_held(kind: str, entry: Named) -> bool:
            mine = library.named(kind, self.name(kind, entry.name))
            return mine is not None and alike(mine, entry)

        return [
            (kind, entry)
            for (kind, _), _, entry in linked_entries(named_in(scene), read_with)
            if conflict_key(kind, entry.name) not in own and not is_held(kind, entry)
        ]

    def _placed(self, page: Page) -> Page:
        if (path := self.name(PAGE, page.path)) == page.path:
            return page
        return replace(page, path=path, title=title_of(path))

    @cached_property
    def _own_pages(self) -> Journal:
        return Journal().changed(self._pack.pages)

    @cached_property
    def _all_pages(self) -> Journal:
        """The campaign's journal, once it has a page at each of the pack's paths."""
        placed = map(self._placed, self._pack.pages)
        return self._journal.changed(p for p in placed if not self._journal.at(p.path, GM))

    @cached_property
    def _targets(self) -> dict[str, tuple[str, str, str]]:
        """The kind, its word and the name of each scene and entry, by what a link may call it."""
        kinds = self._pack.library.kinds
        known = [(SCENE, SCENE, each.name) for each in self._pack.scenes]
        known += [(kind, kinds[kind].one, entry.name) for kind, entry in self._pack.entries]
        by_name = {fold(each[2]): each for each in reversed(known)}
        return by_name | {fold(f"{each[1]}: {each[2]}"): each for each in known}

    def _text(self, source: Page, text: str) -> str:
        return relinked(text, partial(self._link, source))

    def _link(self, source: Page, link: Link) -> Link:
        if not link.name:
            return link
        if page := self._own_pages.linked(link.name, source, gm_seat()):
            there = self._all_pages.at(self.name(PAGE, page.path), GM)
            return leading_to(there or page, link, self._placed(source), self._all_pages)
        if (target := self._targets.get(fold(link.name))) is None:
            return link
        kind, word, old = target
        new = self.name(kind, old)
        if new == old and not self._all_pages.linked(link.name, source, gm_seat()):
            return link
        return called(link, f"{word}: {new}")
