"""Boards and content. Each version is a volume, kept for good under the hash of its bytes."""

from functools import lru_cache
from hashlib import sha256
from typing import Any

import msgspec

from tabard.engine.binder import Binder
from tabard.engine.fate import Fate
from tabard.engine.game import AnyGame
from tabard.engine.journal import Journal
from tabard.engine.maps import Drawing
from tabard.engine.play import AnyPlay, Play
from tabard.engine.seats import Seat
from tabard.engine.state import State


def as_volume(thing: object) -> tuple[str, bytes]:
    """Its id and its bytes."""
    data = msgspec.json.encode(thing)
    return sha256(data).hexdigest()[:20], data


class Shelf:
    def __init__(self, game: AnyGame, journal: Journal) -> None:
        self._game = game
        self._journal = journal
        self.content = lru_cache(maxsize=4)(self._read_content)
        self.board = lru_cache(maxsize=4)(Binder(journal, {}).board)

    def lay_out(self, state: State[Any], fate: Fate, seat: Seat) -> AnyPlay:
        """A state with the content and the board that it names, ready for a rule."""
        return Play(
            self._game, state, self.content(state.content), self.board(state.board), fate, seat
        )

    def put_away(self, play: AnyPlay) -> dict[str, bytes]:
        """Name the play's content and board in its state, and return those that are new."""
        state, volumes = play.state, dict(play.volumes)

        def add(thing: object) -> str:
            volume_id, data = as_volume(thing)
            volumes[volume_id] = data
            return volume_id

        if not state.content or play.content is not self.content(state.content):
            state.content = add(play.content)
        if play.drawn is not self.board(state.board):
            state.board = None if play.drawn is None else add(Drawing.of(play.drawn))
        return volumes

    def _read_content(self, volume_id: str) -> Any:
        return msgspec.json.decode(self._journal.volume(volume_id), type=self._game.content_type)
