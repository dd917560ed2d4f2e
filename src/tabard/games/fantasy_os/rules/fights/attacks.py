"""Attacks. There is no roll to hit: one that can be made deals its damage."""

from functools import lru_cache

from tabard.engine.homebrew.conditions import Means
from tabard.engine.log.facts import Fact
from tabard.engine.log.secrecy import is_open
from tabard.engine.log.sums import Note, Part, rolled
from tabard.engine.space.bodies import nearest_squares
from tabard.games.fantasy_os.content.entries import with_criticals
from tabard.games.fantasy_os.rules.creatures.attributes import attribute_parts
from tabard.games.fantasy_os.rules.creatures.classes import mana_rules
from tabard.games.fantasy_os.rules.creatures.sheet import level_bonus
from tabard.games.fantasy_os.rules.fights.action_points import require_ap, spend_ap
from tabard.games.fantasy_os.rules.fights.aiming import (
    PLAIN_ATTACK,
    AttackMode,
    AttackStats,
    aim,
    attack_stats,
    circumstances,
    require_sight,
)
from tabard.games.fantasy_os.rules.fights.blows import deal
from tabard.games.fantasy_os.rules.fights.damage import Blow, total_damage, words_for
from tabard.games.fantasy_os.rules.gear.hands import empty_hand
from tabard.games.fantasy_os.rules.magic.mana import (
    ManaChanged,
    earn_mana,
    require_mana,
    spend_mana,
)
from tabard.games.fantasy_os.state import Creature, Dropped, Play
from tabard.games.fantasy_os.terms import label, payment
from tabard.reading.words import fold
from tabard.refusal import Illegal

ATTACK_AP = 2
OFFHAND_AP = 1
DAMAGE_A_MANA = 2


class Attacked(Fact):
    kind = "attack"
    is_deed = True
    attacker: Creature
    target: Creature
    ranged: bool

    def sentence(self) -> str:
        return f"{self.attacker} attacks {self.target}"


def attack(
    play: Play,
    attacker: Creature,
    target: Creature,
    mode: AttackMode = PLAIN_ATTACK,
    checked: AttackStats | None = None,
) -> int:
    """Take the Attack action, and return the damage dealt.

    A bot that has just asked `can_hit` passes in the stats that it `checked`, to spare the repeat.
    """
    require_attack(play, attacker, mode)
    stats = checked or attack_stats(play, attacker, mode)
    multipliers = (circumstances if checked else aim)(play, attacker, target, stats, mode)
    spend_ap(play, attacker, attack_ap(mode))
    if mode.mana and (paid := spend_mana(play, attacker, mode.mana)) < mode.mana:
        short = Note(payment(paid, mode.mana, "Mana"), "ranger-mana", attacker.id)
        play.report(ManaChanged(attacker, "waived"), notes=[short], rule="gm-decides")
    if play.state.round:
        if mode.offhand:
            attacker.this_turn.append("offhand")
        elif attacker.class_ and (earned := mana_rules(play, attacker).for_an_attack):
            earn_mana(play, attacker, earned, "fighter-mana")
    return hit(play, attacker, target, stats, multipliers, mode)


def attack_ap(mode: AttackMode) -> int:
    return OFFHAND_AP if mode.offhand else ATTACK_AP


def require_attack(play: Play, attacker: Creature, mode: AttackMode = PLAIN_ATTACK) -> None:
    require_ap(play, attacker, attack_ap(mode))
    require_sight(play, attacker)
    if mode.offhand and "offhand" in attacker.this_turn:
        play.forbid(f"{attacker.name} has made this turn's offhand Attack.")
    if mode.mana:
        if not mana_rules(play, attacker).feeds_attacks:
            raise Illegal("Only a Ranger can put Mana into an Attack.")
        require_mana(play, attacker, mode.mana)


def hit(
    play: Play,
    attacker: Creature,
    target: Creature,
    stats: AttackStats,
    multipliers: list[Part],
    mode: AttackMode = PLAIN_ATTACK,
) -> int:
    """Roll and deal the damage of an Attack that is aimed and paid for."""
    attacker.ducking = False
    roll = play.roll(with_criticals(stats.dice), attacker, "damage")
    name = _dice_label(stats.weapon.name, stats.dice)
    critical = roll.dice and any(die.extra for die in roll.dice)
    dice = (
        rolled(roll, f"{name}, critical", "critical") if critical else rolled(roll, name, "attack")
    )
    blow = blow_of(attacker, stats, mode)
    parts = [dice, *bonuses(play, attacker, stats, mode, blow.means)]
    if target.effects or target.class_:
        parts += _target_bonuses(play, attacker, target)
    damage, amount = total_damage(play, blow, target, parts, multipliers)
    if play.keeps_log:
        ignored = mode.flanking and stats.ranged
        play.report(
            Attacked(attacker, target, stats.ranged),
            sums=[damage],
            notes=[Note("Flanking counts only in melee", "flanking-melee")] if ignored else (),
            outcome="critical-hit" if critical else None,
            rule="no-roll-to-hit",
        )
    flight = nearest_squares(attacker, target) if mode.thrown else None
    landing = flight[1] if flight else target.at
    dealt = deal(play, blow, target, amount)
    if mode.thrown:  # It leaves the hand last, so that its own triggers fire.
        thrown = empty_hand(attacker, offhand=False)
        play.state.dropped.append(Dropped(thrown, landing, attacker.id))
    return dealt


def blow_of(attacker: Creature, stats: AttackStats, mode: AttackMode = PLAIN_ATTACK) -> Blow:
    weapon = stats.weapon
    damage_type = mode.damage_type or weapon.damage_type
    means = _means(weapon.name, stats.attribute, damage_type, stats.ranged, mode.spell)
    return Blow(attacker, means, attack=True, gently=mode.gently)


def bonuses(
    play: Play, attacker: Creature, stats: AttackStats, mode: AttackMode, means: Means
) -> list[Part]:
    """List what the attacker adds to its weapon's dice, whoever the target is.

    Its modifiers to damage are not among them.
    """
    parts = (
        [] if mode.offhand else attribute_parts(play, attacker, stats.attribute, "attack", means)
    )
    if attacker.class_ and attacker.mana and mana_rules(play, attacker).adds_to_hits:
        parts.append(Part(attacker.mana, "Mana held", "fighter-mana"))
    if mode.mana:
        parts.append(Part(DAMAGE_A_MANA * mode.mana, f"for {mode.mana} Mana", "ranger-mana"))
    return parts


def _target_bonuses(play: Play, attacker: Creature, target: Creature) -> list[Part]:
    """List the damage that the target's own state adds: a weakness, or a Fighter's Mana."""
    parts = []
    for effect in target.effects:
        if effect.kind == "weakness" and effect.by == attacker.id:
            parts.append(Part(level_bonus(play, attacker), "weakness", "aim-at-weakness"))
    if target.class_ and target.mana and mana_rules(play, target).adds_to_hits:
        guarded = not is_open(target, play.state)
        parts.append(Part(target.mana, "target's Mana", "fighter-mana", gm_only=guarded))
    return parts


@lru_cache(maxsize=256)
def _means(
    weapon: str, attribute: str, damage_type: str, ranged: bool, spell: bool
) -> tuple[str, ...]:
    kind = "ranged" if ranged else "melee"
    return (kind, fold(weapon), attribute, *words_for(damage_type, spell=spell))


@lru_cache(maxsize=256)
def _dice_label(weapon: str, dice: str) -> str:
    """Label a weapon's roll, with its notation if the faces alone would not add up to it."""
    return label(weapon) if dice.isalnum() else f"{label(weapon)} ({dice})"
