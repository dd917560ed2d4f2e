"""Plays one fight of a run again, and records each turn's events and positions."""

from msgspec import Struct

from tabard.engine.content import drawings
from tabard.engine.log.events import Event
from tabard.engine.log.secrecy import as_event, explained
from tabard.engine.model.state import Theme
from tabard.engine.space.maps import Drawing
from tabard.lab.fights import Fight, runner_for
from tabard.lab.setup import Setup

MOST_MOMENTS = 1000


class Figure(Struct, kw_only=True):
    id: str
    name: str
    side: str
    hero: bool
    at: str | None
    size: int
    flies: bool
    condition: str
    health: int
    max_health: int
    drawing: str


class Moment(Struct, kw_only=True):
    """How things stood after a turn, and what happened in it."""

    round: int
    events: list[Event]
    figures: list[Figure]
    board: Drawing | None
    """The map, at first and whenever a door has swung."""


class Replay(Struct):
    winner: str | None
    rounds: int
    moments: list[Moment]
    """The middle of a very long fight is left out."""
    theme: Theme


def replay(setup: Setup, number: int) -> Replay:
    fight = Fight(runner_for(setup), number)
    moments: list[Moment] = []
    shown = None

    def record() -> None:
        nonlocal shown
        if len(moments) * len(fight.creatures) > 20 * MOST_MOMENTS or len(moments) >= MOST_MOMENTS:
            moments.pop()
        board = Drawing.of(fight.board) if fight.board and fight.board is not shown else None
        events = [explained(as_event(report, fight.state)) for report in fight.reports]
        moments.append(
            Moment(round=fight.state.round, events=events, figures=_figures(fight), board=board)
        )
        fight.reports, shown = [], fight.board

    record()
    winner, rounds = fight.run(record)
    if fight.reports:
        record()
    return Replay(winner, rounds, moments, fight.state.theme)


def _figures(fight: Fight) -> list[Figure]:
    return [
        Figure(
            id=each.id,
            name=each.name,
            side=each.side,
            hero=each.hero,
            at=each.at.name if each.at else None,
            size=each.size,
            flies=each.flies,
            condition=each.condition,
            health=health,
            max_health=most,
            drawing=drawings.of_creature(each, fight.content),
        )
        for each in fight.creatures.values()
        for health, most in [fight.game.health(fight, each)]
    ]
