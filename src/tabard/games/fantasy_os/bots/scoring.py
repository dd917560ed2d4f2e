"""Estimates that bots score their plans with.

Harm scores the share of a creature's health that it removes, times that creature's damage a turn.
"""

from collections.abc import Callable
from functools import lru_cache
from math import inf
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from tabard.dice.odds import mean_of
from tabard.engine.homebrew.modifiers import bound_amount, modifiers_to
from tabard.engine.log.sums import total_of
from tabard.games.fantasy_os.content.entries import Action, with_criticals
from tabard.games.fantasy_os.rules.checks import PASSES, check_outcome
from tabard.games.fantasy_os.rules.creatures.classes import known_actions
from tabard.games.fantasy_os.rules.creatures.holdings import holdings, items_of
from tabard.games.fantasy_os.rules.creatures.sheet import (
    attribute,
    best_body_ability,
    check_bonus,
    max_hp,
    movement,
)
from tabard.games.fantasy_os.rules.fights.aiming import (
    PLAIN_ATTACK,
    AttackMode,
    AttackStats,
    attack_stats,
)
from tabard.games.fantasy_os.rules.fights.attacks import blow_of, bonuses
from tabard.games.fantasy_os.rules.gear.equipment import why_unfit
from tabard.games.fantasy_os.rules.health.statuses import status_named
from tabard.games.fantasy_os.rules.magic.effects import amount_of, save_parts
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import BLIND, GRAPPLED, PRONE, SILENCED
from tabard.reading.words import fold

STATUS_WEIGHTS = {BLIND: 0.35, GRAPPLED: 0.12, PRONE: 0.12, SILENCED: 0.1}
"""The score of each status, as a share of its sufferer's damage a turn."""
_THROWN = AttackMode(thrown=True)
_OFFHAND = AttackMode(offhand=True)


class Plan(Struct, frozen=True, gc=False):
    """Something that a bot could do now, and its score."""

    score: float
    carry_out: Callable[[], object]
    ap: float = inf
    """What it takes, where that is known and it could as well come second in the turn."""
    sets_up: bool = False
    """It gives a status, which the rest of the turn may profit by."""


class ActionEstimate(NamedTuple):
    """A spell, a skill or an item, with its mean amounts in one creature's hands."""

    action: Action
    damage: float
    heal: float
    dp: float
    number: int
    """What a save must reach."""


class Strike(Struct, frozen=True, gc=False):
    """One way to Attack with a weapon."""

    stats: AttackStats
    damage: float
    """The mean, before multipliers."""
    mode: AttackMode


class Assessment:
    """One creature's strengths, as it is now. It rests on nothing but the creature."""

    def __init__(self, play: Play, creature: Creature) -> None:
        self.actions = [*known_actions(play, creature), *items_of(play, creature)]
        self.estimates = [
            estimate_action(play, creature, each, each.mana)
            for each in self.actions
            if _is_usable(play, each)
        ]
        self.affordable = [each for each in self.estimates if each.action.mana <= creature.mana]
        self.least_ap = min((each.action.ap for each in self.affordable), default=inf)
        self.max_hp = max_hp(play, creature)
        self.strike, *self.throws = strikes_with(play, creature, creature.weapon)
        spare = map(play.content.weapon.__getitem__, dict.fromkeys(creature.carries))
        self.spares = [
            strike
            for weapon in spare
            if not why_unfit(play, creature, weapon)
            for strike in strikes_with(play, creature, weapon.name)
        ]
        """The strikes of the stowed weapons that it can use."""
        light = creature.offhand and self.strike.stats.weapon.light
        self.offhand = _strike(play, creature, _OFFHAND) if light else None
        self.shoots = self.strike.stats.ranged
        self.reach = int(self.strike.stats.range)
        self.unarmed = _strike(play, replace(creature, weapon=None), PLAIN_ATTACK).damage
        self.rate = 0 if GRAPPLED in creature.statuses else movement(play, creature)
        """The squares that an AP buys it."""
        self.grip = check_bonus(play, creature, "body-str")
        self.slip = check_bonus(play, creature, best_body_ability(play, creature))
        """What it adds when it Grapples or Shoves, and when it resists."""
        self.casts = any(each.spell for each in self.actions)
        spells = (each.damage + each.heal for each in self.affordable if each.action.spell)
        self.damage_a_turn = max(1, self.strike.damage, *spells)
        """The damage that it deals in an ordinary turn."""

    def score_damage(self, creature: Creature, damage: float) -> float:
        """Score this much damage to the creature. Dropping it scores more than its share."""
        if (left := creature.hp + creature.dp) < 1:
            left = 1
        return self.damage_a_turn * (1.3 if damage >= left else damage / left)

    def score_halved(self, creature: Creature, damage: float, chance: float) -> float:
        """Score damage that the creature has a chance to halve."""
        whole, half = self.score_damage(creature, damage), self.score_damage(creature, damage / 2)
        return (1 - chance) * whole + chance * half


def strikes_with(play: Play, creature: Creature, weapon: str | None) -> list[Strike]:
    """List the plain Attack that a creature would make with a weapon, and its throw if any."""
    armed = replace(creature, weapon=weapon)
    plain = _strike(play, armed, PLAIN_ATTACK)
    return [plain, _strike(play, armed, _THROWN)] if plain.stats.weapon.thrown else [plain]


def _strike(play: Play, creature: Creature, mode: AttackMode) -> Strike:
    stats = attack_stats(play, creature, mode)
    return Strike(stats, mean_damage(play, creature, stats, mode), mode)


def estimate_action(play: Play, user: Creature, action: Action, mana: int) -> ActionEstimate:
    damage, heal, dp = (
        0 if text is None else max(0, mean_of(amount_of(play, user, text, mana)))
        for text in (action.damage, action.heal, action.dp)
    )
    return ActionEstimate(action, damage, heal, dp, total_of(save_parts(play, user)))


def mean_damage(
    play: Play, attacker: Creature, stats: AttackStats, mode: AttackMode = PLAIN_ATTACK
) -> float:
    """Return an Attack's mean damage before multipliers."""
    means = blow_of(attacker, stats, mode).means
    damage = mean_dice(stats.dice) + total_of(bonuses(play, attacker, stats, mode, means))
    if "damage" in holdings(play, attacker).touches:
        for each in modifiers_to(play, "damage", attacker, means):
            damage += mean_of(bound_amount(play, attacker, each.modifier.add or "0"))
    return damage


def chance_to_resist(estimate: ActionEstimate, target: Creature) -> float:
    save = estimate.action.save
    return 0 if save is None else chance_to_pass(attribute(target, save), estimate.number)


def _is_usable(play: Play, action: Action) -> bool:
    """Return whether a bot knows how to use an action.

    An action that costs no AP and never runs out would never let the turn end.
    """
    does = action.damage or action.heal or action.dp or action.attack or action.cures
    skilled = action.skill in ("forewarn", "aim-at-weakness")
    return is_limited(action) and bool(
        does or skilled or action.summon or has_rules(play, action.status)
    )


def is_limited(action: Action) -> bool:
    return bool(action.ap or action.mana or action.uses or action.recharge)


def has_rules(play: Play, status: str | None) -> bool:
    """Return whether a status is more than a reminder for the GM."""
    if status is None or fold(status) in STATUS_WEIGHTS:
        return status is not None
    entry = play.content.status.get(status_named(play, status))
    return bool(entry and (entry.modifiers or entry.triggers))


@lru_cache(maxsize=256)
def mean_dice(dice: str) -> float:
    return mean_of(with_criticals(dice))


@lru_cache(maxsize=1024)
def chance_to_pass(modifier: int, number: int) -> float:
    return sum(check_outcome(face, face + modifier, number) in PASSES for face in range(1, 21)) / 20
