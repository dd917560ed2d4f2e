"""The pile of loot, which everyone sees and anyone takes from."""

from collections.abc import Iterator

from tabard.engine.game.protocol import Play
from tabard.engine.log.facts import Fact
from tabard.engine.model.stacks import Stack
from tabard.engine.model.state import Creature
from tabard.engine.rules.fights import forbid_in_fight
from tabard.engine.rules.money import purses, things
from tabard.reading.heaps import Heap
from tabard.reading.words import choose, listed
from tabard.refusal import Illegal, OverLimit

MOST_LOOT = 200


class Found(Fact):
    kind = "loot"
    found: list[str]

    def sentence(self) -> str:
        return f"Found: {listed(self.found)}"


class LeftBehind(Fact):
    kind = "loot"
    left: list[str]

    def sentence(self) -> str:
        return f"Left behind: {listed(self.left) or 'nothing'}"


class Took(Fact):
    kind = "loot"
    taker: Creature
    thing: str

    def sentence(self) -> str:
        return f"{self.taker} takes {self.thing}"


class LootStashed(Fact):
    kind = "stash"
    things: list[str]

    def sentence(self) -> str:
        return f"Into the stash: {listed(self.things)}"


def put_out(play: Play, found: list[str]) -> None:
    if len(play.state.loot) + len(found) > MOST_LOOT:
        raise OverLimit(f"The pile holds at most {MOST_LOOT} things. Share some out first.")
    play.state.loot += found
    play.report(Found(found), rule="loot")


def strip_the_fallen(play: Play) -> None:
    """Put all that the fallen foes carry on the pile."""
    beaten = [c for c in play.creatures.values() if not (c.is_up or c.hero or c.hidden)]
    if not (found := [thing for each in beaten for thing in things.strip(play, each)]):
        raise Illegal("No fallen foe has anything left to take.")
    put_out(play, found)


def leave_behind(play: Play, name: str | None) -> None:
    """Take one thing off the pile, or with none named, all of it."""
    if name is None:
        gone, play.state.loot = play.state.loot, []
    else:
        gone = [_remove(play, name)]
    play.report(LeftBehind(gone), rule="loot")


def take(play: Play, taker: Creature, name: str) -> None:
    forbid_in_fight(play, "The loot")
    _hand_to(play, taker, _remove(play, name))


def share(play: Play, name: str) -> None:
    heroes = [hero for hero in play.heroes() if hero.condition != "dead"]
    thing = _remove(play, name)
    if not (shares := heroes and _shares(play, thing, len(heroes))):
        raise Illegal('Only something counted, such as "30 silver", can be shared by heroes.')
    for hero, portion in zip(heroes, shares, strict=False):
        _hand_to(play, hero, portion)


def stash_all(play: Play) -> None:
    if not play.state.loot:
        raise Illegal("There is no loot to stash.")
    for thing in play.state.loot:
        if (amount := things.money_in(play, thing)) is None:
            things.stash(play, Stack(thing))
        else:
            purses.add_money(play, purses.STASH, amount)
    play.report(LootStashed(play.state.loot), rule="stash")
    play.state.loot = []


def _hand_to(play: Play, taker: Creature, thing: str) -> None:
    things.add_loot(play, taker, thing)
    play.report(Took(taker, thing), rule="loot")


def _shares(play: Play, thing: str, ways: int) -> list[str]:
    """Split money or a heap evenly, leaving out the shares that come to nothing."""

    def split(amount: int) -> Iterator[int]:
        each, spare = divmod(amount, ways)
        return filter(None, (each + (place < spare) for place in range(ways)))

    if amount := things.money_in(play, thing):
        return list(map(purses.coinage(play).words, split(amount)))
    heap = Heap.read(thing)
    return [str(Heap(share, heap.what)) for share in split(heap.amount)] if heap else []


def _remove(play: Play, name: str) -> str:
    thing = choose(name, play.state.loot, "loot called")
    play.state.loot.remove(thing)
    return thing
