"""Rolling against `d20`, and exact odds against icepool."""

import subprocess
import sys
import tempfile
from fractions import Fraction
from functools import partial

from benchmarks.timing import report, seconds
from tabard.dice import RandomSource, parse
from tabard.dice.odds import odds_of

ROLLS = 5_000
# `d20` pins a parser that clashes with other tools, so it is installed apart and timed there.
D20 = """
import statistics, sys, timeit
sys.path.insert(0, sys.argv[1])
import d20
print(statistics.median(timeit.repeat(lambda: str(d20.roll(sys.argv[2])), number={}, repeat=5)))
"""
# icepool remembers its work, so each figure is a first call in a fresh process. So is ours.
FIRST_CALL = """
from time import perf_counter
{}
start = perf_counter()
found = {}
print(perf_counter() - start, {})
"""
ICEPOOL = {
    "20d6": "20 @ d(6)",
    "100d6": "100 @ d(6)",
    "10d10kh3": "d(10).highest(10, 3)",
    "40d20kh10": "d(20).highest(40, 10)",
}


def python(code: str, *arguments: str) -> list[str]:
    return subprocess.check_output([sys.executable, "-c", code, *arguments], text=True).split()


def roll_many(text: str) -> None:
    source = RandomSource(1)
    for _ in range(ROLLS):
        parse(text).roll(source)


def rolling() -> None:
    with tempfile.TemporaryDirectory() as apart:
        install = [sys.executable, "-m", "pip", "install", "-q", "--target", apart, "d20==1.1.2"]
        subprocess.run(install, check=True, capture_output=True)
        for text in ("1d20+5", "2d20kh1+3", "4d6kh3", "8d6"):
            theirs = float(python(D20.format(ROLLS), apart, text)[0])
            ratio = theirs / seconds(partial(roll_many, text), repeats=5)
            report(
                f"Rolling {text} with its breakdown, against d20", f"{ratio:.1f}×", "2×", ratio >= 2
            )


def odds() -> None:
    imports = "from tabard.dice import parse\nfrom tabard.dice.odds import odds_of"
    for text, their_way in ICEPOOL.items():
        theirs = [
            python(FIRST_CALL.format("from icepool import d", their_way, "found.mean()"))
            for _ in range(5)
        ]
        ours = [
            python(FIRST_CALL.format(imports, f"odds_of(parse({text!r}))", 0)) for _ in range(5)
        ]
        found = odds_of(parse(text))
        mean = Fraction(
            sum(total * weight for total, weight in found.weights.items()), found.out_of
        )
        assert mean == Fraction(theirs[0][1]), "The two worked out different things."
        ratio = min(float(each[0]) for each in theirs) / min(float(each[0]) for each in ours)
        report(f"Odds of {text}, against icepool", f"{ratio:.1f}×", "10×", ratio >= 10)


if __name__ == "__main__":
    rolling()
    odds()
