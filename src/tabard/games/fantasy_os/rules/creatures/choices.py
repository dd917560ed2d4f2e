"""The choices that a hero has yet to make, whether left open at first or brought by a level."""

from collections.abc import Iterator
from typing import Literal

from tabard.engine.content.entries import find
from tabard.engine.content.references import require_written
from tabard.engine.log.facts import Fact
from tabard.games.fantasy_os.content.entries import Action, Class, Race, Style, Trait
from tabard.games.fantasy_os.rules.creatures.attributes import lasting_attribute
from tabard.games.fantasy_os.rules.creatures.classes import (
    earns_its_mana,
    known_actions,
    trait_names,
)
from tabard.games.fantasy_os.rules.creatures.levels import class_levels, raising_current_values
from tabard.games.fantasy_os.rules.creatures.sheet import attribute, languages_known, max_mana
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import ATTRIBUTES, Ability, Attribute, label
from tabard.reading.words import counted, fold, meant
from tabard.refusal import Illegal

STYLE_LEVEL = 3
PROFICIENCIES = 5

ChoiceKind = Literal[
    "class", "ability", "passion", "language", "style", "attribute", "spell", "race", "feature"
]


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


def learnable(play: Play, hero: Creature) -> list[Action]:
    """List the spells of a hero's class that it does not know, whatever their level."""
    names = {fold(n) for n in play.content.class_[hero.class_].spells} if hero.class_ else set()
    names -= {fold(action.name) for action in known_actions(play, hero)}
    return [action for action in play.content.actions if fold(action.name) in names]


def take_class(play: Play, hero: Creature, class_: Class) -> None:
    if hero.class_ is not None:
        play.forbid(f"{hero.name} is a {label(hero.class_)} already.")
    require_written(play.content, class_, "skills")
    with raising_current_values(play, hero):
        hero.class_ = class_.name
    hero.points += sum(row.points for row in class_levels(play, hero))
    hero.spell_picks = class_.first_spells + hero.level - 1 if class_.spells else 0
    hero.mana = 0 if earns_its_mana(play, hero) else min(hero.mana, max_mana(play, hero))
    play.report(Chose(hero, "class", class_.name), rule="creation")


def take_race(play: Play, hero: Creature, race: Race) -> None:
    if hero.race is not None:
        play.forbid(f"{hero.name} is a {label(hero.race)} already.")
    with raising_current_values(play, hero):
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
    with raising_current_values(play, hero):
        (hero.traits if isinstance(feature, Trait) else hero.actions).append(feature.name)
    play.report(Chose(hero, "feature", feature.name), rule="class-levels")


def take_style(play: Play, hero: Creature, style: Style) -> None:
    if hero.level < STYLE_LEVEL:
        play.forbid(f"A Fighting Style comes at level {STYLE_LEVEL}.")
    if hero.style is not None:
        play.forbid(f"{hero.name} has a Fighting Style already.")
    require_written(play.content, style)
    with raising_current_values(play, hero):
        hero.style = style.name
    play.report(Chose(hero, "style", style.name), rule="level-choices")


def raise_attribute(play: Play, hero: Creature, name: Attribute) -> None:
    if not hero.points:
        play.forbid(f"{hero.name} has no attribute point to place.")
    hero.points -= play.charge(1, hero.points)
    with raising_current_values(play, hero):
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


def _open_features(play: Play, hero: Creature) -> Iterator[tuple[int, list[Action | Trait]]]:
    """Yield how many picks each of a hero's levels has left, and what they can go on.

    What the hero has of its own counts as the pick of the lowest level that offers it.
    """
    content = play.content
    unplaced: list[Action | Trait] = [content.action[name] for name in hero.actions]
    unplaced += [content.trait[name] for name in hero.traits]
    for row in class_levels(play, hero):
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
