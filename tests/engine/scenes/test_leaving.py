"""What a scene keeps when it is saved from the table, and when the party leaves and returns."""

import pytest

from tabard.engine.scenes.writing import heroes_file
from tests.engine.scenes.preparing import Preparing
from tests.tables import exported

YARD = '''
map = """
......
......
"""
creatures = [
  { name = "Ada", side = "party", at = "a1" },
  { name = "Bo", side = "party", at = "a2" },
  { name = "Thug", at = "b1", weapon = "spear" },
]'''


def in_the_yard(prep):
    prep.prepare("Yard", YARD)
    prep.prepare("Road")
    prep.do("scene Yard")
    return prep


@pytest.fixture
def gm():
    return in_the_yard(Preparing("fantasy-os"))


def thug(gm):
    return gm.table.look().creature("Thug")


def grapple(gm, grappler, held):
    gm.do(f"grapple {grappler} {held} dice=19,2")
    assert gm.table.look().creature(held).grappled_by


def test_a_saved_scene_keeps_only_the_statuses_that_last(gm):
    gm.do("status thug prone", "status thug blind rounds=9", "status thug hexed rounds=9 secret")
    grapple(gm, "ada", "thug")
    gm.do("new-scene Copy from-table")
    assert thug(gm).statuses == ["blind", "grappled", "hexed", "prone"]
    assert "hexed" not in exported(gm.table, "Copy")
    gm.do("scene Copy")
    assert (thug(gm).statuses, thug(gm).secrets) == (["prone"], [])


def test_an_exported_hero_keeps_only_the_statuses_that_last(gm):
    gm.do("status ada prone", "status ada blind rounds=9")
    play = gm.table.look()
    text = heroes_file(play, [play.creature("ada")])
    assert "prone" in text
    assert "blind" not in text


@pytest.mark.parametrize(("change", "wound"), [(5, 0), (5, 2), (-3, 0)])
def test_a_maximum_that_a_timed_status_has_moved_is_saved_as_it_was(prep, change, wound):
    in_the_yard(prep)
    health, most = prep.words.health, prep["thug"][prep.words.most]
    modifiers = [{"to": prep.words.most.replace("_", "-"), "add": change}]
    prep.do({"verb": "define", "kind": "status", "entry": {"name": "Odd", "modifiers": modifiers}})
    prep.do("status thug odd rounds=9", f"set thug {health} {most + change - wound}")
    prep.do("new-scene Copy from-table", "scene Copy")
    assert [(each[health], each[prep.words.most]) for each in prep.foes()] == [(most, most)]


def test_the_editor_refuses_a_status_that_the_scene_would_not_keep(prep):
    editor = in_the_yard(prep).editor("Yard")
    reply = editor.reply("status thug dazed rounds=2")
    assert "cannot keep that" in reply["error"]["message"]
    assert "dazed" not in str(editor["thug"]).lower()


def test_the_editor_keeps_a_status_that_lasts(gm):
    gm.editor("Yard").do("status thug dazed")
    gm.do("scene Yard afresh")
    assert thug(gm).statuses == ["dazed"]


def test_foes_weapons_lie_where_they_fell_and_heroes_have_gathered_theirs(gm):
    gm.do("set ada weapon dagger", "drop ada", "drop thug")
    both = gm.view["dropped"]
    gm.do("scene Road")
    assert gm.view["dropped"] == []
    gm.do("scene Yard")
    assert gm.view["dropped"] == both[1:] != []
    gm.do("undo", "undo")
    assert gm.view["dropped"] == both
    gm.do("redo", "redo", "pick-up ada spear")
    ada = gm.table.look().creature("ada")
    assert [each.lower() for each in (ada.weapon, *ada.carries)] == ["dagger", "spear"]
    gm.do("drop ada", "scene Yard afresh")
    assert gm.view["dropped"] == []


@pytest.mark.parametrize("forgotten", [False, True])
def test_a_weapon_that_was_left_lying_follows_the_library(gm, forgotten):
    def define(name, was=None):
        entry = {"name": name, "dice": "1d6"}
        gm.do({"verb": "define", "kind": "weapon", "entry": entry, "was": was})

    define("Flail of woe")
    gm.do('set thug weapon "Flail of woe"', "drop thug", "scene Road")
    define("Woe", was="Flail of woe")
    if forgotten:
        assert "the scene Yard" in gm.refused("forget-entry weapon Woe")
        gm.do("forget-entry weapon Woe force")
    gm.do("scene Yard", "pick-up ada Woe")
    assert gm.table.look().creature("ada").weapon == "Woe"


@pytest.mark.parametrize("after", [[], ["bench thug"]])
def test_players_are_not_shown_what_a_hidden_foe_has_dropped(gm, after):
    ann = gm.player("Ann", "ada")
    gm.do("hide thug", "drop thug", *after, "scene Road", "scene Yard")
    assert (len(gm.view["dropped"]), ann.view["dropped"]) == (1, [])


def test_players_are_not_shown_a_weapon_on_unexplored_ground(gm):
    ann = gm.player("Ann", "ada")
    gm.do("set thug at f1", "paint wall c1:c2", "fog on", "drop thug", "remove thug")
    assert (len(gm.view["dropped"]), ann.view["dropped"]) == (1, [])


@pytest.mark.parametrize("meanwhile", [[], ["bench ada"], ["remove ada"]])
def test_a_hero_who_leaves_has_let_go(gm, meanwhile):
    grapple(gm, "ada", "thug")
    gm.do("scene Road", *meanwhile, "scene Yard")
    assert (thug(gm).statuses, thug(gm).grappled_by) == ([], [])


@pytest.mark.parametrize(("away", "lasts"), [("12s", True), ("1h", False)])
def test_a_timed_status_wears_off_while_the_party_is_away(prep, away, lasts):
    in_the_yard(prep).do("status thug dazed rounds=9", "scene Road", f"wait {away}", "scene Yard")
    assert bool(thug(prep).effects) == lasts


@pytest.mark.parametrize(("away", "lasts"), [("10m", True), ("2h", False)])
def test_a_timed_change_wears_off_while_the_party_is_away(away, lasts):
    gm = in_the_yard(Preparing("engarde"))
    gm.do("shift thug brawn 1 1h", "scene Road", f"wait {away}", "scene Yard")
    assert bool(thug(gm).shifts) == lasts
