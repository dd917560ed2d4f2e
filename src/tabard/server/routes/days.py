"""The route that simulates a whole day."""

from functools import partial
from typing import Annotated

from litestar import post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Meta, field

from tabard.engine.game.party_rules import Rest
from tabard.engine.game.protocol import Play
from tabard.engine.scenes.revisiting import Setting, usual_setting
from tabard.engine.table.table import Table
from tabard.lab.day.planning import Encounter, Itinerary, stay
from tabard.lab.day.report import DaySimulation
from tabard.lab.party import OtherParty
from tabard.lab.setup import TacticsName
from tabard.lab.simulation import on_arrival, seed_or_any
from tabard.refusal import Malformed
from tabard.server.lab_runs import MOST_FIGHTS, Run, RunView
from tabard.server.messages import Body
from tabard.server.routes import access
from tabard.server.routes.lab import start_in_background
from tabard.server.services import Services
from tabard.server.tables.table_worker import TableWorker


class DayFight(Body):
    """One of a day's fights, with the `rest` before it.

    It is in a prepared `scene` or else, if the day begins there, at the table as it stands.
    With `group`, the party walks in on that sleeping group.
    """

    scene: str | None = None
    setting: Setting | None = None
    group: str | None = None
    rest: Rest = "none"


class DayRequest(Body):
    """A request to play some `scenes` in turn with one party, `fights` times over."""

    scenes: list[DayFight]
    party: OtherParty = field(default_factory=OtherParty)
    fights: Annotated[int, Meta(ge=1, le=MOST_FIGHTS)] = 1000
    tactics: TacticsName = "smart"
    seed: int | None = None

    def __post_init__(self) -> None:
        at_the_table = [each.scene is None for each in self.scenes]
        if any(at_the_table) and not at_the_table[0]:
            raise Malformed("The table as it stands can be in a day only if the day begins there.")


@post("tables/{table:str}/runs/day", guards=[access.gm])
async def start_day(
    services: NamedDependency[Services],
    worker: NamedDependency[TableWorker],
    data: JSONBody[DayRequest],
) -> RunView:
    """Start simulating a whole day. What it finds is the run's `day`."""

    def gather(table: Table) -> Itinerary:
        campaign = table.look_with_scenes()
        encounters = [_encounter(table, campaign, each) for each in data.scenes]
        return Itinerary.of(campaign, encounters, data.party)

    def make(itinerary: Itinerary) -> Run:
        day = itinerary.day(seed_or_any(data.seed), data.tactics)
        return Run("day", DaySimulation(day, data.fights).run)

    return await start_in_background(services, worker, gather, make)


def _encounter(table: Table, campaign: Play, fight: DayFight) -> Encounter:
    if fight.scene is None:
        return Encounter(None, stay, fight.group, fight.rest)
    scene_id = table.prepared_scenes.find(fight.scene)
    setting = fight.setting or usual_setting(campaign, scene_id)
    arrive = partial(_arrive, campaign, scene_id, setting)
    return Encounter((scene_id, setting), arrive, fight.group, fight.rest)


def _arrive(campaign: Play, scene_id: str, setting: Setting, travellers: Play) -> Play:
    travellers.open_campaign(campaign.blobs, campaign.scene_index)
    return on_arrival(travellers, scene_id, setting)


ROUTES = [start_day]
