"""The verbs of making a hero, with an Oath and arcs."""

from msgspec import inspect
from msgspec.structs import replace

from tabard.engine.commands.command import PlayCommand, Query, Result
from tabard.engine.content.entries import find
from tabard.engine.model.state import PARTY
from tabard.engine.views.options import obstacle
from tabard.games.engarde.content.entries import Profile
from tabard.games.engarde.rules.campaign import arcs, creation
from tabard.games.engarde.rules.characters import sheet
from tabard.games.engarde.state import Character, Play
from tabard.games.engarde.terms import ATTRIBUTES, Armour
from tabard.reading import coerce
from tabard.reading.fields import Count, Name, Who, Words
from tabard.reading.words import fold, meant


class Create(PlayCommand[Play]):
    """Make a hero, and roll the purse. The attributes are +3, +2, +2, +1, +1 and 0."""

    positional = "name"
    name: Name
    calling: str
    brawn: int = 0
    edge: int = 0
    endure: int = 0
    wit: int = 0
    aether: int = 0
    resolve: int = 0
    realm: str | None = None
    faith: Name | None = None
    oath: Words | None = None
    creditor: Name = "House Vey"
    debt: Count = creation.STARTING_DEBT
    armour: Armour = "light"
    shield: bool | None = None
    ashen_vow: bool = False

    def run(self, play: Play) -> Result:
        content = play.content
        calling = find(self.calling, content.callings, "Calling")
        realm = None if self.realm is None else find(self.realm, content.realms, "Realm")
        creation.require_array(play, _attributes_of(self))
        faith = None if self.faith is None or fold(self.faith) == "none" else self.faith
        choices = Profile(
            name=self.name,
            side=PARTY,
            faith=faith and (meant(faith, (each.name for each in content.faiths)) or faith),
            oath=self.oath or "",
            creditor=self.creditor,
            debt=self.debt,
            armour=self.armour,
            shield=creation.has_shield(calling) if self.shield is None else self.shield,
            ashen_vow=self.ashen_vow,
        )
        choices = replace(choices, **_attributes_of(self))
        return {"id": creation.create(play, choices, calling, realm).id}


class Sketch(Query[Play]):
    """Work out what a new hero with these attributes would have."""

    brawn: int = 0
    edge: int = 0
    endure: int = 0
    wit: int = 0
    aether: int = 0
    resolve: int = 0

    def run(self, play: Play) -> Result:
        light, heavy = (
            replace(Character(id="", name="", armour=armour), **_attributes_of(self))
            for armour in ("light", "heavy")
        )
        fault = obstacle(creation.require_array, play, _attributes_of(self))
        return {
            "vitality": sheet.max_vitality(play, light),
            "move": sheet.move_metres(play, light),
            "light_defence": sheet.defence(play, light),
            "heavy_defence": sheet.defence(play, heavy),
            "array": creation.ARRAY,
            "debt": creation.STARTING_DEBT,
            "fault": fault and fault.message,
            "longest": _longest_texts(Create),
        }


class Swear(PlayCommand[Play]):
    """Swear an Oath, in place of any other."""

    positional = "who oath"
    who: Who
    oath: Words

    def run(self, play: Play) -> None:
        creation.swear(play, play.creature(self.who), self.oath)


class Arc(PlayCommand[Play]):
    """Take up a personal arc."""

    positional = "who name"
    who: Who
    name: Words

    def run(self, play: Play) -> None:
        arcs.take_up_arc(play, play.creature(self.who), self.name)


def _longest_texts(command: type[PlayCommand[Play]]) -> dict[str, int]:
    """Return the most characters that each of a command's texts may have."""
    return {
        key: kind.max_length
        for key, field in coerce.fields_of(command).items()
        for kind in coerce.alternatives(field.type)
        if isinstance(kind, inspect.StrType) and kind.max_length
    }


def _attributes_of(command: Create | Sketch) -> dict[str, int]:
    return {name: getattr(command, name) for name in ATTRIBUTES}
