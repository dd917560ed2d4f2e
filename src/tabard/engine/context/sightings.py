"""What the players know of a dungeon's features, which may change unseen."""

from collections.abc import Iterable

from tabard.board import Board, Mask
from tabard.engine.context.world import World
from tabard.engine.model.dungeon import Chest, Door, Dungeon, Feature, Sighting, Trap
from tabard.engine.model.state import unpacked


def sightings(play: World) -> list[Sighting]:
    """List the locks, traps, chests, lights and stairs, as the heroes last saw them."""
    return _known(play, play.state.dungeon)


def traps_sighted(play: World) -> list[Sighting]:
    known = _known(play, Dungeon(traps=play.state.dungeon.traps))
    return [each for each in known if each.kind == "trap"]


def after_looking(
    board: Board, dungeon: Dungeon, before: Iterable[Sighting], seen: Mask, explored: Mask
) -> list[Sighting]:
    """List the features on the squares that are `seen` as they are, and the rest as before."""
    unseen = explored & ~seen
    known = {
        (each.kind, squares): each
        for each in before
        if (place := board.mask(squares := each.squares)) & unseen and not place & seen
    }
    things: list[Door | Trap | Chest] = [*dungeon.doors, *dungeon.traps, *dungeon.chests]
    for each in things:
        key = each.kind, each.squares
        # A search, or the GM, tells of a secret wherever the heroes stand.
        is_news = each.found and key not in known
        if each.is_concealed:
            known.pop(key, None)
        elif board.mask(each.squares) & (explored if is_news else seen):
            known[key] = Sighting.of(each)
    fixtures: list[Feature] = [*dungeon.lights, *dungeon.stairs]
    for fixture in fixtures:
        if board.bit(fixture.square) & seen:
            known[fixture.kind, fixture.squares] = Sighting.of(fixture)
    # The order of the play state would show what has been put there unseen.
    return [known[key] for key in sorted(known)]


def _known(play: World, dungeon: Dungeon) -> list[Sighting]:
    fog = play.state.fog
    if play.board is None:
        return []
    if fog and fog.sightings is not None:
        return fog.sightings
    explored = unpacked(fog.explored) if fog else -1
    return after_looking(play.board, dungeon, (), explored, explored)
