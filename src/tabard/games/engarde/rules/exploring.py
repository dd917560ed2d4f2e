"""The checks of exploring, whose Difficulties are the GM's secret."""

from collections.abc import Sequence

from tabard.engine.log.facts import Fact
from tabard.engine.log.sums import Note
from tabard.games.engarde.rules import checks
from tabard.games.engarde.rules.d20 import Occasion, Tilt, cunning_tilts, roll_d20
from tabard.games.engarde.state import Character, Play
from tabard.games.engarde.terms import Attribute, Outcome


class Tested(Fact):
    kind = "check"
    creature: Character
    attribute: Attribute

    def sentence(self) -> str:
        return f"{self.creature} tests {self.attribute.capitalize()}"


def notice(play: Play, searcher: Character, tilts: Sequence[Tilt]) -> int:
    """Roll Wit for a search. It has no outcome, which would tell of something to be found."""
    tilts = [*tilts, *cunning_tilts(play, searcher)]
    d20 = roll_d20(play, searcher, "wit", tilts, Occasion("check"))
    play.report(Tested(searcher, "wit"), sums=[d20.sum], notes=d20.notes, rule="searches")
    return d20.total


def tinker(play: Play, worker: Character, difficulty: int, tilts: Sequence[Tilt]) -> Outcome:
    """Roll Edge against a lock or a trap."""
    tilts = [*tilts, *cunning_tilts(play, worker)]
    made = checks.attempt(play, worker, "edge", difficulty, tilts, dangerous=False)
    play.report(
        Tested(worker, "edge"),
        sums=[made.d20.sum],
        notes=[*made.d20.notes, Note(f"Difficulty {difficulty}", "tinkering", gm_only=True)],
        outcome=made.outcome,
        rule="tinkering",
    )
    checks.mark_outcome(play, worker, made, "edge")
    return made.outcome
