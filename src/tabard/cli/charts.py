"""Bars and percentages for the terminal."""

_WIDTH = 40
_EIGHTHS = " ▏▎▍▌▋▊▉"


def bar(share: float) -> str:
    whole, eighths = divmod(round(share * _WIDTH * 8), 8)
    return ("█" * whole + _EIGHTHS[eighths]).rstrip()


def percent(share: float, places: int = 0) -> str:
    """What can happen never shows as 0%."""
    least = 10 ** -(places + 2)
    return f"<{least:.{places}%}" if 0 < share < least / 2 else f"{share:.{places}%}"
