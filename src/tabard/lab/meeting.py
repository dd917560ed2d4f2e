"""Sets up the fight that the party would have with one group of a dungeon."""

from tabard.board import Board, Square
from tabard.engine.game.protocol import Play
from tabard.engine.model.state import Creature
from tabard.engine.rules import groups
from tabard.engine.space.bodies import apart, sight_between, within_touch
from tabard.engine.space.placement import free_squares
from tabard.engine.space.routes import paths_on
from tabard.reading.words import choose
from tabard.refusal import Illegal

_FIRST_SEEN_FROM = 8
"""In squares."""


def meet(play: Play, name: str) -> Play:
    """Alert a group. Outside a fight, also walk the heroes in until they first see it."""
    group = group_meant(play, name)
    members = [each for each in groups.groups_in(play)[group] if each.is_up and each.at]
    heroes = [each for each in play.heroes() if each.at]
    if play.board and members and heroes and not play.state.round:
        threshold = _threshold(play, play.board, heroes[0], members)
        for hero in heroes if threshold != heroes[0].at else ():
            free = free_squares(play, play.board, threshold, hero, in_sight=True)
            hero.at = next(free, hero.at)
    groups.alert(play, group)
    return play


def group_meant(play: Play, name: str) -> str:
    if not (known := groups.groups_in(play)):
        raise Illegal("Nobody in this scene is in a group.")
    return choose(name, known, "group")


def _threshold(play: Play, board: Board, hero: Creature, members: list[Creature]) -> Square:
    """Find the first square on a hero's way, through any doors, that has the group in sight."""
    start, opened = hero.at or Square(0, 0), (play.true_board or board).thrown_open
    nearest = min(members, key=lambda each: apart(hero, each))
    paths = paths_on(play.dungeon_rules.gait, opened)
    path = paths.cheapest(start, within_touch(opened, nearest))
    in_sight = (
        square
        for square in (start, *(path.squares if path else ()))
        if board.can_stand(square)
        for each in members
        if apart(square, each) <= _FIRST_SEEN_FROM and sight_between(board, square, each).centre
    )
    return next(in_sight, nearest.at or start)
