"""Fantasy OS's implementation of the `Game` protocol."""

from typing import Any

from tabard.engine.content.references import Rename
from tabard.engine.game.protocol import Game, TerminalLayout
from tabard.engine.homebrew.triggers import renamed_uses
from tabard.engine.log.sums import Part
from tabard.engine.views.frame import Frame
from tabard.engine.views.options import Options
from tabard.engine.views.stat_block import Stats
from tabard.games.fantasy_os import view
from tabard.games.fantasy_os.bots.driver import FantasyOSBots
from tabard.games.fantasy_os.commands.rights import VERBS
from tabard.games.fantasy_os.content.entries import Content, Profile
from tabard.games.fantasy_os.content.sheet_words import SHEET_WORDS
from tabard.games.fantasy_os.dungeons import FantasyOSDungeons
from tabard.games.fantasy_os.homebrew import FantasyOSHomebrew
from tabard.games.fantasy_os.improvising import FantasyOSImproviser
from tabard.games.fantasy_os.options.menu import options_for
from tabard.games.fantasy_os.options.stats import stats_of
from tabard.games.fantasy_os.party import FantasyOSParty
from tabard.games.fantasy_os.rules.creatures import edits, profiles, sheet
from tabard.games.fantasy_os.rules.fights import blows, holds, prepared, turns
from tabard.games.fantasy_os.rules.fights.damage import Blow, multiplier, words_for
from tabard.games.fantasy_os.rules.gear import hands
from tabard.games.fantasy_os.rules.gear.inventory import FantasyOSBelongings
from tabard.games.fantasy_os.rules.health import dying, healing, hit_points, maximums, statuses
from tabard.games.fantasy_os.shown_content import shown_content
from tabard.games.fantasy_os.state import Creature, Play, Rulings, State
from tabard.games.fantasy_os.terms import ABBREVIATIONS, ATTRIBUTES


class FantasyOS(Game[Creature, State, Content]):
    id = "fantasy-os"
    title = "Fantasy OS"
    blurb = "Tactical fights on a grid, with three Action Points a turn and no roll to hit."
    package = "tabard.games.fantasy_os"

    state_type = State
    rulings_type = Rulings
    profile_type = Profile
    content_type = Content
    view_type = view.FantasyOSView

    verbs = VERBS
    current_values = ("hp", "mana")
    abbreviations = ABBREVIATIONS
    sheet_words = SHEET_WORDS
    bookkeeping = frozenset(("initiative", "turn", "mana"))
    milestones = frozenset(("injury", "level", "award", "reputation", "milestone", "guild"))
    bots = FantasyOSBots()
    editable = (
        *ATTRIBUTES,
        *("level", "ep", "class", "hp", "dp", "mana", "ap", "condition", "statuses", "injuries"),
        *("weapon", "carries", "armour", "shield", "proficient", "passion", "actions"),
        *("offhand", "style", "items", "languages", "points", "spell_picks", "race", "traits"),
    )
    derived = {key: each.as_fixed for key, each in sheet.DERIVED.items()}
    recorded = ("points", "spell_picks", "used", "block", "recharging", "trigger_uses", "secrets")
    homebrew = FantasyOSHomebrew()
    dungeon_rules = FantasyOSDungeons()
    improviser = FantasyOSImproviser()
    party_rules = FantasyOSParty()
    belongings_type = FantasyOSBelongings
    terminal = TerminalLayout(
        meters=("hp", "dp", "mana"),
        at_a_glance=("ap",),
        best_outcome="critical-success",
        worst_outcome="critical-failure",
    )

    def creature(self, play: Play, profile: Profile, common: dict[str, Any]) -> Creature:
        return profiles.build(play, profile, common)

    def as_written(self, play: Play, creature: Creature, profile: Profile) -> Profile:
        return profiles.as_written(play, creature, profile)

    def view(self, play: Play, frame: Frame) -> Frame:
        return view.view(play, frame)

    def shown_content(self, play: Play) -> Content:
        return shown_content(play)

    def options(self, play: Play, creature: Creature) -> Options:
        return options_for(play, creature)

    def stats(self, play: Play, creature: Creature) -> Stats:
        return stats_of(play, creature)

    def stand_in(
        self, play: Play, creature: Creature, common: dict[str, Any], might: int
    ) -> Creature:
        return view.stand_in(play, creature, common, might)

    def health(self, play: Play, creature: Creature) -> tuple[int, int]:
        return creature.hp, sheet.max_hp(play, creature)

    def hurt(self, play: Play, creature: Creature, amount: int) -> None:
        hit_points.hurt(play, creature, amount)

    def hurt_by(self, play: Play, creature: Creature, amount: int, damage_type: str) -> None:
        blows.deal_by_hand(play, creature, amount, damage_type)

    def hurt_in_stunt(
        self,
        play: Play,
        doer: Creature | None,
        target: Creature,
        amount: int,
        damage_type: str | None,
        *,
        saved: bool,
    ) -> None:
        halved = [multiplier(0.5, "saved", "stunt")] * saved
        blow = Blow(doer, words_for(damage_type))
        blows.deal_rolled(play, blow, target, Part(amount, "rolled", "stunt"), halved)

    def heal_in_stunt(
        self, play: Play, doer: Creature | None, target: Creature, amount: int
    ) -> None:
        healing.give_healing(play, doer, target, amount)

    def heal(self, play: Play, creature: Creature, amount: int) -> None:
        hit_points.heal(play, creature, amount)

    def pass_time(self, play: Play, seconds: int) -> None:
        dying.wait(play, seconds)

    def after_command(self, play: Play) -> None:
        for creature in play.creatures.values():
            maximums.fit_to_maximums(play, creature)

    def after_rename(self, play: Play, rename: Rename) -> None:
        prepared.follow_rename(play, rename)
        statuses.follow_rename(play, rename)
        for creature in play.everyone():
            creature.trigger_uses = renamed_uses(creature.trigger_uses, rename)

    def clear_stage(self, play: Play) -> None:
        hands.recover_dropped(play)

    def restore_stage(self, play: Play, then: State) -> None:
        play.state.dropped = then.left_lying
        holds.end_holds_of(play, [who for who, each in then.creatures.items() if each.hero])

    def join(self, play: Play, creature: Creature) -> None:
        turns.join_fight(play, [creature])

    def leave(self, play: Play, creature: Creature) -> None:
        turns.leave_fight(play, creature)

    def settle(self, play: Play, creature: Creature, key: str | None) -> None:
        edits.settle(play, creature, key)
