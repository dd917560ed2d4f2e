"""Commands inside commands: asked for, prepared, or weighed."""

from collections.abc import Mapping
from typing import Any

from tabard.engine import loose
from tabard.engine.command import PlayCommand
from tabard.engine.line import read_command
from tabard.engine.options import as_json
from tabard.engine.play import AnyPlay
from tabard.engine.rights import authorise
from tabard.refusal import Malformed
from tabard.words import listed, title


def read_nested(
    play: AnyPlay, given: str | Mapping[str, Any], who: str | None = None
) -> PlayCommand:
    """An action that the seat has the right to take, and that holds no further command."""
    command = read_command(given, play.game.verbs, who)
    if not isinstance(command, PlayCommand) or getattr(command, "command", None) is not None:
        raise Malformed(f"{command.verb()} cannot stand inside another command. Name an action.")
    if command.dice is not None:
        raise Malformed("Put dice= after the inner command, outside its quotes.")
    authorise(play, command)
    return command


def in_words(play: AnyPlay, command: PlayCommand, *, with_actor: bool = True) -> str:
    """`Strike: Ada, Thug 1 and advantage`."""
    fields, words = loose.fields_of(type(command)), []
    for key, value in as_json(command).items():
        if key == "verb" or (key == "who" and not with_actor):
            continue
        for each in value if isinstance(value, list) else [value]:
            is_creature = loose.role_of(fields[key].type) == "creature" and each in play.creatures
            words.append(
                play.creature(each).name if is_creature else key if each is True else str(each)
            )
    return f"{title(command.verb())}: {listed(words)}".removesuffix(": ")


def as_settings(command: PlayCommand, *, but: str) -> str:
    """`Name Ada; Level 3; Proficient arts and craft`."""
    given = {key: value for key, value in as_json(command).items() if key not in ("verb", but)}
    return "; ".join(
        f"{title(key)} {listed(value) if isinstance(value, list) else value}".removesuffix(" True")
        for key, value in given.items()
    )
