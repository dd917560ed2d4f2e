"""Prints the report on a whole day."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tabard.cli.charts import percent, win_rate
from tabard.cli.terminal import write_line
from tabard.reading.words import counted, listed, title

if TYPE_CHECKING:
    from tabard.lab.day.report import DayReport, HeroOnEntering, StageReport
    from tabard.lab.report import HeroReport


def describe_day(report: DayReport) -> None:
    write_line(f"{counted(report.fights, 'day')} in {report.seconds:.1f} s, seed {report.seed}")
    write_line("")
    write_line(f"{title(report.party)} wins every fight on {win_rate(report.win, report.margin)}")
    if (worst := max(report.scenes, key=lambda each: each.ends)).ends:
        number = report.scenes.index(worst) + 1
        write_line(f"When they lose, it is most often fight {number}, {worst.group or worst.name}.")
    for number, scene in enumerate(report.scenes, 1):
        write_line("")
        _describe_fight(number, scene)
    write_line("")
    write_line("Over the whole day")
    describe_heroes(report.heroes)
    write_line("")
    for line in report.assumptions:
        write_line(line)


def describe_heroes(heroes: dict[str, HeroReport]) -> None:
    width = max((len(hero.name) for hero in heroes.values()), default=0)
    for hero in heroes.values():
        chances = "  ".join(f"{kind} {percent(share):>4}" for kind, share in hero.chances.items())
        spent = _felt(hero.spent)
        write_line(f"{hero.name:<{width}}  {chances}  {spent and f'costs {spent}'}".rstrip())


def _describe_fight(number: int, scene: StageReport) -> None:
    rest = (
        "" if number == 1 else f", after {'no' if scene.rest == 'none' else f'a {scene.rest}'} rest"
    )
    write_line(f"{number}. {scene.title}{rest}")
    if scene.win is None or scene.margin is None:
        write_line("   The party never gets this far.")
        return
    write_line(f"   They win {win_rate(scene.win, scene.margin)}")
    if number > 1:
        reach, ends = percent(scene.reach, 1), percent(scene.ends, 1)
        write_line(f"   {reach} of days get here, and {ends} end here.")
    for warning in scene.warnings:
        write_line(f"   Warning: {warning}")
    width = max(len(hero.name) for hero in scene.entering.values())
    for hero in scene.entering.values():
        write_line(f"   {hero.name:<{width}}  {_entering(hero)}")


def _entering(hero: HeroOnEntering) -> str:
    health, has = f"enters with {hero.health:.1f} of {hero.max_health} health", _felt(hero.has)
    down = f"; down or dead in {percent(1 - hero.up)}" if hero.up < 1 else ""
    return f"{health}{has and f', {has}'}{down}"


def _felt(means: dict[str, float]) -> str:
    return listed(f"{mean:.1f} {kind}" for kind, mean in means.items() if mean >= 0.05)
