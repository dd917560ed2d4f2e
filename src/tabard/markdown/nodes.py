"""A text as it is shown: a tree of plain data, so that no HTML ever passes to the browser."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from tabard.reading.words import slug

# fmt: off
Tag = Literal[
    "p", "h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "li", "blockquote", "pre", "hr",
    "table", "thead", "tbody", "tr", "th", "td",
    "br", "code", "em", "strong", "s", "u", "mark", "kbd", "sub", "sup",
    "text", "link", "web", "picture", "embed", "dice", "tag", "task", "callout", "comment",
]
# fmt: on


class LinkTarget(Struct, frozen=True):
    """What a link leads to. Its kind is page, file, scene, hero, or a kind of library entry."""

    kind: str
    id: str
    name: str


class TextNode(Struct, omit_defaults=True):
    """An HTML element of that name, or one of these.

    `text`, `dice`, `tag` and `pre` have `text`. `web` has its address there.
    `link`, `picture` and `embed` have a `target`. A link to nothing has the wanted name as `text`.
    `callout` has its kind as `text`, and its title as its first child.
    `task` is `on` when it is ticked. `comment` holds what players are not sent.
    """

    tag: Tag
    text: str = ""
    children: "list[TextNode]" = []
    target: LinkTarget | None = None
    anchor: str = ""
    """What a link to a heading or a block must have, to lead here."""
    number: int = 0
    """A picture's width, a list's first number, or a task's line if the seat may tick it."""
    align: str = ""
    folds: bool = False
    on: bool = False
    """A task is ticked, or a callout that folds starts open."""


def anchor_of(part: str) -> str:
    """Turn what follows a link's `#` into an anchor. Of several headings, the last counts."""
    last = part.rpartition("#")[2].strip()
    return last.lower() if last.startswith("^") else slug(last)


def words_of(node: TextNode) -> str:
    if node.tag == "comment":
        return ""
    return "".join(map(words_of, node.children)) if node.children else node.text


def section(nodes: list[TextNode], anchor: str) -> list[TextNode]:
    """Return a heading with all that is under it, or one block. Nothing, if there is none such."""
    if anchor.startswith("^"):
        found = next((each for each in _walk(nodes) if each.anchor == anchor), None)
        return [] if found is None else [found]
    for place, heading in enumerate(nodes):
        if heading.anchor == anchor and _is_heading(heading):
            rest = enumerate(nodes[place + 1 :], place + 1)
            ends = (n for n, each in rest if _is_heading(each) and each.tag <= heading.tag)
            return nodes[place : next(ends, None)]
    return []


def _is_heading(node: TextNode) -> bool:
    return node.tag[1:].isdigit()


def _walk(nodes: list[TextNode]) -> Iterator[TextNode]:
    for node in nodes:
        yield node
        yield from _walk(node.children if node.tag != "embed" else [])
