"""Runs a rule on a copy of the play state, and either keeps all that it did or parks it."""

from collections.abc import Mapping
from copy import deepcopy
from secrets import token_hex

import msgspec

from tabard.dice import TypedFaces
from tabard.engine.commands.command import PlayCommand, Result, as_json
from tabard.engine.commands.parser import read_command
from tabard.engine.context.resolver import Decision
from tabard.engine.game.protocol import Play
from tabard.engine.log.events import Event
from tabard.engine.log.facts import Fact
from tabard.engine.log.secrecy import as_event
from tabard.engine.log.sums import Note
from tabard.engine.model.seats import GM, Seat, hand_over, holder_of, seat_named
from tabard.engine.rules import groups, reminders, traps
from tabard.engine.rules.authorisation import authorise
from tabard.engine.space import fog
from tabard.engine.space.areas import explored_part
from tabard.engine.space.trails import add_trails
from tabard.engine.table.history import Head
from tabard.engine.table.ink import Ink
from tabard.engine.table.patch import Tree
from tabard.engine.table.questions import Attempt, Known, Parked, Question, Unanswered
from tabard.engine.table.transaction import Transaction
from tabard.reading.words import listed
from tabard.refusal import Illegal, OverLimit, Refusal

MOST_PARKED = 100
MOST_PARKED_BY_A_PLAYER = 10
MOST_HEROES_OF_A_PLAYER = 8
LARGEST_SHEET = 32 * 1024


class DiceUnused(Fact):
    kind = "dice"
    faces: list[int]

    def sentence(self) -> str:
        return f"Rolled but not needed: {listed(map(str, self.faces))}"


class Dropped(Fact):
    kind = "cancel"
    verb: str
    cancelled: bool
    """Otherwise the table has moved on, and the rules now refuse it."""

    def sentence(self) -> str:
        why = "is cancelled" if self.cancelled else "can no longer happen"
        what = "request" if self.verb == "ask" else self.verb.replace("-", " ")
        return f"The {what} that was waiting {why}"


def perform(
    transaction: Transaction,
    command: PlayCommand,
    seat: Seat,
    known: Known | None = None,
    still_open: Mapping[str, Question] | None = None,
) -> Result:
    """Run a new command, or with `known`, one that was parked, with its saves `still_open`."""
    services, head = transaction.services, transaction.head
    state = transaction.copy_of_state()
    present = set(state.creatures)

    def roller_for(who: str | None) -> Seat:
        """Whoever makes a hero rolls for it. What a command summons is the GM's."""
        newcomer = None if who is None or who in present else state.creatures.get(who)
        if who and (who in present or (newcomer and not newcomer.hero)):
            return holder_of(who, head.seats)
        return seat

    attempt = Attempt(
        known or Known(),
        services.dice if command.dice is None else TypedFaces(command.dice),
        roller_for,
        live=services.live,
    )
    play = services.loader.load(state, attempt, seat)
    play.open_campaign(transaction.blobs, head.scenes)
    authorise(play, command)
    actors = [actor.id for actor in command.actors(play)]
    audience = _audience(command, seat, head)
    if known is None:
        _refuse_if_held_up(head, play, command, actors)
    before = msgspec.to_builtins(play.state, str_keys=True)
    watched = {each.id for each in play.creatures.values() if not each.hidden}
    occasion = "|".join([command.verb(), *actors, str(play.state.round), str(play.state.seconds)])
    try:
        if command.dice is None:
            _offer_old_dice(head.spare_dice.get(occasion), attempt)
        result = command.apply(play) or {}
        groups.wake_the_hurt(play)
        play.game.after_command(play)
    except Unanswered as stop:
        fog.settle(play)
        so_far = _events(play, attempt, head, audience)
        _park(
            transaction,
            command,
            play,
            attempt,
            actors,
            stop.question,
            _with_ids(stop, still_open or {}),
            so_far,
        )
        return {}
    unused = attempt.finish()
    fog.settle(play, watched)
    traps.show_sprung(play)
    groups.keep_watch(play)
    reminders.report_due(play)
    transaction.events += _events(play, attempt, head, audience)
    if unused:
        transaction.report(DiceUnused(unused), audience=[])
    after = transaction.push_step(
        play,
        before,
        command=as_json(command),
        occasion=occasion,
        known=attempt.known,
        retractable=not (attempt.known.all_faces() or play.revealed),
    )
    if not seat.is_gm:
        _limit_growth(seat, before["creatures"], after["creatures"])
    if _lays_new_map(before, after, play):
        Ink(head, play, transaction.blobs).wipe_all()
    head.spare_dice.pop(occasion, None)
    for newcomer in after["creatures"].keys() - before["creatures"].keys():
        if newcomer not in before["benched"] and play.creatures[newcomer].hero:
            hand_over(newcomer, seat, head.seats)
            head.seats[seat.id].doing = ""
    return result


def resume(transaction: Transaction, parked: Parked) -> Result:
    """Run a parked command again from its start, with the faces and answers that it has."""
    seats = transaction.head.seats
    del transaction.head.parked[parked.id]
    command = read_command(parked.command, transaction.services.game.verbs)
    assert isinstance(command, PlayCommand)
    seat = seats.get(parked.seat, seats[GM])
    return perform(transaction, command, seat, deepcopy(parked.known), parked.saves)


def gets_past_question(transaction: Transaction, parked: Parked) -> bool:
    """Resume a command unanswered, and say whether it has no more need of its question.

    If it still has, throw the transaction away.
    """
    others = transaction.head.parked.keys() - {parked.id}
    try:
        resume(transaction, parked)
    except Refusal:
        return False
    asked = (each.question for each in transaction.head.parked.values() if each.id not in others)
    return all(question.key != parked.question.key for question in asked)


def drop(transaction: Transaction, parked: Parked, *, cancelled: bool = True) -> None:
    """Give up a parked command. Faces that have fallen are never dropped in silence."""
    transaction.head.parked.pop(parked.id, None)
    faces = listed(map(str, parked.known.all_faces()))
    hidden = (each.id for each in transaction.copy_of_state().creatures.values() if each.hidden)
    unseen = not parked.known.rollers().isdisjoint(hidden)
    transaction.report(
        Dropped(parked.command["verb"], cancelled),
        notes=[Note(f"Faces dropped: {faces}", "gm-decides", gm_only=unseen)] if faces else [],
        audience=None if parked.public else [parked.seat],
    )


def _lays_new_map(before: Tree, after: Tree, play: Play) -> bool:
    """Whether a scene has gained a map, or had its own replaced by a map file."""
    if before["scene"] != after["scene"] or before["board"] == after["board"]:
        return False
    facts = (report.fact for report in play.reports if report.fact.kind == "map")
    return not before["board"] or any(getattr(each, "change", "") == "replaced" for each in facts)


def _limit_growth(seat: Seat, before: Tree, after: Tree) -> None:
    """Bound what a player adds to the play state, which is copied for every command."""
    makes_a_hero = any(after[each].get("hero") for each in after.keys() - before.keys())
    if makes_a_hero and len(seat.heroes) >= MOST_HEROES_OF_A_PLAYER:
        raise OverLimit(f"A player may make {MOST_HEROES_OF_A_PLAYER} heroes. Ask the GM for more.")
    for hero in before.keys() & after.keys() & set(seat.heroes):
        was, now = (len(msgspec.json.encode(each[hero])) for each in (before, after))
        if now > max(was + 16, LARGEST_SHEET):
            raise OverLimit("That sheet is full. Take something off it first.")


def _refuse_if_held_up(head: Head, play: Play, command: PlayCommand, actors: list[str]) -> None:
    acts = play.game.verbs[type(command)].who == "holder"
    for parked in head.parked.values():
        if command.passes_turn(play) or (acts and not set(actors).isdisjoint(parked.actors)):
            asked = head.seats.get(parked.question.seat if parked.public else GM, head.seats[GM])
            whom = "you" if asked.id == play.seat.id else "the GM" if asked.is_gm else asked.name
            raise Illegal(f"The table is waiting for {whom} to answer a question first.")


def _offer_old_dice(old: Known | None, attempt: Attempt) -> None:
    if old is None or attempt.known.all_faces():
        return
    faces = listed(map(str, old.all_faces()))
    offer = Decision(
        topic="old-dice",
        prompt=f"This was undone a moment ago, when the dice showed {faces}. Keep them?",
        for_gm=True,
        choices={"keep": "Keep the dice", "reroll": "Roll again"},
        default="keep",
    )
    if attempt.decide(offer) == "keep":
        attempt.known.faces, attempt.known.typed = old.faces, old.typed


def _audience(command: PlayCommand, seat: Seat, head: Head) -> list[str] | None:
    hearers = {seat_named(name, head.seats).id for name in command.hearers()}
    return sorted({seat.id, *hearers}) if hearers else None


def _events(play: Play, attempt: Attempt, head: Head, audience: list[str] | None) -> list[Event]:
    events = [
        as_event(report, play.state, head.seats.values(), audience, attempt.typed_rolls)
        for report in play.reports
    ]
    for event, report in zip(events, play.reports, strict=True):
        event.by = play.seat.name
        if report.area and play.board:
            squares = play.board.squares(explored_part(play, report.area))
            event.area = [square.name for square in squares]
    add_trails(play, events)
    return events


def _with_ids(stop: Unanswered, still_open: Mapping[str, Question]) -> dict[str, Question]:
    """Give ids to the saves that are waited for. Each keeps its own while others are answered."""
    ids = {question.key: asked for asked, question in still_open.items()}
    return {ids.get(each.question.key) or token_hex(3): each.question for each in stop.saves}


def _park(
    transaction: Transaction,
    command: PlayCommand,
    play: Play,
    attempt: Attempt,
    actors: list[str],
    question: Question,
    saves: dict[str, Question],
    so_far: list[Event],
) -> None:
    theirs = sum(each.seat == play.seat.id for each in transaction.head.parked.values())
    if theirs >= (MOST_PARKED if play.seat.is_gm else MOST_PARKED_BY_A_PLAYER):
        raise OverLimit(f"{theirs} questions are open. Answer or cancel some first.")
    asked = list(saves.values()) or [question]
    involved = [play.creatures.get(who or "") for who in (*actors, *(each.who for each in asked))]
    unseen = any(creature is not None and creature.hidden for creature in involved)
    secret = command.secret or play.secret
    if secret:
        for each in asked:
            each.seat = GM
    parked = Parked(
        id=next(iter(saves), token_hex(3)),
        saves=saves,
        seat=play.seat.id,
        command=as_json(command),
        actors=actors,
        known=attempt.known,
        question=question,
        so_far=so_far,
        public=not (secret or unseen or command.hearers()),
    )
    transaction.head.parked[parked.id] = parked
    transaction.pending = True
