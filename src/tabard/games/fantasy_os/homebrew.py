"""Fantasy OS's part in a table's own modifiers and triggers."""

from collections.abc import Sequence
from typing import Any, cast

from tabard.engine.content import entries as engine_entries
from tabard.engine.content import homebrew
from tabard.engine.content.entries import find
from tabard.engine.content.homebrew import OF_DAMAGE, OF_TARGET, OF_WEAPON
from tabard.engine.game.homebrew import Held, Homebrew, Number, setting
from tabard.games.fantasy_os.content.effects import AMOUNT_NAMES, Trigger
from tabard.games.fantasy_os.content.entries import Action, Class, Content, Race, Status
from tabard.games.fantasy_os.rules.creatures import sheet
from tabard.games.fantasy_os.rules.creatures.holdings import holdings
from tabard.games.fantasy_os.rules.health.statuses import OTHER_NAMES, status_named
from tabard.games.fantasy_os.rules.magic import effects
from tabard.games.fantasy_os.rules.magic.targeting import is_self_centred
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import ABILITIES, ATTRIBUTES, STATUSES, label
from tabard.reading.coerce import within
from tabard.reading.words import counted, fold, listed, slug
from tabard.refusal import Malformed

_TESTS = ("Attributes", "Abilities")
_BLOWS = ("Kinds of attack", OF_DAMAGE, OF_WEAPON)
_FIELD_FOR = {
    "races": "race",
    "classes": "class",
    "styles": "style",
    "weapons": "weapon",
    "armours": "armour",
}


class FantasyOSHomebrew(Homebrew[Play, Creature]):
    numbers = {
        "check": Number("checks", rolled=True, tips=True, goes_by=(*_TESTS, OF_TARGET)),
        "save": Number("saves", rolled=True, tips=True),
        "initiative": Number("initiative", rolled=True, tips=True, goes_by=_TESTS),
        "damage": Number("damage", rolled=True, multiplies=True),
        "damage-taken": Number("damage taken", rolled=True, multiplies=True, inbound=True),
        "healing": Number("healing given", rolled=True, multiplies=True),
        "movement": Number("Movement Rate", multiplies=True, goes_by=()),
        "max-hp": Number("maximum HP", multiplies=True, follows=("con",), goes_by=()),
        "max-dp": Number("maximum DP", multiplies=True, goes_by=()),
        "max-mana": Number("maximum Mana", multiplies=True, follows=("wil",), goes_by=()),
        "spell-power": Number("Spell Power", multiplies=True, follows=("int",), goes_by=()),
        "ap": Number("AP", multiplies=True, goes_by=()),
        **{name: Number(label(name), goes_by=(*_TESTS, *_BLOWS)) for name in ATTRIBUTES},
    }
    health = "max-hp"
    amount_names = {
        **dict.fromkeys(AMOUNT_NAMES),
        "SP": "spell-power",
        **{name.upper(): name for name in ATTRIBUTES},
    }
    means = {
        "Kinds of attack": {
            "melee": "melee attacks",
            "ranged": "ranged attacks",
            "spell": "spells",
        },
        "Attributes": {name: label(name) for name in ATTRIBUTES},
        "Abilities": {name: label(name) for name in ABILITIES},
    }
    statuses = STATUSES
    other_status_names = OTHER_NAMES

    def held(self, play: Play, creature: Creature) -> Sequence[Held]:
        return holdings(play, creature).held

    def is_in_state(self, play: Play, creature: Creature, word: str) -> bool:
        return self.status_meant(play, word) in map(fold, creature.statuses)

    def status_meant(self, play: Play, word: str) -> str:
        return (
            OTHER_NAMES[word] if word in OTHER_NAMES and word not in play.content.status else word
        )

    def amount(self, play: Play, creature: Creature, name: str) -> int:
        return effects.value_of(play, creature, name, creature.mana)

    def trigger_uses(self, creature: Creature) -> dict[str, int]:
        return creature.trigger_uses

    def take_effect(
        self, play: Play, holder: Creature, target: Creature, held: Held, trigger: homebrew.Trigger
    ) -> None:
        effects.carry_out_trigger(play, holder, target, held, cast("Trigger", trigger))

    def is_needless(self, play: Play, target: Creature, trigger: homebrew.Trigger) -> bool:
        does = cast("Trigger", trigger)
        if does.harms or does.status or does.dp or does.summon or does.radius is not None:
            return False
        return not (
            (does.heal and target.hp < sheet.max_hp(play, target))
            or (does.restore and target.mana < sheet.max_mana(play, target))
            or any(status_named(play, name) in target.statuses for name in does.cures)
        )

    def effect_in_words(self, trigger: homebrew.Trigger) -> str:
        does = cast("Trigger", trigger)
        lasting = f" for {counted(does.rounds, 'round')}" if does.rounds else ""
        typed = f"{does.damage_type} " if does.damage_type else ""
        phrases = (
            does.damage and f"takes {does.damage} {typed}damage",
            does.heal and f"regains {does.heal} HP",
            does.dp and f"gains {does.dp} DP",
            does.restore and f"regains {does.restore} Mana",
            f"is no longer {listed(does.cures, 'or')}" if does.cures else "",
            does.status and f"is {does.status}{lasting}",
            f"is driven back {counted(does.push, 'square')}" if does.push else "",
            does.summon and f"summons {does.count} × {does.summon}",
        )
        said = listed(filter(None, phrases))
        if does.radius is not None:
            who = {"allies": "ally", "enemies": "enemy"}.get(does.targets, "creature")
            said = f"has an aura: each {who} within {does.radius:g} sq {said}"
        return said + (f" ({label(does.save)} resists)" if does.save else "")

    def give(self, play: Play, creature: Creature, kind: str, name: str) -> list[dict[str, Any]]:
        if kind == "statuses":
            return [{"verb": "status", "who": creature.id, "status": name}]
        if kind == "armours" and play.content.armour[name].held:
            return [setting(creature, "shield", value=True)]
        if kind in ("traits", "actions", "items"):
            return [setting(creature, kind, list(dict.fromkeys([*getattr(creature, kind), name])))]
        return [setting(creature, _FIELD_FOR[kind], name)] if kind in _FIELD_FOR else []

    def plain_attack(self, attacker: Creature, target: Creature) -> dict[str, Any]:
        return {"verb": "attack", "who": attacker.id, "target": target.id}

    def use(
        self, play: Play, user: Creature, target: Creature, kind: str, name: str
    ) -> dict[str, Any] | None:
        if kind not in ("actions", "items"):
            return None
        action: Action = find(name, getattr(play.content, kind), "action")
        if not (action.damage or action.attack):
            return None
        verb, key = ("cast", "action") if kind == "actions" else ("use", "thing")
        aimed = {} if is_self_centred(action) and play.board else {"target": target.id}
        return {"verb": verb, "who": user.id, key: name, **aimed}

    def check(self, kind: str, entry: Any, content: engine_entries.Content) -> None:
        library = cast("Content", content)
        if isinstance(entry, Status) and not slug(entry.name):
            raise Malformed("name: A status needs a letter or a digit.")
        if isinstance(entry, Race):
            _check_names(entry, library, "actions", "traits")
        if isinstance(entry, Class):
            for number, row in enumerate(entry.levels, 1):
                with within(f"levels: entry {number}"):
                    _check_names(
                        row, library, "actions", "traits", "choose_actions", "choose_traits"
                    )
                    if 0 < (offered := len(row.choose_actions + row.choose_traits)) < row.picks:
                        raise Malformed(f"picks: There are only {offered} to choose from.")


def _check_names(entry: object, content: Content, *keys: str) -> None:
    for key in keys:
        index = content.trait if key.endswith("traits") else content.action
        with within(key):
            for name in getattr(entry, key):
                index[name]
