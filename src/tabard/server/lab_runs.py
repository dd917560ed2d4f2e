"""Runs the GM's simulations and balancing in the background, and keeps their results.

The fights are played in other processes.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor
from functools import partial
from secrets import token_hex
from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, Struct, field

from tabard.engine.game.protocol import Play
from tabard.engine.scenes.reading import read_scene
from tabard.engine.scenes.revisiting import Setting
from tabard.lab import simulation
from tabard.lab.balance import Balancer
from tabard.lab.day.report import DayReport
from tabard.lab.meeting import meet
from tabard.lab.party import OtherParty
from tabard.lab.processes import Processes
from tabard.lab.proposals.search import Balance, Conditions, Goal
from tabard.lab.report import Report
from tabard.lab.setup import Setup, TacticsName
from tabard.lab.sweeps.sweep import SweepReport
from tabard.lab.why.inquiry import Why
from tabard.lab.worker_pool import WorkerPool, cores
from tabard.refusal import Malformed, OverLimit, Refusal, Unknown
from tabard.server.faults import FAULT
from tabard.server.messages import Body

MOST_FIGHTS = 100_000
_RUNS_KEPT = 8
_MOST_WORKERS = 8
_SECONDS_UNPOLLED = 60

RunState = Literal["running", "done", "cancelled", "stale", "failed"]

logger = logging.getLogger(__name__)


class RunRequest(Body):
    """A request to simulate a fight, or to balance one.

    It is of a prepared `scene` with the heroes as they are, or else of the table as it stands.
    `suppose` holds commands to imagine first, such as `add goblin count=3`. With `win`, the run
    searches for foes that the party beats so often. A scene is as going there would find it,
    unless `setting` chooses. A search always starts from the scene afresh. With `group`, the party
    walks in on that sleeping group. `party` imagines the heroes otherwise than they are.
    """

    schema_name: ClassVar[str] = "RunOrder"

    scene: str | None = None
    setting: Setting | None = None
    group: str | None = None
    suppose: Annotated[list[str | dict[str, Any]], Meta(max_length=20)] = []
    fights: int = 1000
    tactics: TacticsName = "smart"
    seed: int | None = None
    win: float | None = None
    party: OtherParty = field(default_factory=OtherParty)

    def __post_init__(self) -> None:
        if self.fights > MOST_FIGHTS:
            raise OverLimit(f"A run may have at most {MOST_FIGHTS:,} fights.")
        if self.win is not None and (self.scene is None or self.suppose):
            raise Malformed('Balancing takes a prepared "scene", and no "suppose".')


class RunView(Struct, kw_only=True):
    """A run's state and what it has found. A `stale` one stopped because the table changed."""

    id: str
    state: RunState = "running"
    fault: str | None = None
    report: Report | None = None
    balance: Balance | None = None
    day: DayReport | None = None
    sweep: SweepReport | None = None
    why: Why | None = None


Work = Callable[[WorkerPool], Iterator[object]]
"""Yields what it has found so far, again and again. The last is its result."""


def lab_processes() -> Processes:
    """Make the workers that a server's tables share. They give way to the machine's other work."""
    return Processes(min(cores(), _MOST_WORKERS), low_priority=True)


class Run:
    """Some work in the background. What it finds goes in the `field` of its view.

    With a `setup`, its fights can be replayed.
    """

    def __init__(self, field: str, work: Work, setup: Setup | None = None) -> None:
        self.view = RunView(id=token_hex(4))
        self.setup = setup
        self.last_polled = time.monotonic()
        self._field, self._work = field, work

    def stop(self, why: RunState, fault: str | None = None) -> None:
        if self.view.state == "running":
            self.view.state, self.view.fault = why, fault

    def execute(self, executor: Executor, workers: int, is_stale: Callable[[], bool]) -> None:
        def check() -> None:
            if is_stale():
                self.stop("stale")
            elif time.monotonic() - self.last_polled > _SECONDS_UNPOLLED:
                self.stop("cancelled")
            if self.view.state != "running":
                raise CancelledError

        try:
            for found in self._work(WorkerPool(executor, workers, check)):
                check()
                setattr(self.view, self._field, found)
            self.stop("done")
        except CancelledError:
            pass
        except Refusal as refusal:
            self.stop("failed", str(refusal))
        except Exception:
            if self.view.state == "running":
                logger.exception("Tabard has a fault. Please report this.")
            self.stop("failed", FAULT)


def requested_run(request: RunRequest, table: Play, toml: str | None) -> Run:
    """Make a simulation or a search, and refuse at once what cannot be run."""
    seed = simulation.seed_or_any(request.seed)
    if request.win is not None and toml is not None:
        scene, stage = read_scene(toml, table), partial(staged, table, request.party)
        conditions = Conditions(Goal.of(request.win), stage, seed, request.tactics)
        return Run("balance", Balancer(scene, conditions, group=request.group).run)
    setup = requested_setup(request, table, seed)
    return Run("report", simulation.Simulation(setup, request.fights).run, setup)


def requested_setup(request: RunRequest, table: Play, seed: int) -> Setup:
    opening, supposed = request.party.in_place_of(simulation.supposing(table, request.suppose))
    if request.group:
        meet(opening, request.group)
    return Setup.of(opening, seed, request.tactics).supposing(supposed)


def staged(table: Play, party: OtherParty, toml: str) -> Play:
    """A scene's opening, with the table's heroes as `party` has them."""
    return party.in_place_of(simulation.with_current_party(table, toml))[0]


class Runs:
    """One table's latest runs."""

    def __init__(self) -> None:
        self._runs: dict[str, Run] = {}

    def start(self, run: Run, processes: Processes, is_stale: Callable[[], bool]) -> None:
        self._runs[run.view.id] = run
        if len(self._runs) > _RUNS_KEPT:
            oldest = min(self._runs.values(), key=lambda each: each.last_polled)
            self._runs.pop(oldest.view.id).stop("cancelled")
        arguments = processes.executor(self), processes.count, is_stale
        threading.Thread(target=run.execute, args=arguments, daemon=True).start()

    def poll(self, run_id: str) -> Run:
        """Return a run, and note that someone still wants its result."""
        if run_id not in self._runs:
            raise Unknown(f"There is no such run. A table keeps only its last {_RUNS_KEPT}.")
        self._runs[run_id].last_polled = time.monotonic()
        return self._runs[run_id]

    def close(self) -> None:
        for run in self._runs.values():
            run.stop("cancelled")
