"""Routes that read, write and search the journal. The table decides what a seat may read."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, TypeVar

from litestar import get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, FromQuery, JSONBody
from msgspec import Meta, Struct

from tabard.engine.journal.editing import JournalEdit
from tabard.engine.journal.pages import LONGEST_PAGE, Page, PageVersion
from tabard.engine.journal.reader import PageCard, PageView
from tabard.engine.journal.search import Hit
from tabard.engine.model.seats import GM
from tabard.engine.table.table import LONGEST_REQUEST_ID, Table
from tabard.markdown.nodes import TextNode
from tabard.reading.files import plain_lines
from tabard.server.messages import Body
from tabard.server.routes import access
from tabard.server.tables.campaign_worker import CampaignWorker

T = TypeVar("T")

_LARGEST_BODY = 16 * LONGEST_PAGE  # Two texts, with escapes.


class NewPage(Body):
    """A page of the seat's own, or with `shared`, one that every player can write in."""

    title: str
    markdown: str = ""
    folder: str = ""
    shared: bool = False


class PageChange(Body):
    """Whatever is to change. Given `base`, the text that the writer began from, edits merge.

    Sent again with the same `id`, it changes nothing.
    """

    id: Annotated[str, Meta(max_length=LONGEST_REQUEST_ID)] | None = None
    markdown: str | None = None
    base: str | None = None
    title: str | None = None
    folder: str | None = None
    discarded: bool | None = None


class SavedPage(Struct):
    id: str
    title: str
    markdown: str


class FolderMove(Body):
    old: str
    new: str


class NotesToShow(Body):
    markdown: Annotated[str, Meta(max_length=LONGEST_PAGE)]


@get("tables/{table:str}/journal", guards=[access.seated])
async def list_pages(
    campaign: NamedDependency[CampaignWorker],
    seat: NamedDependency[str],
    q: FromQuery[str] = "",
    discarded: FromQuery[bool] = False,
) -> list[PageCard]:
    """The pages that this seat may read. With `q`, the best 100 that have those words."""
    if q.strip():
        return await campaign.offload(seat, lambda table: table.journal(seat).find_pages(q))
    return await campaign.offload(
        seat, lambda table: partial(table.journal(seat).reader.cards, discarded=discarded)
    )


@post("tables/{table:str}/journal", guards=[access.playing], request_max_body_size=_LARGEST_BODY)
async def add_page(
    campaign: NamedDependency[CampaignWorker], seat: NamedDependency[str], data: JSONBody[NewPage]
) -> SavedPage:
    """Add a page. The GM's is the GM's alone until `reveal-page`."""
    page = await edit_journal(
        campaign,
        seat,
        lambda edit: edit.add(data.title, data.markdown, data.folder, shared=data.shared),
    )
    return SavedPage(page.id, page.title, page.markdown)


@get("tables/{table:str}/journal/{page:str}", guards=[access.seated])
async def get_page(
    campaign: NamedDependency[CampaignWorker], seat: NamedDependency[str], page: FromPath[str]
) -> PageView:
    """A page, without what this seat may not read. The form of `nodes` may change."""
    return await campaign.offload(seat, lambda table: table.journal(seat).view(page))


@post(
    "tables/{table:str}/journal/{page:str}",
    guards=[access.playing],
    status_code=200,
    request_max_body_size=_LARGEST_BODY,
)
async def change_page(
    campaign: NamedDependency[CampaignWorker],
    seat: NamedDependency[str],
    page: FromPath[str],
    data: JSONBody[PageChange],
) -> SavedPage:
    """Rewrite, rename, move, discard or bring back a page."""

    def change(edit: JournalEdit) -> Page:
        saved = edit.own(page)
        if data.discarded is not None:
            saved = edit.discard(page, discarded=data.discarded)
        if data.markdown is not None:
            saved = edit.write(page, data.markdown, data.base)
        if (data.title, data.folder) != (None, None):
            saved = edit.move(page, data.title, data.folder)
        return saved

    def change_once(table: Table) -> Page:
        request = f"{page}/{data.id}" if data.id else None
        if request and table.has_answered(seat, request):
            return table.edit_journal(lambda edit: edit.own(page), seat)
        return table.edit_journal(change, seat, request)

    saved = await campaign.change(seat, change_once)
    return SavedPage(saved.id, saved.title, saved.markdown)


@get("tables/{table:str}/journal/{page:str}/versions", guards=[access.playing], private=True)
async def list_page_versions(
    campaign: NamedDependency[CampaignWorker], seat: NamedDependency[str], page: FromPath[str]
) -> list[PageVersion]:
    """A page's last 100 earlier texts, the newest first."""
    return await campaign.call(seat, lambda table: table.journal(seat).versions(page))


@post("tables/{table:str}/journal/folders", guards=[access.playing], status_code=200, private=True)
async def move_folder(
    campaign: NamedDependency[CampaignWorker],
    seat: NamedDependency[str],
    data: JSONBody[FolderMove],
) -> None:
    """Rename or move a folder of this seat's pages."""
    await edit_journal(campaign, seat, lambda edit: edit.move_folder(data.old, data.new))


@post(
    "tables/{table:str}/journal/notes",
    guards=[access.gm],
    status_code=200,
    private=True,
    request_max_body_size=_LARGEST_BODY,
)
async def show_notes(
    campaign: NamedDependency[CampaignWorker], data: JSONBody[NotesToShow]
) -> list[TextNode]:
    """Render a scene's or a pin's notes as a page would be. Nothing is kept."""
    notes = plain_lines(data.markdown)
    return await campaign.offload(GM, lambda table: partial(table.journal().reader.notes, notes))


@get("tables/{table:str}/search", guards=[access.seated])
async def search(
    campaign: NamedDependency[CampaignWorker], seat: NamedDependency[str], q: FromQuery[str] = ""
) -> list[Hit]:
    """Find words in the pages, scenes, library and log that this seat may read, titles first."""
    while not await campaign.offload(seat, lambda table: table.journal(seat).index_log()):
        pass
    return await campaign.offload(seat, lambda table: table.journal(seat).find(q))


async def edit_journal(
    campaign: CampaignWorker, seat: str, change: Callable[[JournalEdit], T]
) -> T:
    return await campaign.change(seat, lambda table: table.edit_journal(change, seat))


ROUTES = [
    list_pages,
    add_page,
    get_page,
    change_page,
    list_page_versions,
    move_folder,
    show_notes,
    search,
]
