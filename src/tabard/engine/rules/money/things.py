"""What creatures carry and the party has stashed, by the stack."""

from collections.abc import Iterable, Iterator, Sequence

from tabard.engine.content.entries import Content, Named
from tabard.engine.game.protocol import Play
from tabard.engine.model.stacks import Stack, as_one_line, find_stack, stacks, take_out
from tabard.engine.model.state import Creature
from tabard.engine.rules.money import purses
from tabard.reading.fields import KINDS_OF_THING
from tabard.reading.heaps import Heap
from tabard.reading.words import meant
from tabard.refusal import OverLimit

MOST_STASHED = 2000
_MOST_PACKED_SINGLY = 500
_LONGEST_NAME = 80


def goods(content: Content) -> Iterator[tuple[str, Named]]:
    """Yield the entries that can be carried, and so can have a price, with their kinds."""
    for kind in KINDS_OF_THING:
        yield from ((kind, entry) for entry in getattr(content, kind, ()))


def carried(play: Play, creature: Creature) -> list[Stack]:
    return stacks(thing for pocket in play.game.belongings.pockets(creature) for thing in pocket)


def held(play: Play, creature: Creature, name: str, count: int = 1) -> Stack:
    """Return so many of a thing that a creature carries, or refuse."""
    pockets = play.game.belongings.pockets(creature)
    return find_stack(pockets, name, count, f"thing of {creature.name}'s called")


def remove(play: Play, creature: Creature, name: str, count: int = 1) -> Stack:
    stack = held(play, creature, name, count)
    take_out(play.game.belongings.pockets(creature), stack)
    return stack


def add(play: Play, creature: Creature, stack: Stack, known: Content | None = None) -> Stack:
    """Give a creature a stack, and return it under its proper name.

    For a name that a player has typed, pass the content that they know, so that a lucky guess
    tells them nothing.
    """
    known = known or play.content
    stack = _as_known(stack, [*(e.name for _, e in goods(known)), *play.game.improviser.gear(play)])
    play.game.belongings.put(play, creature, *_packed(stack), known)
    return stack


def hand_over(play: Play, giver: Creature, taker: Creature, name: str, count: int) -> Stack:
    stack = remove(play, giver, name, count)
    return add(play, taker, stack, play.game.shown_content(play))


def add_loot(play: Play, taker: Creature, thing: str) -> None:
    """Put money in the purse, and anything else in the pack."""
    if (amount := money_in(play, thing)) is None:
        add(play, taker, Stack(thing))
    else:
        purses.add_money(play, taker, amount)


def counted_out(things: Iterable[str], entries: Sequence[Named]) -> list[str]:
    """List `3 tonics` as three of the entry Tonic, so that each can be used. Keep the rest."""
    counted: list[str] = []
    for thing in things:
        if Heap.read(thing) and len(counted) < MOST_STASHED:
            name, times = _packed(_as_known(Stack(thing), [each.name for each in entries]))
            counted += [name] * times
        else:
            counted.append(thing)
    return counted


def strip(play: Play, creature: Creature) -> list[str]:
    """Take a beaten creature's things and money, and return them as loot."""
    return [*play.game.improviser.strip(play, creature), *purses.empty(play, creature)]


def money_in(play: Play, thing: str) -> int | None:
    """Return what a piece of loot is worth, if it is money and the game has purses."""
    return purses.coinage(play).money_in(thing) if play.game.improviser.coins else None


def stash(play: Play, stack: Stack) -> None:
    things, (name, times) = play.state.treasury.stash.things, _packed(stack)
    if len(things) + times > MOST_STASHED:
        raise OverLimit(f"The stash holds at most {MOST_STASHED:,} things. Take some out first.")
    things += [name] * times


def unstash(play: Play, name: str, count: int) -> Stack:
    pockets = [play.state.treasury.stash.things]
    take_out(pockets, stack := find_stack(pockets, name, count, "thing in the stash called"))
    return stack


def _as_known(stack: Stack, names: list[str]) -> Stack:
    """Spell a thing as the rules do, and count out a heap of it, so that each can be used."""
    spellings = {Heap(1, name).singular: name for name in names} | {name: name for name in names}
    if found := meant(stack.name, spellings):
        return Stack(spellings[found], stack.count)
    heap = Heap.read(stack.name)
    if heap and (found := meant(heap.singular, spellings)):
        return Stack(spellings[found], stack.count * heap.amount)
    return stack


def _packed(stack: Stack) -> tuple[str, int]:
    """Return what a list holds for a stack, and how often. A very large one takes one line."""
    if stack.count > _MOST_PACKED_SINGLY:
        return as_one_line(stack)[:_LONGEST_NAME], 1
    return stack.name, stack.count
