"""The GM hides and reveals creatures, traps and secret doors."""

from tabard.board import Square
from tabard.engine.game.protocol import Play
from tabard.engine.log.facts import Fact
from tabard.engine.model.state import Creature
from tabard.engine.rules import roster
from tabard.engine.rules.searching import described
from tabard.engine.space import features
from tabard.engine.space.areas import explored_part
from tabard.reading.words import fold
from tabard.refusal import Illegal


class Hidden(Fact):
    kind = "hide"
    creature: Creature

    def sentence(self) -> str:
        return f"{self.creature} is hidden from the table"


class Revealed(Fact):
    kind = "reveal"
    creature: Creature

    def sentence(self) -> str:
        return f"{self.creature} appears"


class SecretShown(Fact):
    kind = "reveal"
    thing: str
    square: Square
    shown: bool

    def sentence(self) -> str:
        return f"The GM {'reveals' if self.shown else 'hides'} {self.thing} at {self.square}"


def hide(play: Play, creature: Creature) -> None:
    if creature.hidden and not creature.fogged:
        raise Illegal(f"{creature.name} is hidden already.")
    creature.hidden, creature.fogged = True, False
    play.report(Hidden(creature))


def reveal(play: Play, creature: Creature) -> None:
    if creature.fogged:
        raise Illegal(f"{creature.name} is out of the heroes' sight. Lift the fog there.")
    if not creature.hidden:
        raise Illegal(f"{creature.name} is in plain sight already.")
    creature.hidden = False
    roster.name_openly(play, creature)
    play.report(Revealed(creature))


def show_secrets(play: Play, name: str, *, found: bool) -> bool:
    """Reveal or hide the secrets on a square, and return whether the name meant any."""
    secrets = play.state.dungeon.secrets() if fold(name) not in play.creatures else []
    there = [(each, at) for each in secrets for at in each.squares if at.name == fold(name)]
    changing = [(each, at) for each, at in there if each.found != found]
    if there and not changing:
        raise Illegal(f"What is at {fold(name)} is {'revealed' if found else 'hidden'} already.")
    for secret, square in changing:
        secret.found = found
        features.fit(secret, play.true_board)
        if secret.found != found:
            raise Illegal(f"The door at {square.name} is open. Close it first.")
        unseen = play.board and not explored_part(play, play.board.mask(secret.squares))
        fact = SecretShown(described(secret), square, found)
        play.report(fact, rule="search", gm_only=bool(unseen or not found))
    play.redraw(play.drawn)
    return bool(there)
