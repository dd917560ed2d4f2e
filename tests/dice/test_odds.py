"""The odds against two oracles: icepool, and our own roller given every sequence of faces."""

import operator
from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tabard
from tabard.dice import parse
from tabard.dice.odds import odds_of, odds_report
from tabard.refusal import Malformed, OverLimit


def ours(text):
    chances = odds_of(parse(text))
    return {total: Fraction(weight, chances.out_of) for total, weight in chances.weights.items()}


def theirs(die):
    return {total: Fraction(ways, die.denominator()) for total, ways in die.items() if ways}


@st.composite
def terms(draw):
    """Some notation, and the same dice in icepool."""
    count, sides = draw(st.integers(1, 9)), draw(st.integers(2, 12))
    face, some = draw(st.integers(1, sides)), draw(st.integers(1, count))
    die = icepool.d(sides)
    text, die = draw(
        st.sampled_from(
            [
                ("", die),
                ("", die),
                (f"ro{face}", die.reroll([face], depth=1)),
                (f"rr{face}", die.reroll([face], depth="inf")),
                (f"min{face}", die.map(lambda value: max(value, face))),
                (f"max{face}", die.map(lambda value: min(value, face))),
            ]
        )
    )
    pool = die.pool(count)
    ending, total = draw(
        st.sampled_from(
            [
                ("", pool.sum),
                (f"kh{some}", lambda: pool.highest(some).sum()),
                (f"kl{some}", lambda: pool.lowest(some).sum()),
                (f"dl{some}", lambda: pool.highest(count - some).sum()),
                (f"kh{some}dh1", lambda: pool.highest(some).lowest(some - 1).sum()),
                (f"cs>={face}", lambda: count @ die.map(lambda value: int(value >= face))),
                (
                    f"!o>={face}",
                    lambda: count @ die.map(lambda v: v + icepool.d(sides) * (v >= face)),
                ),
            ]
        )
    )
    return f"{count}d{sides}{text}{ending}", total()


@settings(max_examples=150, deadline=None, derandomize=True)
@given(terms(), st.sampled_from(["+", "-", "*"]), terms(), st.integers(1, 4))
def test_generated_expressions_agree_with_icepool(left, sign, right, divisor):
    operate = {"+": operator.add, "-": operator.sub, "*": operator.mul}[sign]
    expected = operate(left[1], right[1]) // divisor
    assert ours(f"({left[0]} {sign} {right[0]}) / {divisor}") == theirs(expected)


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("100d6", lambda: 100 @ icepool.d(6)),
        ("40d20kh10", lambda: icepool.d(20).highest(40, 10)),
        ("20d10 + 15d12", lambda: 20 @ icepool.d(10) + 15 @ icepool.d(12)),
        ("5dF", lambda: 5 @ icepool.Die([-1, 0, 1])),
    ],
)
def test_large_rolls_agree_with_icepool(text, die):
    assert ours(text) == theirs(die())


class Scripted:
    """Gives the faces that it has, and then stops the roll to say which it wants."""

    def __init__(self, faces):
        self.faces = list(faces)

    def draw(self, count, faces):
        if not self.faces:
            raise LookupError(count, faces)
        drawn, self.faces = self.faces[:count], self.faces[count:]
        return drawn


def by_brute_force(text, most_faces=99):
    found, open_ = Counter(), [((), Fraction(1))]
    while open_:
        given_faces, chance = open_.pop()
        try:
            found[parse(text).total(Scripted(given_faces))] += chance
        except LookupError as wanted:
            count, faces = wanted.args
            if len(given_faces) + count <= most_faces:
                share = chance / len(faces) ** count
                open_ += [(given_faces + more, share) for more in product(faces, repeat=count)]
    return dict(found)


MODIFIERS = ["kh2", "kl1", "dh1", "dl1", "kh0", "kh9", "ro1", "!o", "!o<3", "min2", "max2"]


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.integers(0, 3), st.lists(st.sampled_from(MODIFIERS), max_size=3), st.booleans())
def test_modifiers_in_any_order_agree_with_the_roller(count, modifiers, counting):
    count = min(count, 2) if sum("o" in each for each in modifiers) > 1 else count
    text = f"{count}d3{' '.join(modifiers)}{' cs>=2' * counting}"
    assert ours(text) == by_brute_force(text)


@pytest.mark.parametrize(
    "text", ["1d1", "3d1kh2", "7", "round(1d4 / 2) - 1d3 * 0.5", "1d6 // -1d2"]
)
def test_corners_agree_with_the_roller(text):
    assert ours(text) == by_brute_force(text)


@pytest.mark.parametrize("text", ["1d6!", "2d4!", "2d4!kh2", "2d4kh1!", "1d4! - 1d4!", "2d4!dl1"])
def test_an_endless_explosion_is_cut_below_one_in_a_billion_and_says_so(text):
    report, found = odds_report(parse(text)), ours(text)
    assert 0 < Fraction(report["cut"]) == 1 - sum(found.values()) < Fraction(1, 10**9)
    for total, chance in by_brute_force(text, most_faces=9).items():
        assert 0 <= found[total] - chance < Fraction(1, 1000)


def test_the_report_has_fractions_in_their_lowest_terms():
    assert odds_report(parse("2d2")) == {
        "min": 2,
        "max": 4,
        "mean": "3",
        "distribution": {"2": "1/4", "3": "1/2", "4": "1/4"},
    }
    assert odds_report(parse("0d6"))["distribution"] == {"0": "1"}


@pytest.mark.parametrize("text", ["1000d10000", "1000d100kh500", "1d10000 * 1d10000", "900d100"])
def test_what_would_take_too_long_is_refused(text):
    with pytest.raises(OverLimit, match="too long"):
        odds_report(parse(text))


def test_a_possible_division_by_zero_is_refused():
    with pytest.raises(Malformed, match="divides by zero"):
        odds_of(parse("6 / 1dF"))


def test_dropping_one_of_hundreds_of_dice_is_exact():
    lowest = sum(Fraction(7 - face, 6) ** 636 for face in range(1, 7))
    assert Fraction(tabard.odds("636d6dl1")["mean"]) == 636 * Fraction(7, 2) - lowest
