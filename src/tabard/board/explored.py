"""Cuts a map down to the part of it that has been explored."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from math import ceil, floor

from tabard.board.barriers import NUDGE, Barrier
from tabard.board.board import Board, Mask
from tabard.board.masonry import joined
from tabard.board.squares import Square

_Cell = tuple[int, int]

_RUN = re.compile("1+")


def explored_rows(board: Board, explored: Mask) -> list[str]:
    """The map's rows, with a space for each square that is unexplored."""
    rows = [" " * board.width] * board.height
    for number, bits in bits_by_row(board, explored).items():
        row = ""
        for run in _RUN.finditer(bits):
            row = row.ljust(run.start()) + board.rows[number][run.start() : run.end()]
        rows[number] = row.ljust(board.width)
    return rows


def explored_barriers(board: Board, explored: Mask) -> list[Barrier]:
    """The doors, windows and lengths of wall that face an explored square, `joined`."""
    if not board.barriers:
        return []
    known, filed = set(board.squares(explored)), board.filed.by_square
    near = {each for at in board.squares(board.spread(explored)) for each in filed.get(at, ())}
    shown = []
    for barrier in near:
        pieces = _pieces(barrier)
        seen = [piece for piece, squares in pieces if not known.isdisjoint(squares)]
        whole = len(seen) == len(pieces) or (seen and barrier.kind != "wall")
        shown += [barrier] if whole else seen
    return joined(shown)


def in_pieces(barriers: Iterable[Barrier]) -> set[Barrier]:
    """Cut walls into the lengths that are seen one at a time. A door or a window is seen whole."""
    return {
        piece
        for each in barriers
        for piece in ([cut for cut, _ in _pieces(each)] if each.kind == "wall" else [each])
    }


def facing(board: Board, barrier: Barrier) -> Mask:
    """The squares on the two sides of a barrier."""
    return board.mask(Square(*each) for _, sides in _pieces(barrier) for each in sides)


def bits_by_row(board: Board, mask: Mask) -> dict[int, str]:
    """A mask as a `0` or a `1` for each square, from the first row that has any to the last."""
    if not mask:
        return {}
    width = board.width
    top, bottom = ((mask & -mask).bit_length() - 1) // width, ceil(mask.bit_length() / width)
    bits = f"{mask >> top * width:0{(bottom - top) * width}b}"[::-1]
    return {top + n: bits[n * width : (n + 1) * width] for n in range(bottom - top)}


@lru_cache(maxsize=8192)
def _pieces(barrier: Barrier) -> list[tuple[Barrier, tuple[_Cell, _Cell]]]:
    """Cut a barrier at every half square, and give each piece the squares on its two sides.

    The cuts follow the grid, so they say nothing of where the barrier's unexplored ends lie.
    """
    _, x1, y1, x2, y2 = barrier
    shares = {0.0, 1.0}
    for start, end in ((x1, x2), (y1, y2)):
        halves = range(floor(2 * min(start, end)) + 1, ceil(2 * max(start, end)))
        shares.update((half / 2 - start) / (end - start) for half in halves)
    across, down = (0.5, 0) if abs(y2 - y1) > abs(x2 - x1) else (0, 0.5)
    pieces = []
    for start_point, end_point in pairwise(dict.fromkeys(map(barrier.along, sorted(shares)))):
        x, y = ((start_point[n] + end_point[n]) / 2 - NUDGE[n] for n in (0, 1))
        sides = (floor(x - across), floor(y - down)), (floor(x + across), floor(y + down))
        pieces.append((Barrier(barrier.kind, *start_point, *end_point), sides))
    return pieces
