"""Single steps: Reposition and Take cover."""

from tabard.board import Board, Square, Terrain
from tabard.engine.log.facts import Fact
from tabard.engine.space.bodies import footing_of, squares_of
from tabard.engine.space.placement import check_free
from tabard.games.fantasy_os.rules.fights.action_points import require_ap, spend_ap
from tabard.games.fantasy_os.rules.fights.holds import after_moving
from tabard.games.fantasy_os.rules.movement.moving import Moved, require_mobile, walk
from tabard.games.fantasy_os.state import Creature, Play
from tabard.refusal import Illegal

REPOSITION_AP = 1
TAKE_COVER_AP = 1
_SHELTERS = (Terrain.WALL, Terrain.CLOSED_DOOR, Terrain.LOW_COVER)


class TookCover(Fact):
    kind = "take-cover"
    is_deed = True
    creature: Creature
    square: Square | None

    def sentence(self) -> str:
        return f"{self.creature} takes cover" + (f" on {self.square}" if self.square else "")


def reposition(play: Play, mover: Creature, to: Square | None) -> None:
    """Step one square, without provoking."""
    require_reposition(play, mover)
    if play.board is not None:
        require_step(play, play.board, mover, to)
    spend_ap(play, mover, REPOSITION_AP)
    play.report(Moved(mover, to, reposition=True), rule="reposition")
    if to is None:
        after_moving(play, mover)
    else:
        walk(play, mover, [to], provoking=False)


def require_reposition(play: Play, mover: Creature) -> None:
    require_ap(play, mover, REPOSITION_AP)
    require_mobile(play, mover)


def take_cover(play: Play, creature: Creature, to: Square | None) -> None:
    """Duck, after a step if a square is named."""
    require_ap(play, creature, TAKE_COVER_AP)
    require_shelter(play, creature, to)
    spend_ap(play, creature, TAKE_COVER_AP)
    play.report(TookCover(creature, to), rule="take-cover")
    if to is not None and to != creature.at:
        walk(play, creature, [to])
    creature.ducking = creature.is_up and to in (None, creature.at)


def require_shelter(play: Play, creature: Creature, to: Square | None) -> None:
    board, square = play.board, to or creature.at
    if board is None or square is None:
        return
    if square != creature.at:
        require_mobile(play, creature)
        require_step(play, board, creature, square)
    edges = ((a, b) for a in squares_of(creature, square) for b in a.around() if b in board)
    if not any(board.terrain(b) in _SHELTERS or board.parting(a, b) for a, b in edges):
        play.forbid(f"There is no wall or low cover next to {square.name}.")


def require_step(play: Play, board: Board, mover: Creature, to: Square | None) -> None:
    if to is None or mover.at is None:
        raise Illegal(f"Name the square that {mover.name} steps to.")
    crossings = zip(squares_of(mover), squares_of(mover, to), strict=True)
    if to in mover.at.beside() and any(board.parting(*each) for each in crossings):
        play.forbid(f"A wall, a window or a closed door is between {mover.name} and {to.name}.")
    check_free(play.known_board or board, play.seen(), mover, to)
    footing = footing_of(board, mover)
    if to not in mover.at.beside():
        play.forbid(f"The step must be to one of the four squares beside {mover.at.name}.")
    if footing.ground(to).height != footing.ground(mover.at).height:
        play.forbid(f"{to.name} is at another height. It takes a Move to climb.")
