"""The index of a campaign's prepared scenes. It is small, and stands outside undo."""

from msgspec import Struct

from tabard.reading.words import fold


class SceneSound(Struct):
    """What the shared display plays in a loop while a scene is in play."""

    id: str
    title: str


class SceneCard(Struct, omit_defaults=True):
    """A scene's place in the GM's list. A campaign holds these in order, by the scene's id."""

    name: str
    version: str
    """The blob of its newest `Version`, which names the one before."""
    chapter: str = ""
    played: bool = False
    discarded: bool = False
    former_names: list[str] = []
    """Stairs may still lead to it by one of these."""
    sound: SceneSound | None = None


SceneIndex = dict[str, SceneCard]


def scenes_by_name(index: SceneIndex) -> dict[str, str]:
    """Map each folded name to the first scene that has it, or else that once had it."""
    kept = [(key, card) for key, card in reversed(index.items()) if not card.discarded]
    once = {fold(name): key for key, card in kept for name in card.former_names}
    return once | {fold(card.name): key for key, card in kept}


def scene_called(index: SceneIndex, name: str) -> str | None:
    """Return the id of the scene that has a name, or else that once had it."""
    return scenes_by_name(index).get(fold(name))


def name_now(index: SceneIndex, name: str) -> str:
    """Return what the scene of that name is called today."""
    scene = scene_called(index, name)
    return name if scene is None else index[scene].name
