"""Fights, rounds and turns."""

from tabard.games.fantasy_os.action_points import AP_A_TURN
from tabard.games.fantasy_os.initiative import take_places
from tabard.games.fantasy_os.state import Creature, Place, Play
from tabard.refusal import Illegal

SECONDS_A_ROUND = 6


def start_fight(play: Play) -> None:
    if play.state.round:
        raise Illegal("A fight is on already. End it with peace.")
    if not any(creature.is_up for creature in play.creatures.values()):
        raise Illegal("Nobody is standing, so nobody can fight. Add some creatures first.")
    play.tell("fight", "The fight begins")
    take_places(play, list(play.creatures.values()))
    _start_round(play)


def end_fight(play: Play) -> None:
    require_fight(play)
    for creature in play.creatures.values():
        if creature.condition == "dying":
            play.forbid(f"{creature.name} is dying. Save them before the fight ends.")
    _close_turn(play)
    play.state.round, play.state.order = 0, []
    play.tell("peace", "The fight is over")


def end_turn(play: Play) -> None:
    """The turn passes down the order. After the last place, the round ends."""
    require_fight(play)
    later = _places_after(play.state.order, play.state.turn)
    _close_turn(play)
    if not _pass_down(play, later):
        _end_round(play)
        _start_round(play)


def join_fight(play: Play, creature: Creature) -> None:
    """A newcomer rolls and takes its place, and the current turn goes on."""
    if play.state.round and all(place.who != creature.id for place in play.state.order):
        take_places(play, [creature])


def leave_fight(play: Play, creature: Creature) -> None:
    if play.state.turn == creature.id:
        end_turn(play)


def whose_turn(play: Play) -> Creature | None:
    """Nobody's outside a fight, or in a round that began with nobody up."""
    return play.creatures.get(play.state.turn or "")


def require_fight(play: Play) -> None:
    if not play.state.round:
        raise Illegal("No fight is on. Start one with fight.")


def require_own_turn(play: Play, creature: Creature) -> None:
    require_fight(play)
    if play.state.turn != creature.id:
        raise Illegal(f"It is not {creature.name}'s turn.")


def _places_after(order: list[Place], who: str | None) -> list[Place]:
    return next((order[n:] for n, place in enumerate(order, 1) if place.who == who), [])


def _pass_down(play: Play, places: list[Place]) -> bool:
    """Come to each place in turn, until the owner of one is there and up to take it."""
    for place in places:
        creature = play.creatures.get(place.who)
        if creature is not None and creature.is_up:
            _open_turn(play, creature)
            return True
    return False


def _start_round(play: Play) -> None:
    play.state.round += 1
    play.tell("round", "Round {}", play.state.round, rule="time")
    _pass_down(play, play.state.order)


def _end_round(play: Play) -> None:
    play.state.seconds += SECONDS_A_ROUND


def _open_turn(play: Play, creature: Creature) -> None:
    play.state.turn = creature.id
    creature.ap = AP_A_TURN
    play.tell("turn", "{}'s turn", creature, rule="turn")


def _close_turn(play: Play) -> None:
    if creature := whose_turn(play):
        creature.ap = 0
    play.state.turn = None
