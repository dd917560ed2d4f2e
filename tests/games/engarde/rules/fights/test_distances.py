import pytest

from tabard.board import Square
from tests.tables import plain, sit


def drawn(drawing, weapon="sword"):
    """Start a fight on a map between a Thug and Ada, who goes first and can move 6 m."""
    at = {s: Square(x, y).name for y, row in enumerate(drawing.split()) for x, s in enumerate(row)}
    gm = sit(f'''
        game = "engarde"
        map = """{drawing.replace("A", ".").replace("T", ".")}"""
        creatures = [
          {{ name = "Ada", side = "party", edge = 3, weapon = "{weapon}", at = "{at["A"]}" }},
          {{ name = "Thug", at = "{at["T"]}" }},
        ]''')
    gm.do("fight dice=20,1")
    return gm


def test_a_step_costs_its_length():
    gm = drawn("A...T\n.....\n.....")
    reach = {each["square"] for each in plain(gm.table.options("ada"))["reach"]}
    assert {"d1", "c3", "c2"} <= reach
    assert "6.83 m" in gm.refused("move ada d2")
    gm.do("move ada c3")
    assert gm.log[-1] == "Ada moves 5.66 m, to c3"


@pytest.mark.parametrize("drawing", ["A#.\n#.T", "AT.\n###"])
def test_touching_walls_and_foes_bar_the_way(drawing):
    assert "bar the way" in drawn(drawing).refused("move ada c1")


def test_nobody_walks_through_the_joint_of_a_thin_wall_and_a_thick_one():
    gm = drawn("A..\n#.T")
    gm.do("wall draw 1 0 1 1")
    assert "bar the way" in gm.refused("move ada b2")


def test_a_door_opens_for_nothing_and_leaving_a_foe_provokes_nothing():
    gm = drawn("TA+.")
    gm.do("door ada c1", "move ada d1")
    assert gm["ada"]["vitality"] == gm["ada"]["max_vitality"]


def test_a_door_is_barred_out_of_turn_for_the_same_reason_as_a_move():
    gm = drawn("TA+.")
    assert not gm.action("ada", "door").get("obstacle")
    gm.do("end ada")
    assert gm.action("ada", "door")["obstacle"] == gm.action("ada", "move")["obstacle"]


@pytest.mark.parametrize(
    ("weapon", "drawing", "reaches"),
    [
        ("sword", "A.\n.T", True),
        ("sword", "A.T", False),
        ("polearm", "A.T", True),
        ("polearm", "A..\n..T", False),
        ("bow", "A" + "." * 14 + "T", True),
        ("bow", "A" + "." * 15 + "T", False),
        ("bow", "A#T", False),
    ],
)
def test_each_weapon_has_its_reach(weapon, drawing, reaches):
    assert drawn(drawing, weapon).reply("strike ada thug")["ok"] == reaches


def test_half_cover_gives_disadvantage():
    assert drawn("A.oT", "bow").do("strike ada thug dice=19,2")["total"] == 5
