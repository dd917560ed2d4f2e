"""Searches for groups of chosen foes that give a wanted win rate, or risk."""

from collections.abc import Callable, Sequence
from itertools import islice

from tabard.engine.scenes.scene import Scene
from tabard.lab.opposition import Change
from tabard.lab.proposals.lineups import EmptiedScene, Lineup, Recipe, recipes
from tabard.lab.proposals.proposer import Proposer
from tabard.lab.proposals.search import FIRST_SAMPLE, Conditions, Search, Steps, Trial
from tabard.lab.worker_pool import WorkerPool
from tabard.reading.words import choose
from tabard.refusal import Illegal

_PROPOSALS, _MOST_RECIPES = 3, 12
_SAMPLE = 600
"""The fights that a proposal gets."""
_MOST_FOES_A_HERO = 6
_MOST_TRIMMED = 0.3
"""The share by which a large group's health may differ from the library's."""


class Maker(Proposer):
    """Proposes a few different groups. Their number is chosen first, and health trims the rest.

    They take the place of the foes who are awake, or of the sleeping `group`.
    """

    def __init__(
        self,
        scene: Scene,
        conditions: Conditions,
        read: Callable[[str], Scene],
        names: Sequence[str],
        tag: str | None = None,
        source: str | None = None,
        group: str | None = None,
    ) -> None:
        self._scene = EmptiedScene(scene, read, conditions.stage, group)
        conditions = conditions.meeting(group)
        super().__init__(source or scene.toml, self._scene.opening, conditions)
        self._kinds = self._scene.kinds(names, tag)
        choose(conditions.tactics, scene.game.bots.tactics, "kind of tactics")
        self._found: dict[str, tuple[str, Trial]] = {}
        """By who is in the group."""

    def _search(self, pool: WorkerPool) -> Steps[None]:
        for recipe in islice(recipes(self._kinds), _MOST_RECIPES):
            yield from self._fit(recipe, pool)
            if sum(not self._misses(trial) for _, trial in self._found.values()) == _PROPOSALS:
                return
        if not self._found:
            raise Illegal("The map has no room for these foes that the party can reach.")

    def _fit(self, recipe: Recipe, pool: WorkerPool) -> Steps[None]:
        lineup = Lineup(self._scene, recipe, recipe.least)
        self._searches.append(search := Search(lineup, self._conditions, pool))
        if not search.trial(Change()):
            return
        heroes = len(self._scene.party)
        most = max(0, _MOST_FOES_A_HERO * heroes - lineup.size)
        nearest = yield from search.bisect(
            Change(), "number", 0, most, 4 * FIRST_SAMPLE, heroes // 2
        )
        beyond = Change(nearest.number + (1 if search.trials[nearest].excess > 0 else -1))
        for change in (nearest, beyond):
            if change not in search.trials or (who := lineup.in_words(change)) in self._found:
                return
            best = yield from self._trim(search, lineup, change)
            self._found[who] = lineup.in_words(best), search.trials[best]
            if not self._misses(search.trials[best]):
                return

    def _trim(self, search: Search, lineup: Lineup, change: Change) -> Steps[Change]:
        """Give a group the health that brings it nearest, and play it in full if that is near."""
        if not self._misses(search.trials[change], 2):
            yield from search.play(change, _SAMPLE)
        if self._misses(search.trials[change], 0.6):
            # In a small group one foe more is a long step, which health has to bridge.
            health, size = lineup.health(change), lineup.size + change.number
            less, more = (int(health * max(_MOST_TRIMMED, 1 / n)) for n in (size + 1, size))
            change = yield from search.bisect(change, "health", -less, more, _SAMPLE, more // 3)
        if not self._misses(search.trials[change], 3):
            yield from search.play(change, _SAMPLE)
        return change

    def _misses(self, trial: Trial, leeway: float = 1) -> bool:
        return abs(trial.excess) > leeway * self._conditions.goal.near_enough

    def _best(self) -> list[tuple[str, Trial]]:
        return sorted(self._found.values(), key=lambda each: each[1].worst_error)[:_PROPOSALS]
