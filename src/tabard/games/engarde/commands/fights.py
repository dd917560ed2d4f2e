"""The verbs of fights."""

from typing import Annotated

from msgspec import Meta

from tabard.engine.commands.command import PlayCommand, Query, Result, RolledCommand
from tabard.engine.verbs.fights import PeaceCommand
from tabard.games.engarde import terms
from tabard.games.engarde.commands.checks import outcome_of, tilts_of
from tabard.games.engarde.content.effects import Rounds
from tabard.games.engarde.rules.characters import effects, statuses, vitality
from tabard.games.engarde.rules.fights import closing, moves, shields, stances, strikes, turns
from tabard.games.engarde.state import Character, Play
from tabard.reading.fields import Amount, Name, Where, Who
from tabard.reading.words import shortened
from tabard.refusal import Illegal, Malformed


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


class Move(PlayCommand[Play]):
    """Move some metres or, on a map, to a square."""

    positional = "who to"
    phrase = "make a Move: {to}"
    who: Who
    to: Annotated[float, Meta(ge=0)] | Where

    def run(self, play: Play) -> Result:
        mover = play.creature(self.who)
        if not isinstance(self.to, str):
            if play.board is not None:
                raise Illegal(f"On a map, name the square that {mover.name} moves to.")
            moves.move(play, mover, self.to)
            return {}
        if not self.to[:1].isalpha():
            raise Malformed(f'"{shortened(self.to)}" is neither metres, from 0 up, nor a square.')
        walked = moves.move_to(play, mover, play.square(self.to))
        return {"path": [square.name for square in walked]}


class Route(Query[Play]):
    """Work out the path that a Move to a square would take, and its length in metres."""

    positional = "who to"
    who: Who
    to: Where

    def run(self, play: Play) -> Result:
        route = moves.route(play, play.creature(self.who), play.square(self.to))
        return {"path": [each.name for each in route.squares], "metres": round(route.metres, 2)}


class Door(PlayCommand[Play]):
    """Open or close a door from next to it."""

    positional = "who square"
    phrase = "use the door at {square}"
    who: Who
    square: Where

    def run(self, play: Play) -> None:
        moves.use_door(play, play.creature(self.who), play.square(self.square, unseen_too=True))


class Token(PlayCommand[Play]):
    """Give an advantage token, good for one roll until the next round ends."""

    positional = "who"
    who: Who

    def run(self, play: Play) -> None:
        effects.give_token(play, play.creature(self.who))


class Status(PlayCommand[Play]):
    """Give a status, from the library or of your own, for some rounds or until `off` ends it."""

    positional = "who status"
    who: Who
    status: Name
    off: bool = False
    rounds: Rounds | None = None

    def run(self, play: Play) -> None:
        character = play.creature(self.who)
        name = statuses.status_named(play, character, self.status)
        if not self.off:
            statuses.require_open_to(play, character, name)
            statuses.give_status(play, character, name, self.rounds, anyway=True)
        elif not statuses.end_status(play, character, name):
            play.warn(f"{character} was not {name}", character)


class Fate(PlayCommand[Play]):
    """Say what becomes of someone who has fallen, or declare a death."""

    positional = "who fate"
    who: Who
    fate: terms.Fate

    def run(self, play: Play) -> None:
        vitality.apply_fate(play, play.creature(self.who), self.fate)
