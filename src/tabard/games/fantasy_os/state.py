"""Fantasy OS's play state: its creatures, the order of turns and the guild."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from tabard.board import Square
from tabard.engine.game import protocol
from tabard.engine.model import state
from tabard.engine.model.treasury import Fund
from tabard.games.fantasy_os.content.entries import ActionName, Content, WeaponName
from tabard.games.fantasy_os.content.traps import Dungeon
from tabard.games.fantasy_os.terms import KEYS, Answer, Condition, Level
from tabard.reading.fields import Count, Name, refers_to


class Rulings(state.Rulings, kw_only=True):
    save_base: Annotated[int, Meta(ge=0, le=30)] = 8
    massive_damage: bool = False
    botched_medicine: bool = False


class Effect(Struct):
    """A timed status or class skill on a creature."""

    kind: Literal["status", "forewarn", "weakness"]
    name: str
    by: str
    until: int
    """Story time. In a fight it lasts on to the place in the order of whoever caused it."""


class Clock(Struct):
    """Counts the rounds of someone who is dying."""

    place: str | None
    """At whose place in the order it ticks. With none, it ticks as the round ends."""
    ticks: int = 0
    seconds: int = 0
    """Waited outside a fight since the last tick."""


class Prepared(Struct, kw_only=True):
    """A prepared action, which is paid for and not yet fired."""

    command: dict[str, Any]
    ap: int
    words: str
    when: str
    by_gm: bool
    secret: bool
    """Its words are the GM's alone."""
    unseen: bool = False
    """Only the GM knows that anything is prepared."""
    waived: int = 0
    """How many of its AP were never paid."""
    firing: bool = False
    on_approach: bool = False
    """It is an Attack that fires by itself, at the first enemy to end a Move in its reach."""


class Creature(state.Creature, kw_only=True, rename=KEYS, omit_defaults=True):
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
    race: str | None = None
    style: str | None = None
    traits: list[str] = []
    """Its own, besides those of its race and its class."""
    proficient: list[str] = []
    passion: str | None = None
    languages: list[Name] = []
    actions: list[str] = []
    points: Count = 0
    """Attribute points that it has yet to place."""
    spell_picks: Count = 0
    """Spells that it has yet to choose."""

    weapon: str | None = None
    offhand: WeaponName | None = None
    carries: list[WeaponName] = []
    """Its stowed weapons."""
    armour: str | None = None
    shield: bool = False
    items: list[Name] = []
    purse: Count = 0
    """In the smallest of the table's coins."""

    hp: int = 0
    dp: Count = 0
    shed_dp: Count = 0
    """The DP that went with gear taken off since the last rest."""
    last_max_dp: int | None = None
    """Kept while a modifier bears on its maximums, to tell when this one falls."""
    mana: Count = 0
    statuses: list[Name] = []
    effects: list[Effect] = []
    grappled_by: list[str] = []
    ducking: bool = False
    injuries: list[Name] = []
    secrets: list[str] = []
    """Those of its statuses, marks and injuries that only the GM knows of."""
    clock: Clock | None = None
    used: Annotated[dict[str, int], refers_to("actions")] = {}
    """How often it has used each limited action since it last rested."""
    recharging: list[ActionName] = []
    """The actions that it has used, and that have yet to come back."""
    trigger_uses: dict[str, int] = {}
    """How often each of its limited triggers has fired since it last rested."""

    opportunity: Answer = "always"
    block: Answer = "ask"
    prepared: Prepared | None = None
    ap: Count = 0
    """What is left of its turn, and 0 at any other time."""
    this_turn: list[Literal["draw", "stow", "offhand"]] = []
    mana_this_turn: int = 0
    provoked_by: list[str] = []
    """The movers that it has attacked this round."""
    has_blocked: bool = False
    """This round."""

    @property
    def vocation(self) -> str | None:
        return self.class_


class Place(Struct):
    """A place in the order of turns. It stays there even if its owner leaves the scene."""

    who: str
    rolls: list[int]
    """The initiative, and then each roll-off."""


class Dropped(Struct):
    """A weapon on the ground."""

    weapon: str
    at: Square | None
    by: str


class Rest(Struct):
    """The last rest, kept so that others can share its hours."""

    seconds: int
    ended: int
    who: list[str]


class Deed(Struct, omit_defaults=True):
    reputation: int
    why: str
    secret: bool = False


class Guild(Fund, kw_only=True):
    name: str = ""
    reputation: int = 0
    deeds: list[Deed] = []
    glory_players: int = 2
    """The GM has the rest, so that none can be lost or minted."""


class State(state.State[Creature], kw_only=True):
    rulings: Rulings
    dungeon: Dungeon = field(default_factory=Dungeon)
    order: list[Place] = []
    """First to last, and empty outside a fight."""
    surprise: str | None = None
    """The side that is taking its turns before round 1."""
    dropped: list[Dropped] = []
    last_rest: Rest | None = None
    guild: Guild = field(default_factory=Guild)

    @property
    def left_lying(self) -> list[Dropped]:
        """The weapons on the ground that no hero would gather up on leaving."""
        heroes = {who for who, each in (self.creatures | self.benched).items() if each.hero}
        return [each for each in self.dropped if each.by not in heroes]

    def scenery(self) -> list[Struct]:
        return [self.dungeon, *self.left_lying]


Play = protocol.Play[Creature, State, Content]
