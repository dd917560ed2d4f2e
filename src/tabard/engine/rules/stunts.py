"""Stunts: free-form actions, by the game's own checks, saves and damage."""

from tabard.dice import parse
from tabard.engine.content.entries import Stunt
from tabard.engine.game.protocol import Play
from tabard.engine.log.facts import Fact
from tabard.engine.log.sums import Sum, rolled_parts
from tabard.engine.model.state import Creature
from tabard.engine.rules.saves import roll_saves


class Tried(Fact):
    kind = "stunt"
    doer: Creature | None
    name: str

    def sentence(self) -> str:
        return f"{self.doer} tries this: {self.name}" if self.doer else self.name


class AmountRolled(Fact):
    kind = "roll"
    label: str
    dice: str

    def sentence(self) -> str:
        return f"{self.label}: {self.dice}"


def perform(
    play: Play, stunt: Stunt, doer: Creature | None, targets: list[Creature], tilt: int
) -> bool:
    """Pay for a stunt, roll any test and apply it. Return whether it came off."""
    rules = play.game.improviser
    play.secret |= bool(targets) and all(each.hidden and not each.hero for each in targets)
    if doer is not None:
        rules.spend(play, doer, stunt.cost)
    play.report(Tried(doer, stunt.name), rule="stunt")
    if stunt.test and doer and not rules.passes(play, doer, stunt.test, stunt.against, tilt):
        return False
    _land(play, stunt, doer, targets)
    return True


def _land(play: Play, stunt: Stunt, doer: Creature | None, targets: list[Creature]) -> None:
    """Apply a stunt to its targets. The dice are rolled once, however many they fall on."""
    damage, healing = (
        _roll(play, doer, dice, label)
        for dice, label in ((stunt.damage, "Damage"), (stunt.heal, "Healing"))
    )
    rules = play.game.improviser
    living = [each for each in targets if each.condition != "dead"]
    saved = [False] * len(living)
    if save := stunt.save:
        saved = roll_saves(
            play,
            living,
            save,
            lambda each: rules.saves(play, each, save, stunt.against, doer, stunt.damage_type),
            able=lambda each: each.is_up,
        )
    for target, resisted in zip(living, saved, strict=True):
        if damage:
            play.game.hurt_in_stunt(play, doer, target, damage, stunt.damage_type, saved=resisted)
        if healing and target.condition != "dead":
            play.game.heal_in_stunt(play, doer, target, healing)
        if stunt.status and not resisted:
            rules.afflict(play, target, stunt.status, stunt.rounds)


def _roll(play: Play, doer: Creature | None, dice: str | None, label: str) -> int:
    if dice is None:
        return 0
    roll = play.roll(expression := parse(dice), doer, label.lower())
    sums = [Sum(label, rolled_parts(roll, expression, "rolled", "stunt"), max(0, roll.total))]
    play.report(
        AmountRolled(label, dice), sums=sums, rule="stunt", gm_only=bool(doer and doer.hidden)
    )
    return max(0, roll.total)
