"""Casting: Aether against the spell's tier, and a tithe whatever the result."""

from collections.abc import Sequence
from typing import get_args

from tabard.board import Square
from tabard.dice import parse
from tabard.engine.log.facts import Fact
from tabard.engine.log.sums import Sum, rolled_parts, total_of
from tabard.games.engarde.content.entries import Spell
from tabard.games.engarde.rules.characters.damage import (
    Harm,
    RolledAmount,
    adds_a_die,
    damage_to,
    roll_damage,
)
from tabard.games.engarde.rules.characters.marks import MISFIRE, mark
from tabard.games.engarde.rules.checks import Check, attempt
from tabard.games.engarde.rules.d20 import Occasion, Tilt
from tabard.games.engarde.rules.fights.strikes import (
    require_in_reach,
    require_strike,
    resolve_strike,
    spell_blow,
    strike_tilts,
)
from tabard.games.engarde.rules.fights.turns import uses_up_actions
from tabard.games.engarde.rules.magic.landing import Landing, call_summons, land
from tabard.games.engarde.rules.magic.targets import Aim, area_of, require_in_range, targets_of
from tabard.games.engarde.rules.magic.tithes import choose_tithe, pay_tithe
from tabard.games.engarde.state import Character, Play
from tabard.games.engarde.terms import Outcome, Tier

TIER_DIFFICULTIES: dict[Tier, int] = {"cantrip": 10, "lesser": 14, "greater": 18, "mythic": 22}


class SpellCast(Fact):
    kind = "cast"
    is_deed = True
    caster: Character
    spell: str
    target: Character | None
    difficulty: int
    square: Square | None = None

    def sentence(self) -> str:
        at = self.target or self.square
        aim = "" if at is None else f" at {at},"
        return f"{self.caster} casts {self.spell}{aim} against {self.difficulty}"


class Misfired(Fact):
    kind = "misfire"
    caster: Character
    spell: str

    def sentence(self) -> str:
        return f"{self.caster} misfires, and {self.spell} has no effect"


class StrikesBegun(Fact):
    """A spell with `attacks` was used. Its Strikes follow."""

    kind = "cast"
    is_deed = True
    caster: Character
    spell: str
    target: Character

    def sentence(self) -> str:
        return f"{self.caster} uses {self.spell} on {self.target}"


def cast(
    play: Play,
    caster: Character,
    spell: Spell,
    target: Aim,
    tilts: Sequence[Tilt] = (),
    *,
    tithe: str | None = None,
    price: str | None = None,
) -> tuple[Check, int]:
    """Cast a spell as the round's Strike, and pay its tithe. Return the check and the damage."""
    require_cast(play, caster, spell)
    targets = require_aim(play, caster, spell, target)
    cost = choose_tithe(play, caster, spell, tithe, price)
    if uses_up_actions(play):
        caster.struck = True
        if spell.recharge and spell.name not in caster.recharging:
            caster.recharging.append(spell.name)
    if spell.attacks:
        made = _make_strikes(play, caster, spell, targets[0], tilts)
    else:
        made = _roll_spell(play, caster, spell, target, targets, tilts)
    if cost is not None:
        pay_tithe(play, caster, spell, cost)
    return made


def require_cast(play: Play, caster: Character, spell: Spell) -> None:
    require_strike(play, caster)
    if spell.name in caster.recharging:
        play.forbid(f"{spell.name} has not recharged.")


def require_aim(play: Play, caster: Character, spell: Spell, target: Aim) -> list[Character]:
    """Return those whom a spell affects, or refuse a target that it cannot have."""
    targets = targets_of(play, caster, spell, target)
    if spell.attacks:
        require_in_reach(play, caster, targets[0])
    elif isinstance(target, Character):
        require_in_range(play, caster, spell, target)
    return targets


def require_known(play: Play, caster: Character, spell: Spell) -> None:
    if spell.name not in caster.spells:
        play.forbid(f"{caster.name} does not know {spell.name}.")


def _roll_spell(
    play: Play,
    caster: Character,
    spell: Spell,
    target: Aim,
    targets: list[Character],
    tilts: Sequence[Tilt],
) -> tuple[Check, int]:
    """Roll Aether, and land the spell or misfire. Its damage is the most that anyone seen takes."""
    aim, square = (None, target) if isinstance(target, Square) else (target, None)
    difficulty, occasion = TIER_DIFFICULTIES[spell.tier], Occasion("cast", spell.means, aim)
    check = attempt(play, caster, "aether", difficulty, tilts, occasion, dangerous=True)
    sums, landing, harms = [check.d20.sum], None, None
    if check.succeeded:
        blow = None
        if spell.damage is not None:
            dice = roll_damage(play, caster, parse(spell.damage), spell.name, great=check.great)
            blow = RolledAmount(dice, spell.means, caster, hits=True)
            if len(targets) == 1 and targets[0] is aim and not spell.save:
                sums.append(damage_to(play, blow, aim))
                harms = [Harm(aim, sums[-1].total or 0)]
            else:
                sums.append(Sum("Damage", dice, max(0, total_of(dice)), caster.id, open_total=True))
        landing = _landing(play, caster, spell, blow)
        if cure := landing.cure:
            sums.append(Sum("Healing", cure.parts, max(0, total_of(cure.parts))))
    play.report(
        SpellCast(caster, spell.name, aim, difficulty, square),
        sums=sums,
        notes=check.d20.notes,
        outcome=check.outcome,
        rule="cast",
        area=(landing and area_of(play.board, caster, spell, target)) or 0,
    )
    damage = 0
    if landing:
        dealt = land(play, landing, targets, harms)
        damage = max([each.amount for each in dealt if play.sees(each.target)], default=0)
        call_summons(play, caster, spell)
    else:
        play.report(Misfired(caster, spell.name), rule="cast")
        mark(play, caster, "complication", f"{MISFIRE} of {spell.name}")
    if check.great and not (spell.damage and adds_a_die(play, parse(spell.damage))):
        mark(play, caster, "boon", spell.name)
    return check, damage


def _make_strikes(
    play: Play, striker: Character, spell: Spell, target: Character, tilts: Sequence[Tilt]
) -> tuple[Check, int]:
    """Make a spell's Strikes, until either party falls. Return the best, and all the damage."""
    play.report(StrikesBegun(striker, spell.name, target), rule="several-strikes")
    blow, checks, damage = spell_blow(play, striker, spell), [], 0
    tilts = [*tilts, *strike_tilts(play, striker, target)]
    for made in range(spell.attacks or 0):
        if made:
            play.checkpoint()
        check, dealt = resolve_strike(play, striker, target, blow, tilts)
        checks.append(check)
        damage += dealt
        if check.succeeded:
            land(play, _landing(play, striker, spell, None), [target])
        if not (striker.is_up and target.is_up):
            break
    call_summons(play, striker, spell)
    return min(checks, key=lambda each: get_args(Outcome).index(each.outcome)), damage


def _landing(play: Play, caster: Character, spell: Spell, blow: RolledAmount | None) -> Landing:
    """Prepare a spell's effects, rolling any healing once for all of its targets."""
    landing = Landing(
        source=caster,
        effects=spell,
        name=spell.name,
        rule="spell-effects",
        means=spell.means,
        blow=blow,
    )
    if spell.heal is not None:
        dice = parse(spell.heal)
        parts = rolled_parts(play.roll(dice, caster, "healing"), dice, spell.name, "cast")
        landing.cure = RolledAmount(parts, spell.means, caster, logged=not spell.attacks)
    return landing
