"""What a spell, a skill or an item does to those that it catches."""

from tabard.board import Cover, Square
from tabard.dice import Expression, parse
from tabard.engine.game.homebrew import Held
from tabard.engine.homebrew.modifiers import origin
from tabard.engine.log.facts import Fact
from tabard.engine.log.sums import Note, Part, Sum, rolled, total_of
from tabard.engine.model.state import FOES
from tabard.engine.rules.arrivals import summon
from tabard.engine.rules.saves import roll_saves
from tabard.engine.space.bodies import direction
from tabard.games.fantasy_os.content.effects import AMOUNT_NAMES, Effects, Trigger
from tabard.games.fantasy_os.content.entries import Action
from tabard.games.fantasy_os.content.traps import Trap
from tabard.games.fantasy_os.rules.checks import (
    NORMAL_ROLL,
    PASSES,
    Occasion,
    check_outcome,
    roll_check,
    secret_number,
)
from tabard.games.fantasy_os.rules.creatures.attributes import modified_attribute
from tabard.games.fantasy_os.rules.creatures.sheet import level_bonus, spell_power
from tabard.games.fantasy_os.rules.fights.blows import deal_rolled
from tabard.games.fantasy_os.rules.fights.damage import (
    Blow,
    dealers_additions,
    multiplier,
    only_for,
    words_for,
)
from tabard.games.fantasy_os.rules.health.healing import give_healing
from tabard.games.fantasy_os.rules.health.statuses import cure, inflict, status_named
from tabard.games.fantasy_os.rules.magic.mana import restore_mana
from tabard.games.fantasy_os.rules.magic.targeting import (
    Affected,
    caught_by_trap,
    caught_by_trigger,
    spell_cover,
)
from tabard.games.fantasy_os.rules.movement.pushing import push
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import ATTRIBUTES, Attribute, label

_AMOUNTS = {"damage": "Damage", "heal": "Healing", "dp": "DP", "restore": "Mana"}

Amounts = dict[str, Part]


class SaveRolled(Fact):
    kind = "save"
    target: Creature
    test: Attribute

    def sentence(self) -> str:
        return f"{self.target} rolls to save with {label(self.test)}"


class TriggerRolled(Fact):
    kind = "trigger"
    holder: Creature

    def sentence(self) -> str:
        return "It takes effect"


class TrapRolled(Fact):
    kind = "trap"
    victim: Creature

    def sentence(self) -> str:
        return "The trap takes effect"


class DPGained(Fact):
    kind = "ward"
    target: Creature
    amount: int

    def sentence(self) -> str:
        return f"{self.target} gains {self.amount} DP"


def amount_of(play: Play, user: Creature, text: str, mana: int) -> Expression:
    """Parse an action's dice, with the user's own numbers in place of their names."""
    dice = parse(text, AMOUNT_NAMES)
    return dice.bind({name: value_of(play, user, name, mana) for name in dice.names})


def roll_amounts(play: Play, user: Creature | None, action: Effects, mana: int) -> Amounts:
    """Roll an action's damage, healing, DP and Mana, once for all who are caught."""
    amounts = {}
    for key, name in _AMOUNTS.items():
        if (text := getattr(action, key)) is not None:
            dice = amount_of(play, user, text, mana) if user else parse(text)
            amounts[key] = rolled(play.roll(dice, user, name.lower()), dice.text, "action-effects")
    return amounts


def as_sums(user: Creature | None, amounts: Amounts) -> list[Sum]:
    return [
        Sum(
            _AMOUNTS[key],
            [part],
            max(0, int(part.value)),
            user.id if user else None,
            open_total=True,
        )
        for key, part in amounts.items()
    ]


def take_effect(
    play: Play,
    user: Creature | None,
    action: Effects,
    caught: Affected,
    amounts: Amounts,
    cover: Cover | None = None,
) -> dict[str, int]:
    """Apply an action to all who are caught, and return the damage that each took.

    All save before anything lands. `cover` overrules the map. A trap has no user.
    """
    # A trigger's damage and healing are its own, and owe nothing to its holder's modifiers.
    spell = isinstance(action, Action) and action.spell
    blow = Blow(None if play.in_trigger else user, words_for(action.damage_type, spell=spell))
    if "damage" in amounts:
        for target in caught.creatures:
            dealers_additions(play, blow, target)
    resisted = [False] * len(caught.creatures)
    if save := action.save:
        resisted = roll_saves(
            play,
            caught.creatures,
            save,
            lambda each: _resists(play, user, action, blow, each, save),
        )
    covers = [
        cover or (user and spell_cover(play, user, caught.origin, each))
        for each in caught.creatures
    ]
    dealt = {}
    for target, saved, behind in zip(caught.creatures, resisted, covers, strict=True):
        if "damage" in amounts:
            multipliers = [multiplier(0.5, "Full Cover")] * (behind == "full")
            multipliers += [multiplier(0.5, "resisted", "save-number")] * saved
            dice = Part(amounts["damage"].value, "rolled", "action-effects")
            dealt[target.id] = deal_rolled(play, blow, target, dice, multipliers)
        if not saved and target.condition != "dead":
            _apply_benefits(play, action, blow, target, amounts)
            if action.status:
                status = status_named(play, action.status)
                inflict(play, target, status, (user or target).id, action.rounds)
            if action.push:
                push(play, target, caught.origin, action.push, caught.recoil)
    if action.summon and user:
        summon(play, user, action.summon, action.count)
    return dealt


def carry_out_trigger(
    play: Play, holder: Creature, target: Creature, held: Held, trigger: Trigger
) -> None:
    """Apply a trigger's effects to its target, or to those around it. Cover does not count."""
    caught = caught_by_trigger(play, holder, target, trigger)
    if not (caught.creatures or trigger.summon):
        return
    if amounts := roll_amounts(play, holder, trigger, holder.mana):
        for part in amounts.values():
            part.label, part.rule, part.origin = held.entry.name, "triggers", origin(holder, held)
        play.report(TriggerRolled(holder), sums=as_sums(holder, amounts), rule="triggers")
    take_effect(play, holder, trigger, caught, amounts, "none")


def carry_out_trap(play: Play, trap: Trap, victim: Creature, came_from: Square) -> None:
    """Apply a trap's effects. It drives its victim back the way they came, and ignores cover."""
    owner = owner_of(trap)
    caught = caught_by_trap(play, owner, victim, trap)
    caught.recoil = direction(victim.at or came_from, came_from)
    if amounts := roll_amounts(play, None, trap, 0):
        play.report(TrapRolled(victim), sums=as_sums(None, amounts), rule="traps")
    take_effect(play, None, trap, caught, amounts)
    if trap.summon:
        summon(play, owner, trap.summon, trap.count)


def owner_of(trap: Trap) -> Creature:
    """Return a stand-in for whoever set a trap."""
    return Creature(id="", name=trap.name, side=FOES, at=trap.square)


def save_parts(play: Play, caster: Creature) -> list[Part]:
    """List the parts of the number that a save against this caster must reach."""
    base = Part(play.state.rulings.save_base, "base", "save-number")
    return [base, Part(spell_power(play, caster), "SP", "spell-power")]


def value_of(play: Play, user: Creature, name: str, mana: int) -> int:
    match name:
        case "SP":
            return spell_power(play, user)
        case "LvlB":
            return level_bonus(play, user)
        case "level":
            return user.level
        case "Mana":
            return mana
    return next(modified_attribute(play, user, key) for key in ATTRIBUTES if key.upper() == name)


def _to_reach(play: Play, caster: Creature | None, action: Effects) -> Sum:
    if isinstance(action, Trap):
        return secret_number(action.against)
    assert caster is not None
    parts = save_parts(play, caster)
    return Sum("To reach", parts, total_of(parts), caster.id)


def _resists(
    play: Play,
    caster: Creature | None,
    action: Effects,
    blow: Blow,
    target: Creature,
    test: Attribute,
) -> bool:
    to_reach = _to_reach(play, caster, action)
    number = to_reach.total or 0
    made = roll_check(
        play,
        target,
        test,
        NORMAL_ROLL,
        lambda face, total: check_outcome(face, total, number) in PASSES,
        occasion=Occasion("save", blow.means, caster),
        only=only_for(play, blow, target),
    )
    sums = [made.sum, to_reach]
    outcome = made.against(number)
    play.report(SaveRolled(target, test), sums=sums, notes=made.notes, outcome=outcome, rule="save")
    return made.passes(number)


def _apply_benefits(
    play: Play, action: Effects, blow: Blow, target: Creature, amounts: Amounts
) -> None:
    gains = {key: max(0, int(part.value)) for key, part in amounts.items()}
    if "heal" in gains:
        give_healing(play, blow.dealer, target, gains["heal"], blow.means)
    if "dp" in gains:
        target.dp += gains["dp"]
        now = Note(f"{target.dp} DP", "extra-dp", target.id)
        play.report(DPGained(target, gains["dp"]), notes=[now], rule="extra-dp")
    if "restore" in gains:
        restore_mana(play, target, gains["restore"])
    for status in action.cures:
        cure(play, target, status_named(play, status))
