"""DP and HP: taking damage, being healed, dropping and rising."""

from collections.abc import Sequence

from tabard.engine.log.facts import Dealt, Healed
from tabard.engine.log.sums import Note, Sum
from tabard.engine.rules.fights import Rose
from tabard.engine.space import placement
from tabard.games.fantasy_os.rules.creatures.sheet import level_bonus, max_hp
from tabard.games.fantasy_os.rules.fights.holds import after_moving, release_holds
from tabard.games.fantasy_os.rules.health.dying import (
    Downed,
    make_stable,
    resolve_death,
    start_dying,
)
from tabard.games.fantasy_os.rules.health.statuses import clear_statuses
from tabard.games.fantasy_os.rules.magic.mana import earn_mana
from tabard.games.fantasy_os.state import Creature, Play
from tabard.refusal import Illegal


class HealedNothing(Healed):
    at_maximum: bool = True

    def sentence(self) -> str:
        return f"{self.target} has no HP to regain"


def hurt(play: Play, creature: Creature, amount: int) -> None:
    """Deal the GM's plain damage, which passes modifiers and triggers by."""
    take_damage(play, creature, amount)
    if creature.condition == "out":
        clear_statuses(creature)


def take_damage(
    play: Play,
    creature: Creature,
    amount: int,
    dealer: Creature | None = None,
    *,
    gently: bool = False,
    past_dp: bool = False,
) -> None:
    """Take damage off DP and then HP, and drop the creature at 0 HP. It keeps its statuses."""
    from_dp = min(creature.dp, amount) if creature.dp and not past_dp else 0
    from_hp = amount - from_dp
    creature.dp -= from_dp
    creature.hp -= from_hp
    if play.keeps_log:
        split = Note(f"{from_dp} off DP, {from_hp} off HP", "dp", creature.id)
        play.report(
            Dealt(creature, amount, dealer.id if dealer else None), notes=[split], rule="dp"
        )
    if creature.hp <= 0 and amount:
        _drop(play, creature, gently=gently)
        if _is_massive(play, creature):
            resolve_death(play, creature, "massive-damage")


def heal(play: Play, creature: Creature, amount: int, sums: Sequence[Sum] = ()) -> None:
    """Restore HP up to the maximum, and raise a creature that is then above 0. DP stay lost."""
    if creature.condition == "dead":
        raise Illegal(f"{creature.name} is dead, and past healing.")
    most = max_hp(play, creature)
    healed = min(amount, most - creature.hp)
    creature.hp += healed
    spare = f", with {amount - healed} to spare" if healed < amount else ""
    now = Note(f"{creature.hp} of {most} HP{spare}", "hp", creature.id)
    fact = HealedNothing if amount and not healed else Healed
    play.report(fact(creature, healed, amount), sums=sums, notes=[now], rule="dp")
    if creature.hp > 0:
        _rise(play, creature)


def sync_condition(play: Play, creature: Creature) -> None:
    """Update the condition after HP were set directly, not by damage or healing."""
    if creature.hp > 0:
        _rise(play, creature)
    elif not (creature.hero and creature.condition == "stable"):
        _drop(play, creature)
        if creature.condition == "out":
            clear_statuses(creature)


def incapacitate(play: Play, creature: Creature) -> None:
    """End the holds, the ducking and the prepared action of one who is no longer up."""
    creature.prepared, creature.ducking = None, False
    release_holds(play, creature)


def make_room(play: Play, risen: Creature) -> None:
    """Move a creature that has risen to a free square, if another stands on its own."""
    if placement.make_room(play, risen, "stable"):
        after_moving(play, risen)


def _drop(play: Play, creature: Creature, *, gently: bool = False) -> None:
    """Apply the condition that 0 HP brings: out, stable or dying."""
    was = creature.condition
    if was == "dead":
        return
    if not creature.hero:
        creature.hp, creature.clock = 0, None
        if was != "out":
            creature.condition = "out"
            play.report(Downed(creature, "out"), rule="extras")
    elif gently and was == "up":
        make_stable(play, creature, "non-lethal")
    elif was != "dying":
        start_dying(play, creature)
    if was == "up":
        incapacitate(play, creature)
        _reward_rangers(play, creature)


def _is_massive(play: Play, creature: Creature) -> bool:
    harsh = play.state.rulings.massive_damage and creature.condition == "dying"
    return harsh and creature.hp <= -max_hp(play, creature)


def _reward_rangers(play: Play, marked: Creature) -> None:
    """Give Mana to each Ranger who had marked the creature that has dropped."""
    for effect in [each for each in marked.effects if each.kind == "weakness"]:
        marked.effects.remove(effect)
        if ranger := play.creatures.get(effect.by):
            earn_mana(play, ranger, level_bonus(play, ranger), "aim-at-weakness")


def _rise(play: Play, creature: Creature) -> None:
    if creature.condition not in ("up", "dead"):
        creature.condition, creature.clock = "up", None
        play.report(Rose(creature), rule="save-dying")
        make_room(play, creature)
        if not creature.hero:
            play.game.join(play, creature)
