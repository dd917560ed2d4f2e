"""A scene that the party comes back to is as they left it: foes, doors, fog and all."""

from typing import Any

import msgspec
from msgspec.structs import replace

from tabard.engine import fog, roster
from tabard.engine.play import AnyPlay
from tabard.engine.scene import Scene
from tabard.engine.shelf import as_volume
from tabard.engine.staging import clear_stage
from tabard.engine.state import State


def remember(play: AnyPlay) -> None:
    volume_id, data = as_volume(replace(play.state, left={}))
    play.volumes[volume_id] = data
    play.state.left[play.state.name] = volume_id


def as_it_was_left(play: AnyPlay, scene: Scene) -> State[Any] | None:
    """None if it has not been played, or has been edited since."""
    if (volume_id := play.state.left.get(scene.name)) is None:
        return None
    then: State[Any] = msgspec.json.decode(
        play.at_the_table().volume(volume_id), type=type(play.state)
    )
    return then if then.source == scene.source else None


def return_to(play: AnyPlay, then: State[Any]) -> None:
    """The heroes are as they are now, and stand where they stood then."""
    clear_stage(play)
    state, heroes = play.state, list(play.creatures.values())
    state.name, state.source, state.fog = then.name, then.source, then.fog
    state.doors, state.leaves, state.loot = then.doors, then.leaves, then.loot
    play.redraw(play.at_the_table().board(then.board))
    state.benched |= {who: each for who, each in then.benched.items() if not each.hero}
    play.creatures |= {
        who: each
        for who, each in then.creatures.items()
        if not (each.hero or who in play.creatures)
    }
    for hero in heroes:
        hero.at = then.creatures.get(hero.id, hero).at
        roster.come_back(play, hero)
    for creature in list(play.creatures.values()):
        play.game.settle(play, creature, None)
    fog.settle(play)
