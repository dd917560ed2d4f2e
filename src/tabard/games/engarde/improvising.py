"""EnGarde's rules for quick foes, free-form actions and loot. The figures are our rulings."""

from statistics import mean
from typing import cast

from tabard.engine.content.entries import find
from tabard.engine.game.improviser import Improviser, Strength
from tabard.games.engarde.content.effects import MOST_ROUNDS
from tabard.games.engarde.content.entries import Profile
from tabard.games.engarde.rules.characters.damage import of_type
from tabard.games.engarde.rules.characters.sheet import attribute, max_vitality, weapon_of
from tabard.games.engarde.rules.characters.statuses import give_status
from tabard.games.engarde.rules.checks import check, resists
from tabard.games.engarde.rules.d20 import Occasion, from_fiction
from tabard.games.engarde.rules.fights.strikes import require_strike
from tabard.games.engarde.rules.fights.turns import uses_up_actions
from tabard.games.engarde.state import Character, Play
from tabard.games.engarde.terms import ATTRIBUTES, Attribute
from tabard.reading.words import match

# Each strength: its skill against the party's, its share of their Vitality, and its weapon.
_FOES: dict[Strength, tuple[int, float, str]] = {
    "weak": (-3, 0.4, "dagger"),
    "equal": (0, 1, "sword"),
    "brute": (0, 2, "great-weapon"),
    "boss": (2, 4, "great-weapon"),
}


class EnGardeImproviser(Improviser[Play, Character]):
    tests = {name: name.capitalize() for name in ATTRIBUTES}
    cost = "Strike"
    coins = ("silver", "sp")

    def quick_foe(self, play: Play, name: str, strength: Strength) -> Profile:
        lead, share, weapon = _FOES[strength]
        heroes = [hero for hero in play.creatures.values() if hero.hero]
        skill = (
            round(mean([attribute(play, h, weapon_of(play, h).attribute) for h in heroes] or [2]))
            + lead
        )
        vitality = mean([max_vitality(play, hero) for hero in heroes] or [6])
        return Profile(
            name=name,
            brawn=skill,
            edge=skill - 2 * (strength in ("brute", "boss")),
            max_vitality=max(1, round(vitality * share)),
            weapon=match(weapon, (each.name for each in play.content.weapons)),
        )

    def spend(self, play: Play, creature: Character, cost: int) -> None:
        if cost:
            require_strike(play, creature)
            creature.struck |= uses_up_actions(play)

    def passes(
        self, play: Play, creature: Character, test: str, number: int, tilt: int = 0
    ) -> bool:
        return check(play, creature, cast("Attribute", test), number, from_fiction(tilt)).succeeded

    def saves(
        self,
        play: Play,
        creature: Character,
        test: str,
        number: int,
        doer: Character | None,
        damage_type: str | None,
    ) -> bool:
        occasion = Occasion("check", of_type(damage_type), doer)
        return resists(play, creature, cast("Attribute", test), number, occasion)

    def afflict(self, play: Play, creature: Character, status: str, rounds: int | None) -> None:
        give_status(play, creature, status, min(MOST_ROUNDS, rounds or 2), "stunt")

    def strip(self, play: Play, creature: Character) -> list[str]:
        things, creature.kit = creature.kit, []
        if creature.weapon and not find(creature.weapon, play.content.weapons, "weapon").natural:
            things, creature.weapon = [creature.weapon, *things], None
        return things
