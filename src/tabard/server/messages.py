"""The bodies of requests, and the replies that are the server's own and not the table's."""

from typing import Annotated, Any, ClassVar, Literal, NewType, TypeVar

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from tabard.engine.log.events import Event
from tabard.engine.table.replies import Error
from tabard.engine.views.frame import Frame
from tabard.reading.files import LARGEST_FILE
from tabard.reading.words import listed, shortened
from tabard.refusal import Malformed, OverLimit

LARGEST_FILE_AS_JSON = 3 * LARGEST_FILE  # Escapes such as \u00e9 swell it.


class Body(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """The base of every request's body. It refuses unknown fields."""


B = TypeVar("B", bound=Body)


class NewTable(Body):
    """A request for a new campaign: from a scene file's text, a game's starter adventure, or blank.

    A blank one has the built-in content, or the content and rulings of the campaign `library`.
    """

    scene: str | None = None
    game: str | None = None
    name: str | None = None
    blank: bool = False
    library: str | None = None

    def __post_init__(self) -> None:
        if (self.scene is None) == (self.game is None):
            raise Malformed('Send either a "scene", as TOML text, or a "game".')
        if self.blank and self.game is None:
            raise Malformed('A blank campaign has no "scene". Send a "game".')
        if self.library is not None and not self.blank:
            raise Malformed('Only a blank campaign takes a "library". Add "blank": true.')


class JoinRequest(Body):
    """A request for a player's seat. With `only_new`, a name that is in use is refused.

    On a public address, one that is sent again with its `retry_token` gets the same reply.
    The token must be as hard to guess as a key.
    """

    schema_name: ClassVar[str] = "Joining"

    invite: str
    name: str
    only_new: bool = False
    retry_token: Annotated[str, Meta(min_length=16, max_length=100)] | None = None


class WelcomeRequest(Body):
    """The invitation that a visitor has, which may be old or empty."""

    invite: str


class SeatReturnRequest(Body):
    """A player's request for the seat that they had, by its name."""

    name: str


class SeatDecision(Body):
    allow: bool


class AddressChoice(Body):
    """The address that links should carry. With no `ip`, Tabard chooses."""

    ip: str | None = None


class CommandRequest(Body):
    """A command, as a line or as JSON. Sent again with the same id, it changes nothing.

    With `view` false, the reply has no view, and none is built.
    """

    schema_name: ClassVar[str] = "Order"

    id: str
    line: str | None = None
    command: dict[str, Any] | None = None
    view: bool = True

    def __post_init__(self) -> None:
        if (self.line is None) == (self.command is None):
            raise Malformed('Send either a "line" or a "command".')


class InvitationRequest(Body):
    """A request for a new invitation or, with `closed`, for none."""

    schema_name: ClassVar[str] = "Renewal"

    closed: bool = False


class Greeting(Body):
    """The first message on a WebSocket. With `heartbeat`, a `Heartbeat` comes every 3 seconds.

    With `only_changed_views`, an `Update` that changes nothing, such as chat, has no view. With
    `patches`, that holds too, and each view but the first comes as a `patch` of the one before.
    """

    key: str
    heartbeat: bool = False
    only_changed_views: bool = False
    patches: bool = False


class GameSummary(Struct):
    id: str
    title: str
    blurb: str
    starter: str
    has_trial: bool


class NewTrial(Body):
    game: str


class Trial(Struct):
    """A sample fight's table, and the key of its one player."""

    id: str
    key: str


class Created(Struct):
    id: str
    gm_key: str
    invite: str


class File(Struct):
    toml: str


class Key(Struct):
    key: str


class Invitation(Struct):
    """What a player needs to join. `qr` is the link as a QR code: an SVG in a data URI."""

    invite: str
    link: str
    qr: str


class SeatLink(Struct):
    """A key, and the link and the QR code that carry it."""

    key: str
    link: str
    qr: str


class OldSeat(Struct):
    name: str
    keyless: bool


class Welcome(Struct):
    """Whether an invitation lets a new player in, and if it does, who has a seat already."""

    joining: Literal["open", "closed", "uninvited"]
    seats: list[OldSeat]


class SeatTicket(Struct):
    """The receipt for a seat request. `key` opens the seat once the GM has allowed it."""

    id: str
    name: str
    code: str
    key: str


SeatRequestState = Literal["waiting", "taken", "allowed", "refused"]
"""A seat with no key is `taken` at once by whoever joins in its name, and the GM is asked after."""


class SeatRequest(Struct):
    """A request for a seat, and how it stands.

    `code` tells two askers apart. `in_use` means that the seat is open on some screen.
    A `newcomer` asks for a new seat, and anyone else for the one that they had.
    """

    id: str
    name: str
    code: str
    state: SeatRequestState
    in_use: bool
    newcomer: bool


class JoinReply(Struct):
    """A player's key. With a `request`, it opens their seat only once the GM has allowed that."""

    key: str
    request: SeatRequest | UnsetType = UNSET


class ImproviserView(Struct):
    schema_name: ClassVar[str] = "Improvising"

    tests: dict[str, str]
    cost: str


class Story(Struct):
    markdown: str


Jpeg = NewType("Jpeg", bytes)
CampaignFile = NewType("CampaignFile", bytes)
Zip = NewType("Zip", bytes)
AnyFile = NewType("AnyFile", bytes)
MEDIA_TYPES: dict[object, str] = {
    Jpeg: "image/jpeg",
    CampaignFile: "application/octet-stream",
    Zip: "application/zip",
    AnyFile: "*/*",
}


class Update(Struct, kw_only=True):
    """A seat's new view and events, on a WebSocket. `seq` counts from 0 on each connection."""

    seq: int
    view: Frame | UnsetType = UNSET
    patch: dict[str, Any] | list[Any] | UnsetType = UNSET
    events: list[Event]


class Heartbeat(Struct):
    """A message on a WebSocket that says only that the connection is alive. It has no `seq`."""

    heartbeat: bool = True


class Failure(Struct, kw_only=True):
    """The reply to a request that was refused before it reached a table."""

    ok: bool = False
    error: Error


def read_body(json: bytes | str, kind: type[B]) -> B:
    """Decode a request's JSON, or refuse it with the fields that it should have."""
    try:
        return msgspec.json.decode(json, type=kind)
    except RecursionError:
        raise OverLimit("The request is nested too deeply.") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        fields = listed(f'"{name}"' for name in kind.__struct_fields__)
        raise Malformed(
            f"The request cannot be read: {shortened(str(error), 200)}. "
            f"It must be a JSON object, whose fields are {fields}."
        ) from None
