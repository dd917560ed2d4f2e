"""The rules of dungeons that both games share."""

import pytest

from tabard.engine.scenes.reading import read_scene
from tabard.lab.meeting import meet
from tabard.lab.setup import Setup
from tabard.refusal import Illegal, Refusal
from tests.tables import exported, plain, sit

HALL = """
name = "Hall"
fog = true
map = '''
........
........
##+##+##
........
........
'''
creatures = [
    { name = "Ada", side = "party", at = "a1" },
    { name = "Bo", side = "party", at = "a2" },
    { name = "Ogre", at = "g4", size = 2, group = "Cellar" },
    { name = "Rat", at = "a5", group = "cellar" },
]
"""
CRYPT = """
name = "Crypt"
fog = true
map = '''
..#....
..#....
'''
stairs = [{ at = "g1", to = "Hall" }]
creatures = [{ name = "Ada", side = "party", at = "a1" }]
"""


@pytest.fixture(params=["engarde", "fantasy-os"])
def game(request):
    return f'game = "{request.param}"\n'


@pytest.fixture
def gm(game):
    return sit(game + HALL)


@pytest.fixture
def ann(gm):
    return gm.player("Ann", "ada")


def board(seat):
    return plain(seat.table.board(seat.seat))


def features(seat):
    return {(each["kind"], each["at"]): each for each in board(seat)["features"]}


def swing(gm, who, square):
    return f"{'door' if gm.view['game'] == 'engarde' else 'use'} {who} {square}"


def test_place_takes_a_scene_files_keys_on_a_line_and_changes_what_is_there(gm):
    gm.do('place chest h1 name="Oak box" loot="Rope,30 silver" locked=12 secret=15')
    gm.do("place chest h1 locked= at=h2")
    keys = {"at": "h2", "secret": 15, "name": "Oak box", "loot": ["Rope", "30 silver"]}
    assert features(gm)["chest", "h2"]["keys"] == keys
    gm.do("place chest h2 off")
    assert features(gm) == {}
    gm.do("undo")
    assert list(features(gm)) == [("chest", "h2")]


def test_a_secret_door_placed_on_a_wall_changes_nothing_for_players_until_it_is_revealed(gm, ann):
    before = board(ann)
    gm.do("place door a3 secret=15")
    assert (board(ann), board(gm)["rows"][2]) == (before, "+#+##+##")
    gm.do("paint rough h5", "reveal a3")
    assert board(ann)["rows"][2].startswith("+#+")
    gm.do("hide a3")
    assert board(ann) == before


def test_a_thin_door_keeps_its_secret_when_it_is_moved(gm):
    gm.do("wall draw 4 0 4 2", "wall draw 4 0 4 1 kind=door", "place door d1 secret=15")
    gm.do("wall move 4 0 4 1 to=4,1,4,2")
    assert features(gm)["door", "d2"]["keys"] == {"at": "d2", "beside": "e2", "secret": 15}


def test_pins_take_the_lowest_free_number(gm):
    gm.do("place pin a1", "place pin b1", "place pin a1 off", "place pin c1")
    assert {at: each["number"] for (_, at), each in features(gm).items()} == {"b1": 2, "c1": 1}


def test_what_is_painted_over_goes_with_a_warning(gm):
    gm.do("place trap d1 damage=1", "place door c3 locked=9", "paint wall d1 c3")
    assert features(gm) == {}
    assert "no longer has a place for the door at c3 and the trap at d1" in gm.log[-1]


def test_a_key_opens_a_chest_with_no_roll_and_its_loot_is_anyones(gm, ann):
    gm.do("place chest b1 key=Bone loot=Rope")
    assert "cannot be picked" in ann.refused("unlock ada b1")
    assert "lock" in ann.refused("open ada b1")
    gm.do("loot Bone", "take ada Bone")
    assert ann.do("unlock ada b1") == {"outcome": "success"}
    assert ann.do("open ada b1") == {"found": ["Rope"]}
    assert ann.view["loot"] == ["Rope"]
    assert "nothing left" in ann.refused("open ada b1")


def test_a_search_reaches_three_squares_but_not_through_a_wall(gm):
    gm.do(*(f"place trap {at} damage=1 notice=1" for at in ("d2", "e2", "a4")))
    assert gm.do("search bo dice=10")["found"] == ["d2"]


def test_paths_go_round_a_found_trap_unless_it_is_their_end(gm):
    gm.do("place trap c1 damage=1 found", "move ada e1")
    assert (gm["ada"]["at"], gm["ada"]["health"]) == ("e1", "unhurt")
    gm.do("place trap c2 damage=1 found")
    assert "A trap bars the way" in gm.refused("move ada a1")
    gm.do("move ada c1")
    assert features(gm)["trap", "c1"]["spent"]


def test_a_flier_passes_over_a_trap(gm):
    gm.do("place trap b1 damage=1", "set ada flies on", "move ada b1")
    assert not features(gm)["trap", "b1"].get("spent")


def test_a_door_shows_as_it_was_last_seen_and_stops_one_who_counted_on_it(gm, ann):
    gm.do("paint open-door c3", "paint wall e1:e2", "set bo at c4", "set bo at h1", "set ada at h2")
    gm.do("set rat at c4", swing(gm, "rat", "c3"))
    assert (board(gm)["rows"][2][2], board(ann)["rows"][2][2]) == ("+", "/")
    gm.do("set rat at a5", "set ada at d1")
    assert board(ann)["rows"][2][2] == "+"


def test_the_party_marches_in_file_and_halts_at_a_trap(gm):
    gm.do("paint wall b2:h2", "place trap f1 damage=1", "march d1")
    assert (gm["ada"]["at"], gm["bo"]["at"]) == ("d1", "c1")
    gm.do("march h1")
    assert (gm["ada"]["at"], gm["bo"]["at"]) == ("f1", "e1")


def test_the_gm_alone_is_told_when_heroes_come_into_a_groups_sight(gm, ann):
    (cellar,) = gm.view["groups"]
    assert cellar == {
        "name": "Cellar",
        "members": ["ogre", "rat"],
        "asleep": True,
        "sees_heroes": False,
    }
    gm.do("set ada at d4")
    assert gm.view["groups"][0]["sees_heroes"]
    assert "The heroes come into sight of Cellar" in gm.log
    assert "Cellar" not in str([ann.view, ann.events])


def test_hurting_one_wakes_its_whole_group(gm):
    gm.do("damage rat 1")
    assert not gm["ogre"]["asleep"]
    gm.do("alert cellar off")
    assert gm["ogre"]["asleep"]


def test_no_damage_wakes_nobody(gm):
    gm.do("damage rat 0")
    assert gm["rat"]["asleep"]


def test_a_sleeper_is_refused_in_a_fight_for_being_asleep(gm):
    gm.do("fight")
    assert "until alerted" in gm.refused("move rat b5")


def test_the_odds_of_a_search_are_those_of_its_total(gm, ann):
    gm.do("place trap b1 damage=1")
    for seat in (gm, ann):
        assert seat.do("odds search ada")["totals"] == {str(n): "1/20" for n in range(1, 21)}


def test_stairs_across_one_map_are_logged(gm, ann):
    gm.do("place stairs b1 arrive=h1", "take-stairs b1")
    assert "The party takes the stairs at b1" in ann.log


def test_stairs_that_come_out_off_the_map_say_so(gm):
    assert "arrive: z9 is off the map" in gm.refused("place stairs b1 arrive=z9", "unknown")


def test_in_the_dark_heroes_see_what_is_lit_and_feel_the_next_square(game):
    gm = sit(game + 'lighting = "dark"' + HALL)
    ann = gm.player("Ann", "ada")
    assert board(ann)["fog"][0] == "21000000"
    ann.do("torch ada")
    assert board(ann)["fog"][0] == "22222000"
    gm.do("place light h1 radius=1")
    assert board(ann)["fog"][0] == "22222022"


def test_stairs_lead_to_the_stairs_back_even_after_a_rename(game, gm, ann):
    gm.do({"verb": "prepare-scene", "toml": game + CRYPT}, "place stairs h1 to=Crypt")
    gm.do("rename-scene Crypt Tomb", "rename-scene Hall Porch", "set ada at h1")
    assert gm.view["on_stairs"] == [{"hero": "ada", "at": "h1", "to": "Tomb"}]
    assert ann.view["on_stairs"][0]["to"] is None
    gm.do("take-stairs h1")
    assert (gm.view["name"], {gm["ada"]["at"], gm["bo"]["at"]}) == ("Tomb", {"f1", "g2"})
    assert board(ann)["rows"][0].startswith("  #"), "The scene's own entrance was never seen"
    gm.do("take-stairs g1")
    assert {gm["ada"]["at"], gm["bo"]["at"]} == {"g1", "h2"}
    assert 'to = "Porch"' in exported(gm.table, "Tomb")


def test_a_scene_saved_from_the_table_keeps_all_that_was_placed(gm):
    gm.do("place door c3 secret=14 locked=9", "place trap d1 damage=2d6", "place pin a1 notes=Damp")
    gm.do("lighting dark", "new-scene Copy from-table")
    again = sit(exported(gm.table, "Copy"))
    assert (features(again), board(again)["lighting"]) == (features(gm), "dark")
    assert (again["ogre"]["size"], again["ogre"]["group"]) == (2, "Cellar")


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ('doors = [{ at = "a1" }]', "doors: a1: The map has no door at a1"),
        ('traps = [{ at = "z9", damage = 1 }]', "z9 is off the map"),
        ('stairs = [{ at = "b1", arrive = "z9" }]', "stairs: b1: arrive: z9 is off the map"),
        ('traps = [{ at = "b1", count = 2 }]', "count: It has nobody to summon"),
        ('chests = [{ at = "a3" }]', "a3 is a wall"),
        ('lights = [{ at = "a1" }, { at = "A1" }]', "given twice"),
    ],
)
def test_a_feature_with_no_place_is_refused(game, keys, cause):
    with pytest.raises(Refusal, match=cause):
        read_scene(game + keys + HALL)


def test_a_forecast_leaves_sleepers_out_unless_the_party_walks_in_on_them(game):
    scene = read_scene(game + HALL)
    with pytest.raises(Illegal, match="Choose a group to meet: Cellar"):
        Setup.of(scene.stage(), seed=1)
    met = Setup.of(meet(scene.stage(), "cellar"), seed=1).to_play()
    assert list(met.creatures) == ["ada", "bo", "ogre", "rat"]
    assert all(hero.at.row > 2 for hero in met.heroes())
