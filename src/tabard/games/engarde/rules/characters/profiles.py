"""Builds a character from its profile in a scene or content file."""

from typing import Any

from tabard.engine.content.entries import find
from tabard.engine.rules.money.things import counted_out
from tabard.games.engarde.content.entries import Profile
from tabard.games.engarde.rules.characters.sheet import max_vitality
from tabard.games.engarde.state import Character, Play
from tabard.refusal import Malformed

_DERIVED = ("max_vitality", "defence")


def build(play: Play, profile: Profile, common: dict[str, Any]) -> Character:
    """Build a character from a profile. `common` holds the fields of `Creature`."""
    shared = set(Profile.__struct_fields__) & set(Character.__struct_fields__) - {"vitality"}
    character = Character(**{key: getattr(profile, key) for key in shared} | common)
    character.skills = list(character.skills)
    character.overrides = {
        key: value for key in _DERIVED if (value := getattr(profile, key)) is not None
    }
    check_names(play, character)
    if character.realm is not None:
        character.language = find(character.realm, play.content.realms, "Realm").language
    most = max_vitality(play, character)
    character.vitality = most if profile.vitality is None else profile.vitality
    if character.vitality > most:
        raise Malformed(f"vitality is above the maximum, {most}. Set max_vitality too.")
    if character.vitality == 0:
        character.condition = "fallen"
    return character


def check_names(play: Play, character: Character) -> None:
    """Correct the spelling of the content that a character names, or refuse an unknown name."""
    content = play.content
    if character.weapon is not None:
        character.weapon = find(character.weapon, content.weapons, "weapon").name
    if character.realm is not None:
        character.realm = find(character.realm, content.realms, "Realm").name
    if character.calling is not None:
        character.calling = find(character.calling, content.callings, "Calling").name
    character.kit = counted_out(character.kit, content.kit)
    character.traits = [find(name, content.traits, "trait").name for name in character.traits]
    character.spells = [find(name, content.spells, "spell").name for name in character.spells]
