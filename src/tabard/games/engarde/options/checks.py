"""The checks that a character can make."""

from collections.abc import Iterator

from tabard.engine.commands.command import as_json
from tabard.engine.views.options import Action, Choice, obstacle
from tabard.games.engarde.commands.checks import Check
from tabard.games.engarde.rules.calls import pending_call
from tabard.games.engarde.rules.characters.sheet import attribute
from tabard.games.engarde.rules.characters.vitality import require_up
from tabard.games.engarde.rules.checks import DIFFICULTIES
from tabard.games.engarde.state import Character, Play
from tabard.games.engarde.terms import ATTRIBUTES


def actions(play: Play, character: Character) -> Iterator[Action]:
    down = obstacle(require_up, play, character)
    if (call := pending_call(play, character)) and character.is_up:
        yield Action(
            id="call",
            label=f"Roll {call.attribute.capitalize()} against {call.difficulty}",
            group="call",
            rule="check",
            detail=call.why,
            obstacle=down,
            command=as_json(Check(character.id, call.attribute, call.difficulty)),
            rolls=True,
        )
    for name in ATTRIBUTES:
        yield Action(
            id=f"check-{name}",
            label=name.capitalize(),
            group="check",
            rule=name,
            detail=f"{attribute(play, character, name):+}",
            obstacle=down,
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
