"""Reads modifiers and triggers back as sentences: "+2 damage with melee attacks"."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from tabard.engine.content.entries import Content
from tabard.engine.content.homebrew import Conditional, Holder, Modifier, Trigger, as_holder
from tabard.engine.content.kinds import entry_kinds
from tabard.engine.game.homebrew import Homebrew
from tabard.engine.game.protocol import Game
from tabard.engine.homebrew.vocabulary import MOMENTS, ConditionWord, condition_words
from tabard.reading.words import counted, fold, listed

_FACTORS = {0: "No", 0.5: "Half", 2: "Double", 3: "Triple"}

# The words that lead to a condition's means, and to its other party.
_OUTBOUND = ("with", "against one who is")
_INBOUND = ("from", "by one who is")
_SUFFERED = {
    "hurt": ("by", "at the hands of one who is"),
    "drops": ("to", "at the hands of one who is"),
}


class Sentences(Struct):
    """An entry's homebrew in words, in the order of its own lists."""

    modifiers: list[str]
    triggers: list[str]
    immune: list[str]


class Wording:
    """Words the homebrew of one library."""

    def __init__(self, rules: Homebrew[Any, Any], content: Content) -> None:
        self._rules = rules
        self._words: Mapping[str, ConditionWord] = condition_words(rules, content)

    def of(self, holder: Holder) -> Sentences:
        return Sentences(
            [self._modifier(each) for each in holder.modifiers],
            [self._trigger(each) for each in holder.triggers],
            [f"Cannot be {each}" for each in holder.immune],
        )

    def _modifier(self, modifier: Modifier) -> str:
        number, changes = self._rules.numbers[modifier.to], []
        if add := modifier.add:
            signed = (
                f"−{add[1:].strip()}" if add[0] in "-−" else f"+{add.removeprefix('+').strip()}"
            )
            changes.append(
                f"{signed} {number.label}" if not number.tips else f"{signed} on {number.label}"
            )
        if (times := modifier.times) is not None:
            changes.append(f"{_FACTORS.get(times, f'× {times:g}').lower()} {number.label}")
        if modifier.tip:
            changes.append(f"{modifier.tip} on {number.label}")
        said = listed(changes) + self._condition(
            modifier, *(_INBOUND if number.inbound else _OUTBOUND)
        )
        return said[0].upper() + said[1:]

    def _trigger(self, trigger: Trigger) -> str:
        condition = self._condition(trigger, *_SUFFERED.get(trigger.on, _OUTBOUND))
        who = "it" if trigger.at == "self" else "the other"
        limit = f" ({counted(trigger.uses, 'use')})" if trigger.uses else ""
        return (
            f"{MOMENTS[trigger.on]}{condition}, {who} {self._rules.effect_in_words(trigger)}{limit}"
        )

    def _condition(self, rule: Conditional, means: str, other: str) -> str:
        leads = {"means": means, "holder": "while", "target": other}
        said = "".join(
            f" {leads[about]} {listed(each)}" for about, each in self._phrases(rule.when).items()
        )
        barred = [
            f"{leads[about]} {listed(each, 'or')}".removeprefix("while ")
            for about, each in self._phrases(rule.unless).items()
        ]
        return said + (f", unless {listed(barred, 'or')}" if barred else "")

    def _phrases(self, words: list[str]) -> dict[str, list[str]]:
        """Group the words' phrases by what they are about."""
        grouped: dict[str, list[str]] = {}
        for word in words:
            known = self._words.get(fold(word)) or ConditionWord(word, word, "", "holder")
            grouped.setdefault(known.about, []).append(known.phrase)
        return grouped


def sentences_by_entry(game: Game, content: Content) -> dict[str, dict[str, Sentences]]:
    """Word the homebrew of every entry that has any, by kind and then name."""
    if game.homebrew is None:
        return {}
    wording, found = Wording(game.homebrew, content), dict[str, dict[str, Sentences]]()
    for key, kind in entry_kinds(type(content)).items():
        for holder in filter(None, map(as_holder, getattr(content, kind.attribute))):
            if holder.modifiers or holder.triggers or holder.immune:
                found.setdefault(key, {})[holder.name] = wording.of(holder)
    return found
