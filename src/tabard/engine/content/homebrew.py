"""Homebrew as data: modifiers, which change a number, and triggers, which act at a point.

Each game subclasses both: a `Modifier` to list what it may change, and a `Trigger` to add the
keys of its effects. Any entry that a creature can have may then hold them, as a `Holder`.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Literal, NamedTuple, Protocol

from msgspec import Meta, Struct

from tabard.engine.content.entries import Named
from tabard.reading.fields import Amount, DamageType, Name, Positive, form_help, refers_to
from tabard.reading.words import fold
from tabard.refusal import Malformed

BLOODIED = "bloodied"
TARGET = "target:"
PHYSICAL = "physical"
DAMAGE_TYPES = (
    *(PHYSICAL, "fire", "cold", "poison", "acid", "lightning", "thunder"),
    *("necrotic", "radiant", "psychic", "force"),
)
OF_DAMAGE, OF_WEAPON, OF_TARGET = "Damage types", "Weapons", "Its target"
"""The groups of words that every game has."""
MOST_TIMES = 10
MOST_OF_EACH = 20

Moment = Literal["turn-start", "turn-end", "fight-start", "hit", "hurt", "drops", "fells"]
WITH_ANOTHER_PARTY = ("hit", "hurt", "drops", "fells")
Word = Annotated[str, Meta(min_length=1, max_length=90, extra={"words": ("statuses", "weapons")})]
StatusName = Annotated[Name, refers_to("statuses")]
Immunities = Annotated[list[StatusName], form_help("The statuses that it cannot be given.")]
Cures = Annotated[list[StatusName], form_help("The statuses that it ends.")]
Summoned = Annotated[
    Name | None,
    refers_to("bestiary"),
    form_help("A creature of the bestiary, which arrives on its caller's side."),
]
SummonedCount = Annotated[Positive, form_help("How many it summons.")]
TYPE_HELP = form_help("Such as fire, cold or poison, or a word of your own.")
DealtType = Annotated[DamageType | None, TYPE_HELP]


class Test(NamedTuple):
    """One word of a condition, ready to be judged."""

    word: str
    """Folded, and without `target:`."""
    of_target: bool
    wanted: bool
    may_be_state: bool
    """Where damage is dealt, `poison` is its type even if a status has that name."""


class Conditional(Struct, kw_only=True, dict=True):
    """It applies when all the words of `when` hold, and none of `unless`."""

    when: list[Word] = []
    unless: list[Word] = []

    @cached_property
    def tests(self) -> tuple[Test, ...]:
        lists = ((self.when, True), (self.unless, False))
        split = ((split_word(word), wanted) for words, wanted in lists for word in words)
        types = DAMAGE_TYPES if self.concerns_damage else ()
        return tuple(
            Test(fold(word), bool(prefix), wanted, fold(word) not in types)
            for (prefix, word), wanted in split
        )

    @property
    def concerns_damage(self) -> bool:
        raise NotImplementedError


class Modifier(Conditional, kw_only=True):
    """Changes the number `to`: it adds to it, multiplies it, or tips its roll."""

    to: str
    add: Amount | None = None
    times: Annotated[float, Meta(ge=0, le=MOST_TIMES)] | None = None
    tip: Literal["advantage", "disadvantage"] | None = None

    def __post_init__(self) -> None:
        if (self.add, self.times, self.tip) == (None, None, None):
            raise Malformed("It changes nothing. Give it add, times or tip.")

    @property
    def concerns_damage(self) -> bool:
        return self.to in ("damage", "damage-taken", "save")


class Trigger(Conditional, kw_only=True):
    """Does something `on` a moment: to its holder, or with `at = "other"` to the other party."""

    on: Moment
    at: Literal["self", "other"] = "self"
    uses: Annotated[
        Positive | None, form_help("How often it fires between rests, or in a game session.")
    ] = None

    @property
    def concerns_damage(self) -> bool:
        return self.on in WITH_ANOTHER_PARTY


class Holder(Protocol):
    """An entry that carries homebrew."""

    @property
    def name(self) -> str: ...
    @property
    def modifiers(self) -> Sequence[Modifier]: ...
    @property
    def triggers(self) -> Sequence[Trigger]: ...
    @property
    def immune(self) -> Sequence[str]: ...


def as_holder(entry: Named) -> Holder | None:
    return entry if hasattr(entry, "modifiers") else None  # type: ignore[return-value]


def split_word(word: str) -> tuple[str, str]:
    """Split a word of a condition into its `target:`, if it has one, and the rest."""
    prefix, colon, rest = word.partition(":")
    return (TARGET, rest.strip()) if colon and fold(prefix) == fold(TARGET) else ("", word)
