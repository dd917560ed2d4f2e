"""Creatures that enter a scene in play: added by the GM, or summoned."""

from itertools import islice

from msgspec.structs import replace

from tabard.board import Square
from tabard.engine.content.entries import Profile, find
from tabard.engine.game.protocol import Play
from tabard.engine.log.facts import Fact
from tabard.engine.model.state import PARTY, Creature
from tabard.engine.rules import roster
from tabard.engine.space import fog
from tabard.engine.space.placement import places_for, rallying_point


class Arrived(Fact):
    kind = "arrive"
    creature: Creature

    def sentence(self) -> str:
        return f"{self.creature} arrives"


def on_side(profile: Profile, side: str | None, *, ally: bool) -> Profile:
    """The profile on the side that a command asks for."""
    if ally:
        return replace(profile, side=side or PARTY, hero=False)
    return replace(profile, side=side or profile.side)


def bring_in(play: Play, profile: Profile, *, numbered: bool) -> list[str]:
    """Bring in the creatures of a profile, and return their ids."""
    profile = replace(profile, hidden=profile.hidden or play.secret)
    newcomers = roster.enlist(play, profile, numbered=numbered, apart=profile.hidden)
    return _announce(play, newcomers)


def summon(play: Play, caller: Creature, name: str, count: int) -> list[str]:
    """Bring in creatures of the bestiary on their caller's side, and return their ids.

    Only as many come as the scene and the map have room for.
    """
    entry = find(name, play.content.bestiary, "creature in the bestiary")
    count_here = min(count, roster.MOST_CREATURES - len(play.creatures))
    places: list[Square | None] = [None] * count_here
    if board := play.board:
        near = caller.at or rallying_point(play, board, caller.side)
        free = places_for(play, board, near, roster.body_of(entry), in_sight=True)
        places = list(islice(free, count_here))
    if len(places) < count:
        room = f"room for only {len(places)} of" if places else "no room for"
        play.warn(f"There is {room} what {caller} summons", caller)
    if not places:
        return []
    hidden = play.secret or (caller.hidden and not caller.fogged)
    profile = replace(entry, like=entry.name, side=caller.side, hero=False, hidden=hidden, at=None)
    newcomers = roster.enlist(
        play, replace(profile, count=len(places)), numbered=True, apart=hidden
    )
    # They are not placed by name, since the seat whose command this is may not know the squares.
    for creature, at in zip(newcomers, places, strict=True):
        creature.at = at
    return _announce(play, newcomers)


def _announce(play: Play, newcomers: list[Creature]) -> list[str]:
    """Report that creatures have arrived, let them join any fight, and return their ids."""
    fog.settle(play)
    for creature in newcomers:
        play.report(Arrived(creature))
        roster.join(play, creature)
    return [creature.id for creature in newcomers]
