"""Runs calls to one table on its thread, one at a time and in order, and publishes the changes."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from msgspec import Struct

from tabard.engine.commands.command import Query
from tabard.engine.game.protocol import Play
from tabard.engine.model.seats import GM
from tabard.engine.table.replies import Refused, Reply
from tabard.engine.table.table import Table
from tabard.refusal import OverLimit, Refusal, Unknown
from tabard.server.lab_runs import Runs
from tabard.server.tables.feed import Device, Feed
from tabard.server.tables.rate_limits import RateLimit, RequestQueue
from tabard.server.tables.recent_replies import Patched, RecentReplies

T = TypeVar("T")

MOST_PORTRAITS = 20
"""The uploads allowed from one player, until the server is next started."""


class TableWorker:
    def __init__(self, table: Table, thread: Executor, parent: "TableWorker | None" = None) -> None:
        """A worker that changes the table of its `parent` must share the parent's thread."""
        self.runs = Runs()
        self.game = table.game
        self._table = table
        self._thread = thread
        self._parent = parent
        self._feed = Feed()
        self._replies = RecentReplies()
        self._portraits: Counter[str] = Counter()
        self._rate_limits: defaultdict[str, RateLimit] = defaultdict(RateLimit)
        self._queues: defaultdict[str, RequestQueue] = defaultdict(RequestQueue)
        self._offload_queues: defaultdict[str, RequestQueue] = defaultdict(RequestQueue)

    @property
    def stamp(self) -> bytes:
        """The table's stamp, which changes with the play state. Any thread may read it."""
        return self._table.stamp

    async def call(self, seat: str, use: Callable[[Table], T]) -> T:
        """Call a function with the table, on its thread. Nothing is published."""
        return await self._queued(seat, lambda: use(self._table))

    async def call_for_patch(
        self, seat: str, since: str, use: Callable[[Table], Struct]
    ) -> Patched:
        """Like `call`, but give the result as a patch of one that the seat has had."""
        return await self.call(seat, lambda table: self._replies.patched(seat, since, use(table)))

    async def compute(self, seat: str, work: Callable[[Play], T]) -> T:
        """Work something out from the seat's `Play` on another thread, while play goes on."""
        self._rate_limits[seat].spend(time.monotonic())
        return await self.offload(seat, lambda table: partial(work, table.look(seat)))

    async def offload(self, seat: str, gather: Callable[[Table], Callable[[], T]]) -> T:
        """Run slow work on another thread, one job at a time for each seat.

        `gather` runs on the table's thread, and returns the slow part.
        """
        async with self._offload_queues[seat].turn():
            return await asyncio.to_thread(await self.call(seat, gather))

    async def run(
        self, seat: str, given: str | Mapping[str, Any], request: str, *, view: bool = True
    ) -> Reply:
        """Read a command, and run it. A query runs on another thread, while play goes on."""

        def completed(table: Table, reply: Reply) -> Reply:
            return table.with_view(reply, seat) if view else reply

        def query(table: Table) -> Reply:
            return completed(table, table.execute(command, seat))

        def execute(table: Table) -> Reply:
            return table.execute(command, seat, request)

        self._rate_limits[seat].spend(time.monotonic())
        try:
            command = self._table.read(given)
        except Refusal as refusal:
            return await self.call(seat, partial(completed, reply=Refused.of(refusal)))
        if isinstance(command, Query):
            return await self.offload(seat, lambda table: partial(query, table.snapshot()))
        return await self.call(seat, lambda t: completed(t, self._change(seat, execute)))

    async def change(self, seat: str, change: Callable[[Table], T]) -> T:
        """Change the table by other means than a command, under the same limits, and publish it."""
        self._rate_limits[seat].spend(time.monotonic())
        return await self._queued(seat, lambda: self._change(seat, change))

    def count_portrait(self, seat: str) -> None:
        self._portraits[seat] += 1
        if seat != GM and self._portraits[seat] > MOST_PORTRAITS:
            raise OverLimit(f"A player may upload {MOST_PORTRAITS} portraits. Ask the GM for more.")

    async def connect(self, device: Device) -> None:
        await self._queued(device.seat, lambda: self._feed.add(self._table, device))

    async def disconnect(self, device: Device) -> None:
        with suppress(Unknown):
            await self._submit(lambda: self._feed.remove(device))

    def drop_devices(self) -> None:
        """Disconnect every device, which will try again. Call it on the table's thread."""
        self._feed.clear()

    def _change(self, seat: str, change: Callable[[Table], T]) -> T:
        with self._publishing():
            return change(self._table)

    async def _queued(self, seat: str, call: Callable[[], T]) -> T:
        async with self._queues[seat].turn():
            return await self._submit(call)

    def _submit(self, call: Callable[[], T]) -> asyncio.Future[T]:
        try:
            return asyncio.wrap_future(self._thread.submit(call))
        except RuntimeError:
            raise Unknown("This table has just been closed. Reload the page.") from None

    @contextmanager
    def _publishing(self) -> Iterator[None]:
        workers = [(worker, worker._table.entries) for worker in (self, self._parent) if worker]
        yield
        for worker, entries in workers:
            worker._feed.publish(worker._table, since=entries)
