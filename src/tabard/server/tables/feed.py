"""Tells each connected device about the changes that its seat can see, and about no others."""

import asyncio
from collections.abc import Callable, Mapping
from functools import cache

import msgspec
from msgspec import Raw

from tabard.engine.table.table import Table
from tabard.refusal import OverLimit, Refusal
from tabard.server.tables.bad_keys import bad_key
from tabard.server.tables.patches import diff
from tabard.store.keys import Revoked

LONGEST_BACKLOG = 64
MOST_DEVICES = 32

EncodedUpdate = dict[str, Raw]
"""An update's `events` and its `view` or `patch`, encoded once for all the devices at a seat."""


class Device:
    """One connection's queue of updates. Make it on the event loop."""

    def __init__(
        self, seat: str, *, only_changed_views: bool = False, patches: bool = False
    ) -> None:
        self.seat = seat
        self.only_changed_views = only_changed_views or patches
        self._takes_patches = patches
        self._view = b""
        """The view that the device will hold once it has read its backlog."""
        self.backlog: asyncio.Queue[EncodedUpdate] = asyncio.Queue(LONGEST_BACKLOG)
        self.loop = asyncio.get_running_loop()
        self.disconnected: asyncio.Future[Refusal] = self.loop.create_future()

    def update_to(
        self, view: bytes, events: Raw, diff: Callable[[bytes, bytes], Raw] = diff
    ) -> EncodedUpdate:
        """Its next update: a view, whole or as a patch of the last. It must then be pushed."""
        before, self._view = self._view, view
        if self._takes_patches and before:
            return {"patch": diff(before, view), "events": events}
        return {"view": Raw(view), "events": events}

    def disconnect(self, why: Refusal) -> None:
        self.loop.call_soon_threadsafe(self._disconnect, why)

    def queue(self, update: EncodedUpdate) -> None:
        """Add an update to the backlog. Call it on the event loop."""
        if self.backlog.full():
            self._disconnect(_left_behind())
        if not self.disconnected.done():
            self.backlog.put_nowait(update)

    def _disconnect(self, why: Refusal) -> None:
        if not self.disconnected.done():
            self.disconnected.set_result(why)


class Feed:
    """A table's connected devices, and the view last sent to each seat.

    Use it on its table's thread.
    """

    def __init__(self) -> None:
        self._devices: dict[str, set[Device]] = {}
        self._views: dict[str, bytes] = {}
        self._basis: object = None
        self._stamp = b""
        """The table's `view_basis` and `stamp` when those views were built."""

    def add(self, table: Table, device: Device) -> None:
        seat = device.seat
        if len(self._devices.get(seat, ())) >= MOST_DEVICES:
            raise OverLimit(f"A seat may be open on {MOST_DEVICES} screens at once. Close one.")
        self._views[seat] = msgspec.json.encode(table.view(seat))
        if not self._devices:
            self._basis, self._stamp = table.view_basis, table.stamp
        self._devices.setdefault(seat, set()).add(device)
        _push({device: device.update_to(self._views[seat], _encoded([]))})

    def remove(self, device: Device) -> None:
        devices = self._devices.get(device.seat)
        if devices == {device}:
            del self._devices[device.seat], self._views[device.seat]
        elif devices:
            devices.discard(device)

    def is_connected(self, seat: str) -> bool:
        return seat in self._devices

    def disconnect_seat(self, seat: str, why: Refusal) -> None:
        self._views.pop(seat, None)
        for device in self._devices.pop(seat, ()):
            device.disconnect(why)

    def clear(self) -> None:
        for seat in list(self._devices):
            self.disconnect_seat(seat, _left_behind())

    def publish(self, table: Table, since: int) -> None:
        """Send each seat what has happened since the history had this many entries."""
        if table.entries == since or not self._devices:
            return
        for seat in [seat for seat in self._devices if not table.has_seat(seat)]:
            self.disconnect_seat(seat, bad_key(Revoked.REMOVED))
        basis, stamp = table.view_basis, table.stamp
        is_stale, is_new_state = basis != self._basis, stamp != self._stamp
        self._basis, self._stamp = basis, stamp
        views = self._views
        if is_stale:
            views = {seat: msgspec.json.encode(table.view(seat)) for seat in self._devices}
        events = {seat: table.events_since(since, seat) for seat in self._devices}
        shared_diff, updates = cache(diff), {}
        for seat, devices in self._devices.items():
            is_new_view = views[seat] != self._views[seat]
            if not (events[seat] or is_new_view):
                continue
            news = _encoded(events[seat])
            for device in devices:
                # A view is also the sign to fetch options again, and any new state may alter those.
                if is_new_view or is_new_state or not device.only_changed_views:
                    updates[device] = device.update_to(views[seat], news, shared_diff)
                else:
                    updates[device] = {"events": news}
        self._views = views
        _push(updates)


def _push(updates: Mapping[Device, EncodedUpdate]) -> None:
    """Queue each device's update, from any thread. It wakes the event loop once: that is slow."""

    def queue_all() -> None:
        for device, update in updates.items():
            device.queue(update)

    if updates:
        next(iter(updates)).loop.call_soon_threadsafe(queue_all)


def _encoded(value: object) -> Raw:
    return Raw(msgspec.json.encode(value))


def _left_behind() -> Refusal:
    return OverLimit("This connection fell too far behind. Connect again for a fresh view.")
