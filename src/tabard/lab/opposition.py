"""Rewrites a scene with more, fewer, tougher or stronger foes."""

from bisect import bisect_left
from collections import Counter, defaultdict
from functools import partial
from itertools import cycle, groupby, islice
from typing import Any, NamedTuple

from msgspec.structs import replace

from tabard.board import Square
from tabard.engine.context.resolver import NoResolver
from tabard.engine.game.protocol import Play
from tabard.engine.model.state import Creature
from tabard.engine.rules.groups import groups_in
from tabard.engine.scenes.scene import Scene
from tabard.engine.space.placement import free_squares
from tabard.lab.meeting import group_meant
from tabard.lab.setup import party_of
from tabard.reading import coerce
from tabard.reading.files import read_toml, write_toml
from tabard.reading.words import fold, listed, match
from tabard.refusal import Illegal

_MOST_WRITTEN = 1_000_000
_Keys = tuple[tuple[str, object], ...]
"""Keys of a scene file's entry, with their new values."""


class Change(NamedTuple):
    number: int = 0
    """Foes added, or taken away."""
    power: int = 0
    health: int = 0
    """Points shared out among the foes, or taken from them."""


class _Foe(NamedTuple):
    entry: int
    """Its place among the file's creatures."""
    creature: Creature
    health: int
    most: int
    added: bool = False


class Opposition:
    """The foes who are awake, or else those of one sleeping `group`."""

    def __init__(self, scene: Scene, group: str | None = None) -> None:
        self._label = scene.game.label
        self._raw = read_toml(scene.toml)
        self._key = match("creatures", self._raw) or "creatures"
        self._profiles = scene.creatures
        self._play: Play = scene.stage()
        self._group = group and group_meant(self._play, group)
        self._foes = list(self._find_foes(self._play))
        if not self._foes and (groups := groups_in(self._play)):
            raise Illegal(f"Choose a group of foes to change: {listed(groups, 'or')}.")
        if not self._foes:
            raise Illegal("This scene has no foes to change that are awake. Add some first.")

    @property
    def size(self) -> int:
        return len(self._foes)

    def health(self, change: Change) -> int:
        """The foes' total maximum health, before the change's own is shared out."""
        return sum(foe.most for foe in self._foes_after(change))

    def scene(self, change: Change) -> str:
        entries = list(coerce.read_list(self._raw[self._key]))
        replaced: dict[int, list[dict[str, Any]]] = {foe.entry: [] for foe in self._foes}
        newcomers: list[dict[str, Any]] = []
        changed: set[str] = set()
        crowded = self._play.fork(NoResolver())
        for (place, added, keys), alike in self._groups(change):
            made = newcomers if added else replaced[place]
            profile, foe = self._profiles[place], alike[0]
            # An entry that is like an earlier one must not take on the health that that one gets.
            follows = change.health and fold(profile.like or "") in changed
            kept_health = self._health_keys(foe, foe.most) if follows else {}
            if keys:
                changed.add(fold(profile.name))
            # An entry fills the squares around its first, so a later part names each of its own.
            # Newcomers to a group name theirs too, or they would stand by their side's first.
            apart = (self._group if added else made) and foe.creature.at
            for group in [[each] for each in alike] if apart else [alike]:
                at = None if added else group[0].creature.at
                if added and self._group and foe.creature.at:
                    at = _make_room(crowded, foe.creature)
                placing = {"count": len(group) if group[1:] else None, "at": at and at.name}
                made.append(_rewritten(entries[place], kept_health | dict(keys) | placing))
        kept = [each for n, entry in enumerate(entries) for each in replaced.get(n, [entry])]
        return write_toml(self._raw | {self._key: kept + newcomers})

    def in_words(self, change: Change) -> str:
        """Describe a change to the GM, as in `Add 2 × Bailiff`."""
        before, after = self._foes, self._foes_after(change)
        odd = after[len(before) :] or [foe for foe in before if foe not in after]
        who = Counter(self._profiles[foe.entry].name for foe in odd)
        said = [f"{'Add' if change.number > 0 else 'Remove'} {counted_names(who)}"] * bool(odd)
        alike: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for (place, added, keys), foes in self._groups(change):
            if words := listed(
                f"{self._label(key)} {value}" for key, value in keys if not _is_current(key, keys)
            ):
                profile = self._profiles[place]
                alone = len(foes) == 1 and not added
                name = foes[0].creature.name if alone else f"{'new ' * added}{profile.name}"
                alike[words][name] += len(foes)
        said += [f"{words} for {counted_names(who)}" for words, who in alike.items()]
        return "; ".join(said) or "No change"

    def _find_foes(self, play: Play) -> list[_Foe]:
        places = [n for n, profile in enumerate(self._profiles) for _ in range(profile.count)]
        has_heroes = any(each.hero for each in play.creatures.values())
        party = party_of(play) if has_heroes else None
        return [
            _Foe(place, each, *play.game.health(play, each))
            for place, each in zip(places, play.creatures.values(), strict=True)
            if each.side != party and each.is_up and not each.hero
            if (each.group == self._group if self._group else not each.asleep)
        ]

    def _foes_after(self, change: Change) -> list[_Foe]:
        """The foes after a change in number. The weaker ones come and go, never the strongest."""
        by_rank = sorted(self._foes, key=lambda foe: (foe.most, -foe.entry))
        if change.number < 0:
            gone = {foe.creature.id for foe in by_rank[: -change.number]}
            return [foe for foe in self._foes if foe.creature.id not in gone]
        ranks = [
            foe for foe in reversed(by_rank) if foe.most <= by_rank[(len(by_rank) - 1) // 2].most
        ]
        return self._foes + [
            foe._replace(added=True) for foe in islice(cycle(ranks), change.number)
        ]

    def _groups(self, change: Change) -> list[tuple[tuple[int, bool, _Keys], list[_Foe]]]:
        """Runs of foes that one entry of the file can describe, with the keys that change."""
        foes, bots = self._foes_after(change), self._play.game.bots
        described = []
        for foe, most in zip(
            foes, _shared_out([foe.most for foe in foes], change.health), strict=True
        ):
            keys = bots.with_power(self._play, foe.creature, change.power) if change.power else {}
            if most != foe.most:
                keys |= self._health_keys(foe, most)
            described.append(((foe.entry, foe.added, tuple(keys.items())), foe))
        return [(key, [foe for _, foe in run]) for key, run in groupby(described, lambda e: e[0])]

    def _health_keys(self, foe: _Foe, wanted: int) -> dict[str, Any]:
        """The keys that give a foe a maximum, or the next above it that its modifiers allow."""
        bots = self._play.game.bots
        modified = partial(bots.most_health, self._play, foe.creature)
        written = bisect_left(range(_MOST_WRITTEN), wanted, lo=1, key=modified)
        most = modified(written)
        if most < wanted:
            return {}  # A modifier holds it down, whatever is written.
        return bots.with_health(foe.creature, max(1, foe.health * most // foe.most), written)


def _make_room(play: Play, like: Creature) -> Square | None:
    """Put another such creature on the nearest free square, and return that."""
    newcomer = replace(like, id=f"{like.id}+{len(play.creatures)}")
    if play.board and like.at:
        newcomer.at = next(free_squares(play, play.board, like.at, newcomer, in_sight=True), None)
    play.creatures[newcomer.id] = newcomer
    return newcomer.at


def _shared_out(healths: list[int], more: int) -> list[int]:
    """Add `more` to these healths in proportion, with the odd points going to the first."""
    total, wanted = sum(healths), sum(healths) + more
    shares = [max(1, health * wanted // total) for health in healths]
    short = wanted - sum(shares)
    return [share + (place < short) for place, share in enumerate(shares)]


def _is_current(key: str, keys: _Keys) -> bool:
    return f"max_{key}" in dict(keys)


def _rewritten(entry: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
    replaced = set(map(fold, given))
    kept = {key: value for key, value in entry.items() if fold(key) not in replaced}
    return kept | {key: value for key, value in given.items() if value is not None}


def counted_names(names: Counter[str]) -> str:
    return listed(name if count == 1 else f"{count} × {name}" for name, count in names.items())
