"""An open table. It has a thread of its own, which takes one call at a time, in order."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from tabard.engine.play import AnyPlay
from tabard.engine.replies import Reply
from tabard.engine.seats import GM
from tabard.engine.table import Table
from tabard.refusal import Forbidden
from tabard.server.allowance import Allowance
from tabard.server.feed import Device, Feed
from tabard.server.runs import Runs
from tabard.store import Campaign, keys

T = TypeVar("T")


class BadKey(Forbidden):
    """The request has no key, or not one that opens this."""


class Room:
    def __init__(self, campaign: Campaign) -> None:
        self.id = campaign.id
        self._campaign = campaign
        self._table = Table(campaign, live=True)
        self.invite = campaign.invite()
        # In memory, so that a stranger is turned away without queueing for the table's thread.
        self._seats = campaign.seats_by_key()
        self._allowances: defaultdict[str, Allowance] = defaultdict(Allowance)
        self._feed = Feed()
        self.runs = Runs()
        self._pondering: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix=f"table-{self.id}")

    @property
    def stamp(self) -> bytes:
        """Any thread may read it."""
        return self._table.stamp

    def seat_of(self, key: str) -> str:
        seat = self._seats.get(keys.hashed(key))
        if seat is None:
            raise BadKey("This needs the key of a seat at this table. Ask the GM for a new link.")
        return seat

    async def read(self, look: Callable[[Table], T]) -> T:
        return await self._in_turn(lambda: look(self._table))

    async def ponder(self, seat: str, think: Callable[[AnyPlay], T]) -> T:
        """Work something out on another thread, while play goes on. A seat gets one at a time."""
        self._allowances[seat].spend(time.monotonic())
        async with self._pondering[seat]:
            return await asyncio.to_thread(think, await self.read(lambda table: table.look(seat)))

    async def run(self, seat: str, command: str | Mapping[str, Any], request: str) -> Reply:
        self._allowances[seat].spend(time.monotonic())

        def run() -> Reply:
            with self._publishing():
                return self._table.run(command, seat, request)

        return await self._in_turn(run)

    async def join(self, invite: str, name: str) -> str:
        """The key to a new player's seat."""
        if not keys.same(invite, self.invite):
            raise Forbidden("That is not this table's invitation. Ask the GM for the link again.")
        return await self._in_turn(lambda: self._issue_key(lambda: self._table.join(name).id))

    async def new_gm_key(self) -> str:
        return await self._in_turn(lambda: self._issue_key(lambda: GM))

    async def connect(self, device: Device) -> None:
        await self._in_turn(lambda: self._feed.add(self._table, device))

    async def disconnect(self, device: Device) -> None:
        await self._in_turn(lambda: self._feed.remove(device))

    def close(self) -> None:
        self.runs.close()
        self._thread.shutdown()
        self._campaign.close()

    async def _in_turn(self, call: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._thread.submit(call))

    def _issue_key(self, find_seat: Callable[[], str]) -> str:
        """A new seat and its key are saved together, so that no seat is left without one."""
        with self._publishing(), self._all_or_nothing():
            seat = find_seat()
            key = self._campaign.issue_key(seat)
        self._seats[keys.hashed(key)] = seat
        return key

    @contextmanager
    def _publishing(self) -> Iterator[None]:
        entries = self._table.entries
        yield
        self._feed.publish(self._table, since=entries)

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        try:
            with self._campaign.transaction():
                yield
        except Exception:
            self._table = Table(self._campaign, live=True)  # Memory must not outrun the file.
            raise
