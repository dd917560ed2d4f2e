"""What the players know of a dungeon's locks, traps and chests, which may change unseen."""

from tabard.board import Mask
from tabard.engine.context.world import World
from tabard.engine.model.dungeon import Chest, Door, Sighting, Trap
from tabard.engine.model.state import unpacked


def sightings(play: World, passed: Mask = 0) -> list[Sighting]:
    """List those in sight, or `passed` on the way, as they are, and the rest as last seen."""
    board, fog, dungeon = play.board, play.state.fog, play.state.dungeon
    if board is None:
        return []
    explored = unpacked(fog.explored) if fog else -1
    seen, remembered = explored, []
    if fog and fog.sightings is not None:
        seen, remembered = (unpacked(fog.in_sight) | passed) & explored, fog.sightings
    unseen = explored & ~seen
    known = {
        (each.kind, each.squares): each
        for each in remembered
        if (place := board.mask(each.squares)) & unseen and not place & seen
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
    # The order of the play state would show what has been put there unseen.
    return [known[key] for key in sorted(known)]
