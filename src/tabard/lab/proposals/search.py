"""Tries changes to a scene's foes, and closes in on one that meets a goal."""

from collections.abc import Callable, Generator
from functools import cached_property
from math import log, sqrt
from typing import NamedTuple, Protocol, TypeVar

from msgspec import Struct

from tabard.engine.game.protocol import Play
from tabard.lab.meeting import meet
from tabard.lab.opposition import Change
from tabard.lab.outcomes import Outcomes
from tabard.lab.report import margin_of
from tabard.lab.setup import Setup, party_of
from tabard.lab.warnings import Warner
from tabard.lab.worker_pool import WorkerPool
from tabard.refusal import Illegal, Malformed, Refusal

T = TypeVar("T")
Steps = Generator[None, None, T]
"""They pause after each batch of fights, so that a search can be watched and cancelled."""

FIRST_SAMPLE, BEST_SAMPLE = 25, 1200
"""The fights that a change gets: at first, and at most."""
_NEAR_ENOUGH = 0.05
_MOST_PROBES = 14


class Goal(NamedTuple):
    """The share of fights that the party should win or, with `is_risk`, that should cost a hero."""

    share: float
    is_risk: bool = False

    @classmethod
    def of(cls, win: float | None, risk: float | None = None) -> "Goal":
        """Check what a user asks for. With neither, it is 80% of wins."""
        if win is not None and risk is not None:
            raise Malformed("Aim at either a win rate or a risk. Keep one.")
        goal = cls(0.8 if win is None else win) if risk is None else cls(risk, is_risk=True)
        if not 0 < goal.share < 1:
            what, example = ("risk", "0.1 for 10%") if goal.is_risk else ("win rate", "0.8 for 80%")
            raise Malformed(f"The {what} must be between 0 and 1, such as {example}.")
        return goal

    @property
    def ease(self) -> float:
        """The share of fights that should go well."""
        return 1 - self.share if self.is_risk else self.share

    @property
    def near_enough(self) -> float:
        """How far a proposal may miss. No risk at all must not pass for a small one."""
        return min(_NEAR_ENOUGH, self.share / 2) if self.is_risk else _NEAR_ENOUGH

    @property
    def on_target(self) -> float:
        """So near that the search stops."""
        return 0.4 * self.near_enough


class Proposal(Struct, kw_only=True):
    change: str
    win: float
    margin: float
    risk: float
    """The share of fights in which a hero dies, or falls."""
    risk_margin: float
    fights: int
    scene: str


class Balance(Struct, kw_only=True):
    target: float
    aim: str
    """What the target is a share of: `win` or `risk`."""
    risk_of: str
    """What befalls a hero in a proposal's `risk`: `dies`, or `falls`."""
    reached: bool
    """Whether the best proposal is within 5 points of the target, and within half of a risk."""
    fights: int
    """All that the search has played."""
    seed: int
    proposals: list[Proposal]
    """The best first."""
    warnings: list[str] = []
    """Why the figures may mislead, going by how the best proposal's fight begins."""


class Foes(Protocol):
    """A scene's foes, and what a change makes of them."""

    @property
    def size(self) -> int: ...

    def health(self, change: Change) -> int: ...

    def scene(self, change: Change) -> str: ...

    def in_words(self, change: Change) -> str: ...


class Conditions(NamedTuple):
    """What all the fights of a search share."""

    goal: Goal
    stage: Callable[[str], Play]
    """Turns a scene's text into its opening."""
    seed: int
    tactics: str

    def meeting(self, group: str | None) -> "Conditions":
        """Return these, with the party walking in on a sleeping group if one is named."""
        if not group:
            return self
        return self._replace(stage=lambda toml: meet(self.stage(toml), group))


class Trial(Outcomes):
    """One change, and its fights so far."""

    def __init__(self, toml: str, conditions: Conditions) -> None:
        play = conditions.stage(toml)
        super().__init__(Setup.of(play, conditions.seed, conditions.tactics), party_of(play))
        self.toml, self._goal = toml, conditions.goal

    @property
    def _gone_well(self) -> int:
        return self.fights - self.costly.bit_count() if self._goal.is_risk else self.won.bit_count()

    @property
    def excess(self) -> float:
        """By how much it is easier than the goal."""
        return self._gone_well / self.fights - self._goal.ease

    @property
    def worst_error(self) -> float:
        return abs(self.excess) + margin_of(self._gone_well, self.fights)

    @property
    def log_odds(self) -> float:
        return log((self._gone_well + 0.5) / (self.fights - self._gone_well + 0.5))

    @cached_property
    def warnings(self) -> list[str]:
        return Warner(self.setup).beforehand()

    def proposal(self, change: str, scene: str) -> Proposal:
        wins, costly = self.won.bit_count(), self.costly.bit_count()
        return Proposal(
            change=change,
            win=wins / self.fights,
            margin=margin_of(wins, self.fights),
            risk=costly / self.fights,
            risk_margin=margin_of(costly, self.fights),
            fights=self.fights,
            scene=scene,
        )


def require_party(play: Play, goal: Goal) -> None:
    """Refuse an opening in which no foes could meet the goal."""
    if not (
        play.creatures
        and any(c.is_up and c.side == party_of(play) for c in play.creatures.values())
    ):
        raise Illegal("Nobody in the party is standing, so no change to the foes can help.")
    if goal.is_risk and not play.heroes():
        raise Illegal('This scene has no heroes to put at risk. Give some side = "party".')


class Search:
    """The trials of some foes, one for each change that has been tried."""

    def __init__(self, foes: Foes, conditions: Conditions, pool: WorkerPool) -> None:
        self._foes, self._conditions, self._pool = foes, conditions, pool
        self._goal = conditions.goal
        self.trials: dict[Change, Trial] = {}

    @property
    def fights(self) -> int:
        return sum(trial.fights for trial in self.trials.values())

    def trial(self, change: Change) -> Trial | None:
        """The trial of a change, or None if the scene cannot take it, as when its map is full."""
        if change not in self.trials:
            try:
                self.trials[change] = Trial(self._foes.scene(change), self._conditions)
            except Refusal:
                return None
        return self.trials[change]

    def play(self, change: Change, fights: int) -> Steps[None]:
        yield from self.trials[change].play(self._pool, fights)

    def bisect(
        self, base: Change, parameter: str, least: int, most: int, fights: int, stride: int = 1
    ) -> Steps[Change]:
        """Vary one parameter from 0 until the goal lies between two settings, and close in."""
        easy: tuple[int, float] | None = None
        hard: tuple[int, float] | None = None
        setting, tried, stride = 0, [], max(1, stride)
        for _ in range(_MOST_PROBES):
            change = base._replace(**{parameter: setting})
            if change in tried or not (trial := self.trial(change)):
                break
            tried.append(change)
            if (yield from self._is_on_target(trial, fights)):
                return change
            if trial.excess > 0:
                easy = setting, trial.log_odds
            else:
                hard = setting, trial.log_odds
            if easy and hard:
                setting = self._between(easy, hard)
            else:
                setting = max(least, min(most, setting + (stride if easy else -stride)))
                stride *= 2
        return min(tried, key=lambda each: abs(self.trials[each].excess))

    def _between(self, easy: tuple[int, float], hard: tuple[int, float]) -> int:
        """Interpolate the next setting. The log of the odds falls about evenly as the foes grow."""
        (low, above), (high, below) = easy, hard
        wanted = log(self._goal.ease / (1 - self._goal.ease))
        share = (above - wanted) / (above - below) if above > below else 0.5
        guess = low + round(max(0.15, min(0.85, share)) * (high - low))
        return max(low + 1, min(high - 1, guess))

    def _is_on_target(self, trial: Trial, most: int) -> Steps[bool]:
        """Whether a trial hits the target. It plays only until that is plain."""
        fights, ease = max(FIRST_SAMPLE, trial.fights), self._goal.ease
        while True:
            yield from trial.play(self._pool, fights)
            miss = abs(trial.excess)
            if miss > 2.2 * sqrt(ease * (1 - ease) / fights):
                return False
            if fights >= most:
                return miss <= self._goal.on_target * sqrt(BEST_SAMPLE / most)
            fights = min(most, 2 * fights)
