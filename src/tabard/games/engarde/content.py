"""What EnGarde's scene and content files hold."""

from tabard.engine import content
from tabard.engine.content import Named
from tabard.engine.fields import Amount, Count, Positive
from tabard.games.engarde.terms import Armour, Attribute, Discipline, Tier


class Weapon(Named, kw_only=True):
    damage: Amount
    attribute: Attribute = "brawn"


class Spell(Named, kw_only=True):
    tier: Tier
    discipline: Discipline | None = None
    damage: Amount | None = None
    heal: Amount | None = None
    ongoing: Amount | None = None
    rounds: Positive = 1


class Profile(content.Profile, kw_only=True):
    brawn: int = 0
    edge: int = 0
    endure: int = 0
    wit: int = 0
    aether: int = 0
    resolve: int = 0
    weapon: str | None = None
    armour: Armour = "none"
    shield: bool = False
    vitality: Count | None = None
    max_vitality: Positive | None = None
    defence: int | None = None
    spells: list[str] = []
    skills: list[str] = []
    ashen_vow: bool = False
    silver: Count = 0
    debt: Count = 0
    xp: Count = 0


class Content(content.Content[Profile], kw_only=True):
    weapons: list[Weapon] = []
    spells: list[Spell] = []
