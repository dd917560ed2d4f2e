"""Prepare an Action: paid for now, and fired later."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, Protocol, runtime_checkable

from msgspec.structs import replace

from tabard.engine.commands.command import PlayCommand, Result, as_json
from tabard.engine.commands.parser import read_command
from tabard.engine.content.references import Rename
from tabard.engine.log.facts import Fact
from tabard.engine.log.sums import Note
from tabard.engine.model.seats import Seat, gm_seat
from tabard.engine.rules.wording import in_words
from tabard.games.fantasy_os.rules.fights.action_points import require_ap, require_up, spend_ap
from tabard.games.fantasy_os.state import Creature, Play, Prepared
from tabard.reading import coerce
from tabard.refusal import Illegal, Malformed, Unknown


class PreparedActionChanged(Fact):
    kind = "prepare"
    is_deed = True
    owner: Creature
    change: Literal["prepared", "fired", "lapsed"]

    def sentence(self) -> str:
        match self.change:
            case "prepared":
                return f"{self.owner} prepares an action"
            case "fired":
                return f"{self.owner}'s moment has come"
            case "lapsed":
                return f"{self.owner}'s prepared action lapses"


@runtime_checkable
class Priced(Protocol):
    """A command that takes AP, and so can be prepared."""

    def cost(self, play: Play) -> int: ...


def prepare(play: Play, owner: Creature, command: PlayCommand[Play], when: str) -> None:
    """Pay for a command, and store it on its owner until it is triggered."""
    if not isinstance(command, Priced):
        raise Malformed("That cannot be prepared. Choose an action that takes AP.")
    require_unprepared(owner)
    ap, words = command.cost(play), in_words(play, command, with_actor=False)
    secret = play.secret or command.secret or any(each.hidden for each in _targets(play, command))
    prepared = Prepared(
        command=as_json(command),
        ap=ap,
        words=words,
        when=when,
        by_gm=play.seat.is_gm,
        secret=secret,
    )
    store(play, owner, prepared)


def store(play: Play, owner: Creature, prepared: Prepared) -> None:
    """Pay for a prepared action, and give it to its owner to hold."""
    require_ap(play, owner, prepared.ap)
    prepared.waived = prepared.ap - spend_ap(play, owner, prepared.ap)
    prepared.unseen, owner.prepared = play.secret, prepared
    if play.keeps_log:
        words = prepared.words + (prepared.when and f", when {prepared.when}")
        plan = Note(words, "prepare", owner.id, gm_only=prepared.secret)
        play.report(PreparedActionChanged(owner, "prepared"), notes=[plan], rule="prepare")


def require_unprepared(owner: Creature) -> None:
    if owner.prepared:
        raise Illegal(f"{owner.name} has an action prepared already.")


def trigger(play: Play, owner: Creature, target: Creature | None = None) -> Result | None:
    """Run a prepared action, on anyone's turn, with the rights of whoever prepared it."""
    prepared = require_prepared(play, owner)
    command = read_command(prepared.command, play.game.verbs)
    assert isinstance(command, PlayCommand)
    if target is not None:
        if "target" not in command.__struct_fields__:
            raise Illegal(f"The action that {owner.name} has prepared takes no target.")
        command = replace(command, target=target.id)
    seat, prepared.firing = play.seat, True
    play.seat = gm_seat() if prepared.by_gm else Seat(id="", name=seat.name, heroes=[owner.id])
    try:
        play.report(PreparedActionChanged(owner, "fired"), rule="prepare", gm_only=command.secret)
        result = command.apply(play)
    finally:
        play.seat, prepared.firing = seat, False
    owner.prepared = None
    return result


def is_visibly_prepared(play: Play, owner: Creature) -> bool:
    """Return whether the seat knows that this creature has an action prepared."""
    return owner.prepared is not None and (play.seat.is_gm or not owner.prepared.unseen)


def can_retarget(owner: Creature) -> bool:
    """Return whether the prepared action can take another target.

    It can if it is aimed at anything but its owner.
    """
    return bool(owner.prepared and owner.prepared.command.get("target") not in (None, owner.id))


def require_prepared(play: Play, owner: Creature) -> Prepared:
    if not is_visibly_prepared(play, owner) or owner.prepared is None:
        raise Illegal(f"{owner.name} has no action prepared.")
    require_up(play, owner)
    if owner.prepared.secret and not play.seat.is_gm:
        raise Illegal("The GM prepared that in secret, and says when it fires.")
    return owner.prepared


def _targets(play: Play, command: PlayCommand[Play]) -> Iterator[Creature]:
    """Yield the creatures in a command's fields, other than its actor."""
    for key, field in coerce.fields_of(type(command)).items():
        if key != "who" and coerce.role_of(field.type) == "creature":
            given = getattr(command, key)
            for name in [given] if isinstance(given, str) else given or ():
                with suppress(Unknown):  # It may be a square.
                    yield play.creature(name)


def follow_rename(play: Play, rename: Rename) -> None:
    """Have each prepared action name a spell, a weapon or an item by its new name."""
    for prepared in filter(None, (each.prepared for each in play.everyone())):
        for field, kind in (("action", "actions"), ("weapon", "weapons"), ("thing", "items")):
            if old := prepared.command.get(field):
                prepared.command[field] = rename(kind, old)
                prepared.words = prepared.words.replace(old, prepared.command[field])
