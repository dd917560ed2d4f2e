"""A creature's spells, class skills and items."""

from collections.abc import Iterator
from functools import partial

from tabard.engine.commands.command import Command, as_json
from tabard.engine.content import drawings
from tabard.engine.log.sums import total_of
from tabard.engine.views.options import Action, Choice, obstacle
from tabard.games.fantasy_os.commands.gear import Use
from tabard.games.fantasy_os.commands.spells import Cast
from tabard.games.fantasy_os.content import entries
from tabard.games.fantasy_os.options import attacks
from tabard.games.fantasy_os.options.common import choice, likeliest, others, price
from tabard.games.fantasy_os.rules.creatures.classes import known_actions
from tabard.games.fantasy_os.rules.creatures.holdings import items_of
from tabard.games.fantasy_os.rules.fights.aiming import attack_stats
from tabard.games.fantasy_os.rules.magic.casting import Casting, require_cast, resolve_targets
from tabard.games.fantasy_os.rules.magic.effects import amount_of, save_parts
from tabard.games.fantasy_os.rules.magic.mana import uses_left
from tabard.games.fantasy_os.rules.magic.targeting import is_self_centred, spell_cover
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import label
from tabard.reading.words import counted, listed, slug, title


def actions(play: Play, user: Creature) -> Iterator[Action]:
    for action in (*known_actions(play, user), *items_of(play, user)):
        if action.skill != "block":
            yield _action(play, user, action)


def summary(play: Play, user: Creature, action: entries.Action) -> str:
    """Describe an action in this user's hands: `2d4 + 6 damage · DEX 14 resists · 10 sq`."""
    typed = f"{action.damage_type} damage" if action.damage_type else "damage"
    nouns = {"damage": typed, "heal": "HP", "dp": "DP", "restore": "Mana"}
    facts = [
        f"{amount_of(play, user, text, action.mana).plain} {noun}"
        for key, noun in nouns.items()
        if (text := getattr(action, key)) is not None
    ]
    lasting = f" for {counted(action.rounds, 'round')}" if action.rounds else ""
    left, spent = uses_left(user, action), action.name in user.recharging
    facts += [
        action.text if action.attack or action.skill else "",
        f"{action.attacks} Attacks" if action.attacks > 1 else "",
        f"summons {action.count} × {action.summon}" if action.summon else "",
        title(action.status) + lasting if action.status else "",
        f"ends {listed(map(title, action.cures))}" if action.cures else "",
        f"pushes {action.push} sq" if action.push else "",
        f"{label(action.save)} {total_of(save_parts(play, user))} resists" if action.save else "",
        f"radius {action.radius:g}" if action.radius is not None else "",
        f"{action.shape or ''} {action.range:g} sq".lstrip() if action.range else "",
        f"{counted(left, 'use')} left" if left is not None else "",
        f"{'spent, ' * spent}recharge {action.recharge}" if action.recharge else "",
    ]
    return " · ".join(filter(None, facts)) or action.text


def _action(play: Play, user: Creature, action: entries.Action) -> Action:
    is_item, mapped = isinstance(action, entries.Item), play.board is not None
    wide = action.is_area or action.attack == "sweep"
    on_self = (is_self_centred(action) and (mapped or not wide)) or (
        action.only_summons and not action.shape
    )
    riders = attacks.riders(play, attack_stats(play, user)) if action.attack else []
    if not is_item:
        riders += ["mana"] * action.more_mana + ["also"] * (wide and not mapped)
        riders += ["cover"] * (bool(action.damage) and not action.attack and not mapped)
    choices = [] if on_self else list(_choices(play, user, action))
    return Action(
        id=f"{'use' if is_item else 'cast'}-{slug(action.name)}",
        label=action.name,
        group="cast",
        drawing=drawings.of_entry("items" if is_item else "actions", action),
        rule="items" if is_item else "cast",
        cost=price(action.ap, action.mana),
        detail=summary(play, user, action),
        obstacle=obstacle(require_cast, play, user, Casting(action)),
        command=as_json(_command(user, action)) if on_self or (wide and mapped) else None,
        choices=choices,
        likely_target=None if wide else likeliest(play, user, choices, ally=not action.harms),
        riders=riders,
        least={"mana": action.mana} if "mana" in riders and action.mana else {},
        on_square="target" if wide and mapped and not on_self else None,
    )


def _choices(play: Play, user: Creature, action: entries.Action) -> Iterator[Choice]:
    targets = others(play, user, allies_first=not action.harms)
    if not (action.harms or action.skill or action.shape or action.targets == "others"):
        targets.insert(0, user)
    for target in targets:
        if action.targets == "allies" and target.side != user.side:
            continue
        if action.targets == "enemies" and target.side == user.side:
            continue
        aimed = Casting(action, target)
        offered = choice(
            target, _command(user, action, target), partial(resolve_targets, play, user, aimed)
        )
        if action.attack == "one":
            attacks.with_multipliers(play, user, target, attack_stats(play, user), offered)
        elif offered.obstacle is None:
            _note_who_is_caught(play, user, aimed, offered)
        yield offered


def _note_who_is_caught(play: Play, user: Creature, aimed: Casting, offered: Choice) -> None:
    action, (caught, _) = aimed.action, resolve_targets(play, user, aimed)
    seen = list(filter(play.sees, caught.creatures))
    halved = [
        each.name
        for each in seen
        if action.damage and spell_cover(play, user, caught.origin, each) == "full"
    ]
    if play.board and (action.is_area or action.attack):
        offered.notes = [f"Catches {listed(each.name for each in seen) or 'nobody'}"]
        offered.notes += [f"× 0.5 Full Cover for {listed(halved)}"] if halved else []
    elif halved:
        offered.notes, offered.marks = ["× 0.5 Full Cover"], ["Full Cover"]


def _command(
    user: Creature, action: entries.Action, target: Creature | None = None
) -> Command[Play]:
    verb = Use if isinstance(action, entries.Item) else Cast
    return verb(user.id, action.name, None if target is None else target.id)
