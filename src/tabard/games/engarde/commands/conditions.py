"""The verbs of what befalls a character: statuses, timed changes, and the fate of the fallen."""

from tabard.engine.commands.command import PlayCommand
from tabard.engine.model.story_time import read_span
from tabard.games.engarde import terms
from tabard.games.engarde.content.effects import Rounds
from tabard.games.engarde.rules.characters import attributes, effects, statuses, vitality
from tabard.games.engarde.state import Play
from tabard.games.engarde.terms import Attribute
from tabard.reading.fields import Name, Who
from tabard.refusal import Illegal


class Token(PlayCommand[Play]):
    """Give an advantage token, good for one roll until the next round ends."""

    positional = "who"
    who: Who

    def run(self, play: Play) -> None:
        effects.give_token(play, play.creature(self.who))


class Status(PlayCommand[Play]):
    """Give a status, from the library or of your own, for some rounds or until `off` ends it."""

    positional = "who status"
    who: Who
    status: Name
    off: bool = False
    rounds: Rounds | None = None

    def run(self, play: Play) -> None:
        character = play.creature(self.who)
        name = statuses.status_named(play, character, self.status)
        if not self.off:
            statuses.require_open_to(play, character, name)
            statuses.give_status(play, character, name, self.rounds, anyway=True)
        elif not statuses.end_status(play, character, name):
            play.warn(f"{character} was not {name}", character)


class Fate(PlayCommand[Play]):
    """Say what becomes of someone who has fallen, or declare a death."""

    positional = "who fate"
    who: Who
    fate: terms.Fate

    def run(self, play: Play) -> None:
        vitality.apply_fate(play, play.creature(self.who), self.fate)


class Shift(PlayCommand[Play]):
    """Raise or lower an attribute for a span of time. `adjust` changes it for good."""

    positional = "who attribute by span"
    who: Who
    attribute: Attribute
    by: int
    span: str = "24h"

    def run(self, play: Play) -> None:
        character = play.creature(self.who)
        attributes.shift(play, character, self.attribute, self.by, read_span(self.span), "The GM")


class Borrow(PlayCommand[Play]):
    """Move a point of an attribute from a lender to a borrower for a span of time."""

    positional = "who lender attribute span"
    who: Who
    lender: Who
    attribute: Attribute
    span: str = "1h"

    def run(self, play: Play) -> None:
        borrower, lender = play.creature(self.who), play.creature(self.lender)
        if borrower is lender:
            raise Illegal(f"{borrower.name} needs someone else to borrow from.")
        attributes.borrow(play, borrower, lender, self.attribute, read_span(self.span))
