"""Play state: the small part of a campaign that commands change and undo restores."""

from typing import Annotated, Generic, Literal

from msgspec import Meta, Struct, field
from typing_extensions import TypeVar

from tabard.board import Barrier, Square
from tabard.engine.model.clocks import ProgressClock, Reminders
from tabard.engine.model.dungeon import FURTHEST_LIGHT, Dungeon, Sighting
from tabard.engine.model.finds import Finds
from tabard.engine.model.retired import Retired
from tabard.engine.model.treasury import Treasury
from tabard.reading.fields import Name, refers_to

PARTY = "party"
FOES = "foes"

Theme = Literal["stone", "cave", "forest", "town", "ship", "marsh"]
"""How a scene looks. No rule reads it."""
Manner = Literal["brute", "skirmisher", "guardian", "coward"]
"""How the smart bot plays a creature. No rule reads it."""
Size = Annotated[int, Meta(ge=1, le=6)]
Radius = Annotated[int, Meta(ge=0, le=FURTHEST_LIGHT)]


class Rulings(Struct, kw_only=True, rename="kebab"):
    """The settings that a table can change. A game adds its own, with their defaults."""

    open_stats: bool = False
    own_saves: bool = False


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
    drawing: str | None = None
    """The one that was chosen for it. With none, its name suggests one."""
    at: Square | None = None
    """Its top left square. Rules ask `engine.space` what that means."""
    size: Size = 1
    flies: bool = False
    light: Radius = 0
    darksight: Radius = 0
    torch: bool = False
    manner: Manner | None = None
    group: Name | None = None
    asleep: bool = False
    """Its group has not been alerted, so it takes no part in a fight."""
    condition: str = "up"
    like: Annotated[str | None, refers_to("bestiary")] = None
    """The bestiary entry that it was made from."""
    numbered: bool = False
    """Tabard put the number after its name, to tell it from its namesakes."""
    overrides: dict[str, int] = {}
    """Derived values that the GM has fixed by hand."""

    @property
    def vocation(self) -> str | None:
        """What a hero is, such as its class, where the game has such a thing."""
        return None

    @property
    def is_up(self) -> bool:
        return self.condition == "up"

    def __str__(self) -> str:
        return self.name


C = TypeVar("C", bound=Creature, default=Creature)
C_co = TypeVar("C_co", bound=Creature, default=Creature, covariant=True)


class Remembered(Struct, frozen=True, omit_defaults=True):
    """How the map that the heroes last saw differs from the one that the GM has made of it."""

    ground: tuple[tuple[str, str], ...] = ()
    """Each sign of a text map, with the mask of the repainted squares that had it."""
    gone: tuple[Barrier, ...] = ()
    """The pieces of thin wall that they saw, and that are there no longer."""
    new: tuple[Barrier, ...] = ()
    """Those that are there, and that they have not seen."""


class Fog(Struct):
    """The fog of war, with masks of the board in hexadecimal. JSON's numbers are too short."""

    explored: str = "0"
    in_sight: str = "0"
    lifted: str = "0"
    covered: str = "0"
    """The GM has lifted these, or covered them, whatever the heroes can see."""
    doors: list[Square] = []
    leaves: list[int] = []
    """The doors of each kind that have swung since the heroes last saw them."""
    sightings: list[Sighting] | None = None
    """The features of the dungeon, as last seen. With None, they were seen as they stand."""
    remembered: Remembered | None = None


def unpacked(mask: str) -> int:
    return int(mask, 16)


class State(Struct, Generic[C_co], kw_only=True):
    """What the play state holds in any game. Boards and content are large, so it holds ids."""

    name: str = ""
    scene: str = ""
    """The id of the prepared scene that is being played, if any."""
    creatures: dict[str, C_co] = {}
    """In the scene's order, which settles who rolls first."""
    rulings: Rulings
    round: int = 0
    """0 outside a fight."""
    turn: str | None = None
    """Whose turn it is: a side or a creature, as the game has it."""
    seconds: int = 0
    content: str = ""
    theme: Theme = "stone"
    board: str | None = None
    doors: list[Square] = []
    """The doors that do not stand as the board draws them."""
    leaves: list[int] = []
    """The same for the doors among its barriers."""
    dungeon: Dungeon = field(default_factory=Dungeon)
    watchers: list[str] = []
    """The sleeping groups that have a hero in sight."""
    fog: Fog | None = None
    fog_turned_off: Fog | None = None
    """What was explored when the fog was turned off, for when it comes back."""
    benched: dict[str, C_co] = {}
    loot: list[str] = []
    treasury: Treasury = field(default_factory=Treasury)
    finds: Finds = field(default_factory=Finds)
    reminders: Reminders = field(default_factory=Reminders)
    clocks: list[ProgressClock] = []
    source: str = ""
    """The revision of the prepared scene that this was set from."""
    left: dict[str, str] = {}
    """The blob in which each earlier scene is kept as it was left, by its id."""
    forgotten: dict[str, str] = {}
    """The blob of links to each dropped entry as it last stood, if a scene still uses it."""
    former_names: dict[str, str] = {}
    """The hero that each folded name once belonged to, since a scene file may still use it."""
    former_entry_names: dict[str, list[str]] = {}
    """What each library entry was once called, by `kind/id`, since a link may still say so."""
    retired: Retired = field(default_factory=Retired)

    def scenery(self) -> list[Struct]:
        """List what stays with a scene and may name content, besides its creatures."""
        return [self.dungeon]


S = TypeVar("S", bound=State, default=State)
S_co = TypeVar("S_co", bound=State, default=State, covariant=True)
