"""The verbs of fights."""

from tabard.engine.command import PlayCommand, Result, RolledCommand
from tabard.engine.fields import Who
from tabard.games.engarde import strikes, turns
from tabard.games.engarde.commands.checks import tilt_of
from tabard.games.engarde.state import Character, Play


class Fight(PlayCommand):
    """Roll initiative for each side, and start round 1."""

    def run(self, play: Play) -> None:
        turns.start_fight(play)


class Peace(PlayCommand):
    """End the fight."""

    def run(self, play: Play) -> None:
        turns.end_fight(play)

    def passes_turn(self, play: Play) -> bool:
        return True


class End(PlayCommand):
    """End one member's turn, or the side's. A player ends the turns of their own heroes."""

    positional = "who"
    who: Who | None = None

    def actors(self, play: Play) -> list[Character]:
        if self.who is not None:
            return [play.creature(self.who)]
        return [each for each in turns.yet_to_act(play) if play.controls(each)]

    def passes_turn(self, play: Play) -> bool:
        ending = self.actors(play)
        return all(each in ending for each in turns.yet_to_act(play))

    def run(self, play: Play) -> None:
        if self.who is None and play.seat.is_gm:
            turns.end_sides_turn(play)
            return
        for character in self.actors(play):
            turns.end_members_turn(play, character)


class Strike(RolledCommand):
    """Attack with the weapon in hand, against the target's Defence."""

    positional = "who target"
    who: Who
    target: Who

    def run(self, play: Play) -> Result:
        striker, target = play.creature(self.who), play.creature(self.target)
        check, damage = strikes.strike(play, striker, target, tilt_of(self))
        return {"total": check.total, "outcome": check.outcome, "damage": damage}
