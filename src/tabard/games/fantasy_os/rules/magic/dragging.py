"""The Protector's Drag Along."""

from tabard.board import Board, Square
from tabard.engine.context.resolver import Decision
from tabard.engine.log.facts import Fact
from tabard.engine.space.bodies import apart, direction, footing_of, in_the_way
from tabard.engine.space.placement import require_next_to
from tabard.engine.views.options import obstacle
from tabard.games.fantasy_os.rules.fights.holds import after_moving
from tabard.games.fantasy_os.rules.magic.skills import SkillEffect
from tabard.games.fantasy_os.rules.movement.moving import require_mobile, walk
from tabard.games.fantasy_os.rules.movement.pushing import land
from tabard.games.fantasy_os.rules.movement.steps import require_step
from tabard.games.fantasy_os.state import Creature, Play
from tabard.refusal import Illegal


class Dragged(Fact):
    kind = "move"
    is_deed = True
    dragger: Creature
    target: Creature

    def sentence(self) -> str:
        return f"{self.dragger} drags {self.target} along"


def drag_along(play: Play, dragger: Creature, target: Creature, to: Square | None) -> SkillEffect:
    """Plan a Reposition that pulls a neighbour into the square that is left.

    If either is large, the neighbour takes the same step instead.
    """
    if target is dragger:
        raise Illegal(f"{dragger.name} needs someone else to drag.")
    require_mobile(play, dragger)
    require_next_to(play, dragger, target)
    board, left, ways = play.board, dragger.at, []
    if board and left and target.at:
        if dragger.size == target.size == 1:
            _require_way(play, board, target, target.at, left)
        if to is not None:
            require_step(play, board, dragger, to)
        beside = [each for each in left.beside() if each in board]
        free = [each for each in beside if not obstacle(require_step, play, board, dragger, each)]
        away = left.shifted(*direction(target, dragger))
        ways = [to] if to else sorted(free, key=lambda each: apart(each, away))
        if not ways:
            raise Illegal(f"{dragger.name} has no free square to step to.")

    def carry_out() -> None:
        if not (board and left and (start := target.at)):
            play.report(Dragged(dragger, target), rule="drag-along")
            after_moving(play, target)
        elif walk(play, dragger, [way := _which_way(play, dragger, ways)], provoking=False):
            if target.at != start:  # A trap has thrown it clear.
                return
            step = start.shifted(*direction(left, way))
            if dragger.size == target.size == 1:
                _pull(play, board, dragger, target, start, left)
            elif not obstacle(_require_way, play, board, target, start, step):
                _pull(play, board, dragger, target, start, step)

    return carry_out


def _require_way(play: Play, board: Board, target: Creature, start: Square, end: Square) -> None:
    footing = footing_of(board, target)
    if start != end and not footing.can_slide(start, end):
        play.forbid(f"{target.name} cannot be pulled to {end.name}. Something is in the way.")
    if footing.ground(end).height > footing.ground(start).height:
        play.forbid(f"{target.name} cannot be pulled up to {end.name}.")


def _pull(
    play: Play, board: Board, dragger: Creature, target: Creature, start: Square, end: Square
) -> None:
    """Bring one who is dragged to a square, if it has room there."""
    has_room = footing_of(board, target).has_room(end)
    if has_room and not in_the_way(play.creatures.values(), target, end):
        target.at = end
        play.report(Dragged(dragger, target), rule="drag-along")
        land(play, board, target, start, end)


def _which_way(play: Play, dragger: Creature, ways: list[Square]) -> Square:
    if len(ways) == 1:
        return ways[0]
    question = Decision(
        topic="step",
        prompt=f"Where does {dragger.name} step?",
        who=dragger.id,
        choices={way.name: way.name for way in ways},
        default=ways[0].name,
    )
    return Square.named(play.ask(question))
