"""What a character has that carries modifiers, triggers or immunities."""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from typing import Literal, get_args

from tabard.engine.content.entries import N
from tabard.engine.game.homebrew import Held
from tabard.engine.homebrew.wielding import as_wielded
from tabard.games.engarde.content.effects import Modifier
from tabard.games.engarde.content.entries import Content, Feature
from tabard.games.engarde.state import Character, Play
from tabard.games.engarde.terms import Rolled
from tabard.reading.words import fold, meant


def held(play: Play, creature: Character) -> tuple[Held, ...]:
    """List what a character has that carries any homebrew, from its Realm to its statuses."""
    content = play.content
    key: Hashable = creature.weapon
    if creature.realm or creature.calling or creature.traits or creature.kit:
        key = key, creature.realm, creature.calling, *creature.traits, 0, *creature.kit
    try:
        found = content.holdings[key]
    except KeyError:
        found = content.holdings[key] = tuple(filter(_carries_any, _lasting(play, creature)))
    return found + _passing(content, creature) if creature.wounds or creature.effects else found


def _lasting(play: Play, creature: Character) -> Iterator[Held]:
    content = play.content
    # A name that the library lacks carries nothing, so that its sheet still opens to be mended.
    yield from (Held("realms", each) for each in _among(content.realms, creature.realm))
    yield from (Held("callings", each) for each in _among(content.callings, creature.calling))
    yield from (Held("traits", each) for each in _among(content.traits, *creature.traits))
    for weapon in _among(content.weapons, creature.weapon):
        yield Held("weapons", as_wielded(play, weapon), in_plain_sight=True)
    for name in dict.fromkeys(map(fold, creature.kit)):
        yield from _named(content, "kit", name)


def _passing(content: Content, creature: Character) -> tuple[Held, ...]:
    found: tuple[Held, ...] = ()
    for wound in creature.wounds:
        # A secret Wound would show in the numbers of the sheet.
        if wound.name and not wound.secret:
            found += _named(content, "wounds", wound.name)
    for effect in creature.effects:
        if effect.defence or effect.tilt:
            found += _as_modifiers(
                effect.name, effect.rule, effect.defence, effect.tilt, effect.secret
            )
        elif effect.is_status:
            found += _named(content, "statuses", effect.name, secret=effect.secret)
    return found


def _among(entries: list[N], *names: str | None) -> list[N]:
    by_name = {entry.name: entry for entry in entries}
    found = dict.fromkeys(meant(name, by_name) for name in names if name)
    return [by_name[name] for name in found if name]


def _named(content: Content, kind: str, name: str, *, secret: bool = False) -> tuple[Held, ...]:
    entry = content.feature.get((kind, fold(name)))
    return (
        ()
        if entry is None
        else (Held(kind, entry, in_plain_sight=kind == "statuses", secret=secret),)
    )


def _carries_any(each: Held) -> bool:
    return bool(each.entry.modifiers or each.entry.triggers or each.entry.immune)


@lru_cache(maxsize=256)
def _as_modifiers(
    name: str,
    rule: str,
    defence: int,
    tilt: Literal["advantage", "disadvantage"] | None,
    secret: bool,
) -> tuple[Held]:
    """Say in modifiers what the `defence` and `tilt` of a spell, a token or a Wound do."""
    entry = Feature(name=name)
    if defence:
        entry.modifiers.append(Modifier(to="defence", add=str(defence)))
    if tilt:
        entry.modifiers += [Modifier(to=roll, tip=tilt) for roll in get_args(Rolled)]
    return (Held("spells" if rule == "spell-effects" else "", entry, True, rule, secret),)
