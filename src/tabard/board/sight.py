"""Exact straight lines across the grid, in whole numbers."""

from collections.abc import Iterator, Set
from typing import Literal, NamedTuple

from tabard.board.squares import Square, adjacent

# A line ends at a point of its last square, given in tenths of a square from the centre.
_HALF_A_SQUARE = 5
_CENTRE = (0, 0)
_CORNERS = ((-4, -4), (4, -4), (4, 4), (-4, 4))

Cover = Literal["none", "half", "full"]

_Cell = tuple[int, int]


class Sight(NamedTuple):
    """What five lines from one square's centre reach of another square.

    They run to its centre and to its four corners, each a tenth of a square inside. A line may
    graze one wall's corner, but cannot pass between two walls that touch.
    """

    centre: bool
    corners: int
    over: tuple[Square, ...]
    """The low cover that the centre line crosses."""
    sheltered: bool
    """Some of that low cover is next to the square that is looked at."""

    @property
    def clear(self) -> bool:
        return self.centre and self.corners == len(_CORNERS)

    @property
    def blocked(self) -> bool:
        return not (self.centre or self.corners)

    @property
    def cover(self) -> Cover:
        if self.blocked:
            return "full"
        return "none" if self.clear and not self.sheltered else "half"


def look(start: Square, end: Square, opaque: Set[_Cell], low: Set[_Cell]) -> Sight:
    over = tuple(Square(*one) for one, other in _gates(start, end, _CENTRE) if one == other in low)
    return Sight(
        centre=_reaches(start, end, _CENTRE, opaque),
        corners=sum(_reaches(start, end, corner, opaque) for corner in _CORNERS),
        over=over,
        sheltered=any(adjacent(square, end) for square in over),
    )


def _reaches(start: Square, end: Square, point: _Cell, opaque: Set[_Cell]) -> bool:
    return not any(one in opaque and other in opaque for one, other in _gates(start, end, point))


def _gates(start: Square, end: Square, point: _Cell) -> Iterator[tuple[_Cell, _Cell]]:
    """The pairs of squares that can stop a line, if both are walls.

    Where the line runs exactly through a corner, they are the two squares on either side of it.
    Where it crosses a square between its ends, they are that square twice.
    """
    column, row = start
    across = (end.column - column) * 2 * _HALF_A_SQUARE + point[0]
    down = (end.row - row) * 2 * _HALF_A_SQUARE + point[1]
    east, south = (1 if across > 0 else -1), (1 if down > 0 else -1)
    across, down = abs(across), abs(down)
    # Positive when the line meets the next column before the next row.
    lead = across - down
    while (column, row) != end:
        if lead == 0:
            yield (column + east, row), (column, row + south)
        changes_column, changes_row = lead >= 0, lead <= 0
        if changes_column:
            column += east
            lead -= 2 * down
        if changes_row:
            row += south
            lead += 2 * across
        if (column, row) != end:
            yield (column, row), (column, row)
