"""A page of the journal as it is stored, and who may read and write it."""

import re
import unicodedata
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from tabard.engine.model.seats import GM, Seat
from tabard.markdown import front_matter, links
from tabard.markdown.secrets import without_secrets
from tabard.reading.zips import unreserved

EVERYONE = "*"
"""Stands for every seat, as a page's owner or among those to whom it is revealed."""

MOST_PAGES = 30_000
"""Attachments count too."""
LONGEST_PAGE = 500_000
LONGEST_TITLE = 200
LONGEST_PATH = 1000

# What Windows allows in no file's name, and what would end a link or open a comment or code in it.
_NOT_IN_A_NAME = re.compile(r'[\\/:*?"<>|#^\[\]`\x00-\x1f]|%%')


class Page(Struct, kw_only=True, omit_defaults=True, frozen=True):
    """A page, or a file such as a picture that pages show. Its path says which."""

    id: str
    path: str
    """Its place in a vault, as `People/The duke.md`."""
    title: str
    markdown: str = ""
    file: str = ""
    """The blob of an attachment. A page has one while its text is still that of an unusual file."""
    owner: str = GM
    revealed: tuple[str, ...] = ()
    discarded: bool = False
    edited: str = ""
    editor: str = ""
    earlier: str | None = None
    """The blob of its last `PageVersion`, which names the one before."""
    kept: str = ""
    """When that version was put by."""
    former_titles: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    mentions: tuple[str, ...] = ()
    """The `last_key` of each link. These three come from the text, and spare reading it again."""

    @property
    def is_text(self) -> bool:
        return is_markdown(self.path)

    @property
    def folder(self) -> str:
        return self.path.rpartition("/")[0]

    def with_text(self, markdown: str) -> Self:
        found = front_matter.properties(markdown)
        tags = [word for e in front_matter.listed_under(found, "tags", "tag") for word in e.split()]
        tags += links.tags(front_matter.body(markdown))
        return replace(
            self,
            markdown=markdown,
            file="",
            aliases=tuple(front_matter.listed_under(found, "aliases", "alias")),
            tags=tuple(dict.fromkeys(each.lstrip("#") for each in tags)),
            mentions=tuple(sorted({last_key(each.name) for each in links.links(markdown)})),
        )

    @property
    def audience(self) -> frozenset[str]:
        """The seats that can read it besides the GM's."""
        return frozenset(() if self.discarded else {self.owner, *self.revealed} - {GM})

    def is_open_to(self, seat: Seat) -> bool:
        return seat.is_gm or self.is_written_by(seat) or bool({seat.id, EVERYONE} & self.audience)

    def is_written_by(self, seat: Seat) -> bool:
        return self.owner == seat.id or (self.owner == EVERYONE and seat.role != "display")

    def is_whole_for(self, seat: Seat) -> bool:
        """Whether the seat may know its secrets, its front matter and its folder."""
        return seat.is_gm or self.is_written_by(seat)


class PageVersion(Struct):
    """A page's text as it once was."""

    markdown: str
    at: str
    by: str
    earlier: str | None


def public_text(markdown: str) -> str:
    return without_secrets(front_matter.body(markdown))


def is_markdown(path: str) -> bool:
    return path.lower().endswith(".md")


def title_of(path: str) -> str:
    """Return the title that a file's name gives."""
    name = unicodedata.normalize("NFC", path.rpartition("/")[2])
    return name[:-3] if is_markdown(name) else name


def name_key(name: str) -> str:
    """Reduce a name or a path to what a link must match. As in Obsidian, punctuation counts."""
    plain = unicodedata.normalize("NFC", name).casefold().replace("\u2019", "'")
    return " ".join(plain.split()).removesuffix(".md")


def path_key(path: str) -> str:
    """Reduce a path to what tells files apart. `map.png.md` is a page, and not `map.png`."""
    return name_key(path) + ".md" * is_markdown(path)


def last_key(name: str) -> str:
    return name_key(name.rpartition("/")[2])


def file_name(title: str) -> str:
    """Turn a title into a name that any computer and any link can hold."""
    name = " ".join(_NOT_IN_A_NAME.sub(" ", title).split())[:LONGEST_TITLE].strip(". ")
    return unreserved(name) or "Untitled"
