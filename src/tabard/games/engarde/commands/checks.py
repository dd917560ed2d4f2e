"""The verbs of checks."""

from tabard.engine.commands.command import PlayCommand, Result, RolledCommand
from tabard.games.engarde import state
from tabard.games.engarde.rules import calls, checks
from tabard.games.engarde.rules.checks import DIFFICULTIES
from tabard.games.engarde.rules.d20 import Tilt
from tabard.games.engarde.state import Character, Play
from tabard.games.engarde.terms import Attribute, Difficulty
from tabard.reading.fields import Name, Who
from tabard.reading.words import fold
from tabard.refusal import Illegal


def tilts_of(given: RolledCommand[Play] | state.Call) -> list[Tilt]:
    """Return the advantage and disadvantage that a command or a call grants."""
    ways = ((True, given.advantage), (False, given.disadvantage))
    return [Tilt(helps, "the fiction", "advantage") for helps, applies in ways if applies]


def outcome_of(check: checks.Check) -> Result:
    """Return the result keys that every rolled verb shares."""
    return {"total": check.d20.total, "outcome": check.outcome}


def _difficulty_number(difficulty: Difficulty | int) -> int:
    return difficulty if isinstance(difficulty, int) else DIFFICULTIES[difficulty]


def _one_or_all(play: Play, who: str) -> list[Character]:
    """Return the creature that is named or, for `party` or `all`, every standing hero."""
    if fold(who) in ("party", "all") and who not in play.creatures:
        return [hero for hero in play.heroes() if hero.is_up]
    return [play.creature(who)]


class Check(RolledCommand[Play]):
    """Roll a d20 and an attribute against a Difficulty. It answers a call for that check."""

    positional = "who attribute difficulty"
    phrase = "test {attribute} against {difficulty}"
    who: Who
    attribute: Attribute
    difficulty: Difficulty | int
    skill: Name | None = None
    risky: bool = False

    def run(self, play: Play) -> Result:
        character, difficulty = play.creature(self.who), _difficulty_number(self.difficulty)
        tilts, skill, risky = tilts_of(self), self.skill, self.risky
        call = calls.pending_call(play, character)
        if call and (call.attribute, call.difficulty) != (self.attribute, difficulty):
            call = None
        if call:
            tilts, skill, risky = tilts + tilts_of(call), skill or call.skill, risky or call.risky
        made = checks.check(
            play, character, self.attribute, difficulty, tilts, skill=skill, risky=risky
        )
        if call and (call.secret or not play.secret):
            character.called = None
        return outcome_of(made)


class Call(RolledCommand[Play]):
    """Ask one hero, or the whole `party`, for a check. It appears on their phones."""

    positional = "who attribute difficulty"
    who: Who
    attribute: Attribute
    difficulty: Difficulty | int
    skill: Name | None = None
    risky: bool = False
    why: str = ""

    def actors(self, play: Play) -> list[Character]:
        return _one_or_all(play, self.who)

    def run(self, play: Play) -> None:
        call = state.Call(
            attribute=self.attribute,
            difficulty=_difficulty_number(self.difficulty),
            skill=self.skill,
            risky=self.risky,
            advantage=self.advantage,
            disadvantage=self.disadvantage,
            why=self.why,
            secret=play.secret,
        )
        calls.call_for_check(play, self.actors(play), call)


class Withdraw(PlayCommand[Play]):
    """Take back the call for a check, from one hero or the whole `party`."""

    positional = "who"
    who: Who

    def actors(self, play: Play) -> list[Character]:
        return _one_or_all(play, self.who)

    def run(self, play: Play) -> None:
        calls.withdraw_call(play, self.actors(play))


class Oppose(RolledCommand[Play]):
    """An opposed check, in which the other defends and so wins a tie."""

    positional = "who attribute other against"
    phrase = "set {attribute} against {other}'s {against}"
    who: Who
    attribute: Attribute
    other: Who
    against: Attribute
    no_defender: bool = False

    def run(self, play: Play) -> Result:
        actor, other = play.creature(self.who), play.creature(self.other)
        if actor is other:
            raise Illegal(f"{actor.name} needs someone else to oppose.")
        sides = (actor, self.attribute), (other, self.against)
        winner = checks.oppose(play, *sides, tilts_of(self), defended=not self.no_defender)
        return {"winner": None if winner is None else winner.id}
