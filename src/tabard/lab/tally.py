"""What fights add up to. It is all whole numbers, so the order of adding cannot show."""

from collections import Counter
from typing import NamedTuple


class Ending(NamedTuple):
    winner: str | None
    rounds: int
    falls: int
    """How many of the heroes fell at any time."""
    scars: int
    """How many of the game's perils befell them."""


class Tally:
    """It stays small however many fights go into it."""

    def __init__(self) -> None:
        self.fights = 0
        self.turns = 0
        self.endings: Counter[Ending] = Counter()
        self.examples: dict[Ending, int] = {}
        """The number of the first fight to end each way."""
        self.tolls: Counter[tuple[str, str]] = Counter()
        """By hero and kind."""

    def add(self, other: "Tally") -> None:
        self.fights += other.fights
        self.turns += other.turns
        self.endings.update(other.endings)
        self.tolls.update(other.tolls)
        for ending, number in other.examples.items():
            self.examples[ending] = min(number, self.examples.get(ending, number))

    def wins(self, side: str | None) -> int:
        return sum(count for ending, count in self.endings.items() if ending.winner == side)

    def typical(self) -> int:
        """A fight with the commonest winner, that ended as that side's wins most often do."""
        wins = {ending.winner: self.wins(ending.winner) for ending in self.endings}
        return self.examples[
            max(self.endings, key=lambda e: (wins[e.winner], self.endings[e], -self.examples[e]))
        ]

    def worst(self, party: str) -> int:
        """Lost if any was, then the most scarring, and then the quickest."""

        def badness(ending: Ending) -> tuple[int, ...]:
            lost = ending.winner not in (party, None)
            return lost, ending.scars, ending.falls, -ending.rounds, -self.examples[ending]

        return self.examples[max(self.endings, key=badness)]
