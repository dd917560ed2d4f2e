"""The links in a pack's pages and notes, which must mean the same in another campaign."""

from collections.abc import Callable

from msgspec.structs import replace

from tabard.engine.model.dungeon import Dungeon, Pin, Trap
from tabard.engine.scenes.scene import Scene


def noted(dungeon: Dungeon) -> list[Pin | Trap]:
    """List the things on a map that have notes."""
    return [*dungeon.pins, *dungeon.traps]


def with_notes(scene: Scene, change: Callable[[str], str]) -> Scene:
    """Return a scene with its notes, and those of its pins and traps, rewritten."""
    dungeon = scene.new_dungeon()
    for feature in noted(dungeon):
        feature.notes = change(feature.notes)
    return replace(scene, notes=change(scene.notes), dungeon=scene.dungeon and dungeon)
