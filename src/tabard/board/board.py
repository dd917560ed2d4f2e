"""A map: what is on each square, which steps are open, and what can be seen from where."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import filterfalse
from typing import Self

from msgspec import Struct

from tabard.board.barrier_index import BarrierIndex
from tabard.board.barriers import MOST_BARRIERS, STOP_STEPS, Barrier, Kind
from tabard.board.ground import DOOR_SWUNG, OPAQUE, SIGNS, SOLID, Ground, Terrain
from tabard.board.masonry import with_openings_cut
from tabard.board.sight import Sight, look, look_past
from tabard.board.squares import STRAIGHT, Square
from tabard.board.text import read_rows
from tabard.refusal import OverLimit, Unknown

# A set of squares as the bits of one number: bit 0 is a1, and the rest follow in reading order.
Mask = int

_MOST_DOOR_STATES_KEPT = 16
_MOST_SIGHTS_KEPT = 200_000
_MOST_DISCS_KEPT = 4_000


class Backdrop(Struct, frozen=True):
    """A picture, and where it lies under the grid, in squares."""

    id: str
    x: float
    y: float
    width: float
    height: float
    pixels: tuple[int, int]


class Board:
    """A map, which never changes. Which doors have swung is play state: see `with_doors`."""

    def __init__(
        self,
        rows: tuple[str, ...],
        barriers: tuple[Barrier, ...] = (),
        backdrop: Backdrop | None = None,
    ) -> None:
        self.rows = rows
        self.barriers = barriers
        self.backdrop = backdrop
        self.width = len(rows[0])
        self.height = len(rows)
        self._door_states: dict[object, Board] = {}
        self._walled_up: Board | None = None
        """The latest result of `walled_up`, here or before an edit. The next starts from it."""
        self._walled_up_for: object = None
        self._sights: dict[tuple[Square, Square], Sight] = {}
        self._discs: dict[tuple[Square, float], Mask] = {}
        self.views: dict[tuple[Square, float], Mask] = {}
        """What `vision` has found from each eye, to each distance. Edits far from it keep it."""

    @classmethod
    def from_text(cls, text: str) -> Self:
        return cls(read_rows(text))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._parts == other._parts

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        # Another process gets the map without the caches.
        return type(self), self._parts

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

    def is_door(self, square: Square) -> bool:
        return self.terrain(square) in (Terrain.CLOSED_DOOR, Terrain.OPEN_DOOR)

    def can_stand(self, square: Square) -> bool:
        return self.terrain(square) not in SOLID

    def can_step(self, start: Square, end: Square) -> bool:
        """Whether the two squares share a side, and the map lets a creature across it."""
        step = (end.column - start.column, end.row - start.row)
        return step in STRAIGHT and bool(self.exits[STRAIGHT.index(step)] & self.bit(start))

    def parting(self, one: Square, other: Square, kinds: tuple[Kind, ...] = STOP_STEPS) -> set[int]:
        """Return the numbers of the barriers between two neighbouring squares."""
        return self.filed.between(one, other, kinds) if self.barriers else set()

    @cached_property
    def parted_diagonally(self) -> tuple[Mask, ...]:
        """The squares that have a barrier to their south-east, and those to their south-west."""
        walled = self.mask(map(Square._make, self.filed.by_square))
        return self._slanted_among(walled | walled >> self.width - 1 | walled >> self.width + 1)

    def with_doors(
        self, toggled: frozenset[Square], leaves: frozenset[int] = frozenset()
    ) -> "Board":
        """This map with those doors toggled from how they were drawn, barriers' doors included."""
        if not (toggled or leaves):
            return self
        if (toggled, leaves) not in self._door_states:
            latest = next(reversed(self._door_states.values()), self)
            if len(self._door_states) >= _MOST_DOOR_STATES_KEPT:
                self._door_states.clear()
            doors = filter(self.is_door, toggled)
            rows = self._rows_with({at: DOOR_SWUNG[self.rows[at.row][at.column]] for at in doors})
            barriers = self.barriers
            if leaves:
                barriers = tuple(b.swung() if n in leaves else b for n, b in enumerate(barriers))
            self._door_states[toggled, leaves] = latest._edited(rows, barriers)
        return self._door_states[toggled, leaves]

    def walled_up(self, doors: frozenset[Square], leaves: frozenset[int]) -> "Board":
        """This map with walls in place of those doors. Its barriers keep their numbers."""
        if self._walled_up is None or self._walled_up_for != (doors, leaves):
            barriers = self.barriers
            if leaves:
                barriers = tuple(
                    each._replace(kind="wall") if number in leaves else each
                    for number, each in enumerate(barriers)
                )
            rows = self._rows_with(dict.fromkeys(doors, "#"))
            self._walled_up = (self._walled_up or self)._edited(rows, barriers)
            self._walled_up_for = doors, leaves
        return self._walled_up

    @cached_property
    def thrown_open(self) -> "Board":
        """Return this map with every door open."""
        closed = self.grounds.get(Ground(Terrain.CLOSED_DOOR), 0)
        leaves = (number for number, each in enumerate(self.barriers) if each.kind == "door")
        return self.with_doors(frozenset(self.squares(closed)), frozenset(leaves))

    def painted(self, squares: Iterable[Square], sign: str) -> "Board":
        """This map with other ground on those squares."""
        return self._edited(self._rows_with(dict.fromkeys(squares, sign)), self.barriers)

    def resized(self, width: int, height: int) -> "Board":
        """This map cut short, or carried on with floor, at its right and bottom edges."""
        rows = (*self.rows, *[""] * height)[:height]
        text = "\n".join(row[:width].ljust(width, ".") for row in rows)
        return Board(read_rows(text), backdrop=self.backdrop).walled(self.barriers)

    def walled(self, barriers: Iterable[Barrier]) -> "Board":
        """Return this map with those barriers, cropped to fit it."""
        cropped = (each.cropped(self.width, self.height) for each in barriers)
        kept = tuple(dict.fromkeys(filter(None, cropped)))
        _require_few(kept, sum(each.length for each in kept))
        return Board(self.rows, kept, self.backdrop)

    def built(self, barriers: Iterable[Barrier]) -> "Board":
        """Like `walled`, for barriers as people draw them: doors and windows cut the walls."""
        return self.walled(with_openings_cut(self.walled(barriers).barriers))

    def rebuilt(self, gone: Iterable[Barrier], new: Iterable[Barrier]) -> "Board":
        """This map with some barriers taken out, and others put in."""
        gone, added = frozenset(gone), self.walled(new).barriers
        kept = tuple(dict.fromkeys((*filterfalse(gone.__contains__, self.barriers), *added)))
        length = self._length + sum(b.length for b in added) - sum(b.length for b in gone)
        _require_few(kept, length)
        board = self._edited(self.rows, kept)
        board._length = length
        return board

    def altered(
        self, signs: Mapping[Square, str], gone: frozenset[Barrier], new: Iterable[Barrier]
    ) -> "Board":
        """This map with other ground and barriers, which are taken to fit it."""
        kept = tuple(dict.fromkeys((*filterfalse(gone.__contains__, self.barriers), *new)))
        return self._edited(
            self._rows_with(signs), self.barriers if kept == self.barriers else kept
        )

    def backed(self, backdrop: Backdrop | None) -> "Board":
        return Board(self.rows, self.barriers, backdrop)

    def sight(self, start: Square, end: Square) -> Sight:
        """How much of `end` can be seen from the centre of `start`."""
        sight = self._sights.get((start, end))
        if sight is None:
            if len(self._sights) >= _MOST_SIGHTS_KEPT:
                self._sights.clear()
            sight = look(start, end, self.opaque, self._low, self.width)
            if self.barriers:
                lines = look_past(start, end, self.opaque, self.filed, self.width)
                sight = sight.narrowed(next(lines), sum(lines))
            self._sights[start, end] = sight
        return sight

    def glimpses(self, start: Square, end: Square) -> bool:
        """Whether any of `end` can be seen. It is quicker than `sight`, and remembers nothing."""
        if self.barriers:
            return any(look_past(start, end, self.opaque, self.filed, self.width))
        return not look(start, end, self.opaque, 0, self.width).blocked

    def within(self, centre: Square, radius: float) -> Mask:
        """The squares whose centres lie no further than this from that one's, walls or no walls."""
        mask = self._discs.get((centre, radius))
        if mask is None:
            if len(self._discs) >= _MOST_DISCS_KEPT:
                self._discs.clear()
            rows = int(min(radius, self.height + abs(centre.row)))
            disc, top = _disc(self.width, centre.column, radius, rows), centre.row - rows
            placed = disc << top * self.width if top >= 0 else disc >> -top * self.width
            mask = placed & (1 << self.width * self.height) - 1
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
        first = max(0, (mask & -mask).bit_length() - 1)
        bits = f"{mask >> first:b}"[::-1]
        index = bits.find("1")
        while index >= 0:
            yield self.by_index[first + index]
            index = bits.find("1", index + 1)

    def spread(self, mask: Mask) -> Mask:
        """Those squares and all their neighbours, walls or no walls."""
        first_column, last_column, whole = _edges(self.width, self.height)
        mask |= (mask & ~last_column) << 1 | (mask & ~first_column) >> 1
        return (mask | mask << self.width | mask >> self.width) & whole

    @cached_property
    def by_index(self) -> tuple[Square, ...]:
        """The square of each bit."""
        return _all_squares(self.width, self.height)

    @cached_property
    def grounds(self) -> dict[Ground, Mask]:
        """Where each kind of ground on this map lies."""
        return _grounds(self.rows)

    @cached_property
    def exits(self) -> tuple[Mask, Mask, Mask, Mask]:
        """The squares that can be left to the north, the east, the south and the west.

        Every step is judged by these, so a wall between two squares is two bits cleared here.
        """
        free = sum(mask for ground, mask in self.grounds.items() if ground.terrain not in SOLID)
        first_column, last_column, whole = _edges(self.width, self.height)
        east, south = self._parted
        return (
            (free & ~south) << self.width & whole,
            free >> 1 & ~last_column & ~east,
            free >> self.width & ~south,
            (free & ~east) << 1 & whole & ~first_column,
        )

    @cached_property
    def opaque(self) -> Mask:
        """The squares that stop sight."""
        return sum(mask for ground, mask in self.grounds.items() if ground.terrain in OPAQUE)

    @cached_property
    def filed(self) -> BarrierIndex:
        return BarrierIndex(self.barriers)

    def _rows_with(self, signs: Mapping[Square, str]) -> tuple[str, ...]:
        rows = list(self.rows)
        for (column, row), sign in signs.items():
            rows[row] = rows[row][:column] + sign + rows[row][column + 1 :]
        return tuple(rows)

    def _edited(self, rows: tuple[str, ...], barriers: tuple[Barrier, ...]) -> "Board":
        """A map of the same size, which takes over all that is known of what has not changed."""
        board = Board(rows, barriers, self.backdrop)
        board._discs, board._walled_up = self._discs, self._walled_up
        board.grounds = self._grounds_of(rows)
        board.filed, board._parted, changed = self.filed, self._parted, self.opaque ^ board.opaque
        if barriers is not self.barriers:
            board.filed = BarrierIndex(barriers, self.filed)
            near = self.spread(self.mask(board.filed.changed))
            (east, south), (new_east, new_south) = self._parted, board._parted_among(near)
            board._parted = east & ~near | new_east, south & ~near | new_south
            if "parted_diagonally" in vars(self):
                both = zip(self.parted_diagonally, board._slanted_among(near), strict=True)
                board.parted_diagonally = tuple(old & ~near | new for old, new in both)
            changed |= near
        elif "parted_diagonally" in vars(self):
            board.parted_diagonally = self.parted_diagonally
        board.views = {
            (eye, furthest): seen
            for (eye, furthest), seen in self.views.copy().items()
            if not (changed and changed & self.within(eye, furthest + 2))
        }
        return board

    def _grounds_of(self, rows: tuple[str, ...]) -> dict[Ground, Mask]:
        """The `grounds` of other rows, reading only the band in which they differ from these."""
        differing = [number for number, row in enumerate(rows) if row != self.rows[number]]
        if not differing:
            return self.grounds
        top, bottom = differing[0], differing[-1] + 1
        band = (1 << bottom * self.width) - (1 << top * self.width)
        old, new = self.grounds, _grounds(rows[top:bottom])
        return {
            ground: mask
            for ground in SIGNS.values()
            if (mask := old.get(ground, 0) & ~band | new.get(ground, 0) << top * self.width)
        }

    def _parted_among(self, mask: Mask) -> tuple[Mask, Mask]:
        """Which of those squares have a barrier to their east, and which to their south."""
        squares, parts = list(self.squares(mask)), self.filed.parts
        return (
            self.mask(each for each in squares if parts(each, each.shifted(1, 0), STOP_STEPS)),
            self.mask(each for each in squares if parts(each, each.shifted(0, 1), STOP_STEPS)),
        )

    def _slanted_among(self, mask: Mask) -> tuple[Mask, ...]:
        squares, parts = list(self.squares(mask)), self.filed.parts
        return tuple(
            self.mask(each for each in squares if parts(each, each.shifted(across, 1), STOP_STEPS))
            for across in (1, -1)
        )

    @property
    def _parts(self) -> tuple[object, ...]:
        return self.rows, self.barriers, self.backdrop

    @cached_property
    def _parted(self) -> tuple[Mask, Mask]:
        walled = self.mask(map(Square._make, self.filed.by_square))
        return self._parted_among(walled | walled >> 1 | walled >> self.width)

    @cached_property
    def _length(self) -> float:
        return sum(each.length for each in self.barriers)

    @cached_property
    def _hash(self) -> int:
        return hash(self._parts)

    @cached_property
    def _low(self) -> Mask:
        return self.grounds.get(Ground(Terrain.LOW_COVER), 0)


def _require_few(barriers: tuple[Barrier, ...], length: float) -> None:
    if len(barriers) > MOST_BARRIERS or length > 5 * MOST_BARRIERS:
        raise OverLimit(
            f"A map may have at most {MOST_BARRIERS:,} pieces of wall, "
            f"{5 * MOST_BARRIERS:,} squares long in all."
        )


def _grounds(rows: tuple[str, ...]) -> dict[Ground, Mask]:
    signs = "".join(rows)[::-1]
    zeros = dict.fromkeys(map(ord, SIGNS), "0")
    return {
        ground: int(signs.translate(zeros | {ord(sign): "1"}), 2)
        for sign, ground in SIGNS.items()
        if sign in signs
    }


@lru_cache(maxsize=8)
def _edges(width: int, height: int) -> tuple[Mask, Mask, Mask]:
    """A map's first column, its last column, and the whole of it."""
    first_column = sum(1 << row * width for row in range(height))
    return first_column, first_column << width - 1, (1 << width * height) - 1


@lru_cache(maxsize=8)
def _all_squares(width: int, height: int) -> tuple[Square, ...]:
    return tuple(Square(column, row) for row in range(height) for column in range(width))


@lru_cache(maxsize=1024)
def _disc(width: int, column: int, radius: float, rows: int) -> Mask:
    """A disc's shape, which is the same all down a column: so many rows above and below it."""
    mask = 0
    for row in range(2 * rows + 1):
        half = int((radius**2 - (row - rows) ** 2) ** 0.5)
        left, right = max(0, column - half), min(width, column + half + 1)
        mask |= (1 << right - left) - 1 << row * width + left
    return mask
