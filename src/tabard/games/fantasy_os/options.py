"""What a creature can do now."""

from collections.abc import Iterator

from tabard.board import distance
from tabard.engine.content import find
from tabard.engine.events import total_of
from tabard.engine.options import Action, Choice, Options, Reach, as_json, obstacle
from tabard.games.fantasy_os import attacks, equipment, moving, routes, surroundings, turns
from tabard.games.fantasy_os.action_points import AP_A_TURN, require_ap, require_up
from tabard.games.fantasy_os.checks import is_hindered
from tabard.games.fantasy_os.commands.checks import Check
from tabard.games.fantasy_os.commands.fights import Attack, End, Switch
from tabard.games.fantasy_os.commands.moves import GetUp, Move, Use
from tabard.games.fantasy_os.sheet import attribute, modifier_parts, movement_rate
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import ABILITIES, ATTRIBUTES, PRONE, Ability, Attribute, label
from tabard.words import counted

# The book leaves a check's number to the GM. These are only the ones that get a button.
_USUAL_NUMBERS = (5, 10, 15, 20, 25)
_TESTS: tuple[Ability | Attribute, ...] = (*ABILITIES, *ATTRIBUTES)
_GONE = ("out", "dead")


def options(play: Play, creature: Creature) -> Options:
    return Options(
        who=creature.id, actions=list(_actions(play, creature)), reach=_reach(play, creature)
    )


def _actions(play: Play, creature: Creature) -> Iterator[Action]:
    yield _attack(play, creature, thrown=False)
    if equipment.weapon_of(play, creature).thrown:
        yield _attack(play, creature, thrown=True)
    yield _move(play, creature)
    if PRONE in creature.statuses:
        yield _get_up(play, creature)
    yield from _doors(play, creature)
    if creature.carries:
        yield _switch(play, creature)
    yield from (_check(play, creature, test) for test in _TESTS)
    if play.state.round:
        yield _end(play, creature)


def _attack(play: Play, attacker: Creature, *, thrown: bool) -> Action:
    grip = attacks.grip_of(play, attacker, thrown=thrown)
    bonus = attribute(attacker, grip.attribute)
    damage = f"{grip.dice} {'−' if bonus < 0 else '+'} {abs(bonus)}" if bonus else grip.dice

    def choice(target: Creature) -> Choice:
        in_the_way = obstacle(attacks.aim, play, attacker, target, grip)
        multipliers = [] if in_the_way else attacks.aim(play, attacker, target, grip)
        return Choice(
            label=target.name,
            command=as_json(Attack(attacker.id, target.id, thrown=thrown)),
            obstacle=in_the_way,
            creature=target.id,
            notes=[f"× {part.value:g} {part.label}" for part in multipliers],
        )

    def enemies_first_and_nearest(target: Creature) -> tuple[bool, float]:
        apart = distance(attacker.at, target.at) if attacker.at and target.at else 0
        return target.side == attacker.side, apart

    targets = [each for each in play.seen() if each is not attacker and each.condition not in _GONE]
    return Action(
        id="throw" if thrown else "attack",
        label="Throw" if thrown else "Attack",
        group="fight",
        rule="attack",
        cost=f"{attacks.ATTACK_AP} AP",
        detail=f"{label(grip.weapon.name)}, {damage}",
        obstacle=obstacle(attacks.require_attack, play, attacker),
        choices=[choice(target) for target in sorted(targets, key=enemies_first_and_nearest)],
    )


def _move(play: Play, mover: Creature) -> Action:
    """On a map it has no command: the square comes from the reach."""
    return Action(
        id="move",
        label="Move",
        group="fight",
        rule="move",
        cost=f"{moving.MOVE_AP} AP",
        detail=f"{counted(movement_rate(play, mover), 'square')} for each AP",
        obstacle=obstacle(moving.require_move, play, mover),
        command=as_json(Move(mover.id)) if play.board is None else None,
    )


def _reach(play: Play, mover: Creature) -> list[Reach]:
    """Outside a fight a move has no limit, and a turn's worth of it is shown."""
    if play.board is None or obstacle(moving.require_move, play, mover):
        return []
    ap = mover.ap if play.state.round else AP_A_TURN
    return [Reach(sq.name, cost) for sq, cost in routes.reach(play, play.board, mover, ap).items()]


def _get_up(play: Play, creature: Creature) -> Action:
    return Action(
        id="get-up",
        label="Get up",
        group="fight",
        rule="prone",
        cost=f"{moving.GET_UP_AP} AP",
        obstacle=obstacle(require_ap, play, creature, moving.GET_UP_AP),
        command=as_json(GetUp(creature.id)),
    )


def _doors(play: Play, creature: Creature) -> Iterator[Action]:
    board = play.board
    if board is None or creature.at is None:
        return
    choices = [
        Choice(
            label=f"{'Close' if board.can_stand(door) else 'Open'} the door at {door.name}",
            command=as_json(Use(creature.id, door.name)),
            obstacle=obstacle(surroundings.require_door, play, board, creature, door),
            square=door.name,
        )
        for door in filter(board.is_door, creature.at.around())
    ]
    if choices:
        yield Action(
            id="door",
            label="Door",
            group="fight",
            rule="doors",
            cost=f"{surroundings.USE_AP} AP",
            obstacle=obstacle(require_ap, play, creature, surroundings.USE_AP),
            choices=choices,
        )


def _switch(play: Play, creature: Creature) -> Action:
    stowed = [
        find(name, play.content.weapons, "weapon") for name in dict.fromkeys(creature.carries)
    ]
    return Action(
        id="switch",
        label="Switch weapons",
        group="fight",
        rule="actions",
        cost=f"{equipment.SWITCH_AP} AP",
        obstacle=obstacle(require_ap, play, creature, equipment.SWITCH_AP),
        choices=[
            Choice(
                label=label(weapon.name),
                command=as_json(Switch(creature.id, weapon.name)),
                obstacle=obstacle(equipment.require_drawable, play, creature, weapon),
                notes=[weapon.dice, f"range {weapon.range}"] if weapon.range else [weapon.dice],
            )
            for weapon in stowed
        ],
    )


def _check(play: Play, creature: Creature, test: Ability | Attribute) -> Action:
    notes = ["disadvantage from armour"] if is_hindered(play, creature, test) else []
    return Action(
        id=f"check-{test}",
        label=label(test),
        group="check",
        rule="check",
        detail=f"{total_of(modifier_parts(play, creature, test)):+}",
        obstacle=obstacle(require_up, play, creature),
        rolls=True,
        choices=[
            Choice(
                label=f"Against {number}",
                command=as_json(Check(creature.id, test, number)),
                notes=notes,
            )
            for number in _USUAL_NUMBERS
        ],
    )


def _end(play: Play, creature: Creature) -> Action:
    return Action(
        id="end",
        label="End turn",
        group="turn",
        rule="turn",
        obstacle=obstacle(turns.require_own_turn, play, creature),
        command=as_json(End(creature.id)),
    )
