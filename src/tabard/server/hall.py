"""A campaign's room, with its keys, its invitation and its workbench."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

from tabard.engine.replies import Reply
from tabard.engine.seats import GM, seat_named
from tabard.engine.table import Table
from tabard.refusal import Forbidden, Illegal
from tabard.server.allowance import Inkwell
from tabard.server.bench import Bench
from tabard.server.room import Room
from tabard.store import Campaign, keys
from tabard.words import match

_THE_DOOR = ""
"""Those who have no seat yet wait in one line."""


class BadKey(Forbidden):
    """The request has no key, or not one that opens this."""


class Hall(Room):
    def __init__(self, campaign: Campaign) -> None:
        self.id = campaign.id
        self.invite = campaign.invite()
        self._campaign = campaign
        self._inkwells: defaultdict[str, Inkwell] = defaultdict(Inkwell)
        # In memory, so that a stranger is turned away without queueing for the table's thread.
        self._seats = campaign.seats_by_key()
        self._benches: dict[str, tuple[Bench, Room]] = {}
        table = Table(campaign, live=True)
        super().__init__(table, ThreadPoolExecutor(1, thread_name_prefix=f"table-{self.id}"))

    def seat_of(self, key: str) -> str:
        """A GM's key with `@SEAT` after it opens that seat, to see just what it sees."""
        own, _, borrowed = key.partition("@")
        seat = self._seats.get(keys.hashed(own))
        if borrowed:
            seat = borrowed if seat == GM else None
        if seat is None or not self._table.has_seat(seat):
            raise BadKey("This needs the key of a seat at this table. Ask the GM for a new link.")
        return seat

    async def join(self, invite: str, name: str) -> str:
        """The key to a player's seat."""
        if not self.invite:
            raise Forbidden("This table is not taking new players. Ask the GM to open it.")
        if not keys.same(invite, self.invite):
            raise Forbidden("That is not this table's invitation. Ask the GM for the link again.")
        return await self._in_turn(_THE_DOOR, lambda: self._issue_key(lambda: self._seat_for(name)))

    async def new_gm_key(self) -> str:
        return await self._in_turn(GM, lambda: self._issue_key(lambda: GM))

    async def new_display_key(self) -> str:
        return await self._in_turn(GM, lambda: self._issue_key(self._table.seat_display))

    async def move_seat(self, name: str) -> str:
        """A new key to a player's seat or the display's. Its old ones stop working."""

        def revoke() -> str:
            seat = seat_named(name, {each.id: each for each in self._table.seats})
            if seat.is_gm:
                raise Illegal("The GM's keys come from the host's home page.")
            self._campaign.revoke_keys(seat.id)
            return seat.id

        def move() -> str:
            key = self._issue_key(revoke)
            self._feed.turn_away(self._seats[keys.hashed(key)])
            return key

        return await self._in_turn(GM, move)

    async def renew_invite(self, *, closed: bool) -> None:
        def renew() -> None:
            with self._publishing(), self._all_or_nothing():
                invite = self._campaign.renew_invite(closed=closed)
                self._table.announce("Joining is closed" if closed else "There is a new invitation")
            self.invite = invite

        await self._in_turn(GM, renew)

    async def bench(self, name: str) -> Room:
        def find() -> Room:
            if name not in self._benches or not self._benches[name][0].is_current:
                bench = Bench.set_out(self._table, self._campaign, name)
                for _, old in self._benches.values():
                    old._feed.clear()
                self._benches = {name: (bench, Room(bench, self._thread, beside=self))}
            return self._benches[name][1]

        return await self._in_turn(GM, find)

    @property
    def written(self) -> int:
        """It grows with every change. Any thread may read it."""
        return self._campaign.written

    async def clear(self) -> None:
        """Send every screen away. It will try to come back."""

        def clear() -> None:
            for room in (self, *(room for _, room in self._benches.values())):
                room._feed.clear()

        await self._on_its_thread(clear)

    def close(self) -> None:
        self.runs.close()
        self._thread.shutdown()
        self._campaign.close()

    def _run(self, seat: str, command: str | Mapping[str, Any], request: str) -> Reply:
        inkwell, before = self._inkwells[seat], self.written
        if seat != GM:
            inkwell.require(time.monotonic())
        reply = super()._run(seat, command, request)
        inkwell.spend(self.written - before, time.monotonic())
        return reply

    def _seat_for(self, name: str) -> str:
        """A new one, unless that name's seat has no key, as after an import."""
        keyless = {
            seat.name: seat.id
            for seat in self._table.seats
            if seat.role == "player" and seat.id not in self._seats.values()
        }
        if theirs := match(name, keyless):
            self._table.announce(f"{theirs} is back at the table")
            return keyless[theirs]
        return self._table.join(name).id

    def _issue_key(self, find_seat: Callable[[], str]) -> str:
        """A new seat and its key are saved together, so that no seat is left without one."""
        with self._publishing(), self._all_or_nothing():
            key = self._campaign.issue_key(find_seat())
        self._seats = self._campaign.seats_by_key()
        return key

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        try:
            with self._campaign.transaction():
                yield
        except Exception:
            # Memory must not outrun the file.
            self._table, self._benches = Table(self._campaign, live=True), {}
            raise
