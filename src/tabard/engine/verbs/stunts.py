"""Trying a stunt, which from a player needs the GM's leave."""

from msgspec.structs import replace

from tabard.engine.commands.command import Result, RolledCommand
from tabard.engine.content.entries import Stunt as Saved
from tabard.engine.content.entries import find
from tabard.engine.context.resolver import Decision
from tabard.engine.game.protocol import Play
from tabard.engine.homebrew.vocabulary import damage_type_named
from tabard.engine.rules.stunts import perform
from tabard.engine.rules.wording import as_settings
from tabard.engine.verbs.asking import Asked
from tabard.reading.fields import Amount, Count, DamageType, Name, Positive, Who
from tabard.reading.words import choose, meant
from tabard.refusal import Forbidden, Malformed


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
        terms = replace(stunt, test=test, save=save)
        if not perform(play, terms, doer, targets, self.advantage - self.disadvantage):
            return {"outcome": "failure"}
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
