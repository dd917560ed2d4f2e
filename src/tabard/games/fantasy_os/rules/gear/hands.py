"""Drawing, stowing, dropping and picking up weapons."""

from typing import Literal

from tabard.engine.log.facts import Fact
from tabard.engine.space.bodies import touches
from tabard.games.fantasy_os.content.entries import Weapon
from tabard.games.fantasy_os.rules.fights.action_points import require_ap, spend_ap
from tabard.games.fantasy_os.rules.gear.equipment import weapon_of, why_not_offhand, why_unfit
from tabard.games.fantasy_os.state import Creature, Dropped, Play
from tabard.games.fantasy_os.terms import in_a_sentence, label
from tabard.reading.words import listed
from tabard.refusal import Illegal

SWITCH_AP = 1
PICK_UP_AP = 1

Handling = Literal["draw", "stow"]


class WeaponHandled(Fact):
    kind = "switch"
    is_deed = True
    creature: Creature
    action: Literal["switch", "draw", "stow", "drop", "pick-up"]
    weapon: str

    def sentence(self) -> str:
        if self.action == "switch":
            return f"{self.creature} switches weapons: {label(self.weapon)}"
        does = "picks up" if self.action == "pick-up" else f"{self.action}s"
        return f"{self.creature} {does} the {in_a_sentence(self.weapon)}"


def switch_weapons(play: Play, creature: Creature, weapon: Weapon) -> None:
    """Stow the weapon in hand, and draw another."""
    require_ap(play, creature, SWITCH_AP)
    require_drawable(play, creature, weapon)
    spend_ap(play, creature, SWITCH_AP)
    if creature.weapon is not None:
        creature.carries.append(creature.weapon)
    _take_out(creature, weapon, offhand=False)
    play.report(WeaponHandled(creature, "switch", weapon.name), rule="actions")


def draw(play: Play, creature: Creature, weapon: Weapon, *, offhand: bool = False) -> None:
    require_ap(play, creature, handling_ap(creature, "draw"))
    if held := (creature.offhand if offhand else creature.weapon):
        name = in_a_sentence(held)
        raise Illegal(f"{creature.name} has the {name} in that hand. Stow it, drop it or switch.")
    require_drawable(play, creature, weapon, offhand=offhand)
    _pay_for(play, creature, "draw")
    _take_out(creature, weapon, offhand=offhand)
    play.report(WeaponHandled(creature, "draw", weapon.name), rule="free-actions")


def stow(play: Play, creature: Creature, *, offhand: bool = False) -> None:
    require_ap(play, creature, handling_ap(creature, "stow"))
    weapon = empty_hand(creature, offhand=offhand)
    _pay_for(play, creature, "stow")
    creature.carries.append(weapon)
    play.report(WeaponHandled(creature, "stow", weapon), rule="free-actions")


def drop(play: Play, creature: Creature, *, offhand: bool = False) -> None:
    require_ap(play, creature, 0)
    weapon = empty_hand(creature, offhand=offhand)
    play.state.dropped.append(Dropped(weapon, creature.at, creature.id))
    play.report(WeaponHandled(creature, "drop", weapon), rule="free-actions")


def pick_up(play: Play, creature: Creature, dropped: Dropped) -> None:
    """Pick a weapon up from the ground.

    It goes to an empty hand that can wield it, and is otherwise stowed.
    """
    require_ap(play, creature, PICK_UP_AP)
    name = in_a_sentence(dropped.weapon)
    if not is_at_hand(play, creature, dropped):
        play.forbid(f"{creature.name} must be on or next to the square of the {name}.")
    spend_ap(play, creature, PICK_UP_AP)
    _take_up(play, creature, dropped)
    play.report(WeaponHandled(creature, "pick-up", dropped.weapon), rule="dropped")


def recover_dropped(play: Play) -> None:
    """Give heroes back the weapons that they dropped or threw, as they leave a scene."""
    heroes = {each.id: each for each in play.everyone() if each.hero}
    for dropped in list(play.state.dropped):
        if owner := heroes.get(dropped.by):
            _take_up(play, owner, dropped)
    play.state.dropped = []


def seen_on_the_ground(play: Play) -> list[Dropped]:
    """List the weapons on explored ground, but for those that would give a creature away."""
    if not play.state.dropped:
        return []
    unseen = {each.id for each in play.everyone() if not play.sees(each)}
    board, unexplored = play.board, play.unexplored
    return [
        each
        for each in play.state.dropped
        if each.by not in unseen and not (board and each.at and board.bit(each.at) & unexplored)
    ]


def is_at_hand(play: Play, creature: Creature, dropped: Dropped) -> bool:
    """Return whether a creature can reach a weapon on the ground.

    One whose square the map has since lost is within anyone's reach.
    """
    board, at = play.board, dropped.at
    return board is None or at is None or at not in board or touches(board, creature, at)


def handling_ap(creature: Creature, handling: Handling) -> int:
    """Return the AP that drawing or stowing costs now.

    Each is free alone. The second of the two in a turn makes them a switch.
    """
    return SWITCH_AP if _other(handling) in creature.this_turn else 0


def empty_hand(creature: Creature, *, offhand: bool) -> str:
    """Empty a hand, and return the weapon that was in it."""
    weapon = creature.offhand if offhand else creature.weapon
    if weapon is None:
        raise Illegal(f"{creature.name} has no weapon in {'the other ' if offhand else ''}hand.")
    setattr(creature, "offhand" if offhand else "weapon", None)
    return weapon


def require_drawable(
    play: Play, creature: Creature, weapon: Weapon, *, offhand: bool = False
) -> None:
    if weapon.name not in creature.carries:
        name = in_a_sentence(weapon.name)
        if weapon.name == creature.weapon:
            raise Illegal(f"{creature.name} has the {name} in hand already.")
        stowed = listed(map(in_a_sentence, creature.carries)) or "none"
        play.forbid(f"{creature.name} carries no {name}. Stowed weapons: {stowed}.")
    if why := (why_not_offhand if offhand else why_unfit)(play, creature, weapon):
        play.forbid(f"{creature.name} {why}.")
    if offhand and (held := weapon_of(play, creature)).two_handed:
        play.forbid(f"{creature.name} needs both hands for the {in_a_sentence(held.name)}.")


def _pay_for(play: Play, creature: Creature, handling: Handling) -> None:
    if cost := handling_ap(creature, handling):
        spend_ap(play, creature, cost)
        creature.this_turn.remove(_other(handling))
    elif play.state.turn == creature.id:
        creature.this_turn.append(handling)


def _other(handling: Handling) -> Handling:
    return "stow" if handling == "draw" else "draw"


def _take_out(creature: Creature, weapon: Weapon, *, offhand: bool) -> None:
    if weapon.name in creature.carries:
        creature.carries.remove(weapon.name)
    setattr(creature, "offhand" if offhand else "weapon", weapon.name)


def _take_up(play: Play, creature: Creature, dropped: Dropped) -> None:
    weapon = play.content.weapon[dropped.weapon]
    play.state.dropped.remove(dropped)
    if creature.weapon is None and not why_unfit(play, creature, weapon):
        creature.weapon = weapon.name
    else:
        creature.carries.append(weapon.name)
