"""Finds the code and the quotations in Markdown, by their places in its text."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

Span = tuple[int, int]

_LINE_END = re.compile(r"\r\n?|\n")
_FENCE = re.compile("```|~~~")
# An escaped sign, or code within one line.
_LITERAL = re.compile(r"\\[\\`\[#]|(?<!`)(`+)(?!`)[^\r\n]+?(?<!`)\1(?!`)")


def quotations(text: str) -> list[Span]:
    """List every block quotation, each before those that it holds."""
    return [span for token, span in _blocks(text) if token.type == "blockquote_open"]


def with_code_blanked(text: str) -> str:
    """Overwrite code with backticks, so that a search passes over it and places stay true."""
    if _FENCE.search(text):
        fences = [span for token, span in _blocks(text) if _is_closed_fence(token)]
        text = spliced(text, (((a, b), re.sub(".", "`", text[a:b])) for a, b in fences))
    return _LITERAL.sub(lambda found: "`" * len(found[0]), text)


def spliced(text: str, changes: Iterable[tuple[Span, str]]) -> str:
    """Put new text in place of some spans. They must be in order, and may overlap."""
    pieces, done = [], 0
    for (start, end), new in changes:
        pieces += [text[done:start], new]
        done = max(done, end)
    return "".join([*pieces, text[done:]])


@cache
def _block_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # Slow to load, and most commands read no Markdown.

    return MarkdownIt("commonmark", {"html": False}).enable("table").disable("inline")


def _blocks(text: str) -> Iterator[tuple["Token", Span]]:
    starts = [0, *(found.end() for found in _LINE_END.finditer(text)), len(text)]
    for token in _block_parser().parse(text):
        if token.map:
            yield token, (starts[token.map[0]], starts[token.map[1]])


def _is_closed_fence(token: "Token") -> bool:
    """A fence that is left open is a slip, and must not turn the secrets after it into code."""
    if token.type != "fence" or token.map is None:
        return False
    lines_inside = len(token.content.removesuffix("\n").split("\n")) if token.content else 0
    return token.map[1] - token.map[0] == lines_inside + 2
