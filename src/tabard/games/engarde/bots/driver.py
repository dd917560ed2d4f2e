"""Runs EnGarde's turns for the bots, and measures what a fight cost the heroes."""

from msgspec.structs import replace

from tabard.engine.game.bots import Bots
from tabard.engine.log.facts import Fact
from tabard.games.engarde.bots.basic import Basic
from tabard.games.engarde.bots.limits import unplayable
from tabard.games.engarde.bots.smart import Smart
from tabard.games.engarde.rules.characters.sheet import max_vitality, weapon_of
from tabard.games.engarde.rules.characters.vitality import require_up
from tabard.games.engarde.rules.fights import turns
from tabard.games.engarde.rules.magic.casting import SpellCast, StrikesBegun
from tabard.games.engarde.state import Character, Play


class EnGardeBots(Bots[Play, Character]):
    tactics = {"basic": Basic, "smart": Smart}
    perils = ("wounded",)
    use_kinds = (SpellCast.kind, StrikesBegun.kind)

    def start_fight(self, play: Play) -> None:
        turns.start_fight(play)

    next_up = staticmethod(turns.next_to_act)

    def require_turn(self, play: Play, creature: Character) -> None:
        require_up(play, creature)
        turns.require_turn(play, creature)

    def end_turn(self, play: Play, creature: Character | None) -> None:
        if creature is None:
            turns.end_sides_turn(play)
        else:
            turns.end_members_turn(play, creature)

    def toll(self, play: Play, before: Character, after: Character) -> dict[str, int]:
        return {
            "wounded": len(after.wounds) - len(before.wounds),
            "Vitality": before.vitality - after.vitality,
            "memories": len(after.memories) - len(before.memories),
            "attribute points": len(after.shifts) - len(before.shifts),
            "complications": len(after.complications) - len(before.complications),
        }

    def usable(self, play: Play, creature: Character) -> list[str]:
        return creature.spells

    unplayable = staticmethod(unplayable)

    def use_in(self, play: Play, fact: Fact) -> tuple[str, str] | None:
        return (fact.caster.id, fact.spell) if isinstance(fact, SpellCast | StrikesBegun) else None

    def take_away(self, play: Play, creature: Character, name: str) -> None:
        creature.spells = [each for each in creature.spells if each != name]

    def shoots(self, play: Play, creature: Character) -> bool:
        return bool(creature.spells) or "ranged" in weapon_of(play, creature).means

    def caveats(self, play: Play) -> list[str]:
        trapped = "Nobody searches. Smart foes know their traps, and others only the found ones."
        return [
            "Complications and boons are counted, but change nothing: that takes a GM.",
            *[trapped] * any(not each.spent for each in play.state.dungeon.traps),
        ]

    def with_health(self, creature: Character, current: int, most: int) -> dict[str, int]:
        return {"max_vitality": most, "vitality": current}

    def most_health(self, play: Play, creature: Character, most: int) -> int:
        overrides = creature.overrides | {"max_vitality": most}
        return max_vitality(play, replace(creature, overrides=overrides))

    def with_power(self, play: Play, creature: Character, more: int) -> dict[str, int]:
        attribute = weapon_of(play, creature).attribute
        return {attribute: getattr(creature, attribute) + more}
