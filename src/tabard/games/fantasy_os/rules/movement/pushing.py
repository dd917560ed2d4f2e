"""Being driven back, by a Shove or a spell."""

from tabard.board import Board, Square
from tabard.engine.log.facts import Fact
from tabard.engine.rules.traps import spring
from tabard.engine.space.bodies import Placed, direction, footing_of, in_the_way, squares_of
from tabard.engine.space.walking import traps_entered
from tabard.games.fantasy_os.rules.fights.holds import after_moving, end_hold, release_holds
from tabard.games.fantasy_os.rules.movement.falling import fall
from tabard.games.fantasy_os.state import Creature, Play
from tabard.reading.words import counted


class Pushed(Fact):
    kind = "push"
    target: Creature
    to: Square | None

    def sentence(self) -> str:
        if self.to is None:
            return f"{self.target} has nowhere to be driven"
        return f"{self.target} is driven back to {self.to}"


class PushedWithoutMap(Fact):
    kind = "push"
    target: Creature
    squares: int

    def sentence(self) -> str:
        return f"{self.target} is driven back {counted(self.squares, 'square')}"


def push(
    play: Play,
    target: Creature,
    origin: Placed,
    squares: int,
    recoil: tuple[int, int] = (0, 0),
) -> None:
    """Drive a creature straight away from something, or from its own square by `recoil`.

    It provokes nothing.
    """
    board, start = play.board, target.at
    if board is None or start is None or not squares_of(origin):
        play.report(PushedWithoutMap(target, squares), rule="shove")
        target.ducking = False
        release_holds(play, target)
        for grappler in list(target.grappled_by):
            end_hold(play, target, grappler)
        return
    step = direction(origin, target)
    *_, before, end = (
        start,
        *driven(play, board, target, start, step if any(step) else recoil, squares),
    )
    if end == start:
        play.report(Pushed(target, None), rule="shove-path")
        return
    target.at = end
    play.report(Pushed(target, end), rule="shove-path")
    land(play, board, target, before, end)


def land(play: Play, board: Board, target: Creature, before: Square, end: Square) -> None:
    """Finish a push or a pull, whose last step was between these squares."""
    after_moving(play, target)
    footing = footing_of(board, target)
    if (drop := footing.ground(before).height - footing.ground(end).height) > 0:
        fall(play, target, drop)
    spring(play, target, traps_entered(play, target, before, end), before)


def driven(
    play: Play, board: Board, target: Creature, start: Square, step: tuple[int, int], squares: int
) -> list[Square]:
    """List the squares of a push, from its start.

    It stops before whatever blocks, stands or rises, and on a trap or a square that is lower.
    """
    footing, path = footing_of(board, target), [start]
    height = footing.ground(start).height
    for ahead in footing.slide(start, step, max(1, squares // 2) if all(step) else squares):
        rise = footing.ground(ahead).height - height
        if rise > 0 or in_the_way(play.creatures.values(), target, ahead):
            break
        path.append(ahead)
        if rise < 0 or traps_entered(play, target, *path[-2:]):
            break
    return path
