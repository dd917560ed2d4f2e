"""Fog of war. The players share what their heroes see, and remember what they have explored."""

from collections.abc import Container, Mapping
from typing import Any

from msgspec import inspect

from tabard.board import Board, Mask, Square
from tabard.board.blocks import as_blocks, mask_of_blocks
from tabard.board.explored import bits_by_row, facing
from tabard.board.vision import seen_from
from tabard.engine.context.remembering import as_last_seen, remember
from tabard.engine.context.rule_context import RuleContext
from tabard.engine.context.sightings import after_looking
from tabard.engine.context.world import World
from tabard.engine.log.facts import Fact
from tabard.engine.model.state import Creature, Fog, unpacked
from tabard.engine.space import light
from tabard.engine.space.bodies import mask_of, squares_of
from tabard.reading import coerce
from tabard.refusal import Malformed

SCENE_KEYS = ("fog", "fog_lifted", "fog_covered")

_ARMS_LENGTH = 1.5
_MOST_SIGHT_CHECKS = 20
"""On a long walk, heroes look about them only every few squares."""


class Sighted(Fact):
    kind = "reveal"
    sighted: Creature

    def sentence(self) -> str:
        return f"{self.sighted} comes into sight"


class LostFromSight(Fact):
    """A creature passes into the fog. Only its name is held, so that the players are told."""

    kind = "hide"
    name: str

    def sentence(self) -> str:
        return f"{self.name} passes out of sight"


def settle(play: RuleContext, watched: Container[str] = ()) -> None:
    """Explore what has come into the heroes' sight, and hide whoever has left it.

    The players could see those who are `watched` before the command.
    """
    if not play.is_watched:
        return
    fog, board = play.state.fog, play.board
    in_sight = -1
    if board and fog:
        in_sight = _explore(play, board, fog)
    elif board and light.is_dark(play):
        in_sight = _bright(play, board)
    friends = {each.side for each in play.creatures.values() if each.hero}
    for each in play.creatures.values():
        visible = not (board and each.at) or each.side in friends
        visible = visible or bool(board and mask_of(board, [each]) & in_sight)
        if each.fogged and visible:
            each.hidden = each.fogged = False
            play.revealed = True
            play.report(Sighted(each), rule="fog")
        elif not (visible or each.hidden):
            each.hidden = each.fogged = True
            if each.id in watched:
                play.report(LostFromSight(each.name), rule="fog")


def glances(play: RuleContext) -> list[tuple[Creature, Square]]:
    """List the squares from which heroes have looked about them on their way."""
    heroes = (each for each in play.steps if each.mover.hero and not each.unseen)
    walked = [(each.mover, square) for each in heroes for square in each.squares[1:]]
    return walked[:: 1 + len(walked) // _MOST_SIGHT_CHECKS]


def as_shown(play: World) -> Fog | None:
    """Return the fog that screens draw. In the dark with no fog of war, all counts as explored."""
    if play.state.fog or not (play.board and light.is_dark(play)):
        return play.state.fog
    whole = (1 << len(play.board.by_index)) - 1
    return Fog(explored=f"{whole:x}", in_sight=f"{_bright(play, play.board):x}")


def lift(fog: Fog, squares: Mask) -> None:
    fog.lifted = f"{unpacked(fog.lifted) | squares:x}"
    fog.covered = f"{unpacked(fog.covered) & ~squares:x}"


def cover(fog: Fog, squares: Mask) -> None:
    fog.covered = f"{unpacked(fog.covered) | squares:x}"
    fog.lifted = f"{unpacked(fog.lifted) & ~squares:x}"
    fog.explored = f"{unpacked(fog.explored) & ~squares:x}"


def as_prepared(fog: Fog | None) -> Fog | None:
    """Keep only what the GM has lifted and covered by hand."""
    return fog and Fog(lifted=fog.lifted, covered=fog.covered)


def resized(fog: Fog, old: Board, new: Board) -> Fog:
    """Carry the fog over to a map that has been cut short or extended."""

    def moved(mask: str) -> str:
        if (old.width, old.height) == (new.width, new.height):
            return mask
        return f"{new.mask(each for each in old.squares(unpacked(mask)) if each in new):x}"

    numbers = {barrier: number for number, barrier in enumerate(new.barriers)} if fog.leaves else {}
    return Fog(
        explored=moved(fog.explored),
        in_sight=moved(fog.in_sight),
        lifted=moved(fog.lifted),
        covered=moved(fog.covered),
        doors=[each for each in fog.doors if new.is_door(each)],
        leaves=[numbers[old.barriers[n]] for n in fog.leaves if old.barriers[n] in numbers],
        sightings=fog.sightings
        and [each for each in fog.sightings if all(at in new for at in each.squares)],
    )


def keep_unseen(fog: Fog, known: Board, board: Board) -> None:
    """Keep from the players what has been redrawn out of sight on the map that was `known`."""
    in_sight = unpacked(fog.in_sight)
    if unpacked(fog.explored) & ~in_sight:
        if (known.width, known.height) != (board.width, board.height):
            known = known.resized(board.width, board.height)
        remember(fog, known, board, in_sight)


def read_fog(table: Mapping[str, Any], board: Board | None) -> Fog | None:
    """Read the fog from the keys of a scene file."""
    with coerce.within("fog"):
        fog = Fog() if coerce.read_value(table.get("fog", False), inspect.BoolType()) else None
    for key, brush in (("fog_lifted", lift), ("fog_covered", cover)):
        with coerce.within(key):
            if blocks := coerce.read_value(table.get(key, []), inspect.ListType(inspect.StrType())):
                if fog is None or board is None:
                    raise Malformed("It needs a map, and fog = true.")
                brush(fog, mask_of_blocks(board, blocks))
    return fog


def as_scene_keys(fog: Fog | None, board: Board | None) -> dict[str, Any]:
    if fog is None:
        return {}
    masks = {"fog_lifted": unpacked(fog.lifted), "fog_covered": unpacked(fog.covered)}
    return {"fog": True} | {
        k: as_blocks(board, mask) for k, mask in masks.items() if board and mask
    }


def shades(board: Board, fog: Fog) -> list[str]:
    """Mark each square: `0` unexplored, `1` remembered, `2` in sight."""
    rows = ["0" * board.width] * board.height
    in_sight = unpacked(fog.in_sight)
    seen = bits_by_row(board, in_sight)
    for row, known in bits_by_row(board, unpacked(fog.explored) | in_sight).items():
        # Read as hexadecimal, the two rows add up digit by digit.
        rows[row] = (
            f"{int(known, 16) + int(seen[row], 16):0{board.width}x}" if row in seen else known
        )
    return rows


def _lookouts(play: World) -> list[Creature]:
    heroes = (each for each in play.creatures.values() if each.hero and each.at)
    return [each for each in heroes if each.condition != "dead" and not each.hidden]


def _explore(play: RuleContext, board: Board, fog: Fog) -> Mask:
    """Bring the fog up to date, and return what is in sight."""
    lookouts, uncovered = _lookouts(play), ~unpacked(fog.covered)
    seen = passed = 0
    for hero in lookouts:
        seen |= light.view_of(play, board, hero)
    for hero, square in glances(play):
        passed |= light.view_of(play, board, hero, square)
    # In the dark, heroes still feel their way.
    for square in (each for hero in lookouts for each in squares_of(hero) if light.is_dark(play)):
        passed |= seen_from(board, square, _ARMS_LENGTH)
    in_sight = unpacked(fog.lifted) | seen & uncovered | mask_of(board, lookouts)
    noted = in_sight | passed & uncovered
    explored = unpacked(fog.explored) | noted
    known = fog.remembered and as_last_seen(board, fog)
    play.revealed |= explored != unpacked(fog.explored)
    fog.in_sight, fog.explored = f"{in_sight:x}", f"{explored:x}"
    fog.doors = [each for each in fog.doors if not board.bit(each) & noted]
    fog.leaves = [n for n in fog.leaves if not facing(board, board.barriers[n]) & noted]
    if known:
        remember(fog, known, board, noted)
    seen = explored if fog.sightings is None else noted
    fog.sightings = after_looking(board, play.state.dungeon, fog.sightings or (), seen, explored)
    return in_sight


def _bright(play: World, board: Board) -> Mask:
    """Return what shows in the dark when there is no fog of war, and so walls hide nothing."""
    bright = light.lit(play, board)
    for hero in _lookouts(play):
        bright |= light.by_darksight(board, hero)
    return bright
