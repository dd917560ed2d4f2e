"""Routes that play several versions of a fight on the same seeds."""

from functools import partial
from typing import Annotated

from litestar import Response, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, FromQuery, JSONBody
from msgspec import Meta

from tabard.engine.game.protocol import Play
from tabard.engine.model.seats import GM
from tabard.engine.scenes.revisiting import Setting
from tabard.engine.table.table import Table
from tabard.lab.meeting import meet
from tabard.lab.setup import Setup, TacticsName
from tabard.lab.simulation import seed_or_any, supposing
from tabard.lab.sweeps.menu import OfferedSubject, menu_for
from tabard.lab.sweeps.sweep import Sweep
from tabard.refusal import Illegal
from tabard.server.lab_runs import MOST_FIGHTS, Run, RunView
from tabard.server.messages import AnyFile, Body
from tabard.server.routes import access
from tabard.server.routes.lab import opening_of, start_in_background
from tabard.server.services import Services
from tabard.server.tables.table_worker import TableWorker

_MOST_CELLS = 150


class WhichFight(Body):
    """A prepared scene with the heroes as they are, or else the table as it stands."""

    scene: str | None = None
    setting: Setting | None = None
    group: str | None = None

    def opening(self, table: Table) -> Play:
        return opening_of(table, self.scene, self.setting)

    def setup(self, opening: Play, seed: int = 0, tactics: TacticsName = "smart") -> Setup:
        play = meet(supposing(opening, []), self.group) if self.group else opening
        return Setup.of(play, seed, tactics)


class _VersionsRequest(Body, kw_only=True):
    fight: WhichFight
    fights: Annotated[int, Meta(le=MOST_FIGHTS)] = 1000
    tactics: TacticsName = "smart"
    seed: int | None = None


class SweepRequest(_VersionsRequest, kw_only=True):
    vary: Annotated[list[tuple[str, str | list[str]]], Meta(max_length=2)]


class ComparisonRequest(_VersionsRequest, kw_only=True):
    against: WhichFight
    changes: Annotated[list[tuple[str, str]], Meta(max_length=20)] = []


@get("tables/{table:str}/variables", guards=[access.gm], private=True)
async def list_variables(
    worker: NamedDependency[TableWorker],
    scene: FromQuery[str | None] = None,
    setting: FromQuery[Setting | None] = None,
    group: FromQuery[str | None] = None,
) -> list[OfferedSubject]:
    """What can be varied in a fight."""
    fight = WhichFight(scene=scene, setting=setting, group=group)

    def menu(opening: Play) -> list[OfferedSubject]:
        return menu_for(fight.setup(opening).to_play())

    return await worker.offload(GM, lambda table: partial(menu, fight.opening(table)))


@post("tables/{table:str}/runs/sweep", guards=[access.gm], private=True)
async def start_sweep(
    services: NamedDependency[Services],
    worker: NamedDependency[TableWorker],
    data: JSONBody[SweepRequest],
) -> RunView:
    """Start playing a fight with every combination of some values."""

    def make(opening: Play) -> Run:
        base = data.fight.setup(opening, seed_or_any(data.seed), data.tactics)
        return Run("sweep", Sweep.of_grid(base, data.vary, data.fights, _MOST_CELLS).run)

    return await start_in_background(services, worker, data.fight.opening, make)


@post("tables/{table:str}/runs/comparison", guards=[access.gm], private=True)
async def start_comparison(
    services: NamedDependency[Services],
    worker: NamedDependency[TableWorker],
    data: JSONBody[ComparisonRequest],
) -> RunView:
    """Start playing one fight against another, to which the `changes` are made."""

    def gather(table: Table) -> tuple[Play, Play]:
        return data.fight.opening(table), data.against.opening(table)

    def make(openings: tuple[Play, Play]) -> Run:
        seed = seed_or_any(data.seed)
        this = data.fight.setup(openings[0], seed, data.tactics)
        that = data.against.setup(openings[1], seed, data.tactics)
        return Run("sweep", Sweep.of_pair(this, that, data.changes, data.fights).run)

    return await start_in_background(services, worker, gather, make)


@get("tables/{table:str}/runs/{run:str}/csv", guards=[access.gm], private=True)
async def export_sweep(
    worker: NamedDependency[TableWorker], run: FromPath[str]
) -> Response[AnyFile]:
    """A sweep's rows so far, as CSV."""
    if (found := worker.runs.poll(run).view.sweep) is None:
        raise Illegal("That run has no rows of a sweep.")
    headers = {"Content-Disposition": "attachment"}
    return Response(AnyFile(found.as_csv()), media_type="text/csv", headers=headers)


ROUTES = [list_variables, start_sweep, start_comparison, export_sweep]
