"""Drawing freehand on the map, and wiping it."""

from tabard.engine.model.seats import seat_named
from tabard.engine.table import ink
from tabard.engine.table.transaction import TableCommand, Transaction
from tabard.refusal import Illegal, Malformed, OverLimit

LONGEST_STROKE = 500


class Ink(TableCommand):
    """Draw a line on the map, for all to see.

    Its points are x y x y…, in squares from the top left corner. One point makes a dot.
    """

    positional = "points"
    points: list[float]

    def run(self, transaction: Transaction) -> None:
        play, across, down = transaction.look(), self.points[::2], self.points[1::2]
        if (board := play.board) is None:
            raise Illegal("This scene has no map to draw on.")
        if not across or len(across) != len(down):
            raise Malformed("Give an x and a y for each point, as in ink 1 1 2.5 3.")
        if len(across) > LONGEST_STROKE:
            raise OverLimit(f"A stroke may have at most {LONGEST_STROKE} points.")
        if min(self.points) < 0 or max(across) > board.width or max(down) > board.height:
            raise Illegal(f"That goes off the map, which is {board.width} by {board.height}.")
        points = [round(each, 2) for each in self.points]
        ink.Ink(transaction.head, play, transaction.blobs).add(transaction.seat.id, points)


class Wipe(TableCommand):
    """Wipe what you have drawn on the map, or only your `last` stroke.

    The GM may name another seat, or wipe `all`.
    """

    positional = "seat"
    seat: str | None = None
    last: bool = False
    all: bool = False

    def run(self, transaction: Transaction) -> None:
        if self.all and (self.last or self.seat is not None):
            raise Malformed("Wipe all takes every stroke, so it goes with no seat and no last.")
        seats = transaction.head.seats
        seat = transaction.seat if self.seat is None else seat_named(self.seat, seats)
        drawn = ink.Ink(transaction.head, transaction.look(), transaction.blobs)
        if self.all:
            drawn.wipe_all()
        elif self.last:
            drawn.take_back(seat.id)
        else:
            drawn.wipe(seat.id)
