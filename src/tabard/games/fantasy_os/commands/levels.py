"""The verbs of earning levels, and of the choices that they bring."""

from tabard.engine.commands.command import PlayCommand
from tabard.engine.content.entries import find
from tabard.games.fantasy_os.commands.lookups import action_named, one_or_party
from tabard.games.fantasy_os.rules.creatures import choices, levels
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import ATTRIBUTES, ability_named
from tabard.reading.fields import Count, Name, Who, Words
from tabard.reading.words import look_up
from tabard.refusal import Illegal


class Choose(PlayCommand[Play]):
    """Make a choice that a new hero left open, or that a level has brought."""

    positional = "who kind what"
    phrase = "choose {what}"
    who: Who
    kind: choices.ChoiceKind
    what: Name

    def run(self, play: Play) -> None:
        hero, content = play.creature(self.who), play.content
        match self.kind:
            case "class":
                choices.take_class(play, hero, find(self.what, content.classes, "class"))
            case "race":
                choices.take_race(play, hero, find(self.what, content.races, "race"))
            case "feature":
                choices.take_feature(play, hero, self.what)
            case "ability":
                choices.train(play, hero, ability_named(self.what))
            case "passion":
                choices.take_passion(play, hero, ability_named(self.what))
            case "language":
                choices.learn_language(play, hero, self.what)
            case "style":
                choices.take_style(play, hero, find(self.what, content.styles, "Fighting Style"))
            case "attribute":
                name = look_up(self.what, {str(key): key for key in ATTRIBUTES}, "attribute")
                choices.raise_attribute(play, hero, name)
            case "spell":
                choices.learn_spell(play, hero, action_named(play, self.what))


class Award(PlayCommand[Play]):
    """Give EP to one hero, or to each of the `party`. Every 20 make a level."""

    positional = "who ep why"
    who: Who
    ep: Count
    why: Words | None = None

    def actors(self, play: Play) -> list[Creature]:
        return one_or_party(play, self.who, heroes_only=True)

    def run(self, play: Play) -> None:
        for hero in self.actors(play):
            if hero.condition == "dead":
                raise Illegal(f"{hero.name} is dead.")
            levels.award(play, hero, self.ep, self.why or "")
