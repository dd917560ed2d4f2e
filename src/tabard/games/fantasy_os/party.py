"""How the lab rests Fantasy OS's heroes, and takes them to another level."""

from collections.abc import Iterator

from tabard.engine.context.waiver import Waiver
from tabard.engine.game.party_rules import PartyRules, Rest
from tabard.games.fantasy_os.content.entries import Style
from tabard.games.fantasy_os.rules.creatures import choices, edits, levels
from tabard.games.fantasy_os.rules.creatures.classes import earns_its_mana, known_actions
from tabard.games.fantasy_os.rules.creatures.sheet import attribute, max_hp, max_mana
from tabard.games.fantasy_os.rules.fights.aiming import attack_stats
from tabard.games.fantasy_os.rules.health.rests import long_rest, short_rest
from tabard.games.fantasy_os.rules.movement.moving import get_up
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import HIGHEST_LEVEL, PRONE, Attribute, Pool, label
from tabard.reading.words import listed
from tabard.refusal import Malformed

_POOLS: tuple[Pool, ...] = ("hp", "mana")


class FantasyOSParty(PartyRules[Play, Creature]):
    between_fights = (
        "Between fights the heroes get up and gather their weapons, but nobody casts or drinks, "
        "so the stable stay down until a rest. A Short Rest goes to HP, unless a hero has half "
        "of them or more, and a smaller share of Mana."
    )
    when_rested = "The heroes start rested, as after a Long Rest. Permanent Injuries stay."
    grows_by = "level"

    def rest(self, play: Play, heroes: list[Creature], rest: Rest) -> None:
        play.waiver = Waiver.ANYWAY  # At the table, a hero may still be dying.
        if rest == "long":
            long_rest(play, heroes)
        elif rest == "short":
            wants = {hero.id: _neediest_pool(play, hero) for hero in heroes}
            for pool in _POOLS:
                if resting := [hero for hero in heroes if wants[hero.id] == pool]:
                    short_rest(play, resting, pool, together=True)
        play.waiver = Waiver.NONE
        for hero in heroes:
            if hero.is_up and PRONE in hero.statuses:
                get_up(play, hero)

    def refresh(self, play: Play, heroes: list[Creature]) -> None:
        self.rest(play, heroes, "long")

    def advance(self, play: Play, hero: Creature, number: int) -> str:
        if number > HIGHEST_LEVEL:
            raise Malformed(f"The highest level is {HIGHEST_LEVEL}.")
        if number == hero.level:
            return f"{hero.name} is at level {number} already."
        if number > hero.level:
            levels.award(play, hero, max(0, (number - hero.level) * levels.EP_A_LEVEL - hero.ep))
            taken = listed(_make_choices(play, hero))
            changes = f", and takes {taken}" if taken else ""
        else:
            lost = listed(_go_back(play, hero, number))
            changes = f", with the same attributes{f' but without {lost}' if lost else ''}"
        fixed = " Its maximum HP are set by hand, and stay." if "max_hp" in hero.overrides else ""
        return f"{hero.name} is at level {hero.level}{changes}.{fixed}"

    def reserves(self, play: Play, hero: Creature) -> dict[str, int]:
        return {
            "DP": hero.dp,
            "Mana": hero.mana,
            "items": len(hero.items),
            "limited uses spent": sum(hero.used.values()),
            "injuries": len(hero.injuries),
        }


def _neediest_pool(play: Play, hero: Creature) -> Pool:
    most_hp = max_hp(play, hero)
    if earns_its_mana(play, hero) or 2 * hero.hp < most_hp:
        return "hp"
    return "mana" if hero.mana * most_hp < hero.hp * max_mana(play, hero) else "hp"


def _make_choices(play: Play, hero: Creature) -> Iterator[str]:
    """Make the open choices that bear on a fight, and name each."""
    if "style" in choices.open_choices(play, hero) and (style := _fitting_style(play, hero)):
        choices.take_style(play, hero, style)
        yield style.name
    while offered := choices.offered_features(play, hero):
        choices.take_feature(play, hero, offered[0].name)
        yield offered[0].name
    while "spell" in choices.open_choices(play, hero):
        within_reach = (each for each in choices.learnable(play, hero) if each.level <= hero.level)
        choices.learn_spell(play, hero, spell := max(within_reach, key=lambda each: each.level))
        yield spell.name
    if points := hero.points:
        main = _main_attribute(play, hero)
        for _ in range(points):
            choices.raise_attribute(play, hero, main)
        yield f"{points} more {label(main)}"


def _fitting_style(play: Play, hero: Creature) -> Style | None:
    """The first style that adds to the damage of the weapon in hand, or else the first."""
    reach = "ranged" if attack_stats(play, hero).ranged else "melee"

    def fits(style: Style) -> bool:
        modifiers = style.spelled_out().modifiers
        return any(each.to == "damage" and reach in each.when for each in modifiers)

    return max(play.content.styles, key=fits, default=None)


def _main_attribute(play: Play, hero: Creature) -> Attribute:
    striking = attack_stats(play, hero).attribute
    casts = known_actions(play, hero) and attribute(hero, "int") > attribute(hero, striking)
    return "int" if casts or levels.is_caster(play, hero) else striking


def _go_back(play: Play, hero: Creature, level: int) -> list[str]:
    """Lower a hero's level, as the GM's `set` does. Take away, and name, what it could not have."""
    rows = play.content.class_[hero.class_].levels if hero.class_ else []
    offers = [(row.level, {*row.choose_actions, *row.choose_traits}) for row in rows]
    early = {name for at, names in offers if at <= level for name in names}
    late = {name for _, names in offers for name in names} - early
    late |= {name for name in hero.actions if level < play.content.action[name].level <= hero.level}
    lost = [name for name in (*hero.actions, *hero.traits) if name in late]
    hero.actions = [name for name in hero.actions if name not in late]
    hero.traits = [name for name in hero.traits if name not in late]
    if hero.style and level < choices.STYLE_LEVEL:
        lost, hero.style = [hero.style, *lost], None
    hero.level = level
    edits.settle(play, hero, "style")
    return lost
