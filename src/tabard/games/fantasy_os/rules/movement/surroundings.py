"""Using doors, and whatever else is at hand."""

from tabard.board import Square
from tabard.engine.log.facts import Fact
from tabard.engine.space.doors import require_swing, swing
from tabard.games.fantasy_os.rules.fights.action_points import require_ap, spend_ap
from tabard.games.fantasy_os.state import Creature, Play

USE_AP = 1


class ThingUsed(Fact):
    kind = "use"
    is_deed = True
    creature: Creature
    thing: str

    def sentence(self) -> str:
        return f"{self.creature} uses {self.thing}"


def use_thing(play: Play, creature: Creature, thing: str) -> None:
    """Spend the AP to use something such as a lever. The GM says what follows."""
    require_ap(play, creature, USE_AP)
    spend_ap(play, creature, USE_AP)
    play.report(ThingUsed(creature, thing), rule="actions")


def use_door(play: Play, creature: Creature, square: Square) -> None:
    """Open a closed door, or close an open one."""
    require_ap(play, creature, USE_AP)
    door = require_swing(play, creature, square)
    spend_ap(play, creature, USE_AP)
    swing(play, creature, door, "doors")
