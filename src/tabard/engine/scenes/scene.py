"""A scene, ready to be played: read from a file, or opened from a campaign's prepared scenes."""

from __future__ import annotations

from copy import deepcopy
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tabard.board import Board
from tabard.engine.content.entries import Content, Profile
from tabard.engine.content.merging import KindAndEntry
from tabard.engine.context.resolver import NoResolver
from tabard.engine.game.protocol import Game, Play
from tabard.engine.model.dungeon import Dungeon
from tabard.engine.model.seats import gm_seat
from tabard.engine.model.state import Creature, Fog, Rulings, Theme
from tabard.engine.rules import roster
from tabard.engine.space import fog
from tabard.reading import coerce
from tabard.reading.words import fold


class Scene(Struct, kw_only=True):
    """A scene with its content and creatures resolved. A content file is one with no creatures."""

    game: Game
    name: str
    notes: str = ""
    theme: Theme = "stone"
    board: Board | None = None
    fog: Fog | None = None
    """It holds the squares that the GM has lifted or covered, and none that are explored."""
    dungeon: Dungeon | None = None
    rulings: Rulings
    own_rulings: dict[str, Any] = {}
    """Those that the scene itself sets."""
    content: Content
    creatures: list[Profile] = []
    toml: str = ""
    """The file's text, if it comes from one."""
    defined: list[KindAndEntry] = []
    """The entries that the file itself holds."""
    replacing: list[str] = []
    """The kinds of which the file keeps only its own entries."""
    blobs: dict[str, bytes] = {}
    """The pictures that it needs, and that no campaign holds yet."""
    packs: list[str] = []
    """Those of the game's own packs that a campaign begun with this scene has besides."""
    doubts: list[str] = []
    """What is probably a mistake in its file, in sentences."""

    def stage(self) -> Play:
        """Build the play state in which the scene opens."""
        state = self.game.state_type(name=self.name, rulings=replace(self.rulings))
        state.theme, state.dungeon = self.theme, self.new_dungeon()
        play = Play(self.game, state, self.content, self.board, NoResolver(), gm_seat())
        for profile in self.creatures:
            with coerce.within(f'creatures: "{profile.name}"'):
                self.enlist(play, profile)
        state.fog = self.fog and replace(self.fog)
        fog.settle(play)
        return play

    def new_dungeon(self) -> Dungeon:
        """Return a copy of its dungeon for a play state to change."""
        return deepcopy(self.dungeon) or self.game.state_type(rulings=self.rulings).dungeon

    def enlist(self, play: Play, profile: Profile) -> list[Creature]:
        """Bring in one of `creatures`, numbered if it has namesakes. Only heroes number a hero."""
        rivals = (each for each in self.creatures if each.is_hero or not profile.is_hero)
        namesakes = [each for each in rivals if fold(each.name) == fold(profile.name)]
        apart = profile.hidden and not all(each.hidden for each in namesakes)
        return roster.enlist(play, profile, numbered=len(namesakes) > 1, apart=apart)
