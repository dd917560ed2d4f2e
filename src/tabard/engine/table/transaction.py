"""A command's changes until they are committed. They are made on a copy, so a refusal is free."""

from collections.abc import Iterable
from datetime import UTC, datetime
from secrets import token_hex
from typing import Any

import msgspec

from tabard.dice import Source
from tabard.engine.commands.command import Command, Result
from tabard.engine.context.resolver import NoResolver
from tabard.engine.game.protocol import Game, Play
from tabard.engine.journal.editing import JournalEdit
from tabard.engine.log.events import Event
from tabard.engine.log.facts import Doubted, Fact
from tabard.engine.model.blobs import Blobs
from tabard.engine.model.state import State
from tabard.engine.scenes.prepared import PreparedScenes
from tabard.engine.scenes.stairs import PreparedStairs
from tabard.engine.table.history import Entry, Head, History, Step
from tabard.engine.table.loader import PlayLoader
from tabard.engine.table.open_journal import OpenJournal
from tabard.engine.table.patch import Tree, diff


class TableServices(msgspec.Struct, kw_only=True):
    """What stays the same for as long as a table is open."""

    game: Game
    history: History
    journal: OpenJournal
    loader: PlayLoader
    dice: Source
    live: bool
    """People are there to be asked. Otherwise a question takes its default answer."""
    stairs: PreparedStairs = msgspec.field(default_factory=PreparedStairs)


class Transaction:
    def __init__(self, services: TableServices, head: Head, seat: str) -> None:
        self.services = services
        self.head = head.copy()
        self.head.entries += 1
        self.seat = self.head.seats[seat]
        self.events: list[Event] = []
        self.blobs = Blobs(services.history)
        self.step: Step | None = None
        self.pending = False
        self.journal_edit: JournalEdit | None = None

    def copy_of_state(self) -> State:
        state: State = msgspec.json.decode(self.head.state, type=self.services.game.state_type)
        return state

    def look(self) -> Play:
        """The table as the commanding seat finds it."""
        play = self.services.loader.load(self.copy_of_state(), NoResolver(), self.seat)
        play.open_campaign(self.blobs, self.head.scenes)
        return play

    def keep(self, state: State) -> None:
        self.head.state = msgspec.Raw(msgspec.json.encode(state))

    @property
    def scenes(self) -> PreparedScenes:
        return PreparedScenes(self.blobs, self.head.scenes)

    @property
    def journal(self) -> JournalEdit:
        if self.journal_edit is None:
            current = self.services.journal.current
            self.journal_edit = JournalEdit(current, self.seat, self.blobs, self.head.journal)
        return self.journal_edit

    def push_step(self, play: Play, before: Tree, **details: Any) -> Tree:
        """Keep a play's state, as a step that can be undone. Returns that state as plain data."""
        self.services.loader.save(play, self.blobs)
        self.keep(play.state)
        after: Tree = msgspec.to_builtins(play.state, str_keys=True)
        forward, backward = diff(before, after), diff(after, before)
        self.step = Step(
            below=self.head.done, seat=play.seat.id, forward=forward, backward=backward, **details
        )
        self.head.done, self.head.undone = self.head.entries, []
        return after

    def report(self, fact: Fact, **details: Any) -> None:
        """Put a fact in the log. `details` are further fields of its event, such as `audience`."""
        self.events.append(Event.of(fact, **details))

    def report_doubts(self, doubts: Iterable[str]) -> None:
        """Tell the GM of likely mistakes. One that this entry tells of already is not repeated."""
        told = {event.text for event in self.events}
        for fact in map(Doubted, dict.fromkeys(doubts)):
            if fact.sentence() not in told:
                self.report(fact, audience=[])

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


class TableCommand(Command[Play], kw_only=True):
    """A command about the table and not the game, such as chat. It never enters the undo stack."""

    def run(self, transaction: Transaction) -> Result | None:
        raise NotImplementedError
