"""Ends Grapples, when the grappler lets go or the two are parted."""

from tabard.engine.space.bodies import is_next_to
from tabard.games.fantasy_os.rules.health.statuses import cure
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import GRAPPLED


def held_by(play: Play, grappler: Creature) -> list[Creature]:
    return [each for each in play.creatures.values() if grappler.id in each.grappled_by]


def release_holds(play: Play, grappler: Creature) -> None:
    """End every hold that a grappler has."""
    for held in held_by(play, grappler):
        end_hold(play, held, grappler.id)


def end_holds_of(play: Play, gone: list[str]) -> None:
    """End the holds of grapplers who have left, and who may be in the campaign no longer."""
    for held in play.creatures.values():
        for grappler in [each for each in held.grappled_by if each in gone]:
            end_hold(play, held, grappler)


def end_hold(play: Play, held: Creature, grappler: str) -> None:
    """End one grappler's hold, and Grappled with it if that was the last."""
    held.grappled_by.remove(grappler)
    if not held.grappled_by:
        cure(play, held, GRAPPLED)


def after_moving(play: Play, moved: Creature) -> None:
    """End the ducking of one who has changed square, and any Grapple that it has parted."""
    moved.ducking = False
    for held in play.creatures.values():
        if held.grappled_by:
            for grappler in [play.creatures[each] for each in held.grappled_by]:
                if held.at and grappler.at and not is_next_to(held, grappler):
                    end_hold(play, held, grappler.id)
