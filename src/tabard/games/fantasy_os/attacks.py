"""Attacks. There is no roll to hit: one that can be made deals its damage."""

from msgspec import Struct

from tabard.board import distance
from tabard.engine.events import Part, rolled
from tabard.games.fantasy_os.action_points import require_ap, spend_ap
from tabard.games.fantasy_os.content import Weapon, with_criticals
from tabard.games.fantasy_os.damage import add_up, multiplier
from tabard.games.fantasy_os.equipment import weapon_of
from tabard.games.fantasy_os.health import hurt
from tabard.games.fantasy_os.sheet import attribute_part
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import BLIND, PRONE, Attribute, label
from tabard.refusal import Illegal

ATTACK_AP = 2


class Grip(Struct):
    """How a creature is using the weapon in its hand."""

    weapon: Weapon
    dice: str
    attribute: Attribute
    ranged: bool
    range: float
    """In squares. For a ranged Attack this is the normal range, and the extended is twice it."""


def attack(
    play: Play,
    attacker: Creature,
    target: Creature,
    *,
    thrown: bool = False,
    extended: bool | None = None,
) -> int:
    """Attack with the weapon in hand, and return the damage. `extended` overrules the map."""
    require_attack(play, attacker)
    grip = grip_of(play, attacker, thrown=thrown)
    multipliers = aim(play, attacker, target, grip, extended=extended)
    spend_ap(play, attacker, ATTACK_AP)
    return hit(play, attacker, target, grip, multipliers)


def require_attack(play: Play, attacker: Creature) -> None:
    require_ap(play, attacker, ATTACK_AP)
    if BLIND in attacker.statuses:
        play.forbid(f"{attacker.name} is Blind, and can hit nobody.")


def grip_of(play: Play, creature: Creature, *, thrown: bool = False) -> Grip:
    weapon = weapon_of(play, creature)
    if thrown and weapon.thrown is None:
        raise Illegal(f"{creature.name} has no weapon in hand that is made for throwing.")
    shot = weapon.range is not None and not thrown
    nimble = creature.dexterity > creature.strength if weapon.finesse else shot
    in_both_hands = weapon.versatile if not (creature.shield or thrown) else None
    far = weapon.thrown if thrown else weapon.range
    return Grip(
        weapon,
        in_both_hands or weapon.dice,
        "dex" if nimble else "str",
        ranged=far is not None,
        range=far or weapon.reach + 0.5,
    )


def aim(
    play: Play, attacker: Creature, target: Creature, grip: Grip, *, extended: bool | None = None
) -> list[Part]:
    """Refuse a target that cannot be hit, or else say what multiplies the damage."""
    if target is attacker:
        raise Illegal(f"{attacker.name} needs someone else to attack.")
    if target.condition == "dead":
        play.forbid(f"{target.name} is dead.")
    if extended and not grip.ranged:
        raise Illegal("Only a ranged Attack has an extended range. Leave out extended.")
    far = _measure(play, attacker, target, grip)
    multipliers = []
    if PRONE in target.statuses:
        multipliers.append(multiplier(0.5 if grip.ranged else 1.5, "Prone target"))
    if far if extended is None else extended:
        multipliers.append(multiplier(0.5, "extended range"))
    return multipliers


def hit(
    play: Play, attacker: Creature, target: Creature, grip: Grip, multipliers: list[Part]
) -> int:
    """Roll and deal the damage of an Attack that is aimed and paid for."""
    roll = play.roll(with_criticals(grip.dice), attacker, "damage")
    name = label(grip.weapon.name)
    critical = any(die.extra for die in roll.dice)
    parts = [
        rolled(roll, f"{name}, critical", "critical") if critical else rolled(roll, name, "attack"),
        attribute_part(attacker, grip.attribute, "attack"),
    ]
    damage, amount = add_up(attacker, parts, multipliers)
    play.tell(
        "attack",
        "{} attacks {}",
        attacker,
        target,
        sums=[damage],
        outcome="critical-hit" if critical else None,
        rule="no-roll-to-hit",
    )
    hurt(play, target, amount)
    return amount


def _measure(play: Play, attacker: Creature, target: Creature, grip: Grip) -> bool:
    """Refuse a target out of range or behind a wall, and say whether the range is extended."""
    if play.board is None or attacker.at is None or target.at is None:
        return False
    apart = distance(attacker.at, target.at)
    furthest = 2 * grip.range if grip.ranged else grip.range
    if apart > furthest:
        play.forbid(
            f"{target.name} is {round(apart, 2):g} squares away, "
            f"and this Attack reaches {furthest:g}. Move closer."
        )
    sight = play.board.sight(attacker.at, target.at)
    if sight.blocked if grip.ranged else not sight.centre:
        play.forbid(f"A wall or a closed door is between {attacker.name} and {target.name}.")
    return grip.ranged and apart > grip.range
