"""What is done from the sheet: checks, rests, and the choices that are still open."""

from collections.abc import Iterator, Sequence

from tabard.engine.commands.command import as_json
from tabard.engine.content.entries import Described
from tabard.engine.homebrew.modifiers import origin
from tabard.engine.views.options import Action, Choice, obstacle
from tabard.games.fantasy_os.commands.checks import Check
from tabard.games.fantasy_os.commands.levels import Choose
from tabard.games.fantasy_os.commands.rests import LongRest, ShortRest
from tabard.games.fantasy_os.options.common import price
from tabard.games.fantasy_os.options.spells import summary
from tabard.games.fantasy_os.rules.creatures import choices, sheet
from tabard.games.fantasy_os.rules.creatures.attributes import modified_attribute
from tabard.games.fantasy_os.rules.creatures.classes import earns_its_mana
from tabard.games.fantasy_os.rules.creatures.holdings import flat_and_rolled, modifiers
from tabard.games.fantasy_os.rules.fights.action_points import require_up
from tabard.games.fantasy_os.rules.health import rests
from tabard.games.fantasy_os.rules.health.secrecy import knows_of
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import ABILITIES, ATTRIBUTES, Ability, Attribute, Pool, label
from tabard.reading.words import match

# The book leaves a check's number to the GM. These are only the ones that get a button.
_USUAL_NUMBERS = (5, 10, 15, 20, 25)
_TESTS: tuple[Ability | Attribute, ...] = (*ABILITIES, *ATTRIBUTES)
_BOTH_POOLS: dict[Pool, str] = {"hp": "HP", "mana": "Mana"}
_TITLES = {
    "class": "A class",
    "race": "A race",
    "feature": "Class features",
    "ability": "Proficient abilities",
    "passion": "A passion",
    "language": "Languages",
    "style": "A Fighting Style",
    "attribute": "Attribute points",
    "spell": "New spells",
}


def actions(play: Play, creature: Creature) -> Iterator[Action]:
    yield from (_check(play, creature, test) for test in _TESTS)
    if not play.state.round:
        yield from _rests(play, creature)
    for kind, count in choices.open_choices(play, creature).items():
        yield Action(
            id=f"choose-{kind}",
            label=_TITLES[kind],
            group="choose",
            rule="level-choices"
            if kind in ("style", "attribute", "spell", "feature")
            else "creation",
            detail=f"{count} to choose",
            choices=list(_candidates(play, creature, kind)),
        )


def _check(play: Play, creature: Creature, test: Ability | Attribute) -> Action:
    notes = list(_check_notes(play, creature, test))
    return Action(
        id=f"check-{test}",
        label=label(test),
        group="check",
        rule="check",
        detail=f"{sheet.check_bonus(play, creature, test):+}",
        obstacle=obstacle(require_up, play, creature),
        rolls=True,
        choices=[
            Choice(
                label=f"Against {number}",
                command=as_json(Check(creature.id, test, number)),
                notes=notes,
            )
            for number in _USUAL_NUMBERS
        ],
    )


def _check_notes(play: Play, creature: Creature, test: Ability | Attribute) -> Iterator[str]:
    """Say what tips a check, and what dice are added to it."""
    applied = modifiers(play, "check", creature, sheet.means_of(test))
    _, rolled = flat_and_rolled(applied)
    for each in applied:
        if knows_of(play, origin(creature, each.held)):
            source = "armour" if each.held.kind == "armours" else each.held.entry.name
            if each.modifier.tip:
                yield f"{each.modifier.tip} from {source}"
            if each in rolled:
                yield f"{each.modifier.add} from {source}"


def _rests(play: Play, creature: Creature) -> Iterator[Action]:
    in_the_way = obstacle(rests.require_rest, play, creature, together=True)
    pools: dict[Pool, str] = {"hp": "HP"} if earns_its_mana(play, creature) else _BOTH_POOLS
    roll = f"{creature.level}d10 {creature.level * modified_attribute(play, creature, 'con'):+}"
    for pool, name in pools.items():
        yield Action(
            id=f"short-rest-{pool}",
            label=f"Short Rest, for {name}",
            group="rest",
            rule="short-rest",
            cost="1 h",
            detail=f"All DP, and {roll} {name}",
            obstacle=in_the_way,
            command=as_json(ShortRest(creature.id, pool, together=True)),
        )
    yield Action(
        id="long-rest",
        label="Long Rest",
        group="rest",
        rule="long-rest",
        cost="8 h",
        detail=f"All DP and {' and '.join(pools.values())}",
        obstacle=in_the_way,
        command=as_json(LongRest(creature.id, together=True)),
    )


def _candidates(play: Play, hero: Creature, kind: choices.ChoiceKind) -> Iterator[Choice]:
    def offer(name: str, *notes: str) -> Choice:
        command = as_json(Choose(hero.id, kind, name))
        return Choice(label=label(name), command=command, notes=list(filter(None, notes)))

    content, trained = play.content, choices.trained(hero)
    described: dict[str, Sequence[Described]] = {
        "class": content.classes,
        "race": content.races,
        "style": content.styles,
    }
    if kind in described:
        yield from (offer(each.name, each.text) for each in described[kind])
    elif kind == "feature":
        yield from (offer(each.name, each.text) for each in choices.offered_features(play, hero))
    elif kind == "language":
        unknown = (each for each in content.languages if not match(each.name, hero.languages))
        yield from (offer(each.name, each.text) for each in unknown)
    elif kind == "attribute":
        now = {name: sheet.attribute(hero, name) for name in ATTRIBUTES}
        yield from (offer(name, f"{value:+} → {value + 1:+}") for name, value in now.items())
    elif kind == "spell":
        for spell in choices.learnable(play, hero):
            if spell.level <= hero.level:
                yield offer(spell.name, price(spell.ap, spell.mana), summary(play, hero, spell))
    else:
        full = len(trained) >= choices.PROFICIENCIES
        yield from (
            offer(name, label(attribute))
            for name, attribute in ABILITIES.items()
            if (kind == "passion" if name in trained else not full)
        )
