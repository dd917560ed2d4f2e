"""Making a hero, by the book's six steps."""

from collections.abc import Mapping

from tabard.dice import parse
from tabard.engine.content.references import require_written
from tabard.engine.log.facts import Fact
from tabard.engine.log.sums import Sum, rolled
from tabard.engine.rules import roster
from tabard.games.engarde.content.entries import Calling, Profile, Realm
from tabard.games.engarde.rules.campaign.chronicle import record
from tabard.games.engarde.rules.characters.sheet import is_heretic
from tabard.games.engarde.rules.fights.turns import join_order
from tabard.games.engarde.state import Character, Play
from tabard.refusal import Illegal

ARRAY = [3, 2, 2, 1, 1, 0]
STARTING_DEBT = 50
PURSE = parse("2d6")
LUCKY_PURSE = 12


class HeroCreated(Fact):
    kind = "create"
    hero: Character
    calling: str
    silver: int
    favours: int

    def sentence(self) -> str:
        purse = "a guild favour" if self.favours else f"{self.silver} silver"
        return f"{self.hero} the {self.calling} sets out with {purse}"


class HeresyNoted(Fact):
    kind = "warning"
    hero: Character
    realm: str

    def sentence(self) -> str:
        return f"{self.hero} has no Faith, which {self.realm} calls heresy"


class OathSworn(Fact):
    kind = "oath"
    hero: Character
    oath: str

    def sentence(self) -> str:
        return f"{self.hero} swears: {self.oath}"


def require_array(play: Play, attributes: Mapping[str, int]) -> None:
    """Refuse attributes that are not the book's starting array."""
    if (given := sorted(attributes.values(), reverse=True)) != ARRAY:
        wanted, found = (" ".join(f"{n:+}" for n in each) for each in (ARRAY, given))
        play.forbid(f"The attributes must be {wanted} in any order, not {found}.")


def has_shield(calling: Calling) -> bool:
    """Return whether a Calling's kit holds a shield, which a new hero then bears."""
    return any("shield" in item.lower().split() for item in calling.kit)


def create(play: Play, choices: Profile, calling: Calling, realm: Realm | None) -> Character:
    """Add a new hero to the scene, and roll the purse.

    `choices` holds what the player decided. The Realm and the Calling give the rest.
    """
    if roster.is_taken(play, choices.name):
        raise Illegal(f"The name {choices.name} is taken. Choose another.")
    require_written(play.content, calling)
    choices.calling, choices.weapon, choices.traits = calling.name, calling.weapon, [calling.trait]
    choices.kit, choices.spells = calling.kit, calling.spells
    if realm is not None:
        choices.realm, choices.skills = realm.name, [realm.skill]
    (hero,) = roster.enlist(play, choices, numbered=False)
    join_order(play, hero)

    purse = play.roll(PURSE, hero, "the purse")
    sums = [Sum("Purse", [rolled(purse, "2d6", "purse")], purse.total)]
    if purse.total == LUCKY_PURSE:
        hero.favours = 1
    else:
        hero.silver = purse.total
    play.report(HeroCreated(hero, calling.name, hero.silver, hero.favours), sums=sums, rule="purse")
    if realm is not None and is_heretic(play, hero):
        play.report(HeresyNoted(hero, realm.name), rule="heresy")
    record(play, hero, "hero", f"{hero.name} the {calling.name} joined the party.")
    return hero


def swear(play: Play, hero: Character, oath: str) -> None:
    """Give a hero an Oath, in place of any other."""
    hero.oath = oath
    play.report(OathSworn(hero, oath), rule="creation")
    record(play, hero, "oath", f"{hero.name} swore: {oath}")
