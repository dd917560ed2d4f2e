"""Fantasy OS's play state."""

from msgspec import Struct

from tabard.engine import play, state
from tabard.engine.fields import Count, Name
from tabard.games.fantasy_os.content import Content
from tabard.games.fantasy_os.terms import KEYS, Condition, Level


class Creature(state.Creature, kw_only=True, rename=KEYS):
    condition: Condition = "up"
    strength: int = 0
    dexterity: int = 0
    constitution: int = 0
    willpower: int = 0
    intelligence: int = 0
    social: int = 0
    level: Level = 1
    ep: Count = 0
    class_: str | None = None
    hp: int = 0
    dp: Count = 0
    mana: Count = 0
    ap: Count = 0
    """What is left of its turn, and 0 at any other time."""
    weapon: str | None = None
    carries: list[str] = []
    """Its stowed weapons."""
    armour: str | None = None
    shield: bool = False
    proficient: list[str] = []
    passion: str | None = None
    actions: list[str] = []
    statuses: list[Name] = []
    injuries: list[Name] = []


class Place(Struct):
    """A place in the order of turns. It stays there even if its owner leaves the scene."""

    who: str
    rolls: list[int]
    """The initiative, and then each roll-off."""


class State(state.State[Creature], kw_only=True):
    order: list[Place] = []
    """First to last, and empty outside a fight."""


Play = play.Play[Creature, State, Content]
