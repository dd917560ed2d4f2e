"""Where a creature can stand and step, given its size and whether it flies.

A large creature goes by its top left square, so every mask here is of such squares.
"""

from collections.abc import Iterator
from functools import cached_property, lru_cache

from tabard.board.board import Board, Mask
from tabard.board.ground import OPAQUE, SIGNS, SOLID, Ground, Terrain
from tabard.board.squares import DIAGONAL, STRAIGHT, Square, block

_FROM_THE_AIR = str.maketrans({s: "." for s, each in SIGNS.items() if each.terrain not in OPAQUE})


class Footing:
    def __init__(self, board: Board, size: int, flies: bool) -> None:
        self.board = board
        self.size = size
        self.whole = (1 << board.width * board.height) - 1
        self._under = _flattened(board) if flies else board

    @cached_property
    def fits(self) -> Mask:
        """Where it has room, with no thin wall through it."""
        _, east, south, _ = self._under.exits if self.size > 1 else (0, 0, 0, 0)
        size = self.size
        unparted = self._all_of(east, size - 1, size) & self._all_of(south, size, size - 1)
        return self._all_of(self._open, size, size) & unparted

    @cached_property
    def exits(self) -> tuple[Mask, ...]:
        """Where it can step from, in each of the four straight directions."""
        return self._for_whole_body(self._under.exits, STRAIGHT)

    @cached_property
    def diagonal_exits(self) -> tuple[Mask, ...]:
        """The same for diagonal steps. One that cuts a corner must have a way round, too."""
        south_east, south_west = self.board.parted_diagonally
        board, exits = self._under, []
        for across, down in DIAGONAL:
            parted = south_east if across == down else south_west
            if down < 0:  # The same step, from its other end.
                parted = shifted(board, parted, -across, -down)
            exits.append(shifted(board, self._open, -across, -down) & ~parted)
        unparted = self._for_whole_body(tuple(exits), DIAGONAL)
        return tuple(
            each & (self._cuts_no_corner(*step) | self._ways_round(*step))
            for each, step in zip(unparted, DIAGONAL, strict=True)
        )

    @cached_property
    def grounds(self) -> dict[Ground, Mask]:
        """Where it has each kind of ground under it. The hardest under any part of it counts."""
        if self.size == 1:
            return self._under.grounds
        grounds, left = {}, self.whole
        for ground in sorted(self._under.grounds, key=_hardness, reverse=True):
            grounds[ground] = left & self.over(self._under.grounds[ground])
            left &= ~grounds[ground]
        return grounds

    def ground(self, square: Square) -> Ground:
        if self.size == 1:
            return self._under.ground(square)
        return max(map(self._under.ground, block(square, self.size)), key=_hardness)

    def has_room(self, square: Square) -> bool:
        if self.size == 1:
            return self._under.can_stand(square)
        return bool(self.fits & self.board.bit(square))

    def can_step(self, start: Square, end: Square) -> bool:
        """Whether the squares are neighbours, and the map lets it go from one to the other."""
        step, here = (end.column - start.column, end.row - start.row), self.board.bit(start)
        if step in STRAIGHT:
            return bool(self.exits[STRAIGHT.index(step)] & here)
        return step in DIAGONAL and bool(self.diagonal_exits[DIAGONAL.index(step)] & here)

    def can_slide(self, start: Square, end: Square) -> bool:
        """Whether it can be pushed or pulled one step: only to where straight steps could go."""
        step = end.column - start.column, end.row - start.row
        return self.can_step(start, end) and (
            step in STRAIGHT or bool(self._ways_round(*step) & self.board.bit(start))
        )

    def slide(self, start: Square, step: tuple[int, int], squares: int) -> Iterator[Square]:
        """The places that a push takes it to in turn, until the map stops it."""
        for _ in range(squares):
            ahead = start.shifted(*step)
            if not self.can_slide(start, ahead):
                return
            yield (start := ahead)

    def over(self, squares: Mask) -> Mask:
        """Where it would cover at least one of those squares."""
        if self.size == 1 or not squares:
            return squares
        places = 0
        for column, row in block(Square(0, 0), self.size):
            places |= shifted(self.board, squares & self.whole, -column, -row)
        return places

    def under(self, places: Mask) -> Mask:
        """The squares that it would cover in those places."""
        squares = 0
        for column, row in block(Square(0, 0), self.size):
            squares |= shifted(self.board, places, column, row)
        return squares

    @cached_property
    def _open(self) -> Mask:
        return self.whole & ~terrain_mask(self._under, SOLID)

    def _cuts_no_corner(self, across: int, down: int) -> Mask:
        """Where it has room on both sides of that diagonal step."""
        return shifted(self.board, self.fits, -across, 0) & shifted(self.board, self.fits, 0, -down)

    def _ways_round(self, across: int, down: int) -> Mask:
        """Where two straight steps, in either order, would do for that diagonal one."""
        level, upright = (self.exits[STRAIGHT.index(step)] for step in ((across, 0), (0, down)))
        level_first = level & shifted(self.board, upright, -across, 0)
        return level_first | upright & shifted(self.board, level, 0, -down)

    def _for_whole_body(
        self, exits: tuple[Mask, ...], steps: tuple[tuple[int, int], ...]
    ) -> tuple[Mask, ...]:
        if self.size == 1:
            return exits
        return tuple(
            self._all_of(each, self.size, self.size) & shifted(self.board, self.fits, -east, -south)
            for each, (east, south) in zip(exits, steps, strict=True)
        )

    def _all_of(self, squares: Mask, columns: int, rows: int) -> Mask:
        """The top left corners of the blocks of that shape that lie wholly within the squares."""
        corners = self.whole
        for column in range(columns):
            for row in range(rows):
                corners &= shifted(self.board, squares, -column, -row)
        return corners


@lru_cache(maxsize=32)
def footing_on(board: Board, size: int = 1, flies: bool = False) -> Footing:
    return Footing(board, size, flies)


def terrain_mask(board: Board, terrains: frozenset[Terrain]) -> Mask:
    return sum(mask for ground, mask in board.grounds.items() if ground.terrain in terrains)


def shifted(board: Board, squares: Mask, columns: int, rows: int) -> Mask:
    """Move a set of squares across the board. Those that leave it are dropped."""
    kept = squares & _staying(board.width, board.height, columns, rows)
    stride = rows * board.width + columns
    return kept << stride if stride >= 0 else kept >> -stride


@lru_cache(maxsize=256)
def _staying(width: int, height: int, columns: int, rows: int) -> Mask:
    """The squares that are still on a board of that shape after a shift."""
    across = (1 << max(0, width - abs(columns))) - 1 << max(0, -columns)
    return sum(across << row * width for row in range(max(0, -rows), min(height, height - rows)))


def _flattened(board: Board) -> Board:
    return Board(tuple(row.translate(_FROM_THE_AIR) for row in board.rows), board.barriers)


def _hardness(ground: Ground) -> tuple[bool, int, bool, bool]:
    terrain = ground.terrain
    return terrain in SOLID, ground.height, terrain is Terrain.WATER, terrain is Terrain.ROUGH
