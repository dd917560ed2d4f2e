"""Hiding and revealing creatures, traps and secret doors."""

from tabard.engine.commands.command import PlayCommand
from tabard.engine.game.protocol import Play
from tabard.engine.model.state import Creature
from tabard.engine.rules.hiding import hide, reveal, show_secrets
from tabard.reading.fields import Who


class Hide(PlayCommand[Play]):
    """Keep a creature from the players. A hero's own player still sees and plays it.

    Given a square, it hides again the trap or the secret door that was found there.
    """

    positional = "who"
    who: Who

    def actors(self, play: Play) -> list[Creature]:
        return []  # `who` may be a square.

    def run(self, play: Play) -> None:
        if not show_secrets(play, self.who, found=False):
            hide(play, play.creature(self.who))


class Reveal(PlayCommand[Play]):
    """Show the players a hidden creature, or the trap or the secret door on a square."""

    positional = "who"
    who: Who

    def actors(self, play: Play) -> list[Creature]:
        return []  # `who` may be a square.

    def run(self, play: Play) -> None:
        if not show_secrets(play, self.who, found=True):
            reveal(play, play.creature(self.who))
