"""A player's request that the GM allow what the rules refuse."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

from tabard.dice import Expression
from tabard.engine.commands.command import PlayCommand, Result
from tabard.engine.context.resolver import Decision
from tabard.engine.context.waiver import Waiver
from tabard.engine.game.protocol import Play
from tabard.engine.log.facts import Fact
from tabard.engine.model.state import Creature
from tabard.engine.rules.nested import read_nested
from tabard.engine.rules.wording import in_words
from tabard.reading.fields import Nested


class Asked(Fact):
    kind = "ask"
    seat: str
    allowed: bool

    def sentence(self) -> str:
        return f"{self.seat} asked, and the GM says {'yes' if self.allowed else 'not this time'}"


class Ask(PlayCommand[Play]):
    """Ask the GM to allow a command that the rules refuse."""

    positional = "command"
    command: Nested

    def actors(self, play: Play) -> Sequence[Creature]:
        return self._requested(play).actors(play)

    def passes_turn(self, play: Play) -> bool:
        return self._requested(play).passes_turn(play)

    def run(self, play: Play) -> Result | None:
        requested = self._requested(play)
        objections = _objections(play, requested)
        if not objections:
            return requested.apply(play)
        actors = requested.actors(play)
        verdict = play.ask(
            Decision(
                topic="ask",
                prompt=f"{play.seat.name} asks: {in_words(play, requested)}. {objections}",
                for_gm=True,
                asks_leave=True,
                choices={"yes": "Yes", "roll": "Roll for it", "no": "Not this time"},
                hint="anyway in place of ask",
            )
        )
        if verdict == "roll" and actors and not play.game.roll_for_it(play, actors[0]):
            return None
        play.report(Asked(play.seat.name, allowed=verdict != "no"), rule="ask-the-gm")
        return None if verdict == "no" else requested.apply(play, Waiver.ANYWAY)

    def _requested(self, play: Play) -> PlayCommand:
        return read_nested(play, self.command, around=self)


class _Allowed(Exception):
    """Raised when a rule gets as far as a roll or a question, and so has passed its guards."""


class _Halt:
    """A resolver that stops a rule at its first roll or question."""

    def roll(self, dice: Expression, who: str | None, purpose: str) -> NoReturn:
        raise _Allowed

    def decide(self, decision: Decision) -> NoReturn:
        raise _Allowed


def _objections(play: Play, requested: PlayCommand) -> str:
    """Try the command on a copy, and return all that a yes would waive."""
    trial = play.fork(_Halt())
    with suppress(_Allowed):
        requested.apply(trial, Waiver.ANYWAY)
    return " ".join(dict.fromkeys(trial.waived))
