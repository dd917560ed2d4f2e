"""Checks a dungeon's features against the map, and reads and writes them as a scene's keys."""

from collections.abc import Iterator, Mapping
from itertools import count
from math import dist
from typing import Any, TypeVar, cast

import msgspec

from tabard.board import Board, Square
from tabard.board.barriers import DOORS
from tabard.board.ground import Terrain
from tabard.engine.model.dungeon import (
    LISTS,
    Door,
    Dungeon,
    Feature,
    FeatureKind,
    Light,
    Pin,
    Stairs,
)
from tabard.engine.space.doors import door_between
from tabard.reading import coerce
from tabard.reading.words import listed
from tabard.refusal import Illegal, Malformed, OverLimit, Refusal

D = TypeVar("D", bound=Dungeon)

SCENE_KEYS = ("lighting", *LISTS.values())
MOST_OF_A_KIND = 500


def read_dungeon(table: Mapping[str, Any], kind: type[D], board: Board | None) -> D:
    """Read a dungeon from the keys of a scene file."""
    dungeon = coerce.read({key: table[key] for key in SCENE_KEYS if key in table}, kind)
    for each, key in LISTS.items():
        features = dungeon.of_kind(each)
        with coerce.within(key):
            require_room(len(features))
            for number, feature in enumerate(features):
                with coerce.within(feature.at):
                    fit(feature, board)
                    if same_place(board, features[:number], feature):
                        raise Malformed("It is given twice. Keep one.")
    number_pins(dungeon)
    return dungeon


def feature_type(dungeon: type[Dungeon], kind: FeatureKind) -> type[Feature]:
    """Return the struct that a game has for a kind of feature."""
    listing = coerce.fields_of(dungeon)[LISTS[kind]].type
    return cast("type[Feature]", cast("Any", listing).item_type.cls)


def as_scene_keys(dungeon: Dungeon | None) -> dict[str, Any]:
    keys: dict[str, Any] = msgspec.to_builtins(dungeon) or {}
    return keys


def require_room(features: int) -> None:
    if features > MOST_OF_A_KIND:
        raise OverLimit(f"A map may have at most {MOST_OF_A_KIND} of one kind of thing.")


def fit(feature: Feature, board: Board | None) -> None:
    """Refuse a feature that has no place on the board, and write its squares' names in full."""
    if board is None:
        raise Malformed("It needs a map to be on.")
    square = board.square(feature.at)
    feature.at = square.name
    if isinstance(feature, Door):
        _attach_to_door(feature, board)
    elif board.terrain(square) is Terrain.WALL and not isinstance(feature, Light | Pin):
        raise Illegal(f"{square.name} is a wall. Choose an open square.")
    if isinstance(feature, Stairs) and feature.arrive:
        with coerce.within("arrive"):
            feature.arrive = (Square.named if feature.to else board.square)(feature.arrive).name


def doubts_about_arrival(stairs: Stairs, board: Board | None, scene: str) -> Iterator[str]:
    """Say so if stairs come out where nobody can stand, on the map of the scene they lead to."""
    if stairs.arrive is None:
        return
    square = Square.named(stairs.arrive)
    if board is None or square not in board:
        fault = "is off the map"
    elif board.terrain(square) is Terrain.WALL:
        fault = "is a wall"
    else:
        return
    yield f"stairs: {stairs.at}: arrive: In {scene}, {square} {fault}. Choose an open square."


def same_place(board: Board | None, features: list[Feature], feature: Feature) -> Feature | None:
    """Find the one of these features of a kind that is where another is."""
    if board and isinstance(feature, Door) and (leaves := feature.leaves(board)):
        doors = (each for each in features if isinstance(each, Door))
        return next((each for each in doors if leaves & each.leaves(board)), None)
    return next((each for each in features if each.squares == feature.squares), None)


def number_pins(dungeon: Dungeon) -> None:
    taken = {each.number for each in dungeon.pins}
    free = (number for number in count(1) if number not in taken)
    for pin in dungeon.pins:
        pin.number = pin.number or next(free)


def drop_misfits(dungeon: Dungeon, board: Board | None) -> list[Feature]:
    """Take out the features that a changed map has no place for, and return them."""
    dropped = []
    for feature in list(dungeon.features()):
        if board and isinstance(feature, Light) and feature.square in board:
            continue  # A light fits anywhere, and a big map has hundreds.
        try:
            fit(feature, board)
        except Refusal:
            dungeon.of_kind(feature.kind).remove(feature)
            dropped.append(feature)
    return dropped


def follow_door(dungeon: Dungeon, old: Board, new: Board) -> None:
    """Let the lock and the secret of a thin door that has been moved go with it."""
    gone, come = set(old.barriers) - set(new.barriers), set(new.barriers) - set(old.barriers)
    moved = [each for each in come if each.kind in DOORS]
    for door in dungeon.doors if moved else ():
        if was := [leaf for n in door.leaves(old) if (leaf := old.barriers[n]) in gone]:
            leaf = min(moved, key=lambda each: dist(each[1:], was[0][1:]))
            near = sorted(filter(new.__contains__, leaf.squares()))
            pairs = ((a, b) for a in near for b in a.beside() if b in new)
            parted = (p for p in pairs if new.barriers.index(leaf) in new.parting(*p, DOORS))
            door.at, door.beside = map(str, next(parted, door.squares))


def thin_doors_at(board: Board, square: Square) -> list[Square]:
    """List the squares that a door parts from this one, with one for each door."""
    straight, found = square.beside(), dict[object, Square]()
    for there in filter(board.__contains__, square.around()):
        if (there in straight or not found) and (door := door_between(board, square, there)):
            found.setdefault(door.leaves, there)
    return list(found.values())


def _attach_to_door(door: Door, board: Board) -> None:
    """Find the door on the map that this is the lock or the secret of. An open one is no secret."""
    square = door.square
    if door.beside is None and board.is_door(square):
        door.found |= door.secret is not None and board.can_stand(square)
        return
    others = [board.square(door.beside)] if door.beside else thin_doors_at(board, square)
    if len(others) > 1:
        choices = listed((f'beside = "{each}"' for each in others), "or")
        raise Malformed(f"{square.name} has several doors. Say which, with {choices}.")
    thin = others and others[0] in square.around() and door_between(board, square, others[0])
    if not thin:
        where = f"between {square} and {others[0]}" if others else f"at {square}"
        raise Illegal(f"The map has no door {where}. Draw one there, which is + in a text map.")
    door.beside = thin.square.name
    door.found |= door.secret is not None and not thin.closed
