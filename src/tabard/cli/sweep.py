"""`tabard sweep` and `tabard compare`: play several versions of a fight on the same seeds."""

from __future__ import annotations

from collections.abc import Generator
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tabard.cli.charts import bar, difference_in_words, points, progress_bar, win_rate
from tabard.cli.options import AsJson, Fights, Group, SceneFile, Seed, Tactics, Workers
from tabard.cli.terminal import (
    as_utf8,
    write_bytes,
    write_error,
    write_json,
    write_line,
    write_warnings,
)
from tabard.reading.words import counted, listed, shortened
from tabard.refusal import Malformed

if TYPE_CHECKING:
    from tabard.lab.setup import Setup
    from tabard.lab.sweeps.playing import Stretch
    from tabard.lab.sweeps.sweep import Sweep, SweepReport


_INTERRUPTED = 130


def sweep(
    scene: SceneFile,
    vary: Annotated[
        list[str],
        typer.Option(
            metavar="NAME=A,B",
            help="A ruling, as in vitality-base=4..8, or a value of a creature or an entry, "
            "as in bailiff.count=4,6 or sword.damage=1d6,1d8.",
        ),
    ],
    fights: Fights = 1000,
    seed: Seed = None,
    workers: Workers = None,
    tactics: Tactics = "smart",
    group: Group = None,
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print the rows as CSV.")] = False,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
) -> None:
    """Play a fight with every combination of some values. If interrupted, it resumes."""
    from tabard.lab.simulation import seed_or_any
    from tabard.lab.sweeps.sweep import Sweep

    if as_json and as_csv:
        raise Malformed("Choose --json or --csv, not both.")
    if scheduler is not None and not find_spec("distributed"):
        raise Malformed('--scheduler needs Dask. Get it with: pip install "tabard[dask]"')
    name, base = _opening(scene, seed_or_any(seed), tactics, group)
    planned = Sweep.of_grid(base, map(_pair, vary), fights)
    report = _play(planned, workers, scheduler, seeded=seed is not None)
    if as_json:
        write_json(report)
    elif as_csv:
        write_bytes(report.as_csv())
        for warning in report.warnings:
            write_error(f"Warning: {warning}")
    else:
        _tabulate(name, report)
        write_warnings(report.warnings)


def compare(
    scene: SceneFile,
    other: Annotated[
        Path | None, typer.Argument(help="The scene to set against it.", show_default="the same")
    ] = None,
    change: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=VALUE",
            help="What differs in the second, named as in a sweep: sword.damage=1d10.",
        ),
    ] = None,
    fights: Fights = 1000,
    seed: Seed = None,
    workers: Workers = None,
    tactics: Tactics = "smart",
    group: Group = None,
    as_json: AsJson = False,
) -> None:
    """Play two scenes, or two versions of one, and say how much they differ."""
    from tabard.lab.simulation import seed_or_any
    from tabard.lab.sweeps.sweep import Sweep

    if not (other or change):
        raise Malformed("Name a second scene, or a --change such as vitality-base=8.")
    chosen = seed_or_any(seed)
    (name, this), (other_name, that) = (
        _opening(each, chosen, tactics, group) for each in (scene, other or scene)
    )
    planned = Sweep.of_pair(this, that, map(_pair, change or []), fights)
    report = _play(planned, workers, None, seeded=seed is not None)
    if as_json:
        write_json(report)
        return
    if other and name == other_name:
        name, other_name = str(scene), str(other)
    changes = listed(map(str, planned.versions[1].changes))
    write_line(f"{counted(report.fights, 'fight')} each, seed {report.seed}")
    write_line("")
    labels = (name, f"{other_name}, with {changes}" if changes else other_name)
    for label, row in zip(labels, report.rows, strict=True):
        write_line(label)
        write_line(
            f"  The party wins {win_rate(row.win, row.margin)} in {row.mean_rounds:.1f} rounds, "
            f"and {row.mean_falls:.1f} heroes fall"
        )
    write_line("")
    write_line(f"The second makes {difference_in_words(row.difference, row.difference_margin)}.")
    write_warnings(report.warnings)


def _opening(path: Path, seed: int, tactics: str, group: str | None) -> tuple[str, Setup]:
    from tabard.engine.scenes.reading import load_scene
    from tabard.lab.meeting import meet
    from tabard.lab.setup import Setup

    scene = load_scene(path)
    play = meet(scene.stage(), group) if group else scene.stage()
    return scene.name, Setup.of(play, seed, tactics)


def _pair(given: str) -> tuple[str, str]:
    name, equals, values = as_utf8(given).partition("=")
    if not equals:
        raise Malformed(f'"{shortened(given)}" needs a value, as in {shortened(name)}=6.')
    return name.strip(), values


def _play(
    planned: Sweep, workers: int | None, scheduler: str | None, *, seeded: bool
) -> SweepReport:
    from tabard.lab.sweeps.checkpoint import Checkpoint

    checkpoint = Checkpoint(planned, write_error, seeded=seeded)
    checkpoint.restore()
    if planned.played:
        write_error(f"Resuming after {planned.played:,} of {planned.size:,} fights.")
    try:
        with (
            closing(_stretches(planned, workers, scheduler)) as stretches,
            progress_bar("Fighting", planned.size) as show,
        ):
            for stretch in stretches:
                checkpoint.save(stretch)
                planned.add(stretch)
                show(planned.played)
    except KeyboardInterrupt:
        write_error(f"Stopped after {counted(planned.played, 'fight')}. Run it again to go on.")
        raise typer.Exit(_INTERRUPTED) from None
    checkpoint.discard()
    return planned.report()


def _stretches(
    planned: Sweep, workers: int | None, scheduler: str | None
) -> Generator[Stretch, None, None]:
    from tabard.lab.worker_pool import WorkerPool

    if scheduler is None:
        with closing(WorkerPool.of(workers)) as pool:
            yield from planned.stretches(pool)
    else:
        from tabard.lab.sweeps.cluster import stretches_on

        yield from stretches_on(scheduler, planned, write_error)


def _tabulate(name: str, report: SweepReport) -> None:
    from tabard.lab.sweeps.values import in_words

    grid = [[*report.rows[0].values, "Wins", "Against the first", "Draws", "Rounds", "Falls"]]
    grid += (
        [
            *map(in_words, row.values.values()),
            win_rate(row.win, row.margin),
            points(row.difference, row.difference_margin) if place else "",
            f"{row.draws:,}",
            f"{row.mean_rounds:.1f}",
            f"{row.mean_falls:.1f}",
        ]
        for place, row in enumerate(report.rows)
    )
    widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
    write_line(f"{name}: {counted(report.fights, 'fight')} for each row, seed {report.seed}")
    write_line("")
    bars = ["", *(bar(row.win / 4) for row in report.rows)]
    for cells, drawn in zip(grid, bars, strict=True):
        write_line("  ".join([*map(str.rjust, cells, widths), drawn]).rstrip())
