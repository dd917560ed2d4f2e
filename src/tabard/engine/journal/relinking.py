"""Rewrites links when pages are renamed or moved, so that they work in an exported vault too."""

from collections.abc import Iterator
from functools import partial
from posixpath import basename

from msgspec.structs import replace

from tabard.engine.journal.journal import Journal
from tabard.engine.journal.pages import Page, last_key
from tabard.engine.model.seats import GM, Seat, gm_seat
from tabard.markdown.links import Link, relinked


def following_moves(
    before: Journal, after: Journal, moved: list[Page]
) -> Iterator[tuple[Page, str]]:
    """Yield each page whose links would now mean something else, with its text mended."""
    bare = after.changed(replace(page, former_titles=()) for page in moved)
    ids = {page.id for page in moved if page.is_text}
    ids |= {each.id for page in moved for each in after.mentioning(page)}
    for page in map(after.pages.__getitem__, ids):
        text = relinked(page.markdown, partial(_followed, before, bare, page))
        if text != page.markdown:
            yield page, text


def leading_to(target: Page, link: Link, source: Page, journal: Journal) -> Link:
    """Return the link with the shortest name that means the target in this journal."""
    name = _name_meaning(target, link, source, journal, gm_seat())
    return called(link, f"/{path_in(link, target)}" if name is None else name)


def path_in(link: Link, target: Page) -> str:
    """Return a page's path as a link of this sort writes it. A wikilink leaves out the `.md`."""
    return target.path[:-3] if target.is_text and link.is_wiki else target.path


def called(link: Link, name: str) -> Link:
    """Give a link another name, and keep the words that a reader sees."""
    reads_the_same = link.embeds or last_key(name) == last_key(link.name)
    return link._replace(name=name, label=link.label if reads_the_same else link.words)


def _followed(before: Journal, after: Journal, source: Page, link: Link) -> Link:
    writer = gm_seat() if source.owner == GM else Seat(id=source.owner, name="")
    if (was := before.linked(link.name, before.pages[source.id], writer)) is None:
        return link
    target = after.pages[was.id]
    if (name := _name_meaning(target, link, source, after, writer)) is None:
        return link
    # A secret page's new title may be a secret too, so readers go on seeing the old one.
    renamed = last_key(name) != last_key(link.name)
    keeps_words = renamed and source.revealed and not source.audience <= target.audience
    return link._replace(name=name, label=link.words if keeps_words else link.label)


def _name_meaning(
    target: Page, link: Link, source: Page, journal: Journal, seat: Seat
) -> str | None:
    """Return the link's own name if that means the target, or else its file's name, or its path."""
    path = path_in(link, target)
    for name in (link.name, basename(path), path):
        if (found := journal.linked(name, source, seat)) and found.id == target.id:
            return name
    return None
