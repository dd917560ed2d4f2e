"""Finds the barriers that a line meets, and seals the hairline gaps between them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import product

from tabard.board.barriers import HAIRLINE, Barrier, Kind, Point, point_in
from tabard.board.squares import Square

Cell = tuple[int, int]

_Line = tuple[Barrier, Barrier]
"""Something that can be crossed, a barrier or a seal, and the barrier that it is part of."""

_REACH = HAIRLINE + 0.01
"""A barrier is filed this far around it, so that one square holds both sides of any gap in it."""
_MOST_ENDS_SEALED = 64
"""In one square. Loose ends go first, so a finely drawn curve does not crowd them out."""
_BLOCK = 8
"""The side of the blocks of squares by which a wide area is searched."""
_FIRMNESS: dict[Kind, int] = {"door": 0, "open-door": 0, "window": 1, "wall": 2}


class BarrierIndex:
    """A map's barriers, filed by the squares that they touch."""

    def __init__(self, barriers: tuple[Barrier, ...], before: "BarrierIndex | None" = None) -> None:
        """File the barriers. Given the index `before` an edit, only the difference is filed."""
        self._all = barriers
        self._set = frozenset(barriers)
        self.by_square: dict[Cell, tuple[Barrier, ...]] = before.by_square.copy() if before else {}
        self._lines: dict[Cell, list[_Line]] = before._lines.copy() if before else {}
        self._blocks: dict[Cell, set[Barrier]] = before._blocks.copy() if before else {}
        differences = defaultdict(list)
        for barrier in self._set ^ before._set if before else self._set:
            for square in barrier.squares(_REACH):
                differences[square].append(barrier)
        self.changed = list(differences)
        """The squares whose barriers are not as they were before."""
        for square, different in differences.items():
            self._lines.pop(square, None)
            self._blocks.pop((square.column // _BLOCK, square.row // _BLOCK), None)
            if here := {*self.by_square.pop(square, ())}.symmetric_difference(different):
                self.by_square[square] = tuple(sorted(here))

    def difference(self, other: "BarrierIndex") -> tuple[frozenset[Barrier], frozenset[Barrier]]:
        """The barriers that only this one has, and those that only the other has."""
        if self is other:
            return frozenset(), frozenset()
        return self._set - other._set, other._set - self._set

    def lines_around(self, centre: Square, radius: int) -> set[Barrier]:
        """The barriers and seals within so many squares, and some that lie a little further."""
        if not self._all:
            return set()
        spans = (range(max(0, n - radius) // _BLOCK, (n + radius) // _BLOCK + 1) for n in centre)
        return set().union(*(self._lines_in((across, down)) for across, down in product(*spans)))

    def _lines_in(self, block: Cell) -> set[Barrier]:
        lines = self._blocks.get(block)
        if lines is None:
            squares = product(*(range(n * _BLOCK, (n + 1) * _BLOCK) for n in block))
            walled = ((column, row) for column, row in squares if (column, row) in self.by_square)
            lines = self._blocks[block] = {line for at in walled for line, _ in self._lines_on(at)}
        return lines

    def _lines_on(self, square: Cell) -> list[_Line]:
        lines = self._lines.get(square)
        if lines is None:
            near = self.by_square[square]
            lines = self._lines[square] = [*zip(near, near, strict=True), *_seals(near)]
        return lines

    def met(
        self, start: Point, end: Point, by_way_of: Iterable[Cell], kinds: tuple[Kind, ...]
    ) -> Iterator[Barrier]:
        """The barriers that a line crosses, some perhaps twice."""
        for square in filter(self.by_square.__contains__, by_way_of):
            for line, barrier in self._lines_on(square):
                if line.kind in kinds and line.crosses(start, end):
                    yield barrier

    def parts(self, one: Square, other: Square, kinds: tuple[Kind, ...]) -> bool:
        """Whether a barrier lies between two neighbouring squares."""
        return any(self.met(point_in(one), point_in(other), (one, other), kinds))

    def between(self, one: Square, other: Square, kinds: tuple[Kind, ...]) -> set[int]:
        """The numbers of the barriers that lie between two neighbouring squares."""
        met = self.met(point_in(one), point_in(other), (one, other), kinds)
        return {self._numbers[each] for each in met}

    @cached_property
    def _numbers(self) -> dict[Barrier, int]:
        return dict(zip(self._all, range(len(self._all)), strict=True))


def _seals(near: tuple[Barrier, ...]) -> Iterator[_Line]:
    """Bridge each hairline gap. A seal is part of the less firm side, so it opens with a door."""
    if len(near) < 2:
        return
    ends = [(end, each) for each in near for end in each.ends]
    meeting = Counter(end for end, _ in ends)
    for end, one in sorted(ends, key=lambda pair: meeting[pair[0]])[:_MOST_ENDS_SEALED]:
        for other in near:
            if end not in other.ends and other.touches(end) and other.nearest(end) != end:
                weakest = min(_FIRMNESS[one.kind], _FIRMNESS[other.kind])
                for owner in (one, other):
                    if _FIRMNESS[owner.kind] == weakest:
                        yield Barrier(owner.kind, *end, *other.nearest(end)), owner
