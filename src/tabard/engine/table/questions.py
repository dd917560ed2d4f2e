"""A command that lacks a face or a decision is parked, and run again from its start later."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from msgspec import Struct

from tabard.dice import Die, Expression, Roll, Source, TypedFaces, die_name
from tabard.engine.content.forms import Answer
from tabard.engine.context.resolver import Decision, Paused
from tabard.engine.log.events import Event
from tabard.engine.log.secrecy import shown_to
from tabard.engine.model.seats import GM, Seat
from tabard.engine.views.frame import QuestionView, WantedDice
from tabard.reading.words import listed
from tabard.refusal import Illegal


class Known(Struct):
    """The faces and answers that a command has so far.

    They are keyed by who, what for and which die, never by the order of asking. So a change at
    the table in between leads to a new question, not to a wrong answer or a second roll.
    """

    faces: dict[str, list[int]] = {}
    typed: list[str] = []
    answers: dict[str, str] = {}

    def rollers(self) -> set[str]:
        return {key.partition("|")[0] for key in self.faces}

    def all_faces(self) -> list[int]:
        return [face for faces in self.faces.values() for face in faces]


class Question(Struct, kw_only=True):
    key: str
    """Where in `Known` the answer goes."""
    seat: str
    prompt: str
    who: str | None = None
    decision: Decision | None = None
    dice: WantedDice | None = None


class Parked(Struct, kw_only=True):
    """A command that waits for an answer. It is plain data, so it survives a restart."""

    id: str
    seat: str
    command: dict[str, Any]
    actors: list[str]
    known: Known
    question: Question
    so_far: list[Event]
    public: bool
    """Whether the other players may know that the table is waiting."""
    saves: dict[str, Question] = {}
    """If it waits for saves, all that are still to be rolled, by id. The first is `question`."""

    @property
    def questions(self) -> dict[str, Question]:
        return self.saves or {self.id: self.question}


class Unanswered(Paused):
    """Stops a rule at a question."""

    def __init__(self, question: Question) -> None:
        self.question = question


class Attempt:
    """The resolver for one run of a command at a table. It stops at what it does not know yet."""

    def __init__(
        self,
        known: Known,
        source: Source,
        player_of: Callable[[str | None], Seat],
        *,
        live: bool,
    ) -> None:
        self.known = known
        self.typed_rolls: list[tuple[Die, ...]] = []
        self._source = source
        self._player_of = player_of
        self._live = live
        self._used: Counter[str] = Counter()
        self._rolling: tuple[str | None, str] = (None, "")
        self._faces_of_roll: list[int] = []
        self._saw_typed = False

    def roll(self, dice: Expression, who: str | None, purpose: str) -> Roll:
        self._rolling, self._faces_of_roll, self._saw_typed = (who, purpose), [], False
        roll = dice.roll(self)
        if self._saw_typed:
            self.typed_rolls.append(roll.dice)
        return roll

    def draw(self, count: int, faces: range) -> list[int]:
        who, purpose = self._rolling
        key = f"{who or ''}|{purpose}|{die_name(faces)}"
        had = self.known.faces.setdefault(key, [])
        start, end = self._used[key], self._used[key] + count
        if isinstance(self._source, TypedFaces):
            had[start:] = self._source.draw(count, faces)
            self._saw_typed = True
        elif missing := max(0, end - len(had)):
            self._ask_for_real_dice(key, missing, faces)
            had += self._source.draw(missing, faces)
        self._used[key] = end
        self._saw_typed |= key in self.known.typed
        self._faces_of_roll += had[start:end]
        return had[start:end]

    def decide(self, decision: Decision) -> str:
        stem = f"{decision.who or ''}|{decision.topic}"
        key = f"{stem}|{self._used[stem]}"
        self._used[stem] += 1
        answer = self.known.answers.get(key)
        if answer is not None and (decision.free_text or answer in decision.choices):
            return answer
        if self._live and (not decision.starts_roll or self._taps_to_roll(decision.who)):
            seat = GM if decision.for_gm else self._player_of(decision.who).id
            raise Unanswered(
                Question(
                    key=key, seat=seat, prompt=decision.prompt, who=decision.who, decision=decision
                )
            )
        if decision.default is None:
            raise Illegal(f"{decision.prompt} Answer on the line, with {decision.hint}.")
        return decision.default

    def finish(self) -> list[int]:
        """Check that all typed faces were used, and return the known ones that were not."""
        if isinstance(self._source, TypedFaces):
            self._source.finish()
        return [face for key, had in self.known.faces.items() for face in had[self._used[key] :]]

    def _taps_to_roll(self, who: str | None) -> bool:
        seat = self._player_of(who)
        return not (seat.is_gm or seat.real_dice or isinstance(self._source, TypedFaces))

    def _ask_for_real_dice(self, key: str, count: int, faces: range) -> None:
        who, purpose = self._rolling
        seat = self._player_of(who)
        if self._live and seat.real_dice:
            wanted = WantedDice(count, die_name(faces), faces[0], faces[-1])
            prompt = f"Roll {count}{wanted.die} for {purpose}."
            if self._faces_of_roll:
                # Or a critical hit's extra die would look like a refusal of the last answer.
                prompt += f" So far: {listed(map(str, self._faces_of_roll))}."
            raise Unanswered(Question(key=key, seat=seat.id, prompt=prompt, who=who, dice=wanted))


def question_view(
    parked: Parked, id: str, seat: Seat, seats: dict[str, Seat]
) -> QuestionView | None:
    question = parked.questions[id]
    asked = seats.get(question.seat, seats[GM])
    view = QuestionView(
        id=id, seat=asked.id, waiting_for=asked.name, may_cancel=may_cancel(parked, seat)
    )
    if parked.saves:
        # Whoever has rolled need not wait for the others to learn how it went.
        view.is_save = True
        view.so_far = shown_to(seat, parked.so_far) if parked.public else []
    if not (seat.is_gm or seat.id == asked.id):
        return view if parked.public or seat.id == parked.seat else None
    view.may_answer, view.prompt, view.who = True, question.prompt, question.who
    view.dice, view.so_far = question.dice, shown_to(seat, parked.so_far)
    if decision := question.decision:
        view.choices = [Answer(value, label) for value, label in decision.choices.items()]
        view.topic, view.free_text = decision.topic, decision.free_text
        view.default = decision.default
    return view


def may_cancel(parked: Parked, seat: Seat) -> bool:
    """Whether a seat may cancel: the GM, or a player whose own command has rolled nothing yet."""
    return seat.is_gm or (seat.id == parked.seat and not parked.known.all_faces())
