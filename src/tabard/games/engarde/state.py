"""EnGarde's play state."""

from typing import Literal

from msgspec import Struct

from tabard.engine import play, state
from tabard.engine.fields import Count
from tabard.games.engarde.content import Content
from tabard.games.engarde.terms import Armour


class Rulings(state.Rulings, kw_only=True):
    vitality_base: int = 5
    heavy_base: int = 8
    great_hit_die: bool = True


class Mark(Struct):
    """Something that befell a character, and that may still be waiting for its name."""

    cause: str
    name: str | None = None


class Character(state.Creature, kw_only=True):
    condition: Literal["up", "fallen", "dead"] = "up"
    brawn: int = 0
    edge: int = 0
    endure: int = 0
    wit: int = 0
    aether: int = 0
    resolve: int = 0
    vitality: Count = 0
    weapon: str | None = None
    armour: Armour = "none"
    shield: bool = False
    spells: list[str] = []
    skills: list[str] = []
    complications: list[Mark] = []
    ashen_vow: bool = False
    silver: Count = 0
    debt: Count = 0
    xp: Count = 0
    defence_known: bool = False
    """A hero has struck at it."""

    # What it has used of the current round.
    struck: bool = False
    done: bool = False


class State(state.State[Character], kw_only=True):
    rulings: Rulings
    order: list[str] = []
    """The sides in a fight, first to last."""


Play = play.Play[Character, State, Content]
