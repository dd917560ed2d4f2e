"""What a seat may see of an EnGarde table."""

from typing import Literal

from msgspec.structs import asdict

from tabard.engine import views
from tabard.games.engarde.sheet import attribute, defence, max_vitality
from tabard.games.engarde.state import Character, Mark, Play
from tabard.games.engarde.terms import Armour


class EnGardeGlimpse(views.CreatureView, kw_only=True, tag="glimpse"):
    """A character as its foes see it."""

    condition: Literal["up", "fallen", "dead"]
    defence: int | None
    """Known once a hero has struck at it."""
    struck: bool
    done: bool


class EnGardeSheet(EnGardeGlimpse, kw_only=True, tag="sheet"):
    brawn: int
    edge: int
    endure: int
    wit: int
    aether: int
    resolve: int
    vitality: int
    max_vitality: int
    weapon: str | None
    armour: Armour
    shield: bool
    spells: list[str]
    skills: list[str]
    complications: list[Mark]
    silver: int
    debt: int
    xp: int


class EnGardeView(views.Frame, kw_only=True):
    game: Literal["engarde"]
    creatures: dict[str, EnGardeSheet | EnGardeGlimpse]
    order: list[str]
    """The sides in a fight, first to last."""


def view(play: Play, frame: views.Frame) -> EnGardeView:
    seen = play.seen()
    sides = {character.side for character in seen}
    if not play.seat.is_gm and not any(each.side == frame.turn and each.is_up for each in seen):
        frame.turn = None
    return EnGardeView(
        **asdict(frame),
        creatures={
            each.id: _sheet(play, each) if play.knows(each) else _glimpse(play, each)
            for each in seen
        },
        order=[side for side in play.state.order if side in sides],
    )


def knows_defence(play: Play, character: Character) -> bool:
    return character.defence_known or play.knows(character)


def _glimpse(play: Play, character: Character) -> EnGardeGlimpse:
    return EnGardeGlimpse(
        **views.common(play, character, character.vitality, max_vitality(play, character)),
        defence=defence(play, character) if knows_defence(play, character) else None,
        struck=character.struck,
        done=character.done,
    )


def _sheet(play: Play, character: Character) -> EnGardeSheet:
    return EnGardeSheet(
        **asdict(_glimpse(play, character)),
        brawn=attribute(character, "brawn"),
        edge=attribute(character, "edge"),
        endure=attribute(character, "endure"),
        wit=attribute(character, "wit"),
        aether=attribute(character, "aether"),
        resolve=attribute(character, "resolve"),
        vitality=character.vitality,
        max_vitality=max_vitality(play, character),
        weapon=character.weapon,
        armour=character.armour,
        shield=character.shield,
        spells=character.spells,
        skills=character.skills,
        complications=character.complications,
        silver=character.silver,
        debt=character.debt,
        xp=character.xp,
    )
