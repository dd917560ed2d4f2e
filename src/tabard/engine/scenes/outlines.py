"""What the GM's list shows of the prepared scenes."""

from collections import Counter
from itertools import pairwise
from typing import ClassVar

from msgspec import Struct

from tabard.engine.content import drawings
from tabard.engine.game.protocol import Play
from tabard.engine.model.scene_cards import SceneSound
from tabard.engine.scenes.opening import hero_placed_by, scenes_of
from tabard.engine.scenes.prepared import Version
from tabard.engine.scenes.revisiting import Visit, last_visit, usual_setting
from tabard.engine.scenes.roles import profile_of, unnumbered
from tabard.reading.words import slug

WENT_BACK = "Went back to an earlier version"


class CastLine(Struct, kw_only=True):
    """One line of a scene's cast."""

    schema_name: ClassVar[str] = "Billing"

    name: str
    side: str
    count: int
    hero: bool
    hidden: bool
    drawing: str


class AsLeft(Struct, kw_only=True):
    """A scene as the party left it."""

    cast: list[CastLine]
    """Those who were still standing."""
    down: int
    """How many others were not."""
    groups: list[str]
    """Those that had yet to notice the party."""
    edited_since: bool
    will_be_played: bool
    """Going there brings this back, unless the GM asks for the scene afresh."""


class Outline(Struct, kw_only=True):
    """What the GM's list shows of a prepared scene."""

    id: str
    """It stands for the name in any command, and survives renaming."""
    name: str
    notes: str
    cast: list[CastLine]
    """As it is prepared."""
    groups: list[str]
    map: tuple[int, int] | None
    """Its width and height."""
    chapter: str
    played: bool
    in_play: bool
    as_left: AsLeft | None
    has_history: bool
    sound: SceneSound | None


class SceneVersion(Struct, kw_only=True):
    """One line of a scene's history."""

    id: str
    at: str
    change: str
    is_stroke: bool
    """It is one step in the scene editor, of which there may be hundreds."""


def outlines(play: Play, *, discarded: bool = False) -> list[Outline]:
    return [_outline(play, each) for each in scenes_of(play).ids(discarded=discarded)]


def versions(play: Play, name: str) -> list[SceneVersion]:
    """List a scene's history, the newest first."""
    scenes = scenes_of(play)
    history = scenes.history(scenes.find(name, discarded_too=True))
    return [
        SceneVersion(id=key, at=each.at, change=each.change, is_stroke=_is_stroke(each, before))
        for (key, each), (_, before) in pairwise([*history, ("", None)])
        if each
    ]


def _is_stroke(version: Version, before: Version | None) -> bool:
    """Whether it changes only what is set out, and neither by a file nor by going back."""
    if before is None or version.file or version.change == WENT_BACK:
        return False
    return version.layout != before.layout and version.notes == before.notes


def _outline(play: Play, scene_id: str) -> Outline:
    scenes, card = scenes_of(play), play.scene_index[scene_id]
    layout, visit = scenes.layout(scene_id), last_visit(play, scene_id)
    relinker = play.relinker(layout.links)
    cast, groups = [], dict[str, None]()
    for role in layout.roles:
        profile, hero = profile_of(play.game, role, relinker), hero_placed_by(play, role)
        groups |= {profile.group: None} if profile.group else {}
        cast.append(
            CastLine(
                name=hero.name if hero else profile.name,
                side=slug(profile.side),
                count=profile.count,
                hero=profile.is_hero,
                hidden=profile.hidden,
                drawing=drawings.of_creature(hero or profile, play.content),
            )
        )
    return Outline(
        id=scene_id,
        name=card.name,
        notes=scenes.notes(scene_id),
        cast=cast,
        groups=list(groups),
        map=layout.size,
        chapter=card.chapter,
        played=card.played,
        in_play=scene_id == play.state.scene,
        as_left=visit and _as_left(play, scene_id, visit),
        has_history=scenes.version(scene_id).previous is not None,
        sound=card.sound,
    )


def _as_left(play: Play, scene_id: str, visit: Visit) -> AsLeft:
    foes = [each for each in visit.state.creatures.values() if not each.hero]
    standing = Counter(
        (
            unnumbered(each),
            each.side,
            each.hidden and not each.fogged,
            drawings.of_creature(each, play.content),
        )
        for each in foes
        if each.is_up
    )
    return AsLeft(
        cast=[
            CastLine(name=name, side=side, count=count, hero=False, hidden=hidden, drawing=drawing)
            for (name, side, hidden, drawing), count in standing.items()
        ],
        down=len(foes) - standing.total(),
        groups=list({e.group: None for e in foes if e.group and e.asleep and e.is_up}),
        edited_since=visit.state.source != scenes_of(play).version(scene_id).revision,
        will_be_played=usual_setting(play, scene_id) == "as-left",
    )
