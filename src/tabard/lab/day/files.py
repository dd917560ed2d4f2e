"""Lines up scene files as one fight or as a day, for the command line and for Python."""

from collections.abc import Mapping, Sequence
from functools import partial

from tabard.engine.game.party_rules import REST_SECONDS, Rest
from tabard.engine.game.protocol import Play
from tabard.engine.rules.groups import groups_in
from tabard.engine.scenes.scene import Scene
from tabard.lab.day.planning import Encounter, Itinerary, stay
from tabard.lab.day.report import DaySimulation
from tabard.lab.meeting import meet
from tabard.lab.party import OtherParty
from tabard.lab.setup import Setup
from tabard.lab.simulation import Simulation, with_current_party
from tabard.reading import coerce
from tabard.reading.words import choose, counted, meant
from tabard.refusal import Illegal, Malformed

_RESTS: dict[str, Rest] = {each: each for each in REST_SECONDS}


def line_up(
    first: Play, later: Sequence[Scene], groups: Sequence[str], rests: Sequence[str]
) -> list[Encounter]:
    """List the fights, from where the heroes are. There is a rest for each gap, or one for all.

    A scene that has any of `groups` is a fight with each of them in turn.
    """
    known = [list(groups_in(first))]
    known += ([each.group for each in scene.creatures if each.group] for scene in later)
    if groups and not any(known):
        raise Illegal(f"Nobody in {'these scenes' if later else 'this scene'} is in a group.")
    everywhere = dict.fromkeys(each for its in known for each in its)
    wanted = [choose(name, everywhere, "group") for name in groups]
    fights = []
    for number, its in enumerate(known):
        whole = Encounter(number, partial(_go_to, later[number - 1]) if number else stay)
        fights += [whole._replace(group=name) for name in wanted if meant(name, its)] or [whole]
    gaps = len(fights) - 1
    if len(rests) not in (0, 1, gaps):
        raise Malformed(
            f"That is {len(rests)} rests for {counted(len(fights), 'fight')}. "
            "Give one for all, or one for each gap."
        )
    chosen = [_RESTS[choose(each, _RESTS, "kind of rest", Malformed)] for each in rests or ["none"]]
    rested = zip(fights[1:], chosen * gaps, strict=False)
    return [fights[0], *(each._replace(rest=rest) for each, rest in rested)]


def simulation_of(
    first: Play,
    encounters: Sequence[Encounter],
    party: OtherParty,
    *,
    times: int,
    seed: int,
    tactics: str,
    by_side: Mapping[str, str] | None = None,
) -> Simulation | DaySimulation:
    if len(encounters) > 1:
        day = Itinerary.of(first, encounters, party).day(seed, tactics, by_side)
        return DaySimulation(day, times)
    play, supposed = party.in_place_of(first)
    if group := encounters[0].group:
        meet(play, group)
    return Simulation(Setup.of(play, seed, tactics, by_side).supposing(supposed), times)


def _go_to(scene: Scene, travellers: Play) -> Play:
    with coerce.within(scene.name):
        play = with_current_party(travellers, scene.toml)
    play.state.name = scene.name  # It may be its file's, which the text does not hold.
    return play
