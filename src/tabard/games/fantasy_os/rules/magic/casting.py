"""Using a spell, a class skill or an item."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from tabard.board import Square
from tabard.engine.log.facts import Fact
from tabard.engine.log.sums import Note
from tabard.engine.rules.roster import require_room
from tabard.engine.space.areas import explored_part
from tabard.games.fantasy_os.content.entries import Action, Item
from tabard.games.fantasy_os.rules.creatures.classes import knows_action
from tabard.games.fantasy_os.rules.fights.action_points import require_ap, spend_ap
from tabard.games.fantasy_os.rules.fights.aiming import PLAIN_ATTACK, AttackMode
from tabard.games.fantasy_os.rules.magic import skills
from tabard.games.fantasy_os.rules.magic.dragging import drag_along
from tabard.games.fantasy_os.rules.magic.effects import as_sums, roll_amounts, take_effect
from tabard.games.fantasy_os.rules.magic.mana import (
    require_mana,
    require_use,
    spend_mana,
    spend_use,
)
from tabard.games.fantasy_os.rules.magic.targeting import Affected, Target, find_affected
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import SILENCED, payment
from tabard.reading.words import match
from tabard.refusal import Illegal, Malformed


class ActionUsed(Fact):
    """A spell, a skill or an item is used. Aimed at its user, it has no target and no square."""

    kind = "cast"
    is_deed = True
    user: Creature
    action: str
    spell: bool
    target: Creature | None
    square: Square | None

    def sentence(self) -> str:
        used = f"{self.user} {'casts' if self.spell else 'uses'} {self.action}"
        if self.square:
            return f"{used} at {self.square}"
        return f"{used} on {self.target}" if self.target else used


class Casting(Struct):
    """One use of an action, with its target and options."""

    action: Action
    aimed_at: Target = None
    mana: int | None = None
    """What is put in, where that may be more than the cost."""
    also: Sequence[Creature] = ()
    to: Square | None = None
    mode: AttackMode = PLAIN_ATTACK

    @property
    def cost(self) -> int:
        return self.action.mana if self.mana is None else self.mana


def cast(play: Play, user: Creature, casting: Casting) -> dict[str, int]:
    """Pay for an action and carry it out. Return the damage that each creature took."""
    action, aimed_at = casting.action, casting.aimed_at
    require_cast(play, user, casting)
    caught, carry_out = resolve_targets(play, user, casting)
    spend_ap(play, user, action.ap)
    spend_use(play, user, action)
    if (
        isinstance(action, Item)
        and (carried := match(action.name, user.items))
        and play.charge(1, 1)
    ):
        user.items.remove(carried)
    paid = play.charge(casting.cost, user.mana)
    # A skill's Attack still counts the Mana that pays for it.
    if not action.attack:
        spend_mana(play, user, paid)
    user.ducking = False

    amounts = roll_amounts(play, user, action, casting.cost)
    target = aimed_at if isinstance(aimed_at, Creature) and aimed_at is not user else None
    square = aimed_at if isinstance(aimed_at, Square) else None
    play.report(
        ActionUsed(user, action.name, action.spell, target, square),
        sums=as_sums(user, amounts),
        notes=[Note(payment(paid, casting.cost, "Mana"), "cast", user.id)] if casting.cost else (),
        rule="cast",
        area=explored_part(play, caught.area) if action.shape else caught.area,
    )
    dealt = (carry_out() if carry_out else None) or {}
    if action.attack:
        spend_mana(play, user, paid)
    for who, damage in take_effect(play, user, action, caught, amounts, casting.mode.cover).items():
        dealt[who] = dealt.get(who, 0) + damage
    return dealt


def require_cast(play: Play, user: Creature, casting: Casting) -> None:
    action = casting.action
    if action.skill == "block":
        raise Illegal(f"{action.name} is a reaction, which is offered when an ally is attacked.")
    require_ap(play, user, action.ap)
    if isinstance(action, Item):
        if not match(action.name, user.items):
            play.forbid(f"{user.name} has no {action.name}.")
    elif not knows_action(play, user, action):
        play.forbid(f"{user.name} does not know {action.name}.")
    if action.spell and SILENCED in user.statuses:
        play.forbid(f"{user.name} is Silenced, and a spell needs speech.")
    if casting.cost < action.mana or (casting.cost > action.mana and not action.more_mana):
        least = "at least " if action.more_mana else ""
        raise Illegal(f"{action.name} takes {least}{action.mana} Mana, not {casting.cost}.")
    require_mana(play, user, casting.cost)
    require_use(play, user, action)
    if action.summon:
        require_room(len(play.creatures) + action.count)


def mode_of(action: Action, mode: AttackMode = PLAIN_ATTACK) -> AttackMode:
    """Return the options of the Attack that an action makes."""
    if not (action.spell or action.damage_type):
        return mode
    # Where the action has damage of its own, the type is that damage's.
    retyped = None if action.damage else action.damage_type
    return replace(mode, spell=action.spell, damage_type=retyped)


def resolve_targets(
    play: Play, user: Creature, casting: Casting
) -> tuple[Affected, skills.SkillEffect | None]:
    """Return whom an action affects, and its skill's own effect if it has one.

    It refuses what the action cannot reach, and changes nothing.
    """
    action, aimed_at = casting.action, casting.aimed_at
    mode = mode_of(action, casting.mode) if action.attack else casting.mode
    if action.attack == "sweep":
        plan = partial(skills.sweep, play, user, aimed_at, casting.also, mode)
        carry_out = skills.repeated(plan, action.attacks, user)
        return Affected(user, skills.swept(play, user, aimed_at, casting.also)), carry_out
    if not (action.attack or action.skill):
        return find_affected(play, user, action, aimed_at, casting.also), None
    if not isinstance(aimed_at, Creature) or casting.also:
        raise Malformed(f"Name the one creature that {action.name} is for.")
    if action.attack:
        plan = partial(skills.one_attack, play, user, aimed_at, mode)
        return Affected(user, [aimed_at]), skills.repeated(plan, action.attacks, user, aimed_at)
    caught = find_affected(play, user, action, aimed_at)
    if action.skill == "drag-along":
        return caught, drag_along(play, user, aimed_at, casting.to)
    skill = skills.forewarn if action.skill == "forewarn" else skills.aim_at_weakness
    return caught, skill(play, user, aimed_at)
