"""A map: what is on each square, which steps are open, and what can be seen from where."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import Self

from tabard.board.ground import DOOR_SWUNG, OPAQUE, SIGNS, SOLID, Ground, Terrain
from tabard.board.sight import Sight, look
from tabard.board.squares import STRAIGHT, Square
from tabard.board.text import read_rows
from tabard.refusal import Unknown

# A set of squares as the bits of one number: bit 0 is a1, and the rest follow in reading order.
Mask = int

_MOST_DOOR_STATES_KEPT = 16
_MOST_SIGHTS_KEPT = 200_000
_MOST_DISCS_KEPT = 4_000


class Board:
    """A map, which never changes. Which doors have swung is play state: see `with_doors`."""

    def __init__(self, rows: tuple[str, ...]) -> None:
        self.rows = rows
        self.width = len(rows[0])
        self.height = len(rows)
        self._door_states: dict[frozenset[Square], Board] = {}
        self._sights: dict[tuple[Square, Square], Sight] = {}
        self._discs: dict[tuple[Square, float], Mask] = {}

    @classmethod
    def from_text(cls, text: str) -> Self:
        return cls(read_rows(text))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self.rows == other.rows

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[type[Self], tuple[tuple[str, ...]]]:
        # Another process gets the map without the caches.
        return type(self), (self.rows,)

    def __repr__(self) -> str:
        return f"<Board of {self.width} by {self.height}>"

    def __contains__(self, square: Square) -> bool:
        return 0 <= square.column < self.width and 0 <= square.row < self.height

    def __iter__(self) -> Iterator[Square]:
        return iter(self.by_index)

    def square(self, text: str) -> Square:
        """The square of this map that has that name."""
        square = Square.named(text)
        if square not in self:
            last = Square(self.width - 1, self.height - 1)
            raise Unknown(f"{square.name} is off the map, which runs from a1 to {last.name}.")
        return square

    def ground(self, square: Square) -> Ground:
        """What is on a square. Beyond the map's edge there is only wall."""
        return SIGNS[self.rows[square.row][square.column] if square in self else "#"]

    def terrain(self, square: Square) -> Terrain:
        return self.ground(square).terrain

    def height_at(self, square: Square) -> int:
        return self.ground(square).height

    def is_door(self, square: Square) -> bool:
        return self.terrain(square) in (Terrain.CLOSED_DOOR, Terrain.OPEN_DOOR)

    def can_stand(self, square: Square) -> bool:
        return self.terrain(square) not in SOLID

    def can_step(self, start: Square, end: Square) -> bool:
        """Whether the two squares share a side, and the map lets a creature across it."""
        step = (end.column - start.column, end.row - start.row)
        return step in STRAIGHT and bool(self.exits[STRAIGHT.index(step)] & self.bit(start))

    def with_doors(self, toggled: frozenset[Square]) -> "Board":
        """This map with those doors the other way from how they are drawn."""
        if not toggled:
            return self
        if toggled not in self._door_states:
            if len(self._door_states) >= _MOST_DOOR_STATES_KEPT:
                self._door_states.clear()
            rows = [list(row) for row in self.rows]
            for column, row in filter(self.is_door, toggled):
                rows[row][column] = DOOR_SWUNG[rows[row][column]]
            self._door_states[toggled] = Board(tuple(map("".join, rows)))
        return self._door_states[toggled]

    @cached_property
    def thrown_open(self) -> "Board":
        """This map with no door closed."""
        closed = self.grounds.get(Ground(Terrain.CLOSED_DOOR), 0)
        return self.with_doors(frozenset(self.squares(closed)))

    def painted(self, squares: Iterable[Square], sign: str) -> "Board":
        """This map with other ground on those squares."""
        rows = [list(row) for row in self.rows]
        for column, row in squares:
            rows[row][column] = sign
        return Board(tuple(map("".join, rows)))

    def resized(self, width: int, height: int) -> "Board":
        """This map cut short, or carried on with floor, at its right and bottom edges."""
        rows = (*self.rows, *[""] * height)[:height]
        return Board.from_text("\n".join(row[:width].ljust(width, ".") for row in rows))

    def sight(self, start: Square, end: Square) -> Sight:
        """How much of `end` can be seen from the centre of `start`."""
        sight = self._sights.get((start, end))
        if sight is None:
            if len(self._sights) >= _MOST_SIGHTS_KEPT:
                self._sights.clear()
            sight = self._sights[start, end] = look(start, end, self._opaque, self._low, self.width)
        return sight

    def within(self, centre: Square, radius: float) -> Mask:
        """The squares whose centres lie no further than this from that one's, walls or no walls."""
        mask = self._discs.get((centre, radius))
        if mask is None:
            if len(self._discs) >= _MOST_DISCS_KEPT:
                self._discs.clear()
            mask = 0
            for row in range(self.height):
                if (spare := radius**2 - (row - centre.row) ** 2) >= 0:
                    half = int(spare**0.5)
                    left = max(0, centre.column - half)
                    right = min(self.width, centre.column + half + 1)
                    mask |= (1 << right - left) - 1 << row * self.width + left
            self._discs[centre, radius] = mask
        return mask

    def bit(self, square: Square) -> Mask:
        """One square as a mask, which is empty if the square is off the map."""
        column, row = square
        on_map = 0 <= column < self.width and 0 <= row < self.height
        return 1 << row * self.width + column if on_map else 0

    def mask(self, squares: Iterable[Square]) -> Mask:
        mask = 0
        for square in squares:
            mask |= self.bit(square)
        return mask

    def squares(self, mask: Mask) -> Iterator[Square]:
        """The squares of a mask, in reading order."""
        bits = f"{mask:b}"[::-1]
        index = bits.find("1")
        while index >= 0:
            yield self.by_index[index]
            index = bits.find("1", index + 1)

    @cached_property
    def by_index(self) -> tuple[Square, ...]:
        """The square of each bit."""
        return _all_squares(self.width, self.height)

    @cached_property
    def grounds(self) -> dict[Ground, Mask]:
        """Where each kind of ground on this map lies."""
        signs = "".join(self.rows)[::-1]
        zeros = dict.fromkeys(map(ord, SIGNS), "0")
        return {
            ground: int(signs.translate(zeros | {ord(sign): "1"}), 2)
            for sign, ground in SIGNS.items()
            if sign in signs
        }

    @cached_property
    def exits(self) -> tuple[Mask, Mask, Mask, Mask]:
        """The squares that can be left to the north, the east, the south and the west.

        Every step is judged by these, so a wall between two squares is two bits cleared here.
        """
        free = sum(mask for ground, mask in self.grounds.items() if ground.terrain not in SOLID)
        first_column = sum(1 << row * self.width for row in range(self.height))
        last_column = first_column << self.width - 1
        whole = (1 << self.width * self.height) - 1
        return (
            free << self.width & whole,
            free >> 1 & ~last_column,
            free >> self.width,
            free << 1 & whole & ~first_column,
        )

    @cached_property
    def _hash(self) -> int:
        return hash(self.rows)

    @cached_property
    def _opaque(self) -> Mask:
        return sum(mask for ground, mask in self.grounds.items() if ground.terrain in OPAQUE)

    @cached_property
    def _low(self) -> Mask:
        return self.grounds.get(Ground(Terrain.LOW_COVER), 0)


@lru_cache(maxsize=8)
def _all_squares(width: int, height: int) -> tuple[Square, ...]:
    return tuple(Square(column, row) for row in range(height) for column in range(width))
