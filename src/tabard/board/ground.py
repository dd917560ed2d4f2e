"""What a square can hold, and the sign for each in a text map."""

from enum import StrEnum
from typing import NamedTuple


class Terrain(StrEnum):
    FLOOR = "floor"
    WALL = "wall"
    LOW_COVER = "low cover"
    ROUGH = "rough"
    WATER = "water"
    CLOSED_DOOR = "closed door"
    OPEN_DOOR = "open door"


class Ground(NamedTuple):
    terrain: Terrain
    height: int = 0


SIGNS = {
    ".": Ground(Terrain.FLOOR),
    "#": Ground(Terrain.WALL),
    "o": Ground(Terrain.LOW_COVER),
    ":": Ground(Terrain.ROUGH),
    "~": Ground(Terrain.WATER),
    "+": Ground(Terrain.CLOSED_DOOR),
    "/": Ground(Terrain.OPEN_DOOR),
} | {str(height): Ground(Terrain.FLOOR, height) for height in range(1, 10)}

DOOR_SWUNG = {"+": "/", "/": "+"}
OPAQUE = frozenset({Terrain.WALL, Terrain.CLOSED_DOOR})
SOLID = OPAQUE | {Terrain.LOW_COVER}
