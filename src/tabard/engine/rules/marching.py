"""Moves the whole party at once, in single file."""

from itertools import chain, islice

from tabard.board import Board, Path, Square
from tabard.engine.game.protocol import Play
from tabard.engine.log.facts import Fact
from tabard.engine.model.state import Creature
from tabard.engine.rules.traps import spring
from tabard.engine.space.bodies import apart
from tabard.engine.space.placement import free_squares
from tabard.engine.space.routes import plan, ways_of
from tabard.engine.space.walking import Walk, walk
from tabard.refusal import Illegal

_PLACES_TRIED = 12


class Marched(Fact):
    kind = "move"
    is_deed = True
    leader: Creature
    to: Square

    def sentence(self) -> str:
        return f"{self.leader} leads the party to {self.to}"


def march(play: Play, board: Board, goal: Square) -> dict[str, list[Square]]:
    """Walk the nearest hero to a square, and the others after them. Return each one's path.

    The party halts where its leader springs a trap. Those who are down are carried along.
    """
    party = [each for each in play.heroes() if each.at and each.condition != "dead"]
    if not party:
        raise Illegal("No hero is on the map.")
    leader, path = _leader(play, party, goal)
    trail = [leader.at or goal]
    walks = {leader.id: (trail[0], led := walk(play, leader, path.squares))}
    trail += led.squares
    play.report(Marched(leader, end := leader.at or goal), rule="march")
    for hero in sorted(party, key=lambda each: apart(each, trail[0])):
        if hero is not leader and (start := hero.at):
            walks[hero.id] = start, (followed := _follow(play, board, hero, end, trail))
            trail = [start, *followed.squares, *trail]
    for who, (start, done) in walks.items():
        if done.squares:
            play.dungeon_rules.after_moving(play, play.creatures[who])
        spring(play, play.creatures[who], done.traps, [start, start, *done.squares][-2])
    return {who: done.squares for who, (_, done) in walks.items()}


def _leader(play: Play, party: list[Creature], goal: Square) -> tuple[Creature, Path]:
    """Choose the hero with the shortest way there, or refuse as for the nearest if none has one."""
    routes, refusals = [], []
    for hero in sorted(party, key=lambda each: apart(each, goal)):
        if hero.at == goal:
            return hero, Path((), 0)
        try:
            ways = ways_of(play, play.dungeon_rules.gait, hero)
            routes.append((hero, plan(play, ways, hero, [goal])))
        except Illegal as refusal:
            refusals.append(refusal)
    if not routes:
        raise refusals[0]
    return min(routes, key=lambda route: (not route[0].is_up, route[1].cost))


def _follow(play: Play, board: Board, hero: Creature, end: Square, trail: list[Square]) -> Walk:
    """Walk a hero to the first free place behind those ahead, or else to one near them."""
    ways = ways_of(play, play.dungeon_rules.gait, hero)
    free = ways.paths.footing.fits & ~ways.taken
    behind = (each for each in reversed(trail) if free & board.bit(each))
    nearby = free_squares(play, board, end, hero, in_sight=True)
    for place in chain(islice(behind, _PLACES_TRIED), islice(nearby, _PLACES_TRIED)):
        if (path := ways.to_any(board.bit(place))) is not None:
            return walk(play, hero, path.squares)
    play.warn(f"{hero.name} has no way to follow, and stays behind", hero)
    return Walk([], None, [])
