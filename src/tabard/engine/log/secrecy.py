"""Who may see what in the log: settled once when a command is committed, and applied on reading."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from tabard.dice import Die
from tabard.engine.log.events import Event
from tabard.engine.log.facts import Report
from tabard.engine.log.sums import Note, Origin, Part, Sum
from tabard.engine.model.seats import Seat
from tabard.engine.model.state import Creature, State

UNKNOWN = "something unknown"
"""What players read in place of the name of a foe's trait."""
UNEXPLAINED = "Something happens"
"""How a trigger's sentence begins, for a seat that may not know whose doing it is."""


def is_open(creature: Creature, state: State) -> bool:
    """Whether players may know this creature's numbers."""
    return not creature.hidden and (creature.hero or state.rulings.open_stats)


def as_event(
    report: Report,
    state: State,
    seats: Iterable[Seat] = (),
    audience: list[str] | None = None,
    typed: Collection[tuple[Die, ...]] = (),
) -> Event:
    """Record an event with its audience, and that of each of its parts.

    An event that names hidden creatures reaches only a player who holds them all.
    """
    named = report.fact.named()
    present: dict[str, Creature] = {**state.creatures, **{each.id: each for each in named}}
    hidden = {creature.id for creature in named if creature.hidden}
    if report.gm_only:
        audience = []
    elif hidden:
        audience = [seat.id for seat in seats if hidden <= set(seat.heroes)]

    def guarded(owner: str | None) -> bool:
        if owner is None or (audience and owner in hidden):
            return False
        return not (owner in present and is_open(present[owner], state))

    def judged(origin: Origin | None) -> Origin | None:
        return origin and replace(
            origin, owner=None, gm_only=origin.gm_only or guarded(origin.owner)
        )

    def with_audience(part: Part, owner: str | None) -> Part:
        loud = bool(part.dice) or part.times or part.origin is not None
        return replace(
            part,
            gm_only=part.gm_only or (guarded(owner) and not loud),
            typed=bool(part.dice) and any(part.dice is dice for dice in typed),
            origin=judged(part.origin),
        )

    return Event.of(
        report.fact,
        sums=[
            replace(s, parts=[with_audience(part, s.owner) for part in s.parts])
            for s in report.sums
        ],
        notes=[
            replace(note, gm_only=note.gm_only or guarded(note.owner), origin=judged(note.origin))
            for note in report.notes
        ],
        outcome=report.outcome,
        rule=report.rule,
        audience=audience,
    )


def shown_to(seat: Seat, events: Iterable[Event]) -> list[Event]:
    """Filter events down to what a seat may see. Every event passes this on its way out."""
    if seat.is_gm:
        return list(map(explained, events))
    public = (
        replace(
            event,
            sums=[shown for sum_ in event.sums if (shown := _public(sum_))],
            trails=[trail for trail in event.trails if not trail.gm_only],
            notes=[_public_note(note) for note in event.notes if not note.gm_only],
        )
        for event in events
        if event.audience is None or seat.id in event.audience
    )
    return list(map(explained, public))


def explained(event: Event) -> Event:
    """Name a trigger in its sentence, if the seat has been left the note that names it."""
    origin = event.notes[0].origin if event.kind == "trigger" and event.notes else None
    if origin is None:
        return event
    return replace(event, text=event.text.replace(UNEXPLAINED, f"{origin.name} takes effect", 1))


def sums_for(seat: Seat, sums: dict[str, Sum]) -> dict[str, Sum]:
    """Return the sums on a sheet as a seat reads them, without the names that are secret."""
    if seat.is_gm:
        return sums
    return {key: replace(s, parts=list(map(_public_part, s.parts))) for key, s in sums.items()}


def _public(sum_: Sum) -> Sum | None:
    parts = [_public_part(part) for part in sum_.parts if not part.gm_only]
    partial = len(parts) < len(sum_.parts)
    total = sum_.total if sum_.open_total or not partial else None
    if total is None and not parts:
        return None
    return replace(sum_, parts=parts, total=total, partial=partial, owner=None)


def _public_part(part: Part) -> Part:
    """Return a part as players read it, without a name that is the GM's alone."""
    return (
        replace(part, label=UNKNOWN, origin=None) if part.origin and part.origin.gm_only else part
    )


def _public_note(note: Note) -> Note:
    if note.origin and note.origin.gm_only:
        return Note(note.text.replace(note.origin.name, UNKNOWN), note.rule)
    return replace(note, owner=None)
