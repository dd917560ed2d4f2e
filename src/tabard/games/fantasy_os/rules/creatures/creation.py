"""Making a hero."""

from msgspec.structs import asdict, replace

from tabard.engine.content.entries import find
from tabard.engine.content.references import require_written
from tabard.engine.context.resolver import NoResolver
from tabard.engine.log.facts import Fact
from tabard.engine.model import state
from tabard.engine.rules import roster
from tabard.engine.views.options import obstacle
from tabard.games.fantasy_os.content.entries import Profile
from tabard.games.fantasy_os.rules.creatures import choices, profiles
from tabard.games.fantasy_os.rules.fights.turns import join_fight
from tabard.games.fantasy_os.rules.gear.equipment import equipment_faults
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import ATTRIBUTES, ability_named, label
from tabard.reading.words import listed
from tabard.refusal import Illegal

ARRAY = [2, 2, 1, 0, 0, -1]
FREE_POINTS = 2
ARMS = 2


class HeroCreated(Fact):
    kind = "create"
    hero: Creature
    hero_class: str | None

    def sentence(self) -> str:
        epithet = f" the {label(self.hero_class)}" if self.hero_class else ""
        return f"{self.hero}{epithet} joins the guild"


def create(play: Play, profile: Profile, *, typed: bool = False) -> Creature:
    """Make a hero, and bring it into the scene.

    A `typed` sheet is copied as it stands. Any other must keep to the publisher's steps.
    """
    require_name(play, profile)
    drafted = None if typed else build_checked(play, profile)
    (hero,) = roster.enlist(play, profile, numbered=False)
    if drafted:
        hero.spell_picks, hero.points = drafted.spell_picks, drafted.points
    play.report(HeroCreated(hero, hero.class_), rule="creation")
    join_fight(play, [hero])
    return hero


def build_checked(play: Play, profile: Profile) -> Creature:
    """Build the hero on a copy of the table, and refuse any choice that breaks a rule."""
    play, hero = _blank_hero(play, profile)
    for step in _STEPS.values():
        step(play, hero, profile)
    return hero


def faults(play: Play, profile: Profile) -> dict[str, str]:
    """Return why `build_checked` would refuse, for each step at which it would."""
    play, hero = _blank_hero(play, profile)
    found = {name: obstacle(step, play, hero, profile) for name, step in _STEPS.items()}
    return {name: fault.message for name, fault in found.items() if fault}


def sketch(play: Play, profile: Profile) -> Creature:
    """Build the hero outside the scene, without checking the steps of creation."""
    if profile.class_:
        require_written(play.content, find(profile.class_, play.content.classes, "class"), "skills")
    common = state.Creature(id="", name=profile.name, hero=True)
    return profiles.build(play.fork(NoResolver()), profile, asdict(common))


def require_name(play: Play, profile: Profile) -> None:
    if roster.is_taken(play, profile.name):
        raise Illegal(f"The name {profile.name} is taken. Choose another.")


def _blank_hero(play: Play, profile: Profile) -> tuple[Play, Creature]:
    """Return a copy of the table, and the hero with all its choices still to make."""
    play = play.fork(NoResolver())
    blank = replace(
        profile, class_=None, proficient=[], passion=None, languages=[], actions=[], traits=[]
    )
    return play, sketch(play, blank)


def _attributes(play: Play, hero: Creature, profile: Profile) -> None:
    given = sorted((getattr(profile, field) for field in ATTRIBUTES.values()), reverse=True)
    raised = all(value >= least for value, least in zip(given, ARRAY, strict=True))
    if not raised or sum(given) != sum(ARRAY) + FREE_POINTS:
        wanted, found = (listed(f"{n:+}" for n in each) for each in (ARRAY, given))
        play.forbid(
            f"The attributes must be {wanted} in any order, with {FREE_POINTS} points added. "
            f"{found} cannot be made that way."
        )


def _class(play: Play, hero: Creature, profile: Profile) -> None:
    if profile.class_ is not None:
        choices.take_class(play, hero, find(profile.class_, play.content.classes, "class"))


def _abilities(play: Play, hero: Creature, profile: Profile) -> None:
    for name in profile.proficient:
        choices.train(play, hero, ability_named(name))
    if profile.passion is not None:
        choices.take_passion(play, hero, ability_named(profile.passion))


def _languages(play: Play, hero: Creature, profile: Profile) -> None:
    for language in profile.languages:
        choices.learn_language(play, hero, language)


def _spells(play: Play, hero: Creature, profile: Profile) -> None:
    for name in profile.actions:
        action = find(name, play.content.actions, "spell")
        if action in choices.offered_features(play, hero):
            choices.take_feature(play, hero, action.name)
        else:
            choices.learn_spell(play, hero, action)


def _traits(play: Play, hero: Creature, profile: Profile) -> None:
    for name in profile.traits:
        if (trait := play.content.trait[name]) in choices.offered_features(play, hero):
            choices.take_feature(play, hero, trait.name)
        else:
            play.forbid(f"{trait.name} is not a trait that a new hero of this class can choose.")


def _gear(play: Play, hero: Creature, profile: Profile) -> None:
    for why in equipment_faults(play, hero):
        play.forbid(f"{hero.name} {why}.")
    if sum(map(bool, (hero.weapon, hero.offhand, hero.shield, *hero.carries))) > ARMS:
        play.forbid("A new hero has two weapons, or a weapon and a shield.")


_STEPS = {
    "attributes": _attributes,
    "class": _class,
    "traits": _traits,
    "abilities": _abilities,
    "languages": _languages,
    "spells": _spells,
    "gear": _gear,
}
