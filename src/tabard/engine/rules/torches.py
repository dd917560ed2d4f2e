"""Lighting a torch, and putting it out."""

from tabard.engine.game.protocol import Play
from tabard.engine.log.facts import Fact
from tabard.engine.model.state import Creature
from tabard.refusal import Illegal


class TorchUsed(Fact):
    kind = "light"
    is_deed = True
    creature: Creature
    lit: bool

    def sentence(self) -> str:
        return f"{self.creature} {'lights a' if self.lit else 'puts out the'} torch"


def use_torch(play: Play, creature: Creature, *, lit: bool) -> None:
    play.dungeon_rules.require_able(play, creature, free=True)
    if creature.torch == lit:
        raise Illegal(f"{creature.name}'s torch is {'lit' if lit else 'out'} already.")
    creature.torch = lit
    play.report(TorchUsed(creature, lit), rule="light")
