"""Finds squares for creatures to stand on."""

import itertools
from collections.abc import Iterable, Iterator

from tabard.board import Board, Square, distance
from tabard.engine.context.rule_context import RuleContext
from tabard.engine.log.facts import Fact
from tabard.engine.model.state import PARTY, Creature
from tabard.engine.space.bodies import footing_of, in_the_way, mask_of, squares_of, touches
from tabard.refusal import Illegal

_ROOM = 81


class CrawledOut(Fact):
    kind = "move"
    is_deed = True
    creature: Creature
    crawled_to: Square

    def sentence(self) -> str:
        return f"{self.creature} crawls out to {self.crawled_to}"


def free_squares(
    play: RuleContext, board: Board, near: Square, body: Creature, *, in_sight: bool = False
) -> Iterator[Square]:
    """Yield the places where a creature has room with nobody else there, the nearest first.

    It keeps off traps, unless one is on the very square that is named.
    """
    footing, others = footing_of(board, body), play.creatures.values()
    traps = board.mask(each.square for each in play.state.dungeon.traps if not each.spent)
    unfit = footing.over(mask_of(board, (each for each in others if each is not body)))
    unfit |= footing.over(traps) & ~board.bit(near)
    squares = itertools.chain([near], (each for each in outward(board, near) if each != near))
    free = (each for each in squares if footing.has_room(each) and not unfit & board.bit(each))
    return (each for each in free if not in_sight or board.sight(near, each).centre)


def places_for(
    play: RuleContext, board: Board, near: Square, body: Creature, *, in_sight: bool = False
) -> Iterator[Square]:
    """Yield free places for several creatures like this one, no two of which overlap."""
    footing, filled = footing_of(board, body), 0
    for square in free_squares(play, board, near, body, in_sight=in_sight):
        if not filled & board.bit(square):
            filled |= footing.over(board.mask(squares_of(body, square)))
            yield square


def make_room(play: RuleContext, risen: Creature, rule: str) -> bool:
    """Move a creature that rises to the nearest free square, if someone stands over it."""
    if not (play.board and risen.at and in_the_way(play.creatures.values(), risen, risen.at)):
        return False
    risen.at = next(free_squares(play, play.board, risen.at, risen, in_sight=True), risen.at)
    play.report(CrawledOut(risen, risen.at), rule=rule)
    return True


def check_free(board: Board, others: Iterable[Creature], mover: Creature, square: Square) -> None:
    """Refuse a square where a creature has no room, or where one of the others stands."""
    if not footing_of(board, mover).has_room(square):
        if mover.size == 1:
            raise Illegal(f"Nobody can stand on {square.name} ({board.terrain(square)}).")
        raise Illegal(
            f"{mover.name} needs {mover.size} by {mover.size} open squares, "
            f"and has no such room from {square.name} rightwards and down."
        )
    if other := in_the_way(others, mover, square):
        where = "on" if mover.size == 1 else "in the way at"
        raise Illegal(f"{other.name} stands {where} {square.name}. Choose a free square.")


def require_next_to(play: RuleContext, actor: Creature, other: Creature) -> None:
    if not touches(play.board, actor, other):
        play.forbid(f"{actor.name} must be next to {other.name}.")


def rallying_point(play: RuleContext, board: Board, side: str) -> Square:
    allies = (each.at for each in play.seen() if each.side == side and each.at is not None)
    edge = board.height - 1 if side == PARTY else 0
    # The edge of an imported map is usually outside its walls.
    return next(allies, Square(board.width // 2, board.height // 2 if board.barriers else edge))


def outward(board: Board, centre: Square) -> Iterator[Square]:
    """Yield the open squares, nearest first, and first those on the same side of thin walls."""
    if not (board.barriers and centre in board):
        return _rings(board, centre)
    near = sorted(
        itertools.islice(_rings(board, centre), _ROOM),
        key=lambda each: not board.sight(centre, each).centre,
    )
    return itertools.chain(near, itertools.islice(_rings(board, centre), _ROOM, None))


def _rings(board: Board, centre: Square) -> Iterator[Square]:
    """The squares that can be stood on, ring by ring from the centre."""
    for radius in range(max(board.width, board.height)):
        span = range(-radius, radius + 1)
        offsets = {
            (a, b) for edge in (-radius, radius) for n in span for a, b in ((edge, n), (n, edge))
        }
        ring = (Square(centre.column + across, centre.row + down) for across, down in offsets)
        open_squares = (each for each in ring if each in board and board.can_stand(each))
        yield from sorted(open_squares, key=lambda each: (distance(centre, each), each))
