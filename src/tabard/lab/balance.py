"""Searches the number and strength of a scene's foes for a wanted win rate, or risk."""

from tabard.engine.scenes.scene import Scene
from tabard.lab.opposition import Change, Opposition
from tabard.lab.proposals.proposer import Proposer
from tabard.lab.proposals.search import BEST_SAMPLE, FIRST_SAMPLE, Conditions, Search, Steps, Trial
from tabard.lab.setup import Setup
from tabard.lab.worker_pool import WorkerPool

_RUNNER_UP_SAMPLE = 300
_MOST_NUDGES = 3
_MOST_POWER = 4
_MOST_HEALTH = 30
"""As a multiple of what the foes have."""


class Balancer(Proposer):
    """Proposes changes to the foes that a scene has, or to the `group` that is walked in on."""

    def __init__(
        self,
        scene: Scene,
        conditions: Conditions,
        source: str | None = None,
        group: str | None = None,
    ) -> None:
        conditions = conditions.meeting(group)
        self._opposition, opening = Opposition(scene, group), conditions.stage(scene.toml)
        super().__init__(source or scene.toml, opening, conditions)
        Setup.of(opening, conditions.seed, conditions.tactics)  # It refuses what cannot be played.
        self._found: list[Change] = []

    def _search(self, pool: WorkerPool) -> Steps[None]:
        """Search by health alone, which is finest; then by number and by power, tuned by health."""
        search = Search(self._opposition, self._conditions, pool)
        self._searches.append(search)
        yield from self._tune_health(search, Change(), BEST_SAMPLE)
        size = self._opposition.size
        for parameter, least, most in (
            ("number", 1 - size, 3 * size + 4),
            ("power", -_MOST_POWER, _MOST_POWER),
        ):
            coarse = yield from search.bisect(Change(), parameter, least, most, 4 * FIRST_SAMPLE)
            if coarse == Change():
                too_easy = search.trials[coarse].excess > 0
                coarse = coarse._replace(**{parameter: max(least, 1 if too_easy else -1)})
            if coarse != Change() and search.trial(coarse):
                yield from self._tune_health(search, coarse, _RUNNER_UP_SAMPLE)
        yield from self._confirm(search)

    def _tune_health(self, search: Search, base: Change, fights: int) -> Steps[None]:
        health = self._opposition.health(base)
        least = self._opposition.size + base.number - health
        found = yield from search.bisect(
            base, "health", least, _MOST_HEALTH * health, fights, health // 3
        )
        yield from search.play(found, min(fights, _RUNNER_UP_SAMPLE))
        self._found.append(found)

    def _confirm(self, search: Search) -> Steps[None]:
        """Play the best change in full, and nudge its health while it is a little off."""
        goal = self._conditions.goal
        for _ in range(_MOST_NUDGES):
            while (trial := search.trials[best := self._ranked()[0]]).fights < BEST_SAMPLE:
                yield from search.play(best, BEST_SAMPLE)
            nudge = max(1, (self._opposition.health(best) + best.health) // 40)
            nearer = best._replace(health=best.health + (nudge if trial.excess > 0 else -nudge))
            if (
                not goal.on_target < abs(trial.excess) < 2 * goal.near_enough
                or nearer in self._found
            ):
                return
            if search.trial(nearer):
                yield from search.play(nearer, BEST_SAMPLE)
                self._found.append(nearer)

    def _ranked(self) -> list[Change]:
        trials, best_of_each = self._searches[0].trials, dict[Change, Change]()
        for change in sorted(self._found, key=lambda each: trials[each].worst_error):
            best_of_each.setdefault(change._replace(health=0), change)
        return list(best_of_each.values())

    def _best(self) -> list[tuple[str, Trial]]:
        trials = self._searches[0].trials
        return [(self._opposition.in_words(each), trials[each]) for each in self._ranked()]
