"""What a character can do now."""

from tabard.engine.options import Action, Choice, Options, as_json, obstacle
from tabard.games.engarde import strikes, turns
from tabard.games.engarde.checks import DIFFICULTIES, require_up
from tabard.games.engarde.commands.checks import Check
from tabard.games.engarde.commands.fights import End, Strike
from tabard.games.engarde.sheet import attribute, defence, weapon_of
from tabard.games.engarde.state import Character, Play
from tabard.games.engarde.terms import ATTRIBUTES, Attribute
from tabard.games.engarde.view import knows_defence


def options(play: Play, character: Character) -> Options:
    actions = [_strike(play, character), *(_check(play, character, name) for name in ATTRIBUTES)]
    if play.state.round:
        actions.append(_end(play, character))
    return Options(who=character.id, actions=actions)


def _strike(play: Play, striker: Character) -> Action:
    weapon = weapon_of(play, striker)
    targets = [each for each in play.seen() if each is not striker and each.is_up]
    return Action(
        id="strike",
        label="Strike",
        group="fight",
        rule="strike",
        detail=f"{weapon.name}, {weapon.damage}",
        obstacle=obstacle(strikes.require_strike, play, striker),
        rolls=True,
        choices=[
            Choice(
                label=target.name,
                command=as_json(Strike(striker.id, target.id)),
                obstacle=obstacle(strikes.require_target, play, striker, target),
                creature=target.id,
                notes=[f"Defence {defence(play, target)}"] if knows_defence(play, target) else [],
            )
            for target in sorted(targets, key=lambda each: each.side == striker.side)
        ],
    )


def _check(play: Play, character: Character, name: Attribute) -> Action:
    return Action(
        id=f"check-{name}",
        label=name.capitalize(),
        group="check",
        rule="check",
        detail=f"{attribute(character, name):+}",
        obstacle=obstacle(require_up, play, character),
        rolls=True,
        choices=[
            Choice(
                label=difficulty.capitalize(),
                command=as_json(Check(character.id, name, difficulty)),
                notes=[str(number)],
            )
            for difficulty, number in DIFFICULTIES.items()
        ],
    )


def _end(play: Play, character: Character) -> Action:
    return Action(
        id="end",
        label="End turn",
        group="turn",
        rule="side-turn",
        obstacle=obstacle(turns.require_turn, play, character),
        command=as_json(End(character.id)),
    )
