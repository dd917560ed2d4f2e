"""The keys that several kinds of entry share: effects, and modifiers and triggers."""

from typing import Annotated, Literal

from msgspec import Meta

from tabard.dice import parse
from tabard.engine.content import homebrew
from tabard.engine.content.homebrew import Cures, DealtType, Immunities, Summoned, SummonedCount
from tabard.engine.content.mixins import with_mixin_fields
from tabard.games.engarde.terms import ATTRIBUTES, Attribute, Modified
from tabard.reading.coerce import within
from tabard.reading.fields import Amount, Name, Positive, form_help
from tabard.refusal import Malformed

MOST_ROUNDS = 100
AMOUNT_NAMES = tuple(name.capitalize() for name in ATTRIBUTES)

Rounds = Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]


class Effects:
    """What a spell or a trigger does, and to whom."""

    __slots__ = ()

    targets: Annotated[
        Literal["one", "foes", "allies", "self"],
        form_help("One creature, all of its standing foes, its whole side, or only itself."),
    ] = "one"
    radius: Annotated[
        Positive | None,
        form_help("In metres. It makes this an area. With no map, it reaches a whole side."),
    ] = None
    damage: Amount | None = None
    damage_type: DealtType = None
    heal: Amount | None = None
    ongoing: Annotated[Amount | None, form_help("Damage at the end of each round.")] = None
    defence: Annotated[int, form_help("Added to Defence while it lasts.")] = 0
    tilt: Annotated[
        Literal["advantage", "disadvantage"] | None,
        form_help("On all of the target's rolls while it lasts."),
    ] = None
    status: Annotated[Name | None, form_help("One of the library's, or a word of your own.")] = None
    rounds: Annotated[
        Rounds | None,
        form_help("How long it lasts, this round included. With none, a status stays until ended."),
    ] = None
    cures: Cures = []
    save: Annotated[
        Attribute | None, form_help("What each target rolls, for half the damage and nothing else.")
    ] = None
    against: Annotated[int, form_help("The Difficulty of the save.")] = 14
    token: Annotated[bool, form_help("Gives an advantage token.")] = False
    mends: Annotated[bool, form_help("Clears the oldest Wound.")] = False
    borrows: Annotated[
        Attribute | None, form_help("The caster takes a point of this from the target.")
    ] = None
    hours: Annotated[Positive, form_help("How long a borrowed point is kept.")] = 1
    summon: Summoned = None
    count: SummonedCount = 1

    @property
    def lingers(self) -> bool:
        """Whether it leaves an effect of its own on the target, apart from any status."""
        return bool(self.ongoing or self.defence or self.tilt)

    @property
    def harms(self) -> bool:
        """Whether it is hostile to its target, whatever any status that it gives may be."""
        hinders = self.tilt == "disadvantage" or self.defence < 0
        return bool(self.damage or self.ongoing or self.borrows or self.save or hinders)

    @property
    def touches_target(self) -> bool:
        """Whether it does anything to a target, as a summons does not."""
        at_once = self.damage or self.heal or self.cures or self.mends
        return bool(at_once or self.lingers or self.status or self.token or self.borrows)

    def check_effects(self, names: tuple[str, ...] = ()) -> None:
        """`names` is what its damage and healing may name."""
        for key in ("damage", "heal", "ongoing"):
            if (amount := getattr(self, key)) is not None:
                with within(key):
                    parse(amount, () if key == "ongoing" else names)


class Modifier(homebrew.Modifier, kw_only=True):
    """Changes the number `to`: it adds to it, multiplies it, or tips its roll."""

    to: Modified


@with_mixin_fields
class Trigger(homebrew.Trigger, Effects, kw_only=True):
    """Does something `on` a moment: to its holder, or with `at = "other"` to the other party."""

    def __post_init__(self) -> None:
        self.check_effects(AMOUNT_NAMES)
        if not (self.touches_target or self.summon):
            raise Malformed("It does nothing. Give it damage, heal, a status or another effect.")


class Carried:
    """What an entry does to the creature that has it."""

    __slots__ = ()

    modifiers: Annotated[
        list[Modifier], form_help("Each changes a number, such as damage or Defence.")
    ] = []
    triggers: Annotated[
        list[Trigger], form_help("Each does something at a moment, such as the start of a turn.")
    ] = []
    immune: Immunities = []
