"""Traps: springing them, and disarming them."""

from collections.abc import Iterable

from tabard.board import Square
from tabard.engine.game.protocol import Play
from tabard.engine.log.facts import Fact
from tabard.engine.log.sums import Note
from tabard.engine.model.dungeon import Trap
from tabard.engine.model.state import Creature
from tabard.engine.space.bodies import touches
from tabard.engine.space.doors import require_near_if_unseen
from tabard.refusal import Illegal


class TrapSprung(Fact):
    kind = "trap"
    victim: Creature
    trap: str
    square: Square

    def sentence(self) -> str:
        return f"{self.victim} springs a trap at {self.square}: {self.trap}"


class TrapWorked(Fact):
    kind = "disarm"
    creature: Creature
    square: Square
    disarmed: bool

    def sentence(self) -> str:
        did = "disarms" if self.disarmed else "fails to disarm"
        return f"{self.creature} {did} the trap at {self.square}"


def spring(play: Play, victim: Creature, traps: Iterable[Trap], came_from: Square) -> None:
    """Fire the traps that a creature has come onto. Each fires once."""
    for trap in traps:
        if not trap.spent:
            trap.spent = play.revealed = True
            notes = [Note(trap.notes, "traps", gm_only=True)] if trap.notes else []
            play.report(TrapSprung(victim, trap.name, trap.square), notes=notes, rule="traps")
            play.dungeon_rules.fire(play, trap, victim, came_from)


def show_sprung(play: Play) -> None:
    """Count as found each trap that has just caught someone whom the players see."""
    facts = (report.fact for report in play.reports if not report.gm_only)
    seen = {
        each.square for each in facts if isinstance(each, TrapSprung) and not each.victim.hidden
    }
    for trap in play.state.dungeon.traps if seen else ():
        trap.found |= trap.square in seen


def disarm(play: Play, creature: Creature, square: Square, tilt: int = 0) -> str:
    """Try to disarm a trap, and return the outcome. A failure does no harm."""
    trap, rules = require_trap(play, creature, square), play.dungeon_rules
    rules.spend(play, creature)
    outcome = rules.tinker(play, creature, trap.disarm, tilt)
    trap.spent = "success" in outcome
    trap.found |= not (creature.hidden or play.secret)
    play.report(TrapWorked(creature, square, trap.spent), rule="traps")
    return outcome


def require_trap(play: Play, creature: Creature, square: Square) -> Trap:
    """Return the trap at a square, or refuse if the creature cannot work on it."""
    play.dungeon_rules.require_able(play, creature)
    require_near_if_unseen(play, creature, square)
    known = (each for each in play.state.dungeon.traps if each.found or play.seat.is_gm)
    if (trap := next((each for each in known if each.square == square), None)) is None:
        raise Illegal(f"No trap has been found at {square.name}.")
    if trap.spent:
        raise Illegal(f"The trap at {square.name} is harmless already.")
    if not touches(play.board, creature, square):
        play.forbid(f"{creature.name} must be next to the trap at {square.name}.")
    return trap
