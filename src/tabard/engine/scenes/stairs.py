"""Stairs, which lead from one prepared scene to another."""

from collections.abc import Iterable, Iterator

import msgspec

from tabard.board import Square, distance
from tabard.engine.game.protocol import Play
from tabard.engine.log.facts import Fact
from tabard.engine.model.dungeon import Stairs
from tabard.engine.model.scene_cards import scene_called
from tabard.engine.scenes.prepared import PreparedScenes
from tabard.engine.scenes.revisiting import go_to
from tabard.engine.space import maps, placement
from tabard.engine.space.bodies import footing_of
from tabard.engine.space.features import doubts_about_arrival
from tabard.reading import coerce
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


def doubts_about_stairs(
    scenes: PreparedScenes, flights: Iterable[Stairs], only_to: str | None = None
) -> Iterator[str]:
    """Check where stairs come out in the prepared scenes that they lead to, or in one of them."""
    for stairs in flights:
        there = stairs.to and stairs.arrive and scene_called(scenes.index, stairs.to)
        if there and only_to in (None, there):
            board = maps.stored_board(scenes.blobs, scenes.layout(there).board)
            yield from doubts_about_arrival(stairs, board, scenes.index[there].name)


def doubts_about_ways(scenes: PreparedScenes, scene: str) -> Iterator[str]:
    """Check the stairs between one prepared scene and each of the others, in both directions."""

    def stairs_in(each: str) -> list[Stairs]:
        return msgspec.convert(scenes.layout(each).dungeon.get("stairs", []), list[Stairs])

    own = stairs_in(scene)
    for other in scenes.ids():
        if other != scene:
            yield from doubts_about_stairs(scenes, own, other)
            inward = doubts_about_stairs(scenes, stairs_in(other), scene)
            yield from (f"{scenes.index[other].name}: {each}" for each in inward)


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
