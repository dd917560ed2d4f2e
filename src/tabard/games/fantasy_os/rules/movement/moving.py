"""Moving, and getting up."""

from collections.abc import Sequence

from tabard.board import Path, Square
from tabard.engine.log.facts import Fact
from tabard.engine.log.sums import Note, Part, Sum
from tabard.engine.rules.traps import spring
from tabard.engine.space import walking
from tabard.engine.space.bodies import passed_by
from tabard.engine.space.routes import Ways
from tabard.games.fantasy_os.rules.creatures.sheet import movement
from tabard.games.fantasy_os.rules.fights.action_points import require_ap, spend_ap
from tabard.games.fantasy_os.rules.fights.holds import after_moving
from tabard.games.fantasy_os.rules.fights.opportunity import opportunity_attackers, provoke
from tabard.games.fantasy_os.rules.fights.prepared_attacks import fire_prepared_attacks
from tabard.games.fantasy_os.rules.health.statuses import remove_status
from tabard.games.fantasy_os.rules.movement.routes import ap_at, plan
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import GRAPPLED, PRONE, payment
from tabard.refusal import Illegal

MOVE_AP = 1
GET_UP_AP = 1

_RULE_OF_A_STOP = {
    "unseen": "path",
    "door": "doors",
    "ground": "fog",
    "trap": "traps",
    "fall": "reactions",
}


class Moved(Fact):
    """A creature sets out for a square, or for none if there is no map. It may be `Stopped`."""

    kind = "move"
    is_deed = True
    mover: Creature
    to: Square | None
    reposition: bool = False

    def sentence(self) -> str:
        if self.reposition:
            return f"{self.mover} repositions" + (f" to {self.to}" if self.to else "")
        return f"{self.mover} heads for {self.to}" if self.to else f"{self.mover} moves"


class Stopped(Fact):
    kind = "stop"
    mover: Creature
    square: Square
    by_unseen: bool

    def sentence(self) -> str:
        if self.by_unseen:
            return f"Something unseen stops {self.mover} on {self.square}"
        return f"{self.mover} gets no further than {self.square}"


class GotUp(Fact):
    kind = "get-up"
    is_deed = True
    creature: Creature

    def sentence(self) -> str:
        return f"{self.creature} gets up"


def move(play: Play, mover: Creature, stops: Sequence[Square]) -> list[Square]:
    """Go by way of these squares, and return those entered. With no map it only costs its AP."""
    require_move(play, mover)
    if play.board is not None:
        path = plan(play, mover, stops)
        return follow(play, mover, path, max(1, movement(play, mover)))
    spend_ap(play, mover, MOVE_AP)
    after_moving(play, mover)
    play.report(Moved(mover, None), rule="move")
    return []


def require_move(play: Play, mover: Creature) -> None:
    require_ap(play, mover, MOVE_AP)
    require_mobile(play, mover)


def require_mobile(play: Play, mover: Creature) -> None:
    if GRAPPLED in mover.statuses:
        play.forbid(f"{mover.name} is Grappled, and cannot move.")
    if not movement(play, mover):
        play.forbid(f"{mover.name} has a Movement Rate of 0.")


def follow(
    play: Play, mover: Creature, path: Path, rate: int, ways: Ways | None = None
) -> list[Square]:
    """Pay for a whole path at `rate` squares an AP, and walk it."""
    ap = ap_at(rate, path)
    require_ap(play, mover, ap)
    paid = spend_ap(play, mover, ap)
    if play.keeps_log:
        cost = Note(f"{payment(paid, ap, 'AP')} at {rate} squares each", "move", mover.id)
        play.report(Moved(mover, path.squares[-1]), sums=[_cost_of(path)], notes=[cost])
    if walked := walk(play, mover, path.squares, ways=ways):
        fire_prepared_attacks(play, mover)
    return walked


def get_up(play: Play, creature: Creature) -> None:
    if PRONE not in creature.statuses:
        raise Illegal(f"{creature.name} is not Prone.")
    require_ap(play, creature, GET_UP_AP)
    spend_ap(play, creature, GET_UP_AP)
    remove_status(creature, PRONE)
    play.report(GotUp(creature), rule="prone")


def walk(
    play: Play,
    mover: Creature,
    squares: Sequence[Square],
    *,
    provoking: bool = True,
    ways: Ways | None = None,
) -> list[Square]:
    """Move a creature square by square, and return the squares that it entered.

    An opportunity attack may stop it, or something of which the path's planner knew nothing.
    """
    start, was_up = mover.at, mover.is_up
    enemies = passed_by(opportunity_attackers(play, mover), mover, squares) if provoking else []

    def before_step() -> bool:
        here = mover.at
        provoke(play, mover, enemies)
        if (was_up and not mover.is_up) or mover.at != here:
            return False
        mover.ducking = False
        return True

    watched = before_step if enemies else None
    done = walking.walk(play, mover, squares, watched, ways)
    walked, stopped_by, traps = done.squares, done.stopped_by, done.traps
    if stopped_by and mover.at and len(walked) < len(squares):
        stop = Stopped(mover, mover.at, by_unseen=stopped_by == "unseen")
        play.report(stop, rule=_RULE_OF_A_STOP[stopped_by])
    if walked:
        after_moving(play, mover)
    if traps and start:
        spring(play, mover, traps, [start, start, *walked][-2])
    return walked


def _cost_of(path: Path) -> Sum:
    steps = len(path.squares)
    parts = [Part(steps, "square" if steps == 1 else "squares", "move")]
    if path.cost > steps:
        parts.append(Part(path.cost - steps, "for terrain and height", "path"))
    return Sum("Movement", parts, path.cost)
