"""Play state: the small part of a campaign that commands change and undo restores."""

from typing import Generic, TypeVar

from msgspec import Struct, field

from tabard.board import Square
from tabard.engine.retired import Retired

PARTY = "party"
FOES = "foes"


class Rulings(Struct, kw_only=True, rename="kebab"):
    """The settings that a table can change. A game adds its own, with their defaults."""

    open_stats: bool = False


class Creature(Struct, kw_only=True):
    """What a creature has in any game."""

    id: str
    name: str
    side: str = FOES
    hero: bool = False
    hidden: bool = False
    fogged: bool = False
    """It is hidden only because no hero can see it."""
    notes: str = ""
    portrait: str | None = None
    at: Square | None = None
    condition: str = "up"
    overrides: dict[str, int] = {}
    """Derived values that the GM has fixed by hand."""

    @property
    def is_up(self) -> bool:
        return self.condition == "up"


C = TypeVar("C", bound=Creature)


class Fog(Struct):
    """Four masks of the board, each in hexadecimal, since JSON's numbers are too short."""

    explored: str = "0"
    in_sight: str = "0"
    lifted: str = "0"
    covered: str = "0"
    """The GM has lifted these, or covered them, whatever the heroes can see."""


def unpacked(mask: str) -> int:
    return int(mask, 16)


class State(Struct, Generic[C], kw_only=True):
    """What the play state holds in any game. Boards and content are large, so it holds ids."""

    name: str = ""
    creatures: dict[str, C] = {}
    """In the scene's order, which settles who rolls first."""
    rulings: Rulings
    round: int = 0
    """0 outside a fight."""
    turn: str | None = None
    """Whose turn it is: a side or a creature, as the game has it."""
    seconds: int = 0
    content: str = ""
    board: str | None = None
    doors: list[Square] = []
    """The doors that do not stand as the board draws them."""
    leaves: list[int] = []
    """The same for the doors among its barriers."""
    fog: Fog | None = None
    benched: dict[str, C] = {}
    loot: list[str] = []
    source: str = ""
    """A digest of the file that this scene was set from."""
    left: dict[str, str] = {}
    """The volume in which each earlier scene is kept as it was left, by its name."""
    retired: Retired = field(default_factory=Retired)
