"""Writes to the terminal, always in UTF-8 and with no control codes from users' text."""

from __future__ import annotations

import errno
import io
import os
import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NoReturn

import msgspec

from tabard.refusal import DoubtWarning

if TYPE_CHECKING:
    from rich.console import Console

REFUSED = 1
UNUSABLE = 2

_BROKEN_PIPE = (errno.EPIPE, errno.EINVAL)  # Windows reports the second.
# Control codes, line breaks, overrides of the text's direction, and bytes that were not UTF-8.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def use_utf8() -> None:
    """Read and write UTF-8, whatever the locale says."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def show_file_warnings() -> None:
    """Print warnings about a file as plain messages, whatever Python's filters say."""
    usual = warnings.formatwarning

    def worded(message: Warning | str, category: type[Warning], *where: Any, **more: Any) -> str:
        if category in (UnicodeWarning, DoubtWarning):
            return f"Warning: {printable(str(message))}\n"
        return usual(message, category, *where, **more)

    warnings.simplefilter("default", UnicodeWarning)
    warnings.simplefilter("default", DoubtWarning)
    warnings.formatwarning = worded


def as_utf8(argument: str) -> str:
    """Decode an argument as UTF-8, where the locale could not."""
    return argument.encode(errors="surrogateescape").decode(errors="replace")


def printable(text: str) -> str:
    """Replace the characters that could move the cursor or pass for another line."""
    return _UNSAFE.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)


def write_line(text: str) -> None:
    """Write one line at once, since another program may be waiting for it."""
    with _until_the_reader_leaves():
        print(printable(text), flush=True)


def write_bytes(data: bytes) -> None:
    with _until_the_reader_leaves():
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()


def write_json(value: object) -> None:
    """Write one line of JSON, in which unsafe characters are escaped and not lost."""
    write_line(_escaped(msgspec.json.encode(value).decode()))


def write_toml_text(text: str) -> None:
    """Write a TOML file, in whose strings unsafe characters are escaped and not lost."""
    for line in text.removesuffix("\n").split("\n"):
        write_line(_escaped(line))


def _escaped(text: str) -> str:
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def write_warnings(sentences: list[str]) -> None:
    """Print a result's warnings, which are part of it and so go to standard output."""
    for each in sentences:
        write_line(f"Warning: {each}")


def write_error(message: str) -> None:
    """Say on standard error what is wrong."""
    print(printable(message), file=sys.stderr, flush=True)


def console() -> Console:
    """Rich's console, for `Text` that has been made `printable`. It reads no markup."""
    from rich.console import Console

    class Terminal(Console):
        def on_broken_pipe(self) -> None:
            _leave_quietly()

        def print(self, *objects: Any, **options: Any) -> None:
            with _until_the_reader_leaves():
                super().print(*objects, **options)

    terminal = Terminal(markup=False, emoji=False, highlight=False)
    terminal.soft_wrap = not terminal.is_terminal
    return terminal


@contextmanager
def _until_the_reader_leaves() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno not in _BROKEN_PIPE:
            raise
        _leave_quietly()


def _leave_quietly() -> NoReturn:
    """Exit with success when the reader has closed the pipe, as `head` does."""
    # Python flushes once more as it exits, and would complain.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    sys.exit(0)
