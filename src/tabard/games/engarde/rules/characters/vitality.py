"""Damage, healing, falling, and what becomes of the fallen. Only the GM declares a death."""

from collections.abc import Sequence
from typing import cast

from tabard.engine.context.resolver import Decision
from tabard.engine.log.facts import Dealt, Fact, Fell, Healed
from tabard.engine.log.sums import Note, Sum
from tabard.engine.rules.fights import Rose
from tabard.engine.space.placement import make_room
from tabard.games.engarde.rules.campaign.chronicle import record
from tabard.games.engarde.rules.characters.marks import mark
from tabard.games.engarde.rules.characters.sheet import max_vitality
from tabard.games.engarde.state import Character, Play
from tabard.games.engarde.terms import Fate
from tabard.refusal import Illegal


class HealedNothing(Healed):
    at_maximum: bool = True

    def sentence(self) -> str:
        return f"{self.target} has no Vitality to regain"


def hurt(
    play: Play,
    character: Character,
    amount: int,
    sums: Sequence[Sum] = (),
    dealer: Character | None = None,
) -> None:
    """Take Vitality from a character, who falls at 0. It passes modifiers and triggers by."""
    character.vitality = max(0, character.vitality - amount)
    if play.keeps_log:
        dealt = Dealt(character, amount, dealer.id if dealer else None)
        play.report(dealt, sums=sums, notes=[_vitality_note(character)])
    _rise_or_fall(play, character)


def heal(play: Play, character: Character, amount: int, sums: Sequence[Sum] = ()) -> None:
    """Restore Vitality up to the maximum. A fallen character rises."""
    if character.condition == "dead":
        raise Illegal(f"{character.name} is dead, and past healing.")
    healed = min(amount, max_vitality(play, character) - character.vitality)
    character.vitality += healed
    fact = HealedNothing if amount and not healed else Healed
    play.report(fact(character, healed, amount), sums=sums, notes=[_vitality_note(character)])
    _rise_or_fall(play, character)


def settle_vitality(play: Play, character: Character) -> None:
    """Bring Vitality and condition into line after a change to the sheet.

    Vitality is cut to a maximum that has fallen, and stays put when the maximum rises.
    """
    if character.vitality > (most := max_vitality(play, character)):
        character.vitality = most
        play.warn(f"{character} has {most} Vitality, which is the maximum", character)
    _rise_or_fall(play, character)


def _rise_or_fall(play: Play, character: Character) -> None:
    if character.condition == "up" and character.vitality == 0:
        character.condition = "fallen"
        play.report(Fell(character), rule="fall")
    elif character.condition == "fallen" and character.vitality > 0:
        character.condition = "up"
        play.report(Rose(character), rule="fallen")
        make_room(play, character, "map")


def _vitality_note(character: Character) -> Note:
    return Note(f"{character.vitality} Vitality left", "vitality", character.id)


_FATES = {
    "up": "Up with 1 Vitality",
    "wounded": "Up, with a Wound",
    "fallen": "Stays down",
    "dead": "Dead",
}


class Died(Fact):
    kind = "death"
    creature: Character

    def sentence(self) -> str:
        return f"{self.creature} is dead"


class StayedDown(Fell):
    fate: Fate = "fallen"

    def sentence(self) -> str:
        return f"{self.creature} stays down"


def ask_fate(play: Play, hero: Character) -> Fate:
    """Ask the GM what becomes of a fallen hero."""
    prompt = f"{hero.name} has fallen. What becomes of them?"
    decision = Decision(
        topic="fate", prompt=prompt, who=hero.id, for_gm=True, choices=_FATES, default="up"
    )
    return cast("Fate", play.ask(decision))


def apply_fate(play: Play, character: Character, fate: Fate) -> None:
    """Have a character die, stay down, or rise with 1 Vitality and perhaps a Wound."""
    if fate == "dead":
        character.condition, character.vitality = "dead", 0
        play.report(Died(character), rule="fallen")
        record(play, character, "hero", f"{character.name} died.")
        return
    character.condition, character.vitality = "fallen", 0
    if fate == "fallen":
        play.report(StayedDown(character), rule="fallen")
        return
    heal(play, character, 1)
    if fate == "wounded":
        mark(play, character, "wound", "A fall")


def require_up(play: Play, character: Character) -> None:
    if character.condition != "up":
        state = "is dead" if character.condition == "dead" else "has fallen"
        play.forbid(f"{character.name} {state} and cannot act.")
