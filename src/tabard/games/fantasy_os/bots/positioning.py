"""Where a bot goes when it has nobody to attack, or too few AP left."""

from functools import lru_cache

from tabard.board import Board, Ground, Mask, Square, Terrain
from tabard.engine.game.bots import nearest_enemy
from tabard.engine.space.areas import disc, places_within
from tabard.engine.space.bodies import apart, footing_of, mask_of, sight_between
from tabard.engine.space.light import can_see, is_dark, light_of, lit
from tabard.games.fantasy_os.bots.assessments import Assessments
from tabard.games.fantasy_os.bots.movement import WaryNavigator
from tabard.games.fantasy_os.bots.reach import reaches_on
from tabard.games.fantasy_os.rules.fights.aiming import can_hit
from tabard.games.fantasy_os.rules.fights.attacks import ATTACK_AP
from tabard.games.fantasy_os.rules.fights.prepared_attacks import prepare_attack
from tabard.games.fantasy_os.rules.movement.steps import take_cover
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import AP_A_TURN, BLIND


class Positioner:
    """Makes one decision for a creature that is on the map."""

    def __init__(
        self,
        play: Play,
        board: Board,
        me: Creature,
        here: Square,
        enemies: list[Creature],
        known: Assessments,
    ) -> None:
        self._play, self._board, self._me, self._here = play, board, me, here
        self._enemies, self._known = enemies, known

    def take_position(self) -> bool:
        """Close in, lie in wait or keep safe. Return whether to plan again."""
        play, me, mine = self._play, self._me, self._known[self._me.id]
        if me.ap < ATTACK_AP and (mine.shoots or (mine.casts and me.mana)):
            self._keep_safe()
            return False
        target, stats = self._target(), mine.strike.stats
        if target is None or can_hit(play, me, target, stats):
            return False
        navigator = WaryNavigator(play, me)
        if self._approach(navigator, target):
            return False
        return navigator.close_in(target, stats, doors=True) or any(
            navigator.close_in(each, stats) for each in self._enemies if each is not target
        )

    def _target(self) -> Creature | None:
        """Find the nearest enemy, and under homebrew the nearest that its weapon can harm."""
        me = self._me
        if averages := self._known.averages:
            stats = self._known[me.id].strike.stats
            if harmed := [each for each in self._enemies if averages.attack(me, each, stats)]:
                return min(harmed, key=lambda each: apart(me, each))
        return nearest_enemy(self._play, me)

    def _approach(self, navigator: WaryNavigator, target: Creature) -> bool:
        """Advance, leaving the last stretch to the enemy. Return whether that ends the turn.

        It always gains ground, or two who waited for each other would never meet.
        """
        play, board, me = self._play, self._board, self._me
        stats = self._known[me.id].strike.stats
        path = navigator.way_towards(places_within(board, me, target, stats.furthest))
        if not (path and path.squares):
            return False
        danger = self._in_reach_after(AP_A_TURN - ATTACK_AP)
        if me.ap > ATTACK_AP and BLIND not in me.statuses and not me.prepared:
            spare = me.ap - ATTACK_AP
            step = navigator.cut(path, spare, danger)
            if not step.squares:
                step = navigator.cut(path, spare)
            if step.squares and self._is_met_at(step.squares[-1]):
                navigator.advance(step)
                if me.is_up and me.ap >= ATTACK_AP:
                    prepare_attack(play, me, target)
                return True
        return not danger & board.bit(self._here) and navigator.advance(path, avoiding=danger)

    def _is_met_at(self, square: Square) -> bool:
        """Whether an enemy who fights hand to hand could come within reach of there in a turn."""
        mine = self._known[self._me.id]
        coming = self._in_reach_after(AP_A_TURN)
        if mine.shoots:
            return bool(coming & disc(self._board, square, mine.strike.stats.range))
        return bool(coming & self._board.bit(square))

    def _in_reach_after(self, ap: int) -> Mask:
        """Return the places that an enemy's hand weapon could reach, once it has moved."""
        reaches, known, squares = reaches_on(self._board), self._known, 0
        for each in self._enemies:
            theirs = known[each.id]
            if not theirs.shoots and each.at:
                squares |= reaches[each.at, each.size, each.flies, ap * theirs.rate, theirs.reach]
        return squares if self._me.size == 1 else footing_of(self._board, self._me).over(squares)

    def _keep_safe(self) -> None:
        """Back out of reach of a charge, or else hide or duck from those who shoot."""
        play, board, me = self._play, self._board, self._me
        danger = self._in_reach_after(AP_A_TURN - ATTACK_AP)
        if danger & board.bit(self._here) and self._step_to(~danger):
            return
        can_duck = not me.ducking and _beside_low_cover(board) & mask_of(board, (me,))
        can_hide = is_dark(play) and not light_of(me)
        if not (can_duck or can_hide):
            return
        shooters = [
            each
            for each in self._enemies
            if self._known[each.id].shoots and can_see(play, each, me)
        ]
        if shooters and can_hide:
            seen = footing_of(board, me).over(lit(play, board))
            for each in shooters:
                seen |= places_within(board, me, each, each.darksight)
            if self._step_to(~(seen | danger)):
                return
        if can_duck and any(sight_between(board, each, me).sheltered for each in shooters):
            take_cover(play, me, None)

    def _step_to(self, places: Mask) -> bool:
        navigator = WaryNavigator(self._play, self._me)
        path = navigator.path_to(places, 1, safe=True)
        return path is not None and navigator.advance(path)


@lru_cache(maxsize=8)
def _beside_low_cover(board: Board) -> Mask:
    return board.spread(board.grounds.get(Ground(Terrain.LOW_COVER), 0))
