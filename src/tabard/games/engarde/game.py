"""EnGarde's implementation of `Game`, through which the engine reaches its rules."""

from typing import Any

from msgspec.structs import replace

from tabard.engine.content.references import Rename
from tabard.engine.game.protocol import Game, TerminalLayout
from tabard.engine.homebrew.triggers import renamed_uses
from tabard.engine.log.events import Event
from tabard.engine.log.facts import Spared
from tabard.engine.log.sums import Part
from tabard.engine.views.frame import Frame
from tabard.engine.views.options import Options
from tabard.engine.views.stat_block import Stats
from tabard.games.engarde import view
from tabard.games.engarde.bots.driver import EnGardeBots
from tabard.games.engarde.commands.rights import VERBS
from tabard.games.engarde.content.entries import Content, Profile
from tabard.games.engarde.content.sheet_words import SHEET_WORDS
from tabard.games.engarde.dungeons import EnGardeDungeons
from tabard.games.engarde.homebrew import EnGardeHomebrew
from tabard.games.engarde.improvising import EnGardeImproviser
from tabard.games.engarde.options.character import options_of
from tabard.games.engarde.options.stats import stats_of
from tabard.games.engarde.party import EnGardeParty
from tabard.games.engarde.rules import calls
from tabard.games.engarde.rules.campaign.belongings import EnGardeBelongings
from tabard.games.engarde.rules.campaign.sessions import SessionChanged
from tabard.games.engarde.rules.characters import attributes, damage, profiles, sheet, vitality
from tabard.games.engarde.rules.fights import turns
from tabard.games.engarde.rules.known_content import shown_content
from tabard.games.engarde.state import Character, Play, Rulings, State
from tabard.games.engarde.terms import ATTRIBUTES


class EnGarde(Game[Character, State, Content]):
    id = "engarde"
    title = "EnGarde"
    blurb = "Quick d20 drama, with stances, tithed magic, oaths and downtime."
    package = "tabard.games.engarde"

    state_type = State
    rulings_type = Rulings
    profile_type = Profile
    content_type = Content
    view_type = view.EnGardeView

    verbs = VERBS
    current_values = ("vitality",)
    abbreviations = frozenset(("xp",))
    sheet_words = SHEET_WORDS
    bookkeeping = frozenset(("initiative", "turn", "end"))
    milestones = frozenset(
        ("secret", "named", "oath", "arc", "xp", "advance", "downtime", "favour")
    )
    bots = EnGardeBots()
    homebrew = EnGardeHomebrew()
    dungeon_rules = EnGardeDungeons()
    improviser = EnGardeImproviser()
    party_rules = EnGardeParty()
    belongings_type = EnGardeBelongings
    terminal = TerminalLayout(
        meters=("vitality",),
        at_a_glance=("defence", "stance"),
        labels={"wit": "Wit"},
        best_outcome="great-success",
        worst_outcome="complication",
    )
    recorded = (
        *("language", "favours", "contacts", "rumours", "great_hits", "wounds", "memories"),
        *("complications", "boons", "prices", "secret_prices", "arcs", "trained"),
    )
    editable = (
        *ATTRIBUTES,
        *("vitality", "condition", "great_hits", "stance", "weapon", "armour", "shield", "kit"),
        *("realm", "language", "calling", "faith", "oath", "ashen_vow"),
        *("skills", "traits", "spells"),
        *("silver", "favours", "contacts", "debt", "creditor", "xp", "prices"),
    )
    derived = {
        "max_vitality": sheet.max_vitality,
        "defence": sheet.defence,
        "move": sheet.move_metres,
    }

    def creature(self, play: Play, profile: Profile, common: dict[str, Any]) -> Character:
        return profiles.build(play, profile, common)

    def as_written(self, play: Play, creature: Character, profile: Profile) -> Profile:
        profile = replace(profile, record=view.known_record(play, creature, profile.record))
        # A file holds no statuses or timed changes, so it may have a lower maximum.
        lasting = replace(creature, effects=[], shifts=[], wounds=[])
        most = min(sheet.max_vitality(play, each) for each in (creature, lasting))
        unhurt = creature.vitality >= most
        return replace(profile, vitality=None) if unhurt else profile

    def view(self, play: Play, frame: Frame) -> Frame:
        return view.view(play, frame)

    def ends_session(self, event: Event) -> bool:
        return event.kind == SessionChanged.kind and event.fields.get("began") is False

    def shown_content(self, play: Play) -> Content:
        return shown_content(play)

    def options(self, play: Play, creature: Character) -> Options:
        return options_of(play, creature)

    def stats(self, play: Play, creature: Character) -> Stats:
        return stats_of(play, creature)

    def stand_in(
        self, play: Play, creature: Character, common: dict[str, Any], might: int
    ) -> Character:
        return view.stand_in(play, creature, common, might)

    def health(self, play: Play, creature: Character) -> tuple[int, int]:
        return creature.vitality, sheet.max_vitality(play, creature)

    def hurt(self, play: Play, creature: Character, amount: int) -> None:
        vitality.hurt(play, creature, amount)

    def hurt_by(self, play: Play, creature: Character, amount: int, damage_type: str) -> None:
        blow = damage.RolledAmount(
            [Part(amount, damage_type, "gm-decides")], damage.of_type(damage_type)
        )
        damage.inflict(play, [damage.harm_to(play, blow, creature)])

    def hurt_in_stunt(
        self,
        play: Play,
        doer: Character | None,
        target: Character,
        amount: int,
        damage_type: str | None,
        *,
        saved: bool,
    ) -> None:
        blow = damage.RolledAmount(
            [Part(amount, "rolled", "stunt")], damage.of_type(damage_type), doer
        )
        harm = damage.harm_to(play, blow, target, saved=saved)
        if saved:
            play.report(Spared(target), sums=harm.working, rule="stunt")
            harm.working = ()
        damage.deal(play, blow, [harm])

    def heal_in_stunt(
        self, play: Play, doer: Character | None, target: Character, amount: int
    ) -> None:
        cure = damage.RolledAmount([Part(amount, "rolled", "stunt")], source=doer)
        damage.restore(play, cure, target)

    def heal(self, play: Play, creature: Character, amount: int) -> None:
        vitality.heal(play, creature, amount)

    def pass_time(self, play: Play, seconds: int) -> None:
        attributes.pass_time(play, seconds)

    def now(self, play: Play) -> int:
        """The story's clock stands still in a fight, but its rounds count for reminders."""
        return play.state.seconds + attributes.SECONDS_A_ROUND * max(0, play.state.round - 1)

    def roll_for_it(self, play: Play, creature: Character) -> bool:
        return calls.roll_for_it(play, creature)

    def join(self, play: Play, creature: Character) -> None:
        turns.join_order(play, creature)

    def after_rename(self, play: Play, rename: Rename) -> None:
        for creature in play.everyone():
            creature.trigger_uses = renamed_uses(creature.trigger_uses, rename)

    def after_command(self, play: Play) -> None:
        for creature in play.creatures.values():
            vitality.settle_vitality(play, creature)
        turns.pass_turn_if_over(play)

    def restore_stage(self, play: Play, then: State) -> None:
        for character in play.everyone():
            if not character.hero:
                attributes.catch_up(play, character, then.seconds)

    def settle(self, play: Play, creature: Character, key: str | None) -> None:
        profiles.check_names(play, creature)
        if key == "condition":
            creature.vitality = max(1, creature.vitality) if creature.is_up else 0
        vitality.settle_vitality(play, creature)
        turns.join_order(play, creature)
