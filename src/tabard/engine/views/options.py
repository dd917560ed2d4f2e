"""What a creature can do now, and why not. The client draws this, and so holds no rules."""

from collections.abc import Callable, Iterable
from typing import Any, ParamSpec

from msgspec import Struct

from tabard.refusal import Illegal, Waivable

P = ParamSpec("P")


class Obstacle(Struct):
    """Why the rules would refuse."""

    message: str
    waivable: bool


class Approach(Struct, kw_only=True):
    """The move that would bring a target into reach, with the attack that follows it."""

    command: dict[str, Any]
    """Does both, as one step."""
    path: list[str]
    cost: str
    """Of both together."""
    provokes: list[str] = []
    """The squares whose leaving would draw an attack."""
    notes: list[str] = []


class Choice(Struct, kw_only=True):
    """One way to take an action: a target, a square, a weapon."""

    label: str
    command: dict[str, Any]
    """Ready to send."""
    obstacle: Obstacle | None = None
    creature: str | None = None
    square: str | None = None
    notes: list[str] = []
    """Short facts that bear on the choice, such as `half cover`."""
    marks: list[str] = []
    """Those of the facts that a map shows on the target itself."""
    current: bool = False
    """It is how things stand already, as with the weapon that is in hand."""
    approach: Approach | None = None
    """For an enemy who is out of reach, the way to them, if this turn can pay for it."""


class Action(Struct, kw_only=True):
    """A button. It sends `command` at once, or else offers its `choices`."""

    id: str
    label: str
    group: str
    """Where the game's screens draw it. They leave out a group that they do not know."""
    rule: str
    drawing: str | None = None
    """That of the weapon, spell or item that it uses."""
    cost: str = ""
    detail: str = ""
    obstacle: Obstacle | None = None
    command: dict[str, Any] | None = None
    choices: list[Choice] = []
    rolls: bool = False
    """It can be given advantage or disadvantage."""
    attacks: bool = False
    """It is an attack with a weapon."""
    riders: list[str] = []
    """The further options of its command that a screen should offer."""
    least: dict[str, int] = {}
    """For a rider that is a number, the least that it may be, where that is not 0."""
    square: str | None = None
    """The square of the thing that `command` works on, so that a tap on the map can offer it."""
    on_square: str | None = None
    """It can be aimed at any square, by putting the square in this field of `command`."""
    likely_target: str | None = None
    """The creature among its choices whose odds the button shows. An area has none."""


class Reach(Struct):
    """A square that `move` can end on, and how many of the game's units that takes."""

    square: str
    cost: int
    provokes: bool = False


class Options(Struct, kw_only=True):
    who: str
    actions: list[Action]
    reach: list[Reach] = []


def first_open(choices: Iterable[Choice], among: Callable[[str], bool]) -> str | None:
    """The first creature that can be chosen, among those whom an action is meant for."""
    creatures = (each.creature for each in choices if each.obstacle is None)
    return next((each for each in creatures if each and among(each)), None)


def obstacle(guard: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> Obstacle | None:
    """Ask a rule's own guard whether it would refuse, so that no button restates a rule."""
    try:
        guard(*args, **kwargs)
    except Illegal as refusal:
        return Obstacle(str(refusal), isinstance(refusal, Waivable))
    return None
