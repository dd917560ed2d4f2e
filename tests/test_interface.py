"""Programs keep working: nothing in interface.txt is ever removed or renamed."""

import pytest

from scripts.interface import offered, recorded, still_there
from tabard.engine.game.registry import find_game, game_ids
from tests.tour import tour_of


def test_all_that_was_ever_offered_still_is():
    assert sorted(recorded() - still_there()) == []


def test_nothing_becomes_public_by_accident():
    assert sorted(offered() - recorded()) == [], (
        "If it is meant, run `python -m scripts.interface`."
    )


@pytest.mark.parametrize("game", game_ids())
def test_the_tour_uses_every_verb(game):
    left_out = {verb.verb() for verb in find_game(game).verbs} - tour_of(game).results.keys()
    assert sorted(left_out) == [], "Give each a line in tests/tour, so that its result is recorded."
