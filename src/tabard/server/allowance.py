"""The limit on how fast one seat may send commands."""

from collections import deque

from tabard.refusal import OverLimit

COMMANDS_A_SECOND = 100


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
