"""Does what the effect keys of a spell or a trigger say, to those on whom they fall."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from tabard.dice import parse
from tabard.engine.game.homebrew import Held
from tabard.engine.homebrew.modifiers import bound_amount, origin
from tabard.engine.log.secrecy import is_open
from tabard.engine.log.sums import rolled_parts
from tabard.engine.model.state import FOES, PARTY
from tabard.engine.model.story_time import HOUR
from tabard.engine.rules.arrivals import summon
from tabard.engine.rules.saves import roll_saves
from tabard.games.engarde.content.effects import Effects, Trigger
from tabard.games.engarde.content.entries import Spell
from tabard.games.engarde.content.traps import Trap
from tabard.games.engarde.rules.characters.attributes import borrow, shift
from tabard.games.engarde.rules.characters.damage import (
    Harm,
    RolledAmount,
    harm_to,
    inflict,
    of_type,
    restore,
    set_off,
)
from tabard.games.engarde.rules.characters.effects import apply_effect, give_token, stays_secret
from tabard.games.engarde.rules.characters.marks import clear_mark
from tabard.games.engarde.rules.characters.statuses import end_status, give_status
from tabard.games.engarde.rules.checks import resists
from tabard.games.engarde.rules.d20 import Occasion
from tabard.games.engarde.rules.magic.targets import caught, caught_by_trap
from tabard.games.engarde.rules.magic.wording import lingering
from tabard.games.engarde.state import Character, Effect, Play
from tabard.games.engarde.terms import ATTRIBUTES


class Landing(Struct, kw_only=True):
    """Effects that are about to fall on some targets, with their amounts rolled."""

    source: Character | None
    """None for a trap."""
    effects: Effects
    name: str
    """What any effect that it leaves is called."""
    rule: str
    means: tuple[str, ...]
    blow: RolledAmount | None = None
    cure: RolledAmount | None = None


def land(
    play: Play, landing: Landing, targets: Sequence[Character], harms: Sequence[Harm] | None = None
) -> Sequence[Harm]:
    """Roll any saves, deal the damage, do the rest, and fire the triggers that follow.

    `harms` is the damage, if it has been worked out already. It is returned in any case.
    """
    blow, many = landing.blow, len(targets) > 1
    saved = _saves(play, landing, targets)
    if harms is None:
        harms = [
            harm_to(play, blow, each, saved=did, bystander=many)
            for each, did in zip(targets, saved, strict=True)
            if blow
        ]
    hurt_ones = inflict(play, harms, blow.source if blow else None)
    for target, did in zip(targets, saved, strict=True):
        if not did:
            _do_the_rest(play, landing, target)
    if blow:
        set_off(play, blow, harms, hurt_ones)
    return harms


def call_summons(play: Play, caller: Character, effects: Effects) -> None:
    """Bring in whoever is summoned. They first act when their side's next turn starts."""
    if effects.summon is not None:
        for key in summon(play, caller, effects.summon, effects.count):
            play.creatures[key].done = play.state.turn == caller.side


def take_effect(
    play: Play, holder: Character, aim: Character, held: Held, trigger: Trigger
) -> None:
    """Do what a trigger says. Only one for its fall can help or harm a holder who has fallen."""
    targets = [
        each
        for each in caught(play, holder, trigger, aim)
        if each is not holder or holder.is_up or trigger.on == "drops"
    ]
    if targets and trigger.touches_target:
        known = not held.secret and (held.in_plain_sight or is_open(holder, play.state))
        landing = Landing(
            source=holder,
            effects=trigger,
            # Everyone sees the names of effects, so an unknown trait's goes by what it does.
            name=held.entry.name if known else ", ".join(lingering(trigger)),
            rule="triggers",
            means=of_type(trigger.damage_type),
        )
        only = targets[0] if len(targets) == 1 and not _may_strike_on(play, targets[0]) else None
        landing.blow = _roll(play, holder, landing, held, trigger.damage, "damage", only)
        landing.cure = _roll(play, holder, landing, held, trigger.heal, "healing", None)
        land(play, landing, targets)
    call_summons(play, holder, trigger)


def fire_trap(play: Play, trap: Trap, victim: Character) -> None:
    """Do what a trap says: its dice first, and then any saves."""
    means = of_type(trap.damage_type)
    landing = Landing(source=None, effects=trap, name=trap.name, rule="trap-effects", means=means)

    def amount(text: str | None, purpose: str) -> RolledAmount | None:
        if text is None:
            return None
        dice = parse(text)
        parts = rolled_parts(play.roll(dice, None, purpose), dice, trap.name, "trap-effects")
        return RolledAmount(parts, means, logged=False)

    landing.blow, landing.cure = amount(trap.damage, "damage"), amount(trap.heal, "healing")
    land(play, landing, caught_by_trap(play, trap, victim))
    if trap.summon:
        side = PARTY if victim.side == FOES else FOES
        call_summons(play, replace(victim, side=side, group=None), trap)


def _may_strike_on(play: Play, character: Character) -> bool:
    """Whether it may have more Strikes to make, so that its own hurt bears on others' odds."""
    return any((play.content.spell[name].attacks or 0) > 1 for name in character.spells)


def _roll(
    play: Play,
    holder: Character,
    landing: Landing,
    held: Held,
    amount: str | None,
    purpose: str,
    only: Character | None,
) -> RolledAmount | None:
    if amount is None:
        return None
    dice = bound_amount(play, holder, amount)
    roll = play.roll(dice, holder, purpose, only=only)
    parts = rolled_parts(roll, dice, held.entry.name, "triggers")
    parts[0].origin = origin(holder, held)
    return RolledAmount(parts, landing.means, holder, logged=False)


def _saves(play: Play, landing: Landing, targets: Sequence[Character]) -> list[bool]:
    save, against = landing.effects.save, landing.effects.against
    if save is None:
        return [False] * len(targets)
    # The caster's Aether is not what the target rolls.
    means = tuple(word for word in landing.means if word not in ATTRIBUTES)
    occasion = Occasion("check", means, landing.source, len(targets) > 1)
    return roll_saves(
        play,
        targets,
        save,
        lambda each: resists(play, each, save, against, occasion),
        able=lambda each: each.is_up,
    )


def _do_the_rest(play: Play, landing: Landing, target: Character) -> None:
    """Do all but the damage to one target."""
    effects, source = landing.effects, landing.source
    if cure := landing.cure:
        restore(play, cure, target)
    for name in effects.cures:
        end_status(play, target, name)
    # A lasting spell with no rules of its own still shows on its target.
    shows = isinstance(effects, Spell) and effects.rounds > 1 and not effects.status
    if effects.lingers or shows:
        effect = Effect(
            name=landing.name,
            rule=landing.rule,
            rounds=effects.rounds or 1,
            ongoing=effects.ongoing,
            damage_type=effects.damage_type if effects.ongoing else None,
            defence=effects.defence,
            tilt=effects.tilt,
            secret=isinstance(effects, Spell) and stays_secret(play, target, landing.name),
        )
        apply_effect(play, target, effect)
    if effects.status:
        give_status(play, target, effects.status, effects.rounds)
    if effects.token:
        give_token(play, target)
    if effects.mends and target.wounds:
        clear_mark(play, target, "wound", 0)
    if effects.borrows and target is not source:
        if source is None:
            shift(play, target, effects.borrows, -1, effects.hours * HOUR, landing.name)
        else:
            borrow(play, source, target, effects.borrows, effects.hours * HOUR)
