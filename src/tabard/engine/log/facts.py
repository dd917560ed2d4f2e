"""Facts: what rules report, as typed fields. Odds, bots and tests read those, never the words."""

from collections.abc import Sequence
from typing import Any, ClassVar

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, astuple

from tabard.board import Mask, Square
from tabard.engine.log.sums import Note, Sum
from tabard.engine.model.state import Creature


class Fact(Struct):
    """One kind of event. Declare it beside the rule that reports it.

    Whoever may read the sentence gets every field. Hold a creature as itself, never by its name:
    that is how an event about a hidden one is kept from the players.
    """

    kind: ClassVar[str]
    is_deed: ClassVar[bool] = False
    """It tells what the first creature in it sets out to do, and nothing of how that goes.

    A bot's plan is made of these.
    """

    def __init_subclass__(cls) -> None:
        if not hasattr(cls, "kind"):
            raise TypeError(f'The fact {cls.__name__} needs a kind, such as kind = "move"')

    def sentence(self) -> str:
        raise NotImplementedError

    def named(self) -> list[Creature]:
        """Return the creatures in its fields, in order."""
        values = (each for field in astuple(self) for each in _as_list(field))
        return [each for each in values if isinstance(each, Creature)]

    def as_json(self) -> dict[str, Any]:
        """Return its fields, with each creature as its id and each square as its name."""
        return {name: _as_json(value) for name, value in asdict(self).items()}


class Report(Struct):
    """A fact with its working. It becomes an `Event` only if its command is committed."""

    fact: Fact
    sums: Sequence[Sum] = ()
    notes: Sequence[Note] = ()
    outcome: str | None = None
    rule: str | None = None
    gm_only: bool = False
    area: Mask = 0
    """The squares that it fell on."""


class Steps(Struct):
    """A walk as it was taken. It becomes a `Trail` on an event if its command is committed."""

    mover: Creature
    squares: list[Square]
    unseen: bool
    """The mover was hidden by more than the fog."""
    reports_before: int


class Damaged(Fact):
    """A creature takes damage. Every game reports this or a subclass, which the odds add up."""

    kind = "damage"
    target: Creature
    amount: int

    def sentence(self) -> str:
        return f"{self.target} takes {self.amount} damage"


class Dealt(Damaged):
    """Damage that may have a dealer, for the lab to count."""

    dealer: str | None
    """An id, since a hidden dealer must not make the damage a secret."""

    def as_json(self) -> dict[str, Any]:
        return {name: value for name, value in super().as_json().items() if name != "dealer"}


class Spared(Fact):
    """A save or a resistance has lessened some damage, whose sum goes with this."""

    kind = "lessen"
    target: Creature

    def sentence(self) -> str:
        return f"{self.target} is spared the worst"


class Healed(Fact):
    """A creature regains health. The odds add these up."""

    kind = "heal"
    target: Creature
    amount: int
    offered: int
    """What it would have regained with no maximum."""

    def sentence(self) -> str:
        return f"{self.target} is healed by {self.amount}"

    def as_json(self) -> dict[str, Any]:
        # What was offered would tell the players when a foe is at its maximum.
        return {name: value for name, value in super().as_json().items() if name != "offered"}


class Fell(Fact):
    """A creature is no longer up. A simulation looks for the end of the fight after each."""

    kind = "fall"
    creature: Creature

    def sentence(self) -> str:
        return f"{self.creature} falls"


class Warned(Fact):
    kind = "warning"
    message: str
    about: Creature | None = None

    def sentence(self) -> str:
        return self.message


class Doubted(Fact):
    """Something that the GM has just written is kept, but is probably a mistake."""

    kind = "warning"
    doubt: str

    def sentence(self) -> str:
        return self.doubt.removesuffix(".")


def _as_list(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def _as_json(value: object) -> Any:
    match value:
        case Creature():
            return value.id
        case Square():
            return value.name
        case list():
            return [_as_json(each) for each in value]
    return msgspec.to_builtins(value)
