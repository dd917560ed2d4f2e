"""Adding, removing, hiding and revealing creatures."""

from itertools import islice

from msgspec.structs import replace

from tabard.board import Square
from tabard.engine.commands.command import PlayCommand, Result
from tabard.engine.content.entries import Profile, find, overlay
from tabard.engine.content.kinds import BESTIARY
from tabard.engine.content.merging import Keep, Resolution, merge_entries
from tabard.engine.content.references import renamed
from tabard.engine.game.protocol import Play
from tabard.engine.log.facts import Fact
from tabard.engine.model.state import PARTY, Creature
from tabard.engine.rules import roster
from tabard.engine.rules.searching import described
from tabard.engine.scenes.library import adopt
from tabard.engine.scenes.opening import own_foes
from tabard.engine.scenes.reading import read_scene
from tabard.engine.space import features, fog
from tabard.engine.space.areas import explored_part
from tabard.engine.space.placement import places_for, rallying_point
from tabard.reading.fields import Name, Positive, Where, Who
from tabard.reading.words import fold
from tabard.refusal import Illegal, Malformed


class Arrived(Fact):
    kind = "arrive"
    creature: Creature

    def sentence(self) -> str:
        return f"{self.creature} arrives"


class Left(Fact):
    kind = "leave"
    creature: Creature

    def sentence(self) -> str:
        return f"{self.creature} leaves the scene"


class Hidden(Fact):
    kind = "hide"
    creature: Creature

    def sentence(self) -> str:
        return f"{self.creature} is hidden from the table"


class Revealed(Fact):
    kind = "reveal"
    creature: Creature

    def sentence(self) -> str:
        return f"{self.creature} appears"


class SecretShown(Fact):
    kind = "reveal"
    thing: str
    square: Square
    shown: bool

    def sentence(self) -> str:
        return f"The GM {'reveals' if self.shown else 'hides'} {self.thing} at {self.square}"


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
        return bring_in(play, on_side(profile, self.side, ally=self.ally), numbered=True)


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
        return {"added": [hero for each in arrivals for hero in each["added"]]}


def on_side(profile: Profile, side: str | None, *, ally: bool) -> Profile:
    """The profile on the side that a command asks for."""
    if ally:
        return replace(profile, side=side or PARTY, hero=False)
    return replace(profile, side=side or profile.side)


def bring_in(play: Play, profile: Profile, *, numbered: bool) -> Result:
    profile = replace(profile, hidden=profile.hidden or play.secret)
    newcomers = roster.enlist(play, profile, numbered=numbered, apart=profile.hidden)
    return {"added": _announce(play, newcomers)}


def _announce(play: Play, newcomers: list[Creature]) -> list[str]:
    """Report that creatures have arrived, let them join any fight, and return their ids."""
    fog.settle(play)
    for creature in newcomers:
        play.report(Arrived(creature))
        roster.join(play, creature)
    return [creature.id for creature in newcomers]


def summon(play: Play, caller: Creature, name: str, count: int) -> list[str]:
    """Bring in creatures of the bestiary on their caller's side, and return their ids.

    Only as many come as the scene and the map have room for.
    """
    entry = find(name, play.content.bestiary, "creature in the bestiary")
    count_here = min(count, roster.MOST_CREATURES - len(play.creatures))
    places: list[Square | None] = [None] * count_here
    if board := play.board:
        near = caller.at or rallying_point(play, board, caller.side)
        free = places_for(play, board, near, roster.body_of(entry), in_sight=True)
        places = list(islice(free, count_here))
    if len(places) < count:
        room = f"room for only {len(places)} of" if places else "no room for"
        play.warn(f"There is {room} what {caller} summons", caller)
    if not places:
        return []
    hidden = play.secret or (caller.hidden and not caller.fogged)
    profile = replace(entry, like=entry.name, side=caller.side, hero=False, hidden=hidden, at=None)
    newcomers = roster.enlist(
        play, replace(profile, count=len(places)), numbered=True, apart=hidden
    )
    # They are not placed by name, since the seat whose command this is may not know the squares.
    for creature, at in zip(newcomers, places, strict=True):
        creature.at = at
    return _announce(play, newcomers)


class Remove(PlayCommand[Play]):
    """Take a creature out of the scene."""

    positional = "who"
    who: Who

    def run(self, play: Play) -> None:
        creature = play.creature(self.who)
        play.report(Left(creature))
        roster.retire(play, creature)


class Hide(PlayCommand[Play]):
    """Keep a creature from the players. A hero's own player still sees and plays it.

    Given a square, it hides again the trap or the secret door that was found there.
    """

    positional = "who"
    who: Who

    def actors(self, play: Play) -> list[Creature]:
        return []  # `who` may be a square.

    def run(self, play: Play) -> None:
        if _show_secrets(play, self.who, found=False):
            return
        creature = play.creature(self.who)
        if creature.hidden and not creature.fogged:
            raise Illegal(f"{creature.name} is hidden already.")
        creature.hidden, creature.fogged = True, False
        play.report(Hidden(creature))


class Reveal(PlayCommand[Play]):
    """Show the players a hidden creature, or the trap or the secret door on a square."""

    positional = "who"
    who: Who

    def actors(self, play: Play) -> list[Creature]:
        return []  # `who` may be a square.

    def run(self, play: Play) -> None:
        if _show_secrets(play, self.who, found=True):
            return
        creature = play.creature(self.who)
        if creature.fogged:
            raise Illegal(f"{creature.name} is out of the heroes' sight. Lift the fog there.")
        if not creature.hidden:
            raise Illegal(f"{creature.name} is in plain sight already.")
        creature.hidden = False
        roster.name_openly(play, creature)
        play.report(Revealed(creature))


def _show_secrets(play: Play, name: str, *, found: bool) -> bool:
    """Reveal or hide the secrets on a square, and return whether the name meant any."""
    secrets = play.state.dungeon.secrets() if fold(name) not in play.creatures else []
    there = [(each, at) for each in secrets for at in each.squares if at.name == fold(name)]
    changing = [(each, at) for each, at in there if each.found != found]
    if there and not changing:
        raise Illegal(f"What is at {fold(name)} is {'revealed' if found else 'hidden'} already.")
    for secret, square in changing:
        secret.found = found
        features.fit(secret, play.true_board)
        if secret.found != found:
            raise Illegal(f"The door at {square.name} is open. Close it first.")
        unseen = play.board and not explored_part(play, play.board.mask(secret.squares))
        fact = SecretShown(described(secret), square, found)
        play.report(fact, rule="search", gm_only=bool(unseen or not found))
    play.redraw(play.drawn)
    return bool(there)
