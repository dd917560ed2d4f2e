"""Quick foes, free-form actions, and one command for many."""

from collections.abc import Sequence

from msgspec.structs import replace

from tabard.dice import parse
from tabard.engine.commands.command import PlayCommand, Result, RolledCommand
from tabard.engine.content.entries import Stunt as Saved
from tabard.engine.content.entries import find
from tabard.engine.context.resolver import Decision
from tabard.engine.game.improviser import Strength
from tabard.engine.game.protocol import Play
from tabard.engine.homebrew.vocabulary import damage_type_named
from tabard.engine.log.facts import Fact
from tabard.engine.log.sums import Sum, rolled_parts
from tabard.engine.model.state import Creature
from tabard.engine.rules.nested import read_nested
from tabard.engine.rules.saves import roll_saves
from tabard.engine.rules.wording import as_settings
from tabard.engine.verbs.arrivals import bring_in, on_side
from tabard.engine.verbs.asking import Asked
from tabard.reading.fields import Amount, Count, DamageType, Name, Nested, Positive, Where, Who
from tabard.reading.words import choose, listed, meant
from tabard.refusal import Forbidden, Malformed


class Tried(Fact):
    kind = "stunt"
    doer: Creature | None
    name: str

    def sentence(self) -> str:
        return f"{self.doer} tries this: {self.name}" if self.doer else self.name


class AmountRolled(Fact):
    kind = "roll"
    label: str
    dice: str

    def sentence(self) -> str:
        return f"{self.label}: {self.dice}"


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
        return bring_in(play, on_side(profile, self.side, ally=self.ally), numbered=False)


class Stunt(RolledCommand[Play]):
    """A free-form action, or a saved one by its name. From a player it is a proposal.

    The doer pays `cost` and rolls `test`. A target who can `save` takes half, and no status.
    `as_given` takes nothing from the saved one.
    """

    positional = "name"
    phrase = "try this: {name}"
    name: Name
    who: Who | None = None
    targets: list[Who] = []
    cost: Count | None = None
    test: str | None = None
    against: int | None = None
    save: str | None = None
    damage: Amount | None = None
    damage_type: DamageType | None = None
    heal: Amount | None = None
    status: Name | None = None
    rounds: Positive | None = None
    as_given: bool = False

    def vet(self, play: Play) -> None:
        if self.who is None:
            raise Forbidden("Name the hero who tries it, with who=.")

    def run(self, play: Play) -> Result:
        stunt, rules = self._in_full(play), play.game.improviser
        doer = None if self.who is None else play.creature(self.who)
        named = {play.creature(each).id for each in self.targets}
        targets = [each for each in play.creatures.values() if each.id in named]
        test, save = (
            each and choose(each, rules.tests, "test") for each in (stunt.test, stunt.save)
        )
        if test and doer is None:
            raise Malformed("A test needs someone to make it. Name them with who=.")
        if not (play.seat.is_gm or self._is_allowed(play)):
            play.report(Asked(play.seat.name, allowed=False), rule="stunt")
            return {}
        play.secret |= bool(targets) and all(each.hidden and not each.hero for each in targets)
        if doer is not None:
            rules.spend(play, doer, stunt.cost)
        play.report(Tried(doer, stunt.name), rule="stunt")
        if (
            test
            and doer
            and not rules.passes(
                play, doer, test, stunt.against, self.advantage - self.disadvantage
            )
        ):
            return {"outcome": "failure"}
        _land(play, stunt, doer, targets, save)
        return {"outcome": "success"} if test else {}

    def _in_full(self, play: Play) -> Saved:
        saved = play.game.shown_content(play).stunts
        known = None if self.as_given else meant(self.name, (each.name for each in saved))
        given = {key: getattr(self, key, None) for key in Saved.__struct_fields__}
        base = find(known, saved, "stunt") if known else Saved(name=self.name)
        if self.damage_type:
            given["damage_type"] = damage_type_named(self.damage_type, play.content)
        return replace(base, **{key: value for key, value in given.items() if value is not None})

    def _is_allowed(self, play: Play) -> bool:
        names = [play.creature(each).name for each in self.targets]
        terms = as_settings(
            play, replace(self, who=None, targets=names, as_given=False), but="name"
        )
        question = Decision(
            topic="stunt",
            prompt=f"{play.seat.name} would try this: {self.name}. {terms}",
            for_gm=True,
            asks_leave=True,
            choices={"yes": "Go on", "no": "Not this time"},
            default="yes",
        )
        return play.ask(question) == "yes"


def _land(
    play: Play, stunt: Saved, doer: Creature | None, targets: list[Creature], save: str | None
) -> None:
    """Apply a stunt to its targets. The dice are rolled once, however many they fall on."""
    damage, healing = (
        _roll(play, doer, dice, label)
        for dice, label in ((stunt.damage, "Damage"), (stunt.heal, "Healing"))
    )
    rules = play.game.improviser
    living = [each for each in targets if each.condition != "dead"]
    saved = [False] * len(living)
    if save:
        saved = roll_saves(
            play,
            living,
            save,
            lambda each: rules.saves(play, each, save, stunt.against, doer, stunt.damage_type),
            able=lambda each: each.is_up,
        )
    for target, resisted in zip(living, saved, strict=True):
        if damage:
            play.game.hurt_in_stunt(play, doer, target, damage, stunt.damage_type, saved=resisted)
        if healing and target.condition != "dead":
            play.game.heal_in_stunt(play, doer, target, healing)
        if stunt.status and not resisted:
            rules.afflict(play, target, stunt.status, stunt.rounds)


def _roll(play: Play, doer: Creature | None, dice: str | None, label: str) -> int:
    if dice is None:
        return 0
    roll = play.roll(expression := parse(dice), doer, label.lower())
    sums = [Sum(label, rolled_parts(roll, expression, "rolled", "stunt"), max(0, roll.total))]
    play.report(
        AmountRolled(label, dice), sums=sums, rule="stunt", gm_only=bool(doer and doer.hidden)
    )
    return max(0, roll.total)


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
