"""Initiative, which sets the order of turns."""

from itertools import pairwise

from tabard.dice import parse
from tabard.engine.log.facts import Fact
from tabard.engine.log.sums import Sum, rolled
from tabard.games.fantasy_os.rules.checks import Occasion, roll_check
from tabard.games.fantasy_os.state import Creature, Place, Play

D20 = parse("1d20")
_INITIATIVE = Occasion("initiative")


class InitiativeRolled(Fact):
    kind = "initiative"
    creature: Creature
    roll_off: bool = False

    def sentence(self) -> str:
        return f"{self.creature} rolls {'off' if self.roll_off else 'initiative'}"


def roll_into_order(play: Play, creatures: list[Creature]) -> None:
    """Roll initiative for those who have no place in the order, and sort it.

    Those who have a place keep their order.
    """
    order = play.state.order
    placed = {place.who for place in order}
    order += [
        Place(creature.id, [_roll_initiative(play, creature)])
        for creature in creatures
        if creature.id not in placed and _takes_part(creature)
    ]
    _break_ties(play)
    order.sort(key=lambda place: place.rolls, reverse=True)


def _takes_part(creature: Creature) -> bool:
    # Or every fight in a dungeon would begin with rolls for the fallen of the earlier rooms.
    is_beaten = creature.group and creature.condition == "out"
    return not (creature.asleep or is_beaten or creature.condition == "dead")


def _roll_initiative(play: Play, creature: Creature) -> int:
    made = roll_check(play, creature, "dex", occasion=_INITIATIVE)
    if play.keeps_log:
        made.sum.label, fact = "Initiative", InitiativeRolled(creature)
        play.report(fact, sums=[made.sum], notes=made.notes, rule="initiative")
    return made.total


def _break_ties(play: Play) -> None:
    """Have tied creatures roll a plain d20, again until they differ."""
    rolls = {place.who: place.rolls for place in play.state.order}
    present = [each for each in play.creatures.values() if each.id in rolls]
    seen = [each for each in present if not each.hidden]
    while tied := _tied(present, rolls):
        # A tie with only the hidden is the GM's to roll, or the players would learn of them.
        openly = {each.id for each in (tied if len(seen) == len(present) else _tied(seen, rolls))}
        for creature in tied:
            secret = creature.id not in openly
            if secret:
                roll = play.roll(D20, None, f"{creature.name}'s roll-off")
            else:
                roll = play.roll(D20, creature, "the roll-off")
            rolls[creature.id].append(roll.total)
            if play.keeps_log:
                made = Sum("Roll-off", [rolled(roll, "d20", "roll-off")], roll.total, creature.id)
                fact = InitiativeRolled(creature, roll_off=True)
                play.report(fact, sums=[made], rule="roll-off", gm_only=secret)


def _tied(creatures: list[Creature], rolls: dict[str, list[int]]) -> list[Creature]:
    """Return those whose rolls so far are also the first rolls of someone else."""
    ranked = sorted([rolls[creature.id] for creature in creatures])
    shared = [own for own, after in pairwise(ranked) if after[: len(own)] == own]
    return [creature for creature in creatures if rolls[creature.id] in shared] if shared else []
