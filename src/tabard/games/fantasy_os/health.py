"""DP and HP: taking damage, being healed, dropping and rising."""

from tabard.engine.events import Note
from tabard.games.fantasy_os.sheet import max_hp
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import PRONE
from tabard.refusal import Illegal


def hurt(play: Play, creature: Creature, amount: int) -> None:
    """DP go first, and the rest comes off HP."""
    from_dp = min(creature.dp, amount)
    from_hp = amount - from_dp
    creature.dp -= from_dp
    creature.hp -= from_hp
    split = Note(f"{from_dp} DP, {from_hp} HP", "dp", creature.id)
    play.tell("damage", "{} takes {} damage", creature, amount, notes=[split], rule="dp")
    if creature.hp <= 0 and amount:
        _drop(play, creature)


def heal(play: Play, creature: Creature, amount: int) -> None:
    """Healing restores HP only, up to the maximum."""
    if creature.condition == "dead":
        raise Illegal(f"{creature.name} is dead, and past healing.")
    most = max_hp(play, creature)
    creature.hp = min(most, creature.hp + amount)
    now = Note(f"{creature.hp} of {most} HP", "hp", creature.id)
    play.tell("heal", "{} is healed by {}", creature, amount, notes=[now], rule="dp")
    if creature.hp > 0:
        _rise(play, creature)


def rise_or_drop(play: Play, creature: Creature) -> None:
    """Bring the condition into line with HP that were written down, not won or lost."""
    if creature.hp > 0:
        _rise(play, creature)
    elif not (creature.hero and creature.condition == "stable"):
        _drop(play, creature)


def _drop(play: Play, creature: Creature) -> None:
    if creature.condition == "dead":
        return
    if not creature.hero:
        creature.hp = 0
        if creature.condition != "out":
            creature.condition = "out"
            play.tell("fall", "{} is out", creature, rule="extras")
    elif creature.condition != "dying":
        creature.condition = "dying"
        creature.statuses = sorted({*creature.statuses, PRONE})
        play.tell("fall", "{} is dying", creature, rule="dying")


def _rise(play: Play, creature: Creature) -> None:
    if creature.condition not in ("up", "dead"):
        creature.condition = "up"
        play.tell("rise", "{} is up again", creature, rule="save-dying")
