"""The GM's prepared scenes. They stand outside undo, and no player is shown them."""

from collections.abc import Iterator

import msgspec
from msgspec import Struct

from tabard.board import Board
from tabard.engine import pictures
from tabard.engine.files import read_toml, write_toml
from tabard.engine.journal import Journal
from tabard.engine.maps import Drawing
from tabard.refusal import Unknown
from tabard.words import look_up, match

MOST_SCENES = 200


class Billing(Struct, kw_only=True):
    """One line of a scene's cast."""

    name: str
    side: str
    count: int
    hero: bool
    hidden: bool


class Outline(Struct, kw_only=True):
    """What the GM's list shows of a prepared scene."""

    name: str
    notes: str
    cast: list[Billing]
    map: tuple[int, int] | None
    """Its width and height."""


class Prepared(Struct, kw_only=True):
    """A scene is kept as its file, and read against the table's content when it is entered."""

    outline: Outline
    toml: str

    def as_toml(self) -> str:
        """The file as it came, comments and all, unless its notes have been rewritten since."""
        raw = read_toml(self.toml)
        if raw.pop(match("notes", raw) or "", "").strip() == self.outline.notes:
            return self.toml
        return write_toml({"notes": self.outline.notes} | raw)


class Binder:
    """Reads the scenes that a head names, and what has been uploaded."""

    def __init__(self, journal: Journal, volumes: dict[str, str]) -> None:
        self._journal = journal
        self._volumes = volumes

    def __iter__(self) -> Iterator[Prepared]:
        return map(self.find, self._volumes)

    def find(self, name: str) -> Prepared:
        volume = self._journal.volume(look_up(name, self._volumes, "prepared scene"))
        return msgspec.json.decode(volume, type=Prepared)

    def volume(self, volume_id: str) -> bytes:
        return self._journal.volume(volume_id)

    def board(self, volume_id: str | None) -> Board | None:
        if volume_id is None:
            return None
        return msgspec.json.decode(self.volume(volume_id), type=Drawing).board()

    def tiled_picture(self, picture: str) -> pictures.Picture:
        return msgspec.json.decode(self._upload(pictures.about(picture)), type=pictures.Picture)

    def whole_picture(self, picture: str) -> bytes:
        return self._upload(pictures.whole_id(picture))

    def uploaded_map(self, map_id: str) -> Board:
        return msgspec.json.decode(self._upload(f"map/{map_id}"), type=Drawing).board()

    def _upload(self, volume_id: str) -> bytes:
        if (data := self._journal.find_volume(volume_id)) is None:
            raise Unknown("This campaign has no such picture or map. Upload it first.")
        return data
