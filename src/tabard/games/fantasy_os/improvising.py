"""Fantasy OS's part in quick foes, free-form actions and loot. The figures are our rulings."""

from statistics import mean
from typing import cast

from tabard.engine.game.improviser import Improviser, Strength
from tabard.games.fantasy_os.content.entries import Profile
from tabard.games.fantasy_os.rules.checks import Occasion, RollMode, make_check
from tabard.games.fantasy_os.rules.creatures.attributes import modified_attribute
from tabard.games.fantasy_os.rules.creatures.sheet import max_dp, max_hp
from tabard.games.fantasy_os.rules.fights.action_points import require_ap, spend_ap
from tabard.games.fantasy_os.rules.fights.aiming import attack_stats
from tabard.games.fantasy_os.rules.fights.damage import words_for
from tabard.games.fantasy_os.rules.health.statuses import inflict, status_named
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import ABILITIES, ATTRIBUTES, Ability, label
from tabard.reading.words import match

# Each strength: its STR against the party's best, its share of their HP and DP, and its weapon.
_FOES: dict[Strength, tuple[int, float, str]] = {
    "weak": (-2, 0.3, "club"),
    "equal": (0, 1, "longsword"),
    "brute": (1, 1.8, "greataxe"),
    "boss": (4, 4, "greatsword"),
}


class FantasyOSImproviser(Improviser[Play, Creature]):
    tests = {name: label(name) for name in (*ATTRIBUTES, *ABILITIES)}
    cost = "AP"
    coins = ("gold",)

    def quick_foe(self, play: Play, name: str, strength: Strength) -> Profile:
        lead, share, weapon = _FOES[strength]
        heroes = [hero for hero in play.creatures.values() if hero.hero]
        might = mean(
            [modified_attribute(play, hero, attack_stats(play, hero).attribute) for hero in heroes]
            or [2]
        )
        health = mean([max_hp(play, hero) + max_dp(play, hero) for hero in heroes] or [15])
        return Profile(
            name=name,
            level=round(mean([hero.level for hero in heroes] or [1])),
            strength=max(round(might) + lead, 3 * (lead > 0)),
            max_hp=max(1, round(health * share)),
            weapon=match(weapon, (each.name for each in play.content.weapons)),
        )

    def spend(self, play: Play, creature: Creature, cost: int) -> None:
        if cost:
            require_ap(play, creature, cost)
            spend_ap(play, creature, cost)

    def passes(self, play: Play, creature: Creature, test: str, number: int, tilt: int = 0) -> bool:
        tested, roll_mode = cast("Ability", test), RollMode(tilt > 0, tilt < 0)
        return make_check(play, creature, tested, number, "check", roll_mode).passes(number)

    def saves(
        self,
        play: Play,
        creature: Creature,
        test: str,
        number: int,
        doer: Creature | None,
        damage_type: str | None,
    ) -> bool:
        tested, occasion = cast("Ability", test), Occasion("save", words_for(damage_type), doer)
        return make_check(play, creature, tested, number, "check", occasion=occasion).passes(number)

    def afflict(self, play: Play, creature: Creature, status: str, rounds: int | None) -> None:
        inflict(play, creature, status_named(play, status), play.state.turn or "", rounds)

    def strip(self, play: Play, creature: Creature) -> list[str]:
        arms = list(filter(None, (creature.weapon, creature.offhand, *creature.carries)))
        natural = {name for name in arms if play.content.weapon[name].natural}
        things = [*(name for name in arms if name not in natural), *creature.items]
        creature.weapon = creature.weapon if creature.weapon in natural else None
        creature.offhand = creature.offhand if creature.offhand in natural else None
        creature.carries = [name for name in creature.carries if name in natural]
        creature.items = []
        return things
