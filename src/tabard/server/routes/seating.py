"""The ways to a seat."""

from urllib.parse import urlsplit

import segno
from litestar import get, post
from litestar.di import NamedDependency
from litestar.params import JSONBody

from tabard.refusal import Malformed
from tabard.server import access
from tabard.server.house import House
from tabard.server.messages import Invitation, Joining, Key
from tabard.server.network import is_loopback
from tabard.server.refusals import AnyRequest
from tabard.server.room import Room


@post("tables/{table:str}/gm", guards=[access.host])
async def new_gm_key(room: NamedDependency[Room]) -> Key:
    """One more key to the GM's seat. The older ones keep working."""
    return Key(await room.new_gm_key())


@get("tables/{table:str}/invitation", guards=[access.gm])
async def get_invitation(
    request: AnyRequest, house: NamedDependency[House], room: NamedDependency[Room]
) -> Invitation:
    """The link by which players join."""
    try:
        link = f"{_page_url(request, house.lan_url)}#/join/{room.id}/{room.invite}"
        qr = segno.make_qr(link).svg_data_uri(border=4, light="#fff", omitsize=True)
    except ValueError:
        raise Malformed("The Host and X-Forwarded headers do not make an address.") from None
    return Invitation(invite=room.invite, link=link, qr=qr)


@post("tables/{table:str}/seats", guards=[access.anyone])
async def join(room: NamedDependency[Room], data: JSONBody[Joining]) -> Key:
    """Take a player's seat, with the table's invitation."""
    return Key(await room.join(data.invite, data.name))


def _page_url(request: AnyRequest, lan_url: str | None) -> str:
    """The address that the GM came by, unless that would lead a phone back to itself."""
    headers = request.headers
    scheme = headers.get("X-Forwarded-Proto", request.scope["scheme"])
    host = headers.get("X-Forwarded-Host") or headers.get("Host", "localhost")
    url = f"{scheme}://{host}{headers.get('X-Forwarded-Prefix', '').rstrip('/')}/"
    return lan_url if lan_url and is_loopback(urlsplit(url).hostname or "") else url


ROUTES = [new_gm_key, get_invitation, join]
