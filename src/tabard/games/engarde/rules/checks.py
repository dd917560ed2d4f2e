"""Checks, saves and opposed checks: a d20 roll, and what its total comes to."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from tabard.engine.log.facts import Fact
from tabard.engine.log.sums import Note
from tabard.games.engarde.rules.characters.marks import mark
from tabard.games.engarde.rules.characters.sheet import has_skill
from tabard.games.engarde.rules.characters.vitality import require_up
from tabard.games.engarde.rules.d20 import (
    D20Roll,
    Occasion,
    OutcomeOfD20,
    Tilt,
    cunning_tilts,
    roll_d20,
)
from tabard.games.engarde.state import Character, Play
from tabard.games.engarde.terms import Attribute, Difficulty, Outcome

DIFFICULTIES: dict[Difficulty, int] = {
    "trivial": 6,
    "easy": 10,
    "standard": 14,
    "hard": 18,
    "heroic": 22,
    "legendary": 26,
}
WIDE_MARGIN = 10
SUCCESSES = ("success", "great-success")


_PLAIN_CHECK = Occasion("check")


class Check(Struct, gc=False):
    """A roll, and its outcome against a Difficulty."""

    d20: D20Roll
    outcome: Outcome

    @property
    def succeeded(self) -> bool:
        return self.outcome in SUCCESSES

    @property
    def great(self) -> bool:
        return self.outcome == "great-success"


class Checked(Fact):
    kind = "check"
    creature: Character
    attribute: Attribute
    difficulty: int

    def sentence(self) -> str:
        return f"{self.creature} tests {self.attribute.capitalize()} against {self.difficulty}"


class Resisted(Checked):
    def sentence(self) -> str:
        attribute = self.attribute.capitalize()
        return f"{self.creature} tries to resist, with {attribute} against {self.difficulty}"


class Opposed(Fact):
    kind = "check"
    actor: Character
    other: Character
    winner: Character | None

    def sentence(self) -> str:
        result = "a wash" if self.winner is None else f"{self.winner} wins"
        return f"{self.actor} against {self.other}: {result}"


def check(
    play: Play,
    character: Character,
    attribute: Attribute,
    difficulty: int,
    tilts: Sequence[Tilt] = (),
    *,
    skill: str | None = None,
    risky: bool = False,
) -> Check:
    """Roll and report a plain check, with the boon or complication that it may bring."""
    require_up(play, character)
    tilts = [*tilts, *cunning_tilts(play, character)]
    if skill is not None and has_skill(play, character, skill):
        tilts.append(Tilt(True, skill, "skill"))
    made = attempt(play, character, attribute, difficulty, tilts, dangerous=risky)
    d20 = made.d20
    play.report(
        Checked(character, attribute, difficulty),
        sums=[d20.sum],
        notes=d20.notes,
        outcome=made.outcome,
        rule="check",
    )
    mark_outcome(play, character, made, attribute)
    return made


def mark_outcome(play: Play, character: Character, made: Check, attribute: Attribute) -> None:
    """Give the boon or the complication that a check has brought, if any."""
    if made.outcome == "complication":
        mark(play, character, "complication", f"{attribute.capitalize()} check")
    elif made.great:
        mark(play, character, "boon", f"{attribute.capitalize()} check")


def resists(
    play: Play, character: Character, attribute: Attribute, difficulty: int, occasion: Occasion
) -> bool:
    """Roll and report a save: a check that brings no boon or complication."""
    tilts = cunning_tilts(play, character)
    made = attempt(play, character, attribute, difficulty, tilts, occasion, dangerous=False)
    play.report(
        Resisted(character, attribute, difficulty),
        sums=[made.d20.sum],
        notes=made.d20.notes,
        outcome=made.outcome,
        rule="saves",
    )
    return made.succeeded


def oppose(
    play: Play,
    first: tuple[Character, Attribute],
    second: tuple[Character, Attribute],
    tilts: Sequence[Tilt] = (),
    *,
    defended: bool = True,
) -> Character | None:
    """Roll an opposed check, and return the winner.

    A tie goes to the second if it defends, and otherwise to nobody.
    """
    (actor, _), (other, _) = first, second
    require_up(play, actor)
    tilts = [*tilts, *cunning_tilts(play, actor)]
    ours = roll_d20(play, *first, tilts, Occasion("check", target=other), lambda _, total: total)
    theirs = roll_d20(
        play,
        *second,
        cunning_tilts(play, other),
        Occasion("check", target=actor),
        lambda _, total: (total < ours.total, total > ours.total),
    )
    winner: Character | None = actor if ours.total > theirs.total else other
    if ours.total == theirs.total and not defended:
        winner = None
    play.report(
        Opposed(actor, other, winner),
        sums=[replace(each.sum, label=each.roller.name) for each in (ours, theirs)],
        notes=[*ours.notes, *theirs.notes],
        rule="opposed",
    )
    return winner


def attempt(
    play: Play,
    character: Character,
    attribute: Attribute,
    difficulty: int,
    tilts: Sequence[Tilt],
    occasion: Occasion = _PLAIN_CHECK,
    *,
    dangerous: bool,
) -> Check:
    """Roll against a Difficulty and judge the outcome, without reporting it."""
    outcome_of = _judging(difficulty, dangerous=dangerous) if play.for_odds else None
    d20 = roll_d20(play, character, attribute, tilts, occasion, outcome_of)
    if (natural := d20.natural) in (1, 20):
        d20.notes.append(Note(f"A natural {natural}", f"natural-{natural}"))
    return Check(d20, judge(natural, d20.total - difficulty, dangerous=dangerous))


def judge(natural: int, margin: int, *, dangerous: bool) -> Outcome:
    """Return the outcome of a roll that beat its Difficulty by `margin`.

    A natural 1 or 20 overrules the margin.
    """
    if natural == 20:
        return "great-success"
    if margin <= -WIDE_MARGIN or (natural == 1 and dangerous):
        return "complication"
    if margin < 0 or natural == 1:
        return "failure"
    return "great-success" if margin >= WIDE_MARGIN else "success"


def _judging(difficulty: int, *, dangerous: bool) -> OutcomeOfD20:
    return lambda natural, total: judge(natural, total - difficulty, dangerous=dangerous)
