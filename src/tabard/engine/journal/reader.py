"""The journal as one seat finds it. Whatever leaves the server of a page passes through here."""

from collections.abc import Iterator
from functools import cached_property, partial
from posixpath import basename

from msgspec import Struct

from tabard.engine.game.protocol import Play
from tabard.engine.journal.journal import Journal, own_names
from tabard.engine.journal.pages import (
    EVERYONE,
    LONGEST_PAGE,
    Page,
    name_key,
    public_text,
)
from tabard.engine.journal.relinking import called, path_in
from tabard.engine.journal.targets import Targets
from tabard.engine.model.scene_cards import SceneIndex
from tabard.engine.model.seats import GM
from tabard.markdown import front_matter, links
from tabard.markdown.links import Link
from tabard.markdown.nodes import LinkTarget, TextNode, anchor_of, section
from tabard.markdown.rendering import rendered
from tabard.refusal import Unknown

PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".avif", ".heic", ".svg")

_DEEPEST_EMBED = 3
_MOST_EMBEDS = 200
NOTES = Page(id="", path=".md", title="")
"""Stands for the GM's text outside the journal, such as a scene's notes."""


class PageCard(Struct, kw_only=True):
    """A page as a list shows it."""

    id: str
    title: str
    folder: str
    tags: list[str]
    aliases: list[str]
    owner: str
    """The seat whose page it is, or `*` for one that all the players share."""
    revealed: list[str]
    """For the GM, the seats to which it is revealed, or `*` for all."""
    may_write: bool
    edited: str
    excerpt: str = ""
    """In a search, the words around the first match."""


class PageView(PageCard, kw_only=True):
    """A page, with no more of its text than the seat may read."""

    markdown: str
    links: list[str]
    backlinks: list[str]
    discarded: bool
    properties: dict[str, list[str]]
    nodes: list[TextNode]
    scenes: list[str]
    """For the GM, the prepared scenes whose notes link to it."""


class Reader:
    """It holds nothing that changes, so it can be used away from the table's thread."""

    def __init__(self, journal: Journal, play: Play, scenes: SceneIndex) -> None:
        self.journal, self.seat = journal, play.seat
        self._play, self._scenes = play, scenes
        self._embeds_left, self._characters_left = _MOST_EMBEDS, LONGEST_PAGE

    def pages(self, *, discarded: bool = False) -> list[Page]:
        mine = (p for p in self.journal.pages.values() if p.is_text and p.is_open_to(self.seat))
        if discarded:
            return [page for page in mine if page.discarded and page.is_whole_for(self.seat)]
        return [page for page in mine if not page.discarded]

    def cards(self, *, discarded: bool = False) -> list[PageCard]:
        cards = map(self.card, self.pages(discarded=discarded))
        return sorted(cards, key=lambda card: (card.folder.casefold(), card.title.casefold()))

    def card(self, page: Page, excerpt: str = "") -> PageCard:
        whole = page.is_whole_for(self.seat)
        return PageCard(
            id=page.id,
            title=page.title,
            folder=page.folder if whole else "",
            tags=list(page.tags if whole else dict.fromkeys(links.tags(self._readable(page)))),
            aliases=list(page.aliases if whole else ()),
            owner=page.owner,
            revealed=list(page.revealed if self.seat.is_gm else ()),
            may_write=page.is_written_by(self.seat),
            edited=page.edited if whole else "",
            excerpt=excerpt,
        )

    def view(self, page_id: str, scene_notes: dict[str, str]) -> PageView:
        """`scene_notes` has the text of each scene that the seat may read, by the scene's name."""
        page = self.journal.page(page_id, self.seat)
        text, card = self._readable(page), self.card(page)
        sources = (each for each in self.journal.mentioning(page) if each.is_open_to(self.seat))
        return PageView(
            **{field: getattr(card, field) for field in card.__struct_fields__},
            markdown=self.text(page),
            links=[each.id for each in self._linked_from(page, text) if each.is_text],
            backlinks=[e.id for e in sources if page in self._linked_from(e, self._readable(e))],
            discarded=page.discarded,
            properties=front_matter.properties(page.markdown)
            if page.is_whole_for(self.seat)
            else {},
            nodes=self._nodes(page, ()),
            scenes=[
                n for n, notes in scene_notes.items() if page in self._linked_from(NOTES, notes)
            ],
        )

    def notes(self, markdown: str) -> list[TextNode]:
        """Render the GM's text from outside the journal, with its links into it."""
        return rendered(markdown, partial(self._show_link, NOTES, ()))

    def text(self, page: Page) -> str:
        """Return a page's Markdown as the seat is sent it."""
        if page.is_whole_for(self.seat):
            return page.markdown
        return links.relinked(self._readable(page), partial(self._by_file_name, page))

    def file(self, file_id: str) -> Page:
        """Return an attachment, if a page that is revealed to the seat shows it."""
        file = self.journal.pages.get(file_id)
        if file and not file.is_text and (self.seat.is_gm or self._is_shown(file)):
            return file
        raise Unknown("The journal has no such file.")

    def files(self) -> list[Page]:
        return [p for p in self.journal if not p.is_text and (self.seat.is_gm or self._is_shown(p))]

    def _readable(self, page: Page) -> str:
        """Return what the seat may read of a page. A link that it cannot follow is its label."""
        if page.is_whole_for(self.seat):
            return page.markdown
        return links.relinked(public_text(page.markdown), partial(self._link_or_label, page))

    def _is_shown(self, file: Page) -> bool:
        sources = (
            p for p in self.journal.mentioning(file) if p.owner == GM and p.is_open_to(self.seat)
        )
        return any(file in self._linked_from(page, self._readable(page)) for page in sources)

    def _linked_from(self, source: Page, text: str) -> Iterator[Page]:
        names = dict.fromkeys(link.name for link in links.links(text))
        found = (self._page_named(name, source) for name in names)
        return iter({page.id: page for page in found if page and page.id != source.id}.values())

    def _page_named(self, name: str, source: Page) -> Page | None:
        page = self.journal.linked(name, source, self.seat)
        # The GM reveals a file by showing it in a page.
        return page if page and (page.is_open_to(self.seat) or not page.is_text) else None

    def _target(self, link: Link, source: Page) -> LinkTarget | None:
        if page := self._page_named(link.name, source):
            return LinkTarget("page" if page.is_text else "file", page.id, page.title)
        return self._targets.called(link.name)

    def _link_or_label(self, source: Page, link: Link) -> Link | str:
        return link if self._target(link, source) else link.words

    def _by_file_name(self, source: Page, link: Link) -> Link:
        """Rewrite a link that goes by a folder or an alias, which readers may not know."""
        page = self._page_named(link.name, source) if link.name else None
        if page is None or name_key(link.name) in own_names(page):
            return link
        return called(link, basename(path_in(link, page)))

    @cached_property
    def _targets(self) -> Targets:
        return Targets(self._play, self._scenes)

    def _nodes(self, page: Page, within: tuple[Link, ...]) -> list[TextNode]:
        text = self._readable(page)
        body = front_matter.body(text) if page.is_whole_for(self.seat) else text
        may_tick = page.is_written_by(self.seat) and not within
        first_line = 1 + text.count("\n") - body.count("\n") if may_tick else None
        return rendered(body, partial(self._show_link, page, within), first_line)

    def _show_link(self, source: Page, within: tuple[Link, ...], link: Link) -> TextNode:
        words, anchor = [TextNode("text", link.words)], anchor_of(link.part)
        if (target := self._target(link, source)) is None:
            may_make_it = source.is_written_by(self.seat) or source.owner == EVERYONE
            return TextNode("link", link.name, words) if may_make_it else words[0]
        if target.kind not in ("page", "file") and not link.label:
            words = [TextNode("text", target.name)]
        if link.embeds and target.kind == "file" and target.name.lower().endswith(PICTURES):
            return TextNode("picture", link.words, target=target, number=link.width)
        if (
            link.embeds
            and target.kind == "page"
            and (inside := self._embedded(target, link, within))
        ):
            return TextNode("embed", children=inside, target=target, anchor=anchor)
        return TextNode("link", children=words, target=target, anchor=anchor)

    def _embedded(self, target: LinkTarget, link: Link, within: tuple[Link, ...]) -> list[TextNode]:
        """Render the part of a page that a link embeds, unless too much is embedded already."""
        page = self.journal.pages[target.id]
        self._embeds_left -= 1
        self._characters_left -= len(page.markdown)
        if (
            link in within
            or len(within) >= _DEEPEST_EMBED
            or min(self._embeds_left, self._characters_left) < 0
        ):
            return []
        nodes = self._nodes(page, (*within, link))
        return section(nodes, anchor_of(link.part)) if link.part else nodes
