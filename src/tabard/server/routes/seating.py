"""The ways to a seat."""

from urllib.parse import urlsplit

import segno
from litestar import get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody

from tabard.refusal import Malformed
from tabard.server import access
from tabard.server.hall import Hall
from tabard.server.house import House
from tabard.server.messages import Invitation, Joining, Key, Renewal, SeatLink
from tabard.server.network import is_loopback
from tabard.server.refusals import AnyRequest


@post("tables/{table:str}/gm", guards=[access.host])
async def new_gm_key(hall: NamedDependency[Hall]) -> Key:
    """One more key to the GM's seat. The older ones keep working."""
    return Key(await hall.new_gm_key())


@get("tables/{table:str}/invitation", guards=[access.showing])
async def get_invitation(request: AnyRequest, hall: NamedDependency[Hall]) -> Invitation:
    """The link by which players join. While joining is closed, its fields are empty."""
    return _invitation(request, hall)


@post("tables/{table:str}/invitation", guards=[access.gm], status_code=200)
async def renew_invitation(
    request: AnyRequest, hall: NamedDependency[Hall], data: JSONBody[Renewal]
) -> Invitation:
    """Make a new invitation, or close joining. The old one stops working, and seats stay."""
    await hall.renew_invite(closed=data.closed)
    return _invitation(request, hall)


@post("tables/{table:str}/seats", guards=[access.anyone])
async def join(hall: NamedDependency[Hall], data: JSONBody[Joining]) -> Key:
    """Take a player's seat, with the table's invitation."""
    return Key(await hall.join(data.invite, data.name))


@post("tables/{table:str}/seats/{whose:str}/key", guards=[access.gm])
async def move_seat(
    request: AnyRequest, hall: NamedDependency[Hall], whose: FromPath[str]
) -> SeatLink:
    """Move a seat to a new device. Its old keys stop working."""
    page, key = _page_url(request), await hall.move_seat(whose)
    return SeatLink(key, *_with_code(f"{page}#/table/{hall.id}/{key}"))


@post("tables/{table:str}/display", guards=[access.gm])
async def new_display_key(request: AnyRequest, hall: NamedDependency[Hall]) -> SeatLink:
    """A read-only link for the shared display."""
    page, key = _page_url(request), await hall.new_display_key()
    return SeatLink(key, *_with_code(f"{page}#/table/{hall.id}/{key}"))


def _invitation(request: AnyRequest, hall: Hall) -> Invitation:
    if not hall.invite:
        return Invitation("", "", "")
    return Invitation(
        hall.invite, *_with_code(f"{_page_url(request)}#/join/{hall.id}/{hall.invite}")
    )


def _with_code(link: str) -> tuple[str, str]:
    return link, segno.make_qr(link).svg_data_uri(border=4, light="#fff", omitsize=True)


def _page_url(request: AnyRequest) -> str:
    """The address that the GM came by, unless that would lead a phone back to itself."""
    house: House = request.app.state.house
    headers = request.headers
    scheme = headers.get("X-Forwarded-Proto", request.scope["scheme"])
    host = headers.get("X-Forwarded-Host") or headers.get("Host", "localhost")
    url = f"{scheme}://{host}{headers.get('X-Forwarded-Prefix', '').rstrip('/')}/"
    try:
        is_local = is_loopback(urlsplit(url).hostname or "")
        if scheme not in ("http", "https") or len(url) > 500:
            raise ValueError
    except ValueError:
        raise Malformed("The Host and X-Forwarded headers do not make an address.") from None
    return house.lan_url if house.lan_url and is_local else url


ROUTES = [new_gm_key, get_invitation, renew_invitation, join, move_seat, new_display_key]
