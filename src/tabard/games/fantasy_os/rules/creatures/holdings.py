"""What a creature has that carries modifiers, triggers or immunities."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from tabard.dice import parse
from tabard.engine.game.homebrew import Held
from tabard.engine.homebrew.conditions import Means
from tabard.engine.homebrew.modifiers import Applied, modifiers_to
from tabard.engine.homebrew.wielding import as_wielded
from tabard.games.fantasy_os.content.effects import AMOUNT_NAMES, Modified
from tabard.games.fantasy_os.content.entries import Item
from tabard.games.fantasy_os.rules.creatures.classes import trait_names
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import STATUSES
from tabard.reading.words import fold


class Holdings(Struct, frozen=True):
    held: tuple[Held, ...]
    touches: frozenset[str]
    """The numbers that they modify and the moments that they act on, to skip the rest quickly."""
    totals: dict[str, int]
    """The results of the formulas that go by nothing but what it has, once they are needed."""


def holdings(play: Play, creature: Creature) -> Holdings:
    """Return a creature's holdings, which are worked out once for all who have the same things."""
    key: tuple[object, ...] = creature.weapon, creature.offhand, creature.armour, creature.shield
    if creature.race or creature.class_ or creature.style:
        key += creature.race, creature.class_, creature.level, creature.style
    if creature.statuses or creature.traits or creature.items:
        key += (*creature.statuses, 0, *creature.secrets, 0, *creature.traits, 0, *creature.items)
    try:
        found: Holdings = play.content.holdings[key]
    except KeyError:
        found = play.content.holdings[key] = _gather(play, creature)
    return found


def modifiers(
    play: Play, number: Modified, holder: Creature, means: Means = (), other: Creature | None = None
) -> Sequence[Applied]:
    """Gather the modifiers to a number whose words hold."""
    if number in holdings(play, holder).touches:
        return modifiers_to(play, number, holder, means, other)
    return ()


def items_of(play: Play, creature: Creature) -> list[Item]:
    """List the library's entries for the items that a creature carries, each once."""
    carried = set(map(fold, creature.items))
    return [item for item in play.content.items if fold(item.name) in carried]


def flat_and_rolled(applied: Sequence[Applied]) -> tuple[list[Applied], list[Applied]]:
    """Split those that add something into those that add no dice, and those that do."""
    split: tuple[list[Applied], list[Applied]] = [], []
    for each in applied:
        if each.modifier.add is not None:
            split[parse(each.modifier.add, AMOUNT_NAMES).has_dice].append(each)
    return split


def _gather(play: Play, creature: Creature) -> Holdings:
    distinct = {(each.kind, each.entry.name): each for each in _everything(play, creature)}
    held = tuple(
        each
        for each in distinct.values()
        if each.entry.modifiers or each.entry.triggers or each.entry.immune
    )
    numbers = {modifier.to for each in held for modifier in each.entry.modifiers}
    moments = {trigger.on for each in held for trigger in each.entry.triggers}
    return Holdings(held, frozenset((*numbers, *moments)), {})


def _everything(play: Play, creature: Creature) -> Iterator[Held]:
    content = play.content
    if creature.race:
        yield Held("races", content.race[creature.race])
    if creature.class_:
        yield Held("classes", content.class_[creature.class_])
    if creature.style:
        yield Held("styles", content.style[creature.style].spelled_out(), rule="styles")
    for name in trait_names(play, creature):
        yield Held("traits", content.trait[name])
    for name in filter(None, (creature.weapon, creature.offhand)):
        yield Held(
            "weapons",
            as_wielded(play, content.weapon[name]),
            in_plain_sight=name == creature.weapon,
        )
    for name in filter(None, (creature.armour, "shield" * creature.shield)):
        yield Held("armours", content.armour[name].spelled_out())
    yield from (Held("items", item) for item in items_of(play, creature))
    for name in creature.statuses:
        status = content.status.get(name)
        if name in STATUSES:
            of_the_book = status or play.game.built_in.status[name]
            yield Held("statuses", of_the_book, in_plain_sight=True, rule="multipliers")
        elif status:
            yield Held("statuses", status, in_plain_sight=True, secret=name in creature.secrets)
