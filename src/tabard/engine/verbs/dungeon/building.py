"""Putting locks, traps, lights, pins, chests and stairs on the map."""

import re
from collections.abc import Iterable
from typing import Any

from msgspec import inspect

from tabard.board import Board, Square, wall_edits
from tabard.engine.commands.command import PlayCommand
from tabard.engine.game.protocol import Play
from tabard.engine.homebrew.checking import check_trap
from tabard.engine.homebrew.doubts import doubts_about_trap
from tabard.engine.log.facts import Doubted, Fact
from tabard.engine.model.dungeon import Door, Feature, FeatureKind, Stairs, Trap
from tabard.engine.rules.remapping import put_down, require_map
from tabard.engine.scenes.opening import scenes_of
from tabard.engine.scenes.stairs import doubts_about_stairs
from tabard.engine.space import features
from tabard.engine.space.doors import door_between
from tabard.reading import coerce
from tabard.reading.fields import Nested, Positive, Where
from tabard.reading.words import choose, shortened
from tabard.refusal import Illegal, Malformed

_WORD = re.compile(r'(?:["“][^"”]*["”]|\S)+')


class FeaturePlaced(Fact):
    kind = "map"
    feature: FeatureKind
    square: Square
    removed: bool

    def sentence(self) -> str:
        return f"The GM {'removes' if self.removed else 'sets'} the {self.feature} at {self.square}"


class Place(PlayCommand[Play], kw_only=True):
    """Put a door, a trap, a light, a pin, a chest or stairs on a square, or change the one there.

    The keys are those of a scene file: `place trap e1 name=Pit damage=2d6`. `at` among them moves
    it, and `off` removes it. A door is drawn if the map has none there.
    """

    positional = "kind square keys"
    kind: FeatureKind
    square: Where
    keys: Nested | None = None
    off: bool = False
    secret: Positive | bool = False  # type: ignore[assignment]  # A line's `secret=15` lands here.

    def run(self, play: Play) -> None:
        board, square = require_map(play), play.square(self.square)
        kind = features.feature_type(play.dungeon_rules.dungeon_type, self.kind)
        keys = _read_keys(self.keys or {}, kind)
        if not isinstance(self.secret, bool):
            keys["secret"] = self.secret
        placed = play.state.dungeon.of_kind(self.kind)
        old = _meant(board, placed, square, keys.get("beside"))
        if self.off and old is None:
            raise Illegal(f"Nothing of that kind is placed at {square.name}.")
        position = len(placed) if old is None else placed.index(old)
        del placed[position : position + 1]
        if not self.off:
            new = coerce.read(({} if old else {"at": square.name}) | keys, kind, old)
            _put(play, board, new, position)
        play.redraw(play.drawn)
        play.report(FeaturePlaced(self.kind, square, removed=self.off), gm_only=True)
        for doubt in () if self.off else _doubts(play, placed[position]):
            play.report(Doubted(doubt), gm_only=True)


def _doubts(play: Play, feature: Feature) -> Iterable[str]:
    match feature:
        case Trap():
            return doubts_about_trap(play.game, feature, play.content)
        case Stairs(to=None):
            return features.doubts_about_arrival(feature, play.true_board, play.state.name)
        case Stairs() if play.scene_index:
            return doubts_about_stairs(scenes_of(play), feature)
    return ()


def _meant(
    board: Board, placed: list[Feature], square: Square, beside: str | None
) -> Feature | None:
    """Find the feature that a square means. `beside` tells one of its thin doors from another."""
    if beside:
        return features.same_place(board, placed, Door(at=square.name, beside=beside))
    there = (each for each in placed if square in each.squares)
    return min(there, key=lambda each: len(each.squares), default=None)


def _put(play: Play, board: Board, feature: Feature, position: int) -> None:
    dungeon, square = play.state.dungeon, board.square(feature.at)
    placed = dungeon.of_kind(feature.kind)
    features.require_room(len(placed) + 1)
    before = board
    if isinstance(feature, Door):
        board = _with_doorway(board, square, feature.beside)
    features.fit(feature, board)
    if features.same_place(board, placed, feature):
        raise Illegal(f"{square.name} has one of that kind already. Choose another square.")
    if isinstance(feature, Trap):
        check_trap(play, feature)
    placed.insert(position, feature)
    features.number_pins(dungeon)
    if board is not before:
        put_down(play, board)


def _with_doorway(board: Board, square: Square, beside: str | None) -> Board:
    """Draw a door where the map has none: on a square, or in the thin wall between two."""
    if beside is None:
        has_one = board.is_door(square) or features.thin_doors_at(board, square)
        return board if has_one else board.painted([square], "+")
    other = board.square(beside)
    if other not in square.around() or door_between(board, square, other):
        return board
    return wall_edits.with_door_between(board, square, other)


def _read_keys(given: str | dict[str, Any], kind: type[Feature]) -> dict[str, Any]:
    """Read a table, or words such as `name="Dart plate" found`, in which commas part a list."""
    fields = coerce.fields_of(kind)
    if not isinstance(given, str):
        return coerce.read_keys(given, fields)
    keys: dict[str, Any] = {}
    for word in _WORD.findall(given):
        name, equals, value = re.sub('["“”]', "", word).partition("=")
        key = choose(name, fields, "key", Malformed)
        bare, *_ = coerce.alternatives(fields[key].type)
        if not (equals or isinstance(bare, inspect.BoolType)):
            raise Malformed(f'"{shortened(word)}" needs a value, as in {key}=….')
        if isinstance(bare, inspect.ListType):
            keys[key] = [each for each in value.split(",") if each.strip()]
        else:
            keys[key] = (value or None) if equals else True
    return keys
