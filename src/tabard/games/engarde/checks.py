"""The core mechanic: a d20 and an attribute against a Difficulty."""

from msgspec import Struct

from tabard.dice import parse
from tabard.engine.events import Part, Sum
from tabard.games.engarde.sheet import attribute_part
from tabard.games.engarde.state import Character, Mark, Play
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

_D20 = {
    0: (parse("1d20"), "d20", "check"),
    1: (parse("2d20kh1"), "d20 with advantage", "advantage"),
    -1: (parse("2d20kl1"), "d20 with disadvantage", "advantage"),
}


class Tilt(Struct, frozen=True):
    """Whether anything gives advantage or disadvantage. Sources never stack."""

    advantage: bool = False
    disadvantage: bool = False


EVEN = Tilt()


class Check(Struct):
    sum: Sum
    total: int
    outcome: Outcome

    @property
    def succeeded(self) -> bool:
        return self.outcome in ("success", "great-success")

    @property
    def great(self) -> bool:
        return self.outcome == "great-success"


def check(
    play: Play,
    character: Character,
    attribute: Attribute,
    difficulty: int,
    tilt: Tilt = EVEN,
    *,
    risky: bool = False,
) -> Check:
    """A plain check against a Difficulty that the GM has set."""
    require_up(play, character)
    made = roll_check(play, character, attribute, difficulty, tilt, dangerous=risky)
    subjects = (character, attribute.capitalize(), difficulty)
    play.tell(
        "check",
        "{} tests {} against {}",
        *subjects,
        sums=[made.sum],
        outcome=made.outcome,
        rule="check",
    )
    if made.outcome == "complication":
        owe_complication(play, character, f"{attribute.capitalize()} check")
    return made


def roll_check(
    play: Play,
    character: Character,
    attribute: Attribute,
    difficulty: int,
    tilt: Tilt,
    *,
    dangerous: bool,
) -> Check:
    dice, label, rule = _D20[tilt.advantage - tilt.disadvantage]
    roll = play.roll(dice, character, f"{attribute.capitalize()}")
    bonus = attribute_part(character, attribute, "check")
    total = roll.total + int(bonus.value)
    parts = [Part(roll.total, label, rule, roll.dice), bonus]
    outcome = judge(roll.total, total - difficulty, dangerous=dangerous)
    return Check(Sum("Roll", parts, total, character.id), total, outcome)


def judge(natural: int, margin: int, *, dangerous: bool) -> Outcome:
    """The die's own face overrules the margin."""
    if natural == 20:
        return "great-success"
    if margin <= -WIDE_MARGIN or (natural == 1 and dangerous):
        return "complication"
    if margin < 0 or natural == 1:
        return "failure"
    return "great-success" if margin >= WIDE_MARGIN else "success"


def owe_complication(play: Play, character: Character, cause: str) -> None:
    character.complications.append(Mark(cause))
    play.tell("owed", "{} is owed a complication", character, rule="complication")


def require_up(play: Play, character: Character) -> None:
    if character.condition != "up":
        state = "is dead" if character.condition == "dead" else "has fallen"
        play.forbid(f"{character.name} {state} and cannot act.")
