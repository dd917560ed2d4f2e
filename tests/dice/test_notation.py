"""What each form of the notation comes to, for given faces."""

import pytest

from tabard.dice import TypedFaces, parse


def total(text, faces):
    source = TypedFaces(faces)
    rolled = parse(text).roll(source)
    source.finish()
    assert parse(text).total(TypedFaces(faces)) == rolled.total
    return rolled.total


@pytest.mark.parametrize(
    ("text", "faces", "expected"),
    [
        ("3d8", [1, 8, 4], 13),
        ("d12", [12], 12),
        ("2D4", [1, 2], 3),
        ("2W6", [6, 5], 11),
        ("w20", [7], 7),
        ("d%", [100], 100),
        ("4dF", [-1, -1, 0, 1], -1),
        ("2df", [1, 1], 2),
        ("0d6", [], 0),
        ("0d6!kh2 + 1", [], 1),
        (" 2 d 6\u00a0+\t1 ", [2, 3], 6),
        ("1d4 + 1d20", [4, 20], 24),
        ("1d10000", [10_000], 10_000),
        ("1000d1", [1] * 1000, 1000),
    ],
)
def test_dice_are_summed(text, faces, expected):
    assert total(text, faces) == expected


@pytest.mark.parametrize(
    ("modifier", "expected"),
    [
        *[(each, 6) for each in ("kh", "k", "KH1", " kh 1", "dl3", "d3", "p3")],
        *[(each, 12) for each in ("k3", "kh3", "dl", "d", "d1", " d1", "p", "pl", "pl1")],
        *[(each, 7) for each in ("dh", "ph", "kl3")],
        *[(each, 0) for each in ("kh0", "dl4", "d9", "dh9")],
        *[(each, 13) for each in ("kh9", "dl0")],
        ("kl", 1),
        ("dhdl", 6),
        ("kh3kl1", 2),
        ("kl3kh1", 4),
    ],
)
def test_keeping_and_dropping_apply_in_order_to_the_dice_still_kept(modifier, expected):
    assert total("4d6" + modifier, [4, 1, 6, 2]) == expected


@pytest.mark.parametrize(
    ("text", "faces", "expected"),
    [
        ("2d6ro1", [1, 4, 1], 5),
        ("2d6ro=1", [1, 4, 3], 7),
        ("2d6ro<3", [3, 2, 6], 9),
        ("2d6ro<=3", [3, 2, 6, 1], 7),
        ("1d6ro1ro2", [1, 2], 2),
        ("1d1ro1", [1, 1], 1),
        ("2d6rr1", [1, 1, 1, 3, 5], 8),
        ("1d6rr1rr2", [2, 1, 2, 3], 3),
        ("1dFrr=-1", [-1, 1], 1),
        ("2d20kh1ro1", [1, 1, 9], 9),
        ("1d6ro1 + 1d8", [1, 6, 8], 14),
    ],
)
def test_rerolls_replace_a_die(text, faces, expected):
    assert total(text, faces) == expected


@pytest.mark.parametrize(
    ("text", "faces", "expected"),
    [
        *[(f"2d6{each}", [6, 2, 6, 1], 15) for each in ("!", "x", "e", "e6", "!6", "x=6", "!>5")],
        *[(f"2d6{each}", [6, 6, 6, 1], 19) for each in ("!o", "xo", "xo6")],
        ("1d6!>=5", [5, 6, 4], 15),
        ("1d6e1e2", [2, 1, 6], 9),
        ("1d1!o", [1, 1], 2),
        ("1dF!", [1, -1], 0),
        ("1d6!-1", [3], 2),
        ("2d6!kh2", [6, 1, 4], 10),
        ("2d6xkh2", [6, 1, 4], 10),
        ("2d6!pl", [6, 1, 4], 10),
        ("2d6kh1!", [6, 6, 4], 10),
    ],
)
def test_explosions_add_a_die(text, faces, expected):
    assert total(text, faces) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3d6min2", 12),
        ("3d6mi2", 12),
        ("3d6max5", 10),
        ("3d6ma5", 10),
        ("3d6min5max2", 6),
        ("3d6max2min5", 15),
        ("3d6cs>=4", 2),
        ("3d6cs>4", 1),
        ("3d6cs<4", 1),
        ("3d6cs<=4", 2),
        ("3d6cs6", 1),
        ("3d6min4cs=4", 2),
        ("3d6kl2cs>=4 + 10", 11),
    ],
)
def test_dice_can_be_clamped_and_counted(text, expected):
    assert total(text, [1, 4, 6]) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1d6 + 2 * 3", 11),
        ("(1d6 + 2) * 3", 21),
        ("1d6 - 2 - 1", 2),
        ("1d6 / 2", 2),
        ("-1d6 / 2", -3),
        ("1d6 / 2 * 2", 5),
        ("1d6 // 2 * 2", 4),
        ("1d6 / 2 + 1 / 2", 3),
        ("1d6 * 1.5", 7),
        ("1d6 * (0.1 + 0.7) * 10", 40),
        ("1d6 / .5", 10),
        ("1d6 // 1.5", 3),
        ("floor(1d6 / 2) * 2", 4),
        ("CEIL (1d6 / 2)", 3),
        ("round(1d6 / 2)", 3),
        ("round(-1d6 / 2)", -2),
        ("round(1d6 / 4)", 1),
        ("+-+-1d6", 5),
        ("2 * -1d6", -10),
        ("1d6 − 1 – 1 × 2", 2),
        ("1d6 [fire + 3] + 1 [#2] # and + 4", 6),
        pytest.param("(" * 32 + "1d6" + ")" * 32, 5, id="deepest"),
        pytest.param("1d6" + "+1" * 498, 503, id="longest"),
        pytest.param("-" * 996 + "1d6", 5, id="most signs"),
    ],
)
def test_arithmetic_is_exact_and_rounded_down_once(text, expected):
    assert total(text, [5]) == expected
