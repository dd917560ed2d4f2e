"""The worker of a stored campaign, which adds keys, the invitation and the scene editor."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from tabard.engine.log.facts import Fact
from tabard.engine.model.seats import (
    DISPLAY,
    GM,
    Seat,
    read_seat_name,
    same_name,
    seat_named,
    seats_called,
)
from tabard.engine.table.replies import Reply
from tabard.engine.table.scene_editor import SceneEditor
from tabard.engine.table.table import Table
from tabard.engine.table.trial import begin_trial
from tabard.reading.words import shortened
from tabard.refusal import Forbidden, Illegal, Unknown
from tabard.server.messages import JoinReply, JoinRequest, OldSeat, SeatRequest, SeatTicket, Welcome
from tabard.server.tables.bad_keys import WrongInvitation, bad_key, not_yet_allowed
from tabard.server.tables.feed import Device
from tabard.server.tables.open_editors import OpenEditors
from tabard.server.tables.pacer import Pacer
from tabard.server.tables.rate_limits import LogQuota
from tabard.server.tables.seat_requests import UNANSWERED, PendingRequest, SeatRequests
from tabard.server.tables.table_worker import TableWorker
from tabard.store import Campaign, keys
from tabard.store.keys import Revoked
from tabard.store.unused_uploads import UnusedUploads

T = TypeVar("T")

_NO_SEAT = ""
"""Stands for everyone who has no seat yet, so that they share one queue."""


class InvitationRenewed(Fact):
    kind = "seat"
    closed: bool

    def sentence(self) -> str:
        return "Joining is closed" if self.closed else "There is a new invitation"


class SeatNews(Fact):
    kind = "seat"
    news: str

    def sentence(self) -> str:
        return self.news


class CampaignWorker(TableWorker):
    """A table worker that owns its thread and its campaign's file."""

    def __init__(self, campaign: Campaign) -> None:
        self.id = campaign.id
        self.invite = campaign.invite()
        self._campaign = campaign
        self._log_quotas: defaultdict[str, LogQuota] = defaultdict(LogQuota)
        # In memory, so that a stranger is turned away without queueing for the table's thread.
        self._seats = campaign.seats_by_key()
        self._requests = SeatRequests()
        self._editors = OpenEditors(lambda editor: TableWorker(editor, self._thread, parent=self))
        table = Table(campaign, live=True)
        super().__init__(table, ThreadPoolExecutor(1, thread_name_prefix=f"table-{self.id}"))
        self._pacer = Pacer(
            lambda move: self._submit(lambda: self._change(GM, move)), self._feed.is_connected
        )

    async def run(
        self, seat: str, given: str | Mapping[str, Any], request: str, *, view: bool = True
    ) -> Reply:
        reply = await super().run(seat, given, request, view=view)
        self._wake_pacer()
        return reply

    async def connect(self, device: Device) -> None:
        await super().connect(device)
        self._wake_pacer()

    def seat_of(self, key: str) -> str:
        """Return the seat that a key opens, or refuse the key.

        A GM's key with `@SEAT` after it opens that seat, to see just what it sees.
        """
        own, _, borrowed = key.partition("@")
        seat = self._seats.get(keys.hashed(own))
        if borrowed:
            seat = borrowed if seat == GM else None
        if seat is None and self._requests.is_waiting(key, time.monotonic()):
            raise not_yet_allowed()
        if seat is None or not self._table.has_seat(seat):
            raise bad_key(seat)
        return seat

    async def welcome(self, invite: str) -> Welcome:
        """Say whether an invitation lets a visitor join.

        Only those who could join, and so see them anyway, are told who has a seat.
        """
        if not self._accepts_invite(invite):
            return Welcome(joining="uninvited" if self.invite else "closed", seats=[])

        def look(_: Table) -> Welcome:
            seats = [OldSeat(each.name, self._is_keyless(each)) for each in self._players()]
            return Welcome(joining="open", seats=seats)

        return await self.call(_NO_SEAT, look)

    async def join(self, joining: JoinRequest) -> str:
        """Seat a player, and return their key."""
        self._require_invite(joining.invite)

        def join() -> str:
            if seat := self._keyless_namesake(joining):
                return self._take_by_name(seat)
            return self._issue_key(lambda: self._table.join(joining.name).id)

        return await self._queued(_NO_SEAT, join)

    async def ask_to_join(self, joining: JoinRequest) -> JoinReply:
        """Record a request for the seat that `join` would give. Nothing is stored yet."""
        self._require_invite(joining.invite)

        def ask() -> JoinReply:
            now = time.monotonic()
            if request := self._requests.sent_before(joining.retry_token, now):
                return JoinReply(request.key, self._view_of(request))
            if seat := self._keyless_namesake(joining):
                request = self._requests.add(seat, now)
            else:
                request = self._requests.add_newcomer(read_seat_name(joining.name), now)
            request.retry_token = joining.retry_token
            return JoinReply(request.key, self._view_of(request))

        return await self._queued(_NO_SEAT, ask)

    async def seat_for_trial(self) -> str:
        """Seat the one player of a trial, and return their key."""
        return await self._queued(GM, lambda: self._issue_key(lambda: begin_trial(self._table)))

    async def ask_for_seat(self, name: str) -> SeatTicket:
        """Record a player's request for their old seat.

        It needs no invitation, since nothing is given until the GM allows it.
        """

        def ask() -> SeatTicket:
            if len(found := seats_called(name, self._players())) != 1:
                raise Unknown(
                    f'No player here is called "{shortened(name)}". '
                    "Type your name just as it was, or ask the GM for the invitation."
                )
            request = self._requests.add(found[0], time.monotonic())
            return SeatTicket(request.id, request.name, request.code, request.key)

        return await self._queued(_NO_SEAT, ask)

    async def seat_request(self, request_id: str) -> SeatRequest:
        return await self._queued(
            _NO_SEAT, lambda: self._view_of(self._requests.find(request_id, time.monotonic()))
        )

    async def withdraw_seat_request(self, request_id: str) -> SeatRequest:
        def withdraw() -> SeatRequest:
            request = self._requests.find(request_id, time.monotonic())
            if request.state == "waiting":
                request.state = "refused"
            return self._view_of(request)

        return await self._queued(_NO_SEAT, withdraw)

    async def seat_requests(self) -> list[SeatRequest]:
        def unanswered() -> list[SeatRequest]:
            recent = map(self._view_of, self._requests.unanswered(time.monotonic()))
            return [each for each in recent if each.state in UNANSWERED]

        return await self._queued(GM, unanswered)

    async def answer_seat_request(self, request_id: str, *, allow: bool) -> SeatRequest:
        def answer() -> SeatRequest:
            request = self._requests.find(request_id, time.monotonic())
            seat, name, state = request.seat, request.name, self._view_of(request).state
            if state not in UNANSWERED:
                raise Illegal(f"That request has been {state} already.")
            if seat is None:
                if allow:
                    self._issue_key(lambda: self._table.join(name).id, request.key)
            elif allow and state == "waiting":
                self._move(seat, request.key, f"{name} is back at the table")
            elif not allow and state == "taken":
                # With a key that nobody holds, the seat cannot be taken by its name again.
                self._move(seat, keys.new_key(), f"Whoever took {name}'s seat is signed out")
            request.state = "allowed" if allow else "refused"
            return self._view_of(request)

        return await self._queued(GM, answer)

    async def new_gm_key(self) -> str:
        return await self._queued(GM, lambda: self._issue_key(lambda: GM))

    async def new_display_key(self) -> str:
        def seat_display() -> str:
            if not self._table.has_seat(DISPLAY):  # A removed one had the same id.
                self._campaign.revoke_keys(DISPLAY, Revoked.REMOVED)
            return self._table.seat_display()

        return await self._queued(GM, lambda: self._issue_key(seat_display))

    async def move_seat(self, name: str) -> str:
        """Issue a new key to a player's seat or the display's, and revoke its old ones."""

        def move() -> str:
            seat = seat_named(name, {each.id: each for each in self._table.seats})
            if seat.is_gm:
                raise Illegal("The GM's keys come from the host's home page.")
            self._move(seat.id, key := keys.new_key(), f"{seat.name} moves to a new device")
            return key

        return await self._queued(GM, move)

    async def renew_invite(self, *, closed: bool) -> None:
        def renew() -> None:
            with self._publishing(), self._all_or_nothing():
                invite = self._campaign.renew_invite(closed=closed)
                self._table.announce(InvitationRenewed(closed))
            self.invite = invite
            self._requests.forget_newcomers()

        await self._queued(GM, renew)

    async def scene_editor(self, name: str) -> TableWorker:
        """Return the worker of a prepared scene's editor, given the scene's name or id."""

        def find() -> TableWorker:
            scene_id = self._table.prepared_scenes.find(name)
            open_editor = partial(SceneEditor.open, self._table, self._campaign, scene_id)
            return self._editors.worker_for(scene_id, open_editor)

        return await self._queued(GM, find)

    @property
    def written(self) -> int:
        """The bytes added to the history since it was opened. Any thread may read it."""
        return self._campaign.written

    def delete_uploads(self, unused: UnusedUploads) -> None:
        """Delete those that no scene editor's undo can reach either. It waits for the table."""
        histories = self._editors.histories()  # Lazy, so it is read on the table's thread.
        self._thread.submit(unused.delete, self._campaign, histories).result()

    async def disconnect_all(self) -> None:
        """Disconnect every device, the scene editor's too. They will try to reconnect."""

        def disconnect_all() -> None:
            self.drop_devices()
            self._editors.close_all()

        await self._submit(disconnect_all)

    def close(self) -> None:
        self.runs.close()
        self._thread.shutdown()
        self._campaign.close()

    def _change(self, seat: str, change: Callable[[Table], T]) -> T:
        quota, before = self._log_quotas[seat], self.written
        if seat != GM:
            quota.require(time.monotonic())
        result = super()._change(seat, change)
        quota.spend(self.written - before, time.monotonic())
        self._editors.close_stale()
        return result

    def _wake_pacer(self) -> None:
        if self._table.has_no_gm:
            self._pacer.wake()

    def _accepts_invite(self, invite: str) -> bool:
        return bool(self.invite) and keys.same(invite, self.invite)

    def _require_invite(self, invite: str) -> None:
        if not self.invite:
            raise Forbidden("This table is not taking new players. Ask the GM to open it.")
        if not self._accepts_invite(invite):
            raise WrongInvitation(
                "That is not this table's invitation. Ask the GM for the link again."
            )

    def _keyless_namesake(self, joining: JoinRequest) -> Seat | None:
        """The seat of this name that no key opens. With `only_new`, any namesake is refused."""
        seat = next((each for each in self._players() if same_name(joining.name, each.name)), None)
        if seat and joining.only_new:
            raise Illegal(f"{seat.name} has a seat at this table already.")
        return seat if seat and self._is_keyless(seat) else None

    def _players(self) -> list[Seat]:
        return [seat for seat in self._table.seats if seat.role == "player"]

    def _is_keyless(self, seat: Seat) -> bool:
        """Whether no key opens the seat, as after an import."""
        return seat.id not in self._seats.values()

    def _take_by_name(self, seat: Seat) -> str:
        def take() -> str:
            self._table.announce(SeatNews(f"{seat.name} is back at the table, by giving that name"))
            return seat.id

        key = self._issue_key(take)
        self._requests.note_taken(seat, time.monotonic())
        return key

    def _view_of(self, request: PendingRequest) -> SeatRequest:
        seat = request.seat
        state = request.state if seat is None or self._table.has_seat(seat) else "refused"
        in_use = seat is not None and self._feed.is_connected(seat)
        return SeatRequest(request.id, request.name, request.code, state, in_use, seat is None)

    def _move(self, seat: str, key: str, news: str) -> None:
        """Make this the seat's only key."""
        with self._publishing():
            with self._all_or_nothing():
                self._campaign.revoke_keys(seat, Revoked.MOVED)
                self._campaign.add_key(key, seat)
                self._table.announce(SeatNews(news))
            self._feed.disconnect_seat(seat, bad_key(Revoked.MOVED))
        self._requests.refuse_all(seat)

    def _issue_key(self, find_seat: Callable[[], str], key: str | None = None) -> str:
        """Make a key to a seat. A new seat is saved with it, so that none is left without one."""
        key = key or keys.new_key()
        with self._publishing(), self._all_or_nothing():
            self._campaign.add_key(key, find_seat())
        return key

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        try:
            with self._campaign.transaction():
                yield
        except Exception:
            # Memory must not outrun the file.
            self._table = Table(self._campaign, live=True)
            self._editors.close_all()
            raise
        self._seats = self._campaign.seats_by_key()
