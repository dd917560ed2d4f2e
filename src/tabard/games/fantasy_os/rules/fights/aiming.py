"""Whether an Attack can be made, and what multiplies its damage."""

from msgspec import Struct

from tabard.board import Cover, Square
from tabard.engine.log.sums import Part
from tabard.engine.space.bodies import apart, sight_between, sight_within
from tabard.engine.space.light import can_see, require_seen
from tabard.games.fantasy_os.content.entries import Weapon
from tabard.games.fantasy_os.rules.creatures.attributes import modified_attribute
from tabard.games.fantasy_os.rules.fights.cover import cover_in, cover_of, flanks
from tabard.games.fantasy_os.rules.fights.damage import multiplier
from tabard.games.fantasy_os.rules.gear.equipment import in_other_hand, weapon_of
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import BLIND, Attribute
from tabard.refusal import Illegal

FLANKING = 1.5


class AttackMode(Struct, frozen=True, kw_only=True):
    """The options of one Attack. The last three are ticked by hand, and overrule the map."""

    thrown: bool = False
    offhand: bool = False
    gently: bool = False
    mana: int = 0
    damage_type: str | None = None
    """That of the action which makes the Attack, in place of the weapon's."""
    spell: bool = False
    cover: Cover | None = None
    flanking: bool | None = None
    extended: bool | None = None


PLAIN_ATTACK = AttackMode()


class AttackStats(Struct, gc=False):
    """The dice, attribute and range of a weapon, as one creature uses it."""

    weapon: Weapon
    dice: str
    attribute: Attribute
    ranged: bool
    range: float
    """In squares. For a ranged Attack this is the normal range, and the extended is twice it."""
    furthest: float


def attack_stats(play: Play, creature: Creature, mode: AttackMode = PLAIN_ATTACK) -> AttackStats:
    """Work out the dice, attribute and range of an Attack, or refuse its mode."""
    weapon, thrown = weapon_of(play, creature), mode.thrown
    if mode.offhand:
        if creature.offhand is None or not weapon.light or thrown:
            raise Illegal("An offhand Attack is a melee one, with a light weapon in each hand.")
        weapon = play.content.weapon[creature.offhand]
    if thrown and weapon.thrown is None:
        raise Illegal(f"{creature.name} has no weapon in hand that is made for throwing.")
    shot = weapon.range is not None and not thrown
    nimble = shot
    if weapon.finesse:
        nimble = modified_attribute(play, creature, "dex") > modified_attribute(
            play, creature, "str"
        )
    both_hands = weapon.versatile and not (thrown or mode.offhand or in_other_hand(creature))
    dice = weapon.versatile if both_hands and weapon.versatile else weapon.dice
    far = weapon.thrown if thrown else weapon.range
    reach = far or weapon.reach + 0.5
    return AttackStats(
        weapon, dice, "dex" if nimble else "str", bool(far), reach, 2 * far if far else reach
    )


def require_sight(play: Play, attacker: Creature) -> None:
    if BLIND in attacker.statuses:
        play.forbid(f"{attacker.name} is Blind, and can hit nobody.")


def aim(
    play: Play,
    attacker: Creature,
    target: Creature,
    stats: AttackStats,
    mode: AttackMode = PLAIN_ATTACK,
) -> list[Part]:
    """Return what an Attack's circumstances multiply, or refuse a target that cannot be hit."""
    if target is attacker:
        raise Illegal(f"{attacker.name} needs someone else to attack.")
    if target.condition == "dead":
        play.forbid(f"{target.name} is dead.")
    if mode.extended and not stats.ranged:
        raise Illegal("Only a ranged Attack has an extended range.")
    cover = _require_line(play, attacker, target, stats, mode.cover)
    if cover == "full":
        play.forbid(f"{target.name} has Full Cover from {attacker.name}, and cannot be hit.")
    return circumstances(play, attacker, target, stats, mode, cover=cover)


def circumstances(
    play: Play,
    attacker: Creature,
    target: Creature,
    stats: AttackStats,
    mode: AttackMode = PLAIN_ATTACK,
    *,
    at: Square | None = None,
    cover: Cover | None = None,
) -> list[Part]:
    """List what multiplies an Attack that can be made, from here or as if from `at`.

    The target's `cover` is measured, unless it is given.
    """
    on_map = play.board and attacker.at and target.at
    multipliers = []
    if stats.ranged:
        if (cover or mode.cover or cover_of(play, attacker, target, at)) == "half":
            multipliers.append(multiplier(0.5, "Half Cover", "cover"))
        far = on_map and apart(attacker, target, at) > stats.range
        if far if mode.extended is None else mode.extended:
            multipliers.append(multiplier(0.5, "extended range"))
    elif mode.flanking or (mode.flanking is None and on_map and flanks(play, attacker, target, at)):
        multipliers.append(multiplier(FLANKING, "flanking", "flanking"))
    if mode.gently:
        multipliers.append(multiplier(0.5, "gently", "non-lethal"))
    return multipliers


def can_hit(
    play: Play, attacker: Creature, target: Creature, stats: AttackStats, at: Square | None = None
) -> bool:
    """Return whether the map and the light let a weapon reach the target, from here or `at`."""
    sight = sight_within(play.board, attacker, target, stats.furthest, at)
    if sight is None or not (stats.ranged or sight.centre):
        return False
    exposed = cover_in(sight, ducking=target.ducking) != "full"
    return exposed and can_see(play, attacker, target, at)


def _require_line(
    play: Play, attacker: Creature, target: Creature, stats: AttackStats, by_hand: Cover | None
) -> Cover | None:
    """Refuse a target that is too far off, behind a wall or in the dark. Return its cover."""
    if play.board is None or attacker.at is None or target.at is None:
        return by_hand
    sight = sight_within(play.board, attacker, target, stats.furthest)
    if sight is None:
        play.forbid(
            f"{target.name} is {round(apart(attacker, target), 2):g} squares away, "
            f"and this Attack reaches {stats.furthest:g}. Move closer."
        )
        sight = sight_between(play.board, attacker, target)
    if by_hand is None and (sight.blocked if stats.ranged else not sight.centre):
        play.forbid(f"A wall or a closed door is between {attacker.name} and {target.name}.")
    require_seen(play, attacker, target)
    return by_hand or cover_in(sight, ducking=target.ducking)
