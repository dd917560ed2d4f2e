"""Moving, with or without a map, and using doors."""

from typing import NamedTuple

from tabard.board import Square
from tabard.engine.log.facts import Fact
from tabard.engine.rules.traps import spring
from tabard.engine.space.doors import Door, require_swing, swing
from tabard.engine.space.routes import plan
from tabard.engine.space.walking import walk
from tabard.games.engarde.rules.characters.sheet import move_metres
from tabard.games.engarde.rules.characters.vitality import require_up
from tabard.games.engarde.rules.fights.distances import length_of, ways
from tabard.games.engarde.rules.fights.turns import require_turn, uses_up_actions
from tabard.games.engarde.state import Character, Play


class Moved(Fact):
    kind = "move"
    is_deed = True
    creature: Character
    metres: float
    to: Square | None = None

    def sentence(self) -> str:
        if self.to is None:
            return f"{self.creature} moves {self.metres:g} m"
        return f"{self.creature} moves {self.metres:.3g} m, to {self.to.name}"


class Blocked(Fact):
    kind = "stop"
    creature: Character
    square: Square

    def sentence(self) -> str:
        return f"Something unseen keeps {self.creature} off {self.square.name}"


class FoundShut(Fact):
    kind = "stop"
    creature: Character

    def sentence(self) -> str:
        return f"{self.creature} finds that a door on the way has been shut"


class FoundChanged(Fact):
    kind = "stop"
    creature: Character

    def sentence(self) -> str:
        return f"{self.creature} finds that the way is not as it was"


class Route(NamedTuple):
    start: Square
    squares: tuple[Square, ...]
    metres: float


def move(play: Play, mover: Character, metres: float) -> None:
    """Move some metres, in a scene with no map."""
    require_move(play, mover)
    require_distance(play, mover, metres)
    mover.moved |= uses_up_actions(play)
    play.report(Moved(mover, metres), rule="move")


def move_to(play: Play, mover: Character, goal: Square) -> list[Square]:
    """Walk the shortest path to a square, until something stops it. Return the squares entered."""
    require_move(play, mover)
    start, squares, metres = route(play, mover, goal)
    require_distance(play, mover, metres)
    mover.moved |= uses_up_actions(play)
    done = walk(play, mover, squares)
    if done.squares:
        play.report(Moved(mover, length_of(start, done.squares), done.squares[-1]), rule="map")
    if done.stopped_by == "unseen":
        play.report(Blocked(mover, goal), rule="map")
    elif done.stopped_by == "door":
        play.report(FoundShut(mover), rule="map")
    elif done.stopped_by == "ground":
        play.report(FoundChanged(mover), rule="fog")
    spring(play, mover, done.traps, [start, start, *done.squares][-2])
    return done.squares


def route(play: Play, mover: Character, goal: Square) -> Route:
    """Find the shortest path to a square, as far as the seat knows, or refuse if there is none."""
    found = ways(play, mover)
    squares = plan(play, found, mover, [goal]).squares
    return Route(found.start, squares, length_of(found.start, squares))


def use_door(play: Play, opener: Character, square: Square) -> None:
    """Open or close a door. It costs no action."""
    swing(play, opener, require_door(play, opener, square), "map")


def require_opener(play: Play, opener: Character) -> None:
    """Refuse if the character can use no door now."""
    require_up(play, opener)
    require_turn(play, opener)


def require_door(play: Play, opener: Character, square: Square) -> Door:
    """Return the door at a square, or refuse if the character cannot use it now."""
    require_opener(play, opener)
    return require_swing(play, opener, square)


def require_move(play: Play, mover: Character) -> None:
    require_up(play, mover)
    require_turn(play, mover)
    if mover.moved:
        play.forbid(f"{mover.name} has used this round's Move.")


def require_distance(play: Play, mover: Character, metres: float) -> None:
    if play.state.round and metres > (most := move_metres(play, mover)):
        play.forbid(f"That is {metres:.3g} m, and {mover.name} can move {most} m in a round.")
