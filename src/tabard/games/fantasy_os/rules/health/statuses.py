"""Giving statuses, and ending them."""

from tabard.engine.content.references import Rename
from tabard.engine.homebrew.modifiers import immunity
from tabard.engine.homebrew.triggers import Immune
from tabard.engine.log.facts import Fact
from tabard.engine.log.sums import Note, Origin
from tabard.games.fantasy_os.rules.health.maximums import fit_to_maximums
from tabard.games.fantasy_os.rules.health.secrecy import record_secrecy
from tabard.games.fantasy_os.state import Creature, Effect, Play
from tabard.games.fantasy_os.terms import BLIND, GONE, GRAPPLED, SECONDS_A_ROUND, SILENCED, STATUSES
from tabard.reading.words import counted, match, meant, slug, title
from tabard.refusal import Illegal, Malformed

OTHER_NAMES = {"blinded": BLIND, "grapple": GRAPPLED, "silence": SILENCED}


class StatusChanged(Fact):
    kind = "status"
    creature: Creature
    status: str
    ended: bool = False

    def sentence(self) -> str:
        return f"{self.creature} is {'no longer ' if self.ended else ''}{title(self.status)}"


def status_named(play: Play, name: str) -> str:
    """Return the id of the status that a name means: the library's, the book's or a new one."""
    if not (written := slug(name)):
        raise Malformed("A status needs a letter or a digit.")
    if written in play.content.status or written in STATUSES:
        return written
    if defined := meant(name, play.content.status):
        return defined
    found = match(name, (*STATUSES, *OTHER_NAMES)) or written
    return OTHER_NAMES.get(found, found)


def add_status(creature: Creature, status: str) -> None:
    """Add a status with no time limit, without reporting it."""
    remove_status(creature, status)
    creature.statuses = sorted([*creature.statuses, status])


def remove_status(creature: Creature, status: str) -> None:
    """Remove a status and its timers, without reporting it."""
    creature.statuses = [each for each in creature.statuses if each != status]
    creature.effects = [each for each in creature.effects if not _is_timer_of(each, status)]


def clear_statuses(creature: Creature) -> None:
    creature.statuses, creature.effects, creature.grappled_by = [], [], []


def require_present(creature: Creature) -> None:
    if creature.condition in GONE:
        raise Illegal(f"{creature.name} is {creature.condition}, and can be given no status.")


def inflict(
    play: Play,
    creature: Creature,
    status: str,
    by: str,
    rounds: int | None,
    *,
    anyway: bool = False,
) -> bool:
    """Give a status, for some rounds or until it is ended. Report it, and return whether it took.

    A status that is there already is never made shorter. The out and the dead take none,
    and nor do the immune, unless it is given `anyway`.
    """
    if creature.condition in GONE:
        return False
    if not anyway and (why := immunity(play, creature, status)):
        play.report(Immune(creature, title(status)), notes=[why], rule="immunity")
        return False
    if status not in STATUSES:  # The book's own change what can be done, so they cannot be hidden.
        record_secrecy(play, creature, status)
    timers = [each.until for each in creature.effects if _is_timer_of(each, status)]
    until = None if rounds is None else play.state.seconds + rounds * SECONDS_A_ROUND
    lasting = status in creature.statuses and not timers
    if until is None:
        add_status(creature, status)
    elif not lasting and until >= max(timers, default=0):
        add_status(creature, status)
        creature.effects.append(Effect("status", status, by, until))
    notes = [Note(f"For {counted(rounds, 'round')}", "durations")] if rounds else []
    if status not in STATUSES:
        notes.append(_what_it_does(play, status))
    play.report(StatusChanged(creature, status), notes=notes, rule="statuses")
    fit_to_maximums(play, creature)
    return True


def cure(play: Play, creature: Creature, status: str) -> None:
    """End a status if the creature has it, and report that."""
    if status in creature.statuses:
        remove_status(creature, status)
        if status == GRAPPLED:
            creature.grappled_by = []
        away = not (creature.hero or creature.id in play.creatures)
        private = away or status in creature.secrets
        play.report(StatusChanged(creature, status, ended=True), rule="statuses", gm_only=private)
        fit_to_maximums(play, creature)


def follow_rename(play: Play, rename: Rename) -> None:
    """Have each status, with its timer and its secrecy, go by the id of its new name."""
    for creature in play.everyone():
        creature.statuses = sorted(set(map(slug, creature.statuses)))
        for effect in creature.effects:
            if effect.kind == "status":
                effect.name = slug(rename("statuses", effect.name))
        creature.secrets = [
            new if (new := slug(rename("statuses", old))) in creature.statuses else old
            for old in creature.secrets
        ]


def _what_it_does(play: Play, status: str) -> Note:
    entry = play.content.status.get(status)
    if entry is None or not (entry.text or entry.modifiers or entry.triggers or entry.immune):
        return Note("The GM says what it does", "statuses")
    text = entry.text or f"{entry.name} has rules of its own"
    return Note(text, "statuses", origin=Origin("statuses", entry.name))


def _is_timer_of(effect: Effect, status: str) -> bool:
    return effect.kind == "status" and effect.name == status
