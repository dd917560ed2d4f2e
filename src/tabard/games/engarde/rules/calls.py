"""Checks that the GM asks for."""

from tabard.engine.context.resolver import Decision
from tabard.engine.log.facts import Fact
from tabard.games.engarde.rules.checks import DIFFICULTIES, check
from tabard.games.engarde.state import Call, Character, Play
from tabard.games.engarde.terms import ATTRIBUTES, Attribute
from tabard.refusal import Illegal


class CheckCalled(Fact):
    kind = "call"
    creature: Character | None
    """None if the whole party is asked."""
    attribute: Attribute
    difficulty: int
    why: str

    def sentence(self) -> str:
        whom, attribute = self.creature or "the party", self.attribute.capitalize()
        why = self.why and f": {self.why}"
        return f"The GM asks {whom} for {attribute} against {self.difficulty}{why}"


class CallWithdrawn(Fact):
    kind = "call"
    creature: Character

    def sentence(self) -> str:
        return f"{self.creature} need not roll"


def call_for_check(play: Play, asked: list[Character], call: Call) -> None:
    """Ask some characters for a check, which waits on their sheets until it is made."""
    if not asked:
        raise Illegal("No hero is standing to make the check.")
    for character in asked:
        character.called = call
    only = asked[0] if len(asked) == 1 else None
    play.report(CheckCalled(only, call.attribute, call.difficulty, call.why), rule="check")


def withdraw_call(play: Play, characters: list[Character]) -> None:
    if not (asked := [each for each in characters if each.called]):
        raise Illegal("No such check has been called for.")
    for character in asked:
        character.called = None
        play.report(CallWithdrawn(character), rule="check")


def pending_call(play: Play, character: Character) -> Call | None:
    """Return the check that has been asked of a character, as far as the seat knows."""
    call = character.called
    return None if call and call.secret and not play.seat.is_gm else call


def roll_for_it(play: Play, character: Character) -> bool:
    """Roll the Standard check with which the GM answered a request, and return if it succeeds.

    The player chooses the attribute.
    """
    answer = play.ask(
        Decision(
            topic="roll-for-it",
            prompt="The GM says to roll for it. With which attribute?",
            who=character.id,
            choices={name: name.capitalize() for name in ATTRIBUTES},
            default="resolve",
        )
    )
    attribute = next(name for name in ATTRIBUTES if name == answer)
    return check(play, character, attribute, DIFFICULTIES["standard"]).succeeded
