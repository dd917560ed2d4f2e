"""What Fantasy OS's scene and content files hold."""

import re
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from tabard.dice import Expression, parse
from tabard.engine import content
from tabard.engine.content import Named
from tabard.engine.fields import Amount, Count, Name, Positive
from tabard.engine.loose import within
from tabard.games.fantasy_os.terms import ATTRIBUTES, KEYS, Ability, Attribute, Level
from tabard.refusal import Malformed
from tabard.words import shortened

Squares = Annotated[float, Meta(ge=0)]

AMOUNT_NAMES = ("SP", "LvlB", "level", *(name.upper() for name in ATTRIBUTES))

_PLAIN_TERM = r"(\d*[dw]\d+|\d+)"
_PLAIN_SUM = re.compile(rf"{_PLAIN_TERM}(\s*[+-]\s*{_PLAIN_TERM})*", re.IGNORECASE)
_DIE = re.compile(r"[dw]\d+", re.IGNORECASE)


@lru_cache(maxsize=256)
def with_criticals(dice: str) -> Expression:
    """A weapon's dice, each of which is rolled once more if it shows its highest face."""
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


class Weapon(Equipment, kw_only=True):
    dice: Amount
    versatile: Amount | None = None
    """Its dice when the other hand is empty."""
    range: Positive | None = None
    """Only a ranged weapon has one."""
    thrown: Positive | None = None
    reach: Positive = 1
    finesse: bool = False
    light: bool = False
    two_handed: bool = False

    def __post_init__(self) -> None:
        for key in ("dice", "versatile"):
            if (dice := getattr(self, key)) is not None:
                with within(key):
                    with_criticals(dice)


class Armour(Equipment, kw_only=True):
    dp: Count = 0
    movement: int = 0
    hinders: list[Ability] = []
    """The abilities that it gives disadvantage on."""
    held: bool = False
    """It is carried in a hand, not worn."""


class Class(Named, kw_only=True):
    pass


class Action(Named, kw_only=True):
    """A spell or a class skill. Its amounts may name SP, LvlB, level and the attributes."""

    spell: bool = False
    ap: Count = 2
    mana: Count = 0
    range: Squares | None = None
    radius: Squares | None = None
    damage: Amount | None = None
    heal: Amount | None = None
    dp: Amount | None = None
    save: Attribute | None = None
    status: Name | None = None
    rounds: Positive | None = None

    def __post_init__(self) -> None:
        for key in ("damage", "heal", "dp"):
            if (amount := getattr(self, key)) is not None:
                with within(key):
                    parse(amount, AMOUNT_NAMES)


class Profile(content.Profile, kw_only=True, rename=KEYS):
    strength: int = 0
    dexterity: int = 0
    constitution: int = 0
    willpower: int = 0
    intelligence: int = 0
    social: int = 0
    level: Level = 1
    class_: str | None = None
    hp: int | None = None
    max_hp: Positive | None = None
    dp: Count | None = None
    max_dp: Count | None = None
    mana: Count | None = None
    max_mana: Count | None = None
    movement: Count | None = None
    spell_power: int | None = None
    weapon: str | None = None
    carries: list[str] = []
    armour: str | None = None
    shield: bool = False
    proficient: list[str] = []
    passion: str | None = None
    actions: list[str] = []
    ep: Count = 0


class Content(content.Content[Profile], kw_only=True):
    weapons: list[Weapon] = []
    armours: list[Armour] = []
    classes: list[Class] = []
    actions: list[Action] = []
