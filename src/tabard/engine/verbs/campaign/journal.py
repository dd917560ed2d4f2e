"""Revealing the journal's pages, and drafting a recap. None of it enters undo."""

from typing import Annotated

from msgspec import Meta

from tabard.engine.commands.command import Result
from tabard.engine.journal.pages import EVERYONE, LONGEST_PATH
from tabard.engine.log.facts import Fact
from tabard.engine.table.recaps import draft_recap
from tabard.engine.table.transaction import TableCommand, Transaction
from tabard.engine.verbs.chat import audience_named
from tabard.refusal import Illegal

PageTitle = Annotated[str, Meta(min_length=1, max_length=LONGEST_PATH, extra={"role": "text"})]


class PageRevealed(Fact):
    kind = "page"
    page: str
    title: str

    def sentence(self) -> str:
        return f"The GM reveals a page: {self.title}"


class PageHidden(Fact):
    kind = "hide-page"
    page: str
    title: str

    def sentence(self) -> str:
        return f"A page is taken back: {self.title}"


class RevealPage(TableCommand):
    """Let everyone, or some seats, read a page of the journal, without its secrets."""

    positional = "title"
    title: PageTitle
    to: list[str] = []

    def run(self, transaction: Transaction) -> Result:
        page = transaction.journal.journal.called(self.title)
        seats, note = audience_named(transaction, self.to) if self.to else (None, None)
        transaction.journal.reveal(page, [*page.revealed, *(seats or [EVERYONE])])
        notes = [note] if note else []
        transaction.report(PageRevealed(page.id, page.title), audience=seats, notes=notes)
        return {"id": page.id}


class HidePage(TableCommand):
    """Take a revealed page back from everyone, or from the seats that it was revealed `to`."""

    positional = "title"
    title: PageTitle
    to: list[str] = []

    def run(self, transaction: Transaction) -> Result:
        page = transaction.journal.journal.called(self.title)
        if not page.revealed:
            raise Illegal(f'"{page.title}" is not revealed to anyone.')
        readers = set(transaction.head.seats if EVERYONE in page.revealed else page.revealed)
        losers = set(audience_named(transaction, self.to)[0]) if self.to else readers
        transaction.journal.reveal(page, readers - losers)
        transaction.report(PageHidden(page.id, page.title), audience=[])
        return {"id": page.id}


class Recap(TableCommand):
    """Draft a page of what has happened since the last recap, for the GM to edit and reveal."""

    def run(self, transaction: Transaction) -> Result:
        if (page := draft_recap(transaction)) is None:
            raise Illegal("Nothing to tell of has happened since the last recap.")
        return {"id": page.id}
