"""Drafts a recap of a game session from its log."""

from collections.abc import Iterable, Iterator

from tabard.engine.log.events import Event
from tabard.engine.log.story import escaped, not_undone, sentence

FOLDER = "Recaps"

_MILESTONES = {
    *("scene", "fight", "peace", "fall", "death", "rout", "loot", "chest", "trap"),
    *("page", "picture", "rest", "time"),
}


def recap(events: Iterable[Event], milestones: frozenset[str]) -> str:
    """List what the whole table saw happen, by scene. It is empty if nothing did."""
    kinds = _MILESTONES | milestones
    told = [e for e in not_undone(events) if e.kind in kinds and e.audience is None]
    return "".join(_lines(e for e in told if not _is_traps_roll(e))).lstrip()


def _is_traps_roll(event: Event) -> bool:
    """It follows the springing of a trap, which is of the same kind and has the trap's name."""
    return event.kind == "trap" and "trap" not in event.fields


def _lines(events: Iterable[Event]) -> Iterator[str]:
    for event in events:
        yield (
            f"\n## {escaped(event.text)}\n\n" if event.kind == "scene" else f"- {sentence(event)}\n"
        )
