"""Reads and checks a pack. It needs no campaign, so any thread may do it."""

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from tabard.engine.content.entries import Content, Named, Profile
from tabard.engine.content.library import Library
from tabard.engine.content.merging import KindAndEntry, conflict_key
from tabard.engine.game.protocol import Game
from tabard.engine.homebrew.checking import check_homebrew
from tabard.engine.homebrew.doubts import doubts_about_entries
from tabard.engine.journal.pages import Page
from tabard.engine.journal.vaults import Remark, read_vault_files
from tabard.engine.model.scene_cards import SceneSound
from tabard.engine.model.state import Rulings
from tabard.engine.packs.folders import Folder
from tabard.engine.packs.manifest import (
    CONTENT,
    MANIFEST,
    MAPS,
    PAGES,
    PORTRAITS,
    SCENES,
    SOUNDS,
    Manifest,
    read_manifest,
)
from tabard.engine.scenes.prepared import MOST_SCENES
from tabard.engine.scenes.reading import (
    blank_scene,
    check_foes,
    read_content,
    read_game,
    read_scene,
    with_map_file,
)
from tabard.engine.scenes.scene import Scene
from tabard.engine.space import maps
from tabard.engine.space.features import doubts_about_arrival
from tabard.media import pictures, sounds
from tabard.reading import coerce
from tabard.reading.files import LARGEST_FILE, decode, read_toml
from tabard.reading.words import fold, match
from tabard.refusal import Malformed, OverLimit

N = TypeVar("N", bound=Named)

_PICTURE_ID = re.compile("[0-9a-f]{24}")
_NO_REPLACING = "replace: A pack only adds to a library. Take this key out."


class Pack(Struct, kw_only=True):
    manifest: Manifest
    entries: list[KindAndEntry]
    library: Library
    """Those entries, on top of the built-in ones."""
    scenes: list[Scene]
    pages: list[Page]
    files: dict[str, bytes]
    """The blobs of its pages and attachments."""
    media: dict[str, bytes]
    """The blobs of its maps, portraits and sounds."""
    sounds: dict[str, SceneSound]
    """By the name of the scene."""
    remarks: list[Remark]
    """What was left out, or may have been misread."""


def read_pack(folder: Folder, game: Game, rulings: Rulings) -> Pack:
    """Read a pack for a table that plays this game by these rulings, or refuse it whole."""
    return _PackReader(folder, game).read(rulings)


def manifest_in(folder: Folder, game: Game) -> Manifest:
    return _PackReader(folder, game).manifest()


class _PackReader:
    def __init__(self, folder: Folder, game: Game) -> None:
        self._folder, self._game = folder, game
        self._unread = dict.fromkeys(folder.sizes)
        self._pictures: dict[str, pictures.Picture] = {}
        self._blobs: dict[str, bytes] = {}
        self._remarks: list[Remark] = []

    def manifest(self) -> Manifest:
        path = next(path for path in self._folder.sizes if path.lower() == MANIFEST)
        with coerce.within(path):
            return read_manifest(self._text(path), self._game)

    def read(self, rulings: Rulings) -> Pack:
        manifest, (content, entries) = self.manifest(), self._content()
        scenes = self._scenes(content, rulings)
        played = dict(self._sounds(manifest, scenes))
        vault = read_vault_files(self._folder.under(PAGES))
        remarks = [Remark(f"{PAGES}/{e.path}", e.why) for e in (*vault.skipped, *vault.warnings)]
        unused = (path for path in self._unread if not path.lower().startswith(f"{PAGES}/"))
        remarks += [Remark(path, "Nothing in the pack uses it.") for path in unused]
        if not (entries or scenes or vault.pages):
            raise Malformed(f"It has nothing in {SCENES}, {CONTENT} or {PAGES}.")
        return Pack(
            manifest=manifest,
            entries=entries,
            library=Library.of(content),
            scenes=scenes,
            pages=vault.pages,
            files=vault.blobs,
            media=self._blobs,
            sounds=played,
            remarks=self._remarks + remarks,
        )

    def _content(self) -> tuple[Content, list[KindAndEntry]]:
        game, by_file = self._game, {}
        library = Library.of(game.built_in)
        for path in self._toml_files(CONTENT):
            with coerce.within(path):
                raw = read_toml(self._text(path))
                if match("game", raw):
                    read_game(raw, game)
                table = coerce.read_keys(raw, ("game", "name", "notes", "replace", *library.kinds))
                if "replace" in table:
                    raise Malformed(_NO_REPLACING)
                defined = read_content(game, table, library.content).defined
                by_file[path] = [(kind, self._portrayed(entry)) for kind, entry in defined]
                library = library.with_entries(by_file[path])
        for path, defined in by_file.items():  # An entry may name one in a later file.
            with coerce.within(path):
                check_homebrew(game, defined, library.content)
                check_foes(game, defined, library.content)
            self._doubt(path, doubts_about_entries(game, defined, library.content))
        last = {conflict_key(k, e.name): (k, e) for each in by_file.values() for k, e in each}
        return library.content, list(last.values())

    def _scenes(self, content: Content, rulings: Rulings) -> list[Scene]:
        if len(paths := self._toml_files(SCENES)) > MOST_SCENES:
            raise OverLimit(f"It has {len(paths)} scenes, and a campaign holds {MOST_SCENES}.")
        table = replace(blank_scene(self._game, ""), content=content, rulings=rulings).stage()
        scenes: dict[str, Scene] = {}
        for path in paths:
            with coerce.within(path):
                text, blobs = with_map_file(self._text(path), self._maps_beside(path))
                scene = read_scene(text, table)
                if scene.replacing:
                    raise Malformed(_NO_REPLACING)
                if (name := fold(scene.name) or scene.name) in scenes:
                    raise Malformed(f'Another scene of the pack is called "{scene.name}" too.')
                self._blobs |= blobs
                scenes[name] = self._pictured(scene)
        for path, scene in zip(paths, scenes.values(), strict=True):
            self._doubt(path, scene.doubts)
            for stairs in scene.dungeon.stairs if scene.dungeon else ():
                if (there := scenes.get(fold(stairs.to or ""), scene)) is not scene:
                    self._doubt(path, doubts_about_arrival(stairs, there.board, there.name))
        return list(scenes.values())

    def _doubt(self, path: str, doubts: Iterable[str]) -> None:
        self._remarks += (Remark(path, each) for each in doubts)

    def _sounds(self, manifest: Manifest, scenes: list[Scene]) -> Iterator[tuple[str, SceneSound]]:
        for name, file in manifest.sounds.items():
            wanted = f"{SOUNDS}/{file}"
            path = next((p for p in self._paths(SOUNDS) if p.lower() == wanted.lower()), None)
            if (scene := match(name, (each.name for each in scenes))) is None:
                self._remarks.append(Remark(MANIFEST, f'sounds: No scene is called "{name}".'))
            elif path is None:
                self._remarks.append(Remark(wanted, "This sound is not in the pack."))
            else:
                with coerce.within(path):
                    sound = sounds.stored(self._bytes(path))
                self._blobs |= sound.blobs
                yield scene, SceneSound(sound.id, posixpath.splitext(file)[0][:80])

    def _maps_beside(self, scene: str) -> Callable[[str], maps.MapFile]:
        def read(name: str) -> maps.MapFile:
            path = posixpath.normpath(posixpath.join(posixpath.dirname(scene), name))
            if path not in self._folder.sizes:
                raise Malformed("The pack has no such file.")
            return maps.import_map(self._bytes(path))

        return read

    def _pictured(self, scene: Scene) -> Scene:
        """Give a scene the ids under which its pictures will be kept."""
        board = scene.board
        if board and (old := board.backdrop) and pictures.size_id(old.id) not in self._blobs:
            new = self._picture(MAPS, old.id, pictures.tiled)
            backdrop = replace(old, id=new.id, pixels=(new.width, new.height)) if new else None
            board = board.backed(backdrop)
        defined = [(kind, self._portrayed(entry)) for kind, entry in scene.defined]
        creatures = list(map(self._portrayed, scene.creatures))
        if (defined, creatures) == (scene.defined, scene.creatures) and not (
            scene.board and scene.board.backdrop
        ):
            return scene
        return replace(scene, board=board, defined=defined, creatures=creatures, toml="")

    def _portrayed(self, entry: N) -> N:
        if not (isinstance(entry, Profile) and entry.portrait):
            return entry
        if pictures.whole_id(entry.portrait) in self._blobs:
            return entry
        picture = self._picture(PORTRAITS, entry.portrait, pictures.portrait)
        return replace(entry, portrait=picture and picture.id)

    def _picture(
        self, folder: str, name: str, process: Callable[[bytes], pictures.StoredPicture]
    ) -> pictures.Picture | None:
        """Decode a picture, named with or without its ending, and write it again."""
        wanted = f"{folder}/{name}".lower()
        found = (
            p for p in self._paths(folder) if wanted in (p.lower(), p.lower().rpartition(".")[0])
        )
        if (path := next(found, None)) is None:
            missing = Remark(f"{folder}/{name}", "This picture is not in the pack.")
            self._remarks += [missing] * (missing not in self._remarks)
            return None
        if path not in self._pictures:
            with coerce.within(path):
                stored = process(self._bytes(path))
            # It keeps an id that it had, so that a campaign which has it finds nothing changed.
            stored = pictures.under_id(stored, name) if _PICTURE_ID.fullmatch(name) else stored
            self._pictures[path] = stored.picture
            self._blobs |= stored.blobs
        return self._pictures[path]

    def _paths(self, folder: str) -> Iterator[str]:
        return (path for path in self._folder.sizes if path.lower().startswith(f"{folder}/"))

    def _toml_files(self, folder: str) -> list[str]:
        """List them by name, with 2 before 10."""
        paths = (path for path in self._paths(folder) if path.lower().endswith(".toml"))
        return sorted(paths, key=lambda path: re.sub(r"\d+", lambda n: n[0].zfill(9), path.lower()))

    def _text(self, path: str) -> str:
        if self._folder.sizes[path] > LARGEST_FILE:
            raise OverLimit(f"It may be at most {LARGEST_FILE // 1024**2} MB.")
        read = decode(self._bytes(path))
        self._remarks += [Remark(path, read.warning)] if read.warning else []
        return read.text

    def _bytes(self, path: str) -> bytes:
        self._unread.pop(path, None)
        return self._folder.read(path)
