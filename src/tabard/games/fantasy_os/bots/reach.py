"""Where a creature could get to, by the ground and its own size, whoever stands in the way."""

from functools import lru_cache

from tabard.board import Board, Mask, Path, Paths, Square
from tabard.engine.space.routes import paths_on
from tabard.games.fantasy_os.rules.movement.routes import gait
from tabard.games.fantasy_os.state import Creature

_MOST_KEPT = 4_096


@lru_cache(maxsize=_MOST_KEPT)
def within_budget(paths: Paths, start: Square, budget: int) -> Mask:
    """Return the places that cost no more than a budget to walk to."""
    return sum(paths.reach(start, budget))


def places_after(board: Board, mover: Creature, budget: int) -> Mask:
    """Return the places that a creature could walk to on a budget."""
    paths = paths_on(gait, board, mover.size, mover.flies)
    return within_budget(paths, mover.at, budget) if mover.at else 0


@lru_cache(maxsize=_MOST_KEPT)
def open_path(paths: Paths, start: Square, goals: Mask, traps: Mask) -> tuple[Path | None, Mask]:
    """Return the cheapest path round the traps, and the places that it enters."""
    path = paths.cheapest(start, goals & ~traps, dead_ends=traps)
    return path, paths.board.mask(path.squares) if path else 0


class Reaches(dict[tuple[Square, int, bool, int, int], Mask]):
    """The squares that a weapon could touch after a walk, on one board.

    A key is the walker's square, size and flight, its budget, and the weapon's reach in squares.
    """

    def __init__(self, board: Board) -> None:
        self._board = board

    def __missing__(self, key: tuple[Square, int, bool, int, int]) -> Mask:
        board, (start, size, flies, budget, reach) = self._board, key
        paths = paths_on(gait, board, size, flies)
        touched = paths.footing.under(within_budget(paths, start, budget))
        for _ in range(reach):
            touched = board.spread(touched)
        if len(self) >= _MOST_KEPT:
            self.clear()
        self[key] = touched
        return touched


reaches_on = lru_cache(maxsize=8)(Reaches)
