"""The squares that an area covers, and who is caught in it."""

from collections.abc import Iterable
from typing import Literal

from tabard.board import Board, Mask, Square
from tabard.board.ground import OPAQUE
from tabard.engine.context.world import World
from tabard.engine.model.state import C, Creature, unpacked
from tabard.engine.space.bodies import (
    Placed,
    footing_of,
    mask_of,
    nearest_squares,
    squares_of,
    within_touch,
)
from tabard.refusal import Illegal

Shape = Literal["line", "cone"]


def disc(board: Board, centre: Placed, radius: float) -> Mask:
    """Return the squares within a radius of any part of something, walls or no walls."""
    if centre.size == 1 and centre.at:
        return board.within(centre.at, radius)
    mask = 0
    for square in squares_of(centre):
        mask |= board.within(square, radius)
    return mask


def places_within(board: Board, mover: Creature, target: Placed, radius: float) -> Mask:
    """Return where a mover would be within a radius of something, walls or no walls."""
    if mover.size == target.size == 1 and target.at:
        return board.within(target.at, radius)
    return footing_of(board, mover).over(disc(board, target, radius))


def explored_part(play: World, area: Mask) -> Mask:
    """Cut an area down to what the players have seen, lest its outline show them walls."""
    return area & unpacked(play.state.fog.explored) if play.state.fog else area


def shaped(
    board: Board,
    shape: Shape,
    user: Creature,
    towards: Placed,
    length: float,
    at: Square | None = None,
) -> Mask:
    """Return the squares of a line or a cone that starts at its user. Walls stop both.

    A line takes each square whose centre is under half a square from it, and a cone each whose
    centre is within 45° of that line.
    """
    pair = nearest_squares(user, towards, at)
    if pair is None or pair[0] == pair[1]:
        raise Illegal(f"A {shape} starts at {user.name}. Name another square for it to point at.")
    start, aim = pair
    east, south = aim.column - start.column, aim.row - start.row

    def is_inside(square: Square) -> bool:
        across, down = square.column - start.column, square.row - start.row
        along, aside = east * across + south * down, abs(east * down - south * across)
        if shape == "cone":
            return along >= aside and not board.sight(start, square).blocked
        return along > 0 and 4 * aside**2 < east**2 + south**2 and board.sight(start, square).centre

    near = board.squares(board.within(start, length) & ~board.mask(squares_of(user, at)))
    return board.mask(s for s in near if is_inside(s) and board.terrain(s) not in OPAQUE)


def arc(board: Board, user: Creature, towards: Placed) -> Mask:
    """Return the three squares that a swing towards a neighbour covers, but none behind a wall."""
    pair = nearest_squares(user, towards)
    return within_touch(board, user) & board.within(pair[1], 1) if pair else 0


def caught_in(board: Board, area: Mask, creatures: Iterable[C]) -> list[C]:
    """List those who have a square in an area, each once."""
    width = board.width
    return [
        each
        for each in creatures
        if (at := each.at)
        and (
            area >> at[1] * width + at[0] & 1 or (each.size > 1 and mask_of(board, (each,)) & area)
        )
    ]
