"""Attributes that are lost, gained or borrowed for a time."""

from tabard.engine.log.facts import Fact
from tabard.engine.model.story_time import span_in_words
from tabard.games.engarde.rules.characters.effects import pass_rounds
from tabard.games.engarde.rules.characters.vitality import settle_vitality
from tabard.games.engarde.state import Character, Play, Shift
from tabard.games.engarde.terms import Attribute
from tabard.refusal import Illegal

SECONDS_A_ROUND = 6


class ShiftBegan(Fact):
    kind = "shift"
    creature: Character
    attribute: Attribute
    by: int
    seconds: int

    def sentence(self) -> str:
        span = span_in_words(self.seconds)
        return f"{self.creature} has {self.by:+} {self.attribute.capitalize()} for {span}"


class ShiftEnded(Fact):
    kind = "shift"
    creature: Character
    attribute: Attribute
    by: int

    def sentence(self) -> str:
        return f"{self.creature}'s {self.by:+} {self.attribute.capitalize()} wears off"


def shift(
    play: Play, character: Character, attribute: Attribute, by: int, seconds: int, cause: str
) -> None:
    """Raise or lower an attribute for some seconds of story time."""
    if not seconds:
        raise Illegal("A timed change must last for some time, such as 1h.")
    character.shifts.append(Shift(attribute, by, play.state.seconds + seconds, cause))
    play.report(ShiftBegan(character, attribute, by, seconds), rule="timed-change")
    settle_vitality(play, character)


def borrow(
    play: Play, borrower: Character, lender: Character, attribute: Attribute, seconds: int
) -> None:
    """Move a point of an attribute from a lender to a borrower for a time."""
    shift(play, lender, attribute, -1, seconds, "Lent")
    shift(play, borrower, attribute, +1, seconds, "Borrowed")


def catch_up(play: Play, character: Character, since: int) -> None:
    """End what has worn off one whom the party left behind at that story time."""
    now = play.state.seconds
    character.shifts = [each for each in character.shifts if each.until > now]
    for effect in character.effects:
        if effect.rounds is not None:
            effect.rounds -= now // SECONDS_A_ROUND - since // SECONDS_A_ROUND
    character.effects = [e for e in character.effects if e.rounds is None or e.rounds > 0]


def pass_time(play: Play, seconds: int) -> None:
    """Advance story time outside a fight, and end the effects and shifts that run out."""
    before = play.state.seconds
    play.state.seconds += seconds
    pass_rounds(play, play.state.seconds // SECONDS_A_ROUND - before // SECONDS_A_ROUND)
    for character in play.everyone():
        for over in [each for each in character.shifts if each.until <= play.state.seconds]:
            character.shifts.remove(over)
            play.report(ShiftEnded(character, over.attribute, over.by), rule="timed-change")
        settle_vitality(play, character)
