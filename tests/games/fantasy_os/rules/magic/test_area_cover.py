import pytest

from tests.games.fantasy_os.scenes import drawn

BURST = 'actions = [{name = "Burst", range = 9, radius = 2, damage = "8"}]'


@pytest.fixture
def gm():
    return drawn("A..#...\n...#.O.\n...#...", BURST, Ash='actions = ["Burst"]')


@pytest.mark.parametrize("at", ["f2", "e2"])
def test_full_cover_from_the_caster_halves_an_area(gm, at):
    assert gm.do(f"cast ash burst {at}")["damage"] == 4


def test_full_cover_from_both_caster_and_centre_halves_it_once(gm):
    gm.do("set ogre at e2")
    assert gm.do("cast ash burst c2")["dealt"] == {"ogre": 4}


def test_previews_and_odds_say_so_too(gm):
    assert gm.do("area ash burst f2")["caught"] == [{"id": "ogre", "cover": "full"}]
    (ogre,) = gm.action("ash", "cast-burst")["choices"]
    assert ogre["notes"] == ["Catches Ogre", "× 0.5 Full Cover for Ogre"]
    assert gm.do('odds "cast ash burst f2"')["damage"] == {"4": "1"}


def test_a_wall_between_its_centre_and_the_target_halves_it_too(gm):
    gm.do("set ash at g1", "set ogre at e2")
    assert gm.do("cast ash burst c2")["dealt"] == {"ogre": 4}


def test_a_sweep_at_the_edge_covers_only_squares_of_the_map():
    gm = drawn("...\nAO.\n...", Ash='class = "fighter"')
    assert gm.do("area ash wide-swing a1")["squares"] == ["a1", "b1"]
