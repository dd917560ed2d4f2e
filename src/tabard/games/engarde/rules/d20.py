"""Rolling a d20 plus an attribute, with modifiers, advantage and disadvantage."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from msgspec import Struct

from tabard.dice import Expression, Roll, parse
from tabard.engine.context.resolver import OutcomeOf
from tabard.engine.homebrew.modifiers import Applied, additions, modifiers_to, origin
from tabard.engine.log.sums import Note, Origin, Part, Sum, rolled, total_of
from tabard.games.engarde.rules.characters.holdings import held
from tabard.games.engarde.rules.characters.sheet import attribute_parts, bare_part
from tabard.games.engarde.state import Character, Play
from tabard.games.engarde.terms import Attribute, Rolled


class _Die(Struct, frozen=True):
    dice: Expression
    label: str
    rule: str


# By whether there is any advantage, and any disadvantage. Sources never stack.
_D20 = {
    (False, False): _Die(parse("1d20"), "d20", "check"),
    (True, False): _Die(parse("2d20kh1"), "d20 with advantage", "advantage"),
    (False, True): _Die(parse("2d20kl1"), "d20 with disadvantage", "advantage"),
    (True, True): _Die(parse("1d20"), "d20", "advantage-cancels"),
}
_PLAIN_D20 = _D20[False, False]

OutcomeOfD20 = Callable[[int, int], Hashable]
"""Maps a d20's face and its total to what follows, so that the odds can merge faces."""


class Tilt(NamedTuple):
    """One source of advantage or disadvantage."""

    helps: bool
    why: str
    rule: str
    origin: Origin | None = None


class Occasion(Struct, frozen=True, gc=False):
    """What a d20 is rolled for, which settles the modifiers that apply to it."""

    kind: Rolled
    means: tuple[str, ...] = ()
    target: Character | None = None
    bystander: bool = False
    """The roll bears only on whoever makes it, so the odds of others can pass it over."""


class D20Roll(Struct, gc=False):
    """A rolled d20 plus an attribute, with its working."""

    natural: int
    total: int
    notes: list[Note]
    roller: Character
    roll: Roll
    die: _Die
    bonus: list[Part]

    @property
    def sum(self) -> Sum:
        face = rolled(self.roll, self.die.label, self.die.rule)
        return Sum("Roll", [face, *self.bonus], self.total, self.roller.id)


def roll_d20(
    play: Play,
    character: Character,
    attribute: Attribute,
    tilts: Sequence[Tilt],
    occasion: Occasion,
    outcome_of: OutcomeOfD20 | None = None,
) -> D20Roll:
    """Roll a d20 plus an attribute and modifiers, with any advantage or disadvantage."""
    bonus, applied = bonus_of(play, character, attribute, occasion)
    if applied:
        tilts = [*tilts, *tilts_from(applied)]
        _use_up_effects(play, character)
    die, notes = _tilted(tilts) if tilts else (_PLAIN_D20, [])
    only, purpose = character if occasion.bystander else None, bonus[0].label
    added = total_of(bonus)
    if applied and any(each.modifier.add for each in applied):
        roll = play.roll(die.dice, character, purpose, only=only)
        alike = outcome_of and _by_addition(outcome_of, roll.total, added)
        bonus += additions(play, applied, only, alike)
        added = total_of(bonus)
    else:
        alike = outcome_of and _by_face(outcome_of, added)
        roll = play.roll(die.dice, character, purpose, alike, only)
    return D20Roll(roll.total, roll.total + added, notes, character, roll, die, bonus)


def bonus_of(
    play: Play, character: Character, attribute: Attribute, occasion: Occasion
) -> tuple[list[Part], list[Applied]]:
    """Return the parts of the attribute that is rolled, and the modifiers to the roll itself."""
    if not held(play, character):
        return [bare_part(character, attribute, "check")], []
    means, target = (attribute, *occasion.means), occasion.target
    parts = attribute_parts(play, character, attribute, "check", means, target)
    return parts, modifiers_to(play, occasion.kind, character, means, target)


def d20_for(*, helped: bool, hindered: bool) -> Expression:
    return _D20[helped, hindered].dice


def tilts_from(applied: Sequence[Applied]) -> list[Tilt]:
    return [
        Tilt(modifier.tip == "advantage", has.entry.name, has.rule, origin(owner, has))
        for owner, has, modifier in applied
        if modifier.tip
    ]


def from_fiction(tilt: int) -> list[Tilt]:
    """Return the advantage (1) or disadvantage (-1) that the table has granted."""
    return [Tilt(tilt > 0, "the fiction", "advantage")] * bool(tilt)


def cunning_tilts(play: Play, character: Character) -> list[Tilt]:
    state = play.state
    if character.stance == "cunning" and state.round and state.rulings.stance_effects:
        return [Tilt(True, "Cunning", "stance-effects")]
    return []


def _tilted(tilts: Sequence[Tilt]) -> tuple[_Die, list[Note]]:
    """Return the die that some tilts call for, and a note of each."""
    helped = hindered = False
    notes = []
    for helps, why, rule, source in tilts:
        helped, hindered = helped or helps, hindered or not helps
        notes.append(
            Note(f"{'Advantage' if helps else 'Disadvantage'}: {why}", rule, origin=source)
        )
    return _D20[helped, hindered], notes


def _by_face(outcome_of: OutcomeOfD20, added: int) -> OutcomeOf:
    return lambda face: outcome_of(face, face + added)


def _by_addition(outcome_of: OutcomeOfD20, face: int, added: int) -> OutcomeOf:
    return lambda more: outcome_of(face, face + added + more)


def _use_up_effects(play: Play, character: Character) -> None:
    """End the effects that last for one roll.

    A secret roll uses nothing up, since the sheet would show that it was made.
    """
    if not play.secret:
        character.effects = [effect for effect in character.effects if not effect.once]
