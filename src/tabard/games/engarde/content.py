"""What EnGarde's scene and content files hold."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from tabard.dice import parse
from tabard.engine import content
from tabard.engine.content import Described, Index, Named
from tabard.engine.fields import Amount, Count, Name, Positive
from tabard.engine.loose import within
from tabard.games.engarde.terms import Armour, Attribute, Discipline, Tier


def _check_amounts(entry: Named, *keys: str) -> None:
    for key in keys:
        if (amount := getattr(entry, key)) is not None:
            with within(key):
                parse(amount)


class Weapon(Named, kw_only=True):
    damage: Amount
    attribute: Attribute = "brawn"
    reach: Positive | None = None
    """In metres, on a map. With none, it reaches the eight neighbours."""
    natural: bool = False
    """It is part of the creature, and so is no loot."""

    def __post_init__(self) -> None:
        _check_amounts(self, "damage")


class Spell(Described, kw_only=True):
    tier: Tier
    discipline: Discipline | None = None
    targets: Literal["one", "foes", "allies"] = "one"
    """One creature, or all of the caster's standing foes, or the caster's whole side."""
    damage: Amount | None = None
    heal: Amount | None = None
    ongoing: Amount | None = None
    """Damage at the end of each round."""
    defence: int = 0
    """Added to Defence while it lasts."""
    tilt: Literal["advantage", "disadvantage"] | None = None
    """On all of the target's rolls while it lasts."""
    rounds: Annotated[int, Meta(ge=1, le=100)] = 1
    """How long it lasts, the round of casting included."""
    token: bool = False
    """Gives an advantage token."""
    mends: bool = False
    """Clears the oldest Wound."""
    borrows: Attribute | None = None
    """The caster takes a point of this from the target."""
    hours: Positive = 1
    """How long a borrowed point is kept."""
    secret: bool = False
    """Players do not see it until a hero knows it."""

    def __post_init__(self) -> None:
        _check_amounts(self, "damage", "heal", "ongoing")


class Realm(Described, kw_only=True):
    language: Name
    skill: Name
    heresy: bool = False
    """Having no Faith is permitted here."""


class Craft(Struct):
    name: Name
    silver: Count = 0
    """What the materials cost."""


class Calling(Described, kw_only=True):
    weapon: Name
    trait: Name
    kit: list[Name] = []
    spells: list[Name] = []
    crafts: list[Craft] = []


class Trait(Described, kw_only=True):
    skill: Name | None = None
    """The trait counts as this skill."""


class Faction(Described, kw_only=True):
    rumours: list[str] = []
    """Heard in this order, by those who network."""


class Idea(Named, kw_only=True):
    """A suggestion for something that needs a name."""

    kind: Literal["complication", "misfire", "boon", "wound", "memory", "price"]


class Profile(content.Profile, kw_only=True):
    brawn: int = 0
    edge: int = 0
    endure: int = 0
    wit: int = 0
    aether: int = 0
    resolve: int = 0
    weapon: str | None = None
    armour: Armour = "none"
    shield: bool = False
    vitality: Count | None = None
    max_vitality: Positive | None = None
    defence: int | None = None
    """Fixes Defence, whatever the armour."""
    spells: list[str] = []
    skills: list[Name] = []
    traits: list[str] = []
    kit: list[Name] = []
    realm: str | None = None
    calling: str | None = None
    faith: Name | None = None
    oath: str = ""
    ashen_vow: bool = False
    silver: Count = 0
    debt: Count = 0
    creditor: Name = "House Vey"
    xp: Count = 0


class Content(content.Content[Profile], kw_only=True):
    spells: list[Spell] = []
    weapons: list[Weapon] = []
    realms: list[Realm] = []
    callings: list[Calling] = []
    faiths: list[Described] = []
    oaths: list[Described] = []
    """`name` is a short title, and `text` the Oath as it is sworn."""
    traits: list[Trait] = []
    skills: list[Described] = []
    factions: list[Faction] = []
    ideas: list[Idea] = []

    @cached_property
    def weapon(self) -> Index[Weapon]:
        return Index(self.weapons, "weapon")

    @cached_property
    def spell(self) -> Index[Spell]:
        return Index(self.spells, "spell")
