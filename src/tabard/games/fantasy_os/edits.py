"""What follows when the GM writes a value down directly."""

from tabard.games.fantasy_os.health import rise_or_drop
from tabard.games.fantasy_os.profiles import check_names
from tabard.games.fantasy_os.sheet import max_dp, max_hp, max_mana
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import PRONE
from tabard.games.fantasy_os.turns import join_fight
from tabard.refusal import Illegal


def settle(play: Play, creature: Creature, key: str | None) -> None:
    if key == "ap" and creature.ap and play.state.turn != creature.id:
        raise Illegal(f"{creature.name} has AP only on their own turn. Use force to act now.")
    check_names(play, creature)
    _cut_to_maximums(play, creature)
    if key in ("armour", "shield", "max_dp"):
        # At any other time DP may stand above their maximum, as they do after a spell.
        creature.dp = min(creature.dp, max_dp(play, creature))
    elif key == "hp" or (key == "hero" and creature.hp <= 0):
        rise_or_drop(play, creature)
    elif key == "condition":
        _fit_to_condition(creature)
        join_fight(play, creature)


def _cut_to_maximums(play: Play, creature: Creature) -> None:
    hp, mana = max_hp(play, creature), max_mana(play, creature)
    if creature.hp > hp:
        creature.hp = hp
        play.warn("{} has {} HP, which is the maximum", creature, hp)
    if creature.mana > mana:
        creature.mana = mana
        play.warn("{} has {} Mana, which is the maximum", creature, mana)


def _fit_to_condition(creature: Creature) -> None:
    """One who is put out keeps its HP, since it may only have fled or yielded."""
    if creature.condition == "up":
        creature.hp = max(1, creature.hp)
    elif creature.condition in ("dying", "stable"):
        creature.hp = min(0, creature.hp)
        creature.statuses = sorted({*creature.statuses, PRONE})
