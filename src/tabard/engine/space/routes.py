"""How a creature can get about, going by what the seat knows."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from sys import maxsize

from msgspec import Struct
from msgspec.structs import replace

from tabard.board import Board, Mask, Path, Paths, Square
from tabard.engine.context.viewpoint import Viewpoint
from tabard.engine.model.dungeon import Sighting, Trap
from tabard.engine.model.state import Creature
from tabard.engine.space.bodies import crowd_around
from tabard.engine.space.placement import check_free
from tabard.refusal import Illegal

Gait = Callable[[Board, int, bool], Paths]
"""Makes a game's pathfinder for a board, a size, and whether the creature flies."""


class Ways(Struct, frozen=True, gc=False):
    """What bears on one creature's paths. The masks are of places for its top left square."""

    paths: Paths
    start: Square
    blocked: Mask
    """Where it would overlap an enemy or the unexplored."""
    taken: Mask
    """Where it would overlap anyone who is standing, and so cannot stop."""
    traps: Mask
    """Where it would spring a trap that has been found. A path may end there, but not go on."""

    def rings(self, budget: int, dead_ends: Mask = 0) -> list[Mask]:
        """List the places that cost exactly 0, 1, 2, … to reach, as far as the budget goes."""
        return self.paths.reach(self.start, budget, self.blocked, dead_ends=self.traps | dead_ends)

    def to_any(self, goals: Mask, budget: int = maxsize) -> Path | None:
        """Find the cheapest path to a goal on which the creature can safely stop."""
        goals &= ~(self.taken | self.traps)
        return self.paths.cheapest(
            self.start, goals, self.blocked, budget=budget, dead_ends=self.traps
        )

    def through(self, stops: Sequence[Square]) -> Path | None:
        return self.paths.through(self.start, stops, self.blocked, dead_ends=self._shunned(stops))

    def safest(self, stops: Sequence[Square], budget: int, threats: Sequence[Mask]) -> Path | None:
        """Find the path within a budget that starts a step in the fewest of these threats."""
        return self.paths.safest(
            self.start,
            stops,
            self.blocked,
            budget=budget,
            threats=threats,
            dead_ends=self._shunned(stops),
        )

    def _shunned(self, stops: Sequence[Square]) -> Mask:
        return self.traps and self.traps & ~self.paths.board.mask(stops)


@lru_cache(maxsize=32)
def paths_on(gait: Gait, board: Board, size: int = 1, flies: bool = False) -> Paths:
    return gait(board, size, flies)


def ways_of(play: Viewpoint, gait: Gait, mover: Creature, board: Board | None = None) -> Ways:
    """Gather a creature's ways on the board as the seat knows it, or on another."""
    board = board or play.known_board
    if board is None or mover.at is None:
        raise Illegal(f"{mover.name} is not on the map. Put them on a square first.")
    paths = paths_on(gait, board, mover.size, mover.flies)
    known_traps: Sequence[Trap | Sighting]
    if play.seat.is_gm:
        taken, blocked = crowd_around(board, play.creatures.values(), mover)
        laid = play.state.dungeon.traps
        known_traps = laid and [each for each in laid if each.found]
    else:
        taken, blocked = crowd_around(board, play.seen(), mover)
        blocked |= paths.footing.over(play.unexplored)
        known_traps = play.known_traps
    traps = 0
    if known_traps and not mover.flies:
        known = (each.squares[0] for each in known_traps if not each.spent)
        traps = paths.footing.over(board.mask(known)) & ~board.bit(mover.at)
    return Ways(paths, mover.at, blocked, taken, traps)


def plan(play: Viewpoint, ways: Ways, mover: Creature, stops: Sequence[Square]) -> Path:
    """Find the cheapest path through the stops, or refuse and say why there is none."""
    if not stops:
        raise Illegal(f"Name the square that {mover.name} moves to.")
    board, goal = ways.paths.board, stops[-1]
    for stop in stops:
        check_free(board, play.seen() if stop == goal else (), mover, stop)
    path = ways.through(stops)
    if path is None and ways.traps and replace(ways, traps=0).through(stops):
        raise Illegal(f"A trap bars the way to {goal.name}. Disarm it, or move onto it.")
    if path is None:
        narrow = f", or it is too narrow for {mover.name}" if mover.size > 1 else ""
        raise Illegal(
            f"Walls, closed doors, low cover or enemies bar the way to {goal.name}{narrow}."
        )
    if not path.squares:
        raise Illegal(f"{mover.name} is on {goal.name} already.")
    return path
