"""The keys that several kinds of entry share: effects, and modifiers and triggers."""

from typing import Annotated, Literal

from msgspec import Meta

from tabard.dice import parse
from tabard.engine.content import homebrew
from tabard.engine.content.homebrew import (
    Cures,
    DealtType,
    Immunities,
    Summoned,
    SummonedCount,
)
from tabard.engine.content.mixins import with_mixin_fields
from tabard.games.fantasy_os.terms import ATTRIBUTES, Attribute
from tabard.reading.coerce import within
from tabard.reading.fields import Amount, Name, Positive, form_help
from tabard.refusal import Malformed

Squares = Annotated[float, Meta(ge=0)]
Modified = Literal[
    "check",
    "save",
    "initiative",
    "damage",
    "damage-taken",
    "healing",
    "movement",
    "max-hp",
    "max-dp",
    "max-mana",
    "spell-power",
    "ap",
    Attribute,
]

AMOUNT_NAMES = ("SP", "LvlB", "level", "Mana", *(name.upper() for name in ATTRIBUTES))


class Effects:
    """What an action or a trigger does, and to whom."""

    __slots__ = ()

    targets: Annotated[
        Literal["anyone", "self", "others", "allies", "enemies"],
        form_help("For a helpful status, such as a rage, pick Self or Allies."),
    ] = "anyone"
    radius: Annotated[Squares | None, form_help("In squares. It makes this an area.")] = None
    damage: Annotated[
        Amount | None, form_help("Dice, which may name SP, LvlB, level and the attributes.")
    ] = None
    damage_type: DealtType = None
    heal: Amount | None = None
    dp: Amount | None = None
    restore: Annotated[Amount | None, form_help("Mana that the target regains.")] = None
    save: Annotated[
        Attribute | None, form_help("Resisting halves the damage and avoids the rest.")
    ] = None
    status: Annotated[
        Name | None, form_help("Blind, grappled, prone, silenced, or one of your own.")
    ] = None
    rounds: Annotated[
        Positive | None,
        form_help("How long the status lasts. With none, it lasts until it is ended."),
    ] = None
    cures: Cures = []
    push: Annotated[
        int, Meta(ge=0, le=20), form_help("How many squares it drives the target back.")
    ] = 0
    summon: Summoned = None
    count: SummonedCount = 1

    @property
    def harms(self) -> bool:
        """Whether it is hostile to its target."""
        return bool(self.damage or self.save or self.push or self.targets == "enemies") or (
            bool(self.status) and self.targets not in ("self", "allies")
        )

    def check_effects(self, names: tuple[str, ...] = AMOUNT_NAMES) -> None:
        for key in ("damage", "heal", "dp", "restore"):
            if (amount := getattr(self, key)) is not None:
                with within(key):
                    parse(amount, names)
        if self.rounds and not self.status:
            raise Malformed("It has rounds, but no status to last for them. Name one.")


class Modifier(homebrew.Modifier, kw_only=True):
    """Changes the number `to`: it adds to it, multiplies it, or tips its roll."""

    to: Modified


@with_mixin_fields
class Trigger(homebrew.Trigger, Effects, kw_only=True):
    """Does something `on` a moment: to its holder, or with `at = "other"` to the other party."""

    def __post_init__(self) -> None:
        self.check_effects()
        gives = self.heal or self.dp or self.restore or self.cures or self.summon
        if not (gives or self.damage or self.status or self.push):
            raise Malformed("It does nothing. Give it damage, heal, a status or another effect.")


class Carried:
    """What an entry does to the creature that has it."""

    __slots__ = ()

    modifiers: Annotated[
        list[Modifier], form_help("Each changes a number, such as damage or movement.")
    ] = []
    triggers: Annotated[
        list[Trigger], form_help("Each does something at a moment, such as the start of a turn.")
    ] = []
    immune: Immunities = []
