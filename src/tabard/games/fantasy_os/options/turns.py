"""Preparing an action, firing it, and ending the turn."""

from collections.abc import Iterator

from tabard.engine.options import Action, Choice, as_json, obstacle
from tabard.games.fantasy_os import prepared, turns
from tabard.games.fantasy_os.action_points import require_ap
from tabard.games.fantasy_os.commands.fights import End, Trigger
from tabard.games.fantasy_os.options.targets import others
from tabard.games.fantasy_os.state import Creature, Play, Prepared


def actions(play: Play, creature: Creature) -> Iterator[Action]:
    if creature.prepared is None:
        # It wraps another action, so a screen fills in the `prepare` command itself.
        yield Action(
            id="prepare",
            label="Prepare an action",
            group="more",
            rule="prepare",
            detail="Pay now, and fire it on anyone's turn",
            obstacle=obstacle(require_ap, play, creature, 1),
        )
    elif not obstacle(prepared.require_prepared, play, creature):
        yield _trigger(play, creature, creature.prepared)
    if play.state.round:
        yield Action(
            id="end",
            label="End turn",
            group="turn",
            rule="turn",
            obstacle=obstacle(turns.require_own_turn, play, creature),
            command=as_json(End(creature.id)),
        )


def _trigger(play: Play, owner: Creature, plan: Prepared) -> Action:
    """An action that has a target can be turned on whoever gave the cue."""
    meant = plan.command.get("target")
    targets = others(play, owner) if prepared.can_be_turned(play, owner) else []
    return Action(
        id="trigger",
        label="Fire",
        group="fight",
        rule="prepare",
        cost="Paid",
        detail=plan.words,
        command=None if targets else as_json(Trigger(owner.id)),
        choices=[
            Choice(
                label=target.name,
                command=as_json(Trigger(owner.id, target.id)),
                creature=target.id,
                current=target.id == meant,
            )
            for target in sorted(targets, key=lambda each: each.id != meant)
        ],
    )
