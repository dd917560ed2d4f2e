"""The journal of an open table, and its searches. Nothing is read until it is first asked for."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from itertools import islice
from posixpath import basename

from tabard.engine.game.protocol import Play
from tabard.engine.journal.journal import Journal
from tabard.engine.journal.pages import Page, PageVersion, file_name
from tabard.engine.journal.reader import PageCard, PageView, Reader
from tabard.engine.journal.search import Hit, Search, entry_documents
from tabard.engine.journal.text_index import Document
from tabard.engine.journal.vaults import write_vault
from tabard.engine.log.secrecy import shown_to
from tabard.engine.model.blobs import Blobs
from tabard.engine.model.seats import GM, Seat
from tabard.engine.scenes.prepared import PreparedScenes
from tabard.engine.table.history import Head, History
from tabard.refusal import Forbidden

MOST_VERSIONS = 100
_ENTRIES_AT_ONCE = 2000


class OpenJournal:
    def __init__(self, history: History) -> None:
        self.history = history
        self.searches: defaultdict[str, Search] = defaultdict(Search)
        self.scene_texts: dict[str, str] = {}
        """The notes and pins of each scene, by the id of its version."""

    @cached_property
    def current(self) -> Journal:
        return Journal().changed(self.history.pages())


class SeatJournal:
    """What one seat can ask of the journal. Use it on the table's thread.

    Where a method returns a function, that is the slow part, and any thread may call it.
    """

    def __init__(self, journal: OpenJournal, head: Head, play: Play) -> None:
        self.reader = Reader(journal.current, play, head.scenes)
        self._open, self._head, self._play = journal, head, play
        self._seat: Seat = play.seat
        self._search, self._blobs = journal.searches[play.seat.id], Blobs(journal.history)

    def view(self, page_id: str) -> Callable[[], PageView]:
        return partial(self.reader.view, page_id, {e.title: e.text for e in self._scenes()})

    def versions(self, page_id: str) -> list[PageVersion]:
        """List a page's earlier texts, the newest first."""
        page = self.reader.journal.page(page_id, self._seat)
        if not page.is_whole_for(self._seat):
            raise Forbidden("A page's earlier versions are for those who write it.")
        return list(islice(self._versions_from(page.earlier), MOST_VERSIONS))

    def file(self, file_id: str) -> tuple[str, bytes]:
        """Return an attachment's name and its bytes."""
        file = self.reader.file(file_id)
        return file.title, self._blobs.uploaded(file.file)

    def find_pages(self, typed: str) -> Callable[[], list[PageCard]]:
        def find() -> list[PageCard]:
            hits, pages = self._search.pages(self.reader, typed), self.reader.journal.pages
            return [self.reader.card(pages[hit.id], hit.excerpt) for hit in hits]

        return find

    def find(self, typed: str) -> Callable[[], list[Hit]]:
        """Search everything. Call `index_log` first, until it is through."""
        content = self._play.game.shown_content(self._play)
        others = [*self._scenes(), *entry_documents(content)]
        return partial(self._search.everything, self.reader, others, typed)

    def index_log(self) -> Callable[[], bool]:
        """Index one more stretch of the log, so that play goes on. True once it is through."""
        first = self._search.log_read + 1
        last = min(self._head.entries, first + _ENTRIES_AT_ONCE)
        entries = map(self._open.history.entry, range(first, last + 1))
        events = shown_to(self._seat, (event for entry in entries for event in entry.events))

        def index() -> bool:
            self._search.add_log(events, up_to=last)
            return last == self._head.entries

        return index

    def export(self) -> Callable[[], bytes]:
        """Zip all that the seat may read."""
        pages = sorted([*self.reader.pages(), *self.reader.files()], key=lambda p: p.owner != GM)
        as_they_came = {
            page.id: data
            for page in pages
            if page.file and (self._seat.is_gm or not page.is_text)
            if (data := self._blobs.find(page.file))
        }
        return lambda: write_vault([*map(self._in_a_vault, pages)], as_they_came)

    def _in_a_vault(self, page: Page) -> Page:
        """Return no more of a page than the seat may know, at its place in the zip."""
        whole = page.is_whole_for(self._seat)
        return Page(
            id=page.id,
            path=self._owners_folder(page.owner) + (page.path if whole else basename(page.path)),
            title=page.title,
            markdown=self.reader.text(page),
            file=page.file,
            aliases=page.aliases if whole else (),
            mentions=page.mentions,
        )

    def _owners_folder(self, owner: str) -> str:
        seat = self._head.seats.get(owner)
        return "" if owner == GM else f"Players/{file_name(seat.name if seat else 'Shared')}/"

    def _versions_from(self, blob_id: str | None) -> Iterator[PageVersion]:
        while blob_id is not None:
            yield (version := self._blobs.read(blob_id, PageVersion))
            blob_id = version.earlier

    def _scenes(self) -> Iterator[Document]:
        scenes, texts = PreparedScenes(self._blobs, self._head.scenes), self._open.scene_texts
        for scene in scenes.ids() if self._seat.is_gm else ():
            card = scenes.index[scene]
            if card.version not in texts:
                pins = scenes.layout(scene).dungeon.get("pins", [])
                pinned = (pin.get(key, "") for pin in pins for key in ("name", "notes"))
                texts[card.version] = "\n\n".join([scenes.notes(scene), *pinned])
            yield Document("scene", scene, card.name, "", texts[card.version])
