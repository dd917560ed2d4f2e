"""The squares that creatures fill, and how near they are to one another.

A function that takes `at` judges the first creature as if it stood there.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from tabard.board import Board, Mask, Sight, Square, adjacent, distance
from tabard.board.footing import Footing, footing_on
from tabard.board.sight import CLEAR
from tabard.board.squares import block, heading
from tabard.engine.model.state import C, Creature

Placed = Creature | Square
"""Something that distance and sight can be measured to."""

_COVERS = ("none", "half", "full")


def squares_of(thing: Placed, at: Square | None = None) -> tuple[Square, ...]:
    corner = at or thing.at
    return () if corner is None else block(corner, thing.size)


def mask_of(board: Board, creatures: Iterable[Creature]) -> Mask:
    """Return all the squares that these creatures fill."""
    mask, width = 0, board.width
    for each in creatures:
        if (at := each.at) is not None:
            large = each.size > 1
            mask |= board.mask(block(at, each.size)) if large else 1 << at[1] * width + at[0]
    return mask


def footing_of(board: Board, creature: Creature) -> Footing:
    return footing_on(board, creature.size, creature.flies)


def standing(creatures: Iterable[C], but: Creature | None = None) -> list[C]:
    """List those who take up their squares. The fallen are in nobody's way."""
    return [each for each in creatures if each.condition == "up" and each.at and each is not but]


def crowd_around(board: Board, creatures: Iterable[Creature], mover: Creature) -> tuple[Mask, Mask]:
    """Return where a mover would overlap one of these who is standing, and where an enemy."""
    side, width, friends, enemies = mover.side, board.width, 0, 0
    for each in creatures:
        if each.condition == "up" and (at := each.at) and each is not mover:
            body = 1 << at[1] * width + at[0] if each.size == 1 else mask_of(board, (each,))
            if each.side == side:
                friends |= body
            else:
                enemies |= body
    if mover.size == 1:
        return friends | enemies, enemies
    over = footing_of(board, mover).over
    return over(friends | enemies), over(enemies)


def around(thing: Placed, at: Square | None = None) -> list[Square]:
    """List the squares next to something, whether or not a map has them."""
    own = squares_of(thing, at)
    return list({each: 0 for square in own for each in square.around() if each not in own})


def on_square(creatures: Iterable[C], square: Square) -> list[C]:
    """List those who are on a square, up or not."""
    return [each for each in creatures if square in squares_of(each)]


def in_the_way(creatures: Iterable[C], mover: Creature, at: Square) -> C | None:
    """Find one of these who stands where the mover would."""
    wanted = set(block(at, mover.size))
    others = standing(creatures, but=mover)
    return next((each for each in others if not wanted.isdisjoint(squares_of(each))), None)


def nearest_squares(
    one: Placed, other: Placed, at: Square | None = None
) -> tuple[Square, Square] | None:
    """Return the square of each that is nearest to the other, if both are on the map."""
    here, size, there, its_size = at or one.at, one.size, other.at, other.size
    if here is None or there is None:
        return None
    if size == its_size == 1:
        return here, there
    mine = _clamped(there, here, size)
    return mine, _clamped(mine, there, its_size)


def apart(one: Placed, other: Placed, at: Square | None = None) -> float:
    """Return the straight line between their nearest squares, in squares."""
    if one.size == other.size == 1:
        here, there = at or one.at, other.at
        return distance(here, there) if here and there else 0
    pair = nearest_squares(one, other, at)
    return 0 if pair is None else distance(*pair)


def is_next_to(one: Placed, other: Placed, at: Square | None = None) -> bool:
    """Return whether two things are on neighbouring squares, walls or no walls."""
    return 0 < apart(one, other, at) < 2


def sight_between(
    board: Board | None, viewer: Placed, target: Placed, at: Square | None = None
) -> Sight:
    """Return the best view that any square of the viewer has of any square of the target."""
    here, there = at or viewer.at, target.at
    if board is None or here is None or there is None:
        return CLEAR
    if viewer.size == target.size == 1:
        return board.sight(here, there)
    eyes, squares = block(here, viewer.size), block(there, target.size)
    sights = (board.sight(eye, square) for eye in eyes for square in squares)
    return min(
        sights, key=lambda each: (_COVERS.index(each.cover), not each.centre, each.sheltered)
    )


def sight_within(
    board: Board | None, viewer: Creature, target: Creature, reach: float, at: Square | None = None
) -> Sight | None:
    """Return the viewer's view of a target, or None if that is further off than `reach`."""
    here, there = at or viewer.at, target.at
    if board and here and there and viewer.size == target.size == 1:
        return board.sight(here, there) if distance(here, there) <= reach else None
    return sight_between(board, viewer, target, at) if apart(viewer, target, at) <= reach else None


def touches(board: Board | None, one: Placed, other: Placed, at: Square | None = None) -> bool:
    """Return whether a hand can reach from the one to the other."""
    if board is None or apart(one, other, at) >= 2:
        return board is None
    mine, theirs = squares_of(one, at), squares_of(other)
    if not (mine and theirs):
        return True
    return any(
        a == b or (adjacent(a, b) and board.sight(a, b).centre) for a in mine for b in theirs
    )


def within_touch(board: Board, thing: Placed) -> Mask:
    """Return the squares around something from which it can be touched."""
    return _within_touch(board, thing.at, thing.size) if thing.at else 0


def passed_by(creatures: Iterable[C], mover: Creature, path: Sequence[Square]) -> list[C]:
    """List those next to whom a mover starts any step of a path."""
    left = {mover.at, *path[:-1]}
    if mover.size > 1:
        left = {each for corner in left for each in squares_of(mover, corner)}
    return [each for each in creatures if each.at and not left.isdisjoint(_rim(each.at, each.size))]


def on_opposite_sides(
    one: Creature, other: Creature, target: Creature, at: Square | None = None
) -> bool:
    """Return whether two creatures are next to a third, at opposite sides or corners of it."""
    sides = _sides(target, squares_of(other))
    return any((-across, -down) in sides for across, down in _sides(target, squares_of(one, at)))


def across_from(
    creatures: Iterable[C], one: Creature, target: Creature, at: Square | None = None
) -> list[C]:
    """List those who are on the opposite side of a target from one who is next to it."""
    here, there = at or one.at, target.at
    if not (here and there and one.size == target.size == 1):
        return [each for each in creatures if on_opposite_sides(one, each, target, at)]
    if not 0 < distance(here, there) < 2:
        return []
    opposite = 2 * there[0] - here[0], 2 * there[1] - here[1]
    return [
        each
        for each in creatures
        if each.at == opposite or (each.size > 1 and opposite in squares_of(each))
    ]


def places_opposite(
    board: Board, mover: Creature, allies: Iterable[Creature], target: Creature
) -> Mask:
    """Return where a mover would be on the opposite side of a target from one of these."""
    places = 0
    for ally in allies:
        if not (ally.at and target.at and 0 < apart(ally, target) < 2):
            continue
        if mover.size == ally.size == target.size == 1:
            places |= board.bit(ally.at.beyond(target.at))
        else:
            near = board.squares(footing_of(board, mover).over(board.mask(around(target))))
            places |= board.mask(at for at in near if on_opposite_sides(mover, ally, target, at))
    return places


def direction(origin: Placed, target: Placed) -> tuple[int, int]:
    """Return the nearest of the eight directions from one to the other, as a step."""
    pair = nearest_squares(origin, target)
    return heading(*pair) if pair else (0, 0)


def on_one_compass_side(origin: Placed, first: Placed, other: Placed) -> bool:
    """Return whether `other` is north, east, south or west of the origin, as `first` is.

    A side is a quarter of the map with both its diagonals. A diagonal `first` is north or south.
    """
    ways = [nearest_squares(origin, each) for each in (first, other)]
    steps = [(b.column - a.column, b.row - a.row) for a, b in filter(None, ways)]
    if len(steps) < 2:
        return False
    (across, down), (its_across, its_down) = steps
    if abs(across) > abs(down):
        return across * its_across > 0 and abs(its_across) >= abs(its_down)
    return down * its_down > 0 and abs(its_down) >= abs(its_across)


@lru_cache(maxsize=4096)
def _rim(corner: Square, size: int) -> frozenset[Square]:
    own = block(corner, size)
    return frozenset(each for square in own for each in square.around()).difference(own)


@lru_cache(maxsize=4096)
def _within_touch(board: Board, corner: Square, size: int) -> Mask:
    own = block(corner, size)
    pairs = ((a, b) for a in own for b in a.around() if b in board and b not in own)
    return board.mask(b for a, b in pairs if board.sight(a, b).centre)


def _sides(target: Creature, squares: Iterable[Square]) -> set[tuple[int, int]]:
    """Return the step from the target to each of those squares that is next to it."""
    if target.at is None:
        return set()
    pairs = ((_clamped(each, target.at, target.size), each) for each in squares)
    return {(b.column - a.column, b.row - a.row) for a, b in pairs if adjacent(a, b)}


def _clamped(square: Square, corner: Square, size: int) -> Square:
    """Return the square of a block that is nearest to another."""
    return Square(
        min(max(square.column, corner.column), corner.column + size - 1),
        min(max(square.row, corner.row), corner.row + size - 1),
    )
