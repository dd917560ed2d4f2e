"""Writes a scene with a new group of foes, in the place of those awake or of a sleeping group."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import chain, cycle, islice
from typing import Any, NamedTuple

from msgspec.structs import asdict

from tabard.engine.content.entries import Profile, find
from tabard.engine.game.protocol import Play
from tabard.engine.model.state import FOES, PARTY, Creature
from tabard.engine.rules.roster import body_of
from tabard.engine.scenes.scene import Scene
from tabard.lab.meeting import group_meant, meet
from tabard.lab.opposition import Change, Opposition, counted_names
from tabard.lab.proposals.placing import Ground
from tabard.reading import coerce
from tabard.reading.files import read_toml, write_toml
from tabard.reading.words import choose, fold, match
from tabard.refusal import Illegal, Malformed

_PLACING = ("at", "count", "hidden", "group", "side", "hero")


class Kind(NamedTuple):
    """A kind of foe that may be brought in."""

    name: str
    entry: dict[str, Any]
    """Its keys in a scene file."""
    creature: Creature
    health: int


class Recipe(NamedTuple):
    """A group of any size: each leader once, and then the followers in rotation."""

    leaders: tuple[Kind, ...]
    followers: tuple[Kind, ...]

    @property
    def least(self) -> int:
        return len(self.leaders) + len(self.followers)

    def group(self, size: int) -> list[Kind]:
        """The largest come first, as they are the hardest to place, and then the toughest."""
        group = islice(chain(self.leaders, cycle(self.followers)), size)
        return sorted(group, key=lambda each: (-each.creature.size, -each.health, each.name))


class EmptiedScene:
    """A scene without the foes who are awake, or else without those of one sleeping `group`.

    `read` turns a scene's text into a scene, and `stage` into its opening.
    """

    def __init__(
        self,
        scene: Scene,
        read: Callable[[str], Scene],
        stage: Callable[[str], Play],
        group: str | None = None,
    ) -> None:
        met = meet(stage(scene.toml), group) if group else None
        self.group = group = group_meant(met, group) if met and group else None
        self.read, self._scene, self._raw = read, scene, read_toml(scene.toml)
        self._key = match("creatures", self._raw) or "creatures"
        entries = list(
            zip(coerce.read_list(self._raw.get(self._key, [])), scene.creatures, strict=True)
        )
        self._kept = [entry for entry, profile in entries if _stays(profile, group)]
        self._gone = {each.name: entry for entry, each in entries if not _stays(each, group)}
        self.opening = play = stage(self._with([]))
        # A sleeping group is placed for where the party first sees it from.
        everyone = (met or play).creatures.values()
        self.party = [c for c in everyone if c.is_up and (c.hero or c.side == PARTY)]
        if not self.party:
            raise Illegal(
                'A fight needs heroes to make it for. Give some creatures side = "party".'
            )
        gone = (each for each in scene.creatures if not _stays(each, group))
        stood = [play.square(each.at) for each in gone if each.at]
        placed = [each for each in self.party if each.at]
        self._ground = Ground(play, play.board, placed, stood) if play.board and placed else None

    def kinds(self, names: Sequence[str], tag: str | None) -> list[Kind]:
        """Return the foes that are named and those that have the tag, the toughest first."""
        library = self.opening.content.bestiary
        known = {fold(each.name) for each in library}
        own = [each for each in self._scene.creatures if each.name in self._gone]
        offered = [*library, *(each for each in own if fold(each.name) not in known)]
        chosen = {(found := find(name, offered, "foe")).name: found for name in names}
        if tag is not None:
            tags = dict.fromkeys(word for each in offered for word in each.tags)
            if not tags:
                raise Illegal("No foe in the library has a tag yet. Choose the foes by name.")
            tag = fold(choose(tag, tags, "tag"))
            chosen |= {each.name: each for each in offered if tag in map(fold, each.tags)}
        if not chosen:
            raise Malformed("Choose at least one foe, or a tag.")
        kinds = (self._kind(each, fold(each.name) in known) for each in chosen.values())
        return sorted(kinds, key=lambda each: -each.health)

    def with_foes(self, group: Sequence[Kind]) -> str:
        if self._ground is None:
            entries, counts = (
                {each.name: each.entry for each in group},
                Counter(each.name for each in group),
            )
            return self._with([entries[name] | {"count": count} for name, count in counts.items()])
        squares = self._ground.squares_for([each.creature for each in group])
        return self._with(
            [each.entry | {"at": at.name} for each, at in zip(group, squares, strict=True)]
        )

    def _kind(self, profile: Profile, in_library: bool) -> Kind:
        play = self.opening
        if in_library:
            entry: dict[str, Any] = {"name": profile.name, "like": profile.name}
            entry |= {} if fold(profile.side) == FOES else {"side": FOES}
            entry |= {"hero": False} if profile.hero else {}
        else:
            entry = {k: v for k, v in self._gone[profile.name].items() if fold(k) not in _PLACING}
        entry |= {"group": self.group} if self.group else {}
        creature = play.game.creature(play, profile, asdict(body_of(profile)))
        return Kind(profile.name, entry, creature, play.game.health(play, creature)[1])

    def _with(self, entries: list[dict[str, Any]]) -> str:
        return write_toml(self._raw | {self._key: self._kept + entries})


class Lineup:
    """The groups that a recipe gives. A change's `number` counts from the `size` of the first."""

    def __init__(self, scene: EmptiedScene, recipe: Recipe, size: int) -> None:
        self._scene, self._recipe, self.size = scene, recipe, size
        self._opposition = cache(self._oppose)

    def health(self, change: Change) -> int:
        return self._opposition(change.number).health(Change())

    def scene(self, change: Change) -> str:
        return self._opposition(change.number).scene(Change(health=change.health))

    def in_words(self, change: Change) -> str:
        """Describe a group to the GM, as in `Hedge witch and 3 × Wrecker`."""
        who = counted_names(Counter(each.name for each in self._group(change.number)))
        if not change.health:
            return who
        share = max(0.01, abs(change.health) / self.health(change))
        return f"{who}, with {share:.0%} {'more' if change.health > 0 else 'less'} health"

    def _group(self, number: int) -> list[Kind]:
        return self._recipe.group(self.size + number)

    def _oppose(self, number: int) -> Opposition:
        toml = self._scene.with_foes(self._group(number))
        return Opposition(self._scene.read(toml), self._scene.group)


def recipes(kinds: Sequence[Kind]) -> Iterator[Recipe]:
    """Yield different groups of these kinds, which come toughest first.

    First is a mixed band. Then each in turn leads some weaker foes, and comes as a pack.
    """
    if len(kinds) > 1:
        mixed = kinds[-4:]
        yield Recipe((), tuple(reversed(mixed)))
    middle_out = sorted(range(len(kinds)), key=lambda n: abs(n - len(kinds) // 3))
    for place in middle_out:
        if weaker := kinds[place + 1 :]:
            yield Recipe((kinds[place],), (weaker[len(weaker) // 2],))
        yield Recipe((), (kinds[place],))


def _stays(profile: Profile, group: str | None) -> bool:
    is_of_another = fold(profile.group or "") != fold(group or "")
    return profile.is_hero or fold(profile.side) == PARTY or is_of_another
