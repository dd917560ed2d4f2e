"""All that one server holds. A campaign is opened when someone first asks for it."""

import asyncio
from contextlib import ExitStack

from tabard.engine.scene import Scene
from tabard.engine.seats import GM
from tabard.refusal import Forbidden, Malformed
from tabard.server.hall import Hall
from tabard.server.room import Room
from tabard.server.runs import Workshop
from tabard.store import Folder


class House:
    def __init__(self, folder: Folder, lan_url: str | None) -> None:
        self.folder = folder
        self.lan_url = lan_url
        self.workshop = Workshop()
        self.darkroom = asyncio.Lock()
        """A large picture takes hundreds of megabytes to decode, so they go one at a time."""
        self._halls: dict[str, Hall] = {}
        self._opening = asyncio.Lock()

    async def hall(self, table_id: str) -> Hall:
        if table_id not in self._halls:
            async with self._opening:
                await asyncio.to_thread(self._open, table_id)
        return self._halls[table_id]

    async def admit(self, table_id: str, key: str) -> tuple[Room, str]:
        """The room and the seat that a key opens. `ID~HEX` is a prepared scene's workbench."""
        campaign_id, _, scene = table_id.partition("~")
        hall = await self.hall(campaign_id)
        seat = hall.seat_of(key)
        if not scene:
            return hall, seat
        if seat != GM:
            raise Forbidden("Only the GM can prepare a scene.")
        try:
            name = bytes.fromhex(scene).decode()
        except ValueError:
            raise Malformed("After the ~ comes a scene's name, as UTF-8 in hexadecimal.") from None
        return await hall.bench(name), seat

    async def create(self, scene: Scene) -> Hall:
        return await self.hall(await asyncio.to_thread(self.folder.create, scene))

    def close(self) -> None:
        for hall in self._halls.values():
            hall.close()
        self.workshop.close()

    def _open(self, table_id: str) -> None:
        if table_id in self._halls:
            return
        with ExitStack() as on_failure:
            campaign = self.folder.open(table_id)
            on_failure.callback(campaign.close)
            self._halls[table_id] = Hall(campaign)
            on_failure.pop_all()
