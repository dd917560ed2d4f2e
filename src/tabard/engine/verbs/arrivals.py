"""Who is in the scene, and who is seen."""

from msgspec.structs import replace

from tabard.engine import roster
from tabard.engine.command import PlayCommand, Result
from tabard.engine.content import find
from tabard.engine.fields import Name, Positive, Where, Who
from tabard.engine.play import AnyPlay
from tabard.refusal import Illegal


class Add(PlayCommand):
    """Bring in creatures like one from the scene or the bestiary."""

    positional = "like"
    like: str
    count: Positive = 1
    side: Name | None = None
    at: Where | None = None
    hidden: bool = False

    def run(self, play: AnyPlay) -> Result:
        like = find(self.like, play.content.bestiary, "creature in the scene or the bestiary")
        side = self.side or like.side
        profile = replace(like, count=self.count, side=side, at=self.at, hidden=self.hidden)
        newcomers = roster.enlist(play, profile, numbered=True, apart=self.hidden)
        for creature in newcomers:
            play.tell("arrive", "{} arrives", creature)
            play.game.join(play, creature)
        return {"added": [creature.id for creature in newcomers]}


class Remove(PlayCommand):
    """Take a creature out of the scene."""

    positional = "who"
    who: Who

    def run(self, play: AnyPlay) -> None:
        creature = play.creature(self.who)
        play.tell("leave", "{} leaves the scene", creature)
        roster.retire(play, creature)


class Hide(PlayCommand):
    """Keep a creature from the players."""

    positional = "who"
    who: Who

    def run(self, play: AnyPlay) -> None:
        creature = play.creature(self.who)
        if creature.hidden:
            raise Illegal(f"{creature.name} is hidden already.")
        creature.hidden = True
        play.tell("hide", "{} is hidden from the players", creature)


class Reveal(PlayCommand):
    """Show a hidden creature to the players."""

    positional = "who"
    who: Who

    def run(self, play: AnyPlay) -> None:
        creature = play.creature(self.who)
        if not creature.hidden:
            raise Illegal(f"{creature.name} is in plain sight already.")
        creature.hidden = False
        play.tell("reveal", "{} appears", creature)
