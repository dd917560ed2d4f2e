"""Content: the named things that a table plays with. An edit makes a new version."""

from collections.abc import Collection, Iterable
from typing import Annotated, Any, ClassVar, Generic, Self

from msgspec import Meta, Struct
from msgspec.structs import replace
from typing_extensions import TypeVar

from tabard.dice import parse
from tabard.engine.content.table_rows import Spread, TableRow, spread_of
from tabard.engine.model.state import FOES, PARTY, Manner, Radius, Size
from tabard.reading.fields import (
    Amount,
    Count,
    DamageType,
    DrawingName,
    Money,
    Name,
    Positive,
    Thing,
    form_help,
)
from tabard.reading.words import choose, fold
from tabard.refusal import Malformed


class Named(Struct, kw_only=True):
    """One entry of content."""

    must_exist: ClassVar[tuple[str, ...]] = ()
    """Its keys that may name an entry before it is written, which a hero cannot then do without."""

    name: Name
    sample: bool = False
    """Written for Tabard, not taken from the game's book."""
    tags: Annotated[list[Name], form_help("Words to find it by, such as undead or chapter 2.")] = []
    drawing: Annotated[DrawingName | None, form_help("With none, its name suggests one.")] = None


class Described(Named, kw_only=True):
    text: Annotated[str, form_help("A line or two for the players.")] = ""


class Profile(Named, kw_only=True):
    """A creature as a file describes it. A game adds its own keys, each with a default."""

    side: Name = FOES
    hero: Annotated[
        bool | None, form_help("Unless you say, those on the side of the party are heroes.")
    ] = None
    count: Positive = 1
    like: str | None = None
    hidden: bool = False
    notes: Annotated[str, Meta(max_length=10_000), form_help("For the GM's eyes only.")] = ""
    at: str | None = None
    group: Name | None = None
    size: Annotated[Size, form_help("How many squares it fills each way.")] = 1
    flies: Annotated[bool, form_help("It passes over traps, low cover and bad ground.")] = False
    light: Annotated[Radius, form_help("How many squares it lights around it.")] = 0
    darksight: Annotated[Radius, form_help("How many squares it sees in the dark.")] = 0
    manner: Annotated[
        Manner | None,
        form_help(
            "How the bot plays it. A brute charges, a skirmisher hits and runs, "
            "a guardian stays by a friend, and a coward runs when hurt."
        ),
    ] = None
    portrait: str | None = None
    record: dict[str, Any] = {}
    """What play has added to an exported hero, which no other key holds."""

    @property
    def vocation(self) -> str | None:
        """What a hero is, such as its class, where the game has such a thing."""
        return None

    @property
    def is_hero(self) -> bool:
        return fold(self.side) == PARTY if self.hero is None else self.hero

    def unplaced(self) -> Self:
        """Return it without the keys that say how a scene sets it out."""
        return replace(self, count=1, at=None, hidden=False, group=None)


class Stunt(Described, kw_only=True):
    """A free-form action that has been saved."""

    cost: Annotated[
        Count, form_help("What it takes of a turn, in whatever the game counts actions in.")
    ] = 0
    test: Annotated[
        Name | None, form_help("The attribute or ability that the doer rolls, if any.")
    ] = None
    save: Annotated[
        Name | None, form_help("What each target rolls, for half the damage and no status.")
    ] = None
    against: Annotated[int, form_help("The number that the test and the saves must reach.")] = 12
    damage: Amount | None = None
    damage_type: DamageType | None = None
    heal: Amount | None = None
    status: Name | None = None
    rounds: Positive | None = None

    def __post_init__(self) -> None:
        for amount in filter(None, (self.damage, self.heal)):
            parse(amount)


class RandomTable(Named, kw_only=True):
    """Rows, of which a roll picks one. Players are never sent it."""

    dice: Annotated[
        Amount | None, form_help("Unless you say, it is one die that fits the rows.")
    ] = None
    secret: Annotated[bool, form_help("Only the GM sees what is rolled on it.")] = False
    rows: list[TableRow]

    def __post_init__(self) -> None:
        self.spread()

    def spread(self) -> Spread:
        return spread_of(self.rows, self.dice)


Price = Annotated[Money | None, form_help("What one costs in a shop, such as 12 or 3 gold.")]


class Ware(Struct, kw_only=True, omit_defaults=True):
    """A line of a shop's list."""

    name: Thing
    price: Annotated[Money | None, form_help("With none, it has its price in the library.")] = None
    stock: Annotated[Count | None, form_help("With none, it never runs out.")] = None


class Shop(Described, kw_only=True):
    wares: Annotated[list[Ware], Meta(max_length=300)] = []
    pays: Annotated[
        int,
        Meta(ge=0, le=100),
        form_help("What it pays for a thing, in percent of the price. With 0, it buys nothing."),
    ] = 50

    def __post_init__(self) -> None:
        names = [fold(ware.name) for ware in self.wares]
        if twice := next((w.name for w in self.wares if names.count(fold(w.name)) > 1), None):
            raise Malformed(f"wares: {twice} is listed twice. Keep one.")


P_co = TypeVar("P_co", bound=Profile, default=Profile, covariant=True)
N = TypeVar("N", bound=Named)


class Content(Struct, Generic[P_co], kw_only=True, dict=True):
    """A game's content. Every field is a list of named entries, and a key of its files."""

    bestiary: list[P_co] = []
    stunts: list[Stunt] = []
    tables: list[RandomTable] = []
    shops: Annotated[list[Shop], form_help("Players see a shop only while you have it open.")] = []


K = TypeVar("K", bound=Content, default=Content)
K_co = TypeVar("K_co", bound=Content, default=Content, covariant=True)


def find(name: str, entries: Iterable[N], what: str) -> N:
    """Return the entry that a loosely written name stands for, or refuse."""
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
    """Join two lists of entries, a later entry replacing its namesake."""
    return list({fold(entry.name): entry for entry in (*under, *over)}.values())


def merge(under: K, over: K, replacing: Collection[str] = ()) -> K:
    """Lay `over` on top of `under`, keeping nothing of `under` for the kinds in `replacing`."""
    kinds = {
        kind: overlay([] if kind in replacing else getattr(under, kind), getattr(over, kind))
        for kind in under.__struct_fields__
    }
    return replace(under, **kinds)
