"""What every connection goes through: patience that runs out, and the headers that guard a page."""

import sys
from contextlib import suppress
from typing import Any

from litestar.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

from tabard.server.network import is_loopback

SECONDS_TO_ASK = 10
SECONDS_IDLE = 75
SECONDS_STALLED = 30
MOST_FROM_ONE_ADDRESS = 256

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' blob: data:; connect-src 'self'; frame-src 'self'; frame-ancestors 'self'; "
    "base-uri 'none'; form-action 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


def guarded(app: ASGIApp) -> ASGIApp:
    """Put the headers on every response, refusals included."""

    async def guarded_app(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        await app(scope, receive, send_guarded)

    return guarded_app


class Impatient(H11Protocol):
    """uvicorn waits for ever on a client that is slow to ask, to finish asking or to read."""

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._progress: object = None
        self._received = 0
        self._watch = self.loop.call_later(SECONDS_TO_ASK, self._look_in)
        address = self.client and self.client[0]
        # A proxy on this machine speaks for many, and has limits of its own.
        if address and not is_loopback(address):
            peers = (getattr(each, "client", None) for each in self.connections)
            if sum(peer[0] == address for peer in peers if peer) > MOST_FROM_ONE_ADDRESS:
                transport.abort()

    def data_received(self, data: bytes) -> None:
        self._received += len(data)
        super().data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        self._watch.cancel()
        super().connection_lost(exc)

    def _look_in(self) -> None:
        if self.transport.get_protocol() is not self:
            return  # It has become a WebSocket, which is pinged.
        cycle, unsent = self.cycle, self.transport.get_write_buffer_size()
        between_requests = cycle is None or cycle.response_complete
        waiting_on_them = between_requests or cycle.more_body or unsent
        # Dribbling a byte now and then is not progress.
        progress = (cycle, between_requests, unsent, self._received // 4096)
        if cycle is None or (waiting_on_them and progress == self._progress):
            self.transport.abort()
            return
        self._progress = progress
        patience = SECONDS_IDLE if between_requests else SECONDS_STALLED
        self._watch = self.loop.call_later(patience, self._look_in)


def widen_the_door() -> None:
    """Each table holds three files and each screen a socket, and macOS allows 256 unless asked."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 10_240)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
