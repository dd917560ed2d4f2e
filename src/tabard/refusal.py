"""The ways in which Tabard says no. A message names what is wrong and what would work."""

from typing import ClassVar, Literal

Kind = Literal["malformed", "unknown", "illegal", "dice", "forbidden", "limit"]

LARGEST_NUMBER = 1_000_000_000


class Refusal(Exception):
    """Input that Tabard will not act on. Nothing has changed."""

    kind: ClassVar[Kind]


class Malformed(Refusal):
    """It cannot be read."""

    kind = "malformed"


class Unknown(Refusal):
    """It names a creature, a spell or a square that is not there."""

    kind = "unknown"


class Illegal(Refusal):
    """The rules forbid it now."""

    kind = "illegal"


class Waivable(Illegal):
    """The rules forbid it now, but the GM may force it."""


class WrongFaces(Refusal):
    """The faces typed in are not those that the roll needs."""

    kind = "dice"


class Forbidden(Refusal):
    """It is not this seat's to do."""

    kind = "forbidden"


class OverLimit(Refusal):
    """It is past one of the documented limits."""

    kind = "limit"


class DoubtWarning(UserWarning):
    """A file can be used, but probably holds a mistake."""
