"""Stances, and the Watchful re-roll."""

from tabard.engine.log.facts import Fact
from tabard.games.engarde.rules.characters.vitality import require_up
from tabard.games.engarde.rules.d20 import Tilt
from tabard.games.engarde.rules.fights.turns import require_turn, uses_up_actions
from tabard.games.engarde.state import Character, Play
from tabard.games.engarde.terms import Stance
from tabard.refusal import Illegal


class StanceTaken(Fact):
    kind = "stance"
    is_deed = True
    creature: Character
    stance: Stance

    def sentence(self) -> str:
        return f"{self.creature} turns {self.stance.capitalize()}"


class RerollCalled(Fact):
    kind = "stance"
    is_deed = True
    creature: Character

    def sentence(self) -> str:
        return f"{self.creature} calls for new initiative"


def take_stance(play: Play, character: Character, stance: Stance, *, reroll: bool = False) -> None:
    """Take a stance, until it is changed. Whoever takes Watchful may call for one re-roll."""
    require_stance(play, character, stance, reroll=reroll)
    if stance != character.stance:
        character.stance, character.may_reroll = stance, stance == "watchful"
        character.changed_stance |= uses_up_actions(play)
        play.report(StanceTaken(character, stance), rule="stance")
    if reroll:
        character.may_reroll, play.state.reroll = False, True
        play.report(RerollCalled(character), rule="watchful")


def require_stance(
    play: Play, character: Character, stance: Stance, *, reroll: bool = False
) -> None:
    require_up(play, character)
    require_turn(play, character)
    if reroll and not (stance == "watchful" and play.state.round):
        raise Illegal("Only the Watchful can call for new initiative, and only in a fight.")
    if stance != character.stance:
        require_change(play, character)
    elif not reroll:
        raise Illegal(f"{character.name} is {stance.capitalize()} already.")
    elif not character.may_reroll:
        play.forbid(f"{character.name} has had the one re-roll that taking this stance gives.")


def require_change(play: Play, character: Character) -> None:
    """Refuse unless the character can still change stance this round."""
    require_up(play, character)
    require_turn(play, character)
    if character.changed_stance:
        play.forbid(f"{character.name} has changed stance once this round.")
    elif character.struck:
        play.forbid(f"A stance comes before the Strike, and {character.name} has struck.")


def weapon_tilts(play: Play, striker: Character, target: Character) -> list[Tilt]:
    """Return the advantage and disadvantage that stances give a weapon Strike.

    Aggressive and Defensive apply whether it is the striker or the target who holds them.
    """
    if not (play.state.rulings.stance_effects and (striker.stance or target.stance)):
        return []
    return [
        Tilt(
            each.stance == "aggressive",
            f"{each.name} is {each.stance.capitalize()}",
            "stance-effects",
        )
        for each in (striker, target)
        if each.stance in ("aggressive", "defensive")
    ]
