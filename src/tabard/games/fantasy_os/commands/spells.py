"""The verbs of spells and class skills."""

from tabard.board import Square
from tabard.engine.commands.command import Query, Result
from tabard.engine.content.entries import find
from tabard.engine.space.areas import arc
from tabard.engine.views.options import obstacle
from tabard.games.fantasy_os.commands.attacks import AttackOptions
from tabard.games.fantasy_os.commands.lookups import action_named, square_named, target_named
from tabard.games.fantasy_os.rules.magic import casting, targeting
from tabard.games.fantasy_os.rules.magic.casting import Casting
from tabard.games.fantasy_os.state import Play
from tabard.reading.fields import Count, Where, Who
from tabard.refusal import Forbidden


class Cast(AttackOptions):
    """Use a spell or a class skill, on a creature or at a square.

    With no map, `also` names the others in an area. Drag Along steps `to` a square.
    """

    positional = "who action target"
    phrase = "cast {action}[ at {target}]"
    who: Who
    action: str
    target: Who | None = None
    mana: Count | None = None
    also: list[Who] | None = None
    to: Where | None = None

    def vet(self, play: Play) -> None:
        super().vet(play)
        if self.also and play.board is not None:
            raise Forbidden("The map says who is caught. Only the GM can add to them.")

    def cost(self, play: Play) -> int:
        return self._casting(play).action.ap

    def run(self, play: Play) -> Result:
        return damage_result(play, casting.cast(play, play.creature(self.who), self._casting(play)))

    def _casting(self, play: Play) -> Casting:
        return Casting(
            action_named(play, self.action),
            target_named(play, self.target),
            self.mana,
            [play.creature(each) for each in self.also or ()],
            square_named(play, self.to),
            self.mode(),
        )


def damage_result(play: Play, dealt: dict[str, int]) -> Result:
    """Build a command's result from the damage dealt to those whom the seat sees."""
    seen = {who: damage for who, damage in dealt.items() if play.sees(play.creatures[who])}
    if not seen:
        return {}
    return {"dealt": seen} | ({"damage": sum(seen.values())} if len(seen) == 1 else {})


class Area(Query[Play]):
    """Work out which squares an area would cover, and whom it would catch."""

    positional = "who action square"
    who: Who
    action: str
    square: Where

    def run(self, play: Play) -> Result:
        content, user = play.game.shown_content(play), play.creature(self.who)
        action = find(self.action, [*content.items, *content.actions], "spell, skill or item")
        centre, aimed = play.square(self.square), Casting(action, play.square(self.square))
        if fault := obstacle(casting.resolve_targets, play, user, aimed):
            return {"squares": [], "caught": [], "fault": fault.message}
        caught, _ = casting.resolve_targets(play, user, aimed)
        covered: list[Square] = []
        if (board := play.known_board) and action.attack:
            covered = list(board.squares(arc(board, user, centre)))
        elif board:
            area = targeting.area_of(board, user, action, centre)
            covered = list(board.squares(area & ~play.unexplored if action.shape else area))
        return {
            "squares": [square.name for square in covered],
            "caught": [
                {"id": each.id, "cover": targeting.spell_cover(play, user, caught.origin, each)}
                for each in filter(play.sees, caught.creatures)
            ],
            "fault": None,
        }
