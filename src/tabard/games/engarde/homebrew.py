"""What the engine needs to apply a table's own modifiers and triggers in EnGarde."""

from typing import Any, cast

from tabard.engine.content import homebrew
from tabard.engine.game.homebrew import Held, Homebrew, Number, setting
from tabard.games.engarde.content.effects import AMOUNT_NAMES, Trigger
from tabard.games.engarde.rules.characters import holdings, sheet
from tabard.games.engarde.rules.magic import landing, targets, wording
from tabard.games.engarde.state import Character, Play
from tabard.games.engarde.terms import ATTRIBUTES, DISCIPLINES, STANCES, Attribute
from tabard.reading.words import fold, meant


class EnGardeHomebrew(Homebrew[Play, Character]):
    numbers = {
        "check": Number("checks", rolled=True, tips=True),
        "strike": Number("Strikes", rolled=True, tips=True),
        "cast": Number("casting", rolled=True, tips=True),
        "damage": Number("damage", rolled=True, multiplies=True),
        "damage-taken": Number("damage taken", rolled=True, multiplies=True, inbound=True),
        "healing": Number("healing given", rolled=True, multiplies=True),
        "defence": Number("Defence", follows=("edge", "endure"), inbound=True),
        "move": Number("Move", multiplies=True, follows=("edge",), goes_by=()),
        "max-vitality": Number(
            "maximum Vitality", multiplies=True, follows=("endure",), goes_by=()
        ),
        **{name: Number(name.capitalize()) for name in ATTRIBUTES},
    }
    health = "max-vitality"
    amount_names = {name: name.lower() for name in AMOUNT_NAMES}
    means = {
        "Kinds of attack": {
            "melee": "melee Strikes",
            "ranged": "ranged Strikes",
            "spell": "spells",
        },
        "Attributes": {name: name.capitalize() for name in ATTRIBUTES},
        "Disciplines": {name: name.capitalize() for name in DISCIPLINES},
    }
    states = {"Stances": {name: name.capitalize() for name in STANCES}}

    held = staticmethod(holdings.held)

    def is_in_state(self, play: Play, creature: Character, word: str) -> bool:
        return word == creature.stance or any(fold(each.name) == word for each in creature.effects)

    def amount(self, play: Play, creature: Character, name: str) -> int:
        return sheet.attribute(play, creature, cast("Attribute", name.lower()))

    def trigger_uses(self, creature: Character) -> dict[str, int]:
        return creature.trigger_uses

    def take_effect(
        self,
        play: Play,
        holder: Character,
        target: Character,
        held: Held,
        trigger: homebrew.Trigger,
    ) -> None:
        landing.take_effect(play, holder, target, held, cast("Trigger", trigger))

    def is_needless(self, play: Play, target: Character, trigger: homebrew.Trigger) -> bool:
        does = cast("Trigger", trigger)
        gives = does.lingers or does.status or does.token or does.summon
        if does.harms or gives or does.radius or does.targets in ("foes", "allies"):
            return False
        return not (
            (does.heal and target.vitality < sheet.max_vitality(play, target))
            or (does.mends and target.wounds)
            or any(meant(name, (each.name for each in target.effects)) for name in does.cures)
        )

    def effect_in_words(self, trigger: homebrew.Trigger) -> str:
        return wording.predicate(cast("Trigger", trigger))

    def give(self, play: Play, creature: Character, kind: str, name: str) -> list[dict[str, Any]]:
        if kind == "statuses":
            return [{"verb": "status", "who": creature.id, "status": name}]
        if kind == "wounds":
            return [{"verb": "mark", "who": creature.id, "kind": "wound", "name": name}]
        if kind in ("weapons", "realms", "callings"):
            return [setting(creature, kind.removesuffix("s"), name)]
        if kind in ("traits", "spells", "kit") and name not in (has := getattr(creature, kind)):
            return [setting(creature, kind, [*has, name])]
        return []

    def plain_attack(self, attacker: Character, target: Character) -> dict[str, Any]:
        return {"verb": "strike", "who": attacker.id, "target": target.id}

    def use(
        self, play: Play, user: Character, target: Character, kind: str, name: str
    ) -> dict[str, Any] | None:
        if kind != "spells":
            return None
        spell = play.content.spell[name]
        aimed = spell.shape or (spell.targets == "one" and targets.is_hostile(play, spell))
        return {
            "verb": "cast",
            "who": user.id,
            "spell": name,
            "target": target.id if aimed else None,
        }
