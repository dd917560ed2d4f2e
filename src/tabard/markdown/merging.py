"""Merges two people's edits of one text, a line at a time."""

from difflib import SequenceMatcher


def merged(base: str, theirs: str, mine: str) -> str:
    """Apply both sets of changes to `base`. Where they changed one line, both versions stay."""
    if theirs in (base, mine):
        return mine
    old = base.split("\n")
    (their_cuts, their_lines), (my_cuts, my_lines) = (
        _changes(old, each) for each in (theirs, mine)
    )
    lines: list[str] = []
    for place in range(len(old) + 1):
        lines += _both(their_lines.get(place, []), my_lines.get(place, []))
        if place not in their_cuts and place not in my_cuts:
            lines += old[place : place + 1]
    return "\n".join(lines)


def _both(theirs: list[str], mine: list[str]) -> list[str]:
    """Join two runs of new lines. Each stays whole, since a line such as `%%` may be in both."""
    for longer, shorter in ((theirs, mine), (mine, theirs)):
        starts = range(len(longer) - len(shorter) + 1)
        if any(longer[start : start + len(shorter)] == shorter for start in starts):
            return longer
    return theirs + mine


def _changes(old: list[str], text: str) -> tuple[set[int], dict[int, list[str]]]:
    """Return the places of the lines that are gone, and the lines that come before each place."""
    new, cuts, added = text.split("\n"), set[int](), {}
    for kind, start, end, first, last in SequenceMatcher(None, old, new).get_opcodes():
        if kind != "equal":
            cuts.update(range(start, end))
            added[start] = new[first:last]
    return cuts, added
