"""Doors, whether they fill a square or lie between two. The second kind goes by its far side."""

from typing import NamedTuple

from tabard.board import Square
from tabard.board.barriers import DOORS
from tabard.engine.play import AnyPlay
from tabard.engine.state import Creature


class Door(NamedTuple):
    square: Square
    closed: bool
    leaves: tuple[int, ...] = ()
    """Its barriers, if it lies between squares."""


def door_at(play: AnyPlay, here: Square | None, square: Square) -> Door | None:
    if (board := play.board) is None:
        return None
    if board.is_door(square) and not board.bit(square) & play.unexplored:
        return Door(square, closed=not board.can_stand(square))
    if here is None or square not in board or square not in here.around():
        return None
    leaves = sorted(board.parting(here, square, DOORS))
    closed = tuple(leaf for leaf in leaves if board.barriers[leaf].kind == "door")
    if not leaves or board.parting(here, square, ("wall",)):
        return None
    return Door(square, bool(closed), closed or tuple(leaves))


def doors_beside(play: AnyPlay, here: Square | None) -> list[Door]:
    if here is None:
        return []
    found: dict[object, Door] = {}
    for door in filter(None, (door_at(play, here, square) for square in here.around())):
        found.setdefault(door.leaves or door.square, door)
    return list(found.values())


def swing(play: AnyPlay, opener: Creature, door: Door, rule: str) -> None:
    """Open it or close it, unless someone unseen is in the way."""
    name = door.square.name
    if not (door.closed or door.leaves) and any(
        c.at == door.square for c in play.creatures.values()
    ):
        play.revealed = True
        play.tell("stop", "{} finds that the door at {} will not close", opener, name)
        return
    if door.leaves:
        play.state.leaves = sorted({*door.leaves} ^ {*play.state.leaves})
    else:
        play.state.doors = sorted({door.square} ^ {*play.state.doors})
    play.redraw(play.drawn)
    does = "opens" if door.closed else "closes"
    play.tell("door", "{} {} the door at {}", opener, does, name, rule=rule)
