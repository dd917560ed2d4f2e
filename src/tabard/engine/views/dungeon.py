"""What a seat is shown of a dungeon."""

from typing import Any

import msgspec
from msgspec import Struct

from tabard.engine.context.sightings import sightings
from tabard.engine.context.viewpoint import Viewpoint
from tabard.engine.model.dungeon import (
    Chest,
    Door,
    Feature,
    FeatureKind,
    Light,
    Pin,
    Sighting,
    Trap,
)
from tabard.engine.model.scene_cards import SceneIndex, name_now
from tabard.engine.space.bodies import on_square


class FeatureView(Struct, kw_only=True, omit_defaults=True):
    """A lock, a trap, a light, a pin, a chest or stairs. Players get those that they know of."""

    kind: FeatureKind
    at: str
    beside: str | None = None
    """For a door between two squares, the other of them."""
    name: str | None = None
    number: int | None = None
    """A pin's number, or a light's radius."""
    locked: bool = False
    spent: bool = False
    """A trap is harmless, or a chest has been opened."""
    pile: bool = False
    concealed: bool = False
    keys: dict[str, Any] | None = None
    """For the GM, all that `place` has set."""
    to_beat: dict[str, int] | None = None
    """For the GM, a trap's numbers, whether they were set or are the usual ones."""


class GroupView(Struct, kw_only=True):
    name: str
    members: list[str]
    asleep: bool
    sees_heroes: bool
    """It is asleep with a hero in sight, so the GM may want to alert it."""


class StairsPrompt(Struct, kw_only=True):
    """A hero stands on stairs, and waits for the GM to take the party on."""

    hero: str
    at: str
    to: str | None
    """The scene that they lead to, for the GM."""


def feature_views(play: Viewpoint) -> list[FeatureView]:
    return play.cached("features", lambda: _feature_views(play))


def _feature_views(play: Viewpoint) -> list[FeatureView]:
    if play.seat.is_gm:
        return [_whole(each) for each in play.state.dungeon.features()]
    # A door that has been found is a door like any other.
    return [_as_seen(each) for each in sightings(play) if each.kind != "door" or each.locked]


def group_views(play: Viewpoint) -> list[GroupView]:
    """List the groups that have someone standing, for the GM alone."""
    groups: dict[str, GroupView] = {}
    for each in play.creatures.values() if play.seat.is_gm else ():
        if each.group and each.is_up:
            sees = each.group in play.state.watchers
            blank = GroupView(name=each.group, members=[], asleep=False, sees_heroes=sees)
            group = groups.setdefault(each.group, blank)
            group.members.append(each.id)
            group.asleep |= each.asleep
    return list(groups.values())


def stairs_prompts(play: Viewpoint, scenes: SceneIndex) -> list[StairsPrompt]:
    return [
        StairsPrompt(
            hero=there[0].id,
            at=stairs.at,
            to=name_now(scenes, stairs.to) if stairs.to and play.seat.is_gm else None,
        )
        for stairs in play.state.dungeon.stairs
        if not play.state.round and (there := on_square(play.heroes(), stairs.square))
    ]


def _whole(feature: Feature) -> FeatureView:
    if isinstance(feature, Door | Trap | Chest):
        view = _as_seen(Sighting.of(feature))
    else:
        view = FeatureView(kind=feature.kind, at=feature.at)
    view.concealed = feature.is_concealed
    view.keys = msgspec.to_builtins(feature)
    match feature:
        case Trap():
            view.to_beat = _to_beat(feature)
        case Light():
            view.number = feature.radius
        case Pin():
            view.name, view.number = feature.name, feature.number
    return view


def _as_seen(sighting: Sighting) -> FeatureView:
    return FeatureView(**msgspec.structs.asdict(sighting))


def _to_beat(trap: Trap) -> dict[str, int]:
    keys = msgspec.structs.asdict(trap)
    rolled = ["notice", "disarm", *(["against"] if keys.get("save") else [])]
    return {name: keys[name] for name in rolled if name in keys}
