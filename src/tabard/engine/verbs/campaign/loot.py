"""The verbs of the pile of loot."""

from tabard.engine.commands.command import PlayCommand
from tabard.engine.game.protocol import Play
from tabard.engine.rules.money import loot
from tabard.reading.fields import Name, Who


class Loot(PlayCommand[Play]):
    """Put something on the pile, or with nothing named, all that the fallen foes carry.

    `off` takes the thing away, or clears the pile.
    """

    positional = "thing"
    thing: Name | None = None
    off: bool = False

    def run(self, play: Play) -> None:
        if self.off:
            loot.leave_behind(play, self.thing)
        elif self.thing:
            loot.put_out(play, [self.thing])
        else:
            loot.strip_the_fallen(play)


class Take(PlayCommand[Play]):
    """Take one thing from the pile."""

    positional = "who thing"
    who: Who
    thing: Name

    def run(self, play: Play) -> None:
        loot.take(play, play.creature(self.who), self.thing)


class Share(PlayCommand[Play]):
    """Share out something counted, such as `30 silver`, among the living heroes."""

    positional = "thing"
    thing: Name

    def run(self, play: Play) -> None:
        loot.share(play, self.thing)


class StashLoot(PlayCommand[Play]):
    """Put all of the pile in the party's stash."""

    def run(self, play: Play) -> None:
        loot.stash_all(play)
