"""Showing pictures to the players."""

from tabard.engine.log.facts import Fact
from tabard.engine.table.transaction import TableCommand, Transaction
from tabard.engine.verbs.chat import audience_named
from tabard.media import pictures
from tabard.reading.fields import Name
from tabard.refusal import Illegal


class PictureShown(Fact):
    kind = "picture"
    caption: str

    def sentence(self) -> str:
        return self.caption


class PictureTakenDown(Fact):
    kind = "take-down"
    picture: str

    def sentence(self) -> str:
        return "The GM takes a picture down"


class Show(TableCommand):
    """Show an uploaded picture to everyone, or to some seats."""

    positional = "picture caption"
    picture: Name
    caption: Name = "A picture"
    to: list[str] = []

    def run(self, transaction: Transaction) -> None:
        transaction.blobs.uploaded(pictures.whole_id(self.picture))
        audience, note = audience_named(transaction, self.to) if self.to else (None, None)
        before = transaction.head.shown.get(self.picture, [])
        everyone = audience is None or before is None
        transaction.head.shown[self.picture] = (
            None if everyone else sorted({*(before or ()), *(audience or ())})
        )
        notes = [note] if note else []
        transaction.report(
            PictureShown(self.caption), picture=self.picture, audience=audience, notes=notes
        )


class TakeDown(TableCommand):
    """Take a shown picture off every screen, and out of the log."""

    positional = "picture"
    picture: Name

    def run(self, transaction: Transaction) -> None:
        if self.picture not in transaction.head.shown:
            raise Illegal("That picture is not being shown.")
        audience = transaction.head.shown.pop(self.picture)
        transaction.report(PictureTakenDown(self.picture), audience=audience)
