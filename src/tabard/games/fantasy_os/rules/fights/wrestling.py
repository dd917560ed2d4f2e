"""Contests of Body: Grapple, escape and Shove."""

from typing import Literal

from tabard.engine.log.facts import Fact
from tabard.engine.space.light import require_seen
from tabard.engine.space.placement import require_next_to
from tabard.games.fantasy_os.rules.checks import (
    NORMAL_ROLL,
    Occasion,
    RollMode,
    make_check,
    roll_check,
)
from tabard.games.fantasy_os.rules.creatures.sheet import best_body_ability
from tabard.games.fantasy_os.rules.fights.action_points import require_ap, require_up, spend_ap
from tabard.games.fantasy_os.rules.fights.holds import end_hold, held_by, release_holds
from tabard.games.fantasy_os.rules.health.statuses import cure, inflict, require_present
from tabard.games.fantasy_os.rules.movement.pushing import push
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import GRAPPLED, Ability, label
from tabard.refusal import Illegal

WRESTLE_AP = 2
SHOVE_SQUARES = 2
TO_SLIP_BONDS = 10

Attempt = Literal["grapple", "escape", "shove"]
_Sides = tuple[tuple[Creature, Ability], tuple[Creature, Ability]]


class Contested(Fact):
    kind = "contest"
    is_deed = True
    actor: Creature
    attempt: Attempt
    opponent: Creature

    def sentence(self) -> str:
        return f"{self.actor} tries to {self.attempt} {self.opponent}"


class GrappleReleased(Fact):
    kind = "grapple"
    grappler: Creature

    def sentence(self) -> str:
        return f"{self.grappler} lets go"


def grapple(
    play: Play, grappler: Creature, target: Creature, roll_mode: RollMode = NORMAL_ROLL
) -> bool:
    require_ap(play, grappler, WRESTLE_AP)
    require_graspable(play, grappler, target)
    spend_ap(play, grappler, WRESTLE_AP)
    sides: _Sides = (grappler, "body-str"), (target, best_body_ability(play, target))
    won = _contest(play, "grapple", *sides, roll_mode)
    if holds := won and inflict(play, target, GRAPPLED, grappler.id, None):
        target.grappled_by.append(grappler.id)
    return holds


def require_graspable(play: Play, grappler: Creature, target: Creature) -> None:
    require_present(target)
    require_opponent(play, grappler, target)
    if grappler.id in target.grappled_by:
        raise Illegal(f"{grappler.name} has hold of {target.name} already.")


def escape(play: Play, held: Creature, roll_mode: RollMode = NORMAL_ROLL) -> bool:
    """Try to break a Grapple, and return whether it worked.

    It is against the first who took hold, or with no grappler, against a fixed number.
    """
    require_escape(play, held)
    spend_ap(play, held, WRESTLE_AP)
    if not held.grappled_by:
        made = make_check(
            play, held, best_body_ability(play, held), TO_SLIP_BONDS, "escape-bonds", roll_mode
        )
        if won := made.passes(TO_SLIP_BONDS):
            cure(play, held, GRAPPLED)
        return won
    grappler = play.creatures[held.grappled_by[0]]
    sides: _Sides = (held, best_body_ability(play, held)), (grappler, "body-str")
    if won := _contest(play, "escape", *sides, roll_mode):
        end_hold(play, held, grappler.id)
    return won


def require_escape(play: Play, held: Creature) -> None:
    if GRAPPLED not in held.statuses:
        raise Illegal(f"{held.name} is not Grappled.")
    require_ap(play, held, WRESTLE_AP)


def let_go(play: Play, grappler: Creature) -> None:
    """End all of a grappler's holds. It is free, on anyone's turn."""
    require_up(play, grappler)
    if not held_by(play, grappler):
        raise Illegal(f"{grappler.name} has hold of nobody.")
    play.report(GrappleReleased(grappler), rule="grapple-ends")
    release_holds(play, grappler)


def shove(
    play: Play, shover: Creature, target: Creature, roll_mode: RollMode = NORMAL_ROLL
) -> bool:
    require_ap(play, shover, WRESTLE_AP)
    require_opponent(play, shover, target)
    spend_ap(play, shover, WRESTLE_AP)
    sides: _Sides = (shover, "body-str"), (target, best_body_ability(play, target))
    if won := _contest(play, "shove", *sides, roll_mode):
        push(play, target, shover, SHOVE_SQUARES)
    return won


def require_opponent(play: Play, actor: Creature, target: Creature) -> None:
    if target is actor:
        raise Illegal(f"{actor.name} needs someone else to lay hands on.")
    if target.condition == "dead":
        play.forbid(f"{target.name} is dead.")
    require_next_to(play, actor, target)
    require_seen(play, actor, target)


def _contest(
    play: Play,
    attempt: Attempt,
    actor: tuple[Creature, Ability],
    opponent: tuple[Creature, Ability],
    roll_mode: RollMode,
) -> bool:
    """Roll opposed checks, and return whether the actor won. A tie changes nothing."""
    ours = roll_check(play, *actor, roll_mode, occasion=Occasion(other=opponent[0]))
    theirs = roll_check(
        play,
        *opponent,
        NORMAL_ROLL,
        lambda _, total: ours.total > total,
        occasion=Occasion(other=actor[0]),
    )
    ours.sum.label, theirs.sum.label = label(actor[1]), "Against"
    won = ours.total > theirs.total
    outcome = "success" if won else "failure"
    sums, rule = [ours.sum, theirs.sum], "shove" if attempt == "shove" else "grapple"
    play.report(
        Contested(actor[0], attempt, opponent[0]),
        sums=sums,
        notes=[*ours.notes, *theirs.notes],
        outcome=outcome,
        rule=rule,
    )
    return won
