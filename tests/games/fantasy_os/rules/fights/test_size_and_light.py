"""Fights with the large, the flying and the sleeping, in the dark, and with lines and cones."""

import pytest

from tests.games.fantasy_os.scenes import ash_first, drawn, facts, with_hero

LARGE = "size = 2"
DARK = 'lighting = "dark"\n'
ACTIONS = """actions = [
    {name = "Blast", range = 9, radius = 2, damage = "4"},
    {name = "Dart", range = 9, damage = "4"},
    {name = "Gust", range = 9, push = 2},
    {name = "Lance", shape = "line", range = 3, damage = "4"},
    {name = "Breath", shape = "cone", range = 3, damage = "4"},
]"""
CASTER = 'actions = ["Blast", "Dart", "Gust", "Lance", "Breath"]'


def test_a_large_creature_is_flanked_from_opposite_sides():
    gm = drawn("AO..\n...B", Ogre=LARGE)
    assert gm.do("attack ash ogre dice=2")["damage"] == 6
    gm.do("set ogre size 1")
    assert gm.do("attack ash ogre dice=2")["damage"] == 4


def test_a_large_creature_threatens_all_round_it():
    gm = ash_first("O.A.\n....", Ogre=LARGE)
    assert gm.do("route ash d1")["provokes"] == ["c1"]
    gm.do("move ash d1")
    assert facts(gm, "opportunity") == [{"mover": "ash", "attacker": "ogre"}]


def test_a_large_creature_provokes_with_any_of_its_squares():
    gm = ash_first(".O.A\n....", Ogre=LARGE)
    gm.do("end", "move ogre a1")
    assert facts(gm, "opportunity") == [{"mover": "ogre", "attacker": "ash"}]


def test_an_area_hits_a_large_creature_once():
    gm = drawn("A...O.\n......", ACTIONS, Ash=CASTER, Ogre=LARGE)
    assert gm.do("cast ash blast f2")["dealt"] == {"ogre": 4}
    assert gm.do("cast ash dart f2")["dealt"] == {"ogre": 4}


def test_a_large_creature_needs_room_to_be_shoved_or_to_step():
    gm = drawn(".O....\nA...#.", Ogre=LARGE)
    gm.do("shove ash ogre dice=20,1")
    assert gm["ogre"]["at"] == "c1"
    assert "2 by 2" in gm.refused("reposition ogre d1")


def test_a_grapple_holds_while_any_square_is_near():
    gm = drawn("O.A\n...", Ogre=LARGE)
    gm.do("grapple ash ogre dice=20,1", "move ash c2")
    gm.do("let-go ash")


@pytest.mark.parametrize(("keys", "falls"), [("", 1), ("flies = true", 0)])
def test_a_flier_does_not_fall_when_it_is_pushed_off(keys, falls):
    gm = drawn("A2...O", ACTIONS, Ash=CASTER, Ogre=keys)
    gm.do("set ogre at b1", "cast ash gust ogre")
    assert len(facts(gm, "falling")) == falls


@pytest.mark.parametrize("line", ["attack ash", "shove ash", "grapple ash", "cast ash dart"])
def test_nobody_is_named_as_a_target_in_the_dark(line):
    gm = drawn("AO.", DARK + ACTIONS, Ash=CASTER)
    assert "too dark" in gm.refused(f"{line} ogre")
    gm.do("torch ash", f"{line} ogre")


def test_an_area_can_be_aimed_at_a_dark_square():
    gm = drawn("A...O", DARK + ACTIONS, Ash=CASTER)
    assert gm.do("cast ash blast e1")["dealt"] == {"ogre": 4}


@pytest.mark.parametrize(("keys", "attacks"), [("", 0), ("darksight = 2", 1)])
def test_an_opportunity_attack_needs_sight(keys, attacks):
    gm = ash_first("OA..", DARK, Ogre=keys)
    assert len(gm.do("route ash d1")["provokes"]) == attacks
    gm.do("move ash d1")
    assert len(facts(gm, "opportunity")) == attacks


def test_sleepers_take_no_part_until_one_is_hurt():
    gm = drawn("OA..", Ogre='group = "Den"')
    gm.do("fight dice=10", "move ash c1", "move ash b1", "end")
    assert (gm.view["turn"], facts(gm, "opportunity")) == ("ash", [])
    gm.do("attack ash ogre dice=2,3", "end")
    assert gm.view["turn"] == "ogre"


def test_a_sleeper_flanks_nobody():
    gm = drawn("OAR", Rat='group = "Den"')
    assert gm.do("attack ogre ash dice=2")["damage"] == 6
    gm.do("alert den")
    assert gm.do("attack ogre ash dice=2")["damage"] == 9


def test_a_line_points_at_its_target_and_may_fall_short():
    gm = drawn("A.B..O", ACTIONS, Ash=CASTER)
    assert gm.do("cast ash lance ogre")["dealt"] == {"bryn": 4}
    assert gm.do("area ash lance f1")["squares"] == ["b1", "c1", "d1"]
    assert "Name another square" in gm.refused("cast ash lance a1")


def test_a_cone_is_offered_on_any_square_and_stops_at_walls():
    gm = drawn("A.#O\n.B#.", ACTIONS, Ash=CASTER)
    offered = gm.action("ash", "cast-breath")
    assert (offered["on_square"], offered["detail"]) == ("target", "4 damage · cone 3 sq")
    assert gm.do(offered["command"] | {"target": "b1"})["dealt"] == {"bryn": 4}


def test_with_no_map_a_cone_catches_those_who_are_named():
    gm = with_hero(CASTER, ACTIONS)
    gm.do("add lookout")
    assert len(gm.do("cast ash breath ogre also=lookout-1")["dealt"]) == 2


@pytest.mark.parametrize(
    ("keys", "fault"), [("", "needs a length"), (", range = 3, radius = 1", "has no radius")]
)
def test_a_shape_needs_a_range_and_no_radius(gm, keys, fault):
    line = f'define action {{name = "Jet", shape = "line", damage = "1"{keys}}}'
    assert fault in gm.refused(line, "malformed")


def test_the_fallen_of_a_group_roll_no_initiative_until_they_rise():
    gm = drawn("A.B.O", Ogre='group = "Den"')
    gm.do("damage ogre 99", "fight dice=20,1")
    assert gm.view["order"] == ["ash", "bryn"]
    gm.do("heal ogre 5 dice=10")
    assert gm.view["order"] == ["ash", "ogre", "bryn"]
