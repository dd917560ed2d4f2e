import pytest

from tabard.dice import TypedFaces, parse
from tabard.refusal import Malformed, OverLimit


@pytest.mark.parametrize(
    ("text", "character", "cause"),
    [
        ("", 1, "the text ends"),
        ("# only a comment", 1, "expected dice or a number"),
        ("1d6 +", 6, "the text ends"),
        ("1d1 0", 5, 'found "0"'),
        ("1 0", 3, 'found "0"'),
        ("1d6 / / 2", 7, 'found "/"'),
        ("4d6k h", 6, 'found "h"'),
        ("1d6ro< =2", 8, "a number after <"),
        ("2d", 3, "number of sides"),
        ("1d-6", 3, "number of sides"),
        ("1d٦", 3, "number of sides"),
        ("d0", 2, "at least 1 side"),
        ("1.5d6", 4, "plain whole number"),
        ("(2)d6", 4, "plain whole number"),
        ("1d20 d4", 6, "write + d4"),
        ("1d6 dex", 5, "[label]"),
        ("1d8 piercing", 5, "[label]"),
        ("2 x 3", 3, "Write * to multiply"),
        ("1d6r<3", 4, "ro<3 to reroll once, or rr<3"),
        ("1d6r", 4, "ro1 to reroll once, or rr1"),
        ("1d6ro", 6, "faces to match"),
        ("1d8x2", 4, "*2 to multiply, or x=2"),
        ("1d8 x 2", 5, "*2 to multiply, or x=2"),
        ("1d6!!", 4, "compounding"),
        ("1d6!p", 4, "penetrating"),
        ("d1!", 3, "explosion can never end"),
        ("d6!>0", 3, "explosion can never end"),
        ("d2e1e2", 5, "explosion can never end"),
        ("d2rr1rr2", 6, "reroll can never end"),
        ("dFrr<2", 3, "every face of a dF"),
        ("1d6min", 7, "a number after min"),
        ("4d6>3", 4, "write cs first"),
        ("4d6cs", 6, "faces to match"),
        ("4d6cs1cs2", 7, "only once"),
        ("1 + (1d6", 5, "never closed"),
        ("(1d6 2)", 6, 'found "2"'),
        ("1d6)", 4, "closes nothing"),
        ("1d6 [fire", 5, "never closed"),
        ("floor 3", 7, "expected ("),
        ("1d6 / 0", 5, "divides by zero"),
        ("1d6 // (2 - 2)", 5, "divides by zero"),
    ],
)
def test_a_mistake_is_refused_with_its_position_and_cause(text, character, cause):
    with pytest.raises(Malformed, match=f"At character {character} ") as refusal:
        parse(text)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        pytest.param("1" + " " * 1000, "1,000 characters", id="length"),
        pytest.param("(" * 33 + "1" + ")" * 33, "32 deep", id="depth"),
        ("1001d6", "1,000 dice"),
        ("500d6 + 501d6", "1,000 dice"),
        ("1d10001", "10,000 sides"),
        ("1000000001", "1,000,000,000"),
        ("1d6kh1000000001", "1,000,000,000"),
        ("1000d10000!>1", "20,000 dice"),
        ("1000d10000rr<10000", "20,000 dice"),
        ("9d2" + "!min1" * 30, "20,000 dice"),
    ],
)
def test_a_limit_is_named_before_any_die_is_rolled(text, limit):
    with pytest.raises(OverLimit, match=limit):
        parse(text)


def test_a_divisor_that_rolls_zero_is_refused():
    with pytest.raises(Malformed, match="divides by zero"):
        parse("6 / 1dF").roll(TypedFaces([0]))


def test_a_total_too_large_for_a_browser_to_hold_is_refused():
    with pytest.raises(OverLimit, match="total"):
        parse("1d6 * 1000000000 * 1000000000").roll(TypedFaces([1]))


def test_a_source_that_always_explodes_is_stopped():
    class Loaded:
        def draw(self, count, faces):
            return [faces[-1]] * count

    with pytest.raises(OverLimit, match="stopped"):
        parse("100d6!").total(Loaded())
