"""Draws, moves, changes and erases a map's thin walls. A piece is known by where it lies."""

from collections.abc import Iterable
from math import dist

from tabard.board.barriers import HAIRLINE, Barrier, Kind, Point
from tabard.board.board import Board
from tabard.board.masonry import joined, overlap, without
from tabard.board.squares import Square

_TAP = 0.5
"""How far from a piece a point may lie and still mean it, in squares."""


def piece_at(board: Board, point: Point) -> Barrier | None:
    """The piece that is nearest to a point, if any is within half a square."""
    near = _near(board, Barrier("wall", *point, *point), _TAP)
    gaps = [(dist(point, each.nearest(point)), each) for each in near]
    return min(gaps)[1] if gaps and min(gaps)[0] <= _TAP else None


def lying_along(board: Board, stretch: Barrier) -> list[Barrier]:
    """The parts of the map's pieces that run along a stretch, whatever the stretch's kind."""
    return [
        Barrier(each.kind, *each.along(shares[0]), *each.along(shares[1]))
        for each in _near(board, stretch)
        if (shares := overlap(each, stretch))
    ]


def drawn(board: Board, piece: Barrier) -> Board:
    """Add a piece. A door or a window replaces what is under it, and a wall fills in around it."""
    if piece.kind != "wall":
        return _cleared(board, piece).rebuilt([], [piece])
    return board.rebuilt([], without(piece, _near(board, piece)))


def erased(board: Board, stretch: Barrier, *, leave_gap: bool = False) -> Board:
    """Take out what runs along a stretch. A wall closes up where its door or window has gone."""
    openings = [each for each in lying_along(board, stretch) if each.kind != "wall"]
    holes = [] if leave_gap else [each for each in openings if _is_set_in_wall(board, each)]
    board = _cleared(board, stretch)
    for hole in holes:
        board = _walled_up(board, hole)
    return board


def changed(board: Board, stretch: Barrier, kind: Kind) -> Board:
    """Make whatever runs along a stretch into another kind of piece."""
    parts = joined(each._replace(kind="wall") for each in lying_along(board, stretch))
    board = _cleared(board, stretch)
    for part in parts:
        board = (
            _walled_up(board, part) if kind == "wall" else drawn(board, part._replace(kind=kind))
        )
    return board


def with_door_between(board: Board, one: Square, other: Square) -> Board:
    """Set a door, a square wide, in whatever wall or window parts two neighbouring squares."""
    between = (one.column + other.column + 1) / 2, (one.row + other.row + 1) / 2
    for wall in [board.barriers[n] for n in board.parting(one, other, ("wall", "window"))]:
        middle, half = wall.share_at(between), 0.5 / wall.length
        doorway = Barrier("door", *wall.along(middle - half), *wall.along(middle + half))
        board = changed(board, doorway, "door")
    return board


def moved(board: Board, piece: Barrier, start: Point, end: Point) -> Board:
    """Take a piece out, as `erased` does, and draw it between two other points."""
    return drawn(erased(board, piece), Barrier(piece.kind, *start, *end))


def ending_at(board: Board, point: Point) -> list[Barrier]:
    near = _near(board, Barrier("wall", *point, *point))
    return [each for each in near if any(dist(end, point) <= HAIRLINE for end in each.ends)]


def with_end_moved(board: Board, point: Point, to: Point) -> Board:
    """Move the end of every piece that ends at a point."""
    pieces = ending_at(board, point)
    board = board.rebuilt(pieces, [])
    for each in pieces:
        start, end = each.ends
        start, end = (to, end) if dist(start, point) <= dist(end, point) else (start, to)
        if dist(start, end) > 0:
            board = drawn(board, Barrier(each.kind, *start, *end))
    return board


def _near(board: Board, stretch: Barrier, margin: float = HAIRLINE) -> list[Barrier]:
    filed = board.filed.by_square
    return sorted({each for square in stretch.squares(margin) for each in filed.get(square, ())})


def _cleared(board: Board, stretch: Barrier) -> Board:
    under = [each for each in _near(board, stretch) if overlap(each, stretch)]
    return board.rebuilt(under, [left for each in under for left in without(each, [stretch])])


def _is_set_in_wall(board: Board, opening: Barrier) -> bool:
    """Whether it has something at both ends, and a wall that carries on from one of them."""
    others = [each for each in _near(board, opening) if not overlap(each, opening)]
    longer = Barrier("wall", *opening.along(-1), *opening.along(2))
    at_ends = [[each for each in others if each.touches(end)] for end in opening.ends]
    beside = (each for pieces in at_ends for each in _walls(pieces))
    return all(at_ends) and any(overlap(each, longer) for each in beside)


def _walled_up(board: Board, hole: Barrier) -> Board:
    """Fill a hole, making one piece of it and the walls that carry on from it."""
    beside = _walls(each for end in hole.ends for each in ending_at(board, end))
    longer = Barrier("wall", *hole.along(-1), *hole.along(2))
    in_line = [each for each in beside if overlap(each, longer)]
    # A door may have stood a little off its wall's line, so the wall's own ends are joined.
    start, end = (
        next((at for each in in_line for at in each.ends if dist(at, own) <= HAIRLINE), own)
        for own in hole.ends
    )
    return board.rebuilt(in_line, joined([*in_line, Barrier("wall", *start, *end)]))


def _walls(pieces: Iterable[Barrier]) -> list[Barrier]:
    return [each for each in pieces if each.kind == "wall"]
