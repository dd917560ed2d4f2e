"""Changing a value directly. The GM outranks the rules, and the log says when."""

import csv
from typing import Any

from msgspec import inspect

from tabard.board import Square
from tabard.engine.game.protocol import Play
from tabard.engine.log.facts import Fact
from tabard.engine.model.state import Creature
from tabard.engine.rules import groups, roster
from tabard.engine.space import placement
from tabard.reading import coerce
from tabard.reading.fields import Name
from tabard.reading.words import choose, fold, listed
from tabard.refusal import LARGEST_NUMBER, Illegal, Malformed

_COMMON_FIELDS = ("name", "side", "hero", "notes", "at", "manner")
_ON_A_MAP = ("size", "flies", "light", "darksight", "group")
_SECRET = ("notes", "group", "manner")


class RulingChanged(Fact):
    kind = "ruling"
    setting: str
    title: str
    value: bool | int

    def sentence(self) -> str:
        return f"Ruling: {self.title} is now {_shown(self.value)}"


class Placed(Fact):
    kind = "set"
    creature: Creature
    square: Square

    def sentence(self) -> str:
        return f"The GM puts {self.creature} on {self.square}"


class FieldSet(Fact):
    kind = "set"
    creature: Creature
    field: str
    label: str
    value: object

    def sentence(self) -> str:
        return f"{self.creature}: the GM sets {self.label} to {_shown(self.value)}"


def field_named(play: Play, name: str) -> str:
    return choose(
        name, (*_COMMON_FIELDS, *_ON_A_MAP, *play.game.editable, *play.game.derived), "field"
    )


def assign(play: Play, creature: Creature, key: str, text: str) -> None:
    with coerce.within(key):
        if key not in play.game.derived:
            field = coerce.fields_of(type(creature))[key]
            value = _read_field(play, creature, field, text)
            if key == "name" and creature.hero:
                play.state.former_names[fold(creature.name)] = creature.id
            setattr(creature, field.name, value)
            creature.numbered &= key != "name"
            _settle_on_map(play, creature, key)
        elif fold(text) == "auto":
            value = "what the rules make it"
            creature.overrides.pop(key, None)
        else:
            value = coerce.read_value(text, inspect.IntType())
            # Modifiers add to what is set, so the floor shows only under a number far below it.
            creature.overrides[key] = -LARGEST_NUMBER
            if (least := play.game.derived[key](play, creature)) > value:
                raise Malformed(f"It must be {least} or more, not {value}.")
            creature.overrides[key] = value
    if key == "at":
        play.report(Placed(creature, value), rule="gm-decides")
    else:
        private = key in _SECRET or not (creature.hero or play.state.rulings.open_stats)
        play.report(
            FieldSet(creature, key, play.game.label(key), value), rule="gm-decides", gm_only=private
        )
    play.game.settle(play, creature, key)


def adjust(play: Play, creature: Creature, key: str, by: int) -> None:
    if key in play.game.derived:
        now = play.game.derived[key](play, creature)
    else:
        now = getattr(creature, coerce.fields_of(type(creature))[key].name)
    if type(now) is not int:
        raise Malformed(f"{play.game.label(key)} is not a number. Change it with set.")
    assign(play, creature, key, str(now + by))


def slide(play: Play, movers: list[Creature], goal: Square) -> None:
    """Put the first on a square, and the rest where they stood in relation to it."""
    starts = [each.at for each in movers if each.at]
    if not movers or len(starts) < len(movers):
        raise Illegal("Name some creatures, all of whom are on the map.")
    right, down = goal.column - starts[0].column, goal.row - starts[0].row
    for mover in movers:
        mover.at = None  # So that none of them is in another's way.
    for mover, start in zip(movers, starts, strict=True):
        end = Square(start.column + right, start.row + down)
        if play.board is None or end not in play.board:
            raise Illegal(f"That would put {mover.name} off the map.")
        placement.check_free(play.board, play.creatures.values(), mover, end)
        mover.at = end
        play.report(Placed(mover, end), rule="gm-decides")
    for mover in movers:
        play.game.settle(play, mover, "at")


def change_ruling(play: Play, typed: str, text: str) -> None:
    rulings = play.state.rulings
    settings = coerce.fields_of(type(rulings))
    name = choose(typed, settings, "ruling")
    play.state.rulings = coerce.read({name: text}, type(rulings), rulings)
    value = getattr(play.state.rulings, settings[name].name)
    rule = next(rule for rule in play.game.catalogue if rule.setting == name)
    play.report(RulingChanged(name, rule.title, value), rule=rule.id)
    for creature in list(play.creatures.values()):
        play.game.settle(play, creature, None)


def _settle_on_map(play: Play, creature: Creature, key: str) -> None:
    if key in ("at", "size", "flies") and play.board and creature.at:
        placement.check_free(play.board, play.creatures.values(), creature, creature.at)
    if key in ("group", "hero"):
        was_asleep = creature.asleep
        groups.enrol(play, creature)
        # One who is in the fight stays in it.
        creature.asleep &= was_asleep or (key == "group" and not play.state.round)
        if was_asleep:
            roster.join(play, creature)


def _read_field(play: Play, creature: Creature, field: inspect.Field, text: str) -> Any:
    if field.name == "at":
        return play.square(text)
    if field.name == "side":
        return roster.side_named(play, text)
    if field.name == "name":
        return coerce.read_value(text, inspect.type_info(Name))
    if isinstance(field.type, inspect.ListType):
        (items,) = csv.reader([" ".join(text.split())], skipinitialspace=True)
        return coerce.read_value([item for item in items if item.strip()], field.type)
    return (
        None
        if coerce.is_optional(field.type) and fold(text) in ("", "none")
        else coerce.read_value(text, field.type)
    )


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    text = listed(map(str, value)) if isinstance(value, list) else str(value)
    return text if text and value is not None else "nothing"
