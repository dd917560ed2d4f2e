"""`tabard simulate`: play a scene's fight many times, and print a report."""

from __future__ import annotations

import gc
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from tabard.cli.charts import bar, difference_in_words, percent, progress_bar, win_rate
from tabard.cli.day_report import describe_day, describe_heroes
from tabard.cli.options import AsJson, Seed, Workers
from tabard.cli.terminal import write_json, write_line, write_warnings
from tabard.reading.words import counted, listed, shortened, title
from tabard.refusal import Malformed

if TYPE_CHECKING:
    from tabard.lab.day.report import DayReport
    from tabard.lab.report import Report


_MOST_BARS = 16


def simulate(
    scene: Annotated[
        list[Path],
        typer.Argument(metavar="SCENE...", help="A scene file, in TOML. Several make a day."),
    ],
    fights: Annotated[int, typer.Option(min=1, help="How many times to play it.")] = 1000,
    seed: Seed = None,
    workers: Workers = None,
    tactics: Annotated[
        list[str] | None,
        typer.Option(
            help="basic or smart; or for one side, as in foes=basic.", show_default="smart"
        ),
    ] = None,
    ruling: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="Compare a house rule with the default."),
    ] = None,
    as_json: AsJson = False,
    group: Annotated[
        list[str] | None,
        typer.Option(help="A sleeping group to walk in on. Several make a day."),
    ] = None,
    rest: Annotated[
        list[str] | None,
        typer.Option(
            help="none, short or long: between all of a day's fights, or one for each gap.",
            show_default="none",
        ),
    ] = None,
    rested: Annotated[bool, typer.Option("--rested", help="The heroes start rested.")] = False,
    level: Annotated[int | None, typer.Option(help="Take the heroes to this level.")] = None,
    xp: Annotated[int | None, typer.Option(help="Give each hero this much XP to spend.")] = None,
    without: Annotated[
        list[str] | None, typer.Option(metavar="HERO", help="Leave out a hero.")
    ] = None,
) -> None:
    """Play a scene's fight many times, or several as one day, and say how it goes."""
    from tabard.engine.scenes.reading import load_scene, load_titled_scene
    from tabard.lab import simulation
    from tabard.lab.day.files import line_up, simulation_of
    from tabard.lab.day.report import DayReport
    from tabard.lab.party import OtherParty
    from tabard.lab.sweeps.scores import paired
    from tabard.lab.worker_pool import WorkerPool

    load = load_scene if as_json else load_titled_scene  # The JSON is the same as Python's.
    (first, *later), seed = map(load, scene), simulation.seed_or_any(seed)
    for_all = next((each for each in reversed(tactics or []) if "=" not in each), "smart")
    by_side = _pairs([each for each in tactics or [] if "=" in each])
    party = OtherParty(rested=rested, level=level, xp=xp, without=without or [])
    versions = simulation.with_and_without(first, _pairs(ruling)) if ruling else [first]
    plays = [each.stage() for each in versions]
    lined_up = line_up(plays[0], later, group or [], rest or [])
    runs = [
        simulation_of(
            each, lined_up, party, times=fights, seed=seed, tactics=for_all, by_side=by_side
        )
        for each in plays
    ]
    reports: list[Report | DayReport] = []
    gc.freeze()  # Or the collector would walk all that is loaded, again and again.
    with (
        closing(WorkerPool.of(workers)) as pool,
        progress_bar("Fighting", fights * len(runs)) as show,
    ):
        for run in runs:
            for report in run.run(pool):
                show(fights * len(reports) + report.fights)
            reports.append(report)
    won = [run.tally.won_by(report.party) for run in runs]
    gap, margin = paired(won[0], won[-1], fights)
    if as_json:
        baseline = {"baseline": reports[-1], "difference": gap, "difference_margin": margin}
        write_json(msgspec.structs.asdict(reports[0]) | (baseline if ruling else {}))
        return
    if isinstance(reports[0], DayReport):
        describe_day(reports[0])
    else:
        _describe(first.name, reports[0])
    if ruling:
        _compare(ruling, *reports)
        write_line(f"The house rule makes {difference_in_words(gap, margin)}.")


def _pairs(given: list[str]) -> dict[str, str]:
    for each in given:
        if "=" not in each:
            raise Malformed(f'"{shortened(each)}" needs a value, as in open-stats=true.')
    return {name: value for name, _, value in (each.partition("=") for each in given)}


def _describe(name: str, report: Report) -> None:
    write_line(
        f"{name}: {counted(report.fights, 'fight')} in {report.seconds:.1f} s, seed {report.seed}"
    )
    write_line("")
    write_line(f"{title(report.party)} wins {win_rate(report.win, report.margin)}")
    others = {title(side): wins for side, wins in report.wins.items() if side != report.party}
    for label, count in (others | ({"Draws": report.draws} if report.draws else {})).items():
        write_line(f"{label}: {percent(count / report.fights, 1)}")
    write_warnings(report.warnings)
    write_line("")
    _chart_rounds(report)
    write_line("")
    describe_heroes(report.heroes)
    write_line("")
    for line in report.assumptions:
        write_line(line)


def _chart_rounds(report: Report) -> None:
    least, most = min(report.rounds), max(report.rounds)
    run = -(-(most - least + 1) // _MOST_BARS)
    rows = {
        f"{first}" if run == 1 else f"{first} to {first + run - 1}": sum(
            report.rounds.get(each, 0) for each in range(first, first + run)
        )
        for first in range(least, most + 1, run)
    }
    width, tallest = max(6, *map(len, rows)), max(rows.values())
    write_line(f"{'Rounds':>{width}}")
    for label, count in rows.items():
        share = percent(count / report.fights)
        write_line(f"{label:>{width}}  {share:>4}  {bar(count / tallest)}".rstrip())


def _compare(rulings: list[str], changed: Report | DayReport, default: Report | DayReport) -> None:
    write_line("")
    write_line(f"With {listed(rulings)}: {win_rate(changed.win, changed.margin)}")
    write_line(f"By default: {win_rate(default.win, default.margin)}")
