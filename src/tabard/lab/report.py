"""Turns a tally of fights into the report that the GM reads."""

from collections import Counter
from collections.abc import Iterator
from math import sqrt

from msgspec import Struct

from tabard.lab.fights import FightRunner
from tabard.lab.setup import Setup, party_of
from tabard.lab.unused import Unused, in_words, left_unused
from tabard.lab.warnings import Warner
from tabard.lab.worker_pool import Progress
from tabard.reading.words import listed

_Z = 1.96


class HeroReport(Struct):
    name: str
    chances: dict[str, float]
    """Of `falls`, and of the game's own perils."""
    spent: dict[str, float]
    """The mean of each thing that the fight ever cost them."""


class Results(Struct, kw_only=True):
    """What is reported alike of many fights and of many days."""

    fights: int
    wins: dict[str, int]
    draws: int
    turns: int
    seconds: float
    seed: int
    party: str
    win: float
    """The party's share of the fights."""
    margin: float
    """Nineteen times in twenty, its true chance is within this of `win`."""


class Report(Results, kw_only=True):
    warnings: list[str]
    """Why `win` may mislead, in sentences. A plain fight has none."""
    rounds: dict[int, int]
    """How many fights took each number of rounds."""
    heroes: dict[str, HeroReport]
    tactics: dict[str, str]
    """By side."""
    assumptions: list[str]
    """How the bots played, and what they left unused."""
    unused: dict[str, Unused]
    """By creature: what it never used in any of the fights."""
    typical: int
    worst: int
    """The numbers of two fights to replay."""


class Reporter:
    def __init__(self, setup: Setup) -> None:
        self._setup, self._opening = setup, setup.to_play()
        self._tactics = FightRunner(setup).tactics
        self._warner = Warner(setup)

    def __call__(self, progress: Progress) -> Report:
        tally, play = progress.tally, self._opening
        party, perils = party_of(play), ("falls", *play.game.bots.perils)
        rounds: Counter[int] = Counter()
        for ending, count in tally.endings.items():
            rounds[ending.rounds] += count
        heroes = {
            hero.id: HeroReport(
                hero.name,
                {kind: tally.tolls[hero.id, kind] / tally.fights for kind in perils},
                {
                    kind: tally.tolls[hero.id, kind] / tally.fights
                    for kind in play.game.bots.toll(play, hero, hero)
                    if kind not in perils and tally.tolls[hero.id, kind]
                },
            )
            for hero in play.creatures.values()
            if hero.hero and hero.condition != "dead"
        }
        unused = left_unused(play, self._tactics, tally.used)
        return Report(
            fights=tally.fights,
            wins={side: tally.wins(side) for side, _ in self._setup.tactics},
            draws=tally.wins(None),
            turns=tally.turns,
            seconds=progress.seconds,
            seed=self._setup.seed,
            party=party,
            win=tally.wins(party) / tally.fights,
            margin=margin_of(tally.wins(party), tally.fights),
            warnings=self._warner(tally),
            rounds=dict(sorted(rounds.items())),
            heroes=heroes,
            tactics=dict(self._setup.tactics),
            assumptions=list(self._assumptions(unused)),
            unused=unused,
            typical=tally.typical(),
            worst=tally.worst(party),
        )

    def _assumptions(self, unused: dict[str, Unused]) -> Iterator[str]:
        play = self._opening
        yield from self._setup.supposed
        yield from dict.fromkeys(
            f"{name.capitalize()} tactics: {self._tactics[side].summary}"
            for side, name in self._setup.tactics
        )
        if hidden := [each.name for each in play.creatures.values() if each.hidden and each.is_up]:
            yield f"The hidden fight openly from the start: {listed(hidden)}."
        if asleep := self._setup.asleep:
            yield f"These groups sleep through it: {listed(asleep)}."
        yield from in_words(unused.values())
        yield from play.game.bots.caveats(play)


def margin_of(wins: int, fights: int) -> float:
    """A win rate's margin of error: the distance to the further end of Wilson's 95% interval.

    That interval stays sound near 0 and 100%.
    """
    share, spread = wins / fights, _Z**2 / fights
    centre = (share + spread / 2) / (1 + spread)
    half = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return half + abs(centre - share)
