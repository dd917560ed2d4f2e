"""Weapons and armour: what a creature has in use, and what it is able to use."""

from tabard.engine.content import find
from tabard.games.fantasy_os.action_points import require_ap, spend_ap
from tabard.games.fantasy_os.content import Armour, Equipment, Weapon
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import KEYS, label
from tabard.refusal import Illegal
from tabard.words import listed

SWITCH_AP = 1
BARE_HANDS = Weapon(name="Bare hands", dice="1")


def weapon_of(play: Play, creature: Creature) -> Weapon:
    if creature.weapon is None:
        return BARE_HANDS
    return find(creature.weapon, play.content.weapons, "weapon")


def armour_of(play: Play, creature: Creature) -> list[Armour]:
    """What it wears, and its shield."""
    names = (creature.armour, "shield" if creature.shield else None)
    return [find(name, play.content.armours, "armour") for name in names if name]


def switch_weapons(play: Play, creature: Creature, weapon: Weapon) -> None:
    """Stow the weapon in hand, and draw another."""
    require_ap(play, creature, SWITCH_AP)
    require_drawable(play, creature, weapon)
    spend_ap(play, creature, SWITCH_AP)
    if weapon.name in creature.carries:
        creature.carries.remove(weapon.name)
    if creature.weapon is not None:
        creature.carries.append(creature.weapon)
    creature.weapon = weapon.name
    play.tell("switch", "{} switches weapons: {}", creature, label(weapon.name), rule="actions")


def require_drawable(play: Play, creature: Creature, weapon: Weapon) -> None:
    if weapon.name not in creature.carries:
        if weapon.name == creature.weapon:
            raise Illegal(f"{creature.name} has the {weapon.name} in hand already.")
        stowed = listed(creature.carries) or "none"
        play.forbid(f"{creature.name} carries no {weapon.name}. Stowed weapons: {stowed}.")
    if why := why_unfit(creature, weapon):
        play.forbid(f"{creature.name} {why}.")


def why_unfit(creature: Creature, piece: Equipment) -> str | None:
    """What keeps a creature from using this, as the rest of a sentence about the creature."""
    name = piece.name
    if isinstance(piece, Armour) and not piece.held:
        name += " armour"
    if needs := piece.needs:
        least = {f: n for f in needs.__struct_fields__ if (n := getattr(needs, f)) is not None}
        if least and all(getattr(creature, field) < number for field, number in least.items()):
            wanted = (f"{label(KEYS[field])} {number}" for field, number in least.items())
            return f"needs {listed(wanted, 'or')} for the {name}"
    if isinstance(piece, Weapon) and piece.two_handed and creature.shield:
        return f"needs both hands for the {name}, but holds a shield"
    return None
