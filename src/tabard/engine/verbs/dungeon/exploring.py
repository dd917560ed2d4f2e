"""What a hero does in a dungeon."""

from tabard.engine.commands.command import PlayCommand, Result, RolledCommand
from tabard.engine.game.protocol import Play
from tabard.engine.rules import locks, searching, torches, traps
from tabard.reading.fields import Where, Who


class Search(RolledCommand[Play]):
    """Make one check for every secret door and trap within 3 squares."""

    positional = "who"
    who: Who

    def run(self, play: Play) -> Result:
        total, found = searching.search(play, play.creature(self.who), _tilt(self))
        return {"total": total, "found": [square.name for square in found]}


class Unlock(RolledCommand[Play]):
    """Unlock a door or a chest from next to it: with its key, or else with a check."""

    positional = "who square"
    phrase = "unlock {square}"
    who: Who
    square: Where

    def run(self, play: Play) -> Result:
        square = play.square(self.square, unseen_too=True)
        return {"outcome": locks.unlock(play, play.creature(self.who), square, _tilt(self))}


class Disarm(RolledCommand[Play]):
    """Make a check to disarm a trap, from next to it."""

    positional = "who square"
    phrase = "disarm the trap at {square}"
    who: Who
    square: Where

    def run(self, play: Play) -> Result:
        square = play.square(self.square, unseen_too=True)
        return {"outcome": traps.disarm(play, play.creature(self.who), square, _tilt(self))}


class Open(PlayCommand[Play]):
    """Open a chest or pick up a pile, from next to it. What it holds joins the party's loot."""

    positional = "who square"
    phrase = "open what is at {square}"
    who: Who
    square: Where

    def run(self, play: Play) -> Result:
        return {"found": locks.open_chest(play, play.creature(self.who), play.square(self.square))}


class Torch(PlayCommand[Play]):
    """Light a torch, or put it out with `off`. It costs nothing."""

    positional = "who"
    phrase = "use a torch"
    who: Who
    off: bool = False

    def run(self, play: Play) -> None:
        torches.use_torch(play, play.creature(self.who), lit=not self.off)


def _tilt(command: RolledCommand) -> int:
    return command.advantage - command.disadvantage
