"""Drawing thin walls, doors and windows, which run between squares."""

from itertools import pairwise
from typing import Annotated, Literal

from msgspec import Meta

from tabard.board import Barrier, Board, wall_edits
from tabard.board.barriers import Kind, Point
from tabard.board.text import LONGEST_SIDE
from tabard.engine.commands.command import PlayCommand
from tabard.engine.game.protocol import Play
from tabard.engine.log.facts import Fact
from tabard.engine.rules.remapping import put_down, require_map
from tabard.engine.space import features
from tabard.refusal import Illegal, Malformed, OverLimit, Unknown

_MOST_POINTS = 100

_Coordinate = Annotated[float, Meta(ge=-LONGEST_SIDE, le=2 * LONGEST_SIDE)]
_How = Literal["draw", "erase", "change", "move"]


class WallEdited(Fact):
    kind = "map"
    how: _How
    piece: Kind

    def sentence(self) -> str:
        piece = "an open door" if self.piece == "open-door" else f"a {self.piece}"
        if self.how == "change":
            return f"The GM changes a piece of wall into {piece}"
        return f"The GM {self.how}s {piece}"


class Wall(PlayCommand[Play]):
    """`draw`, `erase`, `change` or `move` thin walls, doors and windows.

    `points` are pairs of x and y, in squares from the map's top left corner, so a piece of the
    board's `barriers` is named by its four numbers.

    `draw` runs a `kind` of piece, a wall by default, through the points: `wall draw 3 0 3 4 6 4`.
    A door or a window cuts the wall under it.

    `erase` and `change` take whatever runs along the points, or the piece nearest to a single
    point: `wall change 3 1.5 kind=door`. A wall closes up where its door or window is erased,
    unless `gap=true`.

    `move` takes the piece between two points `to` two others, or every end that meets at one
    point `to` another: `wall move 3 4 to=3,5`.
    """

    positional = "how points"
    how: _How
    points: list[_Coordinate]
    kind: Kind | None = None
    to: list[_Coordinate] = []
    gap: bool = False

    def run(self, play: Play) -> None:
        old = require_map(play)
        for option, given, users in (
            ("kind", self.kind, ("draw", "change")),
            ("to", self.to, ("move",)),
            ("gap", self.gap, ("erase",)),
        ):
            if given and self.how not in users:
                raise Malformed(f"{option} goes with {' or '.join(users)}, not with {self.how}.")
        edits = {"draw": self._draw, "erase": self._erase, "change": self._change}
        board, kind = edits.get(self.how, self._move)(old, _points(self.points))
        play.report(WallEdited(self.how, kind), gm_only=True)
        if self.how == "move":
            features.follow_door(play.state.dungeon, old, board)
        put_down(play, board)

    def _draw(self, board: Board, points: list[Point]) -> tuple[Board, Kind]:
        kind = self.kind or "wall"
        for stretch in _stretches(board, points):
            board = wall_edits.drawn(board, stretch._replace(kind=kind))
        return board, kind

    def _erase(self, board: Board, points: list[Point]) -> tuple[Board, Kind]:
        stretches, kind = _chosen(board, points)
        for stretch in stretches:
            board = wall_edits.erased(board, stretch, leave_gap=self.gap)
        return board, kind

    def _change(self, board: Board, points: list[Point]) -> tuple[Board, Kind]:
        if self.kind is None:
            raise Malformed("Say what it becomes, as in wall change 3 1.5 kind=door.")
        for stretch in _chosen(board, points)[0]:
            board = wall_edits.changed(board, stretch, self.kind)
        return board, self.kind

    def _move(self, board: Board, points: list[Point]) -> tuple[Board, Kind]:
        if len(points) > 2 or len(self.to) != len(self.points):
            raise Malformed("Move one point to another, or a piece's two ends to two others.")
        to = _points(self.to)
        if len(points) == 2:
            [stretch], kind = _chosen(board, points)
            [there] = _stretches(board, to)
            return wall_edits.moved(board, stretch._replace(kind=kind), *there.ends), kind
        if not (pieces := wall_edits.ending_at(board, points[0])):
            raise Unknown("No wall, door or window ends there.")
        return wall_edits.with_end_moved(board, points[0], to[0]), pieces[0].kind


def _points(numbers: list[float]) -> list[Point]:
    if not numbers or len(numbers) % 2:
        raise Malformed("Give an x and a y for each point, as in wall draw 3 0 3 4.")
    if len(numbers) > 2 * _MOST_POINTS:
        raise OverLimit(f"One stroke may have at most {_MOST_POINTS} points.")
    return [(round(x, 4), round(y, 4)) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]


def _stretches(board: Board, points: list[Point]) -> list[Barrier]:
    """The lines through the points, as far as they lie on the map."""
    if len(set(points)) < 2:
        raise Malformed("Give two different points, as in wall draw 3 0 3 4.")
    lines = (Barrier("wall", *start, *end) for start, end in pairwise(points))
    stretches = [part for each in lines if (part := each.cropped(board.width, board.height))]
    if not stretches:
        raise Illegal(f"That is off the map, which runs from 0 0 to {board.width} {board.height}.")
    return stretches


def _chosen(board: Board, points: list[Point]) -> tuple[list[Barrier], Kind]:
    """The stretches that the points pick out, and the kind of the longest piece along them."""
    if len(points) > 1:
        stretches = _stretches(board, points)
    else:
        stretches = list(filter(None, [wall_edits.piece_at(board, points[0])]))
    found = [part for each in stretches for part in wall_edits.lying_along(board, each)]
    if not found:
        raise Unknown("There is no thin wall, door or window there.")
    return stretches, max(found, key=lambda part: part.length).kind
