"""The cheapest ways across a map. The search floods whole sets of squares at once, as masks."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from sys import maxsize
from typing import NamedTuple

from tabard.board.board import Board, Mask
from tabard.board.ground import SIGNS, Ground
from tabard.board.squares import Square

# What a game charges for a step from one kind of ground onto another: at least 1.
StepCost = Callable[[Ground, Ground], int]

# Avoiding threats is exponential at worst, so in a huge crowd the best path so far has to do.
_MOST_DETOURS_TRIED = 1_000


class Path(NamedTuple):
    """The squares entered, in order, and what they cost together."""

    squares: tuple[Square, ...]
    cost: int


class Paths:
    """Searches of one board, at one game's costs. Steps are never diagonal.

    In each search, `blocked` squares cannot be entered. A square that may be crossed but not
    stopped on needs no mention: leave it out of the goals.
    """

    def __init__(self, board: Board, step_cost: StepCost) -> None:
        self.board = board
        self._signs = "".join(board.rows)
        signs = set(self._signs)
        self._costs = {a: {b: step_cost(SIGNS[a], SIGNS[b]) for b in signs} for a in signs}
        self._tolls = _tolls(board, step_cost)
        self._strides = tuple(zip(board.exits, (-board.width, 1, board.width, -1), strict=True))

    def reach(
        self, start: Square, budget: int, blocked: Mask = 0, *, dead_ends: Mask = 0
    ) -> list[Mask]:
        """The squares that cost exactly 0, 1, 2, … to reach, as far as the budget goes."""
        return self._flood(start, 0, blocked, dead_ends, budget)

    def cheapest(
        self,
        start: Square,
        goals: Mask,
        blocked: Mask = 0,
        *,
        budget: int = maxsize,
        dead_ends: Mask = 0,
    ) -> Path | None:
        """The cheapest path to any goal; of equally cheap goals, to the first in reading order.

        `dead_ends` may be entered but not left.
        """
        rings = self._flood(start, goals, blocked, dead_ends, budget)
        reached = rings[-1] & goals
        return self._trace(rings, reached & -reached, dead_ends) if reached else None

    def through(
        self,
        start: Square,
        stops: Sequence[Square],
        blocked: Mask = 0,
        *,
        budget: int = maxsize,
        dead_ends: Mask = 0,
    ) -> Path | None:
        """The cheapest path that visits each stop in turn."""
        squares: list[Square] = []
        cost = 0
        for here, there in zip((start, *stops), stops, strict=False):
            goal = self.board.bit(there)
            leg = self.cheapest(here, goal, blocked, budget=budget - cost, dead_ends=dead_ends)
            if leg is None:
                return None
            squares += leg.squares
            cost += leg.cost
        return Path(tuple(squares), cost)

    def safest(
        self,
        start: Square,
        stops: Sequence[Square],
        blocked: Mask = 0,
        *,
        budget: int,
        threats: Sequence[Mask],
    ) -> Path | None:
        """Of the paths within the budget, the cheapest of those that spring the fewest threats.

        A threat springs once, at the first step that starts on any of its squares.
        """
        best: Path | None = None
        to_beat = (maxsize, 0)
        here = self.board.bit(start)
        # Each entry is the squares to keep off, and the threats that have been accepted.
        detours = [(0, frozenset(i for i, threat in enumerate(threats) if threat & here))]
        for _ in range(_MOST_DETOURS_TRIED):
            if not detours:
                break
            avoided, accepted = detours.pop()
            if len(accepted) > to_beat[0]:
                continue
            path = self.through(start, stops, blocked, budget=budget, dead_ends=avoided)
            if path is None or (len(accepted), path.cost) >= to_beat:
                continue
            left = self.board.mask(path.squares[:-1])
            sprung = [i for i, threat in enumerate(threats) if threat & left and i not in accepted]
            if (score := (len(accepted) + len(sprung), path.cost)) < to_beat:
                best, to_beat = path, score
            # A better path avoids the first of these, or accepts it and avoids the second, or…
            for n in reversed(range(len(sprung))):
                detours.append((avoided | threats[sprung[n]], accepted.union(sprung[:n])))
        return best

    def _flood(
        self, start: Square, goals: Mask, blocked: Mask, dead_ends: Mask, budget: int
    ) -> list[Mask]:
        """Dijkstra's search with a bucket for each cost, up to the first ring that has a goal."""
        north, east, south, west = self.board.exits
        width = self.board.width
        ring = self.board.bit(start)
        unseen = ((1 << len(self._signs)) - 1) & ~(blocked | ring)
        rings = [ring]
        waiting: dict[int, Mask] = {}
        cost = 0
        while cost < budget and not ring & goals:
            if dead_ends:
                ring &= ~dead_ends
            for sources, tolls in self._tolls:
                if leaving := ring & sources:
                    entered = unseen & (
                        (leaving & north) >> width
                        | (leaving & east) << 1
                        | (leaving & south) << width
                        | (leaving & west) >> 1
                    )
                    for toll, squares in tolls:
                        if squares := squares & entered:
                            waiting[cost + toll] = waiting.get(cost + toll, 0) | squares
            if not waiting:
                break
            cost += 1
            ring = waiting.pop(cost, 0) & unseen
            unseen ^= ring
            rings.append(ring)
        return rings

    def _trace(self, rings: list[Mask], goal: Mask, dead_ends: Mask) -> Path:
        """Walk back from the goal through the rings, in a straight line for as long as it can."""
        signs, costs, width = self._signs, self._costs, self.board.width
        strides = list(self._strides)
        index = goal.bit_length() - 1
        cost = len(rings) - 1
        squares = []
        while cost:
            squares.append(Square(index % width, index // width))
            for turn, (exits, stride) in enumerate(strides):
                before = index - stride
                if not 0 <= before < len(signs):
                    continue
                cost_before = cost - costs[signs[before]][signs[index]]
                bit = 1 << before
                if cost_before >= 0 and bit & rings[cost_before] & exits and not bit & dead_ends:
                    index, cost = before, cost_before
                    strides[0], strides[turn] = strides[turn], strides[0]
                    break
        return Path(tuple(reversed(squares)), len(rings) - 1)


def _tolls(board: Board, step_cost: StepCost) -> list[tuple[Mask, tuple[tuple[int, Mask], ...]]]:
    """Squares grouped by what they charge, each group with the squares that it enters at each cost.

    A flat map has a single group, so its flood spreads only once for each ring.
    """
    groups: defaultdict[tuple[tuple[int, Mask], ...], Mask] = defaultdict(int)
    for source, sources in board.grounds.items():
        by_cost: defaultdict[int, Mask] = defaultdict(int)
        for ground, squares in board.grounds.items():
            by_cost[step_cost(source, ground)] |= squares
        groups[tuple(sorted(by_cost.items()))] |= sources
    return [(sources, tolls) for tolls, sources in groups.items()]
