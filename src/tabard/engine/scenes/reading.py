"""Scene and content files."""

from __future__ import annotations

import re
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect, to_builtins
from msgspec.inspect import type_info
from msgspec.structs import asdict, replace

from tabard.board import Board
from tabard.engine.content.entries import Content, Profile, find, merge, overlay
from tabard.engine.content.kinds import BESTIARY, entry_kinds
from tabard.engine.content.library import Library
from tabard.engine.content.merging import KindAndEntry
from tabard.engine.context.resolver import NoResolver
from tabard.engine.game.protocol import SAMPLE_DUNGEON, STARTER, Game, Play
from tabard.engine.game.registry import find_game, game_ids
from tabard.engine.homebrew.checking import check_homebrew, check_trap
from tabard.engine.homebrew.doubts import doubts_about_entries, doubts_about_trap
from tabard.engine.model.dungeon import Dungeon
from tabard.engine.model.seats import gm_seat
from tabard.engine.model.state import Creature, Rulings, Theme
from tabard.engine.rules import roster
from tabard.engine.scenes.replacing import without_broken_examples
from tabard.engine.scenes.scene import Scene
from tabard.engine.space import features, fog, maps
from tabard.reading import coerce
from tabard.reading.files import read_text, read_toml, write_toml
from tabard.reading.words import choose, fold, listed, match
from tabard.refusal import DoubtWarning, Malformed, OverLimit

MOST_OF_A_KIND = 5000
UNTITLED = "Untitled scene"
SCENE_KEYS = (
    *("game", "name", "notes", "theme", "replace", "rulings", "creatures"),
    *maps.SCENE_KEYS,
    *fog.SCENE_KEYS,
)

_QUOTED_MAP_FILE = re.compile(
    r'^[ \t]*"?map[ _-]?file"?[ \t]*=[ \t]*"[^"\n]*"', re.IGNORECASE | re.MULTILINE
)
_PATH_BACKSLASH = re.compile(r"\\\\|\\(?!u[0-9a-fA-F]{4})")


def load_scene(path: Path, *, with_picture: bool = False) -> Scene:
    """Read a scene file from disk, with the `map_file` beside it if it names one."""
    return load_scene_and_text(path, with_picture=with_picture)[0]


def load_titled_scene(path: Path) -> Scene:
    """Read a scene file as `load_scene` does. One that has no name takes its file's."""
    scene = load_scene(path)
    return replace(scene, name=path.stem) if scene.name == UNTITLED else scene


def load_scene_and_text(path: Path, *, with_picture: bool = False) -> tuple[Scene, str]:
    """Also return its text as it was written. In the scene's own, the map file has been put in."""

    def beside(name: str) -> maps.MapFile:
        return maps.load_map(path.parent / name, with_picture=with_picture)

    with coerce.within(str(path)):
        text, blobs = with_map_file(written := read_text(path), beside)
        scene = replace(read_scene(text), blobs=blobs)
    for doubt in scene.doubts:
        warnings.warn(f"{path}: {doubt}", DoubtWarning, stacklevel=1)
    return scene, written if text == written else _with_slashes(written)


def with_map_file(text: str, load: Callable[[str], maps.MapFile]) -> tuple[str, dict[str, bytes]]:
    """Write a scene's `map_file`, if it has one, into its text. The map's tiles come with it."""
    raw, name = without_map_file(text)
    if name is None:
        return text, {}
    with coerce.within(f"map_file: {name}"):
        file = load(name)
    return with_board(write_toml(raw), read_game(raw), file.board, file.lighting), file.blobs


def without_map_file(text: str) -> tuple[dict[str, Any], str | None]:
    """Return a scene file's other keys, and the path that its `map_file` gives, if any."""
    raw = read_toml(_with_slashes(text))
    if (key := match("map_file", raw)) is None:
        return raw, None
    if match("map", raw):
        raise Malformed("It has both map and map_file. Keep one.")
    path = _read_text(raw, key).replace("\\", "/")
    del raw[key]
    return raw, path


def read_name(raw: Mapping[str, Any]) -> str:
    """The name of the scene that a file's keys make."""
    return _read_text(raw, match("name", raw) or "name") or UNTITLED


def with_board(text: str, game: Game, board: Board, lighting: maps.FileLighting) -> str:
    """Rewrite a scene file's text with a map file's map and lights. Its own lighting wins."""
    drawn = [fold(key) for key in maps.SCENE_KEYS if key != "map_file"]
    kept = {key: value for key, value in read_toml(text).items() if fold(key) not in drawn}
    if game.dungeon_rules and lighting.dark and not match("lighting", kept):
        kept["lighting"] = "dark"
    if game.dungeon_rules and lighting.lights:
        own = coerce.read({"lights": kept.pop(match("lights", kept) or "", [])}, Dungeon).lights
        taken = {each.square for each in own}
        added = [each for each in lighting.as_features() if each.square not in taken]
        kept["lights"] = msgspec.to_builtins(
            own + added[: max(0, features.MOST_OF_A_KIND - len(own))]
        )
    return write_toml(kept | maps.as_scene_keys(board))


def blank_scene(game: Game, name: str) -> Scene:
    """Return an empty stage, with the game's built-in content and default rulings."""
    return Scene(game=game, name=name, rulings=game.rulings_type(), content=game.built_in)


def read_starter(game: Game) -> Scene:
    """The first scene of a game's starter adventure, with the packs that come with it."""
    if not game.starter_scenes:
        raise Malformed(f"{game.title} has no starter adventure. Begin with a scene file.")
    packs = [STARTER, *[SAMPLE_DUNGEON] * bool(game.sample_dungeon)]
    return replace(read_scene(game.starter_scenes[0]), packs=packs)


def read_scene(text: str, campaign: Play | None = None) -> Scene:
    """Read and check a scene, on top of its game's built-in content and rulings or a campaign's."""
    if campaign is None:
        game = read_game(raw := read_toml(text))
        scene = parse_scene(text, raw, game, game.built_in, game.rulings_type())
    else:
        game = read_game(raw := read_toml(text), campaign.game)
        scene = parse_scene(text, raw, game, campaign.content, campaign.state.rulings)
    check_homebrew(game, scene.defined, scene.content)
    check_foes(game, scene.defined, scene.content)
    play = scene.stage()
    scene.doubts += doubts_about_entries(game, scene.defined, scene.content)
    written = coerce.read_list(raw.get(match("traps", raw) or "", [])) if scene.dungeon else []
    for trap, keys in zip(play.state.dungeon.traps, written, strict=True):
        with coerce.within(f'traps: "{trap.name}"'):
            check_trap(play, trap)
        scene.doubts += doubts_about_trap(game, trap, scene.content, keys)
    for stairs in play.state.dungeon.stairs:
        if not stairs.to or fold(stairs.to) == fold(scene.name):
            scene.doubts += features.doubts_about_arrival(stairs, scene.board, scene.name)
    return scene


def parse_scene(
    text: str, raw: Mapping[str, Any], game: Game, under: Content, rulings: Rulings
) -> Scene:
    """Turn a file's keys into typed values. No rule runs, so its creatures are not checked."""
    rules = game.dungeon_rules
    of_a_dungeon = features.SCENE_KEYS if rules else ()
    table = coerce.read_keys(raw, (*SCENE_KEYS, *of_a_dungeon, *entry_kinds(game.content_type)))
    if "map_file" in table:
        raise Malformed("map_file: Only a scene on disk can name one. Upload the map by itself.")
    content, defined, replacing = read_content(game, table, under)
    with coerce.within("rulings"):
        rulings = coerce.read(table.get("rulings", {}), game.rulings_type, rulings)
        ruled = coerce.read_keys(table.get("rulings", {}), settings := to_builtins(rulings))
    with coerce.within("creatures"):
        roster.require_room(len(coerce.read_list(table.get("creatures", []))))
        creatures = read_profiles(game, table.get("creatures", []), content.bestiary)
    with coerce.within("theme"):
        theme = coerce.read_value(table.get("theme", "stone"), type_info(Theme))
    templates = [as_template(each) for each in creatures if not is_stock(each, content.bestiary)]
    return Scene(
        game=game,
        name=read_name(table),
        notes=_read_text(table, "notes"),
        theme=theme,
        board=(board := maps.read_board(table)),
        fog=fog.read_fog(table, board),
        dungeon=features.read_dungeon(table, rules.dungeon_type, board) if rules else None,
        rulings=rulings,
        own_rulings={key: settings[key] for key in ruled},
        content=replace(content, bestiary=overlay(content.bestiary, templates)),
        creatures=creatures,
        toml=text,
        defined=defined,
        replacing=replacing,
    )


def as_template(profile: Profile) -> Profile:
    """Make a bestiary entry of a scene's creature, so that `add` can bring in more of it."""
    return replace(profile.unplaced(), record={})


class FileContent(NamedTuple):
    content: Content
    """The file's entries, on top of what was there."""
    defined: list[KindAndEntry]
    replacing: list[str]


def read_content(game: Game, table: Mapping[str, Any], under: Content) -> FileContent:
    """Read a file's entries. Of the kinds that it names in `replace`, `under` keeps none."""
    kinds = entry_kinds(game.content_type)
    with coerce.within("replace"):
        names = coerce.read_value(table.get("replace", []), inspect.ListType(inspect.StrType()))
        replacing = [choose(name, kinds, "kind of content") for name in names]
    for key in kinds.keys() & table.keys():
        if isinstance(table[key], list) and len(table[key]) > MOST_OF_A_KIND:
            raise OverLimit(f"{key}: A file may hold at most {MOST_OF_A_KIND:,} of a kind.")
    own = coerce.read({k: table[k] for k in kinds if k in table and k != BESTIARY}, type(under))
    with coerce.within(BESTIARY):
        known = [] if BESTIARY in replacing else under.bestiary
        own.bestiary = read_profiles(game, table.get(BESTIARY, []), known)
    defined = [
        (key, entry)
        for key, kind in kinds.items()
        for entry in overlay([], getattr(own, kind.attribute))
    ]
    content = merge(under, own, [kinds[key].attribute for key in replacing])
    if replacing:
        content = without_broken_examples(game, Library.of(content)).content
    return FileContent(content, defined, replacing)


def check_foes(game: Game, entries: Iterable[KindAndEntry], content: Content) -> None:
    """Refuse any bestiary entry among these that could not be brought into play."""
    for _, entry in entries:
        if isinstance(entry, Profile):
            with coerce.within(f'{BESTIARY}: "{entry.name}"'):
                check_profile(game, entry, content)


def check_profile(
    game: Game, profile: Profile, content: Content, rulings: Rulings | None = None
) -> None:
    """Refuse a profile that could not be brought into play."""
    state = game.state_type(rulings=rulings or game.rulings_type())
    play = Play(game, state, content, None, NoResolver(), gm_seat())
    game.creature(play, profile, asdict(Creature(id="", name=profile.name)))


def read_game(raw: Mapping[str, Any], wanted: Game | None = None) -> Game:
    """The game that a file names, which must be the `wanted` one if there is any."""
    key = match("game", raw)
    if key is None:
        options = listed((f'game = "{each}"' for each in game_ids()), "or")
        raise Malformed(f"It does not name its game. Start it with {options}.")
    name = _read_text(raw, key)
    with coerce.within("game"):
        game = find_game(name)
    if wanted is not None and wanted is not game:
        raise Malformed(f"It is for {game.title}, and the game being played is {wanted.title}.")
    return game


def _with_slashes(text: str) -> str:
    """Turn the backslashes in `map_file` into slashes, since TOML takes them for escapes."""
    return _QUOTED_MAP_FILE.sub(lambda line: _PATH_BACKSLASH.sub("/", line[0]), text)


def is_stock(profile: Profile, bestiary: Iterable[Profile]) -> bool:
    """Whether it is the bestiary's own entry, and only says where and how many."""
    placing = ("count", "at", "hidden", "group", "like", "notes", "sample")
    return any(
        replace(entry, **{key: getattr(profile, key) for key in placing}) == profile
        for entry in bestiary
        if entry.name == profile.name == profile.like
    )


def _read_text(table: Mapping[str, Any], key: str) -> str:
    with coerce.within(key):
        text: str = coerce.read_value(table.get(key, ""), inspect.StrType())
    return text


def read_profiles(game: Game, raw: object, bestiary: Sequence[Profile]) -> list[Profile]:
    """Read a list of creatures. Each may be `like` a bestiary entry, or like one before it."""
    profiles: list[Profile] = []
    known: dict[str, Profile] = {}
    for number, entry in enumerate(coerce.read_list(raw), 1):
        with coerce.within(coerce.entry_label(entry, number)):
            keys = coerce.read_keys(entry, coerce.fields_of(game.profile_type))
            base = None
            if keys.get("like") is not None and (like := _read_text(keys, "like")):
                known = known or {fold(each.name): each for each in (*bestiary, *profiles)}
                base = known.get(fold(like)) or find(like, known.values(), "bestiary entry")
                base = replace(base.unplaced(), sample=False)
            profiles.append(coerce.read(keys, game.profile_type, base))
            if known:
                known[fold(profiles[-1].name)] = profiles[-1]
    return profiles
