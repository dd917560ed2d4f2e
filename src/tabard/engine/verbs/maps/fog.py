"""The fog of war, and pointing at the map."""

from typing import Literal

from tabard.board import Square
from tabard.engine.commands.command import PlayCommand
from tabard.engine.game.protocol import Play
from tabard.engine.log.facts import Fact
from tabard.engine.model import state
from tabard.engine.space import fog
from tabard.engine.table.transaction import TableCommand, Transaction
from tabard.engine.verbs.maps.mapping import squares_in
from tabard.reading.fields import Where
from tabard.reading.words import counted
from tabard.refusal import Illegal


class FogSwitched(Fact):
    kind = "fog"
    on: bool

    def sentence(self) -> str:
        return f"The fog of war {'comes down' if self.on else 'lifts'}"


class FogBrushed(Fact):
    kind = "fog"
    how: str
    squares: int

    def sentence(self) -> str:
        return f"The GM {self.how}s {counted(self.squares, 'square')}"


class Pinged(Fact):
    kind = "ping"
    seat: str
    square: Square

    def sentence(self) -> str:
        return f"{self.seat} points at {self.square}"


class Fog(PlayCommand[Play]):
    """Turn the fog of war `on` or `off`, `lift` or `cover` squares by hand, or `reset` it."""

    positional = "how squares"
    how: Literal["on", "off", "lift", "cover", "reset"]
    squares: list[Where] = []

    def run(self, play: Play) -> None:
        fog_state = play.state.fog
        if self.how in ("on", "off", "reset"):
            explored = None if self.how == "reset" else fog_state or play.state.fog_turned_off
            if explored and self.how == "off":
                explored.doors, explored.leaves = [], []
                explored.sightings = explored.remembered = None
            play.state.fog = None if self.how == "off" else explored or state.Fog()
            play.state.fog_turned_off = explored if self.how == "off" else None
            play.report(FogSwitched(on=self.how != "off"), rule="fog")
        elif fog_state is None or play.board is None:
            raise Illegal("There is no fog. Put down a map, and turn it on with fog on.")
        else:
            squares = squares_in(play.board, self.squares)
            (fog.lift if self.how == "lift" else fog.cover)(fog_state, play.board.mask(squares))
            play.report(FogBrushed(self.how, len(squares)), rule="fog", gm_only=True)


class Ping(TableCommand):
    """Point at a square, on every screen."""

    positional = "square"
    square: Where

    def run(self, transaction: Transaction) -> None:
        square = transaction.look().square(self.square, unseen_too=True)
        transaction.report(Pinged(transaction.seat.name, square), square=square.name)
