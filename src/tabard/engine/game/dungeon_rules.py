"""What a game supplies so that its maps can have locks, traps, darkness and sleeping groups."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, Generic

from tabard.board import Board, Paths, Square
from tabard.engine.context.rule_context import P
from tabard.engine.model.dungeon import Dungeon
from tabard.engine.model.state import C


class DungeonRules(ABC, Generic[P, C]):
    """A game that has these also lists `DUNGEON_VERBS`, and keeps its dungeon in its state.

    A `tilt` is 1 for advantage, and -1 for disadvantage.
    """

    dungeon_type: type[Dungeon]
    cost: str = ""
    """What it costs in a fight to search, to work a lock or a trap, or to open a chest."""

    @staticmethod
    @abstractmethod
    def gait(board: Board, size: int, flies: bool) -> Paths:
        """Make the pathfinder for a creature, at the game's costs."""

    @abstractmethod
    def require_able(self, play: P, creature: C, *, free: bool = False) -> None:
        """Refuse unless the creature can act now, and unless it is `free`, pay the `cost`."""

    @abstractmethod
    def spend(self, play: P, creature: C) -> None:
        """Pay the `cost`, if a fight is on."""

    @abstractmethod
    def notice(self, play: P, creature: C, tilt: int) -> int:
        """Roll and report a search, with no number to beat and no outcome. Return its total."""

    @abstractmethod
    def tinker(self, play: P, creature: C, number: int, tilt: int) -> str:
        """Roll against a lock or a trap, and return the outcome. The number is the GM's secret."""

    @abstractmethod
    def belongings(self, play: P, creature: C) -> Iterable[str]:
        """Name all that a creature carries, any of which may be a key."""

    def check_trap(self, play: P, trap: Any) -> None:
        """Refuse a trap that could not fire, for a reason of the game's own."""

    @abstractmethod
    def fire(self, play: P, trap: Any, victim: C, came_from: Square) -> None:
        """Apply a trap's effects: the damage dice, then the save."""

    @abstractmethod
    def after_moving(self, play: P, creature: C) -> None:
        """Called when the engine has walked a creature somewhere."""

    @abstractmethod
    def join_fight(self, play: P, creatures: list[C]) -> None:
        """Have a group that has just woken roll initiative, and join the fight that is on."""
