"""Shields, which add to Defence on one side at a time."""

from tabard.engine.log.facts import Fact
from tabard.engine.log.sums import Part
from tabard.engine.space.bodies import on_one_compass_side
from tabard.games.engarde.rules.characters.vitality import require_up
from tabard.games.engarde.rules.fights.turns import require_turn, uses_up_actions
from tabard.games.engarde.state import Character, Play
from tabard.refusal import Illegal

SHIELD_BONUS = 2


class ShieldTurned(Fact):
    kind = "guard"
    is_deed = True
    bearer: Character
    foe: Character

    def sentence(self) -> str:
        return f"{self.bearer} turns a shield toward {self.foe}"


def guard(play: Play, bearer: Character, foe: Character) -> None:
    """Turn a shield toward a foe, until it is turned again."""
    require_guard(play, bearer)
    if foe is bearer:
        raise Illegal(f"{bearer.name} needs someone else to guard against.")
    bearer.guarding = foe.id
    bearer.turned_shield |= uses_up_actions(play)
    play.report(ShieldTurned(bearer, foe), rule="shield")


def require_guard(play: Play, bearer: Character) -> None:
    if not bearer.shield:
        raise Illegal(f"{bearer.name} has no shield.")
    require_up(play, bearer)
    require_turn(play, bearer)
    if bearer.turned_shield:
        play.forbid(f"{bearer.name} has declared the shield's side this round.")


def is_shielded(play: Play, bearer: Character, striker: Character) -> bool:
    """Whether a shield is turned toward the striker or, on a map, toward the striker's side."""
    foe = play.creatures.get(bearer.guarding or "") if bearer.shield else None
    return foe is not None and (foe.id == striker.id or on_one_compass_side(bearer, foe, striker))


def shield_parts(play: Play, bearer: Character, striker: Character) -> list[Part]:
    """Return the shield's bonus to Defence, if it is turned toward the striker."""
    return [Part(SHIELD_BONUS, "shield", "shield")] if is_shielded(play, bearer, striker) else []
