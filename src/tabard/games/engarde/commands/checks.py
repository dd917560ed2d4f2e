"""The verbs of checks."""

from tabard.engine.command import Result, RolledCommand
from tabard.engine.fields import Who
from tabard.games.engarde import checks
from tabard.games.engarde.checks import DIFFICULTIES, Tilt
from tabard.games.engarde.state import Play
from tabard.games.engarde.terms import Attribute, Difficulty


def tilt_of(command: RolledCommand) -> Tilt:
    return Tilt(command.advantage, command.disadvantage)


class Check(RolledCommand):
    """Roll a d20 and an attribute against a Difficulty."""

    positional = "who attribute difficulty"
    who: Who
    attribute: Attribute
    difficulty: Difficulty | int
    risky: bool = False

    def run(self, play: Play) -> Result:
        wanted = self.difficulty
        difficulty = wanted if isinstance(wanted, int) else DIFFICULTIES[wanted]
        character = play.creature(self.who)
        made = checks.check(
            play, character, self.attribute, difficulty, tilt_of(self), risky=self.risky
        )
        return {"total": made.total, "outcome": made.outcome}
