"""The words that a table's modifiers and triggers may use, to check them and to offer."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, get_args

from msgspec import Struct

from tabard.engine.content.entries import Content, Named
from tabard.engine.content.homebrew import (
    BLOODIED,
    DAMAGE_TYPES,
    OF_DAMAGE,
    OF_TARGET,
    OF_WEAPON,
    TARGET,
    WITH_ANOTHER_PARTY,
    Holder,
    Moment,
    as_holder,
)
from tabard.engine.content.kinds import BESTIARY, entry_kinds
from tabard.engine.content.references import Reference
from tabard.engine.game.homebrew import Homebrew, Preset
from tabard.engine.game.protocol import Game
from tabard.reading.words import choose, fold

MOMENTS: dict[Moment, str] = {
    "turn-start": "At the start of its turn",
    "turn-end": "At the end of its turn",
    "fight-start": "When a fight starts",
    "hit": "When it hits",
    "hurt": "When it is hurt",
    "drops": "When it drops",
    "fells": "When it fells another",
}
About = Literal["means", "holder", "target"]


class ConditionWord(Struct):
    """A word that `when` and `unless` may hold."""

    word: str
    phrase: str
    """As it reads after "with" or "while", such as `melee attacks`."""
    group: str
    about: About


class ModifiedNumber(Struct):
    """A number that a modifier may change, and in which ways."""

    to: str
    label: str
    dice: bool
    times: bool
    tip: bool


class TriggerMoment(Struct):
    on: Moment
    label: str
    has_other: bool


class Vocabulary(Struct, kw_only=True):
    """All that the library's form offers in its menus."""

    numbers: list[ModifiedNumber] = []
    words: list[ConditionWord] = []
    moments: list[TriggerMoment] = []
    damage_types: list[str] = []
    amount_names: list[str] = []
    presets: list[Preset] = []


def vocabulary(game: Game, content: Content) -> Vocabulary:
    if (rules := game.homebrew) is None:
        return Vocabulary()
    return Vocabulary(
        numbers=[
            ModifiedNumber(to, each.label, each.rolled, each.multiplies, each.tips)
            for to, each in rules.numbers.items()
        ],
        words=list(condition_words(rules, content).values()),
        moments=[
            TriggerMoment(on, MOMENTS[on], on in WITH_ANOTHER_PARTY) for on in get_args(Moment)
        ],
        damage_types=damage_types(content),
        amount_names=list(rules.amount_names),
        presets=game.presets,
    )


def condition_words(rules: Homebrew[Any, Any], content: Content) -> dict[str, ConditionWord]:
    """Return every word that a condition may hold, by its folded spelling."""
    statuses = known_statuses(rules, content)
    own: dict[About, Mapping[str, Mapping[str, str]]] = {
        "means": rules.means,
        "holder": rules.states,
    }
    words = [
        *(
            ConditionWord(word, phrase, group, about)
            for about, groups in own.items()
            for group, members in groups.items()
            for word, phrase in members.items()
        ),
        *(ConditionWord(each, each, OF_DAMAGE, "means") for each in damage_types(content)),
        *(ConditionWord(each, each, "Its own state", "holder") for each in (BLOODIED, *statuses)),
        *(
            ConditionWord(TARGET + each, each, OF_TARGET, "target")
            for each in (BLOODIED, *statuses)
        ),
        *(
            ConditionWord(each.name, f"the {each.name}", OF_WEAPON, "means")
            for each in getattr(content, "weapons", ())
        ),
    ]
    known: dict[str, ConditionWord] = {}
    for each in words:
        known.setdefault(fold(each.word), each)
    return known


def damage_types(content: Content) -> list[str]:
    """List the usual damage types, and then any other that an entry deals."""
    return _distinct([*DAMAGE_TYPES, *dict(_uses_of("damage_type", content))])


def damage_type_named(typed: str, content: Content) -> str:
    return choose(typed, damage_types(content), "damage type")


def defined_statuses(rules: Homebrew[Any, Any], content: Content) -> list[str]:
    """List the library's statuses, and the book's."""
    return _distinct([*(each.name for each in getattr(content, "statuses", ())), *rules.statuses])


def known_statuses(rules: Homebrew[Any, Any], content: Content) -> list[str]:
    """List the defined statuses, and any other that an entry inflicts."""
    return _distinct([*defined_statuses(rules, content), *dict(_uses_of("status", content))])


def entries_coining(rules: Homebrew[Any, Any], content: Content, holder: Holder) -> list[Reference]:
    """List the entries without which some word of a holder's conditions would be unknown."""
    wanted = {test.word for each in (*holder.modifiers, *holder.triggers) for test in each.tests}
    wanted -= set(map(fold, (*DAMAGE_TYPES, *defined_statuses(rules, content))))
    found = (each for key in ("damage_type", "status") for each in _uses_of(key, content))
    return list({fold(word): entry for word, entry in found if fold(word) in wanted}.values())


def _uses_of(key: str, content: Content) -> Iterator[tuple[str, Reference]]:
    """Yield what the entries, and their triggers, hold under a key, each with its entry."""
    for kind in entry_kinds(type(content)).values():
        entries: list[Named] = [] if kind.key == BESTIARY else getattr(content, kind.attribute)
        for entry in entries:
            holder = as_holder(entry)
            for each in (entry, *(holder.triggers if holder else ())):
                if value := getattr(each, key, None):
                    yield value, (kind.key, entry.name)


def _distinct(words: list[str]) -> list[str]:
    first: dict[str, str] = {}
    for word in words:
        first.setdefault(fold(word), word)
    return list(first.values())
