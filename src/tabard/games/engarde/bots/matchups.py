"""What each fighter's Strike would do to each other, and the stance that follows from that."""

from collections.abc import Hashable

from tabard.games.engarde.bots.estimates import Shares, strike_shares
from tabard.games.engarde.rules.characters.holdings import held
from tabard.games.engarde.rules.fights.shields import is_shielded
from tabard.games.engarde.state import Character, Play
from tabard.games.engarde.terms import Stance


class Matchups:
    """Remembers the `strike_shares` of a run of fights, wherever nothing else can bear on them."""

    def __init__(self, opening: Play) -> None:
        self._plain = {key for key, each in opening.creatures.items() if not held(opening, each)}
        self._known: dict[Hashable, Shares] = {}

    def share(
        self,
        play: Play,
        striker: Character,
        target: Character,
        stances: tuple[Stance | None, Stance | None],
        covered: bool = False,
    ) -> float:
        """Estimate the share of a target that a Strike takes, were these the two stances."""
        shares = self._shares(play, striker, target)
        if not play.state.rulings.stance_effects:
            return shares[False][covered]
        return shares["aggressive" in stances][covered or "defensive" in stances]

    def _shares(self, play: Play, striker: Character, target: Character) -> Shares:
        if not (self._is_plain(striker) and self._is_plain(target)):
            return strike_shares(play, striker, target)
        key = striker.id, target.id, target.vitality, is_shielded(play, target, striker)
        if key not in self._known:
            self._known[key] = strike_shares(play, striker, target)
        return self._known[key]

    def _is_plain(self, character: Character) -> bool:
        changed = character.effects or character.shifts or character.wounds
        return not changed and character.id in self._plain
