"""Strikes against Defence: with a weapon, or with a declared damaging move."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from tabard.dice import Expression, parse
from tabard.engine.content.homebrew import PHYSICAL
from tabard.engine.context.resolver import Decision
from tabard.engine.homebrew.conditions import Means
from tabard.engine.log.facts import Fact
from tabard.engine.log.sums import Part, Sum, total_of
from tabard.engine.space.light import require_seen
from tabard.games.engarde.content.entries import Spell
from tabard.games.engarde.rules.characters.damage import (
    Harm,
    RolledAmount,
    adds_a_die,
    damage_to,
    deal,
    roll_damage,
)
from tabard.games.engarde.rules.characters.marks import mark
from tabard.games.engarde.rules.characters.sheet import defence_parts, weapon_of
from tabard.games.engarde.rules.characters.vitality import require_up
from tabard.games.engarde.rules.checks import SUCCESSES, Check, attempt
from tabard.games.engarde.rules.d20 import Occasion, Tilt
from tabard.games.engarde.rules.fights.distances import cover_tilts, require_reach
from tabard.games.engarde.rules.fights.shields import shield_parts
from tabard.games.engarde.rules.fights.stances import weapon_tilts
from tabard.games.engarde.rules.fights.turns import require_turn, uses_up_actions
from tabard.games.engarde.state import Character, Play
from tabard.games.engarde.terms import Attribute
from tabard.reading.words import fold
from tabard.refusal import Illegal

GREAT_HITS_A_WOUND = 3
_DICE_OF_A_MOVE = {f"1d{sides}": f"d{sides}" for sides in (4, 6, 8, 10, 12)}


class Struck(Fact):
    """A Strike was rolled. The outcome of its event says whether it hit."""

    kind = "strike"
    is_deed = True
    striker: Character
    target: Character
    ranged: bool

    def sentence(self) -> str:
        return f"{self.striker} strikes at {self.target}"


class MoveDeclared(Fact):
    kind = "declare"
    striker: Character
    move: str

    def sentence(self) -> str:
        return f"{self.striker} declares a move: {self.move}"


class Blow(Struct, frozen=True, gc=False):
    """What a Strike is made with."""

    label: str
    dice: Expression
    attribute: Attribute
    means: tuple[str, ...]
    one_of_several: bool = False


def strike(
    play: Play,
    striker: Character,
    target: Character,
    tilts: Sequence[Tilt] = (),
    attribute: Attribute | None = None,
) -> tuple[Check, int]:
    """Attack with the weapon in hand, against Defence. Return the check and the damage."""
    require_strike(play, striker)
    require_in_reach(play, striker, target)
    if more := strike_tilts(play, striker, target):
        tilts = [*tilts, *more]
    return resolve_strike(play, striker, target, weapon_blow(play, striker, attribute), tilts)


def weapon_blow(play: Play, striker: Character, attribute: Attribute | None = None) -> Blow:
    weapon = weapon_of(play, striker)
    return _blow(weapon.name, weapon.damage, attribute or weapon.attribute, weapon.means)


def spell_blow(play: Play, striker: Character, spell: Spell) -> Blow:
    """Return one Strike of a spell with `attacks`, whose dice and type replace the weapon's."""
    blow = replace(weapon_blow(play, striker), one_of_several=(spell.attacks or 0) > 1)
    if spell.damage:
        blow = replace(blow, label=spell.name, dice=parse(spell.damage))
    if spell.damage_type:
        weapons = fold(weapon_of(play, striker).damage_type)
        kept = (each for each in blow.means if each != weapons)
        blow = replace(blow, means=(*kept, fold(spell.damage_type)))
    return blow


def declare(
    play: Play,
    striker: Character,
    target: Character,
    move: tuple[str, str | None, Attribute],
    tilts: Sequence[Tilt] = (),
) -> tuple[Check, int]:
    """Attack with a declared damaging move. Return the check and the damage.

    `move` is what it is, its dice if the GM has named them, and its attribute.
    """
    require_strike(play, striker)
    require_target(play, striker, target)
    what, dice, attribute = move
    dice = dice or play.ask(
        Decision(
            topic="damage",
            prompt=f"{striker.name} tries this on {target.name}: {what}. Which die does it deal?",
            who=striker.id,
            for_gm=True,
            choices=_DICE_OF_A_MOVE,
            default="1d6",
        )
    )
    blow = _blow(what, dice, attribute, ("melee", PHYSICAL))
    play.report(MoveDeclared(striker, what), rule="damaging-move")
    return resolve_strike(play, striker, target, blow, tilts)


def defence_against(
    play: Play, target: Character, striker: Character, means: Means = ()
) -> list[Part]:
    """Return the parts of a target's Defence against one blow, shield included."""
    parts = defence_parts(play, target, means, striker)
    return parts + shield_parts(play, target, striker) if target.shield else parts


def require_strike(play: Play, character: Character) -> None:
    require_up(play, character)
    require_turn(play, character)
    if character.struck:
        play.forbid(f"{character.name} has used this round's Strike.")


def strike_tilts(play: Play, striker: Character, target: Character) -> list[Tilt]:
    """Return the advantage and disadvantage that stances and cover give a weapon Strike."""
    tilts = weapon_tilts(play, striker, target)
    return tilts + cover_tilts(play, striker, target) if play.board else tilts


def require_in_reach(play: Play, striker: Character, target: Character) -> None:
    require_target(play, striker, target)
    if play.board is not None:
        require_reach(play, striker, target, weapon_of(play, striker))


def require_target(play: Play, striker: Character, target: Character) -> None:
    if target is striker:
        raise Illegal(f"{striker.name} needs someone else to strike at.")
    if target.condition == "dead":
        play.forbid(f"{target.name} is dead.")
    if play.board is not None:
        require_seen(play, striker, target)


def resolve_strike(
    play: Play, striker: Character, target: Character, blow: Blow, tilts: Sequence[Tilt]
) -> tuple[Check, int]:
    """Roll to hit, and deal the damage and marks that follow."""
    if uses_up_actions(play):
        striker.struck = True
    if striker.hero and not play.secret:
        target.defence_known = True

    parts = defence_against(play, target, striker, blow.means)
    defence, occasion = total_of(parts), Occasion("strike", blow.means, target)
    check = attempt(play, striker, blow.attribute, defence, tilts, occasion, dangerous=True)
    if blow.one_of_several:
        play.checkpoint(check.outcome)
    great, landed, damage, working = False, None, 0, []
    if check.outcome in SUCCESSES:
        great, at_once = check.great, blow.one_of_several
        dice = roll_damage(play, striker, blow.dice, blow.label, great=great, at_once=at_once)
        landed = RolledAmount(dice, blow.means, striker, hits=True)
        working.append(damage_to(play, landed, target))
        damage = working[0].total or 0
    if play.keeps_log:
        against = Sum("Defence", parts, defence, target.id, target.defence_known)
        play.report(
            Struck(striker, target, "ranged" in blow.means),
            sums=[check.d20.sum, against, *working],
            notes=check.d20.notes,
            outcome=check.outcome,
            rule="strike",
        )

    if landed:
        deal(play, landed, [Harm(target, damage)])
    if great:
        _tally_great_hit(play, target)
        if not adds_a_die(play, blow.dice):
            mark(play, striker, "boon", "Strike")
    elif check.outcome == "complication":
        mark(play, striker, "complication", "Strike")
    return check, damage


@lru_cache(maxsize=256)
def _blow(label: str, dice: str, attribute: Attribute, means: tuple[str, ...]) -> Blow:
    return Blow(label, parse(dice), attribute, (*means, attribute))


def _tally_great_hit(play: Play, target: Character) -> None:
    target.great_hits += 1
    if target.great_hits >= GREAT_HITS_A_WOUND:
        target.great_hits = 0
        mark(play, target, "wound", "Three great hits")
