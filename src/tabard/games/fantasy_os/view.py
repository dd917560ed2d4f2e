"""What a seat may see of a Fantasy OS table."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict

from tabard.engine import views
from tabard.engine.events import Sum, total_of
from tabard.games.fantasy_os import sheet
from tabard.games.fantasy_os.action_points import AP_A_TURN
from tabard.games.fantasy_os.content import Content
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import ABILITIES, KEYS, Ability, Attribute, Condition, label
from tabard.games.fantasy_os.turns import whose_turn


class FantasyOSAbility(Struct, kw_only=True):
    id: Ability
    name: str
    attribute: Attribute
    total: int
    """What a check of it adds."""
    proficient: bool
    passion: bool


class FantasyOSGlimpse(views.CreatureView, kw_only=True, tag="glimpse"):
    """A creature as its foes see it."""

    condition: Condition
    statuses: list[str]


class FantasyOSSheet(FantasyOSGlimpse, kw_only=True, tag="sheet", rename=KEYS):
    strength: int
    dexterity: int
    constitution: int
    willpower: int
    intelligence: int
    social: int
    level: int
    ep: int
    class_: str | None
    hp: int
    max_hp: int
    dp: int
    max_dp: int
    mana: int
    max_mana: int
    ap: int
    max_ap: int
    movement: int
    level_bonus: int
    spell_power: int
    initiative: int | None
    weapon: str | None
    carries: list[str]
    armour: str | None
    shield: bool
    abilities: list[FantasyOSAbility]
    actions: list[str]
    injuries: list[str]
    explained: dict[str, Sum]
    """For a hero, how each derived value comes about."""


class FantasyOSView(views.Frame, kw_only=True):
    game: Literal["fantasy-os"]
    creatures: dict[str, FantasyOSSheet | FantasyOSGlimpse]
    order: list[str]
    """The creatures in a fight, first to last."""


def view(play: Play, frame: views.Frame) -> FantasyOSView:
    initiatives = {place.who: place.rolls[0] for place in play.state.order}
    creatures = {
        each.id: _sheet(play, each, initiatives.get(each.id))
        if play.knows(each)
        else _glimpse(play, each)
        for each in play.seen()
    }
    if (acting := whose_turn(play)) and not play.sees(acting):
        frame.turn = None
    order = [who for who in initiatives if who in creatures]
    return FantasyOSView(**asdict(frame), creatures=creatures, order=order)


def shown_content(play: Play) -> Content:
    """Players read the published tables, and whatever is on the sheets that they can see."""
    if play.seat.is_gm:
        return play.content
    content, published = play.content, play.game.built_in
    names = {
        name
        for each in filter(play.knows, play.seen())
        for name in (each.weapon, each.armour, each.class_, *each.carries, *each.actions)
    }
    return Content(
        **{
            kind: [
                entry
                for entry in getattr(content, kind)
                if entry.name in names or entry in getattr(published, kind)
            ]
            for kind in ("weapons", "armours", "classes", "actions")
        },
    )


def _glimpse(play: Play, creature: Creature) -> FantasyOSGlimpse:
    common = views.common(play, creature, creature.hp, sheet.max_hp(play, creature))
    return FantasyOSGlimpse(**common, statuses=creature.statuses)


def _sheet(play: Play, creature: Creature, initiative: int | None) -> FantasyOSSheet:
    derived = sheet.DERIVED if creature.hero else {}
    return FantasyOSSheet(
        **asdict(_glimpse(play, creature)),
        strength=creature.strength,
        dexterity=creature.dexterity,
        constitution=creature.constitution,
        willpower=creature.willpower,
        intelligence=creature.intelligence,
        social=creature.social,
        level=creature.level,
        ep=creature.ep,
        class_=creature.class_,
        hp=creature.hp,
        max_hp=sheet.max_hp(play, creature),
        dp=creature.dp,
        max_dp=sheet.max_dp(play, creature),
        mana=creature.mana,
        max_mana=sheet.max_mana(play, creature),
        ap=creature.ap,
        max_ap=AP_A_TURN,
        movement=sheet.movement_rate(play, creature),
        level_bonus=sheet.level_bonus(play, creature),
        spell_power=sheet.spell_power(play, creature),
        initiative=initiative,
        weapon=creature.weapon,
        carries=creature.carries,
        armour=creature.armour,
        shield=creature.shield,
        abilities=[_ability(play, creature, ability) for ability in ABILITIES],
        actions=creature.actions,
        injuries=creature.injuries,
        explained={key: value.explained(play, creature) for key, value in derived.items()},
    )


def _ability(play: Play, creature: Creature, ability: Ability) -> FantasyOSAbility:
    return FantasyOSAbility(
        id=ability,
        name=label(ability),
        attribute=ABILITIES[ability],
        total=total_of(sheet.modifier_parts(play, creature, ability)),
        proficient=ability in creature.proficient or ability == creature.passion,
        passion=ability == creature.passion,
    )
