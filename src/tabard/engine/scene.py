"""Scene and content files."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct, inspect
from msgspec.structs import asdict, replace

from tabard.board import Board
from tabard.engine import loose, roster
from tabard.engine.content import Content, Profile, find, merge, overlay
from tabard.engine.fate import NoFate
from tabard.engine.files import read_text, read_toml
from tabard.engine.game import AnyGame, find_game, game_ids
from tabard.engine.play import AnyPlay, Play
from tabard.engine.seats import gm_seat
from tabard.engine.state import Creature, Rulings
from tabard.refusal import Malformed
from tabard.words import choose, fold, listed, match

_SCENE_KEYS = ("game", "name", "notes", "map", "replace", "rulings", "creatures")


class Scene(Struct, kw_only=True):
    """A scene file, read and checked. A content file is one with no creatures."""

    game: AnyGame
    name: str
    notes: str
    board: Board | None
    rulings: Rulings
    content: Content[Any]
    creatures: list[Profile]

    def stage(self) -> AnyPlay:
        """The play state in which the scene opens."""
        state = self.game.state_type(name=self.name, rulings=replace(self.rulings))
        play = Play(self.game, state, self.content, self.board, NoFate(), gm_seat())
        in_plain_sight = {fold(each.name) for each in self.creatures if not each.hidden}
        names = [fold(each.name) for each in self.creatures]
        for profile, name in zip(self.creatures, names, strict=True):
            with loose.within(f'creatures: "{profile.name}"'):
                apart = profile.hidden and name in in_plain_sight
                roster.enlist(play, profile, numbered=names.count(name) > 1, apart=apart)
        return play


def load_scene(path: Path) -> Scene:
    with loose.within(str(path)):
        return read_scene(read_text(path))


def read_scene(text: str) -> Scene:
    raw = read_toml(text)
    game = _read_game(raw)
    kinds = loose.fields_of(game.content_type)
    table = loose.read_keys(raw, (*_SCENE_KEYS, *kinds))
    content = read_content(game, table, game.built_in)
    with loose.within("rulings"):
        rulings = loose.read(table.get("rulings", {}), game.rulings_type)
    with loose.within("creatures"):
        creatures = _read_profiles(game, table.get("creatures", []), content)
    # `add` can bring in more of anyone that the scene describes.
    templates = [replace(each, count=1, at=None, hidden=False) for each in creatures]
    scene = Scene(
        game=game,
        name=_read_text(table, "name") or "Untitled scene",
        notes=_read_text(table, "notes"),
        board=_read_board(table),
        rulings=rulings,
        content=replace(content, bestiary=overlay(content.bestiary, templates)),
        creatures=creatures,
    )
    scene.stage()
    return scene


def read_content(game: AnyGame, table: Mapping[str, Any], under: Content[Any]) -> Content[Any]:
    """A file's content on top of what is there, less the kinds that it names in `replace`."""
    kinds = loose.fields_of(game.content_type)
    with loose.within("replace"):
        names = loose.read_value(table.get("replace", []), inspect.ListType(inspect.StrType()))
        replacing = [kinds[choose(name, kinds, "kind of content")].name for name in names]
    entries = {key: table[key] for key in kinds if key in table and key != "bestiary"}
    content: Content[Any] = merge(under, loose.read(entries, game.content_type), replacing)
    with loose.within("bestiary"):
        foes = _read_profiles(game, table.get("bestiary", []), content)
        for foe in foes:
            with loose.within(f'"{foe.name}"'):
                check_profile(game, foe, content)
    return replace(content, bestiary=overlay(content.bestiary, foes))


def check_profile(game: AnyGame, profile: Profile, content: Content[Any]) -> None:
    """Refuse a bestiary entry that could not be brought into play."""
    state = game.state_type(rulings=game.rulings_type())
    play = Play(game, state, content, None, NoFate(), gm_seat())
    game.creature(play, profile, asdict(Creature(id="", name=profile.name)))


def _read_game(raw: Mapping[str, Any]) -> AnyGame:
    key = match("game", raw)
    if key is None:
        options = listed((f'game = "{each}"' for each in game_ids()), "or")
        raise Malformed(f"It does not name its game. Start it with {options}.")
    name = _read_text(raw, key)
    with loose.within("game"):
        return find_game(name)


def _read_text(table: Mapping[str, Any], key: str) -> str:
    with loose.within(key):
        text: str = loose.read_value(table.get(key, ""), inspect.StrType())
    return text


def _read_board(table: Mapping[str, Any]) -> Board | None:
    if not _read_text(table, "map"):
        return None
    with loose.within("map"):
        return Board.from_text(table["map"])


def _read_profiles(game: AnyGame, raw: object, content: Content[Any]) -> list[Profile]:
    profiles: list[Profile] = []
    for number, entry in enumerate(loose.read_list(raw), 1):
        with loose.within(loose.entry_label(entry, number)):
            keys = loose.read_keys(entry, loose.fields_of(game.profile_type))
            base = None
            if like := _read_text(keys, "like"):
                base = find(like, overlay(content.bestiary, profiles), "bestiary entry")
                base = replace(base, count=1, at=None, hidden=False, sample=False)
            profiles.append(loose.read(keys, game.profile_type, base))
    return profiles
