"""Boards as a campaign keeps them, as a scene file writes them, and from map files."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self

import msgspec
from msgspec import Meta, Struct, inspect

from tabard.board import Backdrop, Barrier, Board
from tabard.board.barriers import Kind
from tabard.board.vtt import read_vtt
from tabard.engine.model.blobs import Blobs
from tabard.engine.model.dungeon import Light
from tabard.media import pictures
from tabard.reading import coerce
from tabard.reading.files import read_bytes
from tabard.refusal import Malformed

SCENE_KEYS = ("map", "map_file", "walls", "picture")


class Drawing(Struct, omit_defaults=True):
    rows: list[str]
    barriers: tuple[Barrier, ...] = ()
    backdrop: Backdrop | None = None

    @classmethod
    def of(cls, board: Board) -> Self:
        return cls(list(board.rows), board.barriers, board.backdrop)

    def board(self) -> Board:
        rows = Board.from_text("\n".join(self.rows)).rows
        return Board(rows, backdrop=self.backdrop).walled(self.barriers)


class FileLighting(Struct, frozen=True, omit_defaults=True):
    """How a map file is lit."""

    lights: tuple[tuple[str, int], ...] = ()
    """The name of each light's square, and its radius."""
    dark: bool = False

    def as_features(self) -> list[Light]:
        return [Light(at=at, radius=radius) for at, radius in self.lights]


class Upload(Drawing, omit_defaults=True):
    """A map file as it is kept once it has been uploaded."""

    lighting: FileLighting = FileLighting()


class MapFile(NamedTuple):
    board: Board
    blobs: dict[str, bytes]
    """The tiles of its picture."""
    lighting: FileLighting

    def as_upload(self) -> Upload:
        return Upload(
            list(self.board.rows), self.board.barriers, self.board.backdrop, self.lighting
        )


class _Wall(Struct):
    kind: Kind
    x1: float
    y1: float
    x2: float
    y2: float


_Span = Annotated[float, Meta(ge=0.1, le=1000)]


class _Picture(Struct):
    id: str
    x: float
    y: float
    width: _Span
    height: _Span
    pixels: list[Annotated[int, Meta(ge=1, le=8192)]]


def import_map(data: bytes, *, with_picture: bool = True) -> MapFile:
    board, image, size, lights, dark = read_vtt(data)
    lighting = FileLighting(tuple((at.name, radius) for at, radius in lights), dark)
    if not (image and with_picture):
        return MapFile(board, {}, lighting)
    with coerce.within("image"):
        picture, blobs = pictures.tiled(image)
    backdrop = Backdrop(picture.id, 0, 0, *size, (picture.width, picture.height))
    return MapFile(board.backed(backdrop), blobs, lighting)


def load_map(path: Path, *, with_picture: bool = True) -> MapFile:
    data = read_bytes(path, pictures.LARGEST_UPLOAD, "A map file may be at most 100 MB.")
    return import_map(data, with_picture=with_picture)


def stored_board(blobs: Blobs, blob_id: str | None) -> Board | None:
    return None if blob_id is None else _decoded(blobs.get(blob_id))


def uploaded_board(blobs: Blobs, map_id: str) -> Board:
    return _decoded(blobs.uploaded(f"map/{map_id}"))


def uploaded_lights(blobs: Blobs, map_id: str) -> FileLighting:
    return msgspec.json.decode(blobs.uploaded(f"map/{map_id}"), type=Upload).lighting


def uploaded_picture(blobs: Blobs, picture: str) -> pictures.Picture:
    return msgspec.json.decode(blobs.uploaded(pictures.size_id(picture)), type=pictures.Picture)


def _decoded(drawing: bytes) -> Board:
    return msgspec.json.decode(drawing, type=Drawing).board()


def read_board(table: Mapping[str, Any]) -> Board | None:
    """Read a board from the keys of a scene file, other than `map_file`."""
    with coerce.within("map"):
        text = coerce.read_value(table.get("map", ""), inspect.StrType())
        if not text and ("walls" in table or "picture" in table):
            raise Malformed("It is missing, and walls and a picture need one to lie on.")
        if not text:
            return None
        board = Board.from_text(table["map"])
    with coerce.within("walls"):
        board = board.built(map(_read_wall, coerce.read_list(table.get("walls", []))))
    with coerce.within("picture"):
        return board.backed(_read_picture(table["picture"])) if "picture" in table else board


def as_scene_keys(board: Board | None) -> dict[str, Any]:
    if board is None:
        return {}
    keys: dict[str, Any] = {"map": "\n".join(board.rows) + "\n"}
    if board.barriers:
        keys["walls"] = [
            " ".join([kind, *(f"{n:.10g}" for n in at)]) for kind, *at in board.barriers
        ]
    return keys | ({"picture": msgspec.to_builtins(board.backdrop)} if board.backdrop else {})


def _read_wall(raw: object) -> Barrier:
    words = coerce.read_value(raw, inspect.StrType()).split()
    if len(words) != len(_Wall.__struct_fields__):
        raise Malformed('Write each as a kind and its two ends, such as "door 3 1 4 1".')
    wall = coerce.read(dict(zip(_Wall.__struct_fields__, words, strict=True)), _Wall)
    return Barrier(*msgspec.structs.astuple(wall))


def _read_picture(raw: object) -> Backdrop:
    read = coerce.read(raw, _Picture)
    if len(read.pixels) != 2:
        raise Malformed("pixels must be its width and its height.")
    return Backdrop(
        read.id, read.x, read.y, read.width, read.height, (read.pixels[0], read.pixels[1])
    )
