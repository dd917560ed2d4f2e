from fractions import Fraction
from math import floor

from hypothesis import given, settings
from hypothesis import strategies as st

from tabard.dice import RandomSource, TypedFaces, parse
from tabard.refusal import Malformed, OverLimit

TOKENS = (
    "0 1 2 6 20 999 1000 10000 .5 d d6 2d2 dF w % k kh kl dh dl p r ro rr ! !o x e min max cs "
    "< > <= >= = + - * / // ( ) floor( round( [ ] [a] # { } DEX − ×"
)
MODIFIERS = ["kh2", "kl1", "dh1", "dl1", "ro<3", "rr1", "!=4", "!o", "min2", "max3"]

seeds = st.integers(0, 1000)
soup = st.lists(st.sampled_from([*TOKENS.split(), " "]), max_size=12).map("".join)
terms = st.builds(
    lambda count, sides, modifiers: f"{count}d{sides} {' '.join(modifiers)}",
    st.integers(0, 5),
    st.sampled_from([4, 6, 20]),
    st.lists(st.sampled_from(MODIFIERS), max_size=4),
)


def combined(pair):
    (left, a), sign, (right, b) = pair
    if "/" in sign and b == 0:
        sign = "+"
    value = {"+": a + b, "-": a - b, "*": a * b}.get(sign)
    if value is None:
        value = Fraction(a, b) if sign == "/" else a // b
    return f"({left} {sign} {right})", value


sums = st.recursive(
    st.integers(-9, 9).map(lambda number: (f"{number}d1" if number else "0", number)),
    lambda inner: st.tuples(inner, st.sampled_from(["+", "-", "*", "/", "//"]), inner).map(
        combined
    ),
    max_leaves=8,
)


@settings(max_examples=500, deadline=None)
@given(st.text() | soup | st.builds(str.__add__, terms, soup), seeds)
def test_any_text_is_rolled_or_refused(text, seed):
    try:
        expression = parse(text, ("DEX",)).bind({"DEX": -2})
        rolled = expression.roll(RandomSource(seed))
    except (Malformed, OverLimit):
        return
    assert type(rolled.total) is int
    assert expression.total(RandomSource(seed)) == rolled.total


@settings(deadline=None)
@given(terms, seeds)
def test_a_term_comes_to_the_sum_of_its_kept_dice(text, seed):
    rolled = parse(text).roll(RandomSource(seed))
    assert rolled.total == sum(die.value for die in rolled.dice if die.kept)


@settings(deadline=None)
@given(st.lists(terms, min_size=1, max_size=3).map(" - ".join), seeds)
def test_typing_in_the_faces_of_a_roll_repeats_it(text, seed):
    rolled = parse(text).roll(RandomSource(seed))
    source = TypedFaces([die.face for die in rolled.dice])
    assert parse(text).roll(source) == rolled
    source.finish()


@settings(deadline=None)
@given(sums)
def test_arithmetic_agrees_with_fractions(example):
    text, value = example
    assert parse(text).total(RandomSource(0)) == floor(value)
