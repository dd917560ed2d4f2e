"""Turns Markdown into the nodes that a screen shows."""

import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, cast

from tabard import dice
from tabard.markdown.blocks import spliced
from tabard.markdown.links import TAG, Link
from tabard.markdown.nodes import Tag, TextNode, anchor_of, words_of
from tabard.markdown.secrets import comments, inside_comment
from tabard.refusal import Refusal

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

ShowLink = Callable[[Link], TextNode]

# A comment may span blocks, so its number stands in for it, between two private-use signs.
_STAND_IN = re.compile("\U0010fffc([0-9]+)\U0010fffd")
_TERM = r"[0-9]*d(?:[0-9]+|%)(?:[kd][hl][0-9]+)?"
_IN_TEXT = re.compile(
    rf"{_STAND_IN.pattern}|{TAG}|(?P<web>\bhttps?://[^\s<>\U0010fffc]*[\w/=])"
    rf"|(?P<dice>(?<![\w./-]){_TERM}(?: ?[-+−×] ?(?:{_TERM}|[0-9]+\b))*(?!\w))"
)
_WEB = re.compile("https?://|mailto:", re.IGNORECASE)
_CALLOUT = re.compile(r"\[! *(?P<kind>[\w-]+)[^\]]*\](?P<fold>[-+]?) *")
_TASK = re.compile(r"\[(.)\] ")
_BLOCK_ID = re.compile(r"(?:^| )(\^[A-Za-z0-9-]+)$")
_STYLES = {"==": "mark", "b": "strong", "i": "em"}
_FOOTNOTES = {"footnote_block": "ol", "footnote": "li"}


def rendered(text: str, show_link: ShowLink, first_line: int | None = None) -> list[TextNode]:
    """Render a text with no front matter. `show_link` decides what each link becomes.

    Given the number of the text's `first_line` in its page, each task says which line it is on.
    """
    return _Renderer(text, show_link, first_line).nodes()


class _Renderer:
    def __init__(self, text: str, show_link: ShowLink, first_line: int | None) -> None:
        text = _STAND_IN.sub("", text)
        spans = list(comments(text))
        self._comments = [text[start:end] for start, end in spans]
        self._text = spliced(text, ((s, f"\U0010fffc{n}\U0010fffd") for n, s in enumerate(spans)))
        self._show_link = show_link
        self._lines: list[int] = []
        """For each line of `_text`, its number in the page."""
        self._comment_lines: list[int] = []
        # The parser also ends a line at a lone carriage return, which would upset the count.
        if first_line is not None and not re.search("\r(?!\n)", text):
            self._number_lines(first_line)

    def _number_lines(self, number: int) -> None:
        for line in self._text.split("\n"):
            self._lines.append(number)
            for found in _STAND_IN.finditer(line):
                self._comment_lines.append(number)
                number += self._comments[int(found[1])].count("\n")
            number += 1

    def nodes(self) -> list[TextNode]:
        return self._parse(self._text)

    def _parse(self, text: str, *, inline: bool = False) -> list[TextNode]:
        from tabard.markdown.parser import parsed  # Slow to load, so not until a text is shown.

        return self._children(parsed(text, inline=inline))

    def _children(self, parent: "SyntaxTreeNode") -> list[TextNode]:
        nodes: list[TextNode] = []
        for node in (each for child in parent.children for each in self._read(child)):
            if node.tag == "p" and node.anchor and not node.children and nodes:
                nodes[-1].anchor = node.anchor  # An id on a line of its own is the last block's.
            else:
                nodes.append(node)
        return nodes

    def _read(self, source: "SyntaxTreeNode") -> list[TextNode]:
        match source.type:
            case "inline":
                return self._children(source)
            case "text":
                return list(self._words(source.content))
            case "layout_html" | "footnote_anchor":
                return []
            case "link" | "image" | "wikilink":
                return [self._link(source)]
            case "code_inline" | "fence" | "code_block":
                return [self._code(source)]
            case "softbreak" | "hardbreak":
                return [TextNode("br")]
            case "footnote_ref":
                return [TextNode("sup", children=[TextNode("text", str(source.meta["id"] + 1))])]
            case "styled" | "styled_html":
                style = source.meta["style"].lower()
                inside = self._parse(source.meta["inside"], inline=True)
                return [TextNode(cast("Tag", _STYLES.get(style, style)), children=inside)]
        return [self._element(source)]

    def _element(self, source: "SyntaxTreeNode") -> TextNode:
        tag = cast("Tag", _FOOTNOTES.get(source.type, source.tag))
        node = TextNode(tag, children=self._children(source))
        node.number = int(source.attrs.get("start", 0))
        node.align = str(source.attrs.get("style", "")).removeprefix("text-align:")
        if source.type == "heading":
            node.anchor = anchor_of(words_of(node).replace("#", ""))
        if source.type == "paragraph":
            _take_block_id(node)
        if source.type == "list_item" and (task := _take_opening(node, _TASK)):
            box = TextNode("task", on=task[1] != " ", number=self._line_of(source.children[0]))
            node.children[0].children.insert(0, box)
        if source.type == "blockquote" and (callout := _take_opening(node, _CALLOUT)):
            return _as_callout(node, callout["kind"].lower(), callout["fold"])
        return node

    def _line_of(self, block: "SyntaxTreeNode") -> int:
        return self._lines[block.map[0]] if self._lines and block.map else 0

    def _code(self, source: "SyntaxTreeNode") -> TextNode:
        code = _STAND_IN.sub(lambda found: self._comments[int(found[1])], source.content)
        if source.type != "code_inline":
            return TextNode("pre", code.removesuffix("\n"))
        if code.startswith("dice:") and _can_be_rolled(roll := code.removeprefix("dice:").strip()):
            return TextNode("dice", roll)
        return TextNode("code", children=[TextNode("text", code)])

    def _link(self, source: "SyntaxTreeNode") -> TextNode:
        if source.type == "wikilink":
            inside = _STAND_IN.sub("", source.meta["inside"])
            return self._show_link(Link.wiki(inside, embeds=bool(source.meta["embeds"])))
        address = str(source.attrs.get("href") or source.attrs.get("src", ""))
        label = "".join(map(words_of, self._children(source)))
        if link := Link.inline(address, label, embeds=source.type == "image"):
            return self._show_link(link)
        # A picture on another host is never loaded. It becomes a link, like any other address.
        words = TextNode("text", label or address)
        return TextNode("web", address, [words]) if _WEB.match(address) else words

    def _words(self, text: str) -> Iterator[TextNode]:
        done = 0
        for found in _IN_TEXT.finditer(text):
            if found["dice"] and not _can_be_rolled(found[0]):
                continue
            if before := text[done : found.start()]:
                yield TextNode("text", before)
            yield self._special(found)
            done = found.end()
        if rest := text[done:]:
            yield TextNode("text", rest)

    def _special(self, found: re.Match[str]) -> TextNode:
        if found["web"]:
            return TextNode("web", found[0], [TextNode("text", found[0])])
        if found["tag"] or found["dice"]:
            return TextNode("tag", found["tag"]) if found["tag"] else TextNode("dice", found[0])
        return self._comment(int(found[1]))

    def _comment(self, place: int) -> TextNode:
        # A comment within a comment is not read as one, which keeps the nesting shallow.
        inside = re.sub("%%|<!--", "", inside_comment(self._comments[place]))
        blank_lines = inside.count("\n") - inside.lstrip().count("\n")
        first_line = self._comment_lines[place] + blank_lines if self._lines else None
        return TextNode("comment", children=rendered(inside.strip(), self._show_link, first_line))


def _can_be_rolled(text: str) -> bool:
    try:
        dice.parse(text)
    except Refusal:
        return False
    return True


def _take_opening(block: TextNode, pattern: re.Pattern[str]) -> re.Match[str] | None:
    """If the block's first paragraph starts with a pattern, cut that off and return it."""
    paragraph = next(iter(block.children), None)
    if not (paragraph and paragraph.tag == "p" and paragraph.children):
        return None
    first = paragraph.children[0]
    if found := pattern.match(first.text) if first.tag == "text" else None:
        first.text = first.text[found.end() :]
    return found


def _take_block_id(paragraph: TextNode) -> None:
    inside = paragraph.children
    if inside and inside[-1].tag == "text" and (found := _BLOCK_ID.search(inside[-1].text)):
        paragraph.anchor, inside[-1].text = anchor_of(found[1]), inside[-1].text[: found.start()]
        while inside and inside[-1] in (TextNode("br"), TextNode("text")):
            inside.pop()


def _as_callout(quotation: TextNode, kind: str, fold: str) -> TextNode:
    first, *rest = quotation.children
    breaks = (place for place, each in enumerate(first.children) if each.tag == "br")
    end = next(breaks, len(first.children))
    title, first.children = TextNode("p", children=first.children[:end]), first.children[end + 1 :]
    if not words_of(title):
        title.children.insert(0, TextNode("text", kind.capitalize()))
    inside = [title, *([first] if first.children else []), *rest]
    return TextNode("callout", kind, inside, anchor=first.anchor, folds=bool(fold), on=fold == "+")
