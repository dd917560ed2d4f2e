"""Effects that last some rounds: spells, ongoing damage, advantage tokens and invoked Wounds."""

from typing import Literal

from tabard.dice import Expression, parse
from tabard.engine.log.facts import Fact
from tabard.engine.log.secrecy import UNKNOWN
from tabard.engine.log.sums import rolled_parts
from tabard.games.engarde.rules.characters.damage import (
    Harm,
    RolledAmount,
    damage_to,
    deal,
    of_type,
)
from tabard.games.engarde.rules.characters.vitality import settle_vitality
from tabard.games.engarde.state import Character, Effect, Mark, Play


class EffectProgressed(Fact):
    """An effect began, dealt its ongoing damage, or ended."""

    kind = "effect"
    creature: Character
    effect: str
    stage: Literal["began", "hurt", "ended"]

    def sentence(self) -> str:
        match self.stage:
            case "began":
                return f"{self.creature}: {self.effect}"
            case "hurt":
                return f"{self.creature} suffers {self.effect}"
            case "ended":
                return f"{self.creature}: {self.effect} ends"


def apply_effect(play: Play, character: Character, effect: Effect) -> None:
    """Put an effect on a character, in place of any other of the same name and sort.

    A status stays beside the effect that a spell or a trigger of its name leaves.
    """
    key = effect.name, effect.is_status
    others = (each for each in character.effects if (each.name, each.is_status) != key)
    character.effects = [*others, effect]
    play.report(
        EffectProgressed(character, effect.name, "began"), rule=effect.rule, gm_only=effect.secret
    )


def stays_secret(play: Play, character: Character, name: str) -> bool:
    """Return whether a secret command gives an effect that the players do not know of already."""
    return play.secret and all(each.secret for each in character.effects if each.name == name)


def known_effects(play: Play, character: Character) -> list[Effect]:
    return [each for each in character.effects if play.seat.is_gm or not each.secret]


def give_token(play: Play, character: Character) -> None:
    """Give an advantage token, good for one roll.

    It lasts until the next round ends, which outside a fight is the first.
    """
    rounds = 2 if play.state.round else 1
    token = Effect(
        name="Advantage token", rule="advantage-token", rounds=rounds, tilt="advantage", once=True
    )
    apply_effect(play, character, token)


def invoke_wound(play: Play, character: Character, wound: Mark) -> None:
    """Give disadvantage on the next roll, for a Wound.

    The sheet shows the invoked Wound, so it is no longer a secret.
    """
    wound.secret = False
    name = f"Wound ({wound.name})" if wound.name else "Wound"
    apply_effect(
        play, character, Effect(name=name, rule="wound-tally", tilt="disadvantage", once=True)
    )


def tick_effects(play: Play) -> None:
    """End a round for all effects: deal the ongoing damage, and then count each one down.

    The benched take no damage, but their countdowns run.
    """
    for character in list(play.creatures.values()):
        for effect in character.effects:
            if effect.ongoing is not None and character.is_up:
                _deal_ongoing_damage(play, character, effect, parse(effect.ongoing))
    for character in play.everyone():
        for effect in character.effects:  # Ending one makes a new list.
            if effect.rounds is not None:
                effect.rounds -= 1
                if not effect.rounds:
                    end_effect(play, character, effect)


def pass_rounds(play: Play, rounds: int) -> None:
    """Run the effects for some rounds of story time outside a fight."""
    lasting = (effect.rounds or 0 for each in play.everyone() for effect in each.effects)
    for _ in range(min(rounds, max(lasting, default=0))):
        tick_effects(play)


def end_timed_effects(play: Play) -> None:
    """End every effect that is counted in rounds, as its fight ends."""
    for character in play.everyone():
        for effect in list(character.effects):
            if effect.rounds is not None:
                end_effect(play, character, effect)


def end_effect(play: Play, character: Character, effect: Effect) -> None:
    character.effects = [each for each in character.effects if each is not effect]
    rule = "status" if effect.rule == "status" else "round-end"
    play.report(EffectProgressed(character, effect.name, "ended"), rule=rule, gm_only=effect.secret)
    if effect.is_status:
        settle_vitality(play, character)


def _deal_ongoing_damage(
    play: Play, character: Character, effect: Effect, dice: Expression
) -> None:
    name = effect.name
    # A player who rolls real dice is told what the roll is for.
    roll = play.roll(dice, character, UNKNOWN if effect.secret else name)
    parts = rolled_parts(roll, dice, name, "round-end")
    of_a_spell = ("spell",) if effect.rule == "spell-effects" else ()
    blow = RolledAmount(parts, (*of_a_spell, *of_type(effect.damage_type)))
    damage = damage_to(play, blow, character)
    hurt = EffectProgressed(character, name, "hurt")
    play.report(hurt, sums=[damage], rule="round-end", gm_only=effect.secret)
    deal(play, blow, [Harm(character, damage.total or 0)])
