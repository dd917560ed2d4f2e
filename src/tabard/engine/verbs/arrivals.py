"""Adding and removing creatures."""

from msgspec.structs import replace

from tabard.engine.commands.command import PlayCommand, Result
from tabard.engine.content.entries import find, overlay
from tabard.engine.content.kinds import BESTIARY
from tabard.engine.content.merging import Keep, Resolution, merge_entries
from tabard.engine.content.references import renamed
from tabard.engine.game.improviser import Strength
from tabard.engine.game.protocol import Play
from tabard.engine.log.facts import Fact
from tabard.engine.model.state import Creature
from tabard.engine.rules import roster
from tabard.engine.rules.arrivals import bring_in, on_side
from tabard.engine.scenes.library import adopt
from tabard.engine.scenes.opening import own_foes
from tabard.engine.scenes.reading import read_scene
from tabard.reading.fields import Name, Positive, Where, Who
from tabard.refusal import Malformed


class Left(Fact):
    kind = "leave"
    creature: Creature

    def sentence(self) -> str:
        return f"{self.creature} leaves the scene"


class Add(PlayCommand[Play]):
    """Bring in creatures like one from the scene or the bestiary.

    An `ally` is on the party's side, but is no hero. A `group` sleeps until it is alerted.
    """

    positional = "like"
    like: str
    count: Positive = 1
    side: Name | None = None
    at: Where | None = None
    hidden: bool = False
    ally: bool = False
    group: Name | None = None

    def run(self, play: Play) -> Result:
        entries = (replace(entry, like=entry.name) for entry in play.content.bestiary)
        known = overlay(entries, own_foes(play))
        like = find(self.like, known, "creature in the scene or the bestiary")
        profile = replace(like, count=self.count, at=self.at, hidden=self.hidden, group=self.group)
        profile = on_side(profile, self.side, ally=self.ally)
        return {"added": bring_in(play, profile, numbered=True)}


class ImportHeroes(PlayCommand[Play]):
    """Bring in the heroes of a file's text, with whatever content they need and the table lacks.

    `keep` and `keep_each` are as for `import`, but the table's own entries are kept by default.
    """

    toml: str
    keep: Keep = "mine"
    keep_each: dict[str, Keep] = {}

    def run(self, play: Play) -> Result:
        read = read_scene(self.toml, play)
        if not (heroes := [each for each in read.creatures if each.is_hero]):
            raise Malformed('It has no heroes. They are the creatures with side = "party".')
        needed = [(kind, entry) for kind, entry in read.defined if kind != BESTIARY]
        library, rename = merge_entries(play.library, needed, Resolution(self.keep, self.keep_each))
        adopt(play, library)
        heroes = [renamed(play.game.content_type, each, rename) for each in heroes]
        arrivals = [bring_in(play, replace(each, at=None), numbered=False) for each in heroes]
        return {"added": [hero for each in arrivals for hero in each]}


class QuickFoe(PlayCommand[Play]):
    """Make up foes on the spot: weak, equal, brute or boss, measured against the party.

    An `ally` is on the party's side, but is no hero.
    """

    positional = "name strength"
    name: Name
    strength: Strength = "equal"
    count: Positive = 1
    side: Name | None = None
    at: Where | None = None
    hidden: bool = False
    ally: bool = False

    def run(self, play: Play) -> Result:
        made = play.game.improviser.quick_foe(play, self.name, self.strength)
        made = made or play.game.profile_type(name=self.name)
        profile = replace(made, count=self.count, at=self.at, hidden=self.hidden)
        profile = on_side(profile, self.side, ally=self.ally)
        return {"added": bring_in(play, profile, numbered=False)}


class Remove(PlayCommand[Play]):
    """Take a creature out of the scene."""

    positional = "who"
    who: Who

    def run(self, play: Play) -> None:
        creature = play.creature(self.who)
        play.report(Left(creature))
        roster.retire(play, creature)
