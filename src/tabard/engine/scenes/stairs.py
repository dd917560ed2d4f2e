"""Stairs, which lead from one prepared scene to another."""

from collections.abc import Iterable, Iterator, Mapping

import msgspec

from tabard.board import Square, distance
from tabard.engine.game.protocol import Play
from tabard.engine.log.facts import Fact
from tabard.engine.model.dungeon import Stairs
from tabard.engine.model.scene_cards import scene_called, scenes_by_name
from tabard.engine.scenes.prepared import Layout, PreparedScenes
from tabard.engine.scenes.revisiting import go_to
from tabard.engine.space import maps, placement
from tabard.engine.space.bodies import footing_of
from tabard.engine.space.features import doubts_about_arrival
from tabard.reading import coerce
from tabard.reading.words import fold
from tabard.refusal import Illegal


class StairsTaken(Fact):
    """The party goes by stairs to another part of the same map."""

    kind = "move"
    square: Square

    def sentence(self) -> str:
        return f"The party takes the stairs at {self.square}"


def take_stairs(play: Play, stairs: Stairs) -> None:
    """Take the party to where the stairs lead. They may lead to another square of this scene."""
    here = play.state.scene
    there = scene_called(play.scene_index, stairs.to) if stairs.to else stairs.arrive and here
    if there is None:
        raise Illegal(
            f'The stairs lead to "{stairs.to}", and no scene has that name. Choose another.'
            if stairs.to
            else "These stairs lead nowhere yet. Choose the scene that they lead to."
        )
    leads_back = here, stairs.square
    if there == here:
        play.report(StairsTaken(stairs.square))
        _gather(play, stairs, leads_back)
    else:
        go_to(play, there, place_heroes=lambda: _gather(play, stairs, leads_back))


class PreparedStairs:
    """The stairs of a table's prepared scenes. Each version of a scene is read only once."""

    def __init__(self) -> None:
        self._by_version: dict[str, list[Stairs]] = {}

    def by_scene(self, scenes: PreparedScenes) -> dict[str, list[Stairs]]:
        versions = {scene: scenes.index[scene].version for scene in scenes.ids()}
        known = self._by_version
        self._by_version = {
            version: known[version] if version in known else _stairs_in(scenes.layout(scene))
            for scene, version in versions.items()
        }
        return {scene: self._by_version[version] for scene, version in versions.items()}


def doubts_about_stairs(scenes: PreparedScenes, stairs: Stairs) -> Iterable[str]:
    """Check where stairs come out in the prepared scene that they lead to."""
    there = stairs.to and scene_called(scenes.index, stairs.to)
    return _doubts_on_arrival(scenes, stairs, there) if there else ()


def doubts_about_ways(
    scenes: PreparedScenes, flights: Mapping[str, list[Stairs]], scene: str
) -> Iterator[str]:
    """Check the stairs between one prepared scene and the others. `flights` has each scene's."""
    by_name = scenes_by_name(scenes.index)
    for here in sorted(flights, key=lambda each: each != scene):
        prefix = "" if here == scene else f"{scenes.index[here].name}: "
        for stairs in flights[here]:
            there = stairs.to and by_name.get(fold(stairs.to))
            if there and there != here and scene in (here, there):
                yield from (prefix + each for each in _doubts_on_arrival(scenes, stairs, there))


def _doubts_on_arrival(scenes: PreparedScenes, stairs: Stairs, there: str) -> Iterator[str]:
    if stairs.arrive:
        board = maps.stored_board(scenes.blobs, scenes.layout(there).board)
        yield from doubts_about_arrival(stairs, board, scenes.index[there].name)


def _stairs_in(layout: Layout) -> list[Stairs]:
    return msgspec.convert(layout.dungeon.get("stairs", []), list[Stairs])


def _gather(play: Play, stairs: Stairs, came_from: tuple[str, Square]) -> None:
    """Put the heroes around the place where the stairs come out, if there is one."""
    if (board := play.board) is None or (landing := _landing(play, stairs, came_from)) is None:
        return
    heroes = play.heroes()
    for hero in heroes:
        hero.at = None
    steps = board.mask(each.square for each in play.state.dungeon.stairs)
    for hero in heroes:
        on_steps = footing_of(board, hero).over(steps)
        near = placement.free_squares(play, board, landing, hero, in_sight=True)
        anywhere = placement.free_squares(play, board, landing, hero)
        hero.at = next((s for s in near if not on_steps & board.bit(s)), None) or next(
            anywhere, None
        )
        play.game.settle(play, hero, "at")


def _landing(play: Play, stairs: Stairs, came_from: tuple[str, Square]) -> Square | None:
    """Find the square that is named, or else the stairs that lead back."""
    if stairs.arrive:
        with coerce.within(f"Where the stairs at {stairs.at} come out"):
            return play.square(stairs.arrive)
    scene, square = came_from
    back = [
        each
        for each in play.state.dungeon.stairs
        if each.to and each is not stairs and scene_called(play.scene_index, each.to) == scene
    ]
    # Of several, the one that names where the party left, or else the one that lies nearest to it.
    back.sort(key=lambda each: distance(Square.named(each.arrive or each.at), square))
    return back[0].square if back else None
