"""What a map holds besides its ground: locks, traps, lights, pins, chests and stairs.

A scene file has the same keys as the play state, so a scene can be saved at any point.
"""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Annotated, ClassVar, Generic, Literal, Self

from msgspec import Meta, Struct
from typing_extensions import TypeVar

from tabard.board import Board, Square
from tabard.board.barriers import DOORS
from tabard.reading.fields import Name, Positive, Where, form_help, refers_to

FeatureKind = Literal["door", "trap", "light", "pin", "chest", "stairs"]
Lighting = Literal["lit", "dark"]
Notes = Annotated[str, Meta(max_length=10_000), form_help("For the GM's eyes only.")]

FURTHEST_LIGHT = 40
TORCHLIGHT = 4
LISTS: dict[FeatureKind, str] = {
    "door": "doors",
    "trap": "traps",
    "light": "lights",
    "pin": "pins",
    "chest": "chests",
    "stairs": "stairs",
}
"""The key under which each kind is listed."""

_square_named = lru_cache(maxsize=4096)(Square.named)


class Feature(Struct, kw_only=True, omit_defaults=True):
    """Something that is on one square of the map."""

    kind: ClassVar[FeatureKind]

    at: Where

    @property
    def square(self) -> Square:
        return _square_named(self.at)

    @property
    def squares(self) -> tuple[Square, ...]:
        """Each square that it may be named by."""
        return (self.square,)

    @property
    def is_concealed(self) -> bool:
        """Whether the players have yet to learn that it is there."""
        return False


class Lockable(Feature, kw_only=True):
    secret: Annotated[Positive | None, form_help("The number that a search must reach.")] = None
    locked: Annotated[Positive | None, form_help("The number that picks its lock.")] = None
    key: Annotated[
        Name | None,
        refers_to("items"),
        form_help("The item that unlocks it. With no number, nothing else will."),
    ] = None
    found: bool = False
    unlocked: bool = False

    @property
    def is_concealed(self) -> bool:
        return self.secret is not None and not self.found

    @property
    def is_locked(self) -> bool:
        return bool(self.locked or self.key) and not self.unlocked


class Door(Lockable, kw_only=True):
    """The lock or the secret of a door that is on the map."""

    kind = "door"

    beside: Where | None = None
    """For a door between two squares, the other of them."""

    @property
    def squares(self) -> tuple[Square, ...]:
        return (self.square, _square_named(self.beside)) if self.beside else (self.square,)

    def leaves(self, board: Board) -> set[int]:
        """Return its barriers, if it lies between two squares."""
        return board.parting(self.square, self.squares[-1], DOORS) if self.beside else set()


class Chest(Lockable, kw_only=True):
    kind = "chest"

    name: Name | None = None
    loot: Annotated[list[Name], refers_to("items")] = []
    pile: Annotated[bool, form_help("It lies loose, and is gone once it is picked up.")] = False
    opened: bool = False

    @property
    def label(self) -> str:
        return self.name or ("the pile" if self.pile else "the chest")


class Trap(Feature, kw_only=True):
    """What a trap has in any game. A game adds the keys of its effects, with `damage`."""

    kind = "trap"

    name: Name = "Trap"
    notes: Notes = ""
    notice: Annotated[Positive, form_help("The number that a search must reach.")] = 12
    disarm: Annotated[Positive, form_help("The number that disarms it.")] = 12
    found: bool = False
    spent: bool = False
    """It has fired, or has been disarmed."""

    @property
    def is_concealed(self) -> bool:
        return not self.found


class Light(Feature, kw_only=True):
    kind = "light"

    radius: Annotated[int, Meta(ge=1, le=FURTHEST_LIGHT), form_help("In squares.")] = TORCHLIGHT


class Pin(Feature, kw_only=True):
    """The GM's notes on a room."""

    kind = "pin"

    number: Positive | None = None
    """With none, it is given the lowest that is free."""
    name: Name | None = None
    notes: Notes = ""

    @property
    def is_concealed(self) -> bool:
        return True


class Stairs(Feature, kw_only=True):
    kind = "stairs"

    to: Annotated[Name | None, form_help("The scene that they lead to.")] = None
    arrive: Annotated[
        Where | None, form_help("Where the party comes out. By default, by the stairs back.")
    ] = None


class Sighting(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A feature, as the heroes last saw it."""

    kind: FeatureKind
    at: Where
    beside: Where | None = None
    name: str | None = None
    number: int | None = None
    """A light's radius."""
    locked: bool = False
    spent: bool = False
    """A trap is harmless, or a chest has been opened."""
    pile: bool = False

    @classmethod
    def of(cls, feature: Feature) -> Self:
        seen = partial(cls, kind=feature.kind, at=feature.at)
        if isinstance(feature, Door):
            return seen(beside=feature.beside, locked=feature.is_locked)
        if isinstance(feature, Trap):
            return seen(name=feature.name, spent=feature.spent)
        if isinstance(feature, Chest):
            return seen(
                name=feature.name, locked=feature.is_locked, spent=feature.opened, pile=feature.pile
            )
        return seen(number=feature.radius if isinstance(feature, Light) else None)

    @property
    def squares(self) -> tuple[Square, ...]:
        return tuple(map(_square_named, filter(None, (self.at, self.beside))))


T_co = TypeVar("T_co", bound=Trap, default=Trap, covariant=True)


class Dungeon(Struct, Generic[T_co], kw_only=True, omit_defaults=True):
    lighting: Lighting = "lit"
    doors: list[Door] = []
    traps: list[T_co] = []
    lights: list[Light] = []
    pins: list[Pin] = []
    chests: list[Chest] = []
    stairs: list[Stairs] = []

    def features(self) -> Iterator[Feature]:
        for key in LISTS.values():
            yield from getattr(self, key)

    def of_kind(self, kind: FeatureKind) -> list[Feature]:
        features: list[Feature] = getattr(self, LISTS[kind])
        return features

    def secrets(self) -> list[Lockable | Trap]:
        """List all that can be searched for, whether or not it has been found."""
        return [*(each for each in (*self.doors, *self.chests) if each.secret), *self.traps]
