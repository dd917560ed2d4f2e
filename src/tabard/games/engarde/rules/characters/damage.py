"""The one path of damage, and that of healing: from the dice, through modifiers, to triggers."""

from collections.abc import Sequence

from msgspec import Struct

from tabard.dice import Expression, parse
from tabard.engine.homebrew.modifiers import (
    Applied,
    Rolled,
    additions,
    additions_once,
    modifiers_to,
    multipliers,
)
from tabard.engine.homebrew.triggers import fire
from tabard.engine.log.sums import Part, Sum, rolled, rolled_parts, total_of
from tabard.games.engarde.rules.characters.holdings import held
from tabard.games.engarde.rules.characters.vitality import heal, hurt
from tabard.games.engarde.state import Character, Play
from tabard.reading.words import fold

_HALVED = Part(0.5, "saved", "saves", times=True)


class RolledAmount(Struct, gc=False):
    """Damage or healing that has been rolled once, however many it falls on."""

    parts: list[Part]
    means: tuple[str, ...] = ()
    source: Character | None = None
    hits: bool = False
    """It is a Strike's or a spell's, and so sets off its source's `hit` triggers."""
    logged: bool = True
    """The log has shown its dice already."""
    added: Rolled = {}


class Harm(Struct, gc=False):
    """What a blow does to one target."""

    target: Character
    amount: int
    working: Sequence[Sum] = ()
    """Its sum, unless the log has shown that already."""


def of_type(damage_type: str | None) -> tuple[str, ...]:
    return () if damage_type is None else (fold(damage_type),)


def roll_damage(
    play: Play,
    dealer: Character,
    dice: Expression,
    label: str,
    *,
    great: bool,
    at_once: bool = False,
) -> list[Part]:
    """Roll damage, with the extra die of a great hit.

    `at_once` makes one roll of both, which keeps the odds of several Strikes within reach.
    """
    extra = parse(f"1d{dice.largest_die}") if great and adds_a_die(play, dice) else None
    if extra and at_once:
        both = parse(f"{dice.plain.partition('#')[0]}+{extra}")
        roll = play.roll(both, dealer, "damage")
        return rolled_parts(roll, both, f"{label} and great hit", "great-hit-die")
    parts = rolled_parts(play.roll(dice, dealer, "damage"), dice, label, "strike")
    if extra:
        parts.append(
            rolled(play.roll(extra, dealer, "the great hit"), "great hit", "great-hit-die")
        )
    return parts


def adds_a_die(play: Play, dice: Expression) -> bool:
    """Return whether a great success adds a die to this damage. If not, it brings a boon."""
    return play.state.rulings.great_hit_die and dice.has_dice


def damage_modifiers(
    play: Play, source: Character | None, target: Character, means: tuple[str, ...]
) -> tuple[list[Applied], list[Applied]]:
    """Return the source's modifiers to the damage that it deals, and the target's to that taken."""
    dealt: list[Applied] = []
    if source and not play.in_trigger and held(play, source):
        dealt = modifiers_to(play, "damage", source, means, target)
    if not held(play, target):
        return dealt, []
    return dealt, modifiers_to(play, "damage-taken", target, means, source)


def healing_modifiers(
    play: Play, source: Character | None, target: Character, means: tuple[str, ...]
) -> list[Applied]:
    if source is None or play.in_trigger:
        return []
    return modifiers_to(play, "healing", source, means, target)


def damage_to(
    play: Play,
    blow: RolledAmount,
    target: Character,
    *,
    saved: bool = False,
    bystander: bool = False,
) -> Sum:
    """Work out a blow: additions, multipliers, one rounding, and then what the target adds."""
    dealt, taken = damage_modifiers(play, blow.source, target, blow.means)
    parts = blow.parts
    if dealt or taken or saved:
        parts = [
            *parts,
            *additions_once(play, dealt, blow.added),
            *multipliers(dealt + taken),
            *[_HALVED] * saved,
        ]
    total = total_of(parts)
    if taken and not any(part.times and not part.value for part in parts):
        parts += additions(play, taken, target if bystander else None)
        total = total_of(parts)
    owner = blow.source.id if blow.source else None
    return Sum("Damage", parts, max(0, total), owner, open_total=True)


def harm_to(
    play: Play,
    blow: RolledAmount,
    target: Character,
    *,
    saved: bool = False,
    bystander: bool = False,
) -> Harm:
    """Work out a blow for one target, keeping its sum if that says more than the log has."""
    damage = damage_to(play, blow, target, saved=saved, bystander=bystander)
    return Harm(target, damage.total or 0, _if_new(damage, blow))


def deal(play: Play, blow: RolledAmount, harms: Sequence[Harm]) -> None:
    """Hurt each target, and then fire the triggers of all who took part."""
    set_off(play, blow, harms, inflict(play, harms, blow.source))


def inflict(play: Play, harms: Sequence[Harm], dealer: Character | None = None) -> list[Character]:
    """Hurt each target, and return those who were standing until then and took any damage."""
    struck = []
    for harm in harms:
        if harm.amount and harm.target.condition == "up":
            struck.append(harm.target)
        hurt(play, harm.target, harm.amount, harm.working, dealer)
    return struck


def set_off(
    play: Play, blow: RolledAmount, harms: Sequence[Harm], hurt_ones: list[Character]
) -> None:
    """Fire the triggers that follow a blow: the source's hits, and then each target's own."""
    source, means = blow.source, blow.means
    armed = source and held(play, source)
    if source and armed and blow.hits:
        for harm in harms:
            fire(play, "hit", source, means, harm.target)
    for target in hurt_ones:
        dropped, other = target.condition != "up", None if source is target else source
        if held(play, target):
            fire(play, "hurt", target, means, other)
            if dropped:
                fire(play, "drops", target, means, other)
        if other and armed and dropped:
            fire(play, "fells", other, means, target)


def restore(play: Play, cure: RolledAmount, target: Character) -> None:
    """Heal a target, with the modifiers of whoever heals it."""
    applied = healing_modifiers(play, cure.source, target, cure.means)
    parts = [*cure.parts, *additions_once(play, applied, cure.added), *multipliers(applied)]
    total = max(0, total_of(parts))
    heal(play, target, total, _if_new(Sum("Healing", parts, total), cure))


def _if_new(working: Sum, amount: RolledAmount) -> list[Sum]:
    return [] if amount.logged and working.parts == amount.parts else [working]
