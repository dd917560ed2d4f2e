"""The GM's routes that make a pack and add one."""

import asyncio
from functools import partial

from litestar import Response, get, post
from litestar.di import NamedDependency
from litestar.params import FromQuery, JSONBody
from msgspec import Struct

from tabard.engine.content.merging import Keep, Resolution
from tabard.engine.model.seats import GM
from tabard.engine.packs import folders
from tabard.engine.packs.adding import AddedPack, PackPreview, preview
from tabard.engine.packs.comparing import things_in
from tabard.engine.packs.gathering import Gathering, PackItem, choices
from tabard.engine.packs.manifest import LARGEST_PACK, PackLabel
from tabard.engine.packs.reading import Pack, manifest_in, read_pack
from tabard.engine.packs.writing import write_pack
from tabard.engine.table.table import Table
from tabard.engine.verbs.campaign.packs import bring_in_pack
from tabard.reading import coerce
from tabard.reading.words import choose
from tabard.refusal import Malformed
from tabard.server.messages import LARGEST_FILE_AS_JSON, Body, Zip
from tabard.server.routes import access
from tabard.server.routes.errors import AnyRequest
from tabard.server.services import Services
from tabard.server.tables.campaign_worker import CampaignWorker

_KEEP: dict[str, Keep] = {"m": "mine", "t": "theirs", "b": "both"}


class PackMenu(Struct):
    shipped: dict[str, PackLabel]
    choices: list[PackItem]


class PackChoice(Body):
    """The keys of what is to go in a pack, and of what is not to come along."""

    chosen: list[str] = []
    left_out: list[str] = []

    def gathered(self, table: Table) -> Gathering:
        journal = table.journal().reader.journal
        return Gathering(table.look_with_scenes(), journal, self.chosen, self.left_out)


class NewPack(PackChoice):
    label: dict[str, str] = {}


@get("tables/{table:str}/packs", guards=[access.gm], private=True)
async def list_packs(campaign: NamedDependency[CampaignWorker]) -> PackMenu:
    """The packs that come with the game, and all that could go in a new one."""

    def menu(table: Table) -> PackMenu:
        shipped = folders.shipped(table.game).items()
        labels = {name: manifest_in(folder, table.game).label for name, folder in shipped}
        return PackMenu(labels, choices(table.look_with_scenes(), table.journal().reader.journal))

    return await campaign.call(GM, menu)


@post(
    "tables/{table:str}/packs/contents",
    guards=[access.gm],
    private=True,
    status_code=200,
    request_max_body_size=LARGEST_FILE_AS_JSON,
)
async def list_pack_contents(
    campaign: NamedDependency[CampaignWorker], data: JSONBody[PackChoice]
) -> list[PackItem]:
    """All that a pack of these things would hold or leave out, and why."""
    return await campaign.call(GM, lambda table: list(data.gathered(table).items.values()))


@post(
    "tables/{table:str}/packs/export",
    guards=[access.gm],
    private=True,
    status_code=200,
    request_max_body_size=LARGEST_FILE_AS_JSON,
)
async def export_pack(
    campaign: NamedDependency[CampaignWorker], data: JSONBody[NewPack]
) -> Response[Zip]:
    """A pack of these things."""
    label = coerce.read(data.label, PackLabel)
    packed = await campaign.offload(GM, lambda table: write_pack(data.gathered(table), label))
    return Response(Zip(packed), media_type="application/zip")


@post(
    "tables/{table:str}/packs/preview",
    guards=[access.gm],
    private=True,
    status_code=200,
    request_max_body_size=LARGEST_PACK,
    file_body=True,
)
async def preview_pack(
    request: AnyRequest,
    services: NamedDependency[Services],
    campaign: NamedDependency[CampaignWorker],
    shipped: FromQuery[str] = "",
) -> PackPreview:
    """What adding a pack would do. It is the body, or else one that is `shipped` with the game."""
    pack = await _read(request, services, campaign, shipped)
    return await campaign.call(
        GM, lambda table: preview(pack, table.look_with_scenes(), table.journal().reader.journal)
    )


@post(
    "tables/{table:str}/packs",
    guards=[access.gm],
    private=True,
    request_max_body_size=LARGEST_PACK,
    file_body=True,
)
async def add_pack(
    request: AnyRequest,
    services: NamedDependency[Services],
    campaign: NamedDependency[CampaignWorker],
    shipped: FromQuery[str] = "",
    keep: FromQuery[Keep] = "both",
    keep_each: FromQuery[str] = "",
    heroes: FromQuery[bool] = False,
) -> AddedPack:
    """Add a pack, all or nothing. With `heroes`, its own will join the campaign's.

    `keep_each` has the exceptions to `keep`, each as the number of a line of the preview and the
    first letter of what to keep, as in `0m,7t`.
    """
    pack = await _read(request, services, campaign, shipped)
    resolution = Resolution(keep, _exceptions(keep_each, pack))
    change = partial(bring_in_pack, pack, resolution, with_heroes=heroes)
    return await campaign.change(GM, lambda table: table.change(change))


async def _read(
    request: AnyRequest, services: Services, campaign: CampaignWorker, shipped: str
) -> Pack:
    data, play = await request.body(), await campaign.call(GM, Table.look)

    def read() -> Pack:
        if not shipped:
            return read_pack(folders.unzipped(data), play.game, play.state.rulings)
        packs = folders.shipped(play.game)
        return read_pack(packs[choose(shipped, packs, "pack")], play.game, play.state.rulings)

    async with services.picture_lock:
        return await asyncio.to_thread(read)


def _exceptions(written: str, pack: Pack) -> dict[str, Keep]:
    keys = {str(number): each.key for number, each in enumerate(things_in(pack))}
    try:
        return {keys[each[:-1]]: _KEEP[each[-1]] for each in written.split(",") if each}
    except KeyError:
        raise Malformed("keep_each: Give a line's number and m, t or b, as in 0m,7t.") from None


ROUTES = [list_packs, list_pack_contents, export_pack, preview_pack, add_pack]
