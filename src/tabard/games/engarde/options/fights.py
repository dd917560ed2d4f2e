"""A character's Stance, Strike, Move and shield."""

from collections.abc import Iterator
from functools import partial

from tabard.board import Square
from tabard.engine.commands.command import as_json
from tabard.engine.content import drawings
from tabard.engine.log.sums import total_of
from tabard.engine.views.doors import door_choices
from tabard.engine.views.options import Action, Approach, Choice, Reach, first_open, obstacle
from tabard.games.engarde.commands.fights import End, Guard, Stance, Strike
from tabard.games.engarde.commands.moves import Door, Move
from tabard.games.engarde.rules.characters.sheet import move_metres, weapon_of
from tabard.games.engarde.rules.d20 import Occasion, bonus_of, tilts_from
from tabard.games.engarde.rules.fights import (
    closing,
    distances,
    moves,
    shields,
    stances,
    strikes,
    turns,
)
from tabard.games.engarde.state import Character, Play
from tabard.games.engarde.terms import STANCES
from tabard.games.engarde.view import knows_defence

_STANCE_EFFECTS = {
    "defensive": "Disadvantage on your weapon Strikes, and on those at you",
    "aggressive": "Advantage on your weapon Strikes, and on those at you",
    "cunning": "Advantage on your checks during a fight",
}


def actions(play: Play, character: Character) -> Iterator[Action]:
    yield _strike(play, character)
    yield _stance(play, character)
    yield _move(play, character)
    yield from _doors(play, character)
    if character.shield:
        yield _guard(play, character)
    # It needs words, so a screen fills in the `declare` command itself.
    yield Action(
        id="declare",
        label="Damaging move",
        group="fight",
        rule="damaging-move",
        obstacle=obstacle(strikes.require_strike, play, character),
        rolls=True,
    )
    if play.state.round:
        yield Action(
            id="end",
            label="End turn",
            group="turn",
            rule="side-turn",
            obstacle=obstacle(turns.require_turn, play, character),
            command=as_json(End(character.id)),
        )


def others_standing(play: Play, character: Character) -> list[Character]:
    """Return the others standing whom the seat sees: foes first, and the awake before sleepers."""
    others = (each for each in play.seen() if each is not character and each.is_up)
    return sorted(others, key=lambda each: (each.side == character.side, each.asleep))


def _strike(play: Play, striker: Character) -> Action:
    def notes(target: Character) -> Iterator[str]:
        if knows_defence(play, target):
            # What a foe has against this kind of blow is not known until it is felt.
            means = blow.means if play.knows(target) else ()
            yield f"Defence {total_of(strikes.defence_against(play, target, striker, means))}"
        _, applied = bonus_of(play, striker, blow.attribute, Occasion("strike", blow.means, target))
        sources = [*strikes.strike_tilts(play, striker, target), *tilts_from(applied)]
        tilts = {tilt.helps for tilt in sources}
        if len(tilts) == 1:
            yield "advantage" if True in tilts else "disadvantage"

    weapon, blow = weapon_of(play, striker), strikes.weapon_blow(play, striker)
    targets = others_standing(play, striker)
    choices = [
        Choice(
            label=target.name,
            command=as_json(Strike(striker.id, target.id)),
            obstacle=obstacle(strikes.require_in_reach, play, striker, target),
            creature=target.id,
            notes=list(notes(target)),
            marks=[tilt.why for tilt in distances.cover_tilts(play, striker, target)],
        )
        for target in targets
    ]
    unable = obstacle(strikes.require_strike, play, striker)
    if play.state.round and not (unable or obstacle(moves.require_move, play, striker)):
        squares = [at for at in closing.squares_to_strike_from(play, striker) if at != striker.at]
        for choice, target in zip(choices, targets, strict=True):
            if choice.obstacle and target.side != striker.side:
                choice.approach = _approach(play, striker, target, squares)
    return Action(
        id="strike",
        label="Strike",
        group="fight",
        rule="strike",
        drawing=drawings.of_entry("weapons", weapon),
        detail=f"{weapon.name}, {weapon.damage}",
        obstacle=unable,
        attacks=True,
        rolls=True,
        choices=choices,
        likely_target=first_open(choices, lambda who: play.creatures[who].side != striker.side),
    )


def _approach(
    play: Play, striker: Character, target: Character, squares: list[Square]
) -> Approach | None:
    """Offer the Move to the first of these squares that has the target in reach."""
    end = next((at for at in squares if closing.in_reach(play, striker, target, at)), None)
    if end is None:
        return None
    route = moves.route(play, striker, end)
    return Approach(
        command=as_json(Strike(striker.id, target.id, via=end.name)),
        path=[square.name for square in route.squares],
        cost=f"{route.metres:.3g} m",
    )


def _stance(play: Play, character: Character) -> Action:
    effects = _STANCE_EFFECTS if play.state.rulings.stance_effects else {}
    choices = [
        Choice(
            label=stance.capitalize(),
            command=as_json(Stance(character.id, stance)),
            obstacle=obstacle(stances.require_stance, play, character, stance),
            notes=[effects[stance]] if stance in effects else [],
            current=stance == character.stance,
        )
        for stance in STANCES
    ]
    if play.state.round:
        choices.append(
            Choice(
                label="Watchful, and re-roll",
                command=as_json(Stance(character.id, "watchful", reroll=True)),
                obstacle=obstacle(stances.require_stance, play, character, "watchful", reroll=True),
                notes=["All sides roll initiative again when this round ends"],
            )
        )
    any_open = any(choice.obstacle is None for choice in choices)
    return Action(
        id="stance",
        label="Stance",
        group="fight",
        rule="stance",
        detail=(character.stance or "none yet").capitalize(),
        obstacle=None if any_open else obstacle(stances.require_change, play, character),
        choices=choices,
    )


def _move(play: Play, mover: Character) -> Action:
    most = move_metres(play, mover)
    # On a map, the square comes from the reach.
    distances = [] if play.board else sorted({*range(2, min(most, 12), 2), most} - {0})
    return Action(
        id="move",
        label="Move",
        group="fight",
        rule="move",
        detail="No limit" if play.board and not play.state.round else f"Up to {most} m",
        obstacle=obstacle(moves.require_move, play, mover),
        choices=[Choice(label=f"{n} m", command=as_json(Move(mover.id, n))) for n in distances],
    )


def reach(play: Play, mover: Character) -> list[Reach]:
    """Return the squares that a character can move to. Each costs the one Move."""
    if play.board is None or mover.at is None or obstacle(moves.require_move, play, mover):
        return []
    squares = distances.reachable_squares(play, mover, move_metres(play, mover))
    return [Reach(square.name, 1) for square in squares if square != mover.at]


def _doors(play: Play, opener: Character) -> Iterator[Action]:
    if choices := door_choices(play, opener, Door, partial(moves.require_door, play, opener)):
        yield Action(
            id="door",
            label="Door",
            group="fight",
            rule="map",
            obstacle=obstacle(moves.require_opener, play, opener),
            choices=choices,
        )


def _guard(play: Play, bearer: Character) -> Action:
    foes = others_standing(play, bearer)
    guarded = next((foe.name for foe in foes if foe.id == bearer.guarding), None)
    return Action(
        id="guard",
        label="Shield",
        group="fight",
        rule="shield",
        detail=f"Toward {guarded}" if guarded else f"+{shields.SHIELD_BONUS} on one side",
        obstacle=obstacle(shields.require_guard, play, bearer),
        choices=[
            Choice(
                label=foe.name,
                command=as_json(Guard(bearer.id, foe.id)),
                creature=foe.id,
                current=foe.id == bearer.guarding,
            )
            for foe in foes
        ],
    )
