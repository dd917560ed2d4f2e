"""How a rule gets its dice and decisions, refuses, and reports what happened."""

from collections.abc import Hashable, Sequence
from typing import Any

from typing_extensions import TypeVar

from tabard.board import Board, Mask
from tabard.dice import Expression, Roll
from tabard.engine.content.entries import K_co
from tabard.engine.context.resolver import Decision, OutcomeOf, Resolver
from tabard.engine.context.viewpoint import Viewpoint
from tabard.engine.context.waiver import Waiver
from tabard.engine.log.facts import Fact, Report, Steps, Warned
from tabard.engine.log.sums import Note, Sum
from tabard.engine.model.seats import Seat
from tabard.engine.model.state import C_co, Creature, S_co
from tabard.refusal import Waivable


class RuleContext(Viewpoint[C_co, S_co, K_co]):
    """A rule changes `state`, asks this for dice and decisions, and reports to it.

    A rule refuses before it changes anything, so that a simulation can run it without a copy.
    """

    for_odds = False
    """It is one branch of a command's odds, so a rule may skip rolls that bear on nothing."""
    is_watched = True
    """False in a simulation, where there are no players to hide anything from."""
    keeps_log = True
    """False in a quiet simulation, where a rule may skip any report but that of a fall or a use."""

    def __init__(
        self, state: S_co, content: K_co, drawn: Board | None, resolver: Resolver, seat: Seat
    ) -> None:
        super().__init__(state, content, drawn, seat)
        self.resolver = resolver
        self.reports: list[Report] = []
        self.waiver = Waiver.NONE
        self.waived: list[str] = []
        """Each refusal that the waiver has let pass."""
        self.secret = False
        """Whatever happens now is for the GM alone."""
        self.in_trigger = False
        """What a trigger does sets off no other."""
        self.revealed = False
        """The command showed the players something new, so they cannot take it back."""
        self.steps: list[Steps] = []
        """Everyone's walks. Screens show them, and heroes look about them on the way."""

    def forbid(self, why: str) -> None:
        """Refuse, unless the GM has waived what stands in the way."""
        if not self.waiver:
            raise Waivable(why)
        self.waived.append(why)

    def charge(self, cost: int, has: int) -> int:
        """Return how much of a cost is paid: nothing if forced, and never more than `has`."""
        return 0 if self.waiver is Waiver.FORCE else min(cost, max(0, has))

    def roll(
        self,
        dice: Expression,
        who: Creature | None,
        purpose: str,
        outcome_of: OutcomeOf | None = None,
        only: Creature | None = None,
    ) -> Roll:
        """Roll for a creature. `purpose` completes "Roll 1d20 for …", and keys the faces.

        The rest spares the odds some work. Totals with the same `outcome_of` end alike,
        and a roll that touches `only` one creature can be passed over in the odds of another.
        """
        return self.resolver.roll(dice, None if who is None else who.id, purpose)

    def checkpoint(self, *carried: Hashable) -> None:
        """Let the odds go on from here only once for all branches that are alike.

        Those have the same state, damage, healing and reported outcomes, in whatever order.
        `carried` must hold all else that bears on the rest of the command.
        """

    def ask(self, decision: Decision) -> str:
        return self.resolver.decide(decision)

    def report(
        self,
        fact: Fact,
        *,
        sums: Sequence[Sum] = (),
        notes: Sequence[Note] = (),
        outcome: str | None = None,
        rule: str | None = None,
        gm_only: bool = False,
        area: Mask = 0,
    ) -> None:
        """Put a fact in the log, with the sums behind it and the id of its rule."""
        self.reports.append(Report(fact, sums, notes, outcome, rule, gm_only or self.secret, area))

    def warn(self, message: str, about: Creature | None = None) -> None:
        """Tell the GM of something odd that is allowed all the same."""
        self.report(Warned(message, about), gm_only=True)


P = TypeVar("P", bound=RuleContext, default=Any)
"""The `Play` of the game that something serves."""
