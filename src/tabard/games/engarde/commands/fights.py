"""The verbs of fights."""

from tabard.engine.commands.command import PlayCommand, Result, RolledCommand
from tabard.engine.verbs.fights import PeaceCommand
from tabard.games.engarde import terms
from tabard.games.engarde.commands.checks import outcome_of, tilts_of
from tabard.games.engarde.rules.fights import closing, shields, stances, strikes, turns
from tabard.games.engarde.state import Character, Play
from tabard.reading.fields import Amount, Name, Where, Who


class Fight(PlayCommand[Play]):
    """Roll initiative for each side, and start round 1."""

    def run(self, play: Play) -> None:
        turns.start_fight(play)


class Peace(PeaceCommand[Play]):
    """End the fight."""

    def end_fight(self, play: Play) -> None:
        turns.end_fight(play)


class End(PlayCommand[Play]):
    """End one member's turn, or the side's. A player ends the turns of their own heroes."""

    positional = "who"
    phrase = "end the turn"
    who: Who | None = None

    def actors(self, play: Play) -> list[Character]:
        if self.who is not None:
            return [play.creature(self.who)]
        return [each for each in turns.yet_to_act(play) if play.controls(each)]

    def passes_turn(self, play: Play) -> bool:
        ending = self.actors(play)
        return all(each in ending for each in turns.yet_to_act(play))

    def run(self, play: Play) -> None:
        if self.who is None and play.seat.is_gm:
            turns.end_sides_turn(play)
            return
        for character in self.actors(play):
            turns.end_members_turn(play, character)


class Strike(RolledCommand[Play]):
    """Attack with the weapon in hand, against the target's Defence.

    With `via`, the striker first moves to that square.
    """

    positional = "who target"
    who: Who
    target: Who
    attribute: terms.Attribute | None = None
    via: Where | None = None

    def run(self, play: Play) -> Result:
        striker, target = play.creature(self.who), play.creature(self.target)
        if self.via and not closing.move_to_strike(play, striker, play.square(self.via), target):
            return {"damage": 0}
        check, damage = strikes.strike(play, striker, target, tilts_of(self), self.attribute)
        return outcome_of(check) | {"damage": damage}


class Declare(RolledCommand[Play]):
    """Use the Strike for a damaging move of your own. The GM names its dice."""

    positional = "who target attribute what"
    phrase = "use {attribute} on {target}[: {what}]"
    who: Who
    target: Who
    attribute: terms.Attribute
    what: Name = "A damaging move"
    damage: Amount | None = None

    def run(self, play: Play) -> Result:
        striker, target = play.creature(self.who), play.creature(self.target)
        move = (self.what, self.damage, self.attribute)
        check, damage = strikes.declare(play, striker, target, move, tilts_of(self))
        return outcome_of(check) | {"damage": damage}


class Stance(PlayCommand[Play]):
    """Take a stance. With `reroll`, the Watchful call for new initiative when the round ends."""

    positional = "who stance"
    phrase = "take the {stance} stance"
    who: Who
    stance: terms.Stance
    reroll: bool = False

    def run(self, play: Play) -> None:
        stances.take_stance(play, play.creature(self.who), self.stance, reroll=self.reroll)


class Guard(PlayCommand[Play]):
    """Turn the shield toward a foe."""

    positional = "who foe"
    phrase = "turn the shield toward {foe}"
    who: Who
    foe: Who

    def run(self, play: Play) -> None:
        shields.guard(play, play.creature(self.who), play.creature(self.foe))
