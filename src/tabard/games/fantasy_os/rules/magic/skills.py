"""The class skills that have rules of their own.

Each refuses what cannot be done, or else returns its effect, to be called once it is paid for.
"""

from collections import Counter
from collections.abc import Callable, Sequence

from tabard.engine.model.story_time import HOUR
from tabard.engine.space.areas import arc, caught_in
from tabard.engine.space.bodies import is_next_to
from tabard.engine.space.light import require_seen
from tabard.engine.views.options import obstacle
from tabard.games.fantasy_os.rules.fights.aiming import (
    AttackMode,
    aim,
    attack_stats,
    can_hit,
    require_sight,
)
from tabard.games.fantasy_os.rules.fights.attacks import hit
from tabard.games.fantasy_os.rules.fights.cover import cover_of
from tabard.games.fantasy_os.rules.health.secrecy import record_secrecy
from tabard.games.fantasy_os.rules.magic.targeting import Target
from tabard.games.fantasy_os.state import Creature, Effect, Play
from tabard.games.fantasy_os.terms import SECONDS_A_ROUND
from tabard.refusal import Illegal, Malformed

SQUARES_SWEPT = 3

SkillEffect = Callable[[], dict[str, int] | None]
"""Carries a skill out, and returns the damage that each creature took, if it deals any."""


def one_attack(play: Play, attacker: Creature, target: Creature, mode: AttackMode) -> SkillEffect:
    require_sight(play, attacker)
    stats = attack_stats(play, attacker, mode)
    multipliers = aim(play, attacker, target, stats, mode)
    return lambda: {target.id: hit(play, attacker, target, stats, multipliers, mode)}


def sweep(
    play: Play, attacker: Creature, aimed_at: Target, also: Sequence[Creature], mode: AttackMode
) -> SkillEffect:
    """Plan an Attack on each of the three squares ahead, friend or foe."""
    require_sight(play, attacker)
    if attack_stats(play, attacker).ranged:
        raise Illegal(f"{attacker.name} needs a melee weapon for that.")
    targets = swept(play, attacker, aimed_at, also)
    if isinstance(aimed_at, Creature):
        require_seen(play, attacker, aimed_at)
    hits = [one_attack(play, attacker, target, mode) for target in targets]
    return lambda: {who: damage for each in hits for who, damage in (each() or {}).items()}


def repeated(plan: Callable[[], SkillEffect], times: int, *parties: Creature) -> SkillEffect:
    """Plan an Attack several times over. It stops when a party drops, or it cannot be made."""
    first = plan()
    if times == 1:
        return first

    def carry_out() -> dict[str, int]:
        standing = [each for each in parties if each.is_up]
        dealt = Counter(first())
        for _ in range(times - 1):
            if not all(each.is_up for each in standing) or obstacle(plan):
                break
            dealt.update(plan()())
        return dict(dealt)

    return carry_out


def swept(
    play: Play, attacker: Creature, aimed_at: Target, also: Sequence[Creature] = ()
) -> list[Creature]:
    """List the creatures that a sweep would hit."""
    if aimed_at is None:
        raise Malformed("Name whom or which square the swing is centred on.")
    if (board := play.board) is None or not (attacker.at and aimed_at.at):
        named = {each.id: each for each in (aimed_at, *also) if isinstance(each, Creature)}
        if len(named) > SQUARES_SWEPT:
            raise Illegal(f"A swing covers {SQUARES_SWEPT} squares. Name no more than that.")
        return [each for each in play.creatures.values() if each.id in named]
    if not is_next_to(attacker, aimed_at):
        raise Illegal(f"The swing is centred on a square next to {attacker.name}.")
    area, stats = arc(board, attacker, aimed_at), attack_stats(play, attacker)
    caught = caught_in(board, area, play.creatures.values())
    return [each for each in caught if each.is_up and can_hit(play, attacker, each, stats)]


def forewarn(play: Play, protector: Creature, ally: Creature) -> SkillEffect:
    if ally is protector:
        play.forbid(f"{protector.name} can forewarn only an ally.")
    _require_in_sight(play, protector, ally)

    def carry_out() -> None:
        record_secrecy(play, ally, "Forewarned")
        _renew(
            ally,
            Effect("forewarn", "Forewarned", protector.id, play.state.seconds + SECONDS_A_ROUND),
        )

    return carry_out


def aim_at_weakness(play: Play, ranger: Creature, marked: Creature) -> SkillEffect:
    _require_in_sight(play, ranger, marked)

    def carry_out() -> None:
        record_secrecy(play, marked, "Marked")
        for each in play.creatures.values():
            _forget(each, "weakness", ranger.id)
        marked.effects.append(Effect("weakness", "Marked", ranger.id, play.state.seconds + HOUR))

    return carry_out


def _require_in_sight(play: Play, user: Creature, target: Creature) -> None:
    if cover_of(play, user, target) == "full":
        play.forbid(f"{user.name} cannot see {target.name}.")


def _renew(creature: Creature, effect: Effect) -> None:
    _forget(creature, effect.kind, effect.by)
    creature.effects.append(effect)


def _forget(creature: Creature, kind: str, by: str) -> None:
    creature.effects = [each for each in creature.effects if (each.kind, each.by) != (kind, by)]
