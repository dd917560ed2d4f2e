"""Timing, and reporting against a target."""

from collections.abc import Callable
from statistics import median
from time import perf_counter


def seconds(work: Callable[[], object], repeats: int = 15) -> float:
    """The median time of one call."""
    times = []
    for _ in range(repeats):
        start = perf_counter()
        work()
        times.append(perf_counter() - start)
    return median(times)


def report(what: str, figure: str, target: str = "", met: bool = True) -> None:
    verdict = f"  (target {target}{'' if met else ': MISSED'})" if target else ""
    print(f"{what:<72}{figure:>22}{verdict}", flush=True)
