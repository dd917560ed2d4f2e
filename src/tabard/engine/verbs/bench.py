"""The bench: heroes whose players are away, and foes who have fled or yielded."""

from typing import Literal

from tabard.engine.commands.command import PlayCommand
from tabard.engine.game.protocol import Play
from tabard.engine.log.facts import Fact
from tabard.engine.model.state import FOES, Creature
from tabard.engine.rules import roster
from tabard.engine.rules.money import things
from tabard.reading.fields import Name, Who
from tabard.reading.words import choose, look_up
from tabard.refusal import Illegal


class Benched(Fact):
    kind = "leave"
    benched: Creature

    def sentence(self) -> str:
        return f"{self.benched} sits this one out"


class Returned(Fact):
    kind = "arrive"
    returned: Creature

    def sentence(self) -> str:
        return f"{self.returned} is back"


class Routed(Fact):
    kind = "rout"
    creature: Creature
    how: str

    def sentence(self) -> str:
        return f"{self.creature} {self.how}s"


class Bench(PlayCommand[Play]):
    """Set a creature aside, whole, until `unbench`. A hero stays benched from scene to scene."""

    positional = "who"
    who: Who

    def run(self, play: Play) -> None:
        creature = play.creature(self.who)
        play.report(Benched(creature), rule="bench")
        _set_aside(play, [creature])


class Unbench(PlayCommand[Play]):
    """Bring back someone who was benched, fled or yielded."""

    positional = "name"
    name: str

    def run(self, play: Play) -> None:
        benched: dict[str, Creature] = play.state.benched
        by_name = {each.name: each for each in benched.values()}
        creature = benched.get(self.name) or look_up(self.name, by_name, "benched creature")
        del benched[creature.id]
        roster.come_back(play, creature)
        play.report(Returned(creature), rule="bench")
        roster.join(play, creature)


class Rout(PlayCommand[Play]):
    """Take all of a side's standing foes out of the fight, alive."""

    positional = "how side"
    how: Literal["flee", "yield"] = "flee"
    side: Name = FOES

    def run(self, play: Play) -> None:
        side = choose(self.side, dict.fromkeys(c.side for c in play.creatures.values()), "side")
        foes = (c for c in play.creatures.values() if c.side == side and not (c.hero or c.asleep))
        beaten = [each for each in foes if each.is_up]
        if not beaten:
            raise Illegal("Nobody but heroes is standing on that side.")
        for creature in beaten:
            play.report(Routed(creature, self.how), rule="bench")
            if self.how == "yield" and not creature.hidden:
                play.state.loot += things.strip(play, creature)
        _set_aside(play, beaten)


def _set_aside(play: Play, creatures: list[Creature]) -> None:
    """Bench creatures. Whoever has the turn goes last, lest it pass to one who is leaving."""
    for creature in sorted(creatures, key=lambda each: each.id == play.state.turn):
        roster.bench(play, creature)
