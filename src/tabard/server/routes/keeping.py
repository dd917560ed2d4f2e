"""Keeping campaigns: export and import, backups, deleting and restoring."""

import asyncio
from collections.abc import Iterator

from litestar import Response, delete, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody
from litestar.response import Stream

from tabard.server import access
from tabard.server.hall import Hall
from tabard.server.house import House
from tabard.server.messages import Body, CampaignFile, Created
from tabard.server.refusals import AnyRequest
from tabard.server.routes.hosting import handed_over
from tabard.store import Backup, Shelved
from tabard.store.customs import LARGEST_CAMPAIGN


class Restoring(Body):
    """With no `backup`, a deleted campaign comes back as it was, and any other from its newest."""

    backup: str | None = None


@get("tables/{table:str}/export", guards=[access.gm])
async def export_campaign(
    house: NamedDependency[House], hall: NamedDependency[Hall]
) -> Response[CampaignFile]:
    """The whole campaign as one file, with its secrets and without its keys."""

    def pieces() -> Iterator[bytes]:
        with house.folder.scratch() as path:
            house.folder.export(hall.id, path)
            yield b""
            with path.open("rb") as file:
                yield from iter(lambda: file.read(2**20), b"")

    # The first piece is taken here, so that a failure is still in time to be a refusal.
    await asyncio.to_thread(next, rest := pieces())
    return Stream(rest, media_type="application/octet-stream")  # type: ignore[return-value]


@post("imports", guards=[access.host], request_max_body_size=LARGEST_CAMPAIGN)
async def import_campaign(request: AnyRequest, house: NamedDependency[House]) -> Created:
    """The body is an exported campaign. It becomes a new one, with new keys."""
    with house.folder.scratch() as path:
        with path.open("wb") as file:
            async for piece in request.stream():
                await asyncio.to_thread(file.write, piece)
        table_id = await asyncio.to_thread(house.folder.bring_in, path)
    return await handed_over(house, table_id)


@get("tables/{table:str}/backups", guards=[access.host])
async def list_backups(house: NamedDependency[House], table: FromPath[str]) -> list[Backup]:
    """A campaign's backups, the newest first."""
    return await asyncio.to_thread(house.folder.backups(table).newest_first)


@post("tables/{table:str}/backups", guards=[access.host])
async def take_backup(house: NamedDependency[House], hall: NamedDependency[Hall]) -> list[Backup]:
    """Take a backup now, which is kept for good. The reply lists them all."""
    await asyncio.to_thread(house.folder.back_up, hall.id, "request")
    return await asyncio.to_thread(house.folder.backups(hall.id).newest_first)


@post("tables/{table:str}/restore", guards=[access.host], status_code=200)
async def restore_campaign(
    house: NamedDependency[House], table: FromPath[str], data: JSONBody[Restoring]
) -> list[Shelved]:
    """Undo a deletion, or go back to a backup, taking one first. The reply is as for `shelved`."""
    await house.behind_closed_doors(table, lambda: house.folder.restore(table, data.backup))
    return (await house.survey())[1]


@delete("tables/{table:str}", guards=[access.host], status_code=200)
async def delete_campaign(house: NamedDependency[House], table: FromPath[str]) -> list[Shelved]:
    """Delete a campaign, until `restore`. The reply is as for `shelved`."""
    await house.behind_closed_doors(table, lambda: house.folder.delete(table))
    return (await house.survey())[1]


@get("shelved", guards=[access.host])
async def list_shelved(house: NamedDependency[House]) -> list[Shelved]:
    """The campaigns that are deleted, damaged, or not for this Tabard to read."""
    return (await house.survey())[1]


ROUTES = [
    export_campaign,
    import_campaign,
    list_backups,
    take_backup,
    restore_campaign,
    delete_campaign,
    list_shelved,
]
