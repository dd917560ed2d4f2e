"""Checks: a d20 and a modifier against a number."""

from collections.abc import Callable, Hashable, Sequence
from typing import Literal

from msgspec import Struct

from tabard.dice import parse
from tabard.engine.homebrew.modifiers import Applied, additions, modifiers_to, tips
from tabard.engine.log.facts import Fact
from tabard.engine.log.sums import Note, Part, Sum, rolled, total_of
from tabard.games.fantasy_os.rules.creatures.holdings import flat_and_rolled, holdings
from tabard.games.fantasy_os.rules.creatures.sheet import means_of, modifier_parts
from tabard.games.fantasy_os.rules.fights.action_points import require_ap, require_up, spend_ap
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import Ability, Attribute, Outcome, label

_D20 = {
    0: (parse("1d20"), "d20", None),
    1: (parse("2d20kh1"), "d20 with advantage", "advantage"),
    -1: (parse("2d20kl1"), "d20 with disadvantage", "advantage"),
}


class Checked(Fact):
    kind = "check"
    creature: Creature
    test: Ability | Attribute
    against: int

    def sentence(self) -> str:
        return f"{self.creature} checks {label(self.test)} against {self.against}"


class RollMode(Struct, frozen=True):
    """Whether a roll has advantage or disadvantage. Sources never stack."""

    advantage: bool = False
    disadvantage: bool = False


class Occasion(Struct, frozen=True):
    """What a d20 is rolled for, which decides the modifiers that count."""

    number: Literal["check", "save", "initiative"] = "check"
    means: tuple[str, ...] = ()
    """The words that hold besides the test's own, such as `fire` for a save against it."""
    other: Creature | None = None
    """The opponent, if there is one."""


NORMAL_ROLL = RollMode()
PLAIN_CHECK = Occasion()
PASSES = ("success", "critical-success")


class Check(Struct):
    """A d20 check that has been rolled."""

    sum: Sum
    natural: int
    total: int
    notes: Sequence[Note] = ()
    """What gave it advantage or disadvantage."""

    def against(self, number: int) -> Outcome:
        return check_outcome(self.natural, self.total, number)

    def passes(self, number: int) -> bool:
        return self.against(number) in PASSES


def check_outcome(natural: int, total: int, number: int) -> Outcome:
    """Return a check's outcome. A natural 20 or 1 overrules the total."""
    if natural == 20:
        return "critical-success"
    if natural == 1:
        return "critical-failure"
    return "success" if total >= number else "failure"


def secret_number(number: int) -> Sum:
    """Write what a roll against a lock or a trap must reach, for the GM alone to read."""
    return Sum("To reach", [Part(number, "difficulty", "exploring", gm_only=True)], number)


def check(
    play: Play,
    creature: Creature,
    test: Ability | Attribute,
    number: int,
    roll_mode: RollMode = NORMAL_ROLL,
    *,
    cost: int = 0,
) -> Check:
    """Make the check that a `check` command asks for.

    It is free, and can come on anyone's turn, unless the GM gives it a cost.
    """
    require_up(play, creature)
    if cost:
        require_ap(play, creature, cost)
        spend_ap(play, creature, cost)
    return make_check(play, creature, test, number, "check", roll_mode)


def make_check(
    play: Play,
    creature: Creature,
    test: Ability | Attribute,
    number: int,
    rule: str,
    roll_mode: RollMode = NORMAL_ROLL,
    *,
    occasion: Occasion = PLAIN_CHECK,
) -> Check:
    """Roll and report a check that a rule calls for."""
    made = roll_check(
        play,
        creature,
        test,
        roll_mode,
        lambda face, total: check_outcome(face, total, number),
        occasion=occasion,
    )
    if play.keeps_log:
        fact, outcome = Checked(creature, test, number), made.against(number)
        play.report(fact, sums=[made.sum], notes=made.notes, outcome=outcome, rule=rule)
    return made


def roll_check(
    play: Play,
    creature: Creature,
    test: Ability | Attribute,
    roll_mode: RollMode = NORMAL_ROLL,
    outcome_of: Callable[[int, int], Hashable] = lambda natural, total: total,
    *,
    occasion: Occasion = PLAIN_CHECK,
    only: Creature | None = None,
) -> Check:
    """Roll a check, a save or initiative, without reporting it. Every d20 of a test comes here.

    `outcome_of` and `only` are hints for the odds.
    """
    own, notes = modifier_parts(play, creature, test), []
    dice_added: list[Applied] = []
    advantage, disadvantage = roll_mode.advantage, roll_mode.disadvantage
    if occasion.number in holdings(play, creature).touches:
        means = means_of(test) + occasion.means
        applied = modifiers_to(play, occasion.number, creature, means, occasion.other)
        flat, dice_added = flat_and_rolled(applied)
        own += additions(play, flat)
        for helps, note in tips(applied):
            advantage, disadvantage = advantage or helps, disadvantage or not helps
            notes.append(note)
    purpose, rule = label(test), "check"
    if occasion.number == "initiative":
        purpose = rule = own[0].rule = "initiative"
    dice, name, tipped = _D20[advantage - disadvantage]
    added = total_of(own)
    # While dice are still to come, no two faces can be said to lead to the same end.
    alike = None if dice_added else lambda face: outcome_of(face, face + added)
    roll = play.roll(dice, creature, purpose, alike, only)
    parts = [rolled(roll, name, tipped or rule), *own]
    total = roll.total + added
    if dice_added:
        so_far = total
        parts += additions(
            play, dice_added, only, lambda more: outcome_of(roll.total, so_far + more)
        )
        total = total_of(parts)
    return Check(Sum("Roll", parts, total, creature.id), roll.total, total, notes)
