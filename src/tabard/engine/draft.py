"""A command's work in progress. It is a copy, so a refusal leaves the table as it was."""

from datetime import UTC, datetime
from secrets import token_hex
from typing import Any

import msgspec

from tabard.dice import Source
from tabard.engine.binder import Binder, Prepared
from tabard.engine.events import Event
from tabard.engine.fate import NoFate
from tabard.engine.game import AnyGame
from tabard.engine.journal import Entry, Head, Journal, Step
from tabard.engine.play import AnyPlay
from tabard.engine.shelf import Shelf, as_volume
from tabard.engine.state import State


class Setting(msgspec.Struct, kw_only=True):
    """What stays the same for as long as a table is open."""

    game: AnyGame
    journal: Journal
    shelf: Shelf
    dice: Source
    live: bool
    """People are there to be asked. Otherwise a question takes its default answer."""


class Draft:
    def __init__(self, setting: Setting, head: Head, seat: str) -> None:
        self.setting = setting
        self.head = msgspec.json.decode(msgspec.json.encode(head), type=Head)
        self.head.entries += 1
        self.seat = self.head.seats[seat]
        self.events: list[Event] = []
        self.volumes: dict[str, bytes] = {}
        self.step: Step | None = None
        self.pending = False

    def copy_of_state(self) -> State[Any]:
        state: State[Any] = msgspec.json.decode(self.head.state, type=self.setting.game.state_type)
        return state

    def look(self) -> AnyPlay:
        """The table as the commanding seat finds it."""
        return self.setting.shelf.lay_out(self.copy_of_state(), NoFate(), self.seat)

    def keep(self, state: State[Any]) -> None:
        self.head.state = msgspec.Raw(msgspec.json.encode(state))

    def binder(self) -> Binder:
        return Binder(self.setting.journal, self.head.scenes)

    def file(self, scene: Prepared) -> None:
        """Put a scene in the binder."""
        volume_id, data = as_volume(scene)
        self.volumes[volume_id] = data
        self.head.scenes[scene.outline.name] = volume_id

    def log(self, kind: str, text: str, **details: Any) -> None:
        self.events.append(Event(kind=kind, text=text, **details))

    def entry(self, result: dict[str, Any], request: str | None, fingerprint: str) -> Entry:
        entry_id, now = token_hex(8), datetime.now(UTC).isoformat(timespec="seconds")
        for event in self.events:
            event.entry, event.at, event.by = entry_id, now, event.by or self.seat.name
            event.undoable = self.step is not None
        return Entry(
            number=self.head.entries,
            id=entry_id,
            at=now,
            seat=self.seat.id,
            request=request,
            fingerprint=fingerprint,
            result=result,
            pending=self.pending,
            events=self.events,
            step=self.step,
        )
