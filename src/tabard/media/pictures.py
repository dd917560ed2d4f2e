"""Turns uploads into stored portraits, handouts and map tiles.

Whatever is uploaded is decoded and written again, and never kept as it came.
"""

from __future__ import annotations

from collections.abc import Callable
from hashlib import sha256
from io import BytesIO
from itertools import product
from math import ceil, floor
from typing import TYPE_CHECKING, NamedTuple

import msgspec
from msgspec import Struct

from tabard.board import Backdrop, Square
from tabard.board.text import LONGEST_SIDE
from tabard.refusal import OverLimit

if TYPE_CHECKING:
    from PIL.Image import Image

LARGEST_UPLOAD = 100 * 1024 * 1024
TILE = 512
_LONGEST_MAP, _LONGEST_HANDOUT, _PORTRAIT = 8192, 2048, 256

Tiles = dict[tuple[int, int], bytes]
"""By column and row."""


class Picture(Struct):
    id: str
    width: int
    height: int


class StoredPicture(NamedTuple):
    """A picture, and the blobs that a campaign must keep for it."""

    picture: Picture
    blobs: dict[str, bytes]


def portrait(data: bytes) -> StoredPicture:
    from PIL import ImageOps

    # Faces tend to be near the top.
    return _whole(ImageOps.fit(_decoded(data, 1024), (_PORTRAIT,) * 2, centering=(0.5, 0.2)))


def handout(data: bytes) -> StoredPicture:
    return _whole(_decoded(data, _LONGEST_HANDOUT))


def tiled(data: bytes) -> StoredPicture:
    """Cut a map's picture into tiles. Each level is half the one before, down to a single tile."""
    image, level = _decoded(data, _LONGEST_MAP), 0
    picture = Picture(sha256(b"tiled" + data).hexdigest()[:24], *image.size)
    blobs = {size_id(picture.id): msgspec.json.encode(picture)}
    while True:
        for left in range(0, image.width, TILE):
            for top in range(0, image.height, TILE):
                box = (left, top, min(image.width, left + TILE), min(image.height, top + TILE))
                blobs[tile_id(picture.id, level, left // TILE, top // TILE)] = _jpeg(
                    image.crop(box)
                )
        if max(image.size) <= TILE:
            return StoredPicture(picture, blobs)
        image, level = image.reduce(2), level + 1


def under_id(stored: StoredPicture, new_id: str) -> StoredPicture:
    """Return a stored picture as it would be with another id."""
    picture = Picture(new_id, stored.picture.width, stored.picture.height)
    blobs = {key.replace(stored.picture.id, new_id): data for key, data in stored.blobs.items()}
    if size_id(new_id) in blobs:
        blobs[size_id(new_id)] = msgspec.json.encode(picture)
    return StoredPicture(picture, blobs)


def full_size_tiles(
    picture: str, size: tuple[int, int], find: Callable[[str], bytes | None]
) -> Tiles:
    """Fetch whichever of a map's largest tiles there are."""
    places = product(range(ceil(size[0] / TILE)), range(ceil(size[1] / TILE)))
    return {place: tile for place in places if (tile := find(tile_id(picture, 0, *place)))}


def joined(tiles: Tiles, size: tuple[int, int]) -> bytes:
    """Put a map's picture together again, as a JPEG."""
    from PIL import Image

    whole = Image.new("RGB", size)
    for (column, row), tile in tiles.items():
        whole.paste(Image.open(BytesIO(tile)), (column * TILE, row * TILE))
    return _jpeg(whole)


def rewritten(blob_id: str, data: bytes) -> bytes:
    """Return an imported campaign's blob, encoded afresh if it is a picture that is served."""
    if blob_id.startswith("picture/") and blob_id.count("/") > 1:
        return _jpeg(_decoded(data, _LONGEST_HANDOUT))
    return data


def size_id(picture: str) -> str:
    """The id of the blob that holds a tiled picture's size."""
    return f"picture/{picture}"


def whole_id(picture: str) -> str:
    return f"picture/{picture}/whole"


def tile_id(picture: str, level: int, column: int, row: int) -> str:
    return f"picture/{picture}/{level}/{column}/{row}"


def blacked_out(
    tile: bytes, backdrop: Backdrop, place: tuple[int, int, int], shown: Callable[[Square], bool]
) -> bytes | None:
    """A tile with only the squares that may be shown, or None if it has none."""
    from PIL import Image

    from tabard.media.decoding import DARK

    (level, column, row), image = place, Image.open(BytesIO(tile))

    def strips(
        tile_number: int, pixels: int, start: float, span: float, whole: int
    ) -> list[tuple[int, int, int]]:
        """Each square along one axis, with its first pixel and the one after its last."""
        scale = whole / span / 2**level
        zero = -start * scale - tile_number * TILE
        first, last = floor(-zero / scale), ceil((pixels - zero) / scale)
        squares = range(max(0, first), min(LONGEST_SIDE, last))
        return [
            (n, max(0, round(zero + n * scale)), min(pixels, round(zero + (n + 1) * scale)))
            for n in squares
        ]

    across = strips(column, image.width, backdrop.x, backdrop.width, backdrop.pixels[0])
    down = strips(row, image.height, backdrop.y, backdrop.height, backdrop.pixels[1])
    boxes = [(x1, y1, x2, y2) for x, x1, x2 in across for y, y1, y2 in down if shown(Square(x, y))]
    if not boxes:
        return None
    kept = Image.new("RGB", image.size, DARK)
    for box in boxes:
        kept.paste(image.crop(box), box[:2])
    return _jpeg(kept)


def _whole(image: Image) -> StoredPicture:
    data = _jpeg(image)
    picture = Picture(sha256(data).hexdigest()[:24], *image.size)
    return StoredPicture(picture, {whole_id(picture.id): data})


def _decoded(data: bytes, longest: int) -> Image:
    from tabard.media.decoding import decoded

    if len(data) > LARGEST_UPLOAD:
        raise OverLimit("A picture may be at most 100 MB.")
    return decoded(data, longest)


def _jpeg(image: Image) -> bytes:
    image.save(written := BytesIO(), "JPEG", quality=84)
    return written.getvalue()
