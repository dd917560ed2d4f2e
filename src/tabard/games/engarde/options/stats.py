"""What a stat block says of a character."""

from tabard.engine.content.entries import find
from tabard.engine.homebrew.modifiers import bound_amount
from tabard.engine.log.sums import total_of
from tabard.engine.views.stat_block import (
    Stat,
    StatEntry,
    Stats,
    facts_of,
    out_of,
    signed,
    stat_entry,
)
from tabard.games.engarde.options.spells import cost_of
from tabard.games.engarde.rules.characters import sheet
from tabard.games.engarde.rules.d20 import Occasion, bonus_of
from tabard.games.engarde.rules.fights.strikes import weapon_blow
from tabard.games.engarde.rules.magic.wording import summary
from tabard.games.engarde.state import Character, Play
from tabard.games.engarde.terms import ATTRIBUTES


def stats_of(play: Play, character: Character) -> Stats:
    spells = [find(name, play.content.spells, "spell") for name in character.spells]
    traits = [find(name, play.content.traits, "trait") for name in character.traits]
    armour = None if character.armour == "none" else f"{character.armour.capitalize()} armour"
    return Stats(
        kind=list(filter(None, (character.calling, character.realm))),
        vitals=[
            out_of("Vitality", character.vitality, sheet.max_vitality(play, character)),
            Stat("Defence", str(sheet.defence(play, character))),
            Stat("Move", f"{sheet.move_metres(play, character)} m"),
        ],
        attributes=[
            Stat(name.capitalize(), signed(sheet.attribute(play, character, name)))
            for name in ATTRIBUTES
        ],
        facts=facts_of(
            wears=[armour, "Shield" if character.shield else None],
            skills=sheet.skills_of(play, character),
            carries=character.kit,
        ),
        actions=[
            _strike(play, character),
            *(stat_entry("spells", s, summary(s) or s.text, cost=cost_of(s)) for s in spells),
        ],
        traits=[stat_entry("traits", trait) for trait in traits],
    )


def _strike(play: Play, striker: Character) -> StatEntry:
    weapon, blow = sheet.weapon_of(play, striker), weapon_blow(play, striker)
    parts, applied = bonus_of(play, striker, blow.attribute, Occasion("strike", blow.means))
    added = [bound_amount(play, who, rule.add).plain for who, _, rule in applied if rule.add]
    bonus = " + ".join([signed(total_of(parts)), *added]).replace("+ -", "− ")
    facts = [
        f"{blow.attribute.capitalize()} {bonus} to hit",
        f"{weapon.damage} {weapon.damage_type} damage",
        *([f"reach {weapon.reach} m"] if weapon.reach else []),
    ]
    return stat_entry("weapons", weapon, " · ".join(facts), cost="Strike")
