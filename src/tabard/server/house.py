"""All that one server holds. A campaign is opened when someone first asks for it."""

import asyncio
from contextlib import ExitStack

from tabard.engine.scene import Scene
from tabard.server.room import Room
from tabard.server.runs import Workshop
from tabard.store import Folder


class House:
    def __init__(self, folder: Folder, lan_url: str | None) -> None:
        self.folder = folder
        self.lan_url = lan_url
        self.workshop = Workshop()
        self._rooms: dict[str, Room] = {}
        self._opening = asyncio.Lock()

    async def room(self, table_id: str) -> Room:
        if table_id not in self._rooms:
            async with self._opening:
                await asyncio.to_thread(self._open, table_id)
        return self._rooms[table_id]

    async def create(self, scene: Scene) -> Room:
        return await self.room(await asyncio.to_thread(self.folder.create, scene))

    def close(self) -> None:
        for room in self._rooms.values():
            room.close()
        self.workshop.close()

    def _open(self, table_id: str) -> None:
        if table_id in self._rooms:
            return
        with ExitStack() as on_failure:
            campaign = self.folder.open(table_id)
            on_failure.callback(campaign.close)
            self._rooms[table_id] = Room(campaign)
            on_failure.pop_all()
