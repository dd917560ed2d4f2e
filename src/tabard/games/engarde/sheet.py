"""The values that follow from a character's sheet. They are computed, never stored."""

from tabard.engine.content import find
from tabard.engine.events import Part
from tabard.games.engarde.content import Weapon
from tabard.games.engarde.state import Character, Play
from tabard.games.engarde.terms import Attribute

LIGHT_BASE = 10
BARE_HANDS = Weapon(name="Bare hands", damage="1", attribute="brawn")


def attribute(character: Character, name: Attribute) -> int:
    value: int = getattr(character, name)
    return value


def attribute_part(character: Character, name: Attribute, rule: str) -> Part:
    return Part(attribute(character, name), name.capitalize(), rule)


def max_vitality(play: Play, character: Character) -> int:
    by_the_rules = play.state.rulings.vitality_base + attribute(character, "endure")
    return max(1, character.overrides.get("max_vitality", by_the_rules))


def defence_parts(play: Play, character: Character) -> list[Part]:
    if "defence" in character.overrides:
        return [Part(character.overrides["defence"], "set by the GM", "gm-decides")]
    if character.armour == "heavy":
        base = Part(play.state.rulings.heavy_base, "heavy armour", "heavy-base")
        return [base, attribute_part(character, "endure", "defence")]
    return [Part(LIGHT_BASE, "base", "defence"), attribute_part(character, "edge", "defence")]


def defence(play: Play, character: Character) -> int:
    """Without the shield, which depends on who strikes."""
    return int(sum(part.value for part in defence_parts(play, character)))


def weapon_of(play: Play, character: Character) -> Weapon:
    if character.weapon is None:
        return BARE_HANDS
    return find(character.weapon, play.content.weapons, "weapon")
