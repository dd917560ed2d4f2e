"""Statuses: effects that take their rules from the library's entry of the same name, if any."""

from tabard.engine.homebrew.modifiers import immunity
from tabard.engine.homebrew.triggers import Immune
from tabard.games.engarde.content.effects import Modifier, Trigger
from tabard.games.engarde.rules.characters.effects import apply_effect, end_effect, stays_secret
from tabard.games.engarde.rules.characters.vitality import settle_vitality
from tabard.games.engarde.state import Character, Effect, Play
from tabard.reading.words import fold, meant


def give_status(
    play: Play,
    character: Character,
    name: str,
    rounds: int | None,
    rule: str = "status",
    *,
    anyway: bool = False,
) -> None:
    """Give a status for some rounds, or with none until it is ended.

    The immune are spared, unless it is given `anyway`. One that a secret command gives is a
    secret, unless the players know of it already.
    """
    name = status_named(play, character, name)
    if not anyway and (why := immunity(play, character, name)):
        play.report(Immune(character, name), notes=[why], rule="immunity")
        return
    secret = stays_secret(play, character, name)
    apply_effect(play, character, Effect(name=name, rule=rule, rounds=rounds, secret=secret))
    settle_vitality(play, character)


def require_open_to(play: Play, character: Character, name: str) -> None:
    if why := immunity(play, character, name):
        play.forbid(f"{character.name} cannot be {name}. {why.text}.")


def end_status(play: Play, character: Character, name: str) -> bool:
    """End a status, or any other effect of that name. Return whether there was one."""
    name = status_named(play, character, name)
    ending = [effect for effect in character.effects if fold(effect.name) == fold(name)]
    for effect in ending:
        end_effect(play, character, effect)
    return bool(ending)


def status_named(play: Play, character: Character, typed: str) -> str:
    """Return a status as the character or the library spells it, or else as it was typed."""
    borne = meant(typed, (effect.name for effect in character.effects))
    return borne or meant(typed, (each.name for each in play.content.statuses)) or typed


def is_harmful(play: Play, name: str) -> bool:
    """Judge whether a status is one to put on foes. One with no rules is taken to be."""
    entry = play.content.feature.get(("statuses", fold(name)))
    if entry is None or not (entry.modifiers or entry.triggers or entry.immune):
        return True
    helps = [*map(_modifier_helps, entry.modifiers), *map(_trigger_helps, entry.triggers)]
    return helps.count(False) > helps.count(True)


def _modifier_helps(modifier: Modifier) -> bool:
    lowers = (
        (modifier.add or "").startswith(("-", "−"))
        or (modifier.times is not None and modifier.times < 1)
        or modifier.tip == "disadvantage"
    )
    return lowers == (modifier.to == "damage-taken")


def _trigger_helps(trigger: Trigger) -> bool:
    on_holder = trigger.at == "self" and trigger.targets != "foes" and not trigger.radius
    return not (on_holder and trigger.harms)
