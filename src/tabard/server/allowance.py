"""What one seat may ask of a table, so that no seat can stall it or bloat it."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from tabard.refusal import OverLimit

COMMANDS_A_SECOND = 100
MOST_WAITING = 128
INK = 16 * 1024 * 1024
INK_A_SECOND = 4 * 1024


class TooFast(OverLimit):
    """The same request would be taken a moment later."""


class Allowance:
    """The moments of a seat's latest commands."""

    def __init__(self) -> None:
        self._latest: deque[float] = deque(maxlen=COMMANDS_A_SECOND)

    def spend(self, now: float) -> None:
        if len(self._latest) == COMMANDS_A_SECOND and now - self._latest[0] < 1:
            raise TooFast(f"A seat may send {COMMANDS_A_SECOND} commands a second. Wait a moment.")
        self._latest.append(now)


class Inkwell:
    """The bytes that a player may still add to the log. It refills faster than play uses it."""

    def __init__(self) -> None:
        self._full_at = 0.0

    def require(self, now: float) -> None:
        if (self._full_at - now) * INK_A_SECOND > INK:
            raise TooFast("This seat has written a great deal to the log. Wait a moment.")

    def spend(self, size: int, now: float) -> None:
        self._full_at = max(self._full_at, now) + size / INK_A_SECOND


class Line:
    """A seat's requests go through one at a time, so the other seats get a turn in between."""

    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._waiting = 0

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        if self._waiting >= MOST_WAITING:
            raise TooFast(f"A seat may have {MOST_WAITING} requests waiting. Wait a moment.")
        self._waiting += 1
        try:
            async with self._lock:
                yield
        finally:
            self._waiting -= 1
