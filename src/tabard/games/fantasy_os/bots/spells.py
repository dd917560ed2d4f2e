"""Plans a bot's use of its spells, skills and items."""

from collections.abc import Iterator
from functools import partial
from heapq import nlargest
from operator import itemgetter

from msgspec.structs import replace

from tabard.board import Board, Square
from tabard.engine.game.bots import nearest_enemy
from tabard.engine.space.areas import disc, places_within
from tabard.engine.space.bodies import (
    Placed,
    apart,
    is_next_to,
    mask_of,
    nearest_squares,
    sight_between,
)
from tabard.engine.space.light import can_see
from tabard.engine.views.options import obstacle
from tabard.games.fantasy_os.bots.assessments import Assessments
from tabard.games.fantasy_os.bots.attacks import AttackPlanner
from tabard.games.fantasy_os.bots.effects import EffectScorer
from tabard.games.fantasy_os.bots.movement import WaryNavigator
from tabard.games.fantasy_os.bots.reach import places_after
from tabard.games.fantasy_os.bots.scoring import ActionEstimate, Plan, estimate_action
from tabard.games.fantasy_os.content.entries import Item
from tabard.games.fantasy_os.rules.magic.casting import (
    Casting,
    cast,
    mode_of,
    require_cast,
    resolve_targets,
)
from tabard.games.fantasy_os.rules.magic.mana import spendable
from tabard.games.fantasy_os.rules.magic.skills import swept
from tabard.games.fantasy_os.rules.magic.targeting import (
    Target,
    find_affected,
    is_self_centred,
    is_valid_target,
    require_valid_target,
    spell_cover,
)
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import GONE

_MANA_WEIGHT = 0.04
_ITEM_WEIGHT = 0.7
"""The cost of one Mana and of one item, as shares of an ordinary turn's score."""
_TARGETS_TRIED = 3


class SpellPlanner:
    def __init__(
        self,
        play: Play,
        me: Creature,
        enemies: list[Creature],
        assessments: Assessments,
        attacks: AttackPlanner,
    ) -> None:
        self._play, self._me, self._enemies = play, me, enemies
        self._assessments, self._attacks = assessments, attacks
        self._averages = assessments.averages
        self._effects = EffectScorer(play, me, enemies, assessments)

    def plans(self, to_beat: float) -> Iterator[Plan]:
        """Yield the best use of each action that the bot can pay for, if it might be chosen."""
        play, me = self._play, self._me
        assessments = self._assessments
        affordable = [each for each in assessments[me.id].affordable if each.action.ap <= me.ap]
        damage_a_turn = assessments[me.id].damage_a_turn
        ordinary = max(
            (assessments[e.id].score_damage(e, damage_a_turn) for e in self._enemies), default=0
        )
        for known in affordable:
            action = known.action
            if self._averages and obstacle(require_cast, play, me, Casting(action)):
                continue  # Asking first spares it the slow weighing of statuses.
            mana = max(action.mana, spendable(play, me) // 2) if action.more_mana else action.mana
            estimate = estimate_action(play, me, action, mana) if mana != action.mana else known
            cost = (mana * _MANA_WEIGHT + isinstance(action, Item) * _ITEM_WEIGHT) * ordinary
            targets = sorted(self._scored_targets(estimate), key=itemgetter(0), reverse=True)[
                :_TARGETS_TRIED
            ]
            if action.summon:
                cost -= self._effects.score_summons(action.summon, action.count)
            # A status may be given on the way to a better plan.
            least = 0 if action.status else to_beat
            for score, aimed_at in targets:
                casting = Casting(action, aimed_at, mana)
                if score - cost <= least or obstacle(require_cast, play, me, casting):
                    break
                if not obstacle(resolve_targets, play, me, casting):
                    carry_out = partial(cast, play, me, casting)
                    yield Plan(score - cost, carry_out, action.ap, action.status is not None)
                    to_beat = max(to_beat, score - cost)
                    break
            if not targets and action.harms and action.range and action.ap < me.ap:
                yield from self._moving_into_range(estimate, cost, to_beat)

    def _moving_into_range(
        self, estimate: ActionEstimate, cost: float, to_beat: float
    ) -> Iterator[Plan]:
        """Yield a plan to Move into range, for when nobody is in range now."""
        play, me, action = self._play, self._me, estimate.action
        board, target = play.board, nearest_enemy(play, me)
        if not (board and target and target.at):
            return
        ap, near = me.ap - action.ap, places_within(board, me, target, action.range or 0)
        if not near & places_after(board, me, ap * self._assessments[me.id].rate):
            return
        score = self._effects.score(estimate, target) - cost
        if score <= to_beat or obstacle(require_cast, play, me, Casting(action)):
            return

        def suits(at: Square) -> bool:
            clear = not action.shape or sight_between(board, me, target, at).centre
            return clear and can_see(play, me, target, at)

        navigator = WaryNavigator(play, me)
        if (path := navigator.path_to(near, ap, suits, safe=True)) and path.squares:
            yield Plan(score, partial(navigator.advance, path))

    def _scored_targets(self, estimate: ActionEstimate) -> Iterator[tuple[float, Target]]:
        """Yield each possible target of an action, with its score."""
        play, me, action = self._play, self._me, estimate.action
        if action.attack:
            yield from self._weapon_targets(estimate)
        elif action.shape and play.board and me.at:
            yield from self._shape_targets(estimate)
        elif action.radius is not None and play.board and me.at:
            yield from self._area_targets(play.board, estimate)
        elif is_self_centred(action):
            yield self._effects.score(estimate, me), None
        else:
            candidates = self._enemies if action.harms else self._effects.friends()
            # A status is known by its effect, so it may be for friend or foe.
            if self._averages and (action.status or action.cures):
                candidates = [
                    each
                    for each in (*self._enemies, *self._effects.friends())
                    if not obstacle(require_valid_target, play, me, action, each)
                ]
            scored = [
                (self._effects.score(estimate, each), each)
                for each in candidates
                if action.range is None or apart(me, each) <= action.range
                if can_see(play, me, each)
            ]
            # Lines of sight are slow to draw, so cover is weighed for the likeliest targets only.
            for score, each in nlargest(_TARGETS_TRIED, scored, key=itemgetter(0)):
                yield score / 2 if self._is_shielded(me, estimate, each) else score, each

    def _weapon_targets(self, estimate: ActionEstimate) -> Iterator[tuple[float, Target]]:
        play, me, action = self._play, self._me, estimate.action
        strike, times = self._assessments[me.id].strike, action.attacks
        if self._averages:
            strike = replace(strike, mode=mode_of(action))
        if action.attack != "sweep":
            score, target = self._attacks.best_target(strike, times)
            if target and self._averages:
                score += self._effects.score(estimate, target)
            yield score, target
        elif me.at and not strike.stats.ranged:
            for enemy in (each for each in self._enemies if is_next_to(me, each)):
                caught = swept(play, me, enemy)
                yield (
                    sum(
                        self._effects.harm_weight(c) * self._attacks.score(c, strike, None, times)
                        for c in caught
                    ),
                    enemy,
                )

    def _shape_targets(self, estimate: ActionEstimate) -> Iterator[tuple[float, Target]]:
        """Point a line or a cone at each creature within its length that it is meant for."""
        play, me, action = self._play, self._me, estimate.action
        for each in self._enemies if action.harms else self._effects.friends():
            in_range = 0 < apart(me, each) <= (action.range or 0)
            if in_range and can_see(play, me, each) and (pair := nearest_squares(me, each)):
                caught = find_affected(play, me, action, pair[1]).creatures
                if any(one is each for one in caught):
                    yield sum(self._effects.score(estimate, one) for one in caught), pair[1]

    def _area_targets(
        self, board: Board, estimate: ActionEstimate
    ) -> Iterator[tuple[float, Target]]:
        me, action, radius = self._me, estimate.action, estimate.action.radius or 0
        near = (
            (action.range or 0) + radius if action.range is not None else board.width + board.height
        )
        if action.harms and self._attacks.nearest > near:
            return
        candidates = [
            (mask_of(board, (each,)), each, self._effects.score(estimate, each))
            for each in self._play.creatures.values()
            if each.at and each.condition not in GONE and apart(me, each) <= near
            if is_valid_target(me, action, each)
            if each.side == me.side or can_see(self._play, me, each)
        ]

        def score_at(centre: Placed) -> float:
            area = disc(board, centre, radius)
            return sum(
                score / 2 if self._is_shielded(centre, estimate, each) else score
                for body, each, score in candidates
                if body & area
            )

        if is_self_centred(action):
            yield score_at(me), None
            return
        once = twice = spoiled = 0
        catches = [(disc(board, each, radius), score) for _, each, score in candidates]
        for catching, score in catches:
            if score > 0:
                once, twice = once | catching, twice | (once & catching)
            elif score < 0:
                spoiled |= catching
        allowed = ~spoiled & (-1 if action.range is None else disc(board, me, action.range))
        centres = filter(board.can_stand, board.squares((twice & allowed) or (once & allowed)))

        def score_in_the_open(centre: Square) -> float:
            bit = board.bit(centre)
            return sum([score for catching, score in catches if catching & bit])

        # Lines of sight are slow to draw, so cover is weighed for the likeliest centres only.
        for centre in nlargest(_TARGETS_TRIED, centres, key=score_in_the_open):
            yield (score := score_at(centre)), centre
            if action.range is not None and score >= score_in_the_open(centre):
                return

    def _is_shielded(self, origin: Placed, estimate: ActionEstimate, target: Creature) -> bool:
        return bool(estimate.damage) and spell_cover(self._play, self._me, origin, target) == "full"
