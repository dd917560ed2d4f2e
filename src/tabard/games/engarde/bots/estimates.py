"""Estimates of what a Strike or a spell will do, for bots to compare."""

from functools import lru_cache
from math import prod

from tabard.dice import parse
from tabard.dice.odds import mean_of, odds_of
from tabard.engine.homebrew.modifiers import Applied, bound_amount, multipliers
from tabard.engine.log.sums import total_of
from tabard.games.engarde.content.entries import Spell
from tabard.games.engarde.rules.characters.damage import damage_modifiers, healing_modifiers
from tabard.games.engarde.rules.checks import judge
from tabard.games.engarde.rules.d20 import Occasion, bonus_of, d20_for, tilts_from
from tabard.games.engarde.rules.fights.strikes import (
    Blow,
    defence_against,
    strike_tilts,
    weapon_blow,
)
from tabard.games.engarde.rules.magic.casting import TIER_DIFFICULTIES
from tabard.games.engarde.state import Character, Play
from tabard.games.engarde.terms import Attribute

Shares = tuple[tuple[float, float], tuple[float, float]]
"""A Strike's `expected_share`, by whether it is helped and then by whether it is hindered."""

_GREAT_HIT_BONUS = 0.8
"""Roughly how much a great hit adds to a blow."""


@lru_cache(maxsize=1024)
def success_chances(lead: int, helped: bool = False, hindered: bool = False) -> tuple[float, float]:
    """Return the chances of any success and of a great one.

    `lead` is the attribute less the Difficulty.
    """
    faces = odds_of(d20_for(helped=helped, hindered=hindered))
    judged = faces.map(lambda face: judge(face, face + lead, dangerous=True))
    great = judged.weights.get("great-success", 0) / judged.out_of
    return great + judged.weights.get("success", 0) / judged.out_of, great


@lru_cache(maxsize=1024)
def mean(amount: str | None) -> float:
    """Return the mean of a dice expression, or 0 for none."""
    return 0 if amount is None else max(0, mean_of(parse(amount)))


def expected_share(odds: tuple[float, float], damage: float, vitality: int) -> float:
    """Return the share of a target's Vitality that an attack can be expected to take."""
    (success, great), whole = odds, max(1, vitality)
    plain, heavy = min(1, damage / whole), min(1, damage * (1 + _GREAT_HIT_BONUS) / whole)
    return (success - great) * plain + great * heavy


def expected_damage(
    play: Play, source: Character | None, target: Character, rolled: float, means: tuple[str, ...]
) -> float:
    """Return what the modifiers of both parties make of a mean roll of damage."""
    dealt, taken = damage_modifiers(play, source, target, means)
    if not (rolled and (dealt or taken)):
        return rolled
    damage = (rolled + _mean_added(play, dealt)) * _factor(dealt + taken)
    return max(0, damage + _mean_added(play, taken)) if damage > 0 else 0


def expected_healing(play: Play, healer: Character, target: Character, spell: Spell) -> float:
    applied = healing_modifiers(play, healer, target, spell.means)
    return max(0, mean(spell.heal) + _mean_added(play, applied)) * _factor(applied)


def casting_chances(
    play: Play, caster: Character, spell: Spell, target: Character | None
) -> tuple[float, float]:
    bonus, ways = _roll(play, caster, "aether", Occasion("cast", spell.means, target))
    return success_chances(bonus - TIER_DIFFICULTIES[spell.tier], True in ways, False in ways)


def save_chance(play: Play, target: Character, spell: Spell) -> float:
    if spell.save is None:
        return 0
    bonus, ways = _roll(play, target, spell.save, Occasion("check"))
    return success_chances(bonus - spell.against, True in ways, False in ways)[0]


def strike_value(
    play: Play, striker: Character, target: Character, blow: Blow | None = None
) -> float:
    """Return the `expected_share` of a Strike, with the current stances, cover and modifiers."""
    lead, ways, damage = _strike(play, striker, target, blow or weapon_blow(play, striker))
    ways += [tilt.helps for tilt in strike_tilts(play, striker, target)]
    odds = success_chances(lead, True in ways, False in ways)
    return expected_share(odds, damage, target.vitality)


def strike_shares(play: Play, striker: Character, target: Character) -> Shares:
    """Estimate a Strike with its modifiers, for whatever stances and cover may add to them."""
    lead, ways, damage = _strike(play, striker, target, weapon_blow(play, striker))

    def share(helped: bool, hindered: bool) -> float:
        odds = success_chances(lead, helped or True in ways, hindered or False in ways)
        return expected_share(odds, damage, target.vitality)

    return (share(False, False), share(False, True)), (share(True, False), share(True, True))


def _strike(
    play: Play, striker: Character, target: Character, blow: Blow
) -> tuple[int, list[bool], float]:
    """Return a Strike's lead over Defence, whether each of its tips helps, and its damage."""
    bonus, ways = _roll(play, striker, blow.attribute, Occasion("strike", blow.means, target))
    lead = bonus - total_of(defence_against(play, target, striker, blow.means))
    return lead, ways, expected_damage(play, striker, target, mean(blow.dice.text), blow.means)


def _roll(
    play: Play, character: Character, attribute: Attribute, occasion: Occasion
) -> tuple[int, list[bool]]:
    """Return what is added to a d20 on average, and whether each of its modifiers' tips helps."""
    parts, applied = bonus_of(play, character, attribute, occasion)
    if not applied:
        return total_of(parts), []
    bonus = total_of(parts) + round(_mean_added(play, applied))
    return bonus, [tilt.helps for tilt in tilts_from(applied)]


def _mean_added(play: Play, applied: list[Applied]) -> float:
    return sum(
        mean_of(bound_amount(play, owner, modifier.add))
        for owner, _, modifier in applied
        if modifier.add
    )


def _factor(applied: list[Applied]) -> float:
    return prod(part.value for part in multipliers(applied))
