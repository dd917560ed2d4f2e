"""Finds paths for a bot, and moves it along them."""

from functools import lru_cache, partial, reduce
from itertools import pairwise
from operator import or_
from sys import maxsize

from tabard.board import Board, Mask, Path, Square
from tabard.board.paths import Suits
from tabard.engine.game.bots import nearest_enemy, wary_of_traps
from tabard.engine.model.dungeon import TORCHLIGHT
from tabard.engine.rules.torches import use_torch
from tabard.engine.space import fog
from tabard.engine.space.areas import places_within
from tabard.engine.space.bodies import squares_of
from tabard.engine.space.doors import door_at, require_swing, with_unlocked_open
from tabard.engine.space.light import can_see, light_of
from tabard.engine.space.routes import Ways, paths_on, ways_of
from tabard.engine.views.options import obstacle
from tabard.games.fantasy_os.bots.reach import open_path, within_budget
from tabard.games.fantasy_os.rules.creatures.sheet import movement
from tabard.games.fantasy_os.rules.fights.aiming import AttackStats, can_hit
from tabard.games.fantasy_os.rules.movement.moving import follow
from tabard.games.fantasy_os.rules.movement.routes import gait, threats
from tabard.games.fantasy_os.rules.movement.surroundings import use_door
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import GRAPPLED

_NEXT_TO = 1.5
_STAY = Path((), 0)


def rate_of(play: Play, mover: Creature) -> int:
    """Return the squares that an AP buys a creature: none if it is held, or on no map."""
    free = play.board and mover.at and GRAPPLED not in mover.statuses
    return movement(play, mover) if free else 0


def light_the_way(play: Play, creature: Creature) -> None:
    """Light a torch, unless the nearest enemy is seen or can be closed in on by darksight."""
    if light_of(creature) >= TORCHLIGHT or not creature.is_up:
        return
    enemy = nearest_enemy(play, creature)
    if not (enemy and (creature.darksight >= _NEXT_TO or can_see(play, creature, enemy))):
        use_torch(play, creature, lit=True)
        if any(each.fogged for each in play.creatures.values()):
            fog.settle(play)  # What the light shows can be attacked in the same turn.


class Navigator:
    """Finds and follows paths for one creature. It is valid until anyone moves or drops."""

    def __init__(self, play: Play, mover: Creature) -> None:
        self._play, self._mover = play, mover
        self.rate = rate_of(play, mover)
        self._ways = ways_of(play, gait, mover, play.board) if self.rate else None
        self._threatened: Mask | None = None

    def path_to(
        self,
        goals: Mask,
        ap: int | None = None,
        suits: Suits | None = None,
        *,
        safe: bool = False,
    ) -> Path | None:
        """Find the cheapest path to a free goal. If it must be `safe`, it provokes nobody."""
        ways = self._ways
        if ways is None or not (goals := goals & ~(ways.taken | ways.traps)):
            return None
        paths, start, blocked, shunned = ways.paths, ways.start, ways.blocked, ways.traps
        budget, here = maxsize if ap is None else ap * self.rate, paths.board.bit(start)
        if goals & here:
            if suits is None or suits(start):
                return _STAY
            goals ^= here
        near = -1 if ap is None else within_budget(paths, start, budget)
        if not (goals := goals & near):
            return None
        # Cut down to what bears on it, the same question comes up in many more fights.
        search = partial(paths.cheapest, start, goals, blocked & near, budget=budget, suits=suits)
        beside_enemies = paths.board.spread(blocked) & near if safe else 0
        if not beside_enemies & here:
            path = search(dead_ends=shunned)
            if not (
                path and beside_enemies and beside_enemies & paths.board.mask(path.squares[:-1])
            ):
                return path
        if self._threatened is None:
            self._threatened = reduce(or_, threats(self._play, self._mover), 0)
        if self._threatened & here:
            return None
        return search(dead_ends=shunned | self._threatened & near)

    def way_towards(self, goals: Mask) -> Path | None:
        """Find a cheapest path to a free goal: if nobody bars it, the one that is remembered."""
        if (ways := self._ways) is None:
            return None
        path, crossed = open_path(ways.paths, ways.start, goals, ways.traps)
        if path is None:
            return None
        end = ways.paths.board.bit(path.squares[-1] if path.squares else ways.start)
        return self.path_to(goals) if crossed & ways.blocked or end & ways.taken else path

    def close_in(self, target: Creature, stats: AttackStats, *, doors: bool = False) -> bool:
        """Head for the cheapest square to attack from. Return whether any AP were spent."""
        play, mover = self._play, self._mover
        if not (play.board and target.at):
            return False
        near = places_within(play.board, mover, target, stats.furthest)
        return self.head_for(
            near, lambda at: can_hit(play, mover, target, stats, at), target if doors else None
        )

    def head_for(
        self, goals: Mask, suits: Suits | None, beyond_doors: Creature | None = None
    ) -> bool:
        """Move toward the nearest suitable goal. Return whether any AP were spent.

        If no goal can be reached, open the way to the creature `beyond_doors`.
        """
        if (ways := self._ways) is None:
            return False
        if (path := self.path_to(goals, suits=suits) or _any_way(ways, goals, suits)) is not None:
            return self.advance(path)
        return beyond_doors is not None and self._through_doors(ways, beyond_doors)

    def advance(self, path: Path, avoiding: Mask = 0) -> bool:
        """Go as far along a path as the AP allow."""
        path = self.cut(path, self._mover.ap, avoiding)
        if path.squares:
            follow(self._play, self._mover, path, self.rate, self._ways)
        return bool(path.squares)

    def cut(self, path: Path, ap: int, avoiding: Mask = 0) -> Path:
        """Return as much of a path as so many AP buy, up to a place where it can stop."""
        if (ways := self._ways) is None:
            return path
        return ways.paths.cut_to(ways.start, path, ap * self.rate, ways.taken | avoiding)

    def _through_doors(self, ways: Ways, target: Creature) -> bool:
        """Go to the first closed door on the way, or open it. A locked door is no way."""
        play, mover, board = self._play, self._mover, ways.paths.board
        opened = paths_on(gait, with_unlocked_open(play, board), mover.size, mover.flies)
        # A flier may be over a square that nobody can walk onto.
        goals = places_within(board, mover, target, _NEXT_TO * target.flies)
        path = opened.cheapest(ways.start, goals)
        steps = pairwise((ways.start, *(path.squares if path else ())))
        for before, square in steps:
            if not ways.paths.footing.can_step(before, square):
                if before == ways.start:
                    return self._open_door_to(square)
                up_to = _any_way(ways, board.bit(before))
                return up_to is not None and self.advance(up_to)
        return False

    def _open_door_to(self, step: Square) -> bool:
        play, mover = self._play, self._mover
        for square in squares_of(mover, step):
            door = door_at(play, mover, square)
            if door and door.closed and not obstacle(require_swing, play, mover, square):
                use_door(play, mover, square)
                return True
        return False


class WaryNavigator(Navigator):
    """Also goes round the unfound traps that the creature knows of."""

    def __init__(self, play: Play, mover: Creature) -> None:
        super().__init__(play, mover)
        self._ways = self._ways and wary_of_traps(play, self._ways, mover)


def has_hazards(play: Play) -> bool:
    """Return whether there is a trap or a height for anyone to be driven onto or off."""
    return bool(play.board and (play.state.dungeon.traps or _has_heights(play.board)))


@lru_cache(maxsize=8)
def _has_heights(board: Board) -> bool:
    return any(ground.height for ground in board.grounds)


def _any_way(ways: Ways, goals: Mask, suits: Suits | None = None) -> Path | None:
    """Find a path that may queue up behind friends and, if there is no way round, cross a trap."""
    paths, start, blocked, traps = ways.paths, ways.start, ways.blocked, ways.traps
    path = paths.cheapest(start, goals & ~traps, blocked, dead_ends=traps, suits=suits)
    if path is None and traps:
        return paths.cheapest(start, goals, blocked, suits=suits)
    return path
