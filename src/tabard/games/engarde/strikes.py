"""Striking with a weapon."""

from tabard.dice import Expression, parse
from tabard.engine.events import Sum, rolled, total_of
from tabard.games.engarde.checks import EVEN, Check, Tilt, owe_complication, require_up, roll_check
from tabard.games.engarde.sheet import defence_parts, weapon_of
from tabard.games.engarde.state import Character, Play
from tabard.games.engarde.turns import require_turn
from tabard.games.engarde.vitality import hurt
from tabard.refusal import Illegal


def strike(
    play: Play, striker: Character, target: Character, tilt: Tilt = EVEN
) -> tuple[Check, int]:
    """Attack with the weapon in hand, against the target's Defence. Returns the damage too."""
    require_strike(play, striker)
    require_target(play, striker, target)
    weapon = weapon_of(play, striker)
    striker.struck = play.state.round > 0
    target.defence_known |= striker.hero

    parts = defence_parts(play, target)
    defence = total_of(parts)
    check = roll_check(play, striker, weapon.attribute, defence, tilt, dangerous=True)
    sums = [check.sum, Sum("Defence", parts, defence, target.id, target.defence_known)]
    damage = 0
    if check.succeeded:
        sums.append(
            roll_damage(play, striker, parse(weapon.damage), weapon.name, great=check.great)
        )
        damage = sums[-1].total or 0
    play.tell(
        "strike",
        "{} strikes at {}",
        striker,
        target,
        sums=sums,
        outcome=check.outcome,
        rule="strike",
    )

    if check.succeeded:
        hurt(play, target, damage)
    elif check.outcome == "complication":
        owe_complication(play, striker, "Strike")
    return check, damage


def roll_damage(play: Play, dealer: Character, dice: Expression, label: str, *, great: bool) -> Sum:
    parts = [rolled(play.roll(dice, dealer, "damage"), label, "strike")]
    if great and play.state.rulings.great_hit_die and dice.largest_die:
        extra = play.roll(parse(f"1d{dice.largest_die}"), dealer, "the great hit")
        parts.append(rolled(extra, "great hit", "great-hit-die"))
    return Sum("Damage", parts, max(0, total_of(parts)), dealer.id, open_total=True)


def require_strike(play: Play, character: Character) -> None:
    require_up(play, character)
    require_turn(play, character)
    if character.struck:
        play.forbid(f"{character.name} has used this round's Strike.")


def require_target(play: Play, striker: Character, target: Character) -> None:
    if target is striker:
        raise Illegal(f"{striker.name} needs someone else to strike at.")
    if target.condition == "dead":
        play.forbid(f"{target.name} is dead.")
