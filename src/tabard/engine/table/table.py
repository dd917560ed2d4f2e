"""One group's campaign: the one way in for commands, and the one way out for what seats see."""

from collections.abc import Callable, Collection, Hashable, Mapping
from contextlib import suppress
from copy import copy
from secrets import token_hex
from typing import Any, Self, TypeVar

import msgspec
from msgspec.structs import replace

from tabard.dice import RandomSource
from tabard.engine.commands import help as help_
from tabard.engine.commands.command import Command, PlayCommand, Query, Result
from tabard.engine.commands.parser import read_command
from tabard.engine.content.catalogue import Rule, as_played
from tabard.engine.content.entries import Content
from tabard.engine.context.resolver import NoResolver
from tabard.engine.game.protocol import Game, Play
from tabard.engine.game.registry import find_game
from tabard.engine.journal.editing import JournalEdit
from tabard.engine.log.events import Event
from tabard.engine.log.facts import Fact
from tabard.engine.log.secrecy import shown_to
from tabard.engine.model.blobs import Blobs, digest
from tabard.engine.model.seats import (
    DISPLAY,
    GM,
    MOST_SEATS,
    Seat,
    display_seat,
    free_name,
    read_seat_name,
)
from tabard.engine.model.state import Creature
from tabard.engine.rules.authorisation import authorise
from tabard.engine.scenes.prepared import PreparedScenes
from tabard.engine.scenes.scene import Scene
from tabard.engine.table import log_pages
from tabard.engine.table.frames import frame_of, sound_in_play, view_basis
from tabard.engine.table.history import Entry, Head, History, MemoryHistory
from tabard.engine.table.ink import Ink, InkView
from tabard.engine.table.loader import PlayLoader
from tabard.engine.table.open_journal import OpenJournal, SeatJournal
from tabard.engine.table.perform import gets_past_question, perform
from tabard.engine.table.recaps import draft_recap
from tabard.engine.table.replies import Accepted, LogPage, Refused, Reply
from tabard.engine.table.stand_in import Move, next_moves
from tabard.engine.table.starting import start_campaign
from tabard.engine.table.transaction import TableCommand, TableServices, Transaction
from tabard.engine.table.undo_rights import stack_ends
from tabard.engine.views.board import BoardView, board_view, tile_of
from tabard.engine.views.frame import Frame
from tabard.engine.views.options import Options
from tabard.media import pictures, sounds
from tabard.refusal import Forbidden, Malformed, OverLimit, Refusal, Unknown

T = TypeVar("T")

LONGEST_REQUEST_ID = 100


class Joined(Fact):
    kind = "seat"
    joined: str

    def sentence(self) -> str:
        return f"{self.joined} joins the table"


class Table:
    """A campaign in play. It stores each change before it shows it.

    Use it from one thread at a time. At a `live` table a command may be parked on a question;
    otherwise the default answers it.
    """

    def __init__(self, history: History, *, seed: int | None = None, live: bool = False) -> None:
        """Open the campaign that a history holds. No rule runs."""
        head = history.head()
        self.game: Game = find_game(head.game)
        self._blobs = Blobs(history)
        self._services = _services(self.game, history, seed, live=live)
        self._show(head)

    @classmethod
    def start(
        cls,
        scene: Scene,
        history: History | None = None,
        *,
        name: str | None = None,
        seed: int | None = None,
        live: bool = False,
    ) -> Self:
        """Begin a campaign with a scene, in an empty history. It may be named apart from that."""
        history = MemoryHistory() if history is None else history
        start_campaign(_services(scene.game, history, seed, live=live), scene, name)
        return cls(history, seed=seed, live=live)

    @property
    def entries(self) -> int:
        """How many entries the history has. It grows with every change."""
        return self._head.entries

    @property
    def seats(self) -> list[Seat]:
        return list(self._head.seats.values())

    @property
    def name(self) -> str:
        return self._head.name

    @property
    def prepared_scenes(self) -> PreparedScenes:
        """The prepared scenes, to read. They are for the GM alone."""
        return PreparedScenes(self._blobs, self._head.scenes)

    def look_with_scenes(self) -> Play:
        """Like the GM's `look`, but it reaches the prepared scenes. Use it on the table's thread.

        It is a copy, so a scene can be tried out on it.
        """
        return Transaction(self._services, self._head, GM).look()

    def change_scenes(self, change: Callable[[PreparedScenes], object]) -> None:
        """Commit a change to the prepared scenes that leaves no line in the log."""
        self.change(lambda transaction: change(transaction.scenes))

    def change(self, change: Callable[[Transaction], T]) -> T:
        """Commit a change of the GM's that no command can carry, all or nothing."""
        transaction = Transaction(self._services, self._head, GM)
        result = change(transaction)
        self._commit(transaction, {}, None, "")
        return result

    @property
    def has_no_gm(self) -> bool:
        return self._head.no_gm is not None

    def moves_for_gm(self, away: Collection[str] = ()) -> list[Move]:
        """What the table would try next in the GM's place, without waiting for those `away`."""
        return list(next_moves(self._head, self.look(), away))

    def move_for_gm(self, away: Collection[str] = ()) -> bool:
        """Make the first of those moves that the rules allow, and say whether there was one."""
        for move in self.moves_for_gm(away):
            with suppress(Refusal):
                self.change(move.make)
                return True
        return False

    def journal(self, seat: str = GM) -> SeatJournal:
        return SeatJournal(self._services.journal, self._head, self.look(seat))

    def edit_journal(
        self, change: Callable[[JournalEdit], T], seat: str = GM, request: str | None = None
    ) -> T:
        """Commit a change to the journal. It leaves no line in the log."""
        transaction = Transaction(self._services, self._head, self._seat(seat).id)
        result = change(transaction.journal)
        if transaction.journal.changed:
            self._commit(transaction, {}, request, "")
        return result

    def has_answered(self, seat: str, request: str) -> bool:
        return self._services.history.answered(seat, request) is not None

    @property
    def stamp(self) -> bytes:
        """A value that changes whenever the play state does."""
        return bytes(self._head.state)

    @property
    def view_basis(self) -> object:
        """A value that changes whenever any seat's view may have. It is quick to work out."""
        return view_basis(self._head, self._ends)

    def look(self, seat: str = GM) -> Play:
        """The table as it stands, to read or to fork. Later commands leave it as it is."""
        play = self._services.loader.load(self._state, NoResolver(), self._seat(seat))
        play.view_cache = self._view_cache
        return play

    def snapshot(self) -> Self:
        """The table at this moment, for another thread to put queries to."""
        return copy(self)

    def read(self, given: str | Mapping[str, Any]) -> Command:
        """Parse a line or its JSON twin as a command of this table's game, or raise a `Refusal`."""
        return read_command(given, self.game.verbs)

    def run(
        self, command: Command | str | Mapping[str, Any], seat: str = GM, request: str | None = None
    ) -> Reply:
        """Like `execute`, but the reply has the seat's view."""
        return self.with_view(self.execute(command, seat, request), seat)

    def execute(
        self, command: Command | str | Mapping[str, Any], seat: str = GM, request: str | None = None
    ) -> Reply:
        """Run a command, all or nothing. A `request` id that is sent again does nothing."""
        try:
            command = command if isinstance(command, Command) else self.read(command)
            if isinstance(command, Query):
                authorise(play := self.look(seat), command)
                return Accepted(result=command.run(play), events=[])
            entry = self._enter(command, seat, request)
        except Refusal as refusal:
            return Refused.of(refusal)
        events = shown_to(self._seat(seat), entry.events)
        return Accepted(pending=entry.pending, result=entry.result, events=events)

    def with_view(self, reply: Reply, seat: str) -> Reply:
        return replace(reply, view=self.view(seat))

    def join(self, name: str) -> Seat:
        """Seat a new player."""
        name = read_seat_name(name)
        transaction = Transaction(self._services, self._head, GM)
        seats = transaction.head.seats
        if len(seats) >= MOST_SEATS:
            raise OverLimit(f"A table has at most {MOST_SEATS} seats.")
        seat = Seat(id=token_hex(4), name=free_name(name, seats.values()))
        seats[seat.id] = seat
        transaction.report(Joined(seat.name), by=seat.name)
        self._commit(transaction, {}, None, "")
        return seat

    def seat_display(self) -> str:
        """The seat of the shared display, which sees what all may see and can do nothing."""
        if DISPLAY not in self._head.seats:
            transaction = Transaction(self._services, self._head, GM)
            transaction.head.seats[DISPLAY] = display_seat()
            self._commit(transaction, {}, None, "")
        return DISPLAY

    def announce(self, fact: Fact) -> None:
        """Log something that happened outside the table's own commands."""
        transaction = Transaction(self._services, self._head, GM)
        transaction.report(fact)
        self._commit(transaction, {}, None, "")

    def has_seat(self, seat: str) -> bool:
        return seat in self._head.seats

    def view(self, seat: str = GM) -> Frame:
        play = self.look(seat)
        return self.game.view(play, frame_of(play, self._head, self._ends))

    def options(self, who: str, seat: str = GM) -> Options:
        play = self.look(seat)
        creature = play.creature(who)
        # The shared display marks what a hero's blow would meet, such as a flank or cover.
        if not (play.controls(creature) or (seat == DISPLAY and creature.hero)):
            raise Forbidden(f"{creature.name} is not yours to play.")
        return self.game.options(play, creature)

    def board(self, seat: str = GM) -> BoardView:
        return board_view(self.look(seat))

    def ink(self, seat: str = GM) -> InkView:
        return Ink(self._head, self.look(seat), self._blobs).view()

    def put_blobs(self, blobs: Mapping[str, bytes]) -> None:
        """Keep an upload, for a command to name."""
        self._services.history.put_blobs(blobs)

    def picture(self, picture: str, seat: str = GM) -> bytes:
        """A portrait or a handout, if the seat has been shown it."""
        play, audience = self.look(seat), self._head.shown.get(picture, [])
        on_a_token = any(each.portrait == picture for each in play.seen())
        allowed = play.seat.is_gm or on_a_token or audience is None or seat in audience
        return self._blobs.uploaded(pictures.whole_id(picture if allowed else ""))

    def sound(self, sound: str, seat: str = GM) -> bytes:
        """A sound file. The shared display may have only that of the scene in play."""
        allowed = self._seat(seat).is_gm or sound == sound_in_play(self._state, self._head)
        if not (data := allowed and self._blobs.find(sounds.blob_id(sound))):
            raise Unknown("This scene has no such sound.")
        return data

    def tile(self, place: tuple[int, int, int], seat: str = GM) -> Callable[[], bytes | None]:
        return tile_of(self.look(seat), self._blobs, place)

    def content(self, seat: str = GM) -> Content:
        content: Content = self.game.shown_content(self.look(seat))
        return content

    def rules(self) -> list[Rule]:
        return as_played(self.game.catalogue, self._state.rulings)

    def verbs(self, seat: str = GM) -> list[help_.Verb]:
        return help_.describe(self.game.verbs, self._seat(seat))

    def log(self, seat: str = GM, limit: int = 100, before: str | None = None) -> LogPage:
        return log_pages.read_page(
            self._services.history, self.entries, self._seat(seat), limit, before
        )

    def events_since(self, entries: int, seat: str = GM) -> list[Event]:
        """List what a seat may see of all that came after the history had this many entries."""
        numbers = range(entries + 1, self.entries + 1)
        events = (event for n in numbers for event in self._services.history.entry(n).events)
        return shown_to(self._seat(seat), events)

    def _enter(self, command: Command, seat: str, request: str | None) -> Entry:
        self._seat(seat)
        fingerprint = digest(command)
        if request is not None:
            if len(request) > LONGEST_REQUEST_ID:
                raise OverLimit(f"A command's id may be at most {LONGEST_REQUEST_ID} characters.")
            if first := self._services.history.answered(seat, request):
                if first.fingerprint != fingerprint:
                    raise Malformed("That id was used for another command. Send a new id.")
                return first
        transaction = Transaction(self._services, self._head, seat)
        if isinstance(command, PlayCommand):
            result = perform(transaction, command, transaction.seat)
        else:
            assert isinstance(command, TableCommand)
            authorise(self.look(seat), command)
            result = command.run(transaction) or {}
        if any(map(self.game.ends_session, transaction.events)):
            with suppress(OverLimit):  # A full journal must not keep a session from ending.
                draft_recap(transaction)
        before = self._state.creatures
        entry = self._commit(transaction, result, request, fingerprint)
        self._close_settled_questions(before)
        return entry

    def _close_settled_questions(self, before: Mapping[str, Creature]) -> None:
        """Let a command go on if what it asked about a creature was settled in another way."""
        for parked in list(self._head.parked.values()):
            who = parked.question.decision and parked.question.who
            if who and before.get(who) != self._state.creatures.get(who):
                transaction = Transaction(self._services, self._head, GM)
                if gets_past_question(transaction, parked):
                    self._commit(transaction, {}, None, "")

    def _commit(
        self, transaction: Transaction, result: Result, request: str | None, fingerprint: str
    ) -> Entry:
        entry = transaction.entry(result, request, fingerprint)
        edit = transaction.journal_edit
        pages = edit.changed.values() if edit else ()
        self._services.history.append(entry, transaction.head, transaction.blobs.added, pages)
        if edit:
            self._services.journal.current = edit.journal
        self._show(transaction.head, before=self._head)
        return entry

    def _show(self, head: Head, before: Head | None = None) -> None:
        """Make this the head. What it shares with the one before is not decoded again."""
        if before is None or head.state != before.state:
            self._state = msgspec.json.decode(head.state, type=self.game.state_type)
            self._view_cache: dict[Hashable, Any] = {}
        if before is None or _stack_of(head) != _stack_of(before):
            self._ends = stack_ends(head, self._services.history)
        self._head = head

    def _seat(self, seat: str) -> Seat:
        if seat not in self._head.seats:
            raise Forbidden("That seat is not at this table.")
        return self._head.seats[seat]


def _stack_of(head: Head) -> object:
    return head.done, head.undone, bool(head.parked)


def _services(game: Game, history: History, seed: int | None, *, live: bool) -> TableServices:
    loader = PlayLoader(game, Blobs(history))
    return TableServices(
        game=game,
        history=history,
        journal=OpenJournal(history),
        loader=loader,
        dice=RandomSource(seed),
        live=live,
    )
