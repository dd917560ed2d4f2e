"""The map and its picture, as far as a seat may see them."""

from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct

from tabard.board import Backdrop, Barrier, Board, Mask
from tabard.board.explored import explored_barriers, explored_rows
from tabard.board.masonry import joined
from tabard.engine.context.viewpoint import Viewpoint
from tabard.engine.model.blobs import Blobs, digest
from tabard.engine.model.dungeon import Lighting
from tabard.engine.model.state import Fog
from tabard.engine.space import fog, light
from tabard.engine.views.dungeon import FeatureView, feature_views
from tabard.media import pictures
from tabard.refusal import Unknown


class BoardStamp(Struct):
    """Which board is on the table. The board itself is large, and is fetched when this changes."""

    version: str
    width: int
    height: int


class BoardView(Struct, kw_only=True):
    """The board in the signs of a text map, as the seat last saw it."""

    version: str
    rows: list[str]
    """In fog, a player has a space for each square that is unexplored."""
    barriers: list[Barrier]
    backdrop: Backdrop | None
    fog: list[str] | None
    """For each square: `0` unexplored, `1` remembered, `2` in sight."""
    fog_of_war: bool
    """Without it, `fog` shows only what is too dark to see."""
    lighting: Lighting
    lit: list[str] | None
    """For the GM in the dark, `1` for each square that a light reaches, and `0` for the rest."""
    features: list[FeatureView]


def stamp_of(play: Viewpoint) -> BoardStamp | None:
    """A player's version is made only of what they see, so that it never changes for a secret."""
    board, state = play.known_board, play.state
    if board is None:
        return None
    shown = fog.as_shown(play)
    if play.seat.is_gm:
        lit = light.is_dark(play) and f"{light.lit(play, board):x}"
        version = digest([state.board, state.doors, state.leaves, shown, state.dungeon, lit])
    else:
        ground = _digest_of(board, ~play.unexplored)
        version = digest(
            [ground, shown and shown.in_sight, feature_views(play), light.is_dark(play)]
        )
    return BoardStamp(version, board.width, board.height)


def board_view(play: Viewpoint) -> BoardView:
    board, stamp = play.true_board if play.seat.is_gm else play.known_board, stamp_of(play)
    if board is None or stamp is None:
        raise Unknown("This scene has no map.")
    is_gm, shown = play.seat.is_gm, fog.as_shown(play)
    rows, barriers = (
        (list(board.rows), list(board.barriers)) if is_gm else _as_known(board, ~play.unexplored)
    )
    lit = light.lit(play, play.board or board) if is_gm and light.is_dark(play) else None
    return BoardView(
        version=stamp.version,
        rows=rows,
        barriers=barriers,
        backdrop=board.backdrop,
        fog=fog.shades(board, shown) if shown else None,
        fog_of_war=play.state.fog is not None,
        lighting=play.state.dungeon.lighting,
        lit=None if lit is None else fog.shades(board, Fog(explored=f"{lit:x}")),
        features=feature_views(play),
    )


@lru_cache(maxsize=16)
def _as_known(board: Board, explored: Mask) -> tuple[list[str], list[Barrier]]:
    """What players are sent. Walls are joined up, lest their cuts give away a secret door."""
    if explored < 0:
        return list(board.rows), _joined(board.barriers)
    return explored_rows(board, explored), explored_barriers(board, explored)


_joined = lru_cache(maxsize=4)(joined)


@lru_cache(maxsize=16)
def _digest_of(board: Board, explored: Mask) -> str:
    return digest([_as_known(board, explored), board.backdrop])


def tile_of(
    play: Viewpoint, blobs: Blobs, place: tuple[int, int, int]
) -> Callable[[], bytes | None]:
    """Fetch a tile of the map's picture, and return the slow step that blacks out its fog."""
    board, unexplored = play.board, play.unexplored
    backdrop = board and board.backdrop
    data = backdrop and blobs.find(pictures.tile_id(backdrop.id, *place))
    if not (board and backdrop and data and unexplored):
        return lambda: data or None
    return lambda: pictures.blacked_out(
        data, backdrop, place, lambda at: bool(board.bit(at) & ~unexplored)
    )
