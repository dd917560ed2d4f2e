"""Short codes that stand for a display's link, which is too long to type with a remote control."""

import secrets

from msgspec import Struct

from tabard.refusal import Unknown

DIGITS = 6
MINUTES_KEPT = 10
MOST_WRONG = 20
"""A code is short, so this many wrong ones, from anyone at all, end every code."""


class DisplayKey(Struct, frozen=True):
    table: str
    key: str


class _Issued(Struct):
    opens: DisplayKey
    lapses: float
    guesses_left: int = MOST_WRONG


class DisplayCodes:
    """A server's codes, at most one for each table. They are kept in memory only."""

    def __init__(self) -> None:
        self._issued: dict[str, _Issued] = {}

    def issue(self, opens: DisplayKey, now: float) -> str:
        """Make a code that works once, in place of the table's last."""
        while (code := f"{secrets.randbelow(10**DIGITS):0{DIGITS}}") in self._issued:
            pass
        self._issued = {
            old: each for old, each in self._live(now).items() if each.opens.table != opens.table
        }
        self._issued[code] = _Issued(opens, now + MINUTES_KEPT * 60)
        return code

    def redeem(self, typed: str, now: float) -> DisplayKey:
        self._issued = self._live(now)
        if found := self._issued.pop("".join(filter(str.isdecimal, typed)), None):
            return found.opens
        for each in self._issued.values():
            each.guesses_left -= 1
        raise Unknown("That code is wrong, used or too old. Check it, or ask the GM for another.")

    def _live(self, now: float) -> dict[str, _Issued]:
        issued = self._issued.items()
        return {code: each for code, each in issued if each.guesses_left and now < each.lapses}
