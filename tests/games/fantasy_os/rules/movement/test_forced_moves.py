"""Pushes, drags and sweeps meet walls, doors and large creatures as a walk does."""

import pytest

from tests.games.fantasy_os.scenes import ash_first, facts

GUST = 'actions = [{name = "Gust", ap = 1, range = 9, push = 6}]'
CASTER = 'actions = ["Gust"]'
PROTECTOR = 'class = "protector"'
LARGE = "size = 2"


def pushed_to(drawing, *edits, ogre=""):
    gm = ash_first(drawing, GUST, Ash=CASTER, Ogre=ogre)
    gm.do(*edits, "cast ash gust ogre")
    return gm["ogre"]["at"]


def dragging(drawing, *edits, top="", **more):
    gm = ash_first(drawing, top, Ash=PROTECTOR, **more)
    gm.do(*edits, "set ash mana 2")
    return gm


@pytest.mark.parametrize(
    ("kind", "small", "large"),
    [("wall", "d1", "c1"), ("window", "d1", "c1"), ("door", "d1", "c1"), ("open-door", "f1", "e1")],
)
def test_a_push_stops_at_a_thin_wall_that_any_part_of_the_body_meets(kind, small, large):
    room = "AO....\n......"
    assert pushed_to(room, f"wall draw 4 0 4 1 kind={kind}") == small
    assert pushed_to(room, f"wall draw 4 1 4 2 kind={kind}", ogre=LARGE) == large


@pytest.mark.parametrize(
    ("drawing", "end"),
    [
        ("A....\n.O.#.\n.....\n.....\n.....", "d4"),  # It may cut one corner,
        ("A....\n.O.#.\n.....\n.#...\n.....", "b2"),  # but not pass a gap too narrow to walk.
    ],
)
def test_a_large_creature_is_pushed_along_a_diagonal_only_where_it_could_walk(drawing, end):
    assert pushed_to(drawing, ogre=LARGE) == end


@pytest.mark.parametrize(
    ("drawing", "wall"), [("A..\n.O.\n.#.", "2 1 2 2"), ("A..\n.O#\n...", "1 2 2 2")]
)
def test_nobody_is_pushed_through_the_joint_of_a_thin_wall_and_a_thick_one(drawing, wall):
    assert pushed_to(drawing) == "c3"
    assert pushed_to(drawing, f"wall draw {wall}") == "b2"


@pytest.mark.parametrize(
    ("drawing", "edits"), [(".AB", ["wall draw 2 0 2 1 kind=window"]), (".Ao\n.oB", [])]
)
def test_nobody_is_dragged_where_they_could_not_walk_unless_the_gm_forces_it(drawing, edits):
    gm = dragging(drawing, *edits)
    assert "Bryn cannot be pulled to b1" in gm.refused("cast ash drag-along bryn")
    gm.do("cast ash drag-along bryn to=a1 force")
    assert gm["bryn"]["at"] == "b1"


def test_a_drag_goes_through_an_open_door_and_round_a_corner():
    for gm in dragging(".AB", "wall draw 2 0 2 1 kind=open-door"), dragging(".A#\n..B"):
        gm.do("cast ash drag-along bryn to=a1")
        assert gm["bryn"]["at"] == "b1"


def test_a_large_creature_is_dragged_a_step_if_all_of_it_can_follow():
    for edits, end in ([], "b1"), (["wall draw 2 1 2 2"], "c1"):
        gm = dragging(".AO.\n....", *edits, Ogre=LARGE)
        gm.do("cast ash drag-along ogre to=a1")
        assert (gm["ash"]["at"], gm["ogre"]["at"]) == ("a1", end)


def test_one_whom_a_trap_throws_clear_is_not_dragged_back():
    gm = dragging("...\n...\nAB.\n...", top='traps = [{at = "a4", radius = 2, push = 2}]')
    gm.do("cast ash drag-along bryn to=a4")
    assert (gm["ash"]["at"], gm["bryn"]["at"]) == ("a2", "c2")


def test_a_sweep_covers_no_square_behind_a_thin_wall():
    gm = ash_first("...\n.A.\nO..\n...", Ash='class = "fighter"', Ogre=LARGE)
    gm.do("set ash mana 5")
    swing = gm.do("area ash wide-swing c3")
    assert (swing["squares"], len(swing["caught"])) == (["c2", "b3", "c3"], 1)
    # The ogre's other shoulder can still be reached, but it is not in the swing.
    gm.do("wall draw 1.2 2 3 2")
    assert gm.do("area ash wide-swing c3")["squares"] == ["c2"]
    assert "dealt" not in gm.do("cast ash wide-swing c3")


def test_a_drag_pulls_nobody_up_a_ledge_and_one_pulled_off_it_falls():
    gm = dragging(".AB", "paint floor a1 b1 height=2")
    assert "Bryn cannot be pulled up to b1" in gm.refused("cast ash drag-along bryn")
    gm = dragging(".AB", "paint floor c1 height=2")
    gm.do("cast ash drag-along bryn")
    assert (gm["bryn"]["at"], facts(gm, "falling")[0]["squares"]) == ("b1", 2)
