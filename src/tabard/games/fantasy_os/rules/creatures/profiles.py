"""Converts between a profile in a file and a creature at the table."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from tabard.engine.content.entries import Named, find
from tabard.engine.rules.money import purses
from tabard.engine.rules.money.things import counted_out
from tabard.games.fantasy_os.content.entries import Profile
from tabard.games.fantasy_os.rules.creatures.classes import earns_its_mana, known_actions
from tabard.games.fantasy_os.rules.creatures.sheet import DERIVED, Derived, max_dp, max_hp, max_mana
from tabard.games.fantasy_os.rules.gear.equipment import equipment_faults
from tabard.games.fantasy_os.rules.health.hit_points import sync_condition
from tabard.games.fantasy_os.rules.health.maximums import fit_to_maximums
from tabard.games.fantasy_os.rules.health.secrecy import visible_names
from tabard.games.fantasy_os.rules.health.statuses import status_named
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import GRAPPLED, ability_named
from tabard.reading.words import fold, match, meant
from tabard.refusal import Malformed

_AS_WRITTEN = set(Profile.__struct_fields__) & set(Creature.__struct_fields__)
_AS_WRITTEN -= {"hp", "dp", "mana"}


def build(play: Play, profile: Profile, common: dict[str, Any]) -> Creature:
    creature = Creature(**{field: getattr(profile, field) for field in _AS_WRITTEN} | common)
    creature.overrides = {
        key: value for key in DERIVED if (value := getattr(profile, key, None)) is not None
    }
    check_names(play, creature)
    if profile.money:
        purses.fill_from_file(play, creature, profile.money)
    creature.hp = _given_or_maximum(play, creature, profile.hp, max_hp)
    mana = 0 if profile.mana is None and earns_its_mana(play, creature) else profile.mana
    creature.mana = _given_or_maximum(play, creature, mana, max_mana)
    creature.dp = max_dp(play, creature) if profile.dp is None else profile.dp
    for why in equipment_faults(play, creature):
        play.warn(f"{creature} {why}", creature)
    if profile.stable and creature.hp <= 0:
        creature.condition = "stable"
    else:
        sync_condition(play, creature)
    fit_to_maximums(play, creature)
    return creature


def as_written(play: Play, creature: Creature, profile: Profile) -> Profile:
    """Tidy a profile for a file, leaving out what is full, what wears off and what is secret."""
    if kept := _as_kept(play, creature):
        creature, profile = kept, _with_values_of(kept, profile)
    full = {"hp": max_hp, "dp": max_dp} | (
        {} if earns_its_mana(play, creature) else {"mana": max_mana}
    )
    unsaid = [key for key, most in full.items() if getattr(creature, key) == most(play, creature)]
    money = purses.coinage(play).words(creature.purse) if creature.purse else None
    stable = creature.condition == "stable"
    return replace(profile, stable=stable, money=money, **dict.fromkeys(unsaid))


def _as_kept(play: Play, creature: Creature) -> Creature | None:
    """Return a copy without what a file cannot end or the seat may not know, if it has any."""
    passing = {each.name for each in creature.effects if each.kind == "status"}
    passing |= {GRAPPLED} if creature.grappled_by else set()
    left_out = passing.union(() if play.seat.is_gm else creature.secrets)
    if not left_out:
        return None
    of_theirs = tuple(f"statuses/{fold(name)}/" for name in left_out)
    kept = replace(
        creature,
        statuses=[each for each in creature.statuses if each not in left_out],
        injuries=visible_names(play, creature, creature.injuries),
        secrets=[each for each in creature.secrets if each not in left_out],
        trigger_uses={
            key: n for key, n in creature.trigger_uses.items() if not key.startswith(of_theirs)
        },
    )
    for key, maximum in (("hp", max_hp), ("dp", max_dp), ("mana", max_mana)):
        before, after = maximum(play, creature), maximum(play, kept)
        if before != after:
            value = getattr(creature, key)
            # One who is unhurt stays so, though to a player that might tell of a secret.
            is_full = value >= before and play.seat.is_gm
            setattr(kept, key, after if is_full else min(value, after))
    return kept


def _with_values_of(kept: Creature, profile: Profile) -> Profile:
    record = profile.record | {"secrets": kept.secrets, "trigger_uses": kept.trigger_uses}
    return replace(
        profile,
        hp=kept.hp,
        dp=kept.dp,
        mana=kept.mana,
        statuses=kept.statuses,
        injuries=kept.injuries,
        record={key: value for key, value in record.items() if value not in ([], {})},
    )


def check_names(play: Play, creature: Creature) -> None:
    """Put all that a creature names in its proper spelling, or refuse."""
    content = play.content
    worn = (armour for armour in content.armours if not armour.held)
    creature.weapon = _proper_name(creature.weapon, content.weapons, "weapon")
    creature.offhand = _proper_name(creature.offhand, content.weapons, "weapon")
    creature.style = _proper_name(creature.style, content.styles, "Fighting Style")
    creature.armour = _proper_name(creature.armour, worn, "armour")
    creature.class_ = _proper_name(creature.class_, content.classes, "class")
    creature.race = _proper_name(creature.race, content.races, "race")
    creature.traits = list(dict.fromkeys(content.trait[name].name for name in creature.traits))
    creature.carries = [find(name, content.weapons, "weapon").name for name in creature.carries]
    creature.actions = [find(name, content.actions, "action").name for name in creature.actions]
    creature.proficient = list(dict.fromkeys(map(ability_named, creature.proficient)))
    creature.passion = ability_named(creature.passion) if creature.passion else None
    creature.statuses = sorted({status_named(play, each) for each in creature.statuses} - {"none"})
    items = counted_out(creature.items, content.items)
    creature.items = [meant(name, (e.name for e in content.items)) or name for name in items]
    creature.languages, creature.injuries = list(creature.languages), list(creature.injuries)
    known_actions(play, creature)
    if creature.shield and not match("shield", (armour.name for armour in content.armours)):
        raise Malformed('It has a shield, but no armour is named "shield". Add one.')


def _proper_name(name: str | None, entries: Iterable[Named], what: str) -> str | None:
    if name is None or fold(name) in ("", "none"):
        return None
    return find(name, list(entries), what).name


def _given_or_maximum(play: Play, creature: Creature, given: int | None, maximum: Derived) -> int:
    """Return the given value, or the maximum if none is given. Refuse one above it."""
    most = maximum(play, creature)
    if given is not None and given > most:
        key = maximum.key
        raise Malformed(f"{key.removeprefix('max_')} is above the maximum, {most}. Set {key} too.")
    return most if given is None else given
