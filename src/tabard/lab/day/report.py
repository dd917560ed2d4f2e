"""Runs many days, and says where they go wrong."""

import time
from collections import Counter
from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from tabard.engine.game.party_rules import Rest
from tabard.lab.day.planning import Day
from tabard.lab.day.playing import HEALTH, UP, DayTally, play_days, state_of
from tabard.lab.party import living_heroes
from tabard.lab.report import HeroReport, Report, Reporter, Results, margin_of
from tabard.lab.setup import party_of
from tabard.lab.simulation import check_size
from tabard.lab.tally import Tally
from tabard.lab.worker_pool import Progress, WorkerPool


class HeroOnEntering(Struct):
    """A hero as a fight begins, on average. One who has died has nothing."""

    name: str
    up: float
    """The chance of being on their feet."""
    health: float
    max_health: int
    has: dict[str, float]
    """The mean of whatever else they ever bring, such as Mana or Wounds."""


class StageReport(Struct, kw_only=True):
    """One of a day's fights. `reach` and `ends` are shares of all the days."""

    name: str
    group: str | None
    rest: Rest
    """The rest before it."""
    fights: int = 0
    reach: float = 0
    ends: float = 0
    """The day is lost or drawn here."""
    win: float | None = None
    """The share of its `fights` that is won, if it is ever reached."""
    margin: float | None = None
    draws: int = 0
    entering: dict[str, HeroOnEntering] = {}
    heroes: dict[str, HeroReport] = {}
    warnings: list[str] = []
    assumptions: list[str] = []
    """Those that do not hold for the whole day."""

    @property
    def title(self) -> str:
        return f"{self.name} ({self.group})" if self.group else self.name


class DayReport(Results, kw_only=True):
    """Its `fights` count days. The party wins one by every fight, and another side by any."""

    scenes: list[StageReport]
    heroes: dict[str, HeroReport]
    """Over the whole day."""
    warnings: list[str]
    assumptions: list[str]


class DaySimulation:
    def __init__(self, day: Day, days: int) -> None:
        check_size(days)
        self._day, self._days = day, days
        self.tally = Tally()
        """That of the last fight, whose wins are the days that are won."""

    def run(self, pool: WorkerPool) -> Iterator[DayReport]:
        """Play the days, and yield reports as they come in. The last is the same in any pool."""
        report, total = DayReporter(self._day), DayTally(len(self._day.stages))
        self.tally, began = total.fights[-1], time.time()
        for batch in pool.run_batches(partial(play_days, self._day), range(self._days)):
            total.add(batch.result)
            yield report(total, max(1e-6, time.time() - began))


class DayReporter:
    def __init__(self, day: Day) -> None:
        self._day, self._dawn = day, day.stages[0].setup.to_play()
        self._reporters = [Reporter(stage.setup) for stage in day.stages]

    def __call__(self, tally: DayTally, seconds: float) -> DayReport:
        reports = [
            report(Progress(counts, seconds))
            for report, counts in zip(self._reporters, tally.fights, strict=True)
            if counts.fights
        ]
        days, party = reports[0].fights, party_of(self._dawn)
        wins: Counter[str] = Counter()
        for each in reports:
            wins.update(each.wins)
        wins[party] = tally.fights[-1].wins(party)
        common = [a for a in reports[0].assumptions if all(a in r.assumptions for r in reports)]
        scenes = [
            StageReport(name=stage.name, group=stage.group, rest=stage.rest)
            for stage in self._day.stages
        ]
        for place, report in enumerate(reports):
            scene = scenes[place]
            scene.fights, scene.win, scene.margin = report.fights, report.win, report.margin
            scene.reach = report.fights / days
            scene.ends = (report.fights - report.wins[party]) / days
            scene.draws, scene.heroes = report.draws, report.heroes
            scene.warnings = report.warnings
            scene.entering = self._entering(tally, place)
            scene.assumptions = [each for each in report.assumptions if each not in common]
        return DayReport(
            fights=days,
            wins=dict(wins),
            draws=sum(each.draws for each in reports),
            turns=sum(each.turns for each in reports),
            seconds=seconds,
            seed=reports[0].seed,
            party=party,
            win=wins[party] / days,
            margin=margin_of(wins[party], days),
            scenes=scenes,
            heroes=_over_the_day(tally, reports),
            warnings=list(
                dict.fromkeys(f"{s.title}: {each}" for s in scenes for each in s.warnings)
            ),
            assumptions=[
                *self._day.supposed,
                "The first scene's heroes and rulings hold all day, which ends at the first "
                "fight that is not won.",
                self._dawn.game.party_rules.between_fights,
                *common,
            ],
        )

    def _entering(self, tally: DayTally, place: int) -> dict[str, HeroOnEntering]:
        play, fights, found = self._dawn, tally.fights[place].fights, {}
        for hero in living_heroes(play):
            means = {k: tally.entering[place, hero.id, k] / fights for k in state_of(play, hero)}
            up, health, most = means.pop(UP), means.pop(HEALTH), play.game.health(play, hero)[1]
            has = {kind: mean for kind, mean in means.items() if mean}
            found[hero.id] = HeroOnEntering(hero.name, up, health, most, has)
        return found


def _over_the_day(tally: DayTally, reports: list[Report]) -> dict[str, HeroReport]:
    days, heroes = reports[0].fights, {}
    for who, hero in reports[0].heroes.items():
        costs = dict.fromkeys(kind for each in reports for kind in each.heroes[who].spent)
        heroes[who] = HeroReport(
            hero.name,
            {kind: tally.befell[who, kind] / days for kind in hero.chances},
            {kind: sum(each.tolls[who, kind] for each in tally.fights) / days for kind in costs},
        )
    return heroes
