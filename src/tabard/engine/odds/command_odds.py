"""Adds up a command's branches, going only by the numbers that the seat may know."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import asdict

from tabard.dice.odds import Budget
from tabard.engine.commands.command import PlayCommand, Result
from tabard.engine.context.resolver import NoResolver
from tabard.engine.game.protocol import Play
from tabard.engine.log.facts import Damaged, Healed
from tabard.engine.model.dungeon import FURTHEST_LIGHT, Light, Sighting, Trap
from tabard.engine.model.state import Creature
from tabard.engine.odds.branches import Branch, Branches
from tabard.engine.rules.nested import read_nested
from tabard.engine.space.features import feature_type
from tabard.engine.space.light import light_of, shed_by
from tabard.reading.words import slug, title
from tabard.refusal import OverLimit, Refusal

_SECONDS = 4.0
T = TypeVar("T")
F = TypeVar("F", Damaged, Healed)

MOST_TARGETS = 30
_EXTREME = 10**6


class Glance(Struct, kw_only=True):
    """The odds as a button shows them. Whatever does not apply, or is not known, is None."""

    chance: float | None
    """Of success."""
    damage: float | None
    """The mean, misses included."""
    drops: float | None


class Harm(Struct):
    """The odds of what one creature suffers."""

    damage: dict[int, Fraction] | None = None
    drops: Fraction | None = None

    def as_result(self) -> Result:
        drops = None if self.drops is None else str(self.drops)
        return _given({"damage": _written(self.damage), "drops": drops})


class Odds(Struct, kw_only=True):
    outcomes: dict[str, Fraction] | None = None
    winners: dict[str, Fraction] | None = None
    totals: dict[int, Fraction] | None = None
    healing: dict[int, Fraction] | None = None
    """In all, before any maximum."""
    targets: dict[str, Harm] = {}
    withheld: bool = False
    """Some of it rests on numbers that the seat does not know, and is left out."""

    def as_result(self) -> Result:
        shares = {
            "outcomes": self.outcomes,
            "winners": self.winners,
            "totals": self.totals,
            "healing": self.healing,
        }
        result = _given({key: _written(each) for key, each in shares.items()})
        if self.targets:
            result["targets"] = {who: harm.as_result() for who, harm in self.targets.items()}
        return (
            result | self._only_harm().as_result() | ({"withheld": True} if self.withheld else {})
        )

    def at_a_glance(self) -> Glance:
        harm, outcomes = self._only_harm(), self.outcomes
        return Glance(
            chance=None
            if outcomes is None
            else _sum(p for o, p in outcomes.items() if "success" in o),
            damage=None if harm.damage is None else _mean(harm.damage),
            drops=None if harm.drops is None else float(harm.drops),
        )

    def in_words(self, play: Play) -> str:
        said = [
            f"{_worded(outcome)} {float(p):.0%}" for outcome, p in (self.outcomes or {}).items()
        ]
        said += [f"{_mean(self.totals):.3g} on average"] if self.totals else []
        said += [f"{_mean(self.healing):.3g} healed on average"] if self.healing else []
        for who, harm in self.targets.items():
            name = play.creatures[who].name
            said += [f"{name} takes {_mean(harm.damage):.3g} on average"] if harm.damage else []
            said += [f"{name} drops {float(harm.drops):.0%}"] if harm.drops is not None else []
        said += ["Some of it rests on numbers that you do not know"] * self.withheld
        return ". ".join(said or ["Nothing there is left to chance"]) + "."

    def _only_harm(self) -> Harm:
        return next(iter(self.targets.values())) if len(self.targets) == 1 else Harm()


def summarise_odds(play: Play, given: Mapping[str, Any]) -> Glance | None:
    try:
        return odds_of_command(play, read_nested(play, given)).at_a_glance()
    except Refusal:
        return None


def odds_of_command(play: Play, command: PlayCommand) -> Odds:
    """Work out the exact odds of a command, as far as the seat may know them.

    A player's are worked out twice, with the weakest and then the strongest stand-ins for those
    whose numbers they do not know. They are told only what comes out the same.
    """
    dungeon = play.state.dungeon
    has_secrets = not play.seat.is_gm and (
        dungeon.doors or dungeon.traps or dungeon.chests or play.known_traps
    )
    if all(map(play.knows, play.creatures.values())) and not has_secrets:
        return _odds_as_known(play, command)
    weakest = _with_stand_ins(play, -_EXTREME)
    low, high = (
        _odds_as_known(weakest, command),
        _odds_as_known(_with_stand_ins(play, _EXTREME), command),
    )
    return Odds(
        outcomes=_agreed(low.outcomes, high.outcomes),
        winners=_agreed(low.winners, high.winners),
        totals=_agreed(low.totals, high.totals),
        healing=_agreed(low.healing, high.healing),
        targets={
            who: Harm(_agreed(harm.damage, other.damage), _agreed(harm.drops, other.drops))
            for who, harm in low.targets.items()
            if (other := high.targets.get(who)) is not None
        },
        withheld=low != high,
    )


def _odds_as_known(play: Play, command: PlayCommand) -> Odds:
    named = _target_named(play, command)
    run = Branches(play, command, named, budget := Budget(_SECONDS))
    shares: dict[str, defaultdict[Any, Fraction]] = defaultdict(lambda: defaultdict(Fraction))
    taken: list[tuple[Fraction, dict[str, tuple[int, bool]]]] = []
    hurts = False
    for branch in run:
        taken.append((branch.chance, _damage_taken(branch)))
        hurts |= "damage" in branch.result
        shares["healing"][sum(each.offered for each in _seen(branch, Healed))] += branch.chance
        for key in branch.result.keys() & {"outcome", "winner", "total"}:
            value = branch.result[key]
            shares[key]["nobody" if value is None else value] += branch.chance
    hurt = dict.fromkeys(who for _, each in taken for who in each if who in play.creatures)
    if named is not None:
        targets = {named: _harm(play, named, taken)} if hurts or named in hurt else {}
    else:
        actors = {actor.id for actor in command.actors(play)}
        targets = {}
        # An action may hurt its own actor, who is not its target for all that.
        for who in _few([each for each in hurt if each not in actors or hurt.keys() <= actors]):
            if who in run.bystanders:
                theirs = [
                    (each.chance, _damage_taken(each))
                    for each in Branches(play, command, who, budget)
                ]
            targets[who] = _harm(play, who, theirs if who in run.bystanders else taken)
    winners = shares.get("winner")
    return Odds(
        outcomes=shares.get("outcome") or (winners and _as_outcomes(play, command, winners)),
        winners=winners,
        totals=None if run.merged else shares.get("total"),
        healing=shares["healing"] if any(shares["healing"]) else None,
        targets=targets,
    )


def _target_named(play: Play, command: PlayCommand) -> str | None:
    try:
        return str(play.creature(getattr(command, "target", None) or "").id)
    except Refusal:
        return None  # It is aimed at a square, or at nothing.


def _damage_taken(branch: Branch) -> dict[str, tuple[int, bool]]:
    """Return the damage that each creature took in a branch, and whether it is still up."""
    taken: dict[str, tuple[int, bool]] = {}
    for blow in _seen(branch, Damaged):
        hurt = blow.target
        taken[hurt.id] = taken.get(hurt.id, (0, True))[0] + blow.amount, hurt.is_up
    return taken


def _seen(branch: Branch, kind: type[F]) -> Iterator[F]:
    """Yield a branch's facts of one type, about targets that the seat sees."""
    facts = (report.fact for report in branch.play.reports)
    return (each for each in facts if isinstance(each, kind) and branch.play.sees(each.target))


def _harm(play: Play, who: str, taken: list[tuple[Fraction, dict[str, tuple[int, bool]]]]) -> Harm:
    damage: defaultdict[int, Fraction] = defaultdict(Fraction)
    drops, unhurt = Fraction(), (0, play.creatures[who].is_up)
    for chance, each in taken:
        amount, is_up = each.get(who, unhurt)
        damage[amount] += chance
        drops += 0 if is_up else chance
    return Harm(damage, drops)


def _as_outcomes(
    play: Play, command: PlayCommand, winners: dict[str, Fraction]
) -> dict[str, Fraction]:
    names = {actor.id: "success" for actor in command.actors(play)} | {"nobody": "wash"}
    return {names.get(who, "failure"): chance for who, chance in winners.items()}


def _few(targets: list[str]) -> list[str]:
    if len(targets) > MOST_TARGETS:
        raise OverLimit(f"That catches more than {MOST_TARGETS}. Name one of them as its target.")
    return targets


def _with_stand_ins(play: Play, might: int) -> Play:
    masked = play.fork(NoResolver())
    dungeon = masked.state.dungeon
    # The two runs must differ in whatever a lock's or a found trap's numbers bear on.
    for lock in (*dungeon.doors, *dungeon.chests):
        lock.locked = lock.locked and max(1, might)
    dungeon.traps = [_trap_stand_in(play, each, might) for each in play.known_traps]
    for key, creature in masked.creatures.items():
        if not play.knows(creature):
            plain = Creature(id=key, name=creature.name, side=creature.side, hero=creature.hero)
            if play.sees(creature):
                plain.at, plain.condition = creature.at, creature.condition
                plain.size, plain.flies, plain.light = (
                    creature.size,
                    creature.flies,
                    light_of(creature),
                )
                plain.darksight = FURTHEST_LIGHT * (might > 0)
            else:
                plain.hidden, plain.condition = True, "dead"
                dungeon.lights += [Light(at=at.name, radius=far) for at, far in shed_by(creature)]
            masked.creatures[key] = play.game.stand_in(play, creature, asdict(plain), might)
    return masked


def _trap_stand_in(play: Play, trap: Sighting, might: int) -> Trap:
    keys: dict[str, Any] = {"disarm": max(1, might), "damage": str(1 + (might > 0))}
    kind = cast("type[Trap]", feature_type(play.dungeon_rules.dungeon_type, "trap"))
    return kind(at=trap.at, found=True, spent=trap.spent, **keys)


def _worded(outcome: str) -> str:
    """An outcome is an id, or else a table's row, which is in words already."""
    return title(outcome) if outcome == slug(outcome) else outcome.rstrip(".")


def _agreed(one: T, other: T) -> T | None:
    return one if one == other else None


def _mean(amounts: dict[int, Fraction]) -> float:
    return _sum(amount * chance for amount, chance in amounts.items())


def _sum(shares: Any) -> float:
    return float(sum(shares))


def _written(shares: dict[Any, Fraction] | None) -> dict[str, str] | None:
    return None if shares is None else {str(key): str(shares[key]) for key in sorted(shares)}


def _given(fields: Result) -> Result:
    return {key: value for key, value in fields.items() if value is not None}
