"""Light and darkness: what is lit, and who can see what by it."""

from collections.abc import Iterable
from functools import lru_cache

from tabard.board import Board, Mask, Square
from tabard.board.footing import terrain_mask
from tabard.board.ground import OPAQUE
from tabard.board.vision import seen_from
from tabard.engine.context.rule_context import RuleContext
from tabard.engine.context.world import World
from tabard.engine.model.dungeon import TORCHLIGHT
from tabard.engine.model.state import Creature
from tabard.engine.space.bodies import Placed, apart, squares_of

Source = tuple[Square, int]
"""A square that sheds light, and how far."""


def is_dark(play: World) -> bool:
    return play.state.dungeon.lighting == "dark" and play.board is not None


def light_of(creature: Creature) -> int:
    """Return how many squares a creature lights around it."""
    return max(creature.light, TORCHLIGHT * creature.torch)


def shed_by(creature: Creature, at: Square | None = None) -> list[Source]:
    """List a creature's lights. One that the GM has hidden sheds none, lest it show."""
    if not (radius := light_of(creature)) or (creature.hidden and not creature.fogged):
        return []
    return [(square, radius) for square in squares_of(creature, at)]


def lit(play: World, board: Board, moved: Creature | None = None, at: Square | None = None) -> Mask:
    """Return the squares that the map's lights and the creatures' reach, with one `moved`."""
    fixed = tuple((each.square, each.radius) for each in play.state.dungeon.lights)
    carried = (shed_by(each, at if each is moved else None) for each in play.creatures.values())
    return _lit_by(board, fixed) | _lit_by(board, tuple(s for each in carried for s in each))


def can_see(play: World, viewer: Creature, target: Placed, at: Square | None = None) -> bool:
    """Return whether there is light enough to see something by. Walls are another matter."""
    if play.state.dungeon.lighting == "lit" or (board := play.board) is None:
        return True
    if apart(viewer, target, at) <= viewer.darksight:
        return True
    return bool(board.mask(squares_of(target)) & lit(play, board, viewer, at))


def require_seen(
    play: RuleContext, viewer: Creature, target: Creature, at: Square | None = None
) -> None:
    if play.state.dungeon.lighting == "dark" and not can_see(play, viewer, target, at):
        play.forbid(f"It is too dark for {viewer.name} to see {target.name}. Bring a light.")


def view_of(play: World, board: Board, viewer: Creature, at: Square | None = None) -> Mask:
    """Return the squares that a creature sees, given the walls and the light."""
    eyes = squares_of(viewer, at)
    in_line = _union(seen_from(board, eye) for eye in eyes)
    if not is_dark(play):
        return in_line
    bright = in_line & lit(play, board, viewer, at)
    # A wall that is lit from behind is dark on this side.
    shown = bright & board.spread(bright & ~terrain_mask(board, OPAQUE))
    return shown | by_darksight(board, viewer, at)


def by_darksight(board: Board, viewer: Creature, at: Square | None = None) -> Mask:
    return _union(seen_from(board, eye, viewer.darksight) for eye in squares_of(viewer, at))


@lru_cache(maxsize=256)
def _lit_by(board: Board, sources: tuple[Source, ...]) -> Mask:
    return _union(seen_from(board, square, radius) for square, radius in sources)


def _union(masks: Iterable[Mask]) -> Mask:
    union = 0
    for mask in masks:
        union |= mask
    return union
