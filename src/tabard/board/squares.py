"""Squares, their names, and how they lie to one another."""

import math
import re
from functools import lru_cache
from typing import NamedTuple, Self

from tabard.reading.spreadsheets.sheets import column_letters
from tabard.reading.words import shortened
from tabard.refusal import Malformed

_NAME = re.compile(r"([a-z]{1,3})([1-9][0-9]{0,5})", re.ASCII)
_LETTERS = "abcdefghijklmnopqrstuvwxyz"

# As (columns, rows): north, east, south, west; and the four between them.
STRAIGHT = ((0, -1), (1, 0), (0, 1), (-1, 0))
DIAGONAL = ((1, -1), (1, 1), (-1, 1), (-1, -1))


class Square(NamedTuple):
    """A place on the grid, counted from 0 and named as in a spreadsheet: `a1` is top left."""

    column: int
    row: int

    @classmethod
    def named(cls, text: str) -> Self:
        """The square that a name such as `c4` or `AB12` stands for."""
        found = _NAME.fullmatch(text.strip().lower())
        if found is None:
            raise Malformed(
                f'"{shortened(text)}" is not a square. Give its column and then its row, as in c4.'
            )
        column = 0
        for letter in found[1]:
            column = column * len(_LETTERS) + _LETTERS.index(letter) + 1
        return cls(column - 1, int(found[2]) - 1)

    @property
    def name(self) -> str:
        return f"{_letters(self.column)}{self.row + 1}"

    # With these two, a square can be measured to just as a creature can.
    @property
    def at(self) -> Self:
        return self

    @property
    def size(self) -> int:
        return 1

    def __str__(self) -> str:
        return self.name

    def shifted(self, columns: int, rows: int) -> "Square":
        return Square(self.column + columns, self.row + rows)

    def beyond(self, other: "Square") -> "Square":
        """The square that lies as far past the other as this one lies before it."""
        return Square(2 * other.column - self.column, 2 * other.row - self.row)

    def beside(self) -> list["Square"]:
        """The four squares that share a side with this one, whether or not a map has them."""
        return [self.shifted(*step) for step in STRAIGHT]

    @lru_cache(maxsize=4096)  # noqa: B019 (a square is two small numbers)
    def around(self) -> tuple["Square", ...]:
        """All eight neighbours, whether or not a map has them."""
        return tuple(self.shifted(*step) for step in STRAIGHT + DIAGONAL)


# The straight line between two squares' centres, in squares.
distance = math.dist


def adjacent(one: Square, other: Square) -> bool:
    """Whether two different squares touch, if only at a corner."""
    return 0 < distance(one, other) < 2


def heading(start: Square, end: Square) -> tuple[int, int]:
    """The nearest of the eight directions from one square to another, as a step."""
    across, down = end.column - start.column, end.row - start.row
    longer = max(abs(across), abs(down), 1)
    return round(across / longer), round(down / longer)


@lru_cache(maxsize=4096)
def block(corner: Square, size: int) -> tuple[Square, ...]:
    """The squares of a block so many wide and tall, from its top left one, in reading order."""
    return tuple(corner.shifted(column, row) for row in range(size) for column in range(size))


@lru_cache(maxsize=256)
def _letters(column: int) -> str:
    return column_letters(column).lower()
