"""The verbs of the map."""

from tabard.board import Square
from tabard.engine.command import PlayCommand, Result
from tabard.engine.fields import Name, Where, Who
from tabard.games.fantasy_os import moving, surroundings
from tabard.games.fantasy_os.state import Play
from tabard.refusal import Malformed, OverLimit

MOST_WAYPOINTS = 50


class Move(PlayCommand):
    """Move to a square, by way of any that are named before it. An AP buys one Movement Rate."""

    positional = "who squares"
    who: Who
    squares: list[Where] = []

    def run(self, play: Play) -> Result:
        if len(self.squares) > MOST_WAYPOINTS:
            raise OverLimit(f"A move may name at most {MOST_WAYPOINTS} squares.")
        mover = play.creature(self.who)
        walked = moving.move(play, mover, [play.square(name) for name in self.squares])
        return {"path": [square.name for square in walked]}


class GetUp(PlayCommand):
    """Stand up from Prone, for 1 AP."""

    positional = "who"
    who: Who

    def run(self, play: Play) -> None:
        moving.get_up(play, play.creature(self.who))


class Use(PlayCommand):
    """Use an item or the surroundings, for 1 AP. Naming a door's square opens or closes it."""

    positional = "who thing"
    who: Who
    thing: Name

    def run(self, play: Play) -> None:
        creature = play.creature(self.who)
        if play.board is not None and _is_square(self.thing):
            surroundings.use_door(play, play.board, creature, play.square(self.thing))
        else:
            surroundings.use_thing(play, creature, self.thing)


def _is_square(text: str) -> bool:
    try:
        Square.named(text)
    except Malformed:
        return False
    return True
