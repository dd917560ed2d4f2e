"""The pieces from which the terminal's pages are made."""

from collections.abc import Iterable

from rich.table import Table
from rich.text import Text

from tabard.cli.terminal import harmless


def plain(text: object, style: str = "") -> Text:
    """Anybody's words, safe to print."""
    return Text(harmless(str(text)), style)


def pairs(rows: Iterable[tuple[str, str]]) -> Table:
    """Terms on the left, and what they mean on the right."""
    table = Table(box=None, show_header=False, padding=(0, 0, 0, 2))
    table.add_column(style="cyan", max_width=44, overflow="fold")
    table.add_column(overflow="fold")
    for term, meaning in rows:
        table.add_row(plain(term), plain(meaning))
    return table
