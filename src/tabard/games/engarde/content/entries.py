"""The types of the entries in EnGarde's scene and content files."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from tabard.dice import parse
from tabard.engine.content import entries
from tabard.engine.content.entries import Described, Index, Named, Price
from tabard.engine.content.homebrew import PHYSICAL, TYPE_HELP
from tabard.engine.content.mixins import with_mixin_fields
from tabard.engine.game.homebrew import Held
from tabard.engine.space.areas import Shape
from tabard.games.engarde.content.effects import Carried, Effects, Rounds
from tabard.games.engarde.terms import Armour, Attribute, Discipline, Tier
from tabard.reading.coerce import within
from tabard.reading.fields import SUGGESTIONS, Amount, Count, DamageType, Name, Positive, form_help
from tabard.reading.words import fold
from tabard.refusal import Malformed

MOST_ATTACKS = 10
LONGEST_MELEE = 6
"""In metres. A weapon that reaches further is ranged."""


@with_mixin_fields
class Weapon(Named, Carried, kw_only=True, dict=True):
    damage: Amount
    damage_type: Annotated[DamageType, TYPE_HELP] = PHYSICAL
    attribute: Attribute = "brawn"
    reach: Annotated[
        Positive | None,
        form_help("In metres, on a map. With none, it reaches the eight neighbours."),
    ] = None
    natural: Annotated[bool, form_help("It is part of the creature, and so is no loot.")] = False
    price: Price = None

    def __post_init__(self) -> None:
        with within("damage"):
            parse(self.damage)

    @cached_property
    def means(self) -> tuple[str, ...]:
        """The words that a Strike with it satisfies, apart from the attribute."""
        ranged = (self.reach or 0) > LONGEST_MELEE
        return "ranged" if ranged else "melee", fold(self.name), fold(self.damage_type)


@with_mixin_fields
class _TieredEffects(Described, Effects, kw_only=True):
    tier: Tier
    discipline: Discipline | None = None


class Spell(_TieredEffects, kw_only=True, dict=True):
    rounds: Annotated[Rounds, form_help("How long it lasts, the round of casting included.")] = 1
    range: Annotated[
        Positive | None,
        form_help("In metres, on a map. With none, it reaches as far as the GM allows."),
    ] = None
    shape: Annotated[
        Shape | None, form_help("An area that starts at its caster, and is as long as its range.")
    ] = None
    attacks: Annotated[
        Annotated[int, Meta(ge=1, le=MOST_ATTACKS)] | None,
        form_help(
            "It is this many weapon Strikes, with no casting roll. Each hit has its effects."
        ),
    ] = None
    recharge: Annotated[
        Annotated[int, Meta(ge=1, le=6)] | None,
        form_help("Once used, it comes back on a d6 of this or more, as its owner's turn starts."),
    ] = None
    secret: Annotated[bool, form_help("Players do not see it until a hero knows it.")] = False

    def __post_init__(self) -> None:
        self.check_effects()
        if self.attacks and (self.targets != "one" or self.radius):
            raise Malformed("attacks: Strikes fall on one target. Leave out targets and radius.")
        if self.attacks and self.range:
            raise Malformed("range: Strikes reach as far as the weapon does. Leave out range.")
        if self.shape and not self.range:
            raise Malformed(f"shape: A {self.shape} needs a length. Give it a range, in metres.")
        if self.shape and (self.targets != "one" or self.radius):
            raise Malformed(f"shape: A {self.shape} is its own area. Leave out targets and radius.")

    @cached_property
    def means(self) -> tuple[str, ...]:
        """The words that casting it satisfies."""
        words = "spell", "aether", self.discipline, self.damage_type
        return tuple(fold(word) for word in words if word)


@with_mixin_fields
class Feature(Described, Carried, kw_only=True):
    """A status, a Wound or a piece of kit. It works on whoever has one of its name."""


class Kit(Feature, kw_only=True):
    price: Price = None


@with_mixin_fields
class Realm(Described, Carried, kw_only=True):
    language: Name
    skill: Name
    heresy: Annotated[bool, form_help("Having no Faith is permitted here.")] = False


class Craft(Struct):
    name: Name
    silver: Annotated[Count, form_help("What the materials cost.")] = 0


@with_mixin_fields
class Calling(Described, Carried, kw_only=True):
    must_exist = ("weapon", "trait", "spells")

    weapon: Name
    trait: Name
    kit: list[Name] = []
    spells: list[Name] = []
    crafts: list[Craft] = []


@with_mixin_fields
class Trait(Described, Carried, kw_only=True):
    skill: Annotated[Name | None, form_help("The trait counts as this skill.")] = None
    secret: Annotated[
        bool, form_help("It is for foes: players do not see it, and XP cannot buy it.")
    ] = False


class Faction(Described, kw_only=True):
    rumours: Annotated[list[str], form_help("Heard in this order, by those who network.")] = []


class Idea(Named, kw_only=True):
    """A suggestion for something that needs a name."""

    kind: Literal["complication", "misfire", "boon", "wound", "memory", "price"]


class Profile(entries.Profile, kw_only=True):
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
    max_vitality: Annotated[Positive | None, form_help("With none, it follows Endure.")] = None
    defence: Annotated[int | None, form_help("Fixes Defence, whatever the armour.")] = None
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

    @property
    def vocation(self) -> str | None:
        return self.calling


class Content(entries.Content[Profile], kw_only=True):
    spells: list[Spell] = []
    weapons: list[Weapon] = []
    realms: list[Realm] = []
    callings: list[Calling] = []
    faiths: Annotated[list[Described], SUGGESTIONS] = []
    oaths: Annotated[
        list[Described],
        form_help("name is a short title, and text the Oath as it is sworn."),
        SUGGESTIONS,
    ] = []
    traits: list[Trait] = []
    statuses: Annotated[
        list[Feature], form_help("What a creature is for a while, such as Burning."), SUGGESTIONS
    ] = []
    wounds: Annotated[
        list[Feature], form_help("A Wound that is given one of these names does this."), SUGGESTIONS
    ] = []
    kit: Annotated[
        list[Kit], form_help("What a thing does for whoever has it in their kit."), SUGGESTIONS
    ] = []
    skills: Annotated[list[Described], SUGGESTIONS] = []
    factions: list[Faction] = []
    ideas: list[Idea] = []

    @cached_property
    def weapon(self) -> Index[Weapon]:
        return Index(self.weapons, "weapon")

    @cached_property
    def spell(self) -> Index[Spell]:
        return Index(self.spells, "spell")

    @cached_property
    def feature(self) -> dict[tuple[str, str], Feature]:
        """The statuses, Wounds and kit, by kind and folded name."""
        kinds: dict[str, Sequence[Feature]] = {
            "statuses": self.statuses,
            "wounds": self.wounds,
            "kit": self.kit,
        }
        return {(kind, fold(each.name)): each for kind in kinds for each in kinds[kind]}

    @cached_property
    def holdings(self) -> dict[Hashable, tuple[Held, ...]]:
        """A cache for `holdings.held`, which lasts as long as this version of the content."""
        return {}
