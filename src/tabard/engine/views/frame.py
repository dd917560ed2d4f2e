"""What a seat is shown. A view is built field by field, so whatever is not named stays private."""

from msgspec import Struct

from tabard.engine.content.forms import Answer
from tabard.engine.log.events import Event
from tabard.engine.model.clocks import ProgressClock, Reminder
from tabard.engine.model.no_gm import Outcome
from tabard.engine.model.seats import Seat
from tabard.engine.model.state import Theme
from tabard.engine.views.board import BoardStamp
from tabard.engine.views.dungeon import GroupView, StairsPrompt
from tabard.engine.views.money import MoneyView


class WantedDice(Struct):
    count: int
    die: str
    lowest: int
    highest: int


class QuestionView(Struct, kw_only=True):
    """An open question. Those who cannot answer it learn only for whom the table waits."""

    id: str
    seat: str
    waiting_for: str
    may_answer: bool = False
    may_cancel: bool = False
    prompt: str = ""
    who: str | None = None
    topic: str = ""
    choices: list[Answer] = []
    free_text: bool = False
    default: str | None = None
    dice: WantedDice | None = None
    so_far: list[Event] = []
    is_save: bool = False
    """It is one of the saves that players are asked for together."""


class Absentee(Struct):
    id: str
    name: str
    hero: bool
    drawing: str
    condition: str


class NoGmView(Struct):
    begun: bool
    outcome: Outcome | None
    trial: bool


class Frame(Struct, kw_only=True):
    """The part of a view that the engine fills. A game's view extends it with `creatures`."""

    game: str
    name: str
    """That of the scene in play."""
    campaign: str
    round: int
    turn: str | None
    """None outside a fight, and while the turn is that of someone the seat cannot see."""
    seconds: int
    board: BoardStamp | None
    theme: Theme
    ink: str
    """Changes whenever what is drawn on the map does. It is empty while nothing is."""
    journal: int
    """Grows whenever what the seat can read of the journal changes. It is 0 until then."""
    groups: list[GroupView]
    """For the GM alone."""
    on_stairs: list[StairsPrompt]
    content: str
    """Changes whenever the content that the seat can fetch may have."""
    scenes: str
    """For the GM, changes whenever the prepared scenes do."""
    visited: list[str]
    """For the GM, the scenes that are kept as the party left them."""
    stamp: str
    """For the GM, changes whenever the play state does."""
    rulings: dict[str, bool | int]
    seat: Seat
    seats: list[Seat]
    questions: list[QuestionView]
    benched: list[Absentee]
    loot: list[str]
    shareable: list[str]
    """The loot that is counted, and so can be shared."""
    money: MoneyView | None
    """None while the campaign makes no use of it."""
    shown: list[str]
    """The pictures that the seat has been shown, and that are not taken down."""
    sound: str | None
    """For the shared display alone, the sound of the scene in play."""
    clocks: list[ProgressClock]
    reminders: list[Reminder]
    """For the GM alone, the soonest first."""
    finds: list[int]
    """For the GM, the numbers of what tables have given that can still be added."""
    no_gm: NoGmView | None
    """None while the GM runs the table."""
    may_undo: bool
    may_redo: bool
