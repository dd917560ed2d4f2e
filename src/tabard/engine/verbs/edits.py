"""The verbs that change a value directly."""

from tabard.engine.commands.command import PlayCommand
from tabard.engine.game.protocol import Play
from tabard.engine.rules import edits
from tabard.reading.fields import Where, Who


class Set(PlayCommand[Play]):
    """Change any value of a creature. `auto` hands a derived value back to the rules."""

    positional = "who field value"
    who: Who
    field: str
    value: str | int | bool

    def run(self, play: Play) -> None:
        creature = play.creature(self.who)
        edits.assign(play, creature, edits.field_named(play, self.field), str(self.value))


class Adjust(PlayCommand[Play]):
    """Raise or lower any number of a creature directly."""

    positional = "who field by"
    who: Who
    field: str
    by: int

    def run(self, play: Play) -> None:
        creature, key = play.creature(self.who), edits.field_named(play, self.field)
        edits.adjust(play, creature, key, self.by)


class Slide(PlayCommand[Play]):
    """Put the first of some creatures on a square, and the rest where they stood in relation."""

    positional = "square creatures"
    square: Where
    creatures: list[Who]

    def run(self, play: Play) -> None:
        goal = play.square(self.square)
        movers = {each.id: each for each in map(play.creature, self.creatures)}
        edits.slide(play, list(movers.values()), goal)


class Ruling(PlayCommand[Play]):
    """Change one of the table's settings from now on."""

    positional = "name value"
    name: str
    value: str | int | bool

    def run(self, play: Play) -> None:
        edits.change_ruling(play, self.name, str(self.value))
