"""Routes for odds, simulations and balancing. None of the work is on the table's own thread."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Any, ClassVar, TypeVar

from litestar import Request, delete, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, FromQuery, JSONBody
from msgspec import Meta

from tabard.engine.game.protocol import Play
from tabard.engine.model.seats import GM
from tabard.engine.odds import Glance, summarise_odds
from tabard.engine.scenes.revisiting import Setting
from tabard.engine.scenes.writing import scene_file
from tabard.engine.table.table import Table
from tabard.lab.replay import Replay, replay
from tabard.lab.simulation import on_arrival
from tabard.refusal import Illegal
from tabard.server.lab_runs import Run, RunRequest, RunView, requested_run
from tabard.server.messages import Body
from tabard.server.routes import access
from tabard.server.services import Services
from tabard.server.tables.table_worker import TableWorker

T = TypeVar("T")


class OddsRequest(Body):
    schema_name: ClassVar[str] = "Weighing"

    commands: Annotated[list[dict[str, Any]], Meta(max_length=24)]


@post(
    "tables/{table:str}/odds",
    guards=[access.playing],
    private=True,
    status_code=200,
    operation_id="weigh_commands",
)
async def summarise_commands(
    worker: NamedDependency[TableWorker], seat: NamedDependency[str], data: JSONBody[OddsRequest]
) -> list[Glance | None]:
    """The odds of several commands, as buttons show them. One that is refused has none."""
    return await worker.compute(
        seat, lambda play: [summarise_odds(play, each) for each in data.commands]
    )


async def start_in_background(
    services: Services, worker: TableWorker, gather: Callable[[Table], T], make: Callable[[T], Run]
) -> RunView:
    """Start a run of any kind. `gather` takes a snapshot on the table's thread, for `make`."""
    stamp, gathered = await worker.call(GM, lambda table: (table.stamp, gather(table)))
    run = await asyncio.to_thread(make, gathered)
    worker.runs.start(run, services.lab_pool, lambda: worker.stamp != stamp)
    return run.view


def opening_of(table: Table, scene: str | None, setting: Setting | None) -> Play:
    """Return a prepared scene as the heroes would find it, or with none, the table as it stands."""
    if scene is None:
        return table.look()
    return on_arrival(table.look_with_scenes(), table.prepared_scenes.find(scene), setting)


def file_of(table: Table, scene: str) -> str:
    return scene_file(table.look_with_scenes(), table.prepared_scenes.find(scene))


@post("tables/{table:str}/runs", guards=[access.gm])
async def start_run(
    services: NamedDependency[Services],
    worker: NamedDependency[TableWorker],
    data: JSONBody[RunRequest],
) -> RunView:
    """Start simulating or balancing. It stops if the table changes, or if nobody asks after it."""

    def gather(table: Table) -> tuple[Play, str | None]:
        if data.scene is not None and data.win is not None:
            return table.look(), file_of(table, data.scene)
        return opening_of(table, data.scene, data.setting), None

    return await start_in_background(services, worker, gather, lambda it: requested_run(data, *it))


@get("tables/{table:str}/runs/{run:str}", guards=[access.gm])
async def get_run(worker: NamedDependency[TableWorker], run: FromPath[str]) -> RunView:
    """What a run has found so far."""
    return worker.runs.poll(run).view


@delete("tables/{table:str}/runs/{run:str}", guards=[access.gm], status_code=200)
async def cancel_run(worker: NamedDependency[TableWorker], run: FromPath[str]) -> RunView:
    """Stop a run, and keep what it has found."""
    (found := worker.runs.poll(run)).stop("cancelled")
    return found.view


@get("tables/{table:str}/runs/{run:str}/replay", guards=[access.gm], private=True)
async def get_replay(
    request: Request[Any, Any, Any],
    services: NamedDependency[Services],
    worker: NamedDependency[TableWorker],
    run: FromPath[str],
    fight: FromQuery[int] = 0,
) -> Replay:
    """One of a run's fights, turn by turn. Its report names a `typical` one and the `worst`."""
    setup = worker.runs.poll(run).setup
    if setup is None:
        raise Illegal("A search has no fights to replay. Simulate one of its proposals.")
    executor = services.lab_pool.executor(worker.runs)
    playing = await asyncio.to_thread(executor.submit, replay, setup, fight)
    return await _while_wanted(request, asyncio.wrap_future(playing))


async def _while_wanted(request: Request[Any, Any, Any], result: asyncio.Future[T]) -> T:
    """Wait for a result, and cancel its work if whoever asked goes away."""

    async def disconnection() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    gone: asyncio.Future[Any] = asyncio.create_task(disconnection())
    try:
        await asyncio.wait([result, gone], return_when=asyncio.FIRST_COMPLETED)
        if not result.done():
            raise Illegal("Nobody is waiting for this any more.")
        return result.result()
    finally:
        gone.cancel()
        result.cancel()


ROUTES = [summarise_commands, start_run, get_run, cancel_run, get_replay]
