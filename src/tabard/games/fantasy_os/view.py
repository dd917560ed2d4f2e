"""Builds what a seat may see of a Fantasy OS table."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from tabard.engine.content import drawings
from tabard.engine.log.secrecy import sums_for
from tabard.engine.log.sums import Sum, total_of
from tabard.engine.model.stacks import Stack
from tabard.engine.rules.money.purses import coinage
from tabard.engine.rules.money.things import carried
from tabard.engine.views.creatures import Badge, CreatureView, common_fields, creature_views
from tabard.engine.views.frame import Frame
from tabard.games.fantasy_os.rules import guild
from tabard.games.fantasy_os.rules.creatures import choices, levels, sheet
from tabard.games.fantasy_os.rules.creatures.attributes import attribute_parts, modified_attribute
from tabard.games.fantasy_os.rules.creatures.classes import known_actions, trait_names
from tabard.games.fantasy_os.rules.creatures.holdings import holdings
from tabard.games.fantasy_os.rules.fights.prepared import can_retarget, is_visibly_prepared
from tabard.games.fantasy_os.rules.fights.protecting import block_of
from tabard.games.fantasy_os.rules.fights.turns import whose_turn
from tabard.games.fantasy_os.rules.gear.hands import seen_on_the_ground
from tabard.games.fantasy_os.rules.health.durations import rounds_left
from tabard.games.fantasy_os.rules.health.dying import UNNAMED
from tabard.games.fantasy_os.rules.health.secrecy import visible_names
from tabard.games.fantasy_os.rules.magic.mana import spendable
from tabard.games.fantasy_os.state import Clock, Creature, Deed, Play, Prepared
from tabard.games.fantasy_os.terms import (
    ABILITIES,
    ATTRIBUTES,
    HIGHEST_LEVEL,
    KEYS,
    SECONDS_A_ROUND,
    Ability,
    Answer,
    Attribute,
    Condition,
    label,
)
from tabard.reading.words import counted


class FantasyOSAbility(Struct, kw_only=True):
    id: Ability
    name: str
    attribute: Attribute
    total: int
    """What a check of it adds."""
    proficient: bool
    passion: bool


class FantasyOSClock(Struct):
    """What comes next for someone who is dying, and when."""

    next: Literal["injury", "check"]
    place: str | None
    """It falls as the order comes to this creature."""
    when: str


class FantasyOSGuild(Struct, kw_only=True):
    name: str
    money: int
    reputation: int
    glory_players: int
    glory_gm: int
    deeds: list[Deed]
    milestones: list[int]
    worth: dict[str, int]
    """The Reputation that each kind of deed usually brings."""


class FantasyOSLying(Struct):
    weapon: str
    at: str | None


class FantasyOSGlimpse(CreatureView, kw_only=True, tag="glimpse"):
    """A creature as its foes see it."""

    condition: Condition
    statuses: list[str]
    marks: list[str]
    """What else shows on it, such as Ducking or Forewarned."""
    clock: FantasyOSClock | None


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
    race: str | None
    traits: list[str]
    """Those of its race and its class included."""
    own_traits: list[str]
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
    style: str | None
    offhand: str | None
    items: list[str]
    stacks: list[Stack]
    """Its stowed weapons and its items, with like things counted together."""
    purse: int
    """In the smallest coin."""
    money: str
    """The same in words, or nothing for an empty purse."""
    languages: list[str]
    actions: list[str]
    """Its spells and skills, those of its class and its Fighting Style included."""
    own_actions: list[str]
    recharging: list[str]
    """The actions that are spent until they recharge."""
    injuries: list[str]
    unnamed_injuries: int
    next_level: int | None
    """The EP that the next level takes."""
    choices: dict[str, int]
    """How many of each kind it has yet to make."""
    spendable_mana: int
    prepared: str | None
    prepared_aims: bool
    """Its prepared action can be turned on another target."""
    opportunity: Answer
    block: Answer | None
    """None for one who cannot Block."""
    explained: dict[str, Sum]
    """How each derived value of a hero comes about, and any number that a modifier changes."""


class FantasyOSView(Frame, kw_only=True):
    game: Literal["fantasy-os"]
    creatures: dict[str, FantasyOSSheet | FantasyOSGlimpse]
    order: list[str]
    """The creatures in a fight, first to last."""
    surprise: bool
    """These are the turns before round 1."""
    dropped: list[FantasyOSLying]
    guild: FantasyOSGuild


def view(play: Play, frame: Frame) -> FantasyOSView:
    creatures = creature_views(play, _sheet, _glimpse)
    if (acting := whose_turn(play)) and not play.sees(acting):
        frame.turn = None
    order = [place.who for place in play.state.order if place.who in creatures]
    return FantasyOSView(
        **asdict(frame),
        creatures=creatures,
        order=order,
        surprise=play.state.surprise is not None,
        dropped=[
            FantasyOSLying(each.weapon, each.at.name if each.at else None)
            for each in seen_on_the_ground(play)
        ],
        guild=FantasyOSGuild(
            **asdict(replace(play.state.guild, deeds=guild.known_deeds(play))),
            glory_gm=guild.glory_of(play, "gm"),
            milestones=list(guild.MILESTONES),
            worth=guild.REPUTATION_FOR,
        ),
    )


def stand_in(play: Play, creature: Creature, common: dict[str, Any], might: int) -> Creature:
    """Build a creature from what players know of this one, with `might` for its numbers."""
    unknown: dict[str, Any] = dict.fromkeys(ATTRIBUTES.values(), might)
    double = Creature(**common, **unknown, hp=max(1, might))
    if play.sees(creature):
        double.statuses = visible_names(play, creature, creature.statuses)
        double.effects = [each for each in creature.effects if each.name not in creature.secrets]
        double.ducking, double.grappled_by = creature.ducking, creature.grappled_by
        double.provoked_by = creature.provoked_by
    return double


def abilities_of(play: Play, creature: Creature) -> list[FantasyOSAbility]:
    """List a creature's abilities, each with its modifier."""
    return [
        FantasyOSAbility(
            id=ability,
            name=label(ability),
            attribute=attribute,
            total=sheet.check_bonus(play, creature, ability),
            proficient=ability in creature.proficient or ability == creature.passion,
            passion=ability == creature.passion,
        )
        for ability, attribute in ABILITIES.items()
    ]


def _glimpse(play: Play, creature: Creature) -> FantasyOSGlimpse:
    """Build the view of a creature whose numbers the seat may not know."""
    marks = visible_names(play, creature, (e.name for e in creature.effects if e.kind != "status"))
    marks += ["Ducking"] * creature.ducking + ["Prepared"] * is_visibly_prepared(play, creature)
    statuses, marks = visible_names(play, creature, creature.statuses), list(dict.fromkeys(marks))
    most, badges = (
        sheet.max_hp(play, creature),
        [_badge(play, creature, n) for n in statuses + marks],
    )
    return FantasyOSGlimpse(
        **common_fields(play, creature, creature.hp, most, badges=badges),
        statuses=statuses,
        marks=marks,
        clock=_clock(play, creature.clock) if creature.clock else None,
    )


def _badge(play: Play, creature: Creature, name: str) -> Badge:
    drawing = drawings.of_name("statuses", name, (*play.content.statuses, *play.content.actions))
    return Badge(label(name), drawing, rounds_left(play, creature, name))


def _clock(play: Play, clock: Clock) -> FantasyOSClock:
    owner = next((each for each in play.seen() if each.id == clock.place), None)
    if not play.state.round:
        when = f"after {counted(SECONDS_A_ROUND - clock.seconds, 'second')}"
    elif clock.place is None:
        when = "as the round ends"
    else:
        when = f"as {owner.name}'s next turn starts" if owner else "within a round"
    return FantasyOSClock("check" if clock.ticks else "injury", owner.id if owner else None, when)


def _plan(play: Play, prepared: Prepared | None) -> str | None:
    """Describe a prepared action, if the seat may know it."""
    if prepared is None or (prepared.secret and not play.seat.is_gm):
        return None
    return prepared.words + (prepared.when and f", when {prepared.when}")


def _explained(play: Play, creature: Creature) -> dict[str, Sum]:
    touches = holdings(play, creature).touches
    sums = {
        key: each.explained(play, creature)
        for key, each in sheet.DERIVED.items()
        if creature.hero or each.number in touches
    }
    if "ap" in touches:
        sums["max_ap"] = sheet.max_ap.explained(play, creature)
    for name in ATTRIBUTES:
        if name in touches:
            parts = attribute_parts(play, creature, name, "attributes")
            sums[name] = Sum(label(name), parts, total_of(parts), creature.id)
    return sums_for(play.seat, sums)


def _sheet(play: Play, creature: Creature) -> FantasyOSSheet:
    """Build the full view of a creature."""
    plan, injuries = (
        _plan(play, creature.prepared),
        visible_names(play, creature, creature.injuries),
    )
    attributes: dict[str, Any] = {
        field: modified_attribute(play, creature, key) for key, field in ATTRIBUTES.items()
    }
    return FantasyOSSheet(
        **asdict(_glimpse(play, creature)),
        **attributes,
        level=creature.level,
        ep=creature.ep,
        class_=creature.class_,
        race=creature.race,
        traits=trait_names(play, creature),
        own_traits=creature.traits,
        hp=creature.hp,
        max_hp=sheet.max_hp(play, creature),
        dp=creature.dp,
        max_dp=sheet.max_dp(play, creature),
        mana=creature.mana,
        max_mana=sheet.max_mana(play, creature),
        ap=creature.ap,
        max_ap=sheet.max_ap(play, creature),
        movement=sheet.movement(play, creature),
        level_bonus=sheet.level_bonus(play, creature),
        spell_power=sheet.spell_power(play, creature),
        initiative=next(
            (each.rolls[0] for each in play.state.order if each.who == creature.id), None
        ),
        weapon=creature.weapon,
        carries=creature.carries,
        armour=creature.armour,
        shield=creature.shield,
        abilities=abilities_of(play, creature),
        style=creature.style,
        offhand=creature.offhand,
        items=creature.items,
        stacks=carried(play, creature),
        purse=creature.purse,
        money=coinage(play).words(creature.purse) if creature.purse else "",
        languages=creature.languages,
        actions=[action.name for action in known_actions(play, creature)],
        own_actions=creature.actions,
        recharging=creature.recharging,
        injuries=injuries,
        unnamed_injuries=0 if creature.condition == "dead" else injuries.count(UNNAMED),
        next_level=levels.EP_A_LEVEL if creature.level < HIGHEST_LEVEL else None,
        choices=dict(choices.open_choices(play, creature).items()) if creature.hero else {},
        spendable_mana=spendable(play, creature),
        prepared=plan,
        prepared_aims=plan is not None and can_retarget(creature),
        opportunity=creature.opportunity,
        block=creature.block if block_of(play, creature) else None,
        explained=_explained(play, creature),
    )
