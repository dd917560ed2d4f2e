"""Using doors, and whatever else is at hand."""

from tabard.board import Board, Square
from tabard.games.fantasy_os.action_points import require_ap, spend_ap
from tabard.games.fantasy_os.cover import touches
from tabard.games.fantasy_os.state import Creature, Play
from tabard.refusal import Illegal

USE_AP = 1


def use_thing(play: Play, creature: Creature, thing: str) -> None:
    """A lever, a rope, a lantern: it costs its AP, and the GM says what follows."""
    require_ap(play, creature, USE_AP)
    spend_ap(play, creature, USE_AP)
    play.tell("use", "{} uses {}", creature, thing, rule="actions")


def use_door(play: Play, board: Board, creature: Creature, door: Square) -> None:
    """Open a closed door, or close an open one."""
    require_ap(play, creature, USE_AP)
    require_door(play, board, creature, door)
    spend_ap(play, creature, USE_AP)
    if not board.can_stand(door):
        play.toggle_door(door)
        play.tell("door", "{} opens the door at {}", creature, door.name, rule="doors")
    elif any(other.at == door for other in play.creatures.values()):
        play.revealed = True
        play.tell("stop", "{} finds that the door at {} will not close", creature, door.name)
    else:
        play.toggle_door(door)
        play.tell("door", "{} closes the door at {}", creature, door.name, rule="doors")


def require_door(play: Play, board: Board, creature: Creature, door: Square) -> None:
    if not board.is_door(door):
        raise Illegal(f"There is no door at {door.name}. Name a door's square.")
    for other in play.seen():
        if other.at == door:
            raise Illegal(f"{other.name} is in the doorway.")
    at = creature.at
    if at is None or not touches(board, at, door):
        play.forbid(f"{creature.name} must be next to the door at {door.name}.")
