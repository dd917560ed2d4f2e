"""Adds up damage: the dice and additions, every multiplier, and what the target adds last."""

from collections.abc import Sequence

from msgspec import Struct

from tabard.engine.homebrew.modifiers import Applied, Rolled, additions, additions_once, multipliers
from tabard.engine.log.sums import Part, Sum, total_of
from tabard.games.fantasy_os.rules.creatures.holdings import holdings, modifiers
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import STATUSES
from tabard.reading.words import fold


class Blow(Struct, gc=False):
    """One source of damage, which may fall on several creatures."""

    dealer: Creature | None = None
    """Whose modifiers and triggers count. A fall has none, and nor has a trigger."""
    means: tuple[str, ...] = ()
    """The words that say how it is dealt, such as `melee` and `fire`."""
    attack: bool = False
    gently: bool = False
    added: Rolled = {}


def words_for(damage_type: str | None, *, spell: bool = False) -> tuple[str, ...]:
    """Return the words that hold for damage that no weapon deals."""
    return ("spell",) * spell + ((fold(damage_type),) if damage_type else ())


def multiplier(factor: float, reason: str, rule: str = "multipliers") -> Part:
    return Part(factor, reason, rule, times=True)


def total_damage(
    play: Play, blow: Blow, target: Creature, parts: list[Part], circumstances: Sequence[Part] = ()
) -> tuple[Sum, int]:
    """Total a blow's damage to one target, and return it both as a sum and as a number.

    Multipliers apply to the whole amount, and the product is rounded down once.
    """
    dealer, factors = blow.dealer, circumstances
    dealt, taken = _modifiers_of(play, blow, target)
    if dealt or taken:
        parts += additions_once(play, dealt, blow.added)
        factors = [*circumstances, *_multipliers(dealt, taken)]
    total = _at_least(1, parts, "attack")
    if factors:
        parts += factors
        if all(factor.value for factor in factors):
            total = _at_least(1, parts, "rounding")
        else:
            total, taken = 0, ()
    if taken:
        parts += additions(play, taken, only_for(play, blow, target))
        total = _at_least(0, parts, "modifiers")
    return Sum("Damage", parts, total, dealer.id if dealer else None, open_total=True), total


def dealers_additions(play: Play, blow: Blow, target: Creature) -> list[Part]:
    """Return what the dealer's modifiers add against a target, rolling what is not yet rolled."""
    return additions_once(play, _modifiers_of(play, blow, target)[0], blow.added)


def modifiers_multipliers(play: Play, blow: Blow, target: Creature) -> list[Part]:
    """Return the multipliers that the dealer has, and then those that the target has."""
    return _multipliers(*_modifiers_of(play, blow, target))


def only_for(play: Play, blow: Blow, target: Creature) -> Creature | None:
    """Return the target if its rolls bear on nobody else, for the odds. A trigger can spread."""
    spreads = not holdings(play, target).touches.isdisjoint(("hurt", "drops")) or (
        blow.dealer and not holdings(play, blow.dealer).touches.isdisjoint(("hit", "fells"))
    )
    return None if spreads and not play.in_trigger else target


def _modifiers_of(
    play: Play, blow: Blow, target: Creature
) -> tuple[Sequence[Applied], Sequence[Applied]]:
    """Return the dealer's modifiers to the damage dealt, and the target's to that taken."""
    dealer, means = blow.dealer, blow.means
    dealt = modifiers(play, "damage", dealer, means, target) if dealer else ()
    return dealt, modifiers(play, "damage-taken", target, means, dealer)


def _multipliers(dealt: Sequence[Applied], taken: Sequence[Applied]) -> list[Part]:
    theirs = multipliers(taken)
    for part in theirs:
        if part.origin and part.origin.kind == "statuses" and fold(part.label) in STATUSES:
            part.label += " target"
    return multipliers(dealt) + theirs


def _at_least(least: int, parts: list[Part], rule: str) -> int:
    """Total the parts, and append one more if that is needed to reach the least."""
    total = total_of(parts)
    if total < least:
        parts.append(Part(least - total, f"to deal at least {least}", rule))
        return least
    return total
