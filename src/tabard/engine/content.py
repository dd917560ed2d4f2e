"""Content: the named things that a table plays with. An edit makes a new version."""

from collections.abc import Collection, Iterable
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from tabard.dice import parse
from tabard.engine.fields import Amount, Count, Name, Positive
from tabard.engine.state import FOES, PARTY
from tabard.words import choose, fold


class Named(Struct, kw_only=True):
    """One entry of content."""

    name: Name
    sample: bool = False
    """Written for Tabard, not taken from the game's book."""


class Described(Named, kw_only=True):
    text: str = ""
    """A line or two for the players."""


class Profile(Named, kw_only=True):
    """A creature as a file describes it. A game adds its own keys, each with a default."""

    side: Name = FOES
    hero: bool | None = None
    """Unless you say, those on the side of the party are heroes."""
    count: Positive = 1
    like: str | None = None
    hidden: bool = False
    notes: Annotated[str, Meta(max_length=10_000)] = ""
    """For the GM's eyes only."""
    at: str | None = None
    portrait: str | None = None
    record: dict[str, Any] = {}
    """What play has added to an exported hero, such as Wounds and arcs."""

    @property
    def is_hero(self) -> bool:
        return fold(self.side) == PARTY if self.hero is None else self.hero


class Stunt(Described, kw_only=True):
    """A free-form action that has been saved."""

    cost: Count = 0
    """In the game's own coin: AP, or 1 for the Strike."""
    test: Name | None = None
    """The attribute or ability that the doer rolls, if any."""
    save: Name | None = None
    """What each target rolls, for half the damage and no status."""
    against: int = 12
    """The number that the test and the saves must reach."""
    damage: Amount | None = None
    heal: Amount | None = None
    status: Name | None = None
    rounds: Positive | None = None

    def __post_init__(self) -> None:
        for amount in filter(None, (self.damage, self.heal)):
            parse(amount)


P = TypeVar("P", bound=Profile)
N = TypeVar("N", bound=Named)


class Content(Struct, Generic[P], kw_only=True, dict=True):
    """A game's content. Every field is a list of named entries, and a key of its files."""

    bestiary: list[P] = []
    stunts: list[Stunt] = []


K = TypeVar("K", bound=Content)  # type: ignore[type-arg]


def find(name: str, entries: Iterable[N], what: str) -> N:
    """The entry that a loosely written name stands for."""
    for entry in entries:
        if entry.name == name:
            return entry
    by_name = {entry.name: entry for entry in entries}
    return by_name[choose(name, by_name, what)]


class Index(dict[str, N]):
    """Entries by the names that sheets give them. Each is looked up once."""

    def __init__(self, entries: list[N], what: str) -> None:
        self._entries, self._what = entries, what

    def __missing__(self, name: str) -> N:
        found = self[name] = find(name, self._entries, self._what)
        return found


def overlay(under: Iterable[N], over: Iterable[N]) -> list[N]:
    """Both lists as one, in which a later entry takes the place of its namesake."""
    return list({fold(entry.name): entry for entry in (*under, *over)}.values())


def merge(under: K, over: K, replacing: Collection[str] = ()) -> K:
    """`over` on top of `under`, keeping nothing of `under` for the kinds in `replacing`."""
    kinds = {
        kind: overlay([] if kind in replacing else getattr(under, kind), getattr(over, kind))
        for kind in under.__struct_fields__
    }
    return replace(under, **kinds)
