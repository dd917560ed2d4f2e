"""Routes for what the lab advises: why a fight goes as it does, and which foes to use."""

from functools import partial
from typing import Annotated

from litestar import post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Meta, field

from tabard.engine.game.protocol import Play
from tabard.engine.scenes.reading import read_scene
from tabard.engine.table.table import Table
from tabard.lab.balance import Balancer
from tabard.lab.party import OtherParty
from tabard.lab.proposals.maker import Maker
from tabard.lab.proposals.search import Conditions, Goal
from tabard.lab.setup import TacticsName
from tabard.lab.simulation import seed_or_any
from tabard.lab.why.inquiry import Inquiry
from tabard.server.lab_runs import Run, RunRequest, RunView, requested_setup, staged
from tabard.server.messages import Body
from tabard.server.routes import access
from tabard.server.routes.lab import file_of, opening_of, start_in_background
from tabard.server.services import Services
from tabard.server.tables.table_worker import TableWorker


class FoesRequest(Body):
    """A search for a `win` rate or a `risk`. With `foes` or a `tag`, it makes new groups.

    It changes or replaces the foes who are awake, or else those of the sleeping `group`.
    """

    scene: str
    win: float | None = None
    risk: float | None = None
    foes: Annotated[list[str], Meta(max_length=100)] = []
    tag: str | None = None
    group: str | None = None
    party: OtherParty = field(default_factory=OtherParty)
    tactics: TacticsName = "smart"
    seed: int | None = None


@post("tables/{table:str}/runs/why", guards=[access.gm], private=True)
async def start_inquiry(
    services: NamedDependency[Services],
    worker: NamedDependency[TableWorker],
    data: JSONBody[RunRequest],
) -> RunView:
    """Start finding out who deals and takes the damage, and what matters most."""

    def gather(table: Table) -> Play:
        return opening_of(table, data.scene, data.setting)

    def make(play: Play) -> Run:
        setup = requested_setup(data, play, seed_or_any(data.seed))
        return Run("why", Inquiry(setup, data.fights).run)

    return await start_in_background(services, worker, gather, make)


@post("tables/{table:str}/runs/foes", guards=[access.gm], private=True)
async def start_search(
    services: NamedDependency[Services],
    worker: NamedDependency[TableWorker],
    data: JSONBody[FoesRequest],
) -> RunView:
    """Start searching for a prepared scene's foes, against the heroes as they are."""

    def gather(table: Table) -> tuple[Play, str]:
        return table.look(), file_of(table, data.scene)

    def make(gathered: tuple[Play, str]) -> Run:
        campaign, toml = gathered
        read, stage = partial(read_scene, campaign=campaign), partial(staged, campaign, data.party)
        goal = Goal.of(data.win, data.risk)
        conditions = Conditions(goal, stage, seed_or_any(data.seed), data.tactics)
        if data.foes or data.tag is not None:
            maker = Maker(read(toml), conditions, read, data.foes, data.tag, group=data.group)
            return Run("balance", maker.run)
        return Run("balance", Balancer(read(toml), conditions, group=data.group).run)

    return await start_in_background(services, worker, gather, make)


ROUTES = [start_inquiry, start_search]
