"""Fires a creature's triggers at a moment of play."""

from typing import Any

from tabard.engine.content.homebrew import Moment, Trigger
from tabard.engine.content.references import Rename
from tabard.engine.game.homebrew import Held
from tabard.engine.game.protocol import Play
from tabard.engine.homebrew.conditions import Means, applies, rules_of
from tabard.engine.homebrew.modifiers import origin
from tabard.engine.log.facts import Fact
from tabard.engine.log.secrecy import UNEXPLAINED
from tabard.engine.log.sums import Note
from tabard.engine.model.state import Creature
from tabard.reading.words import fold

_OCCASIONS: dict[Moment, str] = {
    "turn-start": "{}'s turn starts",
    "turn-end": "{}'s turn ends",
    "fight-start": "{} enters the fight",
    "hit": "{} hits",
    "hurt": "{} is hurt",
    "drops": "{} drops",
    "fells": "{} fells another",
}


class Triggered(Fact):
    """A trigger fires. Its name is in a note, so that it can be kept from the players."""

    kind = "trigger"
    holder: Creature
    on: Moment
    key: str

    def sentence(self) -> str:
        return f"{UNEXPLAINED} as {_OCCASIONS[self.on].format(self.holder)}"

    def as_json(self) -> dict[str, Any]:
        # The key holds the entry's name, which the players may not know.
        return {name: value for name, value in super().as_json().items() if name != "key"}


class Immune(Fact):
    """A status has no hold on a creature."""

    kind = "immune"
    creature: Creature
    status: str

    def sentence(self) -> str:
        return f"{self.creature} cannot be {self.status}"


def fire(
    play: Play, moment: Moment, holder: Creature, means: Means = (), other: Creature | None = None
) -> None:
    """Fire each of a creature's triggers for this moment whose words hold, in the order held.

    `other` is the other party: whom the holder hit or felled, or who hurt or dropped it.
    """
    if play.in_trigger:
        return
    rules = rules_of(play)
    # All are judged before any fires, so that one's healing does not put off a second phase.
    due = [
        (held, trigger_key(held, place), trigger)
        for held in rules.held(play, holder)
        for place, trigger in enumerate(held.entry.triggers)
        if trigger.on == moment and applies(play, trigger, holder, means, other)
    ]
    for held, key, trigger in due:
        target = holder if trigger.at == "self" else other
        if moment == "hurt" and target is holder and not holder.is_up:
            continue  # Only a trigger on `drops` can bring it back.
        if target is None or rules.is_needless(play, target, trigger):
            continue  # A line in the log would give away a trait that has done nothing.
        if _take_use(rules.trigger_uses(holder), key, trigger):
            source = Note(f"By {held.entry.name}", "triggers", origin=origin(holder, held))
            play.report(Triggered(holder, moment, key), notes=[source], rule="triggers")
            play.in_trigger = True
            try:
                rules.take_effect(play, holder, target, held, trigger)
            finally:
                play.in_trigger = False


def trigger_key(held: Held, place: int) -> str:
    """Name one of an entry's triggers apart from every other."""
    return f"{held.kind}/{fold(held.entry.name)}/{place}"


def renamed_uses(uses: dict[str, int], rename: Rename) -> dict[str, int]:
    """Carry a creature's count of uses over to an entry's new name."""
    split = ((key.split("/"), used) for key, used in uses.items())
    return {f"{kind}/{fold(rename(kind, name))}/{n}": used for (kind, name, n), used in split}


def _take_use(uses: dict[str, int], key: str, trigger: Trigger) -> bool:
    """Count a use of a limited trigger, unless it has none left."""
    if trigger.uses is None:
        return True
    if uses.get(key, 0) >= trigger.uses:
        return False
    uses[key] = uses.get(key, 0) + 1
    return True
