"""Refuses homebrew that could not be played, naming the key at fault."""

from collections.abc import Iterable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import Any

from tabard.dice import parse
from tabard.engine.content.entries import Content, Named, find
from tabard.engine.content.homebrew import (
    BLOODIED,
    MOST_OF_EACH,
    WITH_ANOTHER_PARTY,
    Conditional,
    Holder,
    Modifier,
    Trigger,
    as_holder,
)
from tabard.engine.content.kinds import BESTIARY, entry_kinds
from tabard.engine.content.table_checks import check_tables
from tabard.engine.game.homebrew import Homebrew
from tabard.engine.game.protocol import Game, Play
from tabard.engine.homebrew.vocabulary import (
    MOMENTS,
    ConditionWord,
    condition_words,
)
from tabard.engine.model.dungeon import Trap
from tabard.engine.rules.roster import MOST_CREATURES
from tabard.reading import coerce
from tabard.reading.words import choose, fold, listed
from tabard.refusal import Malformed, OverLimit

Rules = Homebrew[Any, Any]
Words = Mapping[str, ConditionWord]


def check_homebrew(game: Game, entries: Iterable[tuple[str, Named]], content: Content) -> None:
    """Check some entries, which `content` holds, against all the rest of it."""
    rules, others = game.homebrew, [each for each in entries if each[0] != BESTIARY]
    check_tables((entry for _, entry in others), content)
    if rules is None or not others:
        return
    words = condition_words(rules, content)
    for kind, entry in others:
        with coerce.within(f'{kind}: "{entry.name}"'):
            rules.check(kind, entry, content)
            _check_summons(entry, content)
            if holder := as_holder(entry):
                _check_holder(rules, holder, words, content)


def check_trap(play: Play, trap: Trap) -> None:
    """Refuse a trap that could not fire."""
    _check_summons(trap, play.content)
    play.dungeon_rules.check_trap(play, trap)


def _check_holder(rules: Rules, holder: Holder, words: Words, content: Content) -> None:
    if max(len(holder.modifiers), len(holder.triggers)) > MOST_OF_EACH:
        raise OverLimit(
            f"An entry may have at most {MOST_OF_EACH} modifiers, and as many triggers."
        )
    for number, modifier in enumerate(holder.modifiers, 1):
        with coerce.within(f"modifiers: entry {number}"):
            _check_words(modifier, words)
            _check_amounts(rules, modifier)
            _check_modifier(rules, modifier)
            _check_no_circle(rules, modifier, content)
    for number, trigger in enumerate(holder.triggers, 1):
        with coerce.within(f"triggers: entry {number}"):
            _check_words(trigger, words)
            _check_amounts(rules, trigger)
            _check_trigger(trigger)
            _check_summons(trigger, content)


def _check_words(rule: Conditional, words: Words) -> None:
    for key, written in (("when", rule.when), ("unless", rule.unless)):
        for word in written:
            if fold(word) not in words:
                with coerce.within(key):
                    meant = choose(word, (each.word for each in words.values()), "word", Malformed)
                    raise Malformed(f'Write "{meant}" with its accents.')


def _check_amounts(rules: Rules, rule: Conditional) -> None:
    """Refuse an amount that could fail in play, where it would hold up a sheet or a turn."""
    for key, field in coerce.fields_of(type(rule)).items():
        if coerce.role_of(field.type) == "amount" and (amount := getattr(rule, field.name)):
            with coerce.within(key):
                if parse(amount, tuple(rules.amount_names)).has_varying_divisor:
                    raise Malformed("It could divide by zero. Divide only by a plain number.")


def _check_modifier(rules: Rules, modifier: Modifier) -> None:
    number = rules.numbers[modifier.to]
    with coerce.within("add"):
        if (
            modifier.add
            and parse(modifier.add, tuple(rules.amount_names)).has_dice
            and not number.rolled
        ):
            raise Malformed(f"Dice cannot be added to {number.label}, which is not rolled.")
    if modifier.times is not None and not number.multiplies:
        able = (to for to, each in rules.numbers.items() if each.multiplies)
        raise Malformed(f"times: Only {listed(able)} can be multiplied. Use add.")
    if modifier.tip and not number.tips:
        able = (to for to, each in rules.numbers.items() if each.tips)
        raise Malformed(f"tip: Only {listed(able)} can have {modifier.tip}. Use add.")


def _check_trigger(trigger: Trigger) -> None:
    if trigger.at == "other" and trigger.on not in WITH_ANOTHER_PARTY:
        raise Malformed(f"at: {MOMENTS[trigger.on]} there is no other party. Leave it out.")


def _check_summons(effects: object, content: Content) -> None:
    summon, count = getattr(effects, "summon", None), getattr(effects, "count", 1)
    if summon is None:
        if count > 1:
            raise Malformed("count: It has nobody to summon. Name a creature of the bestiary.")
        return
    with coerce.within("summon"):
        find(summon, content.bestiary, "creature in the bestiary")
    if count >= MOST_CREATURES:
        raise OverLimit(
            f"count: A scene may hold at most {MOST_CREATURES} creatures, its caller included."
        )


def _check_no_circle(rules: Rules, modifier: Modifier, content: Content) -> None:
    """Refuse a number that would be worked out from itself, with all the library's modifiers."""
    if not any(_needs(rules, modifier)):
        return
    needs = {to: set(each.follows) for to, each in rules.numbers.items()}
    for kind in entry_kinds(type(content)).values():
        for holder in filter(None, map(as_holder, getattr(content, kind.attribute))):
            for each in holder.modifiers:
                needs[each.to].update(_needs(rules, each))
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        if modifier.to in (circle := error.args[1]):
            key = "add" if modifier.add and set(circle) & set(_named(rules, modifier)) else "when"
            through = [rules.numbers[each].label for each in circle[1:] if each != modifier.to]
            how = f", by way of {listed(through)}" if through else ""
            label = rules.numbers[modifier.to].label
            raise Malformed(f"{key}: It would make {label} depend on itself{how}.") from None


def _needs(rules: Rules, modifier: Modifier) -> Iterator[str]:
    """Yield the numbers that must be known before a modifier can be applied."""
    yield from _named(rules, modifier)
    if any(test.word == BLOODIED and not test.of_target for test in modifier.tests):
        yield rules.health


def _named(rules: Rules, modifier: Modifier) -> Iterator[str]:
    names = parse(modifier.add, tuple(rules.amount_names)).names if modifier.add else ()
    return filter(None, map(rules.amount_names.__getitem__, names))
