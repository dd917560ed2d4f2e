"""Rolling on random tables, and adding what they give."""

from typing import Annotated

from msgspec import Meta

from tabard.dice.prose import split_amount
from tabard.engine.commands.command import PlayCommand, Query, Result
from tabard.engine.content.entries import find
from tabard.engine.content.pasted_rows import read_rows
from tabard.engine.game.protocol import Play
from tabard.engine.rules.money import loot
from tabard.engine.rules.random_tables import TableRoll
from tabard.engine.verbs.arrivals import Add
from tabard.reading.fields import Positive, Text, Where
from tabard.refusal import Illegal


class RollTable(PlayCommand[Play]):
    """Roll on a random table, adding `plus` to its dice. `openly` shows a secret table's roll."""

    positional = "table"
    table: Text
    plus: int = 0
    openly: bool = False

    def run(self, play: Play) -> Result:
        table = find(self.table, play.content.tables, "table")
        play.secret |= table.secret and not self.openly
        roll = TableRoll(play)
        total, row = roll.roll(table, self.plus)
        found = roll.offer()
        return {
            "total": total,
            "outcome": row.summary,
            "texts": roll.texts,
            "find": found and found.number,
            "foes": found.foes if found else [],
            "loot": found.loot if found else [],
        }


class AddFind(PlayCommand[Play]):
    """Bring in the foes and put out the loot that a table gave: the latest, or by its number."""

    positional = "number"
    number: Positive | None = None
    at: Where | None = None
    hidden: bool = False

    def run(self, play: Play) -> Result:
        waiting = play.state.finds.waiting
        found = next((each for each in waiting[::-1] if self.number in (None, each.number)), None)
        if found is None:
            raise Illegal("No such foes or loot are waiting to be added. Roll on a table first.")
        waiting.remove(found)
        added = []
        for count, name in map(split_amount, found.foes):
            arrival = Add(like=name, count=int(count), at=self.at, hidden=self.hidden)
            added += arrival.run(play)["added"]
        for thing in found.loot:
            loot.put_out(play, [thing])
        return {"added": added}


class ReadRows(Query[Play]):
    """Read typed or pasted lines as the rows of a table, without saving them."""

    positional = "text"
    text: Annotated[str, Meta(min_length=1, max_length=200_000, extra={"role": "text"})]

    def run(self, play: Play) -> Result:
        return read_rows(self.text)._asdict()
