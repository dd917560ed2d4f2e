"""Drawing on the map, and pointing at it."""

from typing import Annotated, Literal

from msgspec import Meta

from tabard.board import Board, Square
from tabard.board.text import LONGEST_SIDE
from tabard.engine import roster
from tabard.engine.command import PlayCommand, TableCommand
from tabard.engine.draft import Draft
from tabard.engine.fields import Where
from tabard.engine.play import AnyPlay
from tabard.refusal import Illegal, Malformed, OverLimit
from tabard.words import counted

_SIGNS = {"wall": "#", "door": "+", "open-door": "/", "low-cover": "o", "rough": ":", "water": "~"}


class Map(PlayCommand):
    """Put down a blank map of so many squares, or resize this one. `off` removes it."""

    positional = "width height"
    width: Annotated[int, Meta(ge=1)] | None = None
    height: Annotated[int, Meta(ge=1)] | None = None
    off: bool = False

    def run(self, play: AnyPlay) -> None:
        if self.off:
            if play.drawn is None:
                raise Illegal("This scene has no map.")
            play.tell("map", "The GM takes the map away")
            _put_down(play, None)
        elif self.width is None or self.height is None:
            raise Malformed("Give the map's width and height in squares, as in map 20 15.")
        elif max(self.width, self.height) > LONGEST_SIDE:
            raise OverLimit(f"A map may be at most {LONGEST_SIDE} squares each way.")
        else:
            play.tell("map", "The map is {} by {} squares", self.width, self.height)
            _put_down(play, (play.board or Board((".",))).resized(self.width, self.height))


class Paint(PlayCommand):
    """Change the ground of squares, or of blocks such as `b2:f6`. Floor may have a `height`."""

    positional = "ground squares"
    ground: Literal["floor", "wall", "door", "open-door", "low-cover", "rough", "water"]
    squares: list[Where]
    height: Annotated[int, Meta(ge=0, le=9)] = 0

    def run(self, play: AnyPlay) -> None:
        if play.board is None:
            raise Illegal("This scene has no map. Put one down first, as with map 20 15.")
        if self.height and self.ground != "floor":
            raise Malformed("Only floor has a height.")
        sign = _SIGNS.get(self.ground) or (str(self.height) if self.height else ".")
        squares = _squares(play.board, self.squares)
        ground = f"height {self.height}" if self.height else self.ground.replace("-", " ")
        play.tell(
            "map", "The GM paints {}: {}", counted(len(squares), "square"), ground, gm_only=True
        )
        _put_down(play, play.board.painted(squares, sign))


class Ping(TableCommand):
    """Point at a square, on every screen."""

    positional = "square"
    square: Where

    def run(self, draft: Draft) -> None:
        name = draft.look().square(self.square).name
        draft.log("ping", f"{draft.seat.name} points at {name}", square=name)


def _squares(board: Board, blocks: list[str]) -> set[Square]:
    if not blocks:
        raise Malformed("Name the squares to paint, such as c4 or b2:f6.")
    mask = 0
    for block in dict.fromkeys(blocks):
        first, _, last = block.partition(":")
        columns, rows = map(
            sorted, zip(board.square(first), board.square(last or first), strict=True)
        )
        across = (1 << columns[1] + 1) - (1 << columns[0])
        for row in range(rows[0], rows[1] + 1):
            mask |= across << row * board.width
    return set(board.squares(mask))


def _put_down(play: AnyPlay, board: Board | None) -> None:
    """Its doors are drawn as they stand. Whoever has lost their ground goes to the nearest."""
    play.state.doors = []
    play.redraw(board)
    lost = [
        creature
        for creature in play.creatures.values()
        if board is None or creature.at is None or not board.can_stand(creature.at)
    ]
    for creature in lost:
        was, creature.at = creature.at, None
        if board is not None:
            near = roster.rallying_point(play, board, creature.side) if was is None else was
            near = Square(min(near.column, board.width - 1), min(near.row, board.height - 1))
            creature.at = next(roster.free_squares(play, board, near), None)
            if creature.at is None:
                raise Illegal(f"That would leave {creature.name} nowhere to stand.")
            if was is not None:
                play.tell("move", "{} is moved to {}", creature, creature.at.name)
    for creature in lost:
        play.game.settle(play, creature, "at")
