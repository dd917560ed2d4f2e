"""EP, and the levels that they bring."""

from collections.abc import Iterator
from contextlib import contextmanager

from tabard.engine.log.facts import Fact
from tabard.engine.log.sums import Note
from tabard.games.fantasy_os.content.entries import ClassLevel
from tabard.games.fantasy_os.rules.creatures.classes import earns_its_mana
from tabard.games.fantasy_os.rules.creatures.sheet import max_dp, max_hp, max_mana
from tabard.games.fantasy_os.rules.health.hit_points import sync_condition
from tabard.games.fantasy_os.state import Creature, Play
from tabard.games.fantasy_os.terms import HIGHEST_LEVEL, after_colon
from tabard.reading.words import listed

EP_A_LEVEL = 20
POINTS_AT = {4: 2}


class Awarded(Fact):
    kind = "award"
    hero: Creature
    ep: int
    why: str

    def sentence(self) -> str:
        return f"{self.hero} gains {self.ep} EP{after_colon(self.why)}"


class LevelReached(Fact):
    kind = "level"
    hero: Creature
    level: int

    def sentence(self) -> str:
        return f"{self.hero} reaches level {self.level}"


def award(play: Play, hero: Creature, ep: int, why: str = "") -> None:
    """Give a hero EP, and any levels that they bring.

    What is left over carries on, so that several levels may come at once.
    """
    hero.ep += ep
    play.report(Awarded(hero, ep, why), rule="level-up")
    while hero.ep >= EP_A_LEVEL and hero.level < HIGHEST_LEVEL:
        hp, mana = max_hp(play, hero), max_mana(play, hero)
        with raising_current_values(play, hero):
            hero.ep -= EP_A_LEVEL
            hero.level += 1
        rows = [row for row in class_levels(play, hero) if row.level == hero.level]
        hero.points += POINTS_AT.get(hero.level, 0) + sum(row.points for row in rows)
        hero.spell_picks += is_caster(play, hero)
        gains = f"Maximum HP {hp} → {max_hp(play, hero)}, Mana {mana} → {max_mana(play, hero)}"
        notes = [Note(gains, "level-gains", hero.id)]
        if features := [name for row in rows for name in row.actions + row.traits]:
            notes.append(Note(f"Gains {listed(features)}", "class-levels", hero.id))
        play.report(LevelReached(hero, hero.level), notes=notes, rule="level-up")


def is_caster(play: Play, hero: Creature) -> bool:
    return hero.class_ is not None and bool(play.content.class_[hero.class_].spells)


def class_levels(play: Play, hero: Creature) -> list[ClassLevel]:
    return play.content.class_[hero.class_].up_to(hero.level) if hero.class_ else []


@contextmanager
def raising_current_values(play: Play, hero: Creature) -> Iterator[None]:
    """Raise current HP, DP and Mana by as much as the block raises their maximums.

    HP and Mana are only cut to a maximum that it lowers, so that no choice drops a hero.
    """
    hp, dp, mana = max_hp(play, hero), max_dp(play, hero), max_mana(play, hero)
    yield
    hero.dp = max(0, hero.dp + max_dp(play, hero) - dp)
    if not earns_its_mana(play, hero):
        most = max_mana(play, hero)
        hero.mana = min(most, hero.mana + max(0, most - mana))
    if hero.condition != "dead" and (most := max_hp(play, hero)) != hp:
        hero.hp = min(most, hero.hp + max(0, most - hp))
        sync_condition(play, hero)
