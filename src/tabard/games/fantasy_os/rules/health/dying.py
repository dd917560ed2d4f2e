"""The dying clock, Permanent Injuries and Medicine."""

from typing import Literal

from tabard.engine.context.resolver import Decision
from tabard.engine.log.facts import Fact, Fell
from tabard.engine.log.sums import Note
from tabard.engine.space.placement import require_next_to
from tabard.games.fantasy_os.rules.checks import NORMAL_ROLL, Check, RollMode, make_check
from tabard.games.fantasy_os.rules.fights.action_points import require_ap, spend_ap
from tabard.games.fantasy_os.rules.health.durations import advance_time
from tabard.games.fantasy_os.rules.health.secrecy import record_secrecy
from tabard.games.fantasy_os.rules.health.statuses import add_status, clear_statuses
from tabard.games.fantasy_os.state import Clock, Creature, Play
from tabard.games.fantasy_os.terms import PRONE, SECONDS_A_ROUND, after_colon
from tabard.refusal import Illegal

TO_HOLD_ON = 10
TO_STABILISE = 10
STABILISE_AP = 1
UNNAMED = "Unnamed injury"


class Downed(Fell):
    """A hero starts dying, or anyone else is put out."""

    condition: Literal["dying", "out"]

    def sentence(self) -> str:
        return f"{self.creature} is {self.condition}"


class Stabilised(Fact):
    kind = "stable"
    hero: Creature

    def sentence(self) -> str:
        return f"{self.hero} is stable"


class InjuryChanged(Fact):
    kind = "injury"
    hero: Creature
    injury: str
    change: Literal["suffered", "named", "removed"]

    def sentence(self) -> str:
        match self.change:
            case "suffered":
                name = "" if self.injury == UNNAMED else self.injury
                return f"{self.hero} suffers a Permanent Injury{after_colon(name)}"
            case "named":
                return f"{self.hero}'s injury is named: {self.injury}"
            case "removed":
                return f"{self.hero} is rid of an injury: {self.injury}"


class Died(Fact):
    kind = "death"
    hero: Creature

    def sentence(self) -> str:
        return f"{self.hero} dies"


class Tended(Fact):
    kind = "stabilise"
    is_deed = True
    healer: Creature
    patient: Creature

    def sentence(self) -> str:
        return f"{self.healer} tends to {self.patient}"


def start_dying(play: Play, hero: Creature) -> None:
    hero.condition, hero.clock = "dying", Clock(play.state.turn)
    add_status(hero, PRONE)
    offer = Note("Start a fight to count the rounds", "dying-clock", gm_only=True)
    play.report(Downed(hero, "dying"), notes=[] if play.state.round else [offer], rule="dying")


def make_stable(play: Play, hero: Creature, rule: str) -> None:
    hero.condition, hero.clock = "stable", None
    add_status(hero, PRONE)
    play.report(Stabilised(hero), rule=rule)


def tick_at(play: Play, place: str | None) -> None:
    """Advance the dying clocks that are due at a place, or with none, at the round's end."""
    for creature in play.creatures.values():
        if creature.clock is not None and creature.clock.place == place:
            _tick(play, creature, creature.clock)


def wait(play: Play, seconds: int) -> None:
    """Pass time outside a fight, ticking each dying clock once for every round's worth."""
    while seconds and (dying := [(c, c.clock) for c in play.creatures.values() if c.clock]):
        step = min(seconds, *(SECONDS_A_ROUND - clock.seconds for _, clock in dying))
        seconds -= step
        advance_time(play, step)
        for hero, clock in dying:
            clock.seconds = (clock.seconds + step) % SECONDS_A_ROUND
            if not clock.seconds:
                _tick(play, hero, clock)
    advance_time(play, seconds)


def injure(play: Play, hero: Creature, rule: str, name: str = UNNAMED) -> None:
    record_secrecy(play, hero, name)
    hero.injuries.append(name)
    play.report(InjuryChanged(hero, name, "suffered"), rule=rule)


def resolve_death(play: Play, hero: Creature, rule: str) -> None:
    """Ask the GM whether a hero dies, as the rules say, and apply the answer.

    Nobody else is shown anything until the GM has answered.
    """
    verdict = play.ask(
        Decision(
            topic="death",
            prompt=f"By the rules, {hero.name} dies. Nobody else has seen this yet.",
            who=hero.id,
            for_gm=True,
            choices={"dies": "Let it stand", "spare": "Spare them, stable"},
            default="dies",
        )
    )
    if verdict == "spare":
        make_stable(play, hero, "gm-decides")
    else:
        hero.condition, hero.clock = "dead", None
        clear_statuses(hero)
        play.report(Died(hero), rule=rule)


def stabilise(
    play: Play, healer: Creature, patient: Creature, roll_mode: RollMode = NORMAL_ROLL
) -> Check:
    require_ap(play, healer, STABILISE_AP)
    require_patient(play, healer, patient)
    spend_ap(play, healer, STABILISE_AP)
    play.report(Tended(healer, patient), rule="save-dying")
    made = make_check(play, healer, "medicine", TO_STABILISE, "medicine", roll_mode)
    if made.passes(TO_STABILISE):
        make_stable(play, patient, "medicine")
    elif play.state.rulings.botched_medicine:
        injure(play, patient, "botched-medicine")
    return made


def require_patient(play: Play, healer: Creature, patient: Creature) -> None:
    if patient.condition != "dying":
        raise Illegal(f"{patient.name} is {patient.condition}, not dying.")
    require_next_to(play, healer, patient)


def _tick(play: Play, hero: Creature, clock: Clock) -> None:
    """Advance a dying clock: first a Permanent Injury, and then a WIL check each round."""
    clock.ticks += 1
    if clock.ticks == 1:
        injure(play, hero, "dying")
    elif not make_check(play, hero, "wil", TO_HOLD_ON, "dying").passes(TO_HOLD_ON):
        resolve_death(play, hero, "dying")
