"""What a game supplies so that a table's own modifiers and triggers work in it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from msgspec import Struct

from tabard.engine.content.entries import Content
from tabard.engine.content.homebrew import Holder, Trigger
from tabard.engine.context.rule_context import P
from tabard.engine.model.state import C, Creature


class Number(NamedTuple):
    """Something that a modifier can change."""

    label: str
    """As it reads after "+2" or "Advantage on", such as `damage taken`."""
    rolled: bool = False
    """It is worked out in a command, so dice may be added to it. The others are on the sheet."""
    tips: bool = False
    """It is a d20's roll, which can have advantage."""
    multiplies: bool = False
    follows: tuple[str, ...] = ()
    """The other numbers that the rules work it out from."""
    inbound: bool = False
    """It befalls the holder, so it reads "from fire" where the others read "with fire"."""
    goes_by: tuple[str, ...] | None = None
    """The only groups of words that can hold for it, besides its holder's state. None is all."""


class Held(NamedTuple):
    """An entry that a creature has."""

    kind: str
    """Empty if it is no entry of the library, as with an advantage token."""
    entry: Holder
    in_plain_sight: bool = False
    """Players know of it even on a foe, as with a status or the weapon in hand."""
    rule: str = "modifiers"
    """The rule that its parts name, where it is one of the book's own."""
    secret: bool = False
    """Only the GM knows of it, even on a hero."""


class Preset(Struct, kw_only=True, forbid_unknown_fields=True):
    """A starting point in the library's form."""

    name: str
    text: str
    modifiers: list[dict[str, Any]] = []
    triggers: list[dict[str, Any]] = []


class Homebrew(ABC, Generic[P, C]):
    numbers: Mapping[str, Number]
    """By the `to` of a modifier."""
    health: str
    """The number that `bloodied` is measured against."""
    amount_names: Mapping[str, str | None]
    """What an amount may name, such as `level`, with the number that it is, if it is one."""
    means: Mapping[str, Mapping[str, str]]
    """The game's own words for how something is done, by group, each with its phrase."""
    states: Mapping[str, Mapping[str, str]] = {}
    """The same for how the holder stands, such as a stance or one of the book's statuses."""
    statuses: Sequence[str] = ()
    """The book's own, which work in a library that lacks them."""
    other_status_names: Collection[str] = ()
    """What else the game takes to mean one of those."""

    @abstractmethod
    def held(self, play: P, creature: C) -> Sequence[Held]:
        """List what a creature has that carries homebrew. It is called often: be quick."""

    @abstractmethod
    def is_in_state(self, play: P, creature: C, word: str) -> bool:
        """Whether a folded word is one of the creature's statuses, or another of its `states`."""

    @abstractmethod
    def amount(self, play: P, creature: C, name: str) -> int:
        """Return the value of one of `amount_names`."""

    @abstractmethod
    def trigger_uses(self, creature: C) -> dict[str, int]:
        """Return the creature's own record of how often each limited trigger has fired."""

    @abstractmethod
    def take_effect(self, play: P, holder: C, target: C, held: Held, trigger: Trigger) -> None:
        """Do what a trigger says, to a target or around it."""

    def status_meant(self, play: P, word: str) -> str:
        """Return the status that a folded word stands for, as one of `other_status_names` may."""
        return word

    def is_needless(self, play: P, target: C, trigger: Trigger) -> bool:
        """Whether a trigger only restores what its target has not lost."""
        return False

    @abstractmethod
    def effect_in_words(self, trigger: Trigger) -> str:
        """Say what a trigger does to its target, such as `takes 2 fire damage`."""

    @abstractmethod
    def give(self, play: P, creature: C, kind: str, name: str) -> list[dict[str, Any]]:
        """Return the GM's commands that give a creature an entry, to try it out."""

    @abstractmethod
    def plain_attack(self, attacker: C, target: C) -> dict[str, Any]:
        """Return the command of an ordinary attack with the weapon in hand."""

    def use(self, play: P, user: C, target: C, kind: str, name: str) -> dict[str, Any] | None:
        """Return the command that uses an entry such as a spell. Others have none."""
        return None

    def check(self, kind: str, entry: Any, content: Content) -> None:
        """Refuse an entry that names what is not there, or that could never be played."""


def setting(creature: Creature, field: str, value: str | bool | list[str]) -> dict[str, Any]:
    """Return the GM's command that sets a field, for `Homebrew.give`."""
    if isinstance(value, list):
        value = ", ".join('"{}"'.format(each.replace('"', '""')) for each in value)
    return {"verb": "set", "who": creature.id, "field": field, "value": value}
