"""A GM builds a dungeon with the editor's brushes."""

import pytest
from playwright.sync_api import expect

from tests.art import picture, points, two_rooms
from tests.browser.audit import faults
from tests.browser.maps import drag, expect_on, tap
from tests.browser.people import LAPTOP, PHONE, button, choose_file, open_tab

HERO = 'game = "{}"\ncreatures = [{{ name = "Ada", side = "party" }}]'
HALL = '''game = "{}"
map = """
......
......
......
......
"""
walls = ["wall 3 0 3 4"]
creatures = [{{ name = "Ada", side = "party", at = "a1" }}]'''


def take(gm, tab, brush):
    editor = gm.get_by_role("region", name="Map editor")
    editor.get_by_role("radio", name=tab).check()
    button(editor, brush).click()


def edit(gm, gesture, *arguments):
    """Make one edit, and wait until the page has the board that it makes."""
    with gm.expect_response("**/commands") as reply, gm.expect_response("**/board"):
        gesture(*arguments)
    assert reply.value.ok, reply.value.text()


def inspector(gm, name):
    return gm.get_by_role("region", name=name)


def features(seat):
    return {each["kind"]: each["keys"] for each in seat.get("board").json()["features"]}


def barriers(seat):
    return sorted(map(tuple, seat.get("board").json()["barriers"]))


@pytest.mark.parametrize("game", ["fantasy-os", "engarde"])
def test_a_dungeon_is_built_over_an_imported_map_with_no_typing(people, server, game):
    seat = server.table(scene=HERO.format(game))
    for name, scene in (("The crypt", HALL), ("The cellar", HERO)):
        command = {"verb": "prepare-scene", "toml": f'name = "{name}"\n{scene.format(game)}'}
        seat.post("uploads", json={"id": name, "command": command}).raise_for_status()
    gm = people.gm(seat)
    open_tab(gm, "Scenes")
    gm.get_by_role("button", name="The cellar").click()
    button(gm, "Edit").click()
    choose_file(gm, button(gm, "Import a map"), "cellar.dd2vtt", two_rooms())
    button(gm, "Edit the map").click()

    take(gm, "Thin walls", "Wall")
    edit(gm, drag, gm, (4.1, 2.9), (7.9, 3.1))
    take(gm, "Dungeon", "Secret")
    edit(gm, tap, gm, (6.5, 3.1))
    take(gm, "Dungeon", "Lock")
    edit(gm, tap, gm, (4, 1.5))
    tap(gm, (4, 1.5))
    door = inspector(gm, "Door at d2")
    edit(gm, door.get_by_label("Key", exact=True).select_option, "Brass key")
    edit(gm, button(door, "To pick: one more").click)

    take(gm, "Dungeon", "Trap")
    gm.get_by_label("Which").select_option(label="Pit (sample)")
    edit(gm, tap, gm, "b2")
    edit(gm, drag, gm, "b2", "c2")
    tap(gm, "c2")
    edit(gm, button(inspector(gm, "Trap at c2"), "To find: one more").click)
    assert faults(gm) == []
    for brush, square in (("Light", "b1"), ("Pin", "a1"), ("Chest", "a4")):
        take(gm, "Dungeon", brush)
        edit(gm, tap, gm, square)
    tap(gm, "a4")
    edit(gm, inspector(gm, "Chest at a4").get_by_label("Loot").select_option, "Brass key")
    edit(gm, button(gm, "Darkness").click)

    take(gm, "Dungeon", "Stairs")
    edit(gm, tap, gm, "h4")
    edit(gm, gm.get_by_label("They lead to").select_option, "The crypt")
    button(gm, "Choose the square").click()
    edit(gm, tap, gm, "e3", gm.get_by_role("dialog"))

    take(gm, "Dungeon", "Creature")
    gm.get_by_label("Who", exact=True).select_option("Cutpurse")
    tap(gm, "g1")
    expect_on(gm, "Cutpurse", "g1")
    tap(gm, "g1")
    button(inspector(gm, "Cutpurse at g1"), "Squares across: one more").click()
    take(gm, "Dungeon", "Group")
    tap(gm, "h2")

    button(gm, "Back to the table").click()
    gm.get_by_role("button", name="The cellar").click()
    button(gm, "Go there").click()
    expect_on(gm, "Cutpurse", "g1")
    board, placed = seat.get("board").json(), features(seat)
    assert [each["keys"] for each in board["features"] if each["kind"] == "door"] == [
        {"at": "g3", "beside": "g4", "secret": 12},
        {"at": "d2", "beside": "e2", "locked": 13, "key": "Brass key"},
    ]
    assert ("door", 6, 3, 7, 3) in barriers(seat)
    assert placed["trap"].items() >= {"at": "c2", "name": "Pit", "notice": 11}.items()
    assert placed["chest"] == {"at": "a4", "loot": ["Brass key"]}
    assert placed["stairs"] == {"at": "h4", "to": "The crypt", "arrive": "e3"}
    assert (placed["light"], placed["pin"]) == ({"at": "b1"}, {"at": "a1", "number": 1})
    foe = seat.view()["creatures"]["cutpurse"]
    assert (board["lighting"], foe["size"], foe["group"]) == ("dark", 2, "Group 1")


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["mouse", "finger"])
def test_thin_walls_are_drawn_changed_moved_and_erased(people, server, device):
    seat = server.table(scene=HALL.format("fantasy-os"))
    gm = people.gm(seat, device)
    button(gm, "Edit the map").click()
    take(gm, "Thin walls", "Window")
    edit(gm, tap, gm, (3.05, 1.6))
    assert barriers(seat) == [("wall", 3, 0, 3, 1), ("wall", 3, 2, 3, 4), ("window", 3, 1, 3, 2)]
    take(gm, "Thin walls", "Door")
    edit(gm, tap, gm, (3, 1.5))
    assert barriers(seat)[0] == ("door", 3, 1, 3, 2)
    take(gm, "Thin walls", "Move")
    edit(gm, drag, gm, (3, 1.5), (3.1, 2.6))
    assert barriers(seat)[0] == ("door", 3, 2, 3, 3)
    take(gm, "Thin walls", "Erase")
    edit(gm, tap, gm, (3, 2.5))
    assert barriers(seat) == [("wall", 3, 0, 3, 4)]

    take(gm, "Thin walls", "Wall")
    tap(gm, (6.1, 1.1))
    edit(gm, tap, gm, (4.9, 0.9))
    edit(gm, tap, gm, (5.1, 3.1))
    take(gm, "Thin walls", "Move")
    edit(gm, drag, gm, (5, 3), (4.1, 3.1))
    assert barriers(seat)[1:] == [("wall", 5, 1, 4, 3), ("wall", 6, 1, 5, 1)]


def test_a_pins_notes_are_written_with_completion_for_links(people, server):
    seat = server.table(scene=HALL.format("engarde"))
    seat.post("journal", json={"title": "The duke"}).raise_for_status()
    gm = people.gm(seat)
    button(gm, "Edit the map").click()
    take(gm, "Dungeon", "Pin")
    edit(gm, tap, gm, "b2")
    tap(gm, "b2")
    gm.get_by_label("Notes, for your eyes only").press_sequentially("Ask [[the d")
    gm.get_by_role("option", name="The duke").click()
    edit(gm, button(inspector(gm, "Pin 1 at b2"), "Close").click)
    assert features(seat)["pin"]["notes"] == "Ask [[The duke]]"


def test_half_typed_notes_outlast_other_changes_and_an_edit_is_undone(people, server):
    seat = server.table(scene=HALL.format("engarde"))
    seat.run("place pin b2")
    gm = people.gm(seat)
    button(gm, "Edit the map").click()
    take(gm, "Dungeon", "Trap")
    tap(gm, "b2")
    notes = gm.get_by_label("Notes, for your eyes only")
    notes.fill("Damp straw")
    with gm.expect_response("**/board"):
        seat.run("place pin b2 name=Cell")
    expect(inspector(gm, "Pin 1 at b2").get_by_label("Name")).to_have_value("Cell")
    expect(notes).to_have_text("Damp straw")
    edit(gm, tap, gm, "a4")
    assert features(seat) == {
        "pin": {"at": "b2", "number": 1, "name": "Cell", "notes": "Damp straw"}
    }

    tap(gm, "b2")
    expect(notes).to_have_text("Damp straw")
    seat.run("undo")
    expect(notes).not_to_contain_text("Damp straw")
    edit(gm, button(gm, "Put a trap here too").click)
    damage = inspector(gm, "Trap at b2").get_by_label("Damage", exact=True)
    damage.fill("3d4")
    edit(gm, damage.press, "Enter")
    edit(gm, button(inspector(gm, "Trap at b2"), "Remove").click)
    edit(gm, tap, gm, "c3")
    assert features(seat)["trap"].items() >= {"at": "c3", "damage": "3d4"}.items()


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_every_brush_and_its_options_are_in_sight(people, server, device):
    seat = server.table(scene=HALL.format("engarde"))
    seat.run("fog on")
    gm = people.gm(seat, device)
    button(gm, "Edit the map").click()
    editor = gm.get_by_role("region", name="Map editor")
    cut_off = """editor => [...editor.querySelectorAll('.brushes, .how')]
        .filter(row => row.scrollWidth > row.clientWidth || row.scrollHeight > row.clientHeight)
        .map(row => row.innerText)"""
    for tab, brush in (
        ("Ground", "Room"),
        ("Thin walls", "Door"),
        ("Dungeon", "Trap"),
        ("Dungeon", "Creature"),
        ("Dungeon", "Group"),
    ):
        take(gm, tab, brush)
        assert editor.evaluate(cut_off) == []


def test_an_imported_open_portal_becomes_a_door_whose_lock_moves_with_it(people, server):
    seat = server.table(scene=HERO.format("engarde"))
    gm = people.gm(seat)
    portal = {"bounds": points((4, 1), (4, 2)), "closed": False}
    choose_file(gm, button(gm, "Import a map"), "cellar.dd2vtt", two_rooms(portals=[portal]))
    button(gm, "Edit the map").click()
    assert ("window", 4, 1, 4, 2) in barriers(seat)
    take(gm, "Thin walls", "Door")
    edit(gm, tap, gm, (4, 1.5))
    assert barriers(seat)[0] == ("door", 4, 1, 4, 2)
    take(gm, "Dungeon", "Lock")
    edit(gm, tap, gm, (4, 1.5))
    take(gm, "Thin walls", "Move")
    edit(gm, drag, gm, (4, 1.5), (4, 3.5))
    assert features(seat) == {"door": {"at": "d4", "beside": "e4", "locked": 12}}


def test_the_party_starts_where_it_was_dragged_in_a_new_scene(people, server):
    gm = people.gm(server.table(scene=HERO.format("fantasy-os")))
    open_tab(gm, "Scenes")
    button(gm, "New scene").click()
    gm.get_by_label("Its name").fill("The cellar")
    button(gm, "Set the stage").click()
    choose_file(gm, button(gm, "Import a map"), "cellar.dd2vtt", two_rooms())
    button(gm, "Edit the map").click()
    take(gm, "Dungeon", "Creature")
    listed = gm.get_by_role("list", name="On the map").get_by_text("Ada on")
    drag(gm, listed.text_content().split()[-1], "h1")
    expect_on(gm, "Ada", "h1")
    button(gm, "Back to the table").click()
    button(gm, "Go there").click()
    expect_on(gm, "Ada", "h1")


def cellar_in_the_editor(people, seat):
    gm = people.gm(seat)
    open_tab(gm, "Scenes")
    button(gm, "New scene").click()
    gm.get_by_label("Its name").fill("The cellar")
    button(gm, "Set the stage").click()
    button(gm, "Sketch a map").click()
    return gm


def test_a_prepared_scene_links_to_the_journal_and_keeps_loot_that_was_only_typed(people, server):
    seat = server.table(scene=HERO.format("engarde"))
    seat.post("journal", json={"title": "The duke"}).raise_for_status()
    gm = cellar_in_the_editor(people, seat)
    take(gm, "Dungeon", "Pin")
    edit(gm, tap, gm, "b2")
    tap(gm, "b2")
    notes = inspector(gm, "Pin 1 at b2").get_by_label("Notes, for your eyes only")
    notes.press_sequentially("Ask [[the d")
    gm.get_by_role("option", name="The duke").click()
    choose_file(gm, button(gm, "Picture"), "seal.png", picture())
    expect(notes).to_contain_text("![[seal.png]]")
    edit(gm, button(inspector(gm, "Pin 1 at b2"), "Close").click)

    take(gm, "Dungeon", "Chest")
    edit(gm, tap, gm, "b4")
    tap(gm, "b4")
    gm.get_by_role("combobox", name="Loot").select_option(label="In your own words…")
    gm.get_by_role("textbox", name="Loot").fill("Silver bell")
    edit(gm, tap, gm, "d6")
    seat.run("scene The cellar")
    assert features(seat)["pin"]["notes"].startswith("Ask [[The duke]]![[seal.png]]")
    assert features(seat)["chest"]["loot"] == ["Silver bell"]


def test_heroes_who_are_made_after_a_scene_can_be_given_places_in_it(people, server):
    seat = server.table(scene='game = "fantasy-os"')
    gm = cellar_in_the_editor(people, seat)
    expect(gm.get_by_role("region", name="Map editor")).to_be_visible()
    expect(button(gm, "Make a hero")).to_be_hidden()
    button(gm, "Back to the table").click()
    expect(gm.get_by_text("The heroes have no places on this map yet")).to_be_visible()
    seat.run("quick-foe Ada side=party")
    button(gm, "Edit").click()
    listed = gm.get_by_role("list", name="On the map").get_by_text("Ada on")
    drag(gm, listed.text_content().split()[-1], "b2")
    expect_on(gm, "Ada", "b2")
    expect(gm.get_by_text("the scene keeps only their place")).to_be_visible()
    expect(button(gm, "Bench")).to_be_hidden()
    button(gm, "Back to the table").click()
    expect(button(gm, "Go there")).to_be_visible()
    expect(gm.get_by_text("The heroes have no places on this map yet")).to_be_hidden()
