"""Bringing creatures into a scene: their ids, their names and their squares."""

import itertools
import re
from collections.abc import Iterator
from typing import Any, get_type_hints

import msgspec
from msgspec.structs import asdict, replace

from tabard.board import Square
from tabard.engine.content.entries import K, Profile
from tabard.engine.game.protocol import Play
from tabard.engine.model.state import C, Creature, S
from tabard.engine.rules import groups
from tabard.engine.space.placement import check_free, free_squares, places_for, rallying_point
from tabard.reading import coerce
from tabard.reading.words import fold, match, slug
from tabard.refusal import Illegal, Malformed, OverLimit

MOST_CREATURES = 500
_NUMBERED_APART = re.compile(r"(.+) H\d+")


def enlist(
    play: Play[C, S, K], profile: Profile, *, numbered: bool, apart: bool = False
) -> list[C]:
    """Add the creatures of a profile. `apart` numbers them in the series kept for the hidden."""
    require_room(len(play.creatures) + profile.count)
    if not slug(profile.name):
        raise Malformed("A name needs a letter or a digit.")
    side = side_named(play, profile.side)
    names = _free_names(play, profile.name, numbered=numbered or profile.count > 1, apart=apart)
    newcomers = []
    for name, at in zip(names, _places(play, profile, side), strict=False):
        common = replace(
            body_of(profile),
            id=slug(name),
            name=name,
            side=side,
            hidden=profile.hidden,
            like=profile.like,
            numbered=name != profile.name,
            at=at,
            group=profile.group,
        )
        if common.group:
            groups.enrol(play, common)
        creature = play.game.creature(play, profile, asdict(common))
        if profile.record:
            with coerce.within("record"):
                _write_in(play, creature, profile.record)
        play.creatures[creature.id] = creature
        newcomers.append(creature)
    return newcomers


def body_of(profile: Profile) -> Creature:
    """Return what a profile's creature has in any game, wherever a scene may put it."""
    return Creature(
        id="",
        name=profile.name,
        side=slug(profile.side),
        hero=profile.is_hero,
        notes=profile.notes,
        portrait=profile.portrait,
        drawing=profile.drawing,
        size=profile.size,
        flies=profile.flies,
        light=profile.light,
        darksight=profile.darksight,
        manner=profile.manner,
    )


def join(play: Play, creature: Creature) -> None:
    """Let one who has entered the scene join any fight, unless its group is asleep."""
    if not creature.asleep:
        play.game.join(play, creature)


def name_openly(play: Play, creature: Creature) -> None:
    """Swap a number from the series of the hidden for the next that the players would expect."""
    numbered = _NUMBERED_APART.fullmatch(creature.name)
    if numbered is None or slug(creature.name) != creature.id:
        return
    stem = numbered[1]
    in_sight = (
        each.name for each in play.creatures.values() if each is not creature and not each.hidden
    )
    has_namesakes = any(name.rpartition(" ")[0] == stem for name in in_sight)
    creature.name = next(_free_names(play, stem, numbered=has_namesakes, apart=False))
    creature.numbered = creature.name != stem


def number_from_one(play: Play) -> None:
    """Number each set of namesakes from 1 again, though their ids go on counting.

    A set keeps its names if a new one could be taken for another creature's name or id.
    """
    namesakes: dict[str, list[Creature]] = {}
    for creature in play.creatures.values():
        if creature.numbered and not (creature.hero or _NUMBERED_APART.fullmatch(creature.name)):
            namesakes.setdefault(creature.name.rpartition(" ")[0], []).append(creature)
    for stem, members in namesakes.items():
        names = [f"{stem} {number}" for number in range(1, len(members) + 1)]
        if _present(play).isdisjoint(map(fold, names)):
            for creature, name in zip(members, names, strict=True):
                creature.name = name


def require_room(creatures: int) -> None:
    if creatures > MOST_CREATURES:
        raise OverLimit(f"A scene may hold at most {MOST_CREATURES} creatures.")


def come_back(play: Play, creature: Creature) -> None:
    """Put a creature back in the scene, on its old square or the nearest free one."""
    was, creature.at = creature.at, None
    if board := play.board:
        near = was if was and was in board else rallying_point(play, board, creature.side)
        creature.at = next(free_squares(play, board, near, creature), None)
    play.creatures[creature.id] = creature
    play.game.settle(play, creature, "at")


def bench(play: Play, creature: Creature) -> None:
    play.state.benched[creature.id] = play.creatures.pop(creature.id)
    play.game.leave(play, creature)


def retire(play: Play, creature: Creature) -> None:
    """Take a creature out of the scene. Its id is never given to another."""
    del play.creatures[creature.id]
    play.state.retired.add(creature.id)
    play.game.leave(play, creature)


def side_named(play: Play, name: str) -> str:
    """Return the id of the side that a name spells, or else of a new one."""
    if not slug(name):
        raise Malformed("A side's name needs a letter or a digit.")
    return match(name, (creature.side for creature in play.creatures.values())) or slug(name)


def is_taken(play: Play, name: str) -> bool:
    return fold(name) in _present(play) or name in play.state.retired


def _write_in(play: Play, creature: Creature, record: dict[str, Any]) -> None:
    hints = get_type_hints(type(creature), include_extras=True)
    for key, value in coerce.read_keys(record, (*play.game.recorded, "overrides")).items():
        try:
            value = msgspec.convert(value, hints[key])
        except msgspec.ValidationError as error:
            raise Malformed(f"{key}: {error}.") from None
        if key == "overrides":
            value = creature.overrides | coerce.read_keys(value, play.game.derived)
        setattr(creature, key, value)


def _present(play: Play) -> set[str]:
    everyone = (*play.creatures.values(), *play.state.benched.values())
    return {fold(name) for each in everyone for name in (each.id, each.name)}


def _free_names(play: Play, name: str, *, numbered: bool, apart: bool) -> Iterator[str]:
    present, retired, plain_is_taken = _present(play), play.state.retired, is_taken(play, name)
    if not (numbered or apart or plain_is_taken):
        return iter([name])
    stem = f"{name} {'H' if apart else ''}"
    numbers = itertools.count(retired.next_free(stem, 2 if plain_is_taken and not apart else 1))
    names = (f"{stem}{number}" for number in numbers)
    return (each for each in names if fold(each) not in present and each not in retired)


def _places(play: Play, profile: Profile, side: str) -> list[Square | None]:
    """A square for each newcomer: the one that is named, then the nearest free ones."""
    wanted = None if profile.at is None else play.square(profile.at)
    if play.board is None:
        return [None] * profile.count
    body, places = body_of(profile), list[Square | None]()
    if wanted is not None:
        check_free(play.board, play.creatures.values(), body, wanted)
        if profile.count == 1:
            return [wanted]
    near = wanted or rallying_point(play, play.board, side)
    places += itertools.islice(places_for(play, play.board, near, body), profile.count)
    if len(places) < profile.count:
        raise Illegal(f"The map has room for only {len(places)} more.")
    return places
