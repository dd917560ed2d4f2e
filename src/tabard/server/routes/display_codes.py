"""Routes that open the shared display by a short code."""

import time

from litestar import post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Struct

from tabard.server.messages import Body
from tabard.server.routes import access
from tabard.server.services import Services
from tabard.server.tables.campaign_worker import CampaignWorker
from tabard.server.tables.display_codes import MINUTES_KEPT, DisplayKey


class DisplayCode(Struct):
    code: str
    minutes: int
    """How long it works for."""


class TypedCode(Body):
    code: str


@post("tables/{table:str}/display-code", guards=[access.gm], private=True)
async def new_display_code(
    services: NamedDependency[Services], campaign: NamedDependency[CampaignWorker]
) -> DisplayCode:
    """A code to type on a television, which opens the shared display once."""
    opens = DisplayKey(campaign.id, await campaign.new_display_key())
    return DisplayCode(services.display_codes.issue(opens, time.monotonic()), MINUTES_KEPT)


@post("display-key", guards=[access.anyone], private=True, status_code=200)
async def redeem_display_code(
    services: NamedDependency[Services], data: JSONBody[TypedCode]
) -> DisplayKey:
    """Trade a code for the display's key."""
    return services.display_codes.redeem(data.code, time.monotonic())


ROUTES = [new_display_code, redeem_display_code]
