"""Scores what a spell, a skill or an item would do to one creature, for the bot that uses it."""

from tabard.engine.homebrew.modifiers import immunity
from tabard.engine.space.bodies import apart
from tabard.games.fantasy_os.bots.assessments import Assessments
from tabard.games.fantasy_os.bots.scoring import STATUS_WEIGHTS, ActionEstimate, chance_to_resist
from tabard.games.fantasy_os.bots.statuses import StatusJudge
from tabard.games.fantasy_os.content.entries import Action
from tabard.games.fantasy_os.rules.health.statuses import status_named
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import SILENCED
from tabard.reading.words import fold

_FRIENDLY_FIRE = 2
_RAISING_WEIGHT = 2
"""The score of getting a friend back up, in turns of their damage."""
_DANGER_SQUARES = 8
_SUMMONS_WEIGHT = 0.5
"""A newcomer is worth this share of dropping an enemy like it, while the sides are even."""
_ENOUGH_OF_A_LEAD = 6
"""Nobody summons more once their side has this many more standing than its enemies."""


class EffectScorer:
    def __init__(
        self, play: Play, me: Creature, enemies: list[Creature], assessments: Assessments
    ) -> None:
        self._play, self._me, self._enemies = play, me, enemies
        self._assessments = assessments
        self._averages = averages = assessments.averages
        self._judge = StatusJudge(play, assessments, averages) if averages else None

    def score(self, estimate: ActionEstimate, target: Creature) -> float:
        """Score an action's effect on one creature."""
        action, assessment = estimate.action, self._assessments[target.id]
        if action.skill:
            return self._score_skill(action.skill, target)
        harm = helps = 0.0
        if averages := self._averages:
            resists = averages.chance_to_resist(self._me, estimate, target)
            damage: float = averages.action(self._me, estimate, target)
            worth = (1 - resists) * self._score_statuses(action, target)
            harm, helps = max(0, -worth), max(0, worth)
        else:
            resists, damage = chance_to_resist(estimate, target), estimate.damage
        if damage:
            harm += assessment.score_halved(target, damage, resists)
        if (
            action.status
            and (status := fold(action.status)) not in target.statuses
            and not (averages and immunity(self._play, target, status))
        ):
            matters = status != SILENCED or assessment.casts
            harm += (
                (1 - resists) * matters * STATUS_WEIGHTS.get(status, 0) * assessment.damage_a_turn
            )
        if not target.is_up and target.side != self._me.side:
            harm = 0  # They are out of the fight already.
        if estimate.heal or estimate.dp or action.cures:
            helps += self._score_help(estimate, target)
        return self.harm_weight(target) * harm + (helps if target.side == self._me.side else -helps)

    def _score_statuses(self, action: Action, target: Creature) -> float:
        """Score, for the target, the library's statuses that an action gives it and cures it of."""
        play, judge, score = self._play, self._judge, 0.0
        if judge is None:
            return 0
        for status in (status_named(play, each) for each in action.cures):
            if status in target.statuses and status not in STATUS_WEIGHTS:
                score -= judge.worth(target, status)
        if action.status:
            status = status_named(play, action.status)
            fresh = status not in target.statuses and status not in STATUS_WEIGHTS
            if fresh and not immunity(play, target, status):
                worth = judge.worth(target, status, action.rounds)
                # A timed boon would run out on the way to the fight.
                engaged = self._in_danger(target) or self._assessments[target.id].shoots
                score += worth if worth < 0 or engaged or not action.rounds else 0
        return score

    def score_summons(self, name: str, count: int) -> float:
        """Score newcomers, who are worth the less the more their side outnumbers the enemy."""
        friends, enemies = sum(each.is_up for each in self.friends()), len(self._enemies)
        if friends - enemies >= _ENOUGH_OF_A_LEAD:
            return 0
        need = min(1, enemies / friends) ** 2
        return (
            need * _SUMMONS_WEIGHT * count * self._assessments.assessor.of_summons(self._play, name)
        )

    def _score_help(self, estimate: ActionEstimate, target: Creature) -> float:
        assessment = self._assessments[target.id]
        if not target.is_up:
            return _RAISING_WEIGHT * assessment.damage_a_turn * (target.hp + estimate.heal > 0)
        missing = assessment.max_hp - target.hp
        gained = min(estimate.heal, missing) * (2 * missing >= assessment.max_hp)
        gained += estimate.dp * (target.dp < estimate.dp and self._in_danger(target))
        cured = sum(
            STATUS_WEIGHTS.get(fold(c), 0)
            for c in estimate.action.cures
            if fold(c) in target.statuses
        )
        return assessment.damage_a_turn * (cured + gained / (target.hp + target.dp + gained))

    def _score_skill(self, skill: str, target: Creature) -> float:
        me = self._me
        if skill == "forewarn":
            fresh = all(effect.kind != "forewarn" for effect in target.effects)
            wanted = fresh and target is not me and target.is_up and self._in_danger(target)
            return wanted * self._damage_a_turn(target) / max(1, target.hp + target.dp)
        marked = any(
            effect.kind == "weakness" and effect.by == me.id
            for each in self._enemies
            for effect in each.effects
        )
        return (
            0 if marked else self._assessments[target.id].score_damage(target, 2) * (target.hp > 4)
        )

    def friends(self) -> list[Creature]:
        side, everyone = self._me.side, self._play.creatures.values()
        return [
            each
            for each in everyone
            if each.side == side and each.condition != "dead" and not each.asleep
        ]

    def _in_danger(self, creature: Creature) -> bool:
        return any(apart(creature, enemy) <= _DANGER_SQUARES for enemy in self._enemies)

    def harm_weight(self, hurt: Creature) -> int:
        """Return the weight of harm to a creature, which is negative for an ally or a sleeper."""
        return -_FRIENDLY_FIRE if hurt.side == self._me.side or hurt.asleep else 1

    def _damage_a_turn(self, creature: Creature) -> float:
        return self._assessments[creature.id].damage_a_turn
