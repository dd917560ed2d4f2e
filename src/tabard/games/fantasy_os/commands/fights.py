"""The verbs of fights."""

from tabard.engine.command import PlayCommand, Result
from tabard.engine.content import find
from tabard.engine.fields import Who
from tabard.games.fantasy_os import attacks, equipment, turns
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.view import shown_content
from tabard.refusal import Forbidden


class Fight(PlayCommand):
    """Roll initiative for every creature, and start round 1."""

    def run(self, play: Play) -> None:
        turns.start_fight(play)


class Peace(PlayCommand):
    """End the fight."""

    def run(self, play: Play) -> None:
        turns.end_fight(play)

    def passes_turn(self, play: Play) -> bool:
        return True


class End(PlayCommand):
    """End the current turn. Any AP that are left are lost."""

    positional = "who"
    who: Who | None = None

    def actors(self, play: Play) -> list[Creature]:
        acting = turns.whose_turn(play) if self.who is None else play.creature(self.who)
        return [] if acting is None else [acting]

    def passes_turn(self, play: Play) -> bool:
        return True

    def run(self, play: Play) -> None:
        if self.who is not None:
            turns.require_own_turn(play, play.creature(self.who))
        turns.end_turn(play)


class Attack(PlayCommand):
    """Attack with the weapon in hand, for 2 AP. There is no roll to hit."""

    positional = "who target"
    who: Who
    target: Who
    extended: bool | None = None
    thrown: bool = False

    def run(self, play: Play) -> Result:
        if self.extended is not None and play.board is not None and not play.seat.is_gm:
            raise Forbidden("The map gives the range, and only the GM can overrule it.")
        attacker, target = play.creature(self.who), play.creature(self.target)
        damage = attacks.attack(play, attacker, target, thrown=self.thrown, extended=self.extended)
        return {"damage": damage}


class Switch(PlayCommand):
    """Stow the weapon in hand and draw another, for 1 AP."""

    positional = "who weapon"
    who: Who
    weapon: str

    def run(self, play: Play) -> None:
        weapon = find(self.weapon, shown_content(play).weapons, "weapon")
        equipment.switch_weapons(play, play.creature(self.who), weapon)
