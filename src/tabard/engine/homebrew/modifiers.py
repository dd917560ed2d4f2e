"""Gathers the modifiers to a number, and turns them into the parts of its sum."""

from collections.abc import Iterable
from typing import NamedTuple

from tabard.dice import Die, Expression, TypedFaces, parse
from tabard.engine.content.homebrew import Modifier
from tabard.engine.context.resolver import OutcomeOf
from tabard.engine.game.homebrew import Held
from tabard.engine.game.protocol import Play
from tabard.engine.homebrew.conditions import Means, applies, rules_of
from tabard.engine.log.sums import Note, Origin, Part
from tabard.engine.model.state import Creature
from tabard.reading.words import fold

Rolled = dict[int, list[Part]]
"""What each modifier has added to one blow, by the modifier's identity."""


class Applied(NamedTuple):
    """A modifier whose condition holds, with where it comes from."""

    owner: Creature
    held: Held
    modifier: Modifier


def modifiers_to(
    play: Play, number: str, holder: Creature, means: Means = (), other: Creature | None = None
) -> list[Applied]:
    """Gather a creature's modifiers to a number. `other` is whom `target:` words are about."""
    return [
        Applied(holder, held, modifier)
        for held in rules_of(play).held(play, holder)
        for modifier in held.entry.modifiers
        if modifier.to == number and applies(play, modifier, holder, means, other)
    ]


def additions(
    play: Play,
    applied: Iterable[Applied],
    only: Creature | None = None,
    outcome_of: OutcomeOf | None = None,
) -> list[Part]:
    """Return what they add, rolling any dice.

    `only` is as for `Play.roll`, and so is `outcome_of`, which is given the total of them all.
    """
    adding = [
        (owner, held, bound_amount(play, owner, modifier.add))
        for owner, held, modifier in applied
        if modifier.add is not None
    ]
    if not adding:
        return []
    values = [0 if each.has_dice else each.total(TypedFaces([])) for *_, each in adding]
    last = max((n for n, (*_, each) in enumerate(adding) if each.has_dice), default=None)
    merging = outcome_of and (lambda total: outcome_of(sum(values) + total))
    parts = []
    for n, (owner, held, amount) in enumerate(adding):
        dice: tuple[Die, ...] = ()
        if amount.has_dice:
            roll = play.roll(amount, owner, "a modifier", merging if n == last else None, only)
            values[n], dice = roll.total, roll.dice
        parts.append(Part(values[n], held.entry.name, held.rule, dice, origin=origin(owner, held)))
    return parts


def additions_once(play: Play, applied: Iterable[Applied], rolled: Rolled) -> list[Part]:
    """Return what they add to a blow. Each is rolled once, however many the blow falls on."""
    parts = []
    for each in applied:
        if (key := id(each.modifier)) not in rolled:
            rolled[key] = additions(play, [each])
        parts += rolled[key]
    return parts


def multipliers(applied: Iterable[Applied]) -> list[Part]:
    return [
        Part(modifier.times, held.entry.name, held.rule, times=True, origin=origin(owner, held))
        for owner, held, modifier in applied
        if modifier.times is not None
    ]


def tips(applied: Iterable[Applied]) -> list[tuple[bool, Note]]:
    """Return whether each tip helps, with a note that says where it comes from."""
    return [
        (
            tip == "advantage",
            Note(
                f"{tip.capitalize()} from {held.entry.name}", held.rule, origin=origin(owner, held)
            ),
        )
        for owner, held, modifier in applied
        if (tip := modifier.tip)
    ]


def sheet_parts(play: Play, number: str, holder: Creature, means: Means = ()) -> list[Part]:
    """Return the parts that follow a sheet number's own: additions, and then multipliers."""
    applied = modifiers_to(play, number, holder, means)
    return additions(play, applied) + multipliers(applied) if applied else []


def immunity(play: Play, creature: Creature, status: str) -> Note | None:
    """Return a note that says what keeps a status off a creature, if anything does."""
    rules = rules_of(play)
    for held in rules.held(play, creature):
        if fold(status) in (rules.status_meant(play, fold(each)) for each in held.entry.immune):
            return Note(f"By {held.entry.name}", "immunity", origin=origin(creature, held))
    return None


def bound_amount(play: Play, creature: Creature, amount: str) -> Expression:
    """Parse an amount, with the creature's own numbers in place of the names in it."""
    rules = rules_of(play)
    dice = parse(amount, tuple(rules.amount_names))
    return dice.bind({name: rules.amount(play, creature, name) for name in dice.names})


def origin(owner: Creature, held: Held) -> Origin | None:
    if not held.kind:
        return None
    whose = None if held.in_plain_sight else owner.id
    return Origin(held.kind, held.entry.name, whose, gm_only=held.secret)
