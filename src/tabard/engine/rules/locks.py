"""Locks, on doors and on chests, and what chests hold."""

from tabard.board import Square
from tabard.engine.game.protocol import Play
from tabard.engine.log.facts import Fact
from tabard.engine.model.dungeon import Chest, Lockable
from tabard.engine.model.state import Creature
from tabard.engine.space.bodies import touches
from tabard.engine.space.doors import find_door, lock_of, require_beside, require_near_if_unseen
from tabard.reading.words import fold, listed
from tabard.refusal import Illegal


class LockWorked(Fact):
    kind = "unlock"
    creature: Creature
    thing: str
    square: Square
    unlocked: bool
    key: str | None = None

    def sentence(self) -> str:
        did = "unlocks" if self.unlocked else "fails to unlock"
        how = f" with {self.key}" if self.key else ""
        return f"{self.creature} {did} {self.thing} at {self.square}{how}"


class ChestOpened(Fact):
    kind = "loot"
    creature: Creature
    chest: str
    found: list[str]

    def sentence(self) -> str:
        return f"{self.creature} goes through {self.chest}: {listed(self.found) or 'nothing'}"


def unlock(play: Play, creature: Creature, square: Square, tilt: int = 0) -> str:
    """Turn the key of a lock, or else try to pick it. Return the outcome."""
    lock, rules = require_lock(play, creature, square), play.dungeon_rules
    key = key_to(play, creature, lock)
    rules.spend(play, creature)
    picks = key is None and lock.locked
    outcome = rules.tinker(play, creature, picks, tilt) if picks else "success"
    lock.unlocked = "success" in outcome
    thing = lock.label if isinstance(lock, Chest) else "the door"
    play.report(LockWorked(creature, thing, square, lock.unlocked, key), rule="locks")
    return outcome


def require_lock(play: Play, creature: Creature, square: Square) -> Lockable:
    """Return the lock at a square, or refuse if the creature cannot try it."""
    play.dungeon_rules.require_able(play, creature)
    require_near_if_unseen(play, creature, square)
    lock: Lockable | None = chest_at(play, square)
    if isinstance(lock, Chest) and lock.is_locked:
        _require_within_reach(play, creature, lock)
    elif lock is None:
        require_beside(play, creature, door := find_door(play, creature, square))
        lock = lock_of(play, door)
    if lock is None or not lock.is_locked:
        raise Illegal(f"Nothing is locked at {square.name}.")
    if lock.locked is None and key_to(play, creature, lock) is None:
        play.forbid(f"This lock cannot be picked, and {creature.name} has no key to it.")
    return lock


def key_to(play: Play, creature: Creature, lock: Lockable) -> str | None:
    """Return the key to a lock, if the creature carries it."""
    carried = play.dungeon_rules.belongings(play, creature) if lock.key else ()
    return next((each for each in carried if fold(each) == fold(lock.key or "")), None)


def open_chest(play: Play, creature: Creature, square: Square) -> list[str]:
    """Empty a chest onto the party's pile of loot, and return what it held."""
    chest = require_chest(play, creature, square)
    play.dungeon_rules.spend(play, creature)
    found, chest.loot = chest.loot, []
    chest.opened = chest.unlocked = play.revealed = True
    if chest.pile:
        play.state.dungeon.chests.remove(chest)
    play.state.loot += found
    play.report(ChestOpened(creature, chest.label, found), rule="chests")
    return found


def require_chest(play: Play, creature: Creature, square: Square) -> Chest:
    play.dungeon_rules.require_able(play, creature)
    require_near_if_unseen(play, creature, square)
    if (chest := chest_at(play, square)) is None:
        raise Illegal(f"There is nothing to open at {square.name}.")
    _require_within_reach(play, creature, chest)
    if chest.opened and not chest.loot:
        raise Illegal(f"There is nothing left in {chest.label}.")
    if chest.is_locked:
        play.forbid(f"There is a lock on {chest.label}. Unlock it first.")
    return chest


def chest_at(play: Play, square: Square) -> Chest | None:
    """Return the chest on a square, if the seat knows of one."""
    if play.board is None or play.board.bit(square) & play.unexplored:
        return None
    chests = play.state.dungeon.chests
    return next((each for each in chests if each.square == square and not each.is_concealed), None)


def _require_within_reach(play: Play, creature: Creature, chest: Chest) -> None:
    if not touches(play.board, creature, chest.square):
        play.forbid(f"{creature.name} must be next to {chest.label} at {chest.at}.")
