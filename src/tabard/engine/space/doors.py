"""Doors, whether they fill a square or lie between two. The second kind goes by its far side."""

from typing import NamedTuple

from tabard.board import Board, Square
from tabard.board.barriers import DOORS
from tabard.engine.context.rule_context import RuleContext
from tabard.engine.context.world import World
from tabard.engine.log.facts import Fact
from tabard.engine.model import dungeon
from tabard.engine.model.state import Creature, Fog, State
from tabard.engine.space.bodies import around, on_square, squares_of, touches
from tabard.refusal import Illegal


class DoorUsed(Fact):
    kind = "door"
    is_deed = True
    creature: Creature
    square: Square
    opened: bool

    def sentence(self) -> str:
        return f"{self.creature} {'opens' if self.opened else 'closes'} the door at {self.square}"


class DoorJammed(Fact):
    kind = "stop"
    creature: Creature
    door: Square

    def sentence(self) -> str:
        return f"{self.creature} finds that the door at {self.door} will not close"


class Door(NamedTuple):
    square: Square
    closed: bool
    leaves: tuple[int, ...] = ()
    """Its barriers, if it lies between squares."""


def door_at(play: RuleContext, opener: Creature, square: Square) -> Door | None:
    """Return the door that fills `square`, or that lies between it and the opener."""
    board, known = play.board, play.known_board
    if board is None or known is None:
        return None
    if known.is_door(square) and not known.bit(square) & play.unexplored:
        return Door(square, closed=not known.can_stand(square))
    near = (each for each in squares_of(opener) if square in each.around() and square in board)
    return next(filter(None, (door_between(board, here, square) for here in near)), None)


def door_between(board: Board, here: Square, there: Square) -> Door | None:
    leaves = sorted(board.parting(here, there, DOORS))
    closed = tuple(leaf for leaf in leaves if board.barriers[leaf].kind == "door")
    if not leaves or board.parting(here, there, ("wall",)):
        return None
    return Door(there, bool(closed), closed or tuple(leaves))


def doors_beside(play: RuleContext, opener: Creature) -> list[Door]:
    """Return each door around a creature, once."""
    found: dict[object, Door] = {}
    for door in filter(None, (door_at(play, opener, square) for square in around(opener))):
        found.setdefault(door.leaves or door.square, door)
    return list(found.values())


def find_door(play: RuleContext, opener: Creature, square: Square) -> Door:
    """Return the door that a creature means by a square, or refuse if there is none."""
    if door := door_at(play, opener, square):
        return door
    secret = (each for each in play.state.dungeon.doors if each.is_concealed)
    if play.seat.is_gm and any(square in each.squares for each in secret):
        raise Illegal(f"The door at {square.name} is secret. Search for it, or reveal it.")
    raise Illegal(f"There is no door at {square.name}. Name a door's square.")


def lock_of(play: World, door: Door) -> dungeon.Door | None:
    """Return the lock that holds a door shut, if any."""
    for each in play.state.dungeon.doors if door.closed and play.board else ():
        leaves = each.leaves(play.board) if play.board else set()
        is_it = leaves.intersection(door.leaves) if door.leaves else each.squares == (door.square,)
        if is_it and each.is_locked:
            return each
    return None


def with_unlocked_open(play: World, board: Board) -> Board:
    """Return a board with every door open but those that are locked."""
    locked = [each for each in play.state.dungeon.doors if each.is_locked]
    squares = (each.square for each in locked if not each.beside)
    shut = frozenset(each for each in squares if board.is_door(each) and not board.can_stand(each))
    leaves = (leaf for each in locked for leaf in each.leaves(board))
    closed = frozenset(leaf for leaf in leaves if board.barriers[leaf].kind == "door")
    return board.thrown_open.with_doors(shut, closed)


def require_beside(play: RuleContext, opener: Creature, door: Door) -> None:
    if not door.leaves and (opener.at is None or not touches(play.board, opener, door.square)):
        play.forbid(f"{opener.name} must be next to the door at {door.square.name}.")


def require_near_if_unseen(play: RuleContext, creature: Creature, square: Square) -> None:
    """Refuse work from afar on a square that is out of sight, whatever is there by now."""
    if play.board and play.board.bit(square) & play.out_of_sight:
        door = door_at(play, creature, square)
        if not (touches(play.board, creature, square) or (door and door.leaves)):
            play.forbid(f"{creature.name} must be next to {square.name}.")


def require_swing(play: RuleContext, opener: Creature, square: Square) -> Door:
    """Return the door at a square, or refuse if the creature cannot open or close it."""
    door = find_door(play, opener, square)
    if not door.leaves and (there := on_square(play.seen(), square)):
        raise Illegal(f"{there[0].name} is in the doorway.")
    require_beside(play, opener, door)
    if lock_of(play, door):
        play.forbid(f"The door at {square.name} is locked. Unlock it first.")
    return door


def swing(play: RuleContext, opener: Creature, door: Door, rule: str) -> None:
    """Open or close a door, unless someone is in the way."""
    if not door.closed and _is_jammed(play, door):
        play.revealed = True
        play.report(DoorJammed(opener, door.square))
        return
    if lock := lock_of(play, door):
        lock.unlocked = True  # The GM has let it be forced.
    # The fog notes it too, until a hero sees the door.
    records: list[State | Fog | None] = [play.state, play.state.fog]
    for record in filter(None, records):
        if door.leaves:
            record.leaves = sorted({*door.leaves} ^ {*record.leaves})
        else:
            record.doors = sorted({door.square} ^ {*record.doors})
    play.redraw(play.drawn)
    play.report(DoorUsed(opener, door.square, opened=door.closed), rule=rule)


def _is_jammed(play: World, door: Door) -> bool:
    if not door.leaves or (board := play.board) is None:
        return bool(on_square(play.creatures.values(), door.square))
    bodies = [squares_of(each) for each in play.creatures.values() if each.size > 1]
    pairs = ((a, b) for body in bodies for a in body for b in a.beside() if b in body)
    return any(board.parting(a, b, DOORS).intersection(door.leaves) for a, b in pairs)
