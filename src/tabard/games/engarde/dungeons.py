"""EnGarde's rulings on searches, locks, traps and groups."""

from tabard.board import Square
from tabard.board.paths import DiagonalPaths
from tabard.engine.game.dungeon_rules import DungeonRules
from tabard.games.engarde.content.traps import Dungeon, Trap
from tabard.games.engarde.rules import exploring
from tabard.games.engarde.rules.characters.vitality import require_up
from tabard.games.engarde.rules.d20 import from_fiction
from tabard.games.engarde.rules.fights import strikes, turns
from tabard.games.engarde.rules.magic.landing import fire_trap
from tabard.games.engarde.state import Character, Play


class EnGardeDungeons(DungeonRules[Play, Character]):
    dungeon_type = Dungeon
    cost = "your Strike"

    gait = staticmethod(DiagonalPaths)

    def require_able(self, play: Play, creature: Character, *, free: bool = False) -> None:
        if free:
            require_up(play, creature)
            turns.require_turn(play, creature)
        else:
            strikes.require_strike(play, creature)

    def spend(self, play: Play, creature: Character) -> None:
        creature.struck |= turns.uses_up_actions(play)

    def notice(self, play: Play, creature: Character, tilt: int) -> int:
        return exploring.notice(play, creature, from_fiction(tilt))

    def tinker(self, play: Play, creature: Character, number: int, tilt: int) -> str:
        return exploring.tinker(play, creature, number, from_fiction(tilt))

    def belongings(self, play: Play, creature: Character) -> list[str]:
        return [*creature.kit, *filter(None, [creature.weapon])]

    def fire(self, play: Play, trap: Trap, victim: Character, came_from: Square) -> None:
        fire_trap(play, trap, victim)

    def after_moving(self, play: Play, creature: Character) -> None:
        """Nothing follows from the ground in EnGarde."""

    def join_fight(self, play: Play, creatures: list[Character]) -> None:
        turns.join_woken(play, creatures)
