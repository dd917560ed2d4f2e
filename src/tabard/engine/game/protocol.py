"""`Game`, which each game implements, and `Play`, the context that its rules run in."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from importlib.resources import files
from typing import Any, Generic, cast

import msgspec

from tabard.board import Board
from tabard.engine.commands.rights import Rights
from tabard.engine.content.catalogue import Rule, read_catalogue
from tabard.engine.content.entries import K, K_co, Profile, merge
from tabard.engine.content.library import Library
from tabard.engine.content.links import Link, Relinker
from tabard.engine.content.references import Rename
from tabard.engine.content.sheet_words import SheetWords
from tabard.engine.context.resolver import Resolver
from tabard.engine.context.rule_context import RuleContext
from tabard.engine.game.belongings import Belongings
from tabard.engine.game.bots import Bots
from tabard.engine.game.dungeon_rules import DungeonRules
from tabard.engine.game.homebrew import Homebrew, Preset
from tabard.engine.game.improviser import Improviser
from tabard.engine.game.party_rules import PartyRules
from tabard.engine.log.events import Event
from tabard.engine.log.facts import Spared
from tabard.engine.log.released_tell import fact_from
from tabard.engine.log.sums import Part, Sum
from tabard.engine.model.blobs import Blobs
from tabard.engine.model.scene_cards import SceneIndex
from tabard.engine.model.seats import Seat
from tabard.engine.model.state import C, C_co, Rulings, S, S_co
from tabard.engine.views.default_options import default_options
from tabard.engine.views.frame import Frame
from tabard.engine.views.options import Options
from tabard.engine.views.stat_block import Stats, out_of
from tabard.reading.words import title
from tabard.refusal import Illegal

STARTER, SAMPLE_DUNGEON = "starter", "sample-dungeon"
"""The packs with which a new campaign begins."""


class Play(RuleContext[C_co, S_co, K_co]):
    """A rule's context, with the game whose rules they are.

    A game names its own, as `Play[Character, State, Content]`. A bare `Play` is that of any game,
    and shows only what all games have.
    """

    def __init__(
        self,
        game: Game[C_co, S_co, K_co],
        state: S_co,
        content: K_co,
        drawn: Board | None,
        resolver: Resolver,
        seat: Seat,
    ) -> None:
        super().__init__(state, content, drawn, resolver, seat)
        self.game = game
        self.scene_index: SceneIndex = {}
        self._blobs: Blobs | None = None

    @property
    def blobs(self) -> Blobs:
        """The campaign's blobs. A command at the table has them, but no odds or simulation."""
        if self._blobs is None:
            raise Illegal("Prepared scenes and pictures can be reached only at the table itself.")
        return self._blobs

    def open_campaign(self, blobs: Blobs, scene_index: SceneIndex) -> None:
        """Let it reach the campaign's blobs and prepared scenes."""
        self._blobs, self.scene_index = blobs, scene_index

    @cached_property
    def library(self) -> Library:
        """The content, with its entries' ids. The table sets it, and `use_library` changes it."""
        return Library.of(self.content)

    def use_library(self, library: Library) -> None:
        self.library, self.content = library, cast("K_co", library.content)

    @property
    def dungeon_rules(self) -> DungeonRules[Any, Any]:
        if self.game.dungeon_rules is None:
            raise Illegal(f"{self.game.title} has no rules for dungeons.")
        return self.game.dungeon_rules

    def relinker(self, links: Iterable[Link]) -> Relinker:
        return Relinker(links, self.library, self.blobs, self.state.forgotten)

    def fork(self, resolver: Resolver) -> Play[C_co, S_co, K_co]:
        """Return a copy to try something on."""
        state = msgspec.msgpack.decode(msgspec.msgpack.encode(self.state), type=type(self.state))
        copy = Play(self.game, state, self.content, self.drawn, resolver, self.seat)
        if "library" in vars(self):
            copy.library = self.library
        return copy

    def tell(self, kind: str, template: str, *subjects: object, **details: Any) -> None:
        """Report an event that has no `Fact`. It is kept for games of the first release."""
        self.report(fact_from(kind, template, subjects), **details)


class TerminalLayout(msgspec.Struct, frozen=True, kw_only=True):
    """How `tabard play` shows a game's creatures and outcomes. Fields are those of its view."""

    meters: tuple[str, ...] | None = None
    """The fields shown with their `max_` twin, as in `7/10`. By default, all that have one."""
    at_a_glance: tuple[str, ...] = ()
    """The other fields in a creature's row."""
    labels: Mapping[str, str] = {}
    """Headings, by field. With none, a word of up to three letters is written in capitals."""
    best_outcome: str | None = None
    worst_outcome: str | None = None
    """The outcomes to stress, beyond a plain `success` and `failure`."""


class Game(ABC, Generic[C, S, K]):
    """A game is a package with one of these, named by an entry point in `tabard.games`.

    Beside its code the package holds `rules.toml` (its catalogue), `content/*.toml` (its
    built-in content), `scenes/*.toml` (its starter adventure, in order of file name) and perhaps
    `packs/` (a folder for each pack that it ships) and `dungeon_samples.toml` (the traps and loot
    that the map editor offers).
    """

    id: str
    title: str
    blurb: str
    package: str

    state_type: type[S]
    rulings_type: type[Rulings]
    profile_type: type[Profile]
    content_type: type[K]
    view_type: type[Frame]

    verbs: Rights
    """Every verb, the engine's `COMMON_VERBS` included, and who may use it."""
    editable: tuple[str, ...] = ()
    """The creature's own fields that `set` can change."""
    derived: Mapping[str, Callable[[Play[C, S, K], C], int]] = {}
    """The computed values that `set` can override."""
    abbreviations: frozenset[str] = frozenset()
    """The words in its field names that are written in capitals, such as `hp`."""
    sheet_words: SheetWords = SheetWords()
    """What GMs call its keys and kinds in their spreadsheets."""
    bookkeeping: frozenset[str] = frozenset()
    """The kinds of its own events that a saved story leaves out."""
    milestones: frozenset[str] = frozenset()
    """The kinds of its own events that a recap tells of."""
    current_values: tuple[str, ...] = ()
    """The keys of a profile that default to a maximum, and may not exceed it."""
    recorded: tuple[str, ...] = ()
    """The creature's lasting fields that a profile has no key for. An export carries them too."""
    bots: Bots[Play[C, S, K], C]
    homebrew: Homebrew[Play[C, S, K], C] | None = None
    dungeon_rules: DungeonRules[Play[C, S, K], C] | None = None
    improviser: Improviser[Play[C, S, K], C] = Improviser()
    party_rules: PartyRules[Play[C, S, K], C] = PartyRules()
    belongings_type: type[Belongings[Play[C, S, K], C]] = Belongings
    terminal: TerminalLayout = TerminalLayout()

    @abstractmethod
    def creature(self, play: Play[C, S, K], profile: Any, common: dict[str, Any]) -> C:
        """Build a creature from its profile. `common` holds the fields of `Creature`."""

    @abstractmethod
    def view(self, play: Play[C, S, K], frame: Frame) -> Frame:
        """Build the view of all that `play.seat` may see."""

    @abstractmethod
    def stand_in(self, play: Play[C, S, K], creature: C, common: dict[str, Any], might: int) -> C:
        """Build a creature from what players know of this one, with `might` for other numbers."""

    @abstractmethod
    def health(self, play: Play[C, S, K], creature: C) -> tuple[int, int]:
        """Return a creature's current and maximum health."""

    @abstractmethod
    def hurt(self, play: Play[C, S, K], creature: C, amount: int) -> None:
        """Deal damage. Report it as `Damaged`, and a fall as `Fell`."""

    @abstractmethod
    def heal(self, play: Play[C, S, K], creature: C, amount: int) -> None: ...

    def options(self, play: Play[C, S, K], creature: C) -> Options:
        """List what a creature can do now, going by what `play.seat` knows."""
        own = {v: right for v, right in self.verbs.items() if v.__module__.startswith(self.package)}
        return default_options(play, creature, own)

    def stats(self, play: Play[C, S, K], creature: C) -> Stats:
        """Work out what the GM's stat block says of a creature."""
        return Stats(vitals=[out_of("Health", *self.health(play, creature))])

    def hurt_by(self, play: Play[C, S, K], creature: C, amount: int, damage_type: str) -> None:
        """Deal the GM's damage of a type, which the creature's modifiers change."""
        self.hurt(play, creature, amount)

    def hurt_in_stunt(
        self,
        play: Play[C, S, K],
        doer: C | None,
        target: C,
        amount: int,
        damage_type: str | None,
        *,
        saved: bool,
    ) -> None:
        """Deal a stunt's rolled damage, or half of it to a target that has saved."""
        if saved:
            parts = [Part(amount, "rolled", "stunt"), Part(0.5, "saved", "stunt", times=True)]
            play.report(Spared(target), sums=[Sum("Damage", parts, amount // 2)], rule="stunt")
        self.hurt(play, target, amount // 2 if saved else amount)

    def heal_in_stunt(self, play: Play[C, S, K], doer: C | None, target: C, amount: int) -> None:
        self.heal(play, target, amount)

    def pass_time(self, play: Play[C, S, K], seconds: int) -> None:
        """Let story time pass outside a fight."""
        play.state.seconds += seconds

    def now(self, play: Play[C, S, K]) -> int:
        """Return the story time that reminders go by."""
        return play.state.seconds

    def join(self, play: Play[C, S, K], creature: C) -> None:
        """Called when a creature has entered the scene, perhaps in mid-fight."""

    def leave(self, play: Play[C, S, K], creature: C) -> None:
        """Called when a creature has been taken out of `play.creatures`, perhaps in mid-fight."""

    def after_command(self, play: Play[C, S, K]) -> None:
        """Called when any command has run to its end, to settle what it has brought about."""

    def after_rename(self, play: Play[C, S, K], rename: Rename) -> None:
        """Called when content is renamed, to rewrite names that no typed field holds."""

    def clear_stage(self, play: Play[C, S, K]) -> None:
        """Called just before the heroes leave this scene for another."""

    def restore_stage(self, play: Play[C, S, K], then: S) -> None:
        """Called when the heroes return to a scene whose state was `then`, before they are placed.

        The creatures that they left there are back already.
        """

    def settle(self, play: Play[C, S, K], creature: C, key: str | None) -> None:
        """Check a field that the GM has set, and draw what follows.

        With no `key`, it was a ruling or the content that changed.
        """

    def roll_for_it(self, play: Play[C, S, K], creature: C) -> bool:
        """Make the roll that the GM has answered a request with, and return whether it succeeds."""
        return Improviser[Play[C, S, K], C]().passes(play, creature, "the GM's leave", 11)

    def as_written(self, play: Play[C, S, K], creature: C, profile: Any) -> Profile:
        """Tidy the profile that was copied from a creature, for a file."""
        return cast("Profile", profile)

    def shown_content(self, play: Play[C, S, K]) -> K:
        """The content that `play.seat` may read. Players get none unless the game says so."""
        return play.content if play.seat.is_gm else self.content_type()

    def ends_session(self, event: Event) -> bool:
        """Whether this is the end of a game session, at which a recap is drafted."""
        return False

    def label(self, name: str) -> str:
        """Write the name of one of its fields or choices as words."""
        return title(name, self.abbreviations)

    @cached_property
    def belongings(self) -> Belongings[Play[C, S, K], C]:
        return self.belongings_type(self.improviser)

    @cached_property
    def catalogue(self) -> list[Rule]:
        return [*read_catalogue(self.package), *read_catalogue("tabard.engine")]

    @cached_property
    def built_in(self) -> K:
        return merge(self._content_in("content"), self.examples)

    @cached_property
    def examples(self) -> K:
        """The part of `built_in` that shows what homebrew can do, and that nothing else needs."""
        return self._content_in("packs/sample-homebrew/content")

    @cached_property
    def presets(self) -> list[Preset]:
        file = files(self.package).joinpath("presets.toml")
        if not file.is_file():
            return []
        return msgspec.toml.decode(file.read_bytes(), type=dict[str, list[Preset]])["presets"]

    @cached_property
    def starter_scenes(self) -> list[str]:
        return self._files("scenes")

    @cached_property
    def trial_scene(self) -> str:
        """The text of `trial.toml`, if it has one: a fight to learn by, as its first hero."""
        file = files(self.package).joinpath("trial.toml")
        return file.read_text("utf-8") if file.is_file() else ""

    @cached_property
    def sample_dungeon(self) -> list[str]:
        """The scene files of its levels, which come with the starter adventure."""
        return self._files(f"packs/{SAMPLE_DUNGEON}/scenes")

    def _content_in(self, folder: str) -> K:
        content = self.content_type()
        for text in self._files(folder):
            content = merge(content, msgspec.toml.decode(text, type=self.content_type))
        return content

    def _files(self, folder: str) -> list[str]:
        place = files(self.package).joinpath(folder)
        paths = sorted(place.iterdir(), key=lambda path: path.name) if place.is_dir() else []
        return [path.read_text("utf-8") for path in paths if path.name.endswith(".toml")]
