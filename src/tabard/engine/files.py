"""Text and TOML from files, however an editor saved them."""

import codecs
import re
import tomllib
from pathlib import Path
from typing import Any

import tomli_w

from tabard.refusal import Malformed, OverLimit

LARGEST_FILE = 2 * 1024 * 1024

_TOO_LARGE = "A scene or content file may be at most 2 MB."
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_MARKS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def read_text(path: Path) -> str:
    return decode(read_bytes(path, LARGEST_FILE, _TOO_LARGE))


def read_bytes(path: Path, most: int, too_large: str) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except (OSError, ValueError) as error:
        raise Malformed(
            f"It cannot be read: {getattr(error, 'strerror', None) or error}."
        ) from None
    if len(data) > most:
        raise OverLimit(too_large)
    return data


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16 with a byte-order mark, or Windows-1252, with plain line ends."""
    marked = [encoding for mark, encoding in _MARKS.items() if data.startswith(mark)]
    for encoding in marked or ["utf-8", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return _plain_lines(text)
    raise Malformed("It is not text in UTF-8, Windows-1252, or UTF-16 with a byte-order mark.")


def read_toml(text: str) -> dict[str, Any]:
    if len(text) > LARGEST_FILE:
        raise OverLimit(_TOO_LARGE)
    try:
        return tomllib.loads(_unpasted(_plain_lines(text.removeprefix("\ufeff"))))
    except RecursionError:
        raise OverLimit("Its lists and tables are nested too deeply.") from None
    except tomllib.TOMLDecodeError as error:
        curly = " Text needs straight quotes, not curly ones." if "\u201c" in text else ""
        raise Malformed(f"It is not valid TOML: {error}.{curly}") from None
    except ValueError:
        raise OverLimit("It holds a number with far too many digits.") from None


def write_toml(table: dict[str, Any]) -> str:
    return tomli_w.dumps(table, multiline_strings=True)


def _unpasted(text: str) -> str:
    """Without what copying from a web page or a chat adds: a code fence and no-break spaces."""
    return _FENCE.sub("", text).replace("\u00a0", " ")


def _plain_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
