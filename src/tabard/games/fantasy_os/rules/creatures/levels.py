"""EP, levels, and the choices that a hero has yet to make."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from tabard.engine.content.entries import find
from tabard.engine.log.facts import Fact
from tabard.engine.log.sums import Note
from tabard.games.fantasy_os.content.entries import Action, Class, ClassLevel, Race, Style, Trait
from tabard.games.fantasy_os.rules.creatures.attributes import lasting_attribute
from tabard.games.fantasy_os.rules.creatures.classes import (
    earns_its_mana,
    known_actions,
    trait_names,
)
from tabard.games.fantasy_os.rules.creatures.sheet import (
    attribute,
    languages_known,
    max_dp,
    max_hp,
    max_mana,
)
from tabard.games.fantasy_os.rules.health.hit_points import sync_condition
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import (
    ATTRIBUTES,
    HIGHEST_LEVEL,
    Ability,
    Attribute,
    after_colon,
    label,
)
from tabard.reading.words import counted, fold, listed, meant
from tabard.refusal import Illegal

EP_A_LEVEL = 20
STYLE_LEVEL = 3
POINTS_AT = {4: 2}
PROFICIENCIES = 5

ChoiceKind = Literal[
    "class", "ability", "passion", "language", "style", "attribute", "spell", "race", "feature"
]


class Awarded(Fact):
    kind = "award"
    hero: Creature
    ep: int
    why: str

    def sentence(self) -> str:
        return f"{self.hero} gains {self.ep} EP{after_colon(self.why)}"


class LevelReached(Fact):
    kind = "level"
    hero: Creature
    level: int

    def sentence(self) -> str:
        return f"{self.hero} reaches level {self.level}"


class Chose(Fact):
    kind = "choose"
    hero: Creature
    choice: Literal["class", "ability", "passion", "language", "style", "spell", "race", "feature"]
    name: str

    def sentence(self) -> str:
        match self.choice:
            case "class" | "race":
                return f"{self.hero} is a {label(self.name)}"
            case "ability":
                return f"{self.hero} is proficient in {label(self.name)}"
            case "passion":
                return f"{self.hero}'s passion is {label(self.name)}"
            case "language":
                return f"{self.hero} speaks {self.name}"
            case "style":
                return f"{self.hero} takes a Fighting Style: {self.name}"
            case "feature":
                return f"{self.hero} takes {self.name}"
            case "spell":
                return f"{self.hero} learns {self.name}"


class AttributeRaised(Fact):
    kind = "choose"
    hero: Creature
    attribute: Attribute
    value: int

    def sentence(self) -> str:
        return f"{self.hero} raises {label(self.attribute)} to {self.value:+}"


def award(play: Play, hero: Creature, ep: int, why: str = "") -> None:
    """Give a hero EP, and any levels that they bring.

    What is left over carries on, so that several levels may come at once.
    """
    hero.ep += ep
    play.report(Awarded(hero, ep, why), rule="level-up")
    while hero.ep >= EP_A_LEVEL and hero.level < HIGHEST_LEVEL:
        hp, mana = max_hp(play, hero), max_mana(play, hero)
        with _raising_current_values(play, hero):
            hero.ep -= EP_A_LEVEL
            hero.level += 1
        rows = [row for row in _rows(play, hero) if row.level == hero.level]
        hero.points += POINTS_AT.get(hero.level, 0) + sum(row.points for row in rows)
        hero.spell_picks += is_caster(play, hero)
        gains = f"Maximum HP {hp} → {max_hp(play, hero)}, Mana {mana} → {max_mana(play, hero)}"
        notes = [Note(gains, "level-gains", hero.id)]
        if features := [name for row in rows for name in row.actions + row.traits]:
            notes.append(Note(f"Gains {listed(features)}", "class-levels", hero.id))
        play.report(LevelReached(hero, hero.level), notes=notes, rule="level-up")


def open_choices(play: Play, hero: Creature) -> dict[ChoiceKind, int]:
    """Count the choices that a hero has yet to make, by kind. Those of levels come first."""
    spells = [spell for spell in learnable(play, hero) if spell.level <= hero.level]
    counts: dict[ChoiceKind, int] = {
        "style": int(hero.level >= STYLE_LEVEL and hero.style is None),
        "attribute": hero.points,
        "spell": min(hero.spell_picks, len(spells)),
        "feature": sum(count for count, _ in _open_features(play, hero)),
        "class": int(hero.class_ is None),
        # The book has no races, so only a table with its own is asked for one.
        "race": int(hero.race is None and not all(each.sample for each in play.content.races)),
        "ability": PROFICIENCIES - len(trained(hero)),
        "passion": int(hero.passion is None),
        "language": languages_known(play, hero) - len(hero.languages),
    }
    return {kind: count for kind, count in counts.items() if count > 0 and hero.hero}


def is_caster(play: Play, hero: Creature) -> bool:
    return hero.class_ is not None and bool(play.content.class_[hero.class_].spells)


def learnable(play: Play, hero: Creature) -> list[Action]:
    """List the spells of a hero's class that it does not know, whatever their level."""
    names = {fold(n) for n in play.content.class_[hero.class_].spells} if hero.class_ else set()
    names -= {fold(action.name) for action in known_actions(play, hero)}
    return [action for action in play.content.actions if fold(action.name) in names]


def take_class(play: Play, hero: Creature, class_: Class) -> None:
    if hero.class_ is not None:
        play.forbid(f"{hero.name} is a {label(hero.class_)} already.")
    with _raising_current_values(play, hero):
        hero.class_ = class_.name
    hero.points += sum(row.points for row in _rows(play, hero))
    hero.spell_picks = class_.first_spells + hero.level - 1 if class_.spells else 0
    hero.mana = 0 if earns_its_mana(play, hero) else min(hero.mana, max_mana(play, hero))
    play.report(Chose(hero, "class", class_.name), rule="creation")


def take_race(play: Play, hero: Creature, race: Race) -> None:
    if hero.race is not None:
        play.forbid(f"{hero.name} is a {label(hero.race)} already.")
    with _raising_current_values(play, hero):
        hero.race = race.name
    play.report(Chose(hero, "race", race.name), rule="races")


def offered_features(play: Play, hero: Creature) -> list[Action | Trait]:
    """List the actions and traits that a hero's class now lets it choose from."""
    offered = (each for _, features in _open_features(play, hero) for each in features)
    return list({id(each): each for each in offered}.values())


def take_feature(play: Play, hero: Creature, name: str) -> None:
    if not (offered := offered_features(play, hero)):
        raise Illegal(f"{hero.name} has no class feature to choose.")
    feature = find(name, offered, f"class feature open to {hero.name} called")
    with _raising_current_values(play, hero):
        (hero.traits if isinstance(feature, Trait) else hero.actions).append(feature.name)
    play.report(Chose(hero, "feature", feature.name), rule="class-levels")


def take_style(play: Play, hero: Creature, style: Style) -> None:
    if hero.level < STYLE_LEVEL:
        play.forbid(f"A Fighting Style comes at level {STYLE_LEVEL}.")
    if hero.style is not None:
        play.forbid(f"{hero.name} has a Fighting Style already.")
    with _raising_current_values(play, hero):
        hero.style = style.name
    play.report(Chose(hero, "style", style.name), rule="level-choices")


def raise_attribute(play: Play, hero: Creature, name: Attribute) -> None:
    if not hero.points:
        play.forbid(f"{hero.name} has no attribute point to place.")
    hero.points -= play.charge(1, hero.points)
    with _raising_current_values(play, hero):
        setattr(hero, ATTRIBUTES[name], attribute(hero, name) + 1)
    play.report(AttributeRaised(hero, name, attribute(hero, name)), rule="level-choices")


def learn_spell(play: Play, hero: Creature, spell: Action) -> None:
    require_spell(play, hero, spell)
    hero.spell_picks -= play.charge(1, hero.spell_picks)
    hero.actions.append(spell.name)
    play.report(Chose(hero, "spell", spell.name), rule="level-choices")


def require_spell(play: Play, hero: Creature, spell: Action) -> None:
    if spell in known_actions(play, hero):
        raise Illegal(f"{hero.name} knows {spell.name} already.")
    if not hero.spell_picks:
        play.forbid(f"{hero.name} has no spell to choose. A caster gains one with each level.")
    if spell not in learnable(play, hero):
        play.forbid(f"{spell.name} is not a spell of {hero.name}'s class.")
    if hero.level < spell.level:
        play.forbid(f"{spell.name} can be learned from level {spell.level}.")


def train(play: Play, hero: Creature, ability: Ability) -> None:
    if ability in trained(hero):
        raise Illegal(f"{hero.name} is proficient in {label(ability)} already.")
    _require_room(play, hero)
    hero.proficient.append(ability)
    play.report(Chose(hero, "ability", ability), rule="creation")


def take_passion(play: Play, hero: Creature, ability: Ability) -> None:
    if hero.passion is not None:
        play.forbid(f"{hero.name}'s passion is {label(hero.passion)}.")
    if ability not in trained(hero):
        _require_room(play, hero)
        hero.proficient.append(ability)
    hero.passion = ability
    play.report(Chose(hero, "passion", ability), rule="creation")


def learn_language(play: Play, hero: Creature, language: str) -> None:
    if meant(language, hero.languages):
        raise Illegal(f"{hero.name} speaks {language} already.")
    if len(hero.languages) >= (most := languages_known(play, hero)):
        intelligence = lasting_attribute(play, hero, "int")
        play.forbid(
            f"{hero.name} knows only {counted(most, 'language')}, with INT {intelligence:+}."
        )
    hero.languages.append(meant(language, (e.name for e in play.content.languages)) or language)
    play.report(Chose(hero, "language", hero.languages[-1]), rule="languages")


def trained(hero: Creature) -> set[str]:
    """Return a hero's proficient abilities, of which the passion is one."""
    return {*hero.proficient, *([hero.passion] if hero.passion else [])}


def _rows(play: Play, hero: Creature) -> list[ClassLevel]:
    return play.content.class_[hero.class_].up_to(hero.level) if hero.class_ else []


def _open_features(play: Play, hero: Creature) -> Iterator[tuple[int, list[Action | Trait]]]:
    """Yield how many picks each of a hero's levels has left, and what they can go on.

    What the hero has of its own counts as the pick of the lowest level that offers it.
    """
    content = play.content
    unplaced: list[Action | Trait] = [content.action[name] for name in hero.actions]
    unplaced += [content.trait[name] for name in hero.traits]
    for row in _rows(play, hero):
        options: list[Action | Trait] = [content.action[name] for name in row.choose_actions]
        options += [content.trait[name] for name in row.choose_traits]
        picked = [each for each in options if each in unplaced][: row.picks]
        unplaced = [each for each in unplaced if each not in picked]
        if options and len(picked) < row.picks:
            has = [*known_actions(play, hero), *(content.trait[n] for n in trait_names(play, hero))]
            left = [each for each in options if each not in has]
            yield min(row.picks - len(picked), len(left)), left


def _require_room(play: Play, hero: Creature) -> None:
    if len(trained(hero)) >= PROFICIENCIES:
        play.forbid(f"A hero is proficient in {PROFICIENCIES} abilities, the passion among them.")


@contextmanager
def _raising_current_values(play: Play, hero: Creature) -> Iterator[None]:
    """Raise current HP, DP and Mana by as much as the block raises their maximums.

    HP and Mana are only cut to a maximum that it lowers, so that no choice drops a hero.
    """
    hp, dp, mana = max_hp(play, hero), max_dp(play, hero), max_mana(play, hero)
    yield
    hero.dp = max(0, hero.dp + max_dp(play, hero) - dp)
    if not earns_its_mana(play, hero):
        most = max_mana(play, hero)
        hero.mana = min(most, hero.mana + max(0, most - mana))
    if hero.condition != "dead" and (most := max_hp(play, hero)) != hp:
        hero.hp = min(most, hero.hp + max(0, most - hp))
        sync_condition(play, hero)
