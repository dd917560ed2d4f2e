"""The places at a table. They stand outside undo, and their keys are the server's business."""

from typing import Literal

from msgspec import Struct

from tabard.words import look_up

GM = "gm"
DISPLAY = "display"
MOST_SEATS = 50

SeatRole = Literal["gm", "player", "display"]


class Seat(Struct, kw_only=True):
    id: str
    name: str
    role: SeatRole = "player"
    heroes: list[str] = []
    real_dice: bool = False
    """Its rolls ask for their faces, and it may type them in."""
    doing: str = ""
    """What it is busy with away from the table, such as a step of making a hero."""

    @property
    def is_gm(self) -> bool:
        return self.role == "gm"


def gm_seat() -> Seat:
    return Seat(id=GM, name="GM", role="gm")


def holder_of(creature: str, seats: dict[str, Seat]) -> Seat:
    """The seat that plays a creature: the GM's, unless a player holds it."""
    return next((seat for seat in seats.values() if creature in seat.heroes), seats[GM])


def hand_over(creature: str, to: Seat, seats: dict[str, Seat]) -> None:
    for seat in seats.values():
        seat.heroes = [hero for hero in seat.heroes if hero != creature]
    if not to.is_gm:
        seats[to.id].heroes.append(creature)


def seat_named(name: str, seats: dict[str, Seat]) -> Seat:
    return seats.get(name) or look_up(name, {seat.name: seat for seat in seats.values()}, "seat")
