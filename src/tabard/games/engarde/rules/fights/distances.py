"""Distances on the optional map: paths in metres, the reach of weapons, and cover."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from tabard.board import Board, Square, distance
from tabard.board.paths import STRAIGHT_STEP, DiagonalPaths
from tabard.engine.space.bodies import Placed, apart, sight_between, touches
from tabard.engine.space.routes import Ways, ways_of
from tabard.games.engarde.content.entries import Weapon
from tabard.games.engarde.rules.d20 import Tilt
from tabard.games.engarde.state import Character, Play

METRES_A_SQUARE = 2
_BEYOND_NEIGHBOURS = 2
"""In squares."""


def ways(play: Play, mover: Character) -> Ways:
    """Return a mover's ways, as the seat knows them. Allies and the fallen can be crossed."""
    return ways_of(play, DiagonalPaths, mover)


def reachable_squares(play: Play, mover: Character, metres: int) -> Iterator[Square]:
    """Yield each square that the mover can stop on, nearest first, starting with its own."""
    found = ways(play, mover)
    for ring in found.rings(metres * STRAIGHT_STEP // METRES_A_SQUARE):
        if ring:
            yield from sorted(found.paths.board.squares(ring & ~found.taken))


def length_of(start: Square, squares: Sequence[Square]) -> float:
    """Return the length of a path, in metres."""
    return METRES_A_SQUARE * sum(distance(*step) for step in pairwise((start, *squares)))


def reaches(
    board: Board | None, origin: Placed, target: Placed, reach: int | None, at: Square | None = None
) -> bool:
    """Return whether something reaches a target, from `at` or from where it is.

    With no `reach` in metres, it reaches the eight neighbours.
    """
    if board is None:
        return True
    if (gap := apart(origin, target, at)) < _BEYOND_NEIGHBOURS:
        return touches(board, origin, target, at)
    near = reach is not None and METRES_A_SQUARE * gap <= reach
    return near and not sight_between(board, origin, target, at).blocked


def require_reach(play: Play, striker: Character, target: Character, weapon: Weapon) -> None:
    require_within(play, striker, target, weapon.reach, striker.name)


def require_within(
    play: Play,
    user: Character,
    target: Character,
    reach: int | None,
    what: str,
    at: Square | None = None,
) -> None:
    """Refuse a target that is behind a wall, or further off than `what` reaches."""
    if reaches(play.board, user, target, reach, at):
        return
    gap = apart(user, target, at)
    if gap < _BEYOND_NEIGHBOURS or sight_between(play.board, user, target, at).blocked:
        play.forbid(f"A wall or a closed door is between {user.name} and {target.name}.")
    else:
        far = f"{reach} m" if reach else "only the next square"
        play.forbid(
            f"{target.name} is {METRES_A_SQUARE * gap:.3g} m away, "
            f"and {what} reaches {far}. Move closer."
        )


def cover_tilts(play: Play, striker: Character, target: Character) -> list[Tilt]:
    """Return the disadvantage of striking at a target in half cover, if it applies."""
    if play.board is None or apart(striker, target) < _BEYOND_NEIGHBOURS:
        return []
    is_covered = sight_between(play.board, striker, target).cover == "half"
    return [Tilt(False, "half cover", "map")] * is_covered
