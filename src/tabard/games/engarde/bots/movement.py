"""How a bot moves on a map, and how it gets to see its target."""

from math import inf
from typing import cast

from msgspec.structs import replace

from tabard.board import Mask, Paths, Square
from tabard.board.paths import DiagonalPaths
from tabard.engine.game.bots import nearest_enemy, wary_of_traps
from tabard.engine.rules.torches import use_torch
from tabard.engine.space.bodies import mask_of, within_touch
from tabard.engine.space.doors import doors_beside, with_unlocked_open
from tabard.engine.space.light import can_see, is_dark
from tabard.engine.space.routes import Ways, paths_on
from tabard.engine.views.options import obstacle
from tabard.games.engarde.bots.reach import may_get_at, stride, weapon_reach
from tabard.games.engarde.rules.characters.sheet import move_metres
from tabard.games.engarde.rules.fights.closing import in_reach, squares_to_strike_from
from tabard.games.engarde.rules.fights.distances import reachable_squares, ways
from tabard.games.engarde.rules.fights.moves import move_to, require_door, use_door
from tabard.games.engarde.state import Character, Play


def light_up(play: Play, me: Character) -> None:
    """Light a torch if it is too dark to see an enemy. One with darksight closes in instead."""
    if is_dark(play) and not (me.torch or me.darksight):
        enemy = nearest_enemy(play, me)
        if enemy is None or not can_see(play, me, enemy):
            use_torch(play, me, lit=True)


def go_to(play: Play, mover: Character, square: Square | None) -> None:
    if square is not None and square != mover.at:
        move_to(play, mover, square)


def safe_squares(play: Play, mover: Character) -> list[Square]:
    """List where a Move can end, nearest first, without meeting a trap that the mover knows of."""
    squares = squares_to_strike_from(play, mover)
    if len(squares) < 2 or not play.state.dungeon.traps:
        return squares
    found = ways(play, mover)
    board, pace = found.paths.board, stride(play, mover)
    # The rules lead a Move round only those that have been found.
    unfound = (
        wary_of_traps(play, found, mover).traps & ~found.traps & board.within(found.start, pace)
    )
    if not unfound:
        return squares
    paths = ((each, found.through([each])) for each in squares)
    return [each for each, path in paths if path and not unfound & board.mask(path.squares)]


def close_in(play: Play, mover: Character, target: Character, *, resourceful: bool = False) -> None:
    """Move to the nearest square that has the target in reach, or else as near as possible.

    One who is `resourceful` shuns every trap that it knows of. With no open way it opens doors,
    or at the last treads on a trap.
    """
    if (board := play.board) is None or mover.at is None or target.at is None:
        return
    found = wary_of_traps(play, ways(play, mover), mover) if resourceful else ways(play, mover)
    goal, squares = _place_by(found, target), None
    if goal is None and resourceful:
        opened = paths_on(DiagonalPaths, with_unlocked_open(play, board), mover.size, mover.flies)
        found = replace(found, paths=opened)
        if treads := (goal := _place_by(found, target)) is None and bool(found.traps):
            goal = _place_by(found := replace(found, traps=0), target)
        if goal:
            _open_doors(play, mover, found, goal)
        if goal and treads and not mover.moved:
            squares = list(reachable_squares(play, mover, move_metres(play, mover)))
    squares = squares or (safe_squares if resourceful else squares_to_strike_from)(play, mover)
    striking = None
    if may_get_at(play, mover, target, weapon_reach(play, mover), stride(play, mover)):
        striking = next((each for each in squares if in_reach(play, mover, target, each)), None)
    go_to(play, mover, striking or (goal and _nearest(found, goal, squares)))


def head_for(play: Play, mover: Character, friend: Character) -> bool:
    """Move as near to a friend as possible. Return whether that was anywhere."""
    if (start := mover.at) is None or friend.at is None:
        return False
    if goal := _place_by(found := wary_of_traps(play, ways(play, mover), mover), friend):
        go_to(play, mover, _nearest(found, goal, safe_squares(play, mover)))
    return mover.at != start


def _place_by(found: Ways, target: Character) -> Square | None:
    """Find the nearest place on the target, or else beside it, that nothing but creatures bars."""
    paths, board = found.paths, found.paths.board

    def nearest(squares: Mask) -> Square | None:
        places = list(board.squares(paths.footing.over(squares)))
        return _paths(found).nearest(found.start, places, dead_ends=found.traps)

    on_it = nearest(mask_of(board, [target]))
    # A large creature may not fit where its target is, nor a walker get under a flier.
    if on_it is None and (paths.footing.size > 1 or target.flies):
        return nearest(within_touch(board, target))
    return on_it


def _nearest(found: Ways, goal: Square, squares: list[Square]) -> Square | None:
    """Return the first of those squares that have the shortest walk to the goal."""
    traps = found.traps & ~found.paths.board.bit(goal)
    return _paths(found).nearest(goal, squares, dead_ends=traps)


def _paths(found: Ways) -> DiagonalPaths:
    return cast(DiagonalPaths, found.paths)


def _open_doors(play: Play, opener: Character, found: Ways, goal: Square) -> None:
    """Open each closed door beside the opener that lies nearer to its goal, and is not locked."""
    for door in doors_beside(play, opener):
        if not door.closed or obstacle(require_door, play, opener, door.square):
            continue
        if _walk(found.paths, goal, door.square) < _walk(found.paths, goal, found.start):
            use_door(play, opener, door.square)


def _walk(paths: Paths, start: Square, end: Square) -> float:
    path = paths.cheapest(start, paths.footing.over(paths.board.bit(end)))
    return inf if path is None else path.cost
