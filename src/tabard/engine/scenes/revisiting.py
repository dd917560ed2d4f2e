"""Goes to a prepared scene: afresh, or as the party left it, with its foes, doors and fog."""

from collections.abc import Callable
from typing import Literal, NamedTuple

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from tabard.engine.content.kinds import BESTIARY
from tabard.engine.content.library import Library
from tabard.engine.content.links import Link, links_to
from tabard.engine.content.references import references, rename_in_place
from tabard.engine.game.protocol import Play
from tabard.engine.model.blobs import Blobs
from tabard.engine.model.state import State
from tabard.engine.rules import roster
from tabard.engine.scenes.changing import SceneOpened, change_scene, clear_stage
from tabard.engine.scenes.opening import open_scene, scenes_of
from tabard.engine.space import fog, maps
from tabard.reading import coerce
from tabard.refusal import Illegal

Setting = Literal["afresh", "as-left"]


class StoredVisit(Struct):
    state: Raw
    links: list[Link]


class Visit(NamedTuple):
    """The play state at the moment when the party left a scene."""

    state: State
    links: list[Link]

    @property
    def left_behind(self) -> list[Struct]:
        return _left_behind(self.state)


def stored_visit(state: State, library: Library, blobs: Blobs) -> StoredVisit:
    named = (ref for each in _left_behind(state) for ref in references(library.content_type, each))
    kept = msgspec.json.encode(replace(state, left={}))
    return StoredVisit(Raw(kept), links_to(named, library, blobs))


def last_visit(play: Play, scene_id: str) -> Visit | None:
    if (blob_id := play.state.left.get(scene_id)) is None:
        return None
    stored = play.blobs.read(blob_id, StoredVisit)
    return Visit(msgspec.json.decode(stored.state, type=play.game.state_type), stored.links)


def usual_setting(play: Play, scene_id: str) -> Setting:
    """Choose how to set a scene: as it was left, unless it is unplayed, edited since or in play."""
    visit = None if scene_id == play.state.scene else last_visit(play, scene_id)
    unedited = visit and visit.state.source == scenes_of(play).version(scene_id).revision
    return "as-left" if unedited else "afresh"


def go_to(
    play: Play,
    scene_id: str,
    setting: Setting | None = None,
    place_heroes: Callable[[], None] | None = None,
    *,
    reuse_ids: bool = False,
) -> None:
    """Take the heroes to a prepared scene, and keep the one that they leave as it stands."""
    name, state = play.scene_index[scene_id].name, play.state
    visit = last_visit(play, scene_id)
    if (setting := setting or usual_setting(play, scene_id)) == "as-left" and visit is None:
        raise Illegal(f"The party has not been to {name} yet. Go there afresh.")
    play.report(SceneOpened(name))
    if state.scene:
        state.left[state.scene] = play.blobs.put(stored_visit(state, play.library, play.blobs))
    with coerce.within(name):
        if visit and setting == "as-left":
            _return_to(play, visit, place_heroes)
        else:
            _set_afresh(play, scene_id, place_heroes, reuse_ids=reuse_ids)
            if scene_id in state.left:
                roster.number_from_one(play)
    state.name, state.scene = name, scene_id


def _set_afresh(
    play: Play, scene_id: str, place_heroes: Callable[[], None] | None, *, reuse_ids: bool
) -> None:
    opened = open_scene(play, scene_id)
    play.use_library(opened.library)
    for warning in opened.warnings:
        play.warn(warning)
    here = {each.id for each in play.everyone()}
    profiles = [
        profile
        for profile, hero in zip(opened.scene.creatures, opened.hero_ids, strict=True)
        if hero is None or hero in here or hero not in play.state.retired
    ]
    change_scene(play, replace(opened.scene, creatures=profiles), place_heroes, reuse_ids=reuse_ids)
    play.state.source = scenes_of(play).version(scene_id).revision


def _return_to(play: Play, visit: Visit, place_heroes: Callable[[], None] | None) -> None:
    """Restore a scene as it was left. The heroes are as they are now, on their old squares."""
    relinker = play.relinker(visit.links)

    def name_now(kind: str, name: str) -> str:
        # A creature on the stage can do without the entry that it was made from.
        is_lost_foe = kind == BESTIARY and not relinker.present(kind, name)
        return name if is_lost_foe else relinker.name_now(kind, name)

    rename_in_place(play.game.content_type, visit.left_behind, name_now)
    play.use_library(relinker.library)
    clear_stage(play)
    state, then, heroes = play.state, visit.state, list(play.creatures.values())
    state.source, state.fog, state.fog_turned_off = then.source, then.fog, then.fog_turned_off
    state.doors, state.leaves, state.loot = then.doors, then.leaves, then.loot
    state.theme, state.dungeon, state.watchers = then.theme, then.dungeon, []
    play.redraw(maps.stored_board(play.blobs, then.board))
    state.benched |= {who: each for who, each in then.benched.items() if not each.hero}
    play.creatures |= {
        who: each
        for who, each in then.creatures.items()
        if not (each.hero or who in play.creatures)
    }
    play.game.restore_stage(play, then)
    for hero in heroes:
        hero.at = then.creatures.get(hero.id, hero).at
        roster.come_back(play, hero)
    for creature in list(play.creatures.values()):
        play.game.settle(play, creature, None)
    if place_heroes:
        place_heroes()
    fog.settle(play)


def _left_behind(state: State) -> list[Struct]:
    everyone = (*state.creatures.values(), *state.benched.values())
    return [*(each for each in everyone if not each.hero), *state.scenery()]
