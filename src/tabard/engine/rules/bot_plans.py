"""What a bot would do with a turn, found by playing it on a copy with imaginary dice."""

from collections.abc import Callable
from itertools import chain, takewhile

from msgspec import Struct

from tabard.dice import Expression, RandomSource, Roll
from tabard.engine.context.resolver import DefaultResolver, Resolver
from tabard.engine.game.protocol import Play
from tabard.engine.log.facts import Fact
from tabard.engine.model.blobs import digest
from tabard.engine.model.state import Creature
from tabard.engine.rules.traps import TrapSprung

_LOADED_THROWS = 4


class Step(Struct):
    text: str
    to: str | None
    """The square that it moves to."""
    target: str | None


class BotPlan(Struct):
    steps: list[Step]
    """What the bot does whether its dice are the best, the worst or middling."""
    goes_on: bool
    """It may do more, which hangs on the dice."""
    traps: list[str]
    """A sentence for each trap that it or its side springs, with any of those dice."""

    @property
    def id(self) -> str:
        return digest(self)


class _LoadedDice(DefaultResolver):
    """Throws the highest or the lowest faces, but not for ever, since dice may explode."""

    def __init__(self, pick: Callable[[range], int]) -> None:
        self._pick, self._fair, self._throws = pick, RandomSource(0), 0

    def roll(self, dice: Expression, who: str | None, purpose: str) -> Roll:
        self._throws = 0
        return dice.roll(self)

    def draw(self, count: int, faces: range) -> list[int]:
        self._throws += 1
        loaded = self._throws <= _LOADED_THROWS
        return [self._pick(faces)] * count if loaded else self._fair.draw(count, faces)


def plan_of(play: Play, creature: Creature, tactics: str) -> BotPlan:
    """Work out a bot's plan. It neither uses the table's dice nor tells anything of them."""
    resolvers = (DefaultResolver(), _LoadedDice(min), _LoadedDice(max))
    rehearsals = [_rehearse(play, creature.id, tactics, each) for each in resolvers]
    turns = [_steps(each, creature) for each in rehearsals]
    alike = takewhile(lambda same: same.count(same[0]) == len(same), zip(*turns, strict=False))
    steps = [same[0] for same in alike]
    traps = (
        fact.sentence()
        for fact in chain(*rehearsals)
        if isinstance(fact, TrapSprung) and fact.victim.side == creature.side
    )
    goes_on = any(len(turn) > len(steps) for turn in turns)
    return BotPlan(steps, goes_on, traps=list(dict.fromkeys(traps)))


def _rehearse(play: Play, who: str, tactics: str, resolver: Resolver) -> list[Fact]:
    copy = play.fork(resolver)
    copy.game.bots.tactics[tactics](copy).act(copy, copy.creatures[who])
    return [each.fact for each in copy.reports]


def _steps(facts: list[Fact], actor: Creature) -> list[Step]:
    steps: list[Step] = []
    for fact in facts:
        if fact.is_deed and any(each.id == actor.id for each in fact.named()[:1]):
            step = _step(fact)
            # One who is stopped on the way sets out for the same square again.
            if not (step.to and steps[-1:] == [step]):
                steps.append(step)
    # A game need not mark any of its facts as deeds.
    return [Step(f"{actor.name} acts", None, None)] if facts and not steps else steps


def _step(fact: Fact) -> Step:
    target = next((each.id for each in fact.named()[1:]), None)
    return Step(fact.sentence(), fact.as_json().get("to"), target)
