"""Scene and content files."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct, inspect
from msgspec.structs import asdict, replace

from tabard.board import Board
from tabard.engine import loose, roster
from tabard.engine.binder import Billing, Outline, Prepared
from tabard.engine.content import Content, Profile, find, merge, overlay
from tabard.engine.fate import NoFate
from tabard.engine.files import read_text, read_toml
from tabard.engine.game import AnyGame, find_game, game_ids
from tabard.engine.play import AnyPlay, Play
from tabard.engine.seats import gm_seat
from tabard.engine.state import Creature, Rulings
from tabard.refusal import Malformed
from tabard.words import choose, fold, listed, match, slug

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
    toml: str
    sequels: list[Scene] = []
    """The scenes that a campaign begun with this one has prepared besides."""

    def stage(self) -> AnyPlay:
        """The play state in which the scene opens."""
        state = self.game.state_type(name=self.name, rulings=replace(self.rulings))
        play = Play(self.game, state, self.content, self.board, NoFate(), gm_seat())
        for profile in self.creatures:
            with loose.within(f'creatures: "{profile.name}"'):
                self.enlist(play, profile)
        return play

    def enlist(self, play: AnyPlay, profile: Profile) -> list[Creature]:
        """Bring in one of `creatures`, numbered if it has namesakes."""
        namesakes = [each for each in self.creatures if fold(each.name) == fold(profile.name)]
        apart = profile.hidden and not all(each.hidden for each in namesakes)
        return roster.enlist(play, profile, numbered=len(namesakes) > 1, apart=apart)

    def prepared(self) -> Prepared:
        cast = [
            Billing(name=e.name, side=slug(e.side), count=e.count, hero=e.is_hero, hidden=e.hidden)
            for e in self.creatures
        ]
        size = None if self.board is None else (self.board.width, self.board.height)
        outline = Outline(name=self.name, notes=self.notes, cast=cast, map=size)
        return Prepared(outline=outline, toml=self.toml)


def load_scene(path: Path) -> Scene:
    with loose.within(str(path)):
        return read_scene(read_text(path))


def read_starter(game: AnyGame) -> Scene:
    """The first scene of a game's starter adventure, with the others as its sequels."""
    first, *sequels = map(read_scene, game.starter_scenes)
    return replace(first, sequels=sequels)


def read_scene(text: str, campaign: AnyPlay | None = None) -> Scene:
    """Read a scene on top of its game's built-in content and rulings, or of a campaign's."""
    raw = read_toml(text)
    game = read_game(raw, None if campaign is None else campaign.game)
    kinds = loose.fields_of(game.content_type)
    table = loose.read_keys(raw, (*_SCENE_KEYS, *kinds))
    content = read_content(game, table, game.built_in if campaign is None else campaign.content)
    with loose.within("rulings"):
        standing = None if campaign is None else campaign.state.rulings
        rulings = loose.read(table.get("rulings", {}), game.rulings_type, standing)
    with loose.within("creatures"):
        creatures = _read_profiles(game, table.get("creatures", []), content)
    # `add` can bring in more of anyone that the scene describes.
    templates = [
        replace(each, count=1, at=None, hidden=False)
        for each in creatures
        if not _is_stock(each, content)
    ]
    scene = Scene(
        game=game,
        name=_read_text(table, "name") or "Untitled scene",
        notes=_read_text(table, "notes"),
        board=_read_board(table),
        rulings=rulings,
        content=replace(content, bestiary=overlay(content.bestiary, templates)),
        creatures=creatures,
        toml=text,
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


def read_game(raw: Mapping[str, Any], wanted: AnyGame | None = None) -> AnyGame:
    """The game that a file names, which must be the `wanted` one if there is any."""
    key = match("game", raw)
    if key is None:
        options = listed((f'game = "{each}"' for each in game_ids()), "or")
        raise Malformed(f"It does not name its game. Start it with {options}.")
    name = _read_text(raw, key)
    with loose.within("game"):
        game = find_game(name)
    if wanted not in (None, game):
        raise Malformed(f"It is for {game.title}, which is not the game at this table.")
    return game


def _is_stock(profile: Profile, content: Content[Any]) -> bool:
    """Whether it is the bestiary's own entry, and only says where and how many."""
    placing = ("count", "at", "hidden", "like", "notes", "sample")
    return any(
        replace(entry, **{key: getattr(profile, key) for key in placing}) == profile
        for entry in content.bestiary
        if entry.name == profile.name == profile.like
    )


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
            if keys.get("like") is not None and (like := _read_text(keys, "like")):
                base = find(like, overlay(content.bestiary, profiles), "bestiary entry")
                base = replace(base, count=1, at=None, hidden=False, sample=False)
            profiles.append(loose.read(keys, game.profile_type, base))
    return profiles
