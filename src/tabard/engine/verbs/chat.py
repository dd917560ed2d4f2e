"""Chat and whispers."""

from tabard.engine.log.facts import Fact
from tabard.engine.log.sums import Note
from tabard.engine.model.seats import seat_named
from tabard.engine.table.transaction import TableCommand, Transaction
from tabard.reading.fields import Text
from tabard.reading.words import listed


class Said(Fact):
    kind = "chat"
    text: str

    def sentence(self) -> str:
        return self.text


class Say(TableCommand):
    """Say something to the whole table."""

    positional = "text"
    text: Text

    def run(self, transaction: Transaction) -> None:
        transaction.report(Said(self.text))


class Whisper(TableCommand):
    """Say something to some seats and the GM only: `whisper ann,bo The door is trapped`."""

    positional = "to text"
    to: str
    text: Text

    def run(self, transaction: Transaction) -> None:
        audience, note = audience_named(transaction, self.to.split(","))
        transaction.report(Said(self.text), audience=audience, notes=[note])


def audience_named(transaction: Transaction, names: list[str]) -> tuple[list[str], Note]:
    seats = [seat_named(name.strip(), transaction.head.seats) for name in names]
    note = Note(f"To {listed(dict.fromkeys(seat.name for seat in seats))}", "whisper")
    return sorted({transaction.seat.id, *(seat.id for seat in seats)}), note
