"""One command for many creatures."""

from collections.abc import Sequence

from tabard.engine.commands.command import PlayCommand
from tabard.engine.game.protocol import Play
from tabard.engine.model.state import Creature
from tabard.engine.rules.nested import read_nested
from tabard.reading.fields import Nested
from tabard.reading.words import listed
from tabard.refusal import Malformed


class Each(PlayCommand[Play]):
    """Give one command for several creatures, as one step: `each rat-1,rat-2 "damage 3"`."""

    positional = "creatures command"
    creatures: str
    command: Nested

    def actors(self, play: Play) -> Sequence[Creature]:
        names = [name.strip() for name in self.creatures.split(",") if name.strip()]
        return list({each.id: each for each in map(play.creature, names)}.values())

    def passes_turn(self, play: Play) -> bool:
        return any(command.passes_turn(play) for command in self._commands(play))

    def run(self, play: Play) -> None:
        for command in self._commands(play):
            command.apply(play)

    def _commands(self, play: Play) -> list[PlayCommand]:
        commands = [read_nested(play, self.command, each.id) for each in self.actors(play)]
        if not commands or "who" not in commands[0].__struct_fields__:
            verbs = listed(("damage", "heal", "hide", "remove", "set"), "or")
            raise Malformed(f"Name some creatures, and a command for each, such as {verbs}.")
        return commands
