"""Changing the map under the creatures, features and fog that are on it."""

from tabard.board import Board, Square
from tabard.engine.context.remembering import as_last_seen
from tabard.engine.game.protocol import Play
from tabard.engine.log.facts import Fact
from tabard.engine.model import state
from tabard.engine.model.state import Creature
from tabard.engine.space import features, fog, placement
from tabard.engine.space.bodies import footing_of
from tabard.reading.words import listed
from tabard.refusal import Illegal

_MOST_NAMED = 8


class Displaced(Fact):
    kind = "move"
    creature: Creature
    moved_to: Square

    def sentence(self) -> str:
        return f"{self.creature} is moved to {self.moved_to}"


def require_map(play: Play) -> Board:
    """Return the board to make changes to, which has its secret doors."""
    if play.true_board is None:
        raise Illegal("This scene has no map. Put one down first, as with map 20 15.")
    return play.true_board


def put_down(play: Play, board: Board | None, *, afresh: bool = False) -> None:
    """Replace the board, and move whoever has lost their ground to the nearest free square."""
    old = play.true_board
    known = play.board and play.state.fog and as_last_seen(play.board, play.state.fog)

    def carried(before: state.Fog | None) -> state.Fog | None:
        if before and old and board and not afresh:
            return fog.resized(before, old, board)
        return before and state.Fog()

    play.state.fog = carried(play.state.fog)
    play.state.fog_turned_off = carried(play.state.fog_turned_off)
    play.state.doors, play.state.leaves = [], []
    if dropped := features.drop_misfits(play.state.dungeon, None if afresh else board):
        gone = listed([f"the {each.kind} at {each.at}" for each in dropped][:_MOST_NAMED])
        more = f", and {len(dropped) - _MOST_NAMED} more" * (len(dropped) > _MOST_NAMED)
        play.warn(f"The map no longer has a place for {gone}{more}")
    play.redraw(board)
    if known and play.board and play.state.fog:
        fog.keep_unseen(play.state.fog, known, play.board)
    for creature in play.creatures.values() if afresh else ():
        creature.at = None
    _find_ground(play)


def _find_ground(play: Play) -> None:
    board = play.board
    lost = [
        creature
        for creature in play.creatures.values()
        if board is None
        or creature.at is None
        or not footing_of(board, creature).has_room(creature.at)
    ]
    places = [creature.at for creature in lost]
    for creature in lost:
        creature.at = None
    for creature, was in zip(lost, places, strict=True):
        if board is not None:
            near = placement.rallying_point(play, board, creature.side) if was is None else was
            near = Square(min(near.column, board.width - 1), min(near.row, board.height - 1))
            creature.at = next(placement.free_squares(play, board, near, creature), None)
            if creature.at is None:
                raise Illegal(f"That would leave {creature.name} nowhere to stand.")
            if was is not None:
                play.report(Displaced(creature, creature.at))
    for creature in lost:
        play.game.settle(play, creature, "at")
