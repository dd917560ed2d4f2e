"""Moving a campaign on to another scene."""

from collections.abc import Callable

from msgspec.structs import replace

from tabard.engine.content.entries import Profile
from tabard.engine.game.protocol import Play
from tabard.engine.log.facts import Fact
from tabard.engine.model.retired import Retired
from tabard.engine.model.state import Creature
from tabard.engine.rules import roster
from tabard.engine.scenes.scene import Scene
from tabard.engine.space import fog, placement
from tabard.reading import coerce
from tabard.reading.words import fold, match


class SceneOpened(Fact):
    kind = "scene"
    name: str

    def sentence(self) -> str:
        return self.name


def change_scene(
    play: Play,
    scene: Scene,
    place_heroes: Callable[[], None] | None = None,
    *,
    reuse_ids: bool = False,
) -> None:
    """Take the heroes, whole, into a scene that was read against `play.content`.

    It needs no table, so a forecast can call it on a copy to meet tonight's party.
    `place_heroes` may put them elsewhere, before they have seen anything.
    `reuse_ids` numbers the foes from 1, which is safe only in a copy that has no history.
    """
    gone = Retired(dict(play.state.retired.runs))
    clear_stage(play)
    if reuse_ids:
        play.state.retired = Retired()
    benched = list(play.state.benched.values())
    heroes = list(play.creatures.values())
    if scene.content is not play.content:
        play.use_library(play.library.with_content(scene.content))
    play.state.name, play.state.doors, play.state.leaves = scene.name, [], []
    play.state.fog, play.state.fog_turned_off = scene.fog and replace(scene.fog), None
    play.state.dungeon, play.state.watchers = scene.new_dungeon(), []
    play.state.theme = scene.theme
    play.redraw(scene.board)
    for profile in scene.creatures:
        with coerce.within(f'creatures: "{profile.name}"'):
            if not profile.is_hero:
                _bring_in(play, scene, profile)
            elif known := _heroes_meant(profile, heroes):
                _place(play, known, profile.at)
            elif _heroes_meant(profile, benched):
                continue
            elif not any(each in gone for each in _spellings(profile)):
                _bring_in(play, scene, profile)
            else:
                play.warn(f"{profile.name} has left the campaign, and stays out of this scene")
    entrance = next((each.at for each in scene.creatures if each.is_hero and each.at), None)
    for hero in heroes:
        if hero.at is None:
            _place(play, [hero], entrance)
        with coerce.within(hero.name):
            play.game.settle(play, hero, "at")
    if place_heroes:
        place_heroes()
    fog.settle(play)
    if scene.rulings != play.state.rulings:
        play.warn("The table keeps its own rulings, though this scene's file gives others")


def clear_stage(play: Play) -> None:
    """Retire all but the heroes, bench the dead ones, and take everyone off the map."""
    play.game.clear_stage(play)
    play.state.loot, play.state.treasury.open = [], None
    for creature in list(play.state.benched.values()):
        creature.at = None
        if not creature.hero:
            play.state.retired.add(play.state.benched.pop(creature.id).id)
    for creature in list(play.creatures.values()):
        creature.at = None
        if not creature.hero:
            roster.retire(play, creature)
        elif creature.condition == "dead":
            roster.bench(play, creature)


def _bring_in(play: Play, scene: Scene, profile: Profile) -> None:
    newcomers = scene.enlist(play, profile)
    alone = sum(fold(each.name) == fold(profile.name) for each in scene.creatures) == 1
    present = (each.name for each in play.creatures.values())
    if alone and profile.count == 1 and not match(profile.name, present):
        # One who returns needs a new id, but not a number.
        newcomers[0].name, newcomers[0].numbered = profile.name, False


def _spellings(profile: Profile) -> set[str]:
    numbered = (f"{profile.name} {number}" for number in range(1, profile.count + 1))
    return set(map(fold, numbered if profile.count > 1 else [profile.name]))


def _heroes_meant(profile: Profile, heroes: list[Creature]) -> list[Creature]:
    names = _spellings(profile)
    return [hero for hero in heroes if names & {fold(hero.id), fold(hero.name)}]


def _place(play: Play, heroes: list[Creature], near: str | None) -> None:
    """Put heroes on the free squares nearest to one, or on none if the map is full."""
    if play.board is None:
        return
    for hero in heroes:
        centre = (
            play.square(near) if near else placement.rallying_point(play, play.board, hero.side)
        )
        hero.at = next(placement.free_squares(play, play.board, centre, hero), None)
