"""Damage and healing that the GM deals out, through the game's own rules."""

from tabard.engine.command import PlayCommand
from tabard.engine.fields import Who
from tabard.engine.play import AnyPlay
from tabard.refusal import Malformed


class Damage(PlayCommand):
    """Hurt a creature, with all that follows from it."""

    positional = "who amount"
    who: Who
    amount: int

    def run(self, play: AnyPlay) -> None:
        if self.amount < 0:
            raise Malformed("Damage cannot be negative. Use heal.")
        play.game.hurt(play, play.creature(self.who), self.amount)


class Heal(PlayCommand):
    """Heal a creature, up to its maximum."""

    positional = "who amount"
    who: Who
    amount: int

    def run(self, play: AnyPlay) -> None:
        if self.amount < 0:
            raise Malformed("Healing cannot be negative. Use damage.")
        play.game.heal(play, play.creature(self.who), self.amount)
