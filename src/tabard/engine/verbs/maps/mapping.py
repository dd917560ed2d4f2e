"""Putting a map down, resizing it, painting its ground and laying a picture under it."""

from math import ceil
from typing import Annotated, Literal

from msgspec import Meta

from tabard.board import Backdrop, Board, Square
from tabard.board.blocks import mask_of_blocks
from tabard.board.text import LONGEST_SIDE
from tabard.engine.commands.command import PlayCommand
from tabard.engine.game.protocol import Play
from tabard.engine.log.facts import Fact
from tabard.engine.rules.remapping import put_down, require_map
from tabard.engine.space import maps
from tabard.reading.fields import Name, Where
from tabard.reading.words import counted
from tabard.refusal import Illegal, Malformed, OverLimit

_SLIVER = 0.3
"""A strip of picture narrower than this gets no squares of its own."""
_SIGNS = {"wall": "#", "door": "+", "open-door": "/", "low-cover": "o", "rough": ":", "water": "~"}


class MapChanged(Fact):
    kind = "map"
    change: Literal["replaced", "removed", "picture"]

    def sentence(self) -> str:
        return {
            "replaced": "The GM puts down a new map",
            "removed": "The GM takes the map away",
            "picture": "The GM changes the map's picture",
        }[self.change]


class MapResized(Fact):
    kind = "map"
    width: int
    height: int

    def sentence(self) -> str:
        return f"The map is {self.width} by {self.height} squares"


class Painted(Fact):
    kind = "map"
    squares: int
    ground: str
    height: int

    def sentence(self) -> str:
        ground = f"height {self.height}" if self.height else self.ground.replace("-", " ")
        return f"The GM paints {counted(self.squares, 'square')}: {ground}"


class Map(PlayCommand[Play]):
    """Put down a blank map of so many squares, or resize this one. `off` removes it.

    `upload` puts down a map file that has been uploaded, with its lights.
    """

    positional = "width height"
    width: Annotated[int, Meta(ge=1)] | None = None
    height: Annotated[int, Meta(ge=1)] | None = None
    upload: Name | None = None
    off: bool = False

    def run(self, play: Play) -> None:
        if self.upload is not None:
            board = maps.uploaded_board(play.blobs, self.upload)
            play.report(MapChanged("replaced"))
            put_down(play, board, afresh=True)
            if play.game.dungeon_rules:
                dungeon, lighting = (
                    play.state.dungeon,
                    maps.uploaded_lights(play.blobs, self.upload),
                )
                dungeon.lights = lighting.as_features()
                dungeon.lighting = "dark" if lighting.dark else dungeon.lighting
        elif self.off:
            if play.drawn is None:
                raise Illegal("This scene has no map.")
            play.report(MapChanged("removed"))
            put_down(play, None)
        elif self.width is None or self.height is None:
            raise Malformed("Give the map's width and height in squares, as in map 20 15.")
        elif max(self.width, self.height) > LONGEST_SIDE:
            raise OverLimit(f"A map may be at most {LONGEST_SIDE} squares each way.")
        else:
            play.report(MapResized(self.width, self.height))
            put_down(play, (play.true_board or Board((".",))).resized(self.width, self.height))


class Paint(PlayCommand[Play]):
    """Change the ground of squares, or of blocks such as `b2:f6`. Floor may have a `height`."""

    positional = "ground squares"
    ground: Literal["floor", "wall", "door", "open-door", "low-cover", "rough", "water"]
    squares: list[Where]
    height: Annotated[int, Meta(ge=0, le=9)] = 0

    def run(self, play: Play) -> None:
        board = require_map(play)
        if self.height and self.ground != "floor":
            raise Malformed("Only floor has a height.")
        sign = _SIGNS.get(self.ground) or (str(self.height) if self.height else ".")
        squares = squares_in(board, self.squares)
        play.report(Painted(len(squares), self.ground, self.height), gm_only=True)
        put_down(play, board.painted(squares, sign))


class Picture(PlayCommand[Play]):
    """Lay an uploaded picture under the grid, so many squares `across`, from `x` and `y`.

    The walls that came with an imported map go when another picture replaces its own.
    `keep_walls` decides that either way.
    """

    positional = "picture"
    picture: Name | None = None
    across: Annotated[float, Meta(ge=1, le=LONGEST_SIDE)] = 20
    x: Annotated[float, Meta(ge=-LONGEST_SIDE, le=LONGEST_SIDE)] = 0
    y: Annotated[float, Meta(ge=-LONGEST_SIDE, le=LONGEST_SIDE)] = 0
    keep_walls: bool | None = None

    def run(self, play: Play) -> None:
        board = play.true_board or Board((".",))
        play.report(MapChanged("picture"), gm_only=True)
        if self.picture is None:
            put_down(play, play.true_board and board.backed(None))
            return
        picture = maps.uploaded_picture(play.blobs, self.picture)
        down = max(0.1, self.across * picture.height / picture.width)
        size = [max(1, ceil(edge - _SLIVER)) for edge in (self.x + self.across, self.y + down)]
        if max(size) > LONGEST_SIDE:
            raise OverLimit(f"A map may be at most {LONGEST_SIDE} squares each way.")
        pixels = (picture.width, picture.height)
        backdrop = Backdrop(picture.id, self.x, self.y, self.across, down, pixels)
        replaces = board.backdrop is not None and board.backdrop.id != picture.id
        keeps_walls = not replaces if self.keep_walls is None else self.keep_walls
        afresh = bool(board.barriers) and not keeps_walls
        put_down(
            play,
            (Board((".",)) if afresh else board).resized(*size).backed(backdrop),
            afresh=afresh,
        )


def squares_in(board: Board, blocks: list[str]) -> set[Square]:
    if not blocks:
        raise Malformed("Name the squares to paint, such as c4 or b2:f6.")
    return set(board.squares(mask_of_blocks(board, blocks)))
