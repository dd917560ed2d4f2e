"""Takes a creature along a path, which was planned with no knowledge of what lies hidden on it."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct

from tabard.board import Board, Square
from tabard.engine.context.rule_context import RuleContext
from tabard.engine.context.world import World
from tabard.engine.log.facts import Steps
from tabard.engine.model.dungeon import Trap
from tabard.engine.model.state import Creature
from tabard.engine.space.bodies import crowd_around, footing_of, squares_of
from tabard.engine.space.routes import Ways

Stop = Literal["unseen", "door", "ground", "trap", "fall"]


class Walk(Struct, frozen=True):
    squares: list[Square]
    """Those that it entered."""
    stopped_by: Stop | None
    traps: list[Trap]
    """Those that it has stepped on, for the game to spring once it has told of the move."""


def walk(
    play: RuleContext,
    mover: Creature,
    squares: Sequence[Square],
    before_step: Callable[[], bool] | None = None,
    ways: Ways | None = None,
) -> Walk:
    """Move a creature square by square. `before_step` says whether it is still fit to go on.

    Its `ways`, if they have just been gathered, spare a second look at who stands where.
    """
    board, known, start = play.board, play.known_board, mover.at
    if board is None or known is None or start is None:
        return Walk([], None, [])
    if ways and play.seat.is_gm:  # A player's ways leave out the hidden.
        taken, enemies = ways.taken, ways.blocked
    else:
        taken, enemies = crowd_around(board, play.creatures.values(), mover)
    width, trapped = board.width, play.state.dungeon.traps
    here, entered, traps, reported = start, [], [], len(play.reports)
    stopped_by: Stop | None = None
    for square in squares:
        if enemies >> square[1] * width + square[0] & 1:
            stopped_by = "unseen"
        elif known is not board and (surprise := _surprise(known, board, mover, here, square)):
            stopped_by = surprise
        elif before_step and not before_step():
            stopped_by = "fall"
        else:
            if trapped and (traps := traps_entered(play, mover, here, square)):
                stopped_by = "trap"
            here = mover.at = square
            entered.append(square)
        if stopped_by:
            break
    # An ally's square can be crossed, but is nowhere to stop, unless one was driven off it.
    while entered and taken & board.bit(entered[-1]) and mover.is_up and mover.at == entered[-1]:
        entered.pop()
        mover.at = entered[-1] if entered else start
        stopped_by = stopped_by or "unseen"
    if stopped_by and stopped_by != "fall":
        play.revealed = True
    if entered and play.keeps_log:
        unseen = mover.hidden and not mover.fogged
        play.steps.append(Steps(mover, [start, *entered], unseen, reported))
    return Walk(entered, stopped_by, traps)


def traps_entered(play: World, mover: Creature, start: Square, end: Square) -> list[Trap]:
    """List the armed traps that one step brings a creature onto. A flier passes over them."""
    if mover.flies:
        return []
    entered = set(squares_of(mover, end)).difference(squares_of(mover, start))
    return [each for each in play.state.dungeon.traps if not each.spent and each.square in entered]


def _surprise(
    known: Board, board: Board, mover: Creature, start: Square, end: Square
) -> Stop | None:
    """Say what has changed about a step since the heroes saw it, if anything has."""
    seemed, really = footing_of(known, mover), footing_of(board, mover)
    if not seemed.can_step(start, end):
        return None
    if not really.can_step(start, end):
        return "door" if footing_of(board.thrown_open, mover).can_step(start, end) else "ground"
    return "ground" if seemed.ground(end) != really.ground(end) else None
