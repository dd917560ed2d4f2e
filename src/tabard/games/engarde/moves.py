"""Moving."""

from tabard.games.engarde.checks import require_up
from tabard.games.engarde.sheet import move_metres
from tabard.games.engarde.state import Character, Play
from tabard.games.engarde.turns import require_turn


def move(play: Play, mover: Character, metres: float) -> None:
    require_move(play, mover)
    require_distance(play, mover, metres)
    mover.moved = play.state.round > 0
    play.tell("move", "{} moves {:g} m", mover, metres, rule="move")


def require_move(play: Play, mover: Character) -> None:
    require_up(play, mover)
    require_turn(play, mover)
    if mover.moved:
        play.forbid(f"{mover.name} has used this round's Move.")


def require_distance(play: Play, mover: Character, metres: float) -> None:
    if play.state.round and metres > (most := move_metres(play, mover)):
        play.forbid(f"That is {metres:.3g} m, and {mover.name} can move {most} m in a round.")
