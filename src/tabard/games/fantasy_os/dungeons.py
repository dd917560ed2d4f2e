"""Fantasy OS's part in searches, locks, traps and sleeping groups."""

from collections.abc import Iterable

from tabard.board import Square
from tabard.engine.game.dungeon_rules import DungeonRules
from tabard.engine.log.facts import Fact
from tabard.games.fantasy_os.content.traps import Dungeon, Trap
from tabard.games.fantasy_os.rules.checks import RollMode, check_outcome, roll_check, secret_number
from tabard.games.fantasy_os.rules.fights import action_points, holds, turns
from tabard.games.fantasy_os.rules.health.statuses import status_named
from tabard.games.fantasy_os.rules.magic.effects import carry_out_trap
from tabard.games.fantasy_os.rules.movement import routes
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import Ability, label

EXPLORE_AP = 1


class Tried(Fact):
    """A check whose number the players do not learn."""

    kind = "check"
    creature: Creature
    test: Ability

    def sentence(self) -> str:
        return f"{self.creature} checks {label(self.test)}"


class FantasyOSDungeons(DungeonRules[Play, Creature]):
    dungeon_type = Dungeon
    cost = f"{EXPLORE_AP} AP"
    gait = staticmethod(routes.gait)

    def require_able(self, play: Play, creature: Creature, *, free: bool = False) -> None:
        action_points.require_ap(play, creature, 0 if free else EXPLORE_AP)

    def spend(self, play: Play, creature: Creature) -> None:
        action_points.spend_ap(play, creature, EXPLORE_AP)

    def notice(self, play: Play, creature: Creature, tilt: int) -> int:
        made = roll_check(play, creature, "perception", RollMode(tilt > 0, tilt < 0))
        play.report(Tried(creature, "perception"), sums=[made.sum], notes=made.notes, rule="search")
        return made.total

    def tinker(self, play: Play, creature: Creature, number: int, tilt: int) -> str:
        made = roll_check(
            play,
            creature,
            "manual-dexterity",
            RollMode(tilt > 0, tilt < 0),
            lambda face, total: check_outcome(face, total, number),
        )
        play.report(
            Tried(creature, "manual-dexterity"),
            sums=[made.sum, secret_number(number)],
            notes=made.notes,
            outcome=made.against(number),
            rule="exploring",
        )
        return made.against(number)

    def belongings(self, play: Play, creature: Creature) -> Iterable[str]:
        return filter(None, (*creature.items, creature.weapon, creature.offhand, *creature.carries))

    def check_trap(self, play: Play, trap: Trap) -> None:
        for status in filter(None, (trap.status, *trap.cures)):
            status_named(play, status)

    def fire(self, play: Play, trap: Trap, victim: Creature, came_from: Square) -> None:
        carry_out_trap(play, trap, victim, came_from)

    def after_moving(self, play: Play, creature: Creature) -> None:
        holds.after_moving(play, creature)

    def join_fight(self, play: Play, creatures: list[Creature]) -> None:
        turns.join_fight(play, creatures)
