"""The verbs of making heroes."""

from msgspec import Struct

from tabard.engine.commands.command import PlayCommand, Query, Result, as_json
from tabard.engine.context.resolver import Decision
from tabard.engine.log.facts import Fact
from tabard.engine.model.state import PARTY
from tabard.games.fantasy_os.content.entries import Profile
from tabard.games.fantasy_os.rules.creatures import choices, creation, sheet
from tabard.games.fantasy_os.rules.gear.equipment import why_unfit
from tabard.games.fantasy_os.state import Play
from tabard.games.fantasy_os.terms import HIGHEST_LEVEL, KEYS, Level, label
from tabard.games.fantasy_os.view import abilities_of
from tabard.reading.fields import Count, Name, Positive
from tabard.reading.words import listed

_ONLY_TYPED: dict[str, object] = {"level": 1, "ep": 0, "style": None, "items": []}
_ONLY_TYPED |= dict.fromkeys(("max_hp", "max_dp", "max_mana", "movement", "spell_power"))


class SheetRefused(Fact):
    kind = "create"
    name: str

    def sentence(self) -> str:
        return f"The GM sends {self.name}'s sheet back"


class Create(PlayCommand[Play], rename=KEYS):
    """Make a hero from 2, 2, 1, 0, 0 and −1, with two points added. The rest can wait.

    A `typed` sheet may hold any figures, and a player's needs the GM's consent.
    """

    positional = "name"
    name: Name
    strength: int = 0
    dexterity: int = 0
    constitution: int = 0
    willpower: int = 0
    intelligence: int = 0
    social: int = 0
    class_: str | None = None
    proficient: list[str] = []
    passion: str | None = None
    languages: list[Name] = []
    actions: list[str] = []
    weapon: str | None = None
    offhand: str | None = None
    carries: list[str] = []
    armour: str | None = None
    shield: bool = False
    typed: bool = False
    level: Level = 1
    ep: Count = 0
    style: str | None = None
    items: list[Name] = []
    max_hp: Positive | None = None
    max_dp: Count | None = None
    max_mana: Count | None = None
    movement: Count | None = None
    spell_power: int | None = None
    race: str | None = None
    traits: list[str] = []

    def run(self, play: Play) -> Result:
        if not self.typed:
            for key, usual in _ONLY_TYPED.items():
                if getattr(self, key) != usual:
                    play.forbid(f"Only a sheet that is typed in can give its {_heading(key)}.")
        profile = _profile(play, self, self.name)
        if self.typed and not play.seat.is_gm and not self._allowed(play, profile):
            play.report(SheetRefused(self.name), outcome="refused", rule="typed-sheet")
            return {}
        return {"id": creation.create(play, profile, typed=self.typed or bool(play.waiver)).id}

    def _allowed(self, play: Play, profile: Profile) -> bool:
        """Ask the GM whether to accept a player's typed sheet."""
        creation.require_name(play, profile)
        creation.sketch(play, profile)
        question = Decision(
            topic="sheet",
            prompt=f"{play.seat.name} has typed in a sheet: {self._as_a_sheet()}.",
            for_gm=True,
            asks_leave=True,
            choices={"yes": "Welcome them", "no": "Send it back"},
            default="yes",
        )
        return play.ask(question) == "yes"

    def _as_a_sheet(self) -> str:
        """Describe the typed sheet: `Name Ada; STR 3; Proficient Arts and Body DEX`."""
        entries = []
        for key, value in as_json(self).items():
            if key not in ("verb", "typed") and value:
                things = [] if value is True else value if isinstance(value, list) else [value]
                words = listed(
                    label(each) if isinstance(each, str) else str(each) for each in things
                )
                entries.append(f"{_heading(key)} {words}".strip())
        return "; ".join(entries)


class Sketch(Query[Play], rename=KEYS):
    """Work out what a new hero would have, what it could wield and wear, and what is amiss."""

    strength: int = 0
    dexterity: int = 0
    constitution: int = 0
    willpower: int = 0
    intelligence: int = 0
    social: int = 0
    class_: str | None = None
    proficient: list[str] = []
    passion: str | None = None
    languages: list[Name] = []
    actions: list[str] = []
    weapon: str | None = None
    carries: list[str] = []
    armour: str | None = None
    shield: bool = False
    level: Level = 1
    race: str | None = None
    traits: list[str] = []

    def run(self, play: Play) -> Result:
        profile, content = _profile(play, self, "Your hero"), play.game.shown_content(play)
        hero, faults = creation.sketch(play, profile), creation.faults(play, profile)
        return {key: derived(play, hero) for key, derived in sheet.DERIVED.items()} | {
            "abilities": abilities_of(play, hero),
            "languages": sheet.languages_known(play, hero),
            "unfit": {
                piece.name: why
                for piece in (*content.weapons, *content.armours)
                if (why := why_unfit(play, hero, piece))
            },
            "array": creation.ARRAY,
            "points": creation.FREE_POINTS,
            "proficiencies": choices.PROFICIENCIES,
            "highest_level": HIGHEST_LEVEL,
            "fault": faults.get("attributes"),
            "faults": faults,
        }


def _heading(key: str) -> str:
    """Return the sheet's heading for one of a hero's fields."""
    if key in sheet.DERIVED:
        return sheet.DERIVED[key].title
    return {"ep": "EP", "style": "Fighting Style", "actions": "Spells"}.get(key) or label(key)


def _profile(play: Play, given: Struct, name: str) -> Profile:
    """Build a profile from a command's fields. It can name only what the seat may read."""
    fields = set(given.__struct_fields__) & set(Profile.__struct_fields__)
    said = {field: getattr(given, field) for field in fields - {"name"}}
    profile = Profile(name=name, side=PARTY, **said)
    shown = play.fork(play.resolver)
    shown.content = play.game.shown_content(play)
    creation.sketch(shown, profile)
    return profile
