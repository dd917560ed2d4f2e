"""Carries titles such as `Who?` and `Con`, which Windows allows no file, into a vault and back.

Such a page's file has a plainer name, and links use that, so that they work in Obsidian.
`TITLES` lists the real titles, and is in a vault only if it has some.
"""

import re
from collections.abc import Callable, Iterator
from itertools import chain, count
from posixpath import basename, splitext
from typing import Annotated

from msgspec import DecodeError, Meta, json
from msgspec.structs import replace

from tabard.engine.journal.journal import Journal
from tabard.engine.journal.pages import LONGEST_PATH, Page, file_name, path_key, title_of
from tabard.engine.journal.relinking import leading_to
from tabard.engine.model.seats import gm_seat
from tabard.markdown.links import Link, relinked
from tabard.reading.files import decode
from tabard.reading.zips import is_portable
from tabard.refusal import Malformed

TITLES = "Tabard titles.json"

_ENDS_A_LINK = re.compile(r"[#|\[\]]")
_Title = Annotated[str, Meta(max_length=LONGEST_PATH)]


def on_portable_paths(pages: list[Page]) -> list[Page]:
    """Give each page a path of its own that Windows can hold. Titles stay, and links follow."""
    taken: set[str] = set()
    moved: list[Page] = []
    for page in sorted(pages, key=_claim):
        path = next(each for each in _numbered(_portable(page.path)) if path_key(each) not in taken)
        taken.add(path_key(path))
        if path != page.path:
            moved.append(replace(page, path=path))
    return _following(pages, moved)


def listing_titles(pages: list[Page]) -> dict[str, bytes]:
    """Return the file of titles by its name, or nothing if the paths give every title."""
    titles = {page.path: page.title for page in _titled(pages)}
    return {TITLES: json.format(json.encode(titles))} if titles else {}


def read_titles(data: bytes) -> dict[str, str]:
    try:
        titles = json.decode(decode(data).text, type=dict[str, _Title])
    except DecodeError:
        raise Malformed("It is damaged, so the pages are called after their files.") from None
    return {path: " ".join(title.split()) for path, title in titles.items()}


def without_titles(pages: list[Page]) -> list[Page]:
    """Call each page after its file, and make the links do so too."""
    return _following(pages, [replace(p, title=title_of(p.path)) for p in _titled(pages)])


def with_titles(pages: list[Page], titles: dict[str, str]) -> list[Page]:
    """Undo `without_titles`. The titles are by path."""
    by_key = {path_key(path): title for path, title in titles.items()}
    titled = {p.id: replace(p, title=t) for p in pages if (t := by_key.get(path_key(p.path)))}

    def by_title(target: Page, link: Link, source: Page, journal: Journal) -> Link:
        title = target.title
        if target.id not in titled or link.name != title_of(target.path) or not link.is_wiki:
            return link
        if _ENDS_A_LINK.search(title) or journal.linked(title, source, gm_seat()) != target:
            return link
        return link._replace(name=title, label="" if link.label == title else link.label)

    return _following(pages, list(titled.values()), by_title)


def _following(
    pages: list[Page],
    renamed: list[Page],
    rewrite: Callable[[Page, Link, Page, Journal], Link] = leading_to,
) -> list[Page]:
    """Put the renamed pages in their places, and rewrite the links that this could concern."""
    if not renamed:
        return pages
    before = Journal().changed(pages)
    after = before.changed(renamed)

    def followed(source: Page) -> Page:
        def change(link: Link) -> Link:
            was = before.linked(link.name, before.pages[source.id], gm_seat())
            return rewrite(after.pages[was.id], link, source, after) if was else link

        text = relinked(source.markdown, change)
        return source if text == source.markdown else source.with_text(text)

    versions = chain(renamed, (before.pages[page.id] for page in renamed))
    concerned = {each.id for page in versions for each in (page, *before.mentioning(page))}
    return [followed(page) if page.id in concerned else page for page in after]


def _titled(pages: list[Page]) -> list[Page]:
    return [page for page in pages if page.title != title_of(page.path)]


def _claim(page: Page) -> tuple[bool, bool]:
    """Sort first those whose names, and then whose folders, are fine as they stand."""
    return not is_portable(basename(page.path)), _portable(page.path) != page.path


def _portable(path: str) -> str:
    *folders, name = path.split("/")
    if not is_portable(name):
        stem, suffix = splitext(name)
        name = file_name(stem) + suffix if is_portable(suffix) else file_name(f"{name}_")
    return "/".join([*(each if is_portable(each) else file_name(each) for each in folders), name])


def _numbered(path: str) -> Iterator[str]:
    stem, suffix = splitext(path)
    return chain([path], (f"{stem} {number}{suffix}" for number in count(2)))
