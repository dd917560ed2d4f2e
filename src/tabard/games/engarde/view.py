"""What a seat may see of an EnGarde table."""

from collections.abc import Iterator
from typing import Any, Literal, get_args

from msgspec import Struct
from msgspec.structs import asdict, replace

from tabard.engine.content import drawings
from tabard.engine.homebrew.conditions import is_bloodied
from tabard.engine.log.secrecy import sums_for
from tabard.engine.log.sums import Sum, total_of
from tabard.engine.model.stacks import Stack
from tabard.engine.rules.money.things import carried
from tabard.engine.views.creatures import Badge, CreatureView, common_fields, creature_views
from tabard.engine.views.frame import Frame
from tabard.games.engarde.rules.calls import pending_call
from tabard.games.engarde.rules.campaign import chronicle
from tabard.games.engarde.rules.campaign.sessions import needs_secret
from tabard.games.engarde.rules.characters import marks, sheet
from tabard.games.engarde.rules.characters.effects import known_effects
from tabard.games.engarde.rules.characters.holdings import held
from tabard.games.engarde.rules.characters.marks import may_name
from tabard.games.engarde.rules.checks import DIFFICULTIES
from tabard.games.engarde.rules.magic.tithes import known_prices
from tabard.games.engarde.state import Arc, Call, Character, Effect, Mark, Play, Record, Shift, Week
from tabard.games.engarde.terms import ATTRIBUTES, Armour, MarkKind, Stance

# The fields that a sheet shows just as they are stored.
_AS_STORED = (
    *("vitality", "shifts", "realm", "language", "calling", "faith", "oath", "ashen_vow", "skills"),
    *("traits", "spells", "weapon", "armour", "kit", "silver", "favours", "contacts", "rumours"),
    *("debt", "creditor", "great_hits", "arcs", "xp", "trained", "absent", "recharging"),
)


class EnGardeGlimpse(CreatureView, kw_only=True, tag="glimpse"):
    """A character as its foes see it."""

    condition: Literal["up", "fallen", "dead"]
    defence: int | None
    """Without the shield. A foe's is known once a hero has struck at it."""
    stance: Stance | None
    shield: bool
    guarding: str | None
    statuses: list[str]
    """The names of the effects on it."""
    struck: bool
    moved: bool
    done: bool


class EnGardeSheet(EnGardeGlimpse, kw_only=True, tag="sheet"):
    brawn: int
    edge: int
    endure: int
    wit: int
    aether: int
    resolve: int
    base: dict[str, int]
    """The attributes without their timed changes."""
    shifts: list[Shift]
    vitality: int
    max_vitality: int
    move: int
    explained: dict[str, Sum]
    """How `max_vitality`, `defence`, `move` and each modified attribute come about.

    A foe has it only while something that it has carries homebrew.
    """
    effects: list[Effect]
    called: Call | None

    realm: str | None
    language: str | None
    calling: str | None
    faith: str | None
    heretic: bool
    oath: str
    ashen_vow: bool
    skills: list[str]
    usable_skills: list[str]
    """Its skills, and those that its traits count as."""
    traits: list[str]
    spells: list[str]
    recharging: list[str]
    """Those of its spells that have yet to come back."""

    weapon: str | None
    armour: Armour
    kit: list[str]
    stacks: list[Stack]
    """Its kit, with like things counted together."""
    silver: int
    favours: int
    contacts: list[str]
    rumours: list[str]
    debt: int
    creditor: str

    great_hits: int
    wounds: list[Mark]
    memories: list[Mark]
    complications: list[Mark]
    boons: list[Mark]
    prices: list[str]
    arcs: list[Arc]
    xp: int
    trained: dict[str, int]
    absent: bool


class Owed(Struct):
    """Something that this seat can name, with `name WHO KIND … number=NUMBER`."""

    who: str
    kind: MarkKind
    number: int
    cause: str
    suggestions: list[str]
    secret: bool


class EnGardeView(Frame, kw_only=True):
    game: Literal["engarde"]
    creatures: dict[str, EnGardeSheet | EnGardeGlimpse]
    order: list[str]
    """The sides in a fight, first to last."""
    reroll: bool
    difficulties: dict[str, int]
    owed: list[Owed]
    session: int
    in_session: bool
    weeks: list[Week]
    """The latest weeks. Until it is `closed`, the last is open to all not in its `doings`."""
    chronicle: list[Record]
    recap: list[str]
    secret: str | None
    """The GM's until it is revealed."""
    secret_revealed: bool
    needs_secret: bool
    hooks: list[str]
    """The GM's alone."""


def view(play: Play, frame: Frame) -> EnGardeView:
    """Build the view of the table that the seat is sent."""
    state, is_gm = play.state, play.seat.is_gm
    seen = {character.id: character for character in play.seen()}
    awake = [each for each in seen.values() if not each.asleep]
    sides = {character.side for character in awake}
    if not is_gm and not any(each.side == frame.turn and each.is_up for each in awake):
        frame.turn = None
    return EnGardeView(
        **asdict(frame),
        creatures=creature_views(play, _sheet, _glimpse),
        order=[side for side in state.order if side in sides],
        reroll=state.reroll,
        difficulties={str(name): number for name, number in DIFFICULTIES.items()},
        owed=[owed for each in seen.values() if play.controls(each) for owed in _owed(play, each)],
        session=state.session,
        in_session=state.in_session,
        weeks=[
            replace(week, doings={who: each for who, each in week.doings.items() if who in seen})
            for week in state.weeks
        ],
        chronicle=state.chronicle,
        recap=chronicle.recap(play),
        secret=(state.secret or None) if is_gm or state.secret_revealed else None,
        secret_revealed=state.secret_revealed,
        needs_secret=is_gm and needs_secret(play),
        hooks=chronicle.hooks(play) if is_gm else [],
    )


def known_record(play: Play, character: Character, record: dict[str, Any]) -> dict[str, Any]:
    """Take out of a character's exported record what only the GM knows."""
    if play.seat.is_gm:
        return record
    known = record | {"prices": known_prices(play, character), "secret_prices": []}
    for key in ("wounds", "memories", "complications", "boons"):
        known[key] = [mark for mark in record.get(key, []) if not mark["secret"]]
    return {key: value for key, value in known.items() if value != []}


def knows_defence(play: Play, character: Character) -> bool:
    return character.defence_known or play.knows(character)


def stand_in(play: Play, character: Character, common: dict[str, Any], might: int) -> Character:
    """Build a copy of a character for a player's odds, with `might` for each unknown number."""
    attributes: dict[str, int] = dict.fromkeys(ATTRIBUTES, might)
    double = replace(Character(**common, vitality=max(1, might)), **attributes)
    if play.sees(character):
        double.stance, double.shield = character.stance, character.shield
        double.guarding = character.guarding
        double.effects = known_effects(play, character)
        if is_bloodied(play, character):
            double.overrides["max_vitality"] = 2 * double.vitality
        if character.defence_known:
            # The effects in plain sight count again on the double.
            double.overrides["defence"] = 0
            double.overrides["defence"] = sheet.defence(play, character) - sheet.defence(
                play, double
            )
    return double


def _owed(play: Play, character: Character) -> Iterator[Owed]:
    """Yield a character's unnamed marks that the seat may name."""
    if character.condition == "dead" or not (character.hero or character.is_up):
        return
    for kind in get_args(MarkKind):
        for number, mark in enumerate(marks.known_marks(play, character, kind), 1):
            if mark.name is None and may_name(play, kind):
                ideas = "misfire" if mark.cause.startswith(marks.MISFIRE) else kind
                occasion = f"{character.id} {number} {mark.cause}"
                names = marks.suggestions(play, ideas, occasion)
                yield Owed(character.id, kind, number, mark.cause, names, mark.secret)


def _glimpse(play: Play, character: Character) -> EnGardeGlimpse:
    """Build what a seat sees of a character whose numbers it does not know."""
    guarded = play.creatures.get(character.guarding or "")
    badges = list(_badges(play, character))
    return EnGardeGlimpse(
        **common_fields(
            play,
            character,
            character.vitality,
            sheet.max_vitality(play, character),
            badges=badges,
        ),
        defence=sheet.defence(play, character) if knows_defence(play, character) else None,
        stance=character.stance,
        shield=character.shield,
        guarding=guarded.id if guarded and character.shield and play.sees(guarded) else None,
        statuses=[badge.name for badge in badges],
        struck=character.struck,
        moved=character.moved,
        done=character.done,
    )


def _badges(play: Play, character: Character) -> Iterator[Badge]:
    """Yield a badge for each effect. A status stands for any other effect of its name."""
    entries, effects = (
        (*play.content.statuses, *play.content.spells),
        known_effects(play, character),
    )
    statuses = {each.name for each in effects if each.is_status}
    for each in effects:
        if each.is_status or each.name not in statuses:
            yield Badge(each.name, drawings.of_name("statuses", each.name, entries), each.rounds)


def _sheet(play: Play, character: Character) -> EnGardeSheet:
    return EnGardeSheet(
        **asdict(_glimpse(play, character)),
        **{key: getattr(character, key) for key in _AS_STORED},
        **{str(name): sheet.attribute(play, character, name) for name in ATTRIBUTES},  # type: ignore[arg-type]
        base={name: getattr(character, name) for name in ATTRIBUTES},
        stacks=carried(play, character),
        max_vitality=sheet.max_vitality(play, character),
        move=sheet.move_metres(play, character),
        explained=_explained(play, character) if character.hero or held(play, character) else {},
        effects=known_effects(play, character),
        called=pending_call(play, character) if character.is_up else None,
        wounds=marks.known_marks(play, character, "wound"),
        memories=marks.known_marks(play, character, "memory"),
        complications=marks.known_marks(play, character, "complication"),
        boons=marks.known_marks(play, character, "boon"),
        prices=known_prices(play, character),
        heretic=sheet.is_heretic(play, character),
        usable_skills=sheet.skills_of(play, character),
    )


def _explained(play: Play, character: Character) -> dict[str, Sum]:
    """Return the sums behind a character's derived values."""
    attributes = {name: sheet.attribute_parts(play, character, name, name) for name in ATTRIBUTES}
    sums: dict[str, Sum] = {
        **{
            name: Sum(name.capitalize(), parts, total_of(parts))
            for name, parts in attributes.items()
            if len(parts) > 1
        },
        "max_vitality": Sum(
            "Maximum Vitality",
            sheet.vitality_parts(play, character),
            sheet.max_vitality(play, character),
        ),
        "defence": Sum(
            "Defence", sheet.defence_parts(play, character), sheet.defence(play, character)
        ),
        "move": Sum(
            "Move in metres", sheet.move_parts(play, character), sheet.move_metres(play, character)
        ),
    }
    return sums_for(play.seat, sums)
