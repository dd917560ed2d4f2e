from playwright.sync_api import expect

from tests.browser.maps import battle_map, drag, expect_on, tap
from tests.browser.people import act, button, log

TAVERN = 'game = "{}"\ncreatures = [{{ name = "Ada", side = "party", {} = 3 }}]'


def test_a_room_is_sketched_peopled_measured_and_pointed_at(people, server):
    seat = server.table(scene=TAVERN.format("fantasy-os", "dex"))
    gm, phone = people.gm(seat), people.player(seat, "Ana", "Ada")
    button(gm, "Sketch a map").click()
    drag(gm, "b2", "h6")
    button(gm, "Door").click()
    tap(gm, "e6")
    button(gm, "Water").click()
    drag(gm, "c3", "g3")
    button(gm, "Height").click()
    gm.get_by_label("Fill blocks").check()
    drag(gm, "f4", "g5")
    button(gm, "Creature").click()
    gm.get_by_label("Who").select_option("Mire troll")
    tap(gm, "c4")
    expect_on(phone, "Mire troll 1", "c4")
    button(gm, "Done").click()
    rows = [row[1:8] for row in seat.get("board").json()["rows"][1:6]]
    assert rows == ["#######", "#~~~~~#", "#...11#", "#...11#", "###+###"]

    button(gm, "Ruler").click()
    drag(gm, "a1", "d5")
    expect(gm.get_by_text("5 sq · 25 ft · 7.5 m")).to_be_visible()
    button(phone, "Fit the map").tap()
    button(phone, "Point at a square").tap()
    tap(phone, "e6")
    expect(log(gm)).to_contain_text("Ana points at e6")


def test_engarde_plays_on_its_optional_map(people, server):
    seat = server.table(scene=TAVERN.format("engarde", "edge"))
    gm, phone = people.gm(seat), people.player(seat, "Ana", "Ada")
    button(gm, "Sketch a map").click()
    button(gm, "Done").click()
    seat.run("fight")
    expect(battle_map(phone)).to_be_visible()
    expect(phone.get_by_text("Your turn")).to_be_visible()
    act(phone, "Move")
    tap(phone, "l10")
    expect(log(gm)).to_contain_text("Ada moves 5.66 m, to l10")
