"""Undo and redo: one stack, which restores state by patches and never runs a rule."""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from tabard.engine.log.facts import Doubted, Fact
from tabard.engine.table import patch
from tabard.engine.table.history import Entry, Head, History, Step
from tabard.engine.table.perform import drop
from tabard.engine.table.stand_in import give_back
from tabard.engine.table.transaction import TableCommand, Transaction
from tabard.engine.table.undo_rights import (
    may_redo,
    may_undo,
    newest_question,
    stack_ends,
)
from tabard.refusal import Forbidden, Illegal, Unknown

_SPARE_DICE_KEPT = 20
_DAMAGED = "The campaign's history is damaged at that point."


class Undone(Fact):
    kind = "undo"
    what: str | None

    def sentence(self) -> str:
        return f"Undone: {self.what}" if self.what else "Undone"


class Redone(Fact):
    kind = "redo"
    what: str | None

    def sentence(self) -> str:
        return f"Redone: {self.what}" if self.what else "Redone"


@contextmanager
def _refusing_bad_patches() -> Iterator[None]:
    """Refuse if a patch does not fit. Those of an imported campaign are first tried here."""
    try:
        yield
    except (KeyError, TypeError, msgspec.ValidationError) as error:
        raise Illegal(_DAMAGED) from error


class Undo(TableCommand):
    """Take back the last command, or all of them back to and including an entry of the log.

    While a question is open, a plain undo only cancels the newest one.
    """

    to: str | None = None

    @_refusing_bad_patches()
    def run(self, transaction: Transaction) -> None:
        head, history = transaction.head, transaction.services.history
        if head.done is None and not head.parked:
            raise Illegal("There is nothing to undo.")
        if not may_undo(head, stack_ends(head, history), transaction.seat):
            raise Forbidden(
                "You can undo only your own last command, if it rolled and revealed nothing. "
                "Ask the GM."
            )
        if transaction.seat.is_gm:
            give_back(transaction)  # Or else a bot would play the same turn again at once.
        if head.parked and self.to is None:
            drop(transaction, newest_question(head))
            return
        last = head.done if self.to is None else history.number_of(self.to)
        if self.to is not None and last is None:
            raise Unknown("The log has no such entry.")
        for parked in list(head.parked.values()):
            drop(transaction, parked)
        state, reached = msgspec.json.decode(head.state), None
        while head.done is not None and last is not None and head.done >= last:
            entry, step = _step(history, head.done)
            state = patch.apply(step.backward, state)
            reached, head.done = entry.number, step.below
            head.undone.append(entry.number)
            _set_dice_aside(head, step)
            _log(transaction, entry, undone=True)
            if step.caveat:
                transaction.report(Doubted(step.caveat), audience=[])
        if reached != last:
            raise Illegal("That entry cannot be undone: it changed nothing, or is undone already.")
        transaction.keep(
            msgspec.convert(state, transaction.services.game.state_type, str_keys=True)
        )


class Redo(TableCommand):
    """Bring back what was last undone, with the same result."""

    @_refusing_bad_patches()
    def run(self, transaction: Transaction) -> None:
        head, history = transaction.head, transaction.services.history
        if not head.undone:
            raise Illegal("There is nothing to redo.")
        if not may_redo(head, stack_ends(head, history), transaction.seat):
            raise Forbidden("You can redo only what you could undo yourself. Ask the GM.")
        entry, step = _step(history, head.undone.pop())
        state = patch.apply(step.forward, msgspec.json.decode(head.state))
        head.done = entry.number
        head.spare_dice.pop(step.occasion, None)
        _log(transaction, entry, undone=False)
        transaction.keep(
            msgspec.convert(state, transaction.services.game.state_type, str_keys=True)
        )


def _step(history: History, number: int) -> tuple[Entry, Step]:
    entry = history.entry(number)
    if entry.step is None:
        raise Illegal(_DAMAGED)
    return entry, entry.step


def _set_dice_aside(head: Head, step: Step) -> None:
    if step.known.all_faces():
        spare = [*head.spare_dice.items(), (step.occasion, step.known)]
        head.spare_dice = dict(spare[-_SPARE_DICE_KEPT:])


def _log(transaction: Transaction, entry: Entry, *, undone: bool) -> None:
    """Log an undo or a redo by the entry's most public event, and to that event's audience."""
    first = min(
        entry.events, key=lambda e: (e.audience is not None, e.audience == []), default=None
    )
    transaction.report(
        (Undone if undone else Redone)(first.text if first else None),
        audience=first.audience if first else [],
        undoes=entry.id if undone else None,
        redoes=None if undone else entry.id,
    )
