"""What Fantasy OS's scene and content files hold."""

import re
from functools import cached_property, lru_cache
from typing import Annotated, Any, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from tabard.dice import Expression, parse
from tabard.engine.content import entries
from tabard.engine.content.entries import Described, Index, Named, Price
from tabard.engine.content.homebrew import PHYSICAL
from tabard.engine.content.mixins import with_mixin_fields
from tabard.engine.space.areas import Shape
from tabard.games.fantasy_os.content.effects import (
    Carried,
    Effects,
    Modifier,
    Squares,
)
from tabard.games.fantasy_os.terms import (
    KEYS,
    Ability,
    Answer,
    Level,
    ManaRule,
)
from tabard.reading.coerce import within
from tabard.reading.fields import (
    SUGGESTIONS,
    Amount,
    Count,
    DamageType,
    Money,
    Name,
    Positive,
    form_help,
    refers_to,
)
from tabard.reading.words import shortened, slug
from tabard.refusal import Malformed

ActionName = Annotated[str, refers_to("actions")]
TraitName = Annotated[str, refers_to("traits")]
WeaponName = Annotated[str, refers_to("weapons")]

MOST_ATTACKS = 10

_PLAIN_TERM = r"(\d*[dw]\d+|\d+)"
_PLAIN_SUM = re.compile(rf"{_PLAIN_TERM}(\s*[+-]\s*{_PLAIN_TERM})*", re.IGNORECASE)
_DIE = re.compile(r"[dw]\d+", re.IGNORECASE)


@lru_cache(maxsize=256)
def with_criticals(dice: str) -> Expression:
    """Parse a weapon's dice, so that each is rolled once more if it shows its highest face."""
    if not _PLAIN_SUM.fullmatch(parse(dice).text):
        raise Malformed(
            f'A weapon takes plain dice, such as 1d8 or 2d6 + 1, not "{shortened(dice)}".'
        )
    return parse(_DIE.sub(r"\g<0>!o", dice))


class Needs(Struct, kw_only=True, rename=KEYS, omit_defaults=True):
    """The least attribute that a piece of equipment takes. Of several, any one is enough."""

    strength: int | None = None
    dexterity: int | None = None
    constitution: int | None = None


class Equipment(Named, kw_only=True):
    needs: Needs | None = None
    price: Price = None


@with_mixin_fields
class Weapon(Equipment, Carried, kw_only=True):
    dice: Amount
    damage_type: Annotated[
        DamageType, form_help("Such as fire, cold or poison, or a word of your own.")
    ] = PHYSICAL
    versatile: Annotated[Amount | None, form_help("Its dice when the other hand is empty.")] = None
    range: Annotated[Positive | None, form_help("Only a ranged weapon has one.")] = None
    thrown: Positive | None = None
    reach: Positive = 1
    finesse: bool = False
    light: bool = False
    two_handed: bool = False
    natural: Annotated[bool, form_help("It is part of the creature, and so is no loot.")] = False

    def __post_init__(self) -> None:
        for key in ("dice", "versatile"):
            if (dice := getattr(self, key)) is not None:
                with within(key):
                    with_criticals(dice)


@with_mixin_fields
class Armour(Equipment, Carried, kw_only=True):
    dp: Count = 0
    movement: int = 0
    hinders: Annotated[
        list[Ability], form_help("The abilities that it gives disadvantage on.")
    ] = []
    held: Annotated[bool, form_help("It is carried in a hand, not worn.")] = False

    def spelled_out(self) -> Self:
        """Return it with a modifier for each ability that it hinders."""
        hindrances = [Modifier(to="check", tip="disadvantage", when=[n]) for n in self.hinders]
        return replace(self, modifiers=hindrances + self.modifiers)


@with_mixin_fields
class Status(Described, Carried, kw_only=True):
    """Something that a creature is for a while, such as Burning."""


@with_mixin_fields
class Trait(Described, Carried, kw_only=True):
    """Something that a creature is for good, such as Fireproof."""


@with_mixin_fields
class Race(Described, Carried, kw_only=True):
    actions: Annotated[list[ActionName], form_help("What all of this race can do.")] = []
    traits: Annotated[list[TraitName], form_help("What all of this race have.")] = []


class ClassLevel(Struct, kw_only=True):
    """What a class brings at one level."""

    level: Level
    actions: Annotated[list[ActionName], form_help("The spells and skills that it gains.")] = []
    traits: Annotated[list[TraitName], form_help("The traits that it gains.")] = []
    choose_actions: Annotated[list[ActionName], form_help("Spells and skills to choose from.")] = []
    choose_traits: Annotated[list[TraitName], form_help("Traits to choose from.")] = []
    picks: Annotated[Positive, form_help("How many actions or traits it chooses.")] = 1
    points: Annotated[Count, form_help("Attribute points, besides those that all gain.")] = 0


@with_mixin_fields
class Class(Described, Carried, kw_only=True):
    must_exist = ("skills", "spells")

    mana: Annotated[ManaRule, form_help("Whose rules its Mana follows.")] = "ordinary"
    skills: Annotated[list[ActionName], form_help("What it can do from level 1.")] = []
    spells: Annotated[
        list[ActionName],
        form_help(
            "What it can learn. A class with any is a caster, and learns one with each level."
        ),
    ] = []
    first_spells: Annotated[Count, form_help("How many spells it knows at level 1.")] = 0
    levels: Annotated[list[ClassLevel], form_help("What it gains or chooses at each level.")] = []

    def up_to(self, level: int) -> list[ClassLevel]:
        """Return the rows of its table that one of this level has reached, the lowest first."""
        reached = (row for row in self.levels if row.level <= level)
        return sorted(reached, key=lambda row: row.level)


@with_mixin_fields
class Style(Described, Carried, kw_only=True):
    """A Fighting Style."""

    must_exist = ("actions",)

    melee_damage: int = 0
    ranged_damage: int = 0
    dp: int = 0
    movement: int = 0
    actions: list[ActionName] = []

    def spelled_out(self) -> Self:
        """Return it with a modifier for each of its four shorthand keys."""
        shorthand = [
            Modifier(to="damage", add=str(self.melee_damage), when=["melee"]),
            Modifier(to="damage", add=str(self.ranged_damage), when=["ranged"]),
            Modifier(to="max-dp", add=str(self.dp)),
            Modifier(to="movement", add=str(self.movement)),
        ]
        return replace(self, modifiers=[m for m in shorthand if m.add != "0"] + self.modifiers)


@with_mixin_fields
class _PaidEffects(Described, Effects, kw_only=True):
    """Effects, with what they cost and how far they reach."""

    spell: Annotated[bool, form_help("It needs speech.")] = False
    level: Annotated[Level, form_help("The level from which it can be learned.")] = 1
    ap: Count = 2
    mana: Count = 0
    more_mana: Annotated[
        bool,
        form_help("More Mana can be put in. An amount can name what was spent, as in 2 * Mana."),
    ] = False
    uses: Annotated[Positive | None, form_help("How often it can be used between rests.")] = None
    recharge: Annotated[
        Annotated[int, Meta(ge=1, le=6)] | None,
        form_help("Once used, it comes back on a d6 of this or more, as its owner's turn starts."),
    ] = None
    range: Annotated[
        Squares | None,
        form_help(
            "In squares. With none, it reaches all in sight. With 0, an area surrounds its user."
        ),
    ] = None
    shape: Annotated[
        Shape | None, form_help("It starts at its user, and its range is its length.")
    ] = None


class Action(_PaidEffects, kw_only=True):
    """A spell or a class skill."""

    attack: Annotated[
        Literal["one", "sweep"] | None,
        form_help("It is a weapon Attack: on one target, or on the three squares ahead."),
    ] = None
    attacks: Annotated[
        int, Meta(ge=1, le=MOST_ATTACKS), form_help("How many times it makes that Attack.")
    ] = 1
    skill: Annotated[
        Literal["forewarn", "block", "drag-along", "aim-at-weakness"] | None,
        form_help("It follows the rule of that class skill."),
    ] = None

    def __post_init__(self) -> None:
        self.check_effects()
        if self.attacks > 1:
            self.attack = self.attack or "one"
        if self.is_area and (self.attack or self.skill):
            key = "shape" if self.shape else "radius"
            raise Malformed(f"A weapon Attack or a class skill cannot be an area. Remove {key}.")
        if self.shape and self.radius is not None:
            raise Malformed(f"A {self.shape} has no radius. Remove radius, or shape.")
        if self.shape and (self.range or 0) < 1:
            raise Malformed(f"A {self.shape} needs a length. Give it a range of 1 or more.")
        if self.shape and self.targets == "self":
            raise Malformed(f"A {self.shape} never catches its user. Change targets.")

    @property
    def is_area(self) -> bool:
        return self.radius is not None or self.shape is not None

    @property
    def harms(self) -> bool:
        return bool(self.attack) or self.skill == "aim-at-weakness" or super().harms

    @property
    def only_summons(self) -> bool:
        """Whether it calls creatures, and does nothing to a target."""
        helps = self.heal or self.dp or self.restore or self.cures or self.status or self.skill
        return bool(self.summon) and not (helps or self.harms or self.targets == "others")


@with_mixin_fields
class Item(Action, Carried, kw_only=True):
    """Something that is carried, and used up."""

    ap: Count = 1
    price: Price = None


class Injury(Described, kw_only=True):
    pass


class Language(Described, kw_only=True):
    pass


class Profile(entries.Profile, kw_only=True, rename=KEYS):
    strength: int = 0
    dexterity: int = 0
    constitution: int = 0
    willpower: int = 0
    intelligence: int = 0
    social: int = 0
    level: Level = 1
    class_: str | None = None
    race: str | None = None
    style: str | None = None
    hp: int | None = None
    max_hp: Annotated[Positive | None, form_help("With none, it follows CON.")] = None
    dp: Count | None = None
    max_dp: Count | None = None
    mana: Count | None = None
    max_mana: Count | None = None
    movement: Count | None = None
    spell_power: int | None = None
    weapon: str | None = None
    offhand: Annotated[WeaponName | None, form_help("A light weapon in the other hand.")] = None
    carries: Annotated[list[WeaponName], form_help("Its stowed weapons.")] = []
    armour: str | None = None
    shield: bool = False
    proficient: Annotated[list[str], form_help("Abilities, such as stealth or body-str.")] = []
    passion: str | None = None
    actions: Annotated[
        list[str], form_help("Its spells and skills, besides those of its class.")
    ] = []
    traits: Annotated[list[str], form_help("Besides those of its race and class.")] = []
    items: list[Name] = []
    money: Annotated[Money | None, form_help("What is in its purse, such as 12 or 3 gold.")] = None
    languages: list[Name] = []
    injuries: list[Name] = []
    statuses: list[Name] = []
    stable: Annotated[bool, form_help("At 0 HP or less, it is not dying.")] = False
    opportunity: Annotated[Answer, form_help("Whether it makes opportunity attacks.")] = "always"
    ep: Count = 0

    @property
    def vocation(self) -> str | None:
        return self.class_


class Content(entries.Content[Profile], kw_only=True):
    weapons: list[Weapon] = []
    armours: list[Armour] = []
    classes: list[Class] = []
    races: list[Race] = []
    styles: list[Style] = []
    statuses: Annotated[
        list[Status], form_help("What a creature is for a while, such as Burning."), SUGGESTIONS
    ] = []
    traits: Annotated[
        list[Trait], form_help("What a creature is for good, such as Fireproof.")
    ] = []
    actions: Annotated[
        list[Action],
        Meta(title="Spells and skills"),
        form_help("Turn on Spell for one that needs speech."),
    ] = []
    items: Annotated[list[Item], SUGGESTIONS] = []
    injuries: Annotated[
        list[Injury], form_help("Suggestions for Permanent Injuries."), SUGGESTIONS
    ] = []
    languages: Annotated[list[Language], SUGGESTIONS] = []

    @cached_property
    def weapon(self) -> Index[Weapon]:
        return Index(self.weapons, "weapon")

    @cached_property
    def armour(self) -> Index[Armour]:
        return Index(self.armours, "armour")

    @cached_property
    def class_(self) -> Index[Class]:
        return Index(self.classes, "class")

    @cached_property
    def race(self) -> Index[Race]:
        return Index(self.races, "race")

    @cached_property
    def trait(self) -> Index[Trait]:
        return Index(self.traits, "trait")

    @cached_property
    def style(self) -> Index[Style]:
        return Index(self.styles, "Fighting Style")

    @cached_property
    def action(self) -> Index[Action]:
        return Index(self.actions, "action")

    @cached_property
    def status(self) -> dict[str, Status]:
        """By the id that a sheet holds, such as `on-fire`."""
        return {slug(each.name): each for each in self.statuses}

    @cached_property
    def holdings(self) -> dict[tuple[object, ...], Any]:
        """The cache of `rules.creatures.holdings`, which lasts as long as this content."""
        return {}

    @cached_property
    def blocks(self) -> dict[tuple[object, ...], Action | None]:
        """The cache of `rules.fights.protecting.block_of`."""
        return {}
