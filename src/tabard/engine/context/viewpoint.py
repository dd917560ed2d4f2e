"""What one seat knows of the world, and what it means by a name."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from tabard.board import Board, Mask, Square
from tabard.engine.content.entries import K_co
from tabard.engine.context.remembering import as_last_seen
from tabard.engine.context.sightings import traps_sighted
from tabard.engine.context.world import World
from tabard.engine.log.secrecy import is_open
from tabard.engine.model.dungeon import Sighting
from tabard.engine.model.seats import Seat
from tabard.engine.model.state import C_co, Creature, S_co, unpacked
from tabard.reading.words import choose, meant, unhyphenated
from tabard.refusal import Illegal

T = TypeVar("T")


class Viewpoint(World[C_co, S_co, K_co]):
    """The world as a seat finds it. Views and options ask this, and so keep the secrets."""

    def __init__(self, state: S_co, content: K_co, drawn: Board | None, seat: Seat) -> None:
        super().__init__(state, content, drawn)
        self.seat = seat
        self.view_cache: dict[Hashable, Any] = {}
        """Shared by all the viewpoints on one state."""

    def sees(self, creature: Creature) -> bool:
        """Whether the seat knows that this creature is there."""
        return not creature.hidden or self.controls(creature)

    def knows(self, creature: Creature) -> bool:
        """Whether the seat may know this creature's numbers."""
        return self.controls(creature) or is_open(creature, self.state)

    def controls(self, creature: Creature) -> bool:
        return self.seat.is_gm or creature.id in self.seat.heroes

    def seen(self) -> list[C_co]:
        return [creature for creature in self.creatures.values() if self.sees(creature)]

    def heroes(self) -> list[C_co]:
        return [creature for creature in self.seen() if creature.hero]

    def creature(self, name: str) -> C_co:
        """The creature that the seat means by an id or a name."""
        exact = self.creatures.get(name)
        if exact is not None and self.sees(exact):
            return exact
        by_id = {creature.id: creature for creature in self.seen()}
        by_name = {creature.name: creature for creature in by_id.values()}
        if found := meant(name, by_id):
            return by_id[found]
        # Screens send ids, and a refusal should not read one back.
        return by_name[choose(unhyphenated(name), by_name, "creature")]

    @property
    def unexplored(self) -> Mask:
        """The squares that the seat knows nothing of."""
        fog = self.state.fog
        return 0 if fog is None or self.seat.is_gm else ~unpacked(fog.explored)

    @property
    def out_of_sight(self) -> Mask:
        """The squares that the seat has explored, and knows only as they were."""
        fog = self.state.fog
        if fog is None or self.seat.is_gm:
            return 0
        return unpacked(fog.explored) & ~unpacked(fog.in_sight)

    @property
    def known_traps(self) -> list[Sighting]:
        """The traps that have been found, as the players last saw them."""
        return traps_sighted(self)

    @property
    def known_board(self) -> Board | None:
        """The board with its doors, ground and walls as the seat last saw them."""
        board, fog = self.board, self.state.fog
        if board is None or fog is None or self.seat.is_gm:
            return board
        return as_last_seen(board, fog)

    def square(self, name: str, *, unseen_too: bool = False) -> Square:
        if self.board is None:
            raise Illegal(f"This scene has no map, so there is no square {name}.")
        square = self.board.square(name)
        if self.board.bit(square) & self.unexplored and not unseen_too:
            raise Illegal(f"Nobody has seen {square.name} yet. Choose a square that is explored.")
        return square

    def cached(self, what: str, work_out: Callable[[], T]) -> T:
        """Compute part of a view once, for all the seats that see the same creatures."""
        held = (self.creatures.get(hero) for hero in self.seat.heroes)
        key = (what, self.seat.is_gm, *(each.id for each in held if each and each.hidden))
        if key not in self.view_cache:
            self.view_cache[key] = work_out()
        found: T = self.view_cache[key]
        return found
