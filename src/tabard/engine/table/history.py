"""A table's history: an entry for each command, the head, and the protocol of what stores them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Protocol

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from tabard.engine.journal.pages import Page
from tabard.engine.log.events import Event
from tabard.engine.model.blobs import BlobStore
from tabard.engine.model.no_gm import NoGmPlay
from tabard.engine.model.scene_cards import SceneIndex
from tabard.engine.model.seats import Seat
from tabard.engine.table.patch import Patch
from tabard.engine.table.questions import Known, Parked


class Step(Struct, kw_only=True):
    """One level of the undo stack, which is a list linked through the history."""

    below: int | None
    seat: str
    command: dict[str, Any]
    occasion: str
    """Who did what and when, by which a repeat of the command is known."""
    known: Known
    forward: Patch
    backward: Patch
    retractable: bool
    """It rolled and revealed nothing, so a player may take it back."""
    caveat: str = ""
    """What to tell the GM on undoing it, if part of what it did stands outside undo."""


class Entry(Struct, kw_only=True):
    """One accepted command."""

    number: int
    id: str
    at: str
    seat: str
    request: str | None = None
    """The id that the client sent, by which a second sending is known."""
    fingerprint: str = ""
    result: dict[str, Any] = {}
    pending: bool = False
    events: list[Event] = []
    step: Step | None = None


class Head(Struct, kw_only=True):
    """The table as it stands. It is written whole with each entry, so opening replays nothing."""

    game: str
    state: Raw
    """The game's play state, as JSON."""
    entries: int = 0
    seats: dict[str, Seat]
    parked: dict[str, Parked] = {}
    name: str = ""
    """The campaign's."""
    scenes: SceneIndex = {}
    shown: dict[str, list[str] | None] = {}
    """The pictures that have been shown, and to which seats, or None for all."""
    ink: dict[str, str] = {}
    """The blob of what is drawn on each map."""
    journal: dict[str, int] = {}
    """How many changes to the journal each seat, or `*` for all the players, has been shown."""
    recapped: int = 0
    """The last entry that a recap has covered."""
    done: int | None = None
    """The entry on top of the undo stack."""
    undone: list[int] = []
    """The entries that redo brings back, the next one last."""
    spare_dice: dict[str, Known] = {}
    """The faces of commands lately undone, by occasion."""
    no_gm: NoGmPlay | None = None

    def json_without_state(self) -> bytes:
        return msgspec.json.encode(replace(self, state=Raw(b"null")))

    def copy(self) -> "Head":
        """Return a copy to change. It shares the play state, which is large and immutable."""
        return replace(msgspec.json.decode(self.json_without_state(), type=Head), state=self.state)


class History(BlobStore, Protocol):
    def append(
        self, entry: Entry, head: Head, blobs: Mapping[str, bytes], pages: Iterable[Page] = ()
    ) -> None:
        """Store an entry, the head, blobs and pages, all or nothing. Blobs may exist already."""

    def pages(self) -> Iterable[Page]:
        """All of the journal."""

    def head(self) -> Head: ...

    def entry(self, number: int) -> Entry: ...

    def number_of(self, entry_id: str) -> int | None: ...

    def answered(self, seat: str, request: str) -> Entry | None:
        """The entry that this seat's request made, if it was sent before."""

    def newest_first(self, start: int) -> Iterator[Entry]:
        """The entries from number `start` down to 1, read as they are needed."""


class MemoryHistory:
    """A history in memory, for a table that need not outlive its process."""

    def __init__(self) -> None:
        self._heads: list[Head] = []
        self._entries: list[Entry] = []
        self._requests: dict[tuple[str, str | None], Entry] = {}
        self._blobs: dict[str, bytes] = {}
        self._pages: dict[str, Page] = {}

    def append(
        self, entry: Entry, head: Head, blobs: Mapping[str, bytes], pages: Iterable[Page] = ()
    ) -> None:
        self._pages |= {page.id: page for page in pages}
        self._heads[:] = [head]
        self._entries.append(entry)
        self._requests[entry.seat, entry.request] = entry
        self._blobs.update(blobs)

    def pages(self) -> Iterable[Page]:
        return list(self._pages.values())

    def head(self) -> Head:
        return self._heads[0]

    def entry(self, number: int) -> Entry:
        return self._entries[number - 1]

    def number_of(self, entry_id: str) -> int | None:
        return next((each.number for each in reversed(self._entries) if each.id == entry_id), None)

    def answered(self, seat: str, request: str) -> Entry | None:
        return self._requests.get((seat, request))

    def newest_first(self, start: int) -> Iterator[Entry]:
        return (self.entry(number) for number in range(start, 0, -1))

    def blob(self, blob_id: str) -> bytes:
        return self._blobs[blob_id]

    def find_blob(self, blob_id: str) -> bytes | None:
        return self._blobs.get(blob_id)

    def put_blobs(self, blobs: Mapping[str, bytes]) -> None:
        self._blobs.update(blobs)

    def contents(self) -> list[bytes]:
        """All that it holds, as JSON."""
        return [msgspec.json.encode([self._heads, self._entries]), *self._blobs.values()]
