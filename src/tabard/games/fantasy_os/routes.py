"""Where a creature can go, and by which way. All of it goes by what the seat knows."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from tabard.board import Board, Ground, Mask, Path, Paths, Square, Terrain
from tabard.games.fantasy_os.sheet import movement_rate
from tabard.games.fantasy_os.state import Creature, Play
from tabard.refusal import Illegal

COST_OF_A_HEIGHT = 2
_DIFFICULT = (Terrain.ROUGH, Terrain.WATER)


def step_cost(here: Ground, there: Ground) -> int:
    """Difficult ground, swimming and climbing all cost double."""
    climb = abs(there.height - here.height)
    return (2 if there.terrain in _DIFFICULT else 1) + COST_OF_A_HEIGHT * climb


@lru_cache(maxsize=16)
def paths_on(board: Board) -> Paths:
    return Paths(board, step_cost)


def plan(play: Play, board: Board, mover: Creature, stops: Sequence[Square]) -> Path:
    """The cheapest path that goes by each stop, and ends on the last."""
    if mover.at is None:
        raise Illegal(f"{mover.name} is not on the map. Put them on a square first, with set.")
    if not stops:
        raise Illegal(f"Name the square that {mover.name} moves to.")
    for stop in stops:
        if not board.can_stand(stop):
            raise Illegal(f"Nobody can stand on {stop.name} ({board.terrain(stop)}).")
    goal = stops[-1]
    others = standing(play.seen(), but=mover)
    if goal in others:
        raise Illegal(f"{others[goal].name} stands on {goal.name}. Choose a free square.")
    path = paths_on(board).through(mover.at, stops, _enemies(board, mover, others))
    if path is None:
        raise Illegal(f"Walls, closed doors, low cover or enemies bar the way to {goal.name}.")
    if not path.squares:
        raise Illegal(f"{mover.name} is on {goal.name} already.")
    return path


def reach(play: Play, board: Board, mover: Creature, ap: int) -> dict[Square, int]:
    """Each square that a move of up to so many AP can end on, with the AP that it takes."""
    rate = movement_rate(play, mover)
    if mover.at is None or not rate:
        return {}
    others = standing(play.seen(), but=mover)
    rings = paths_on(board).reach(mover.at, ap * rate, _enemies(board, mover, others))
    free = ~board.mask(others)
    by_ap = (sum(rings[first : first + rate]) for first in range(1, len(rings), rate))
    return {sq: cost for cost, mask in enumerate(by_ap, 1) for sq in board.squares(mask & free)}


def standing(creatures: Iterable[Creature], but: Creature) -> dict[Square, Creature]:
    """Who is up, by square. The fallen are in nobody's way."""
    return {
        each.at: each
        for each in creatures
        if each.condition == "up" and each.at is not None and each is not but
    }


def _enemies(board: Board, mover: Creature, others: dict[Square, Creature]) -> Mask:
    return board.mask(square for square, other in others.items() if other.side != mover.side)
