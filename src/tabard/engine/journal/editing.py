"""The changes that one seat makes to the journal in one transaction. They stand outside undo."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from itertools import chain, count
from secrets import token_hex

from msgspec.structs import replace

from tabard.engine.journal import pages
from tabard.engine.journal.journal import Journal
from tabard.engine.journal.pages import EVERYONE, Page, PageVersion, name_key
from tabard.engine.journal.relinking import following_moves
from tabard.engine.model.blobs import Blobs
from tabard.engine.model.seats import GM, Seat
from tabard.markdown.merging import merged
from tabard.markdown.secrets import secrets
from tabard.reading.files import plain_lines
from tabard.refusal import Forbidden, Illegal, Malformed, OverLimit, Unknown

BETWEEN_VERSIONS = timedelta(minutes=10)
MOST_PLAYER_PAGES = 200
LONGEST_PLAYER_PAGE = 100_000

_MOST_FORMER_TITLES = 20
_LARGE_CUT = 200
_WORD = re.compile(r"\w+")


class JournalEdit:
    def __init__(self, journal: Journal, seat: Seat, blobs: Blobs, counts: dict[str, int]) -> None:
        """`counts` has how many changes each audience has been shown, and is kept up to date."""
        self.journal = journal
        self.changed: dict[str, Page] = {}
        self._seat, self._blobs, self._counts = seat, blobs, counts
        self._now = datetime.now(UTC)

    def add(
        self, title: str, markdown: str = "", folder: str = "", *, shared: bool = False
    ) -> Page:
        """Add a page of the seat's own, or one that every player can write in."""
        owner = EVERYONE if shared else self._seat.id
        owned = sum(each.owner == owner for each in self.journal.pages.values())
        if owner != GM and owned >= MOST_PLAYER_PAGES:
            raise OverLimit(f"A player, and the party, may each have {MOST_PLAYER_PAGES} pages.")
        blank = self._placed(
            Page(id=token_hex(6), path=".md", title="", owner=owner), title, folder
        )
        return self._put_one(self._rewritten(blank, self._checked(blank, markdown)))

    def own(self, page_id: str) -> Page:
        """Return a page of which the seat may know everything, or refuse."""
        page = self.journal.page(page_id, self._seat)
        if not page.is_whole_for(self._seat):
            raise Forbidden("That page is not yours to change.")
        return page

    def write(self, page_id: str, markdown: str, base: str | None = None) -> Page:
        """Change a page's text. If the writer began from a `base`, later changes are merged in.

        With none, or if merging would lay a secret bare, it replaces the text outright, and the
        old text is sure to be kept as a version.
        """
        page = self._writable(page_id)
        markdown = self._checked(page, markdown)
        if base is not None:
            both = merged(plain_lines(base), page.markdown, markdown)
            if page.owner != GM or not _exposes_secrets(both, page.markdown, markdown):
                return self._put_one(self._rewritten(page, self._checked(page, both)))
        return self._put_one(self._rewritten(page, markdown, keep=True))

    def move(self, page_id: str, title: str | None = None, folder: str | None = None) -> Page:
        """Give a page another title or folder. The links to it follow."""
        page = self._writable(page_id)
        title, folder = (
            page.title if title is None else title,
            page.folder if folder is None else folder,
        )
        self._move([self._placed(page, title, folder)])
        return self.journal.pages[page_id]

    def move_folder(self, old: str, new: str) -> None:
        inside = [
            p for p in self.journal if p.owner == self._seat.id and p.path.startswith(f"{old}/")
        ]
        if not inside:
            raise Unknown("The journal has no such folder.")
        self._move([self._placed(p, p.title, new + p.folder[len(old) :]) for p in inside])

    def discard(self, page_id: str, *, discarded: bool = True) -> Page:
        """Put a page in the bin, or bring it back, under another title if its own is taken."""
        page = self.own(page_id)
        if page.discarded and not discarded:
            page = self._placed(
                page, self.free_title(page.title, page.folder, page.owner), page.folder
            )
        return self._put_one(replace(page, discarded=discarded))

    def reveal(self, page: Page, to: Iterable[str]) -> Page:
        """Make these the only seats to which a page is revealed."""
        seats = set(to) - {GM}
        return self._put_one(
            replace(page, revealed=(EVERYONE,) if EVERYONE in seats else tuple(sorted(seats)))
        )

    def attach(self, name: str, data: bytes) -> Page:
        """Keep a file for pages to show, under a name that no other file has."""
        stem, dot, suffix = pages.file_name(name).rpartition(".")
        if not dot or pages.is_markdown(name):
            raise Malformed("A file's name needs an ending that says what it is, such as .png.")
        file = file_id(data)
        taken = {name_key(page.title): page for page in self.journal if not page.is_text}
        names = chain([f"{stem}.{suffix}"], (f"{stem} {n}.{suffix}" for n in count(2)))
        name = next(n for n in names if (old := taken.get(name_key(n))) is None or old.file == file)
        self._blobs.added[file] = data
        new = Page(id=token_hex(6), path=f"Attachments/{name}", title=name, file=file)
        return self._put_one(taken.get(name_key(name), new))

    def bring_in(self, arrivals: Iterable[Page], blobs: dict[str, bytes]) -> int:
        """Add a vault's pages, each in place of any at its path. Returns how many it replaced."""
        self._blobs.added.update(blobs)
        new, replaced = [], 0
        for page in arrivals:
            if (old := self.journal.at(page.path, GM)) is None:
                new.append(self._signed(page))
            elif (old.markdown, old.file) != (page.markdown, page.file):
                new.append(replace(self._rewritten(old, page.markdown, keep=True), file=page.file))
                replaced += 1
        self._put(new)
        return replaced

    def free_title(self, title: str, folder: str, owner: str = GM) -> str:
        """Return the title, with a number after it if the folder has a page of that name."""
        titles = chain([title], (f"{title[: pages.LONGEST_TITLE - 7]} ({n})" for n in count(2)))
        return next(t for t in titles if not self.journal.at(_path(folder, t, ".md"), owner))

    def _writable(self, page_id: str) -> Page:
        page = self.journal.page(page_id, self._seat)
        if not page.is_written_by(self._seat):
            raise Forbidden("That page is not yours to write in.")
        if page.discarded:
            raise Illegal("That page has been discarded. Bring it back to write in it.")
        return page

    def _checked(self, page: Page, markdown: str) -> str:
        longest = pages.LONGEST_PAGE if page.owner == GM else LONGEST_PLAYER_PAGE
        if len(markdown) > longest:
            raise OverLimit(f"This page may hold {longest:,} characters. Split it in two.")
        text = plain_lines(markdown).removeprefix("\ufeff")
        added = (text[start:end] not in page.markdown for start, end in secrets(text))
        if page.owner == EVERYONE and self._seat.is_gm and any(added):
            raise Illegal("Players see all of a shared page, so it cannot hold a secret.")
        return text

    def _placed(self, page: Page, title: str, folder: str) -> Page:
        title = " ".join(title.split())
        if not 0 < len(title) <= pages.LONGEST_TITLE:
            raise Malformed(f"A title needs from 1 to {pages.LONGEST_TITLE} characters.")
        path = _path(folder, title, ".md" if page.is_text else "")
        if len(path) > pages.LONGEST_PATH:
            raise OverLimit(
                f"A page's folders and title may come to {pages.LONGEST_PATH:,} characters."
            )
        if (other := self.journal.at(path, page.owner)) and other.id != page.id:
            raise Illegal(f'That folder has "{other.title}" already. Choose another title.')
        former = dict.fromkeys(
            each for each in (page.title, *page.former_titles) if each not in ("", title)
        )
        return replace(
            page, path=path, title=title, former_titles=tuple(former)[:_MOST_FORMER_TITLES]
        )

    def _move(self, moved: list[Page]) -> None:
        before = self.journal
        self._put(moved)
        relinked = following_moves(before, self.journal, moved)
        self._put([self._rewritten(page, text) for page, text in relinked])

    def _rewritten(self, page: Page, markdown: str, *, keep: bool = False) -> Page:
        """Give a page new text. Typing saves often, so only now and then is the old text kept."""
        if markdown == page.markdown and page.edited:
            return page
        is_due = not page.kept or self._now - datetime.fromisoformat(page.kept) > BETWEEN_VERSIONS
        is_risky = page.editor != self._seat.name or len(page.markdown) - len(markdown) > _LARGE_CUT
        if page.markdown and (keep or is_due or is_risky):
            version = PageVersion(page.markdown, page.edited, page.editor, page.earlier)
            page = replace(page, earlier=self._blobs.put(version), kept=self._now.isoformat())
        return self._signed(page.with_text(markdown))

    def _signed(self, page: Page) -> Page:
        return replace(page, edited=self._now.isoformat(timespec="seconds"), editor=self._seat.name)

    def _put_one(self, page: Page) -> Page:
        self._put([page])
        return page

    def _put(self, new: list[Page]) -> None:
        new = [page for page in new if page != self.journal.pages.get(page.id)]
        if len((after := self.journal.changed(new)).pages) > pages.MOST_PAGES:
            raise OverLimit(f"A journal holds at most {pages.MOST_PAGES:,} pages and files.")
        for audience in {who for p in new for who in _who_sees(self.journal.pages.get(p.id), p)}:
            self._counts[audience] = self._counts.get(audience, 0) + 1
        self.journal = after
        self.changed |= {page.id: page for page in new}


def file_id(data: bytes) -> str:
    return f"file/{sha256(data).hexdigest()[:32]}"


def changes_seen(counts: dict[str, int], seat: Seat) -> int:
    """Count the changes to the journal that a seat has been shown."""
    return counts.get(seat.id, 0) + (0 if seat.is_gm else counts.get(EVERYONE, 0))


def _who_sees(old: Page | None, new: Page) -> frozenset[str]:
    """Return who can tell that a page has changed. Readers cannot, if only its secrets have."""
    before = old.audience if old else frozenset()
    if old and new.owner == GM and before and _public(old) == _public(new):
        return (before ^ new.audience) | {GM}
    return before | new.audience | {GM}


def _exposes_secrets(both: str, theirs: str, mine: str) -> bool:
    """Whether readers would get a word of a merged text that neither edit gives them."""
    if both in (theirs, mine):
        return False
    shown, *allowed = (set(_WORD.findall(pages.public_text(e))) for e in (both, theirs, mine))
    return bool(shown.difference(*allowed))


def _public(page: Page) -> tuple[str, str]:
    return page.title, pages.public_text(page.markdown)


def _path(folder: str, title: str, suffix: str) -> str:
    names = [*(each for each in folder.split("/") if each.strip()), title]
    return "/".join(map(pages.file_name, names)) + suffix
