"""Plays each game's tour, to see which result keys, event kinds and roll purposes it offers.

A tour is a scene, and a script that is `common.txt` followed by the game's own. Each line is the
GM's command, or after `Ann:` a player's. Everyone rolls real dice, so that every roll asks for
its faces and says what they are for. After `->` come the answers to the line's questions, with
`;` between them. When they run out, a die shows its second best face and a choice its default.
The answer `...` leaves the question open, and `$question` is then its id.
"""

import re
from functools import cache
from pathlib import Path
from string import Template

from tabard.media import pictures, sounds
from tests import art
from tests.tables import sit

_HERE = Path(__file__).parent
_MOST_QUESTIONS = 30
_STEP = re.compile(r"(?P<ann>Ann: )?(?P<line>.+?)(?: -> (?P<answers>.+))?")
_PURPOSE = re.compile(r"Roll \S+ for (.+?)\.(?: So far: .+)?")


class Tour:
    def __init__(self, game, history=None, watch=lambda table: None):
        """`watch` is given the table after each command."""
        self._watch = watch
        self.results = {}
        """The keys of each verb's results. A verb that was never accepted is not there."""
        self.purposes = set()
        self.gm = sit(_read(f"{game}.toml"), history, live=True)
        self._ann = self.gm.player("Ann")
        handout, backdrop = pictures.handout(art.picture()), pictures.tiled(art.picture())
        sound = sounds.stored(art.sound())
        self.gm.table.put_blobs(handout.blobs | backdrop.blobs | sound.blobs)
        self.gm.table.edit_journal(lambda journal: journal.add("Letter"))
        self._values = {
            "game": game,
            "test": next(iter(self.gm.table.game.improviser.tests)),
            "handout": handout.picture.id,
            "map": backdrop.picture.id,
            "sound": sound.id,
        }
        for step in (_read("common.txt") + _read(f"{game}.txt")).splitlines():
            if step and not step.startswith("#"):
                self._take(_STEP.fullmatch(Template(step).substitute(self._values)))
        self.events = self.gm.events
        self.kinds = {event["kind"] for event in self.events}

    def _take(self, step):
        seat, line = self._ann if step["ann"] else self.gm, step["line"].replace("\\n", "\n")
        answers = step["answers"].split("; ") if step["answers"] else []
        reply = self._run(seat, line)
        for _ in range(_MOST_QUESTIONS):
            if not reply["pending"]:
                break
            question = self.gm.question
            if question["dice"]:
                purpose = _PURPOSE.fullmatch(question["prompt"])[1]
                self.purposes.add(re.sub(r".+'s ", "NAME's ", purpose))
            answer = answers.pop(0) if answers else _usual_answer(question)
            if answer == "...":
                self._values["question"] = question["id"]
                return
            reply = self._run(self.gm, f"answer {question['id']} {answer}")
        assert not reply["pending"], f"The questions never end at `{line}`"
        self.results.setdefault(line.split()[0], set()).update(_keys(reply["result"]))

    def _run(self, seat, line):
        reply = seat.reply(line)
        assert reply["ok"], f"The tour stops at `{line}`: {reply['error']['message']}"
        self._watch(seat.table)
        return reply


@cache
def tour_of(game):
    return Tour(game)


def _read(name):
    return (_HERE / name).read_text("utf-8")


def _usual_answer(question):
    if dice := question["dice"]:
        return ",".join([str(dice["highest"] - 1)] * dice["count"])
    return question["default"] or question["choices"][0]["value"]


def _keys(result):
    """With those of the records in it: `caught.id`, and `targets.*.damage` for any target."""
    for key, value in result.items():
        yield key
        inner = value.values() if isinstance(value, dict) else value
        for record in inner if isinstance(value, dict | list) else ():
            if isinstance(record, dict):
                path = f"{key}.*" if isinstance(value, dict) else key
                yield from (f"{path}.{field}" for field in record)
