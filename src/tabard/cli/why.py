"""`tabard why`: say who deals and takes a fight's damage, and what matters most in it."""

from __future__ import annotations

from contextlib import closing
from typing import TYPE_CHECKING

from tabard.cli.charts import percent, progress_bar, win_rate
from tabard.cli.options import AsJson, Fights, Group, SceneFile, Seed, Tactics, Workers
from tabard.cli.terminal import write_json, write_line, write_warnings
from tabard.reading.words import counted, listed

if TYPE_CHECKING:
    from tabard.lab.why.inquiry import Difference, Why


def why(
    scene: SceneFile,
    fights: Fights = 400,
    seed: Seed = None,
    workers: Workers = None,
    tactics: Tactics = "smart",
    group: Group = None,
    as_json: AsJson = False,
) -> None:
    """Say who deals and takes the damage, and which foe or action matters most."""
    from tabard.engine.scenes.reading import load_scene
    from tabard.lab.meeting import meet
    from tabard.lab.setup import Setup
    from tabard.lab.simulation import seed_or_any
    from tabard.lab.why.inquiry import Inquiry
    from tabard.lab.worker_pool import WorkerPool

    opening = (read := load_scene(scene)).stage()
    setup = Setup.of(meet(opening, group) if group else opening, seed_or_any(seed), tactics)
    with closing(WorkerPool.of(workers)) as pool, progress_bar("Fighting", fights) as show:
        for found in Inquiry(setup, fights).run(pool):
            show(found.fights)
    if as_json:
        write_json(found)
    else:
        _describe(read.name, found)


def _describe(name: str, found: Why) -> None:
    write_line(f"{name}: {counted(found.fights, 'fight')} of each version, seed {found.seed}")
    risk = f"A hero {found.risk_of}"
    write_line(
        f"The party wins {win_rate(found.win, found.margin)}. {risk} in {percent(found.risk)}."
    )
    write_warnings(found.warnings)
    _write_table(
        ["In a fight", "Deals", "Takes", "Fells"],
        [
            [
                f"{each.count} × {each.name}" if each.count > 1 else each.name,
                *(f"{mean:.1f}" for mean in (each.dealt, each.taken, each.fells)),
            ]
            for each in found.fighters
        ],
    )
    if found.factors:
        _write_table(
            ["Without, in points", "Party wins", risk],
            [[each.name, _points(each.win), _points(each.risk)] for each in found.factors],
        )
    if found.untried:
        write_line(f"Not tried, as there are many: {listed(found.untried)}.")


def _points(difference: Difference) -> str:
    return f"{round(100 * difference.by):+} ± {max(1, round(100 * difference.margin)):<2}"


def _write_table(heads: list[str], rows: list[list[str]]) -> None:
    first, *widths = (max(map(len, column)) for column in zip(heads, *rows, strict=True))
    write_line("")
    for name, *cells in (heads, *rows):
        write_line("  ".join([name.ljust(first), *map(str.rjust, cells, widths)]).rstrip())
