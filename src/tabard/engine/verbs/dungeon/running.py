"""What the GM does to run a dungeon."""

from tabard.engine.commands.command import PlayCommand, Result
from tabard.engine.game.protocol import Play
from tabard.engine.log.facts import Fact
from tabard.engine.model import dungeon
from tabard.engine.rules import groups
from tabard.engine.rules.fights import forbid_in_fight, refuse_in_fight
from tabard.engine.rules.marching import march
from tabard.engine.rules.remapping import require_map
from tabard.engine.scenes.stairs import take_stairs
from tabard.reading.fields import Text, Where
from tabard.reading.words import choose
from tabard.refusal import Illegal


class LightingChanged(Fact):
    kind = "light"
    dark: bool

    def sentence(self) -> str:
        return "It is dark" if self.dark else "It is light"


class Lighting(PlayCommand[Play]):
    """Make the map `dark`, so that only lights and darksight show anything, or `lit`."""

    positional = "lighting"
    lighting: dungeon.Lighting

    def run(self, play: Play) -> None:
        require_map(play)
        play.state.dungeon.lighting = self.lighting
        play.report(LightingChanged(self.lighting == "dark"), rule="light")


class Alert(PlayCommand[Play]):
    """Wake a group, which joins any fight. With `off`, it keeps out of fights again."""

    positional = "group"
    group: Text
    off: bool = False

    def run(self, play: Play) -> None:
        if not (known := groups.groups_in(play)):
            raise Illegal("Nobody here is in a group. Give some foes one, with set.")
        group = choose(self.group, known, "group")
        if self.off:
            refuse_in_fight(play, "A group cannot stand down in a fight.")
            for creature in known[group]:
                creature.asleep = not creature.hero
            play.report(groups.Alerted(group, awake=False), rule="groups", gm_only=True)
        elif any(each.asleep for each in known[group]):
            groups.alert(play, group)
        else:
            raise Illegal(f"{group} is alert already.")


class March(PlayCommand[Play]):
    """Walk the whole party to a square, outside a fight. The nearest hero leads."""

    positional = "square"
    square: Where

    def run(self, play: Play) -> Result:
        goal = play.square(self.square)
        forbid_in_fight(play, "Moving as one")
        paths = march(play, play.board or require_map(play), goal)
        return {"paths": [{"who": who, "path": list(map(str, p))} for who, p in paths.items()]}


class TakeStairs(PlayCommand[Play]):
    """Take the party by the stairs on a square, to the scene that they lead to."""

    positional = "square"
    square: Where

    def passes_turn(self, play: Play) -> bool:
        return True

    def run(self, play: Play) -> None:
        square = play.square(self.square)
        stairs = next((each for each in play.state.dungeon.stairs if each.square == square), None)
        if stairs is None:
            raise Illegal(f"There are no stairs at {square.name}.")
        refuse_in_fight(play, "The scene cannot change in a fight.")
        take_stairs(play, stairs)
