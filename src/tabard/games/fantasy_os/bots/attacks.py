"""Plans a bot's Attacks: from where it stands or a Move away, with any weapon, held or thrown."""

from functools import partial
from math import inf
from operator import itemgetter

from tabard.board import Board, Mask, Path, Square, distance
from tabard.engine.game.bots import enemies_of
from tabard.engine.space.areas import places_within
from tabard.engine.space.bodies import apart, mask_of, places_opposite
from tabard.engine.views.options import obstacle
from tabard.games.fantasy_os.bots.assessments import Assessments
from tabard.games.fantasy_os.bots.movement import WaryNavigator, has_hazards
from tabard.games.fantasy_os.bots.reach import places_after, reaches_on
from tabard.games.fantasy_os.bots.scoring import Plan, Strike
from tabard.games.fantasy_os.rules.creatures.classes import mana_rules
from tabard.games.fantasy_os.rules.fights.aiming import FLANKING, AttackMode, can_hit, circumstances
from tabard.games.fantasy_os.rules.fights.attacks import (
    ATTACK_AP,
    DAMAGE_A_MANA,
    attack,
    blow_of,
    require_attack,
)
from tabard.games.fantasy_os.rules.fights.cover import cover_of
from tabard.games.fantasy_os.rules.fights.damage import modifiers_multipliers
from tabard.games.fantasy_os.rules.gear.hands import SWITCH_AP, switch_weapons
from tabard.games.fantasy_os.rules.magic.mana import spendable
from tabard.games.fantasy_os.rules.movement.routes import is_pinned
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import BLIND

_GAP = itemgetter(0)
_MOVE_DISCOUNT = 0.9
"""A plan that takes the spare AP must be clearly better than one that leaves it."""
_PROVOKE_DISCOUNT = 0.3
_BEYOND_NEXT_TO = 2
_TARGETS_TRIED = 2
_MANA_KEPT = 2
_TURNS_WITHOUT = 2
"""For how many turns a thrown weapon is missed."""


class AttackPlanner:
    def __init__(
        self, play: Play, me: Creature, enemies: list[Creature], assessments: Assessments
    ) -> None:
        self._play, self._me, self._enemies, self._assessments = play, me, enemies, assessments
        here = me.at
        self.gaps = [
            (
                distance(here, each.at)
                if here and each.at and each.size == 1 == me.size
                else apart(me, each),
                each,
            )
            for each in enemies
        ]
        """Each enemy, after how far off it is."""
        self.nearest = min(map(_GAP, self.gaps), default=inf)

    def plans(self) -> list[Plan]:
        """List each way to attack with the AP that are left."""
        play, me = self._play, self._me
        mine = self._assessments[me.id]
        if BLIND in me.statuses:
            return []
        if me.ap < ATTACK_AP:
            able = mine.offhand and not obstacle(require_attack, play, me, mine.offhand.mode)
            return self._from_here(mine.offhand) if able and mine.offhand else []
        plans = self._from_here(mine.strike)
        to_beat = plans[0].score if plans else 0
        if me.ap > ATTACK_AP and mine.rate and play.board and me.at:
            plans += self._after_moving(play.board, mine.strike, to_beat)
        for throw in mine.throws:
            plans += self._from_here(throw)
        if mine.spares and me.ap >= ATTACK_AP + SWITCH_AP:
            plans += map(self._after_switching, mine.spares)
        return plans

    def neighbours(self) -> list[Creature]:
        if self.nearest >= _BEYOND_NEXT_TO:
            return []
        return [enemy for gap, enemy in self.gaps if gap < _BEYOND_NEXT_TO]

    def best_target(self, strike: Strike, times: int = 1) -> tuple[float, Creature | None]:
        """Return the best score of an Attack from here, and its target."""
        play, me, stats, known = self._play, self._me, strike.stats, self._assessments
        furthest = stats.furthest
        if self.nearest > furthest:
            return 0, None
        near = [each for each in self.gaps if each[0] <= furthest]
        if stats.ranged and len(near) > 1 and not known.averages:
            # Cover only takes away, so most shots can be ruled out before a line is drawn.
            hopes = [
                (
                    inf
                    if each.statuses
                    else known[each.id].score_damage(
                        each, max(1, strike.damage / (1 + (gap > stats.range)))
                    ),
                    -number,
                    each,
                )
                for number, (gap, each) in enumerate(near)
            ]
            hopes.sort(reverse=True)
        else:
            hopes = [(inf, 0, each) for _, each in near]
        best, most = None, 0.0
        for hope, _, enemy in hopes:
            if hope <= most:
                break
            if (
                can_hit(play, me, enemy, stats)
                and (score := self.score(enemy, strike, None, times)) > most
            ):
                best, most = enemy, score
        return most, best

    def score(
        self, target: Creature, strike: Strike, at: Square | None = None, times: int = 1
    ) -> float:
        """Score an Attack on a target, made some `times` from here or from the square `at`."""
        play, me, stats, damage = self._play, self._me, strike.stats, strike.damage
        multipliers = circumstances(play, me, target, stats, at=at)
        if averages := self._assessments.averages:
            damage = times * averages.attack(me, target, stats, multipliers, strike.mode)
            return self._assessments[target.id].score_damage(target, damage)
        if target.statuses:
            multipliers += modifiers_multipliers(play, blow_of(me, stats), target)
        for multiplier in multipliers:
            damage *= multiplier.value
        return self._assessments[target.id].score_damage(target, max(1, damage))

    def _from_here(self, strike: Strike) -> list[Plan]:
        score, target = self.best_target(strike)
        if target is None:
            return []
        if strike.mode.thrown:
            score -= self._cost_of_throwing(strike, target)
        ap = inf if strike.mode.offhand else ATTACK_AP
        return [Plan(score, partial(self._attack, target, strike), ap)]

    def _cost_of_throwing(self, throw: Strike, target: Creature) -> float:
        """Score the blows that are lost by having no weapon, and by not closing in."""
        me, known = self._me, self._assessments
        mine = known[me.id]
        if throw.damage >= target.hp + target.dp and len(enemies_of(self._play, me)) == 1:
            return 0
        melee = [each for each in (mine.strike, *mine.spares) if not each.stats.ranged]
        name = throw.stats.weapon.name
        twice = [me.weapon, *me.carries].count(name) > 1
        kept = (each.damage for each in melee if twice or each.stats.weapon.name != name)
        best = max((each.damage for each in melee), default=mine.unarmed)
        missed = _TURNS_WITHOUT * max(0, best - max(kept, default=mine.unarmed))
        missed += best if self._could_run_to(target) else 0
        return known[target.id].damage_a_turn * min(1, missed / max(1, target.hp + target.dp))

    def _could_run_to(self, target: Creature) -> bool:
        me, mine, board = self._me, self._assessments[self._me.id], self._play.board
        if board is None or me.at is None:
            return True
        reach = reaches_on(board)[me.at, me.size, me.flies, me.ap * mine.rate, 1]
        return bool(reach & mask_of(board, (target,)))

    def _after_moving(self, board: Board, strike: Strike, to_beat: float) -> list[Plan]:
        """List plans that Move first, to flank the best targets or get a clear shot."""
        play, me, known, stats = self._play, self._me, self._assessments, strike.stats
        budget, averages = known[me.id].rate * (me.ap - ATTACK_AP), known.averages
        if self.nearest > (near := stats.range + budget):
            return []
        at_best = 1 if stats.ranged else FLANKING
        hopes = [
            (hope, number, enemy)
            for number, (gap, enemy) in enumerate(self.gaps)
            if gap <= near and enemy.at
            for damage in [averages.attack(me, enemy, stats) if averages else strike.damage]
            for hope in [_MOVE_DISCOUNT * known[enemy.id].score_damage(enemy, damage * at_best)]
            if hope > to_beat
        ]
        # One who has a target already moves only where that provokes nobody.
        if not hopes or (to_beat and (beside := self.neighbours()) and is_pinned(play, me, beside)):
            return []
        places = places_after(board, me, budget)
        hopes = [each for each in hopes if places & places_within(board, me, each[2], stats.range)]
        if not hopes:
            return []
        hopes.sort(reverse=True)
        navigator, plans = WaryNavigator(play, me), []
        for tried, (hope, _, target) in enumerate(hopes):
            if hope <= to_beat or (to_beat and tried >= _TARGETS_TRIED):
                break
            path, share = self._path_to_attack(
                board, navigator, target, strike, engaged=bool(to_beat)
            )
            if path and path.squares:
                score = share * self.score(target, strike, path.squares[-1])
                to_beat = max(to_beat, score)
                plans.append(Plan(score, partial(self._go_and_attack, navigator, path, target)))
        return plans

    def _path_to_attack(
        self,
        board: Board,
        navigator: WaryNavigator,
        target: Creature,
        strike: Strike,
        *,
        engaged: bool,
    ) -> tuple[Path | None, float]:
        """Find a path to attack from, and the factor by which it discounts the score."""
        play, me, stats = self._play, self._me, strike.stats
        ap, near = me.ap - ATTACK_AP, places_within(board, me, target, stats.range)

        def suits(square: Square) -> bool:
            return can_hit(play, me, target, stats, square) and not (
                stats.ranged and cover_of(play, me, target, square) != "none"
            )

        flanks = 0 if stats.ranged else self._flanks(board, target)
        path = navigator.path_to(flanks, ap, suits, safe=True) if flanks else None
        path = path or navigator.path_to(near, ap, suits, safe=True)
        if path or engaged:
            return path, _MOVE_DISCOUNT
        return navigator.path_to(near, ap, suits), _PROVOKE_DISCOUNT

    def _flanks(self, board: Board, target: Creature) -> Mask:
        me = self._me
        allies = [
            each
            for each in self._play.creatures.values()
            if each.side == me.side
            and each.condition == "up"
            and each is not me
            and not each.asleep
        ]
        return places_opposite(board, me, allies, target)

    def _after_switching(self, spare: Strike) -> Plan:
        play, me = self._play, self._me
        held, me.weapon = me.weapon, spare.stats.weapon.name  # Only to see how it would do.
        score, target = self.best_target(spare)
        me.weapon = held
        if target and spare.mode.thrown:
            score -= self._cost_of_throwing(spare, target)
        carry_out = partial(switch_weapons, play, me, spare.stats.weapon)
        return Plan(score * _MOVE_DISCOUNT**2, carry_out)

    def _go_and_attack(self, navigator: WaryNavigator, path: Path, target: Creature) -> None:
        """Move and then Attack, or leave it to a fresh plan if there may be better from there."""
        play, me, known = self._play, self._me, self._assessments
        hp, strike = me.hp + me.dp, known[me.id].strike
        navigator.advance(path)
        if known.averages or has_hazards(play) or me.hp + me.dp != hp:
            return
        if me.ap >= ATTACK_AP and target.is_up and can_hit(play, me, target, strike.stats):
            self._attack(target, strike)

    def _attack(self, target: Creature, strike: Strike) -> None:
        play, me, mode = self._play, self._me, strike.mode
        if me.class_ and not mode.offhand and mana_rules(play, me).feeds_attacks:
            short = target.hp + target.dp - strike.damage
            wanted = int(short + DAMAGE_A_MANA) // DAMAGE_A_MANA
            mana = max(0, min(wanted, spendable(play, me), me.mana - _MANA_KEPT))
            mode = AttackMode(mana=mana, thrown=mode.thrown)
        attack(play, me, target, mode, strike.stats)
