"""A campaign's pages, indexed by the names that links give them."""

import posixpath
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from typing import Self

from tabard.engine.journal.pages import Page, last_key, name_key, path_key
from tabard.engine.model.seats import GM, Seat
from tabard.reading.words import listed, look_up, shortened
from tabard.refusal import Unknown

_Index = dict[str, frozenset[str]]


class Journal:
    """One version of the journal. It never changes, so any thread may read it."""

    def __init__(self) -> None:
        self.pages: dict[str, Page] = {}
        """By id, with the attachments and whatever is discarded."""
        self._by_name: _Index = {}
        self._by_mention: _Index = {}

    def changed(self, pages: Iterable[Page]) -> Self:
        """Return the journal with these pages, in place of any that have their ids."""
        by_id = {page.id: page for page in pages}
        pairs = [(self.pages.get(key), page) for key, page in by_id.items()]
        new = copy(self)
        new.pages = self.pages | by_id
        new._by_name = _reindexed(self._by_name, pairs, _names)
        new._by_mention = _reindexed(self._by_mention, pairs, lambda page: page.mentions)
        return new

    def __iter__(self) -> Iterator[Page]:
        return (page for page in self.pages.values() if not page.discarded)

    def page(self, page_id: str, seat: Seat) -> Page:
        """Return a page that the seat may read. Any other is refused as if it did not exist."""
        page = self.pages.get(page_id)
        if page is None or not (page.is_text and page.is_open_to(seat)):
            raise Unknown("The journal has no such page.")
        return page

    def called(self, name: str) -> Page:
        """Return the one page of the GM's that a title, a path or an id means, or refuse."""
        own = [page for page in self if page.is_text and page.owner == GM]
        found = [page for page in own if page.id == name or name_key(page.path) == name_key(name)]
        if not found:
            by_title = defaultdict(list)
            for page in own:
                by_title[page.title].append(page)
            found = [page for page in own if _is_at(page, name_key(name))]
            found = found or look_up(name, by_title, "page")
        if len(found) > 1:
            paths = listed((f'"{page.path[:-3]}"' for page in found[:5]), "or")
            raise Unknown(f'"{shortened(name)}" could be {paths}. Give its folder too.')
        return found[0]

    def at(self, path: str, owner: str) -> Page | None:
        wanted = path_key(path)
        named = (page for page in self._named(path) if page.owner == owner)
        return next((page for page in named if path_key(page.path) == wanted), None)

    def linked(self, name: str, source: Page, seat: Seat) -> Page | None:
        """Return the page or file that a link means, though the seat may not be allowed to read it.

        A player's link goes by title alone, among what the seat can read, so it can probe nothing.
        """
        if not name:
            return source
        wanted, found = name_key(name), self._named(name)
        if source.owner != GM:
            found = [p for p in found if p.is_open_to(seat) and wanted in own_names(p)]
            return min(found, key=lambda p: (p.owner != source.owner, p.id), default=None)
        if wanted.startswith(("./", "../")):
            wanted = posixpath.normpath(f"/{name_key(source.folder)}/{wanted}")
        ranked = (
            ((page.owner != GM, closeness, _distance(source, page), page.path), page)
            for page in found
            if (seat.is_gm or page.owner == GM) and (closeness := _closeness(page, wanted))
        )
        return min(ranked, key=lambda pair: pair[0], default=(None, None))[1]

    def mentioning(self, page: Page) -> list[Page]:
        """List the pages with a link that could mean this one."""
        ids = {each for name in _names(page) for each in self._by_mention.get(name, ())}
        return sorted((self.pages[each] for each in ids), key=lambda each: each.path)

    def _named(self, name: str) -> list[Page]:
        return [self.pages[each] for each in self._by_name.get(last_key(name), ())]


def own_names(page: Page) -> set[str]:
    """Return the keys of a page's title and its file's name, which all its readers know."""
    return {name_key(page.title), last_key(page.path)}


def _names(page: Page) -> Iterable[str]:
    return map(last_key, (page.title, page.path, *page.aliases, *page.former_titles))


def _is_at(page: Page, wanted: str) -> bool:
    """Whether a link's key is the page's title, or the end of its path."""
    path = f"/{name_key(page.path)}"
    return wanted == name_key(page.title) or path.endswith(f"/{wanted.lstrip('/')}")


def _closeness(page: Page, wanted: str) -> int:
    """Rank how a page comes by a name, from 1 for the best. It is 0 if it does not."""
    if "/" in wanted and wanted.lstrip("/") == name_key(page.path):
        return 1
    if _is_at(page, wanted):
        return 2
    if wanted in map(name_key, page.aliases):
        return 3
    return 4 if last_key(wanted) in map(last_key, page.former_titles) else 0


def _distance(source: Page, page: Page) -> int:
    """Count the folders that lie between two pages."""
    here, there = source.path.split("/")[:-1], page.path.split("/")[:-1]
    pairs = enumerate(zip(here, there, strict=False))
    shared = next((n for n, (a, b) in pairs if a != b), min(len(here), len(there)))
    return len(here) + len(there) - 2 * shared


def _reindexed(
    index: _Index, pairs: list[tuple[Page | None, Page]], keys: Callable[[Page], Iterable[str]]
) -> _Index:
    touched: dict[str, set[str]] = {}

    def ids(key: str) -> set[str]:
        if key not in touched:
            touched[key] = set(index.get(key, ()))
        return touched[key]

    for old, new in pairs:
        for key in keys(old) if old else ():
            ids(key).discard(new.id)
        for key in () if new.discarded else keys(new):
            ids(key).add(new.id)
    return index | {key: frozenset(each) for key, each in touched.items()}
