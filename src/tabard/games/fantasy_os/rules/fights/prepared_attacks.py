"""A bot's prepared Attack, which needs nobody to say when it fires."""

from tabard.games.fantasy_os.rules.fights.aiming import attack_stats, can_hit
from tabard.games.fantasy_os.rules.fights.attacks import ATTACK_AP, attack
from tabard.games.fantasy_os.rules.fights.prepared import (
    PreparedActionChanged,
    require_unprepared,
    store,
)
from tabard.games.fantasy_os.state import Creature, Play, Prepared
from tabard.games.fantasy_os.terms import BLIND


def prepare_attack(play: Play, owner: Creature, expected: Creature) -> None:
    """Prepare an Attack for whoever comes. Fired by hand, it is at the `expected` enemy."""
    require_unprepared(owner)
    prepared = Prepared(
        command={"verb": "attack", "who": owner.id, "target": expected.id},
        ap=ATTACK_AP,
        words="attack",
        when="an enemy comes within reach",
        by_gm=play.seat.is_gm,
        secret=play.secret,
        on_approach=True,
    )
    store(play, owner, prepared)


def fire_prepared_attacks(play: Play, mover: Creature) -> None:
    """Fire the Attacks that wait for one who has just ended a Move."""
    side = mover.side
    for owner in [each for each in play.creatures.values() if each.prepared and each.side != side]:
        prepared = owner.prepared
        if prepared and prepared.on_approach and _can_fire_at(play, owner, mover):
            play.report(PreparedActionChanged(owner, "fired"), rule="prepare-by-bot")
            prepared.firing = True
            attack(play, owner, mover, checked=attack_stats(play, owner))
            owner.prepared = None


def _can_fire_at(play: Play, owner: Creature, mover: Creature) -> bool:
    if not can_hit(play, owner, mover, attack_stats(play, owner)):
        return False
    lurks = any(each.hidden and not each.fogged for each in (owner, mover))
    able = owner.is_up and not owner.asleep and BLIND not in owner.statuses
    return able and mover.is_up and not lurks
