"""Finds where each library entry is used: on sheets, in other entries and in scenes."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from tabard.engine.content.kinds import BESTIARY
from tabard.engine.content.references import Reference, references
from tabard.engine.game.protocol import Play
from tabard.engine.scenes.opening import dungeon_of, hero_placed_by, scenes_of
from tabard.engine.scenes.revisiting import last_visit
from tabard.engine.scenes.roles import named_by


class Use(Struct, frozen=True):
    """Something that names an entry."""

    where: Literal["table", "bench", "library", "scene"]
    name: str
    kind: str | None = None
    """In the library, the key of its own kind."""


def uses(play: Play) -> dict[tuple[str, str], list[Use]]:
    """Map the kind and the id of each entry that is used to all that uses it."""
    found: defaultdict[tuple[str, str], dict[Use, None]] = defaultdict(dict)
    for use, named in _users(play):
        for kind, name in named:
            if entry_id := play.library.id_meant(kind, name):
                found[kind, entry_id][use] = None
    return {key: list(each) for key, each in found.items()}


def uses_by_name(play: Play) -> dict[str, dict[str, list[Use]]]:
    """List all that uses each entry, by the entry's kind and then its name."""
    named: dict[str, dict[str, list[Use]]] = {}
    for (kind, entry_id), found in uses(play).items():
        named.setdefault(kind, {})[play.library.entries(kind)[entry_id].name] = found
    return named


def _users(play: Play) -> Iterator[tuple[Use, list[Reference]]]:
    content = play.game.content_type
    for creature in play.everyone():
        use = Use("table" if creature.id in play.creatures else "bench", creature.name)
        yield use, references(content, creature)
    for feature in play.state.dungeon.features():
        yield Use("table", f"the {feature.kind} at {feature.at}"), references(content, feature)
    for kind, _, entry in play.library:
        yield Use("library", entry.name, kind), references(content, entry)
    for scene_id in scenes_of(play).ids() if play.scene_index else ():
        yield Use("scene", play.scene_index[scene_id].name), list(_named_in_scene(play, scene_id))


def _named_in_scene(play: Play, scene_id: str) -> Iterator[Reference]:
    """Yield the entries that a scene uses, as prepared and as left, by today's names."""
    layout = scenes_of(play).layout(scene_id)
    roles = (role for role in layout.roles if not hero_placed_by(play, role))
    prepared = [each for role in roles for each in named_by(play.game, role)]
    prepared += references(play.game.content_type, dungeon_of(play.game, layout))
    parts = [(layout.links, prepared)]
    if visit := last_visit(play, scene_id):
        left = visit.left_behind
        named = (ref for each in left for ref in references(play.game.content_type, each))
        parts.append((visit.links, [(kind, name) for kind, name in named if kind != BESTIARY]))
    for links, named_then in parts:
        relinker = play.relinker(links)
        for kind, name in named_then:
            entry = relinker.entry(kind, name)
            if entry and entry is play.library.named(kind, entry.name):
                yield kind, entry.name
            elif entry:  # The scene's own entry, which may name the library's.
                yield from references(play.game.content_type, entry)
