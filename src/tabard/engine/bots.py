"""What a game supplies so that its fights can play themselves."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from math import inf
from typing import Any, ClassVar, Generic

from tabard.board import distance
from tabard.engine.content import K
from tabard.engine.fate import Decision
from tabard.engine.play import Play, S
from tabard.engine.state import C


class Tactics(ABC, Generic[C, S, K]):
    """A way to fight. It acts through the rules' own functions, so their guards bind it too.

    One is made for a whole run of fights, and must remember nothing from one to the next.
    """

    summary: ClassVar[str]

    def __init__(self, opening: Play[C, S, K]) -> None:
        """Size up the scene as it stands before the first turn."""

    @abstractmethod
    def act(self, play: Play[C, S, K], creature: C) -> None:
        """Use the creature's turn, without ending it."""

    def decide(self, play: Play[C, S, K], decision: Decision) -> str:
        return decision.likeliest

    def unused(self, play: Play[C, S, K], creature: C) -> Iterable[str]:
        """The names of what the creature has, and these tactics never use."""
        return ()


class Bots(ABC, Generic[C, S, K]):
    """Runs a game's turns with nobody at the table."""

    tactics: Mapping[str, type[Tactics[C, S, K]]]
    """`basic` and `smart`."""
    perils: tuple[str, ...] = ()
    """Those keys of `toll` that are reported as a chance. The others are reported as a mean."""

    @abstractmethod
    def start_fight(self, play: Play[C, S, K]) -> None: ...

    @abstractmethod
    def next_up(self, play: Play[C, S, K]) -> C | None:
        """Who acts now, if anyone can."""

    @abstractmethod
    def end_turn(self, play: Play[C, S, K], creature: C | None) -> None: ...

    def require_turn(self, play: Play[C, S, K], creature: C) -> None:
        if creature is not self.next_up(play):
            play.forbid(f"It is not {creature.name}'s turn.")

    def play_out(self, play: Play[C, S, K]) -> None:
        """The fight is decided. Settle whatever is still hanging."""

    def toll(self, play: Play[C, S, K], before: C, after: C) -> Mapping[str, int]:
        """What a fight has cost a hero."""
        return {}

    def caveats(self, play: Play[C, S, K]) -> Iterable[str]:
        """What a reader of a report on this scene should know that the bots leave out."""
        return ()

    def with_health(self, creature: C, current: int, most: int) -> dict[str, Any]:
        """The scene keys that give a foe this health. With none, balancing leaves it alone."""
        return {}

    def with_power(self, play: Play[C, S, K], creature: C, more: int) -> dict[str, Any]:
        """The scene keys that make a foe hit harder by so many points."""
        return {}


AnyTactics = Tactics[Any, Any, Any]


def enemies_of(play: Play[C, Any, Any], creature: C) -> list[C]:
    side = creature.side
    return [
        each
        for each in play.creatures.values()
        if each.side != side and each.condition == "up" and not each.hidden
    ]


def nearest_enemy(play: Play[C, Any, Any], creature: C) -> C | None:
    """By straight line. On a tie or with no map, the first in the scene."""
    side, here, nearest, least = creature.side, creature.at, None, inf
    for each in play.creatures.values():
        if each.side != side and each.condition == "up" and not each.hidden:
            if here is None or each.at is None:
                return each
            if (apart := distance(here, each.at)) < least:
                nearest, least = each, apart
    return nearest
