"""Who may use a route. Each route names one of these guards, which runs before its body is read."""

from typing import Any

from litestar.connection import ASGIConnection
from litestar.handlers import BaseRouteHandler

from tabard.engine.seats import GM
from tabard.refusal import Forbidden
from tabard.server.house import House
from tabard.server.room import BadKey, Room
from tabard.store import keys

Connection = ASGIConnection[Any, Any, Any, Any]


async def anyone(connection: Connection, _: BaseRouteHandler) -> None:
    """No key."""


async def host(connection: Connection, _: BaseRouteHandler) -> None:
    """The host key."""
    if not keys.same(_key(connection), (await _house(connection)).folder.host_key):
        raise BadKey("This needs the host key. Open the link that Tabard prints when it starts.")


async def seated(connection: Connection, _: BaseRouteHandler) -> None:
    """The key of any seat at the table."""
    await _seat(connection)


async def gm(connection: Connection, _: BaseRouteHandler) -> None:
    """A GM key of the table."""
    if await _seat(connection) != GM:
        raise Forbidden("Only the GM can do that.")


async def _house(request: Connection) -> House:
    house: House = request.app.state.house
    return house


async def _room(request: Connection) -> Room:
    return await (await _house(request)).room(request.path_params["table"])


async def _seat(request: Connection) -> str:
    return (await _room(request)).seat_of(_key(request))


def _key(connection: Connection) -> str:
    scheme, _, key = connection.headers.get("Authorization", "").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else ""


DEPENDENCIES = {"house": _house, "room": _room, "seat": _seat}
"""What a route gets by naming it as a parameter."""
