"""The verbs of moving, and of doors."""

from typing import Annotated

from msgspec import Meta

from tabard.engine.commands.command import PlayCommand, Query, Result
from tabard.games.engarde.rules.fights import moves
from tabard.games.engarde.state import Play
from tabard.reading.fields import Where, Who
from tabard.reading.words import shortened
from tabard.refusal import Illegal, Malformed


class Move(PlayCommand[Play]):
    """Move some metres or, on a map, to a square."""

    positional = "who to"
    phrase = "make a Move: {to}"
    who: Who
    to: Annotated[float, Meta(ge=0)] | Where

    def run(self, play: Play) -> Result:
        mover = play.creature(self.who)
        if not isinstance(self.to, str):
            if play.board is not None:
                raise Illegal(f"On a map, name the square that {mover.name} moves to.")
            moves.move(play, mover, self.to)
            return {}
        if not self.to[:1].isalpha():
            raise Malformed(f'"{shortened(self.to)}" is neither metres, from 0 up, nor a square.')
        walked = moves.move_to(play, mover, play.square(self.to))
        return {"path": [square.name for square in walked]}


class Route(Query[Play]):
    """Work out the path that a Move to a square would take, and its length in metres."""

    positional = "who to"
    who: Who
    to: Where

    def run(self, play: Play) -> Result:
        route = moves.route(play, play.creature(self.who), play.square(self.to))
        return {"path": [each.name for each in route.squares], "metres": round(route.metres, 2)}


class Door(PlayCommand[Play]):
    """Open or close a door from next to it."""

    positional = "who square"
    phrase = "use the door at {square}"
    who: Who
    square: Where

    def run(self, play: Play) -> None:
        moves.use_door(play, play.creature(self.who), play.square(self.square, unseen_too=True))
