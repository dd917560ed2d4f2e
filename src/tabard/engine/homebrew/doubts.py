"""Finds homebrew that can be played, but cannot do what its author meant.

These are warnings, never refusals: a status may be any word, and a rule may be half written.
"""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import cached_property
from typing import Any

from tabard.engine.content.entries import Content, Named
from tabard.engine.content.homebrew import (
    OF_DAMAGE,
    OF_WEAPON,
    TARGET,
    WITH_ANOTHER_PARTY,
    Conditional,
    as_holder,
)
from tabard.engine.content.kinds import BESTIARY
from tabard.engine.content.references import unwritten
from tabard.engine.game.homebrew import Homebrew
from tabard.engine.game.protocol import Game
from tabard.engine.homebrew.vocabulary import (
    ConditionWord,
    condition_words,
    defined_statuses,
    known_statuses,
)
from tabard.engine.model.dungeon import Trap
from tabard.reading import coerce
from tabard.reading.words import fold, listed, meant

_NEAR_ENOUGH = 0.8
_ONE_TO_A_BLOW = {OF_DAMAGE: "damage type", OF_WEAPON: "weapon"}


def doubts_about_entries(
    game: Game, entries: Iterable[tuple[str, Named]], content: Content
) -> Iterator[str]:
    """Yield a sentence for each likely mistake in some entries, which `content` holds."""
    if game.homebrew:
        doubter = _Doubter(game.homebrew, content)
        for kind, entry in entries:
            if kind != BESTIARY:
                yield from (f'{kind}: "{entry.name}": {each}' for each in doubter.entry(entry))


def doubts_about_trap(
    game: Game, trap: Trap, content: Content, written: Iterable[str] = ()
) -> Iterator[str]:
    """The same for a trap. A key that was `written` counts even if it has its usual value."""
    found = _Doubter(game.homebrew, content).effects(trap, written) if game.homebrew else ()
    return (f"traps: {trap.at}: {each}" for each in found)


class _Doubter:
    def __init__(self, rules: Homebrew[Any, Any], content: Content) -> None:
        self._rules, self._content = rules, content

    def entry(self, entry: Named) -> Iterator[str]:
        for key, name in unwritten(self._content, entry, entry.must_exist):
            yield f'{key}: The library has no "{name}". Make it before a hero needs it.'
        yield from self.effects(entry)
        if (holder := as_holder(entry)) is None:
            return
        yield from self._misspelt("immune", holder.immune, self._statuses)
        for place, modifier in enumerate(holder.modifiers, 1):
            number = self._rules.numbers[modifier.to]
            found = self._condition(modifier, number.goes_by, f"for {number.label}")
            yield from (f"modifiers: entry {place}: {each}" for each in found)
        for place, trigger in enumerate(holder.triggers, 1):
            goes_by = None if trigger.on in WITH_ANOTHER_PARTY else ()
            found = self._condition(trigger, goes_by, f"on {trigger.on}")
            for each in (*found, *self.effects(trigger)):
                yield f"triggers: entry {place}: {each}"

    def effects(self, effects: Any, written: Iterable[str] = ()) -> Iterator[str]:
        """Judge anything that may have the keys of an effect, such as a spell or a trap."""
        fields = coerce.fields_of(type(effects))
        # A stunt's own test has a use for the number too.
        if "against" in fields and not (effects.save or getattr(effects, "test", None)):
            is_set = effects.against != fields["against"].default
            if is_set or "against" in map(fold, written):
                yield "against: It has no save, so nobody rolls against this. Name one with save."
        if status := getattr(effects, "status", None):
            yield from self._misspelt("status", [status], self._defined_statuses)
        if cures := getattr(effects, "cures", None):
            yield from self._misspelt("cures", cures, self._statuses)

    def _misspelt(self, key: str, names: Iterable[str], known: list[str]) -> Iterator[str]:
        for name in names:
            if not meant(name, (*known, *self._rules.other_status_names)):
                by_fold = {fold(each): each for each in known}
                for near in get_close_matches(fold(name), by_fold, 1, _NEAR_ENOUGH):
                    yield f'{key}: The library has no "{name}". Did you mean {by_fold[near]}?'

    def _condition(
        self, rule: Conditional, goes_by: tuple[str, ...] | None, where: str
    ) -> Iterator[str]:
        """Find the words that can never hold, by themselves or together."""
        needed: dict[str, dict[str, None]] = {}
        for test in rule.tests:
            word = self._words.get(fold(TARGET * test.of_target + test.word))
            if word is None:
                continue
            if test.wanted and test._replace(wanted=False) in rule.tests:
                yield f'unless: "{word.word}" is under when too, so it never applies. Keep one.'
            is_status = test.may_be_state and meant(word.word, self._statuses)
            if word.about == "holder" or is_status:
                continue
            if goes_by is not None and word.group not in goes_by:
                key = "when" if test.wanted else "unless"
                yield f'{key}: "{word.word}" can never hold {where}. Take it out.'
            elif test.wanted and word.group in _ONE_TO_A_BLOW:
                needed.setdefault(_ONE_TO_A_BLOW[word.group], {})[word.word] = None
        for what, words in needed.items():
            if len(words) > 1:
                yield f"when: A blow has one {what}, never {listed(words)}. Write a rule for each."

    @cached_property
    def _words(self) -> dict[str, ConditionWord]:
        return condition_words(self._rules, self._content)

    @cached_property
    def _defined_statuses(self) -> list[str]:
        return defined_statuses(self._rules, self._content)

    @cached_property
    def _statuses(self) -> list[str]:
        return known_statuses(self._rules, self._content)
