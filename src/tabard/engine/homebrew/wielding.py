"""Ties a weapon's homebrew to the blows that are struck with it."""

from typing import TypeVar, cast

from msgspec.structs import replace

from tabard.engine.content.entries import Named
from tabard.engine.content.homebrew import Conditional, Holder, Modifier
from tabard.engine.game.protocol import Play
from tabard.engine.homebrew.conditions import rules_of
from tabard.engine.homebrew.vocabulary import condition_words
from tabard.reading.words import fold

W = TypeVar("W", bound=Named)
R = TypeVar("R", bound=Conditional)


def as_wielded(play: Play, weapon: W) -> W:
    """Return a weapon whose `hit` triggers and plain `damage` modifiers are for its own blows."""

    def tied(rule: R) -> R:
        return replace(rule, when=[*rule.when, weapon.name])

    holder = cast("Holder", weapon)
    return replace(
        weapon,
        triggers=[tied(each) if each.on == "hit" else each for each in holder.triggers],
        modifiers=[tied(each) if _is_plain(play, each) else each for each in holder.modifiers],
    )


def _is_plain(play: Play, modifier: Modifier) -> bool:
    """Whether it changes damage without saying of which blows, as a staff does with `spell`."""
    if modifier.to != "damage":
        return False
    words = condition_words(rules_of(play), play.content) if modifier.when else {}
    known = filter(None, (words.get(fold(word)) for word in modifier.when))
    return all(each.about != "means" for each in known)
