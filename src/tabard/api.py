"""The Python interface. It returns the same plain data as `--json` and the HTTP routes."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Self

import msgspec

from tabard.dice import RandomSource, TypedFaces, parse
from tabard.engine import scene, table
from tabard.engine.seats import GM
from tabard.refusal import Refusal

__all__ = ["Refusal", "Table", "roll"]

Json = dict[str, Any]


def roll(expression: str, *, dice: Sequence[int] | None = None, seed: int | None = None) -> Json:
    """Roll dice notation, or work it out from the faces in `dice`."""
    source = RandomSource(seed) if dice is None else TypedFaces(dice)
    rolled = parse(expression).roll(source)
    if isinstance(source, TypedFaces):
        source.finish()
    return _plain({"total": rolled.total, "breakdown": rolled.breakdown, "dice": rolled.dice})


class Table:
    """A scene in play, in memory. A question takes its default answer, as in a script."""

    def __init__(self, scene_text: str, *, seed: int | None = None) -> None:
        self._table = table.Table.start(scene.read_scene(scene_text), seed=seed)

    @classmethod
    def load(cls, path: str | PathLike[str], *, seed: int | None = None) -> Self:
        """Open a scene file."""
        loaded = cls.__new__(cls)
        loaded._table = table.Table.start(scene.load_scene(Path(path)), seed=seed)
        return loaded

    def run(self, command: str | Mapping[str, Any], *, seat: str = GM) -> Json:
        """Run a line or its JSON twin. A refusal is a reply with `ok` false, not an exception."""
        return _plain(self._table.run(command, seat))

    def view(self, *, seat: str = GM) -> Json:
        return _plain(self._table.view(seat))

    def join(self, name: str) -> str:
        """Seat a player, and return the seat to pass to `run` and `view`."""
        return self._table.join(name).id


def _plain(value: object) -> Json:
    plain: Json = msgspec.json.decode(msgspec.json.encode(value))
    return plain
