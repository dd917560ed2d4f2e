"""A fight's map has most of each screen, and holds still. A scene looks like its theme."""

from typing import get_args

import pytest
from playwright.sync_api import expect

from tabard.engine.model.state import Theme
from tests.browser.audit import faults
from tests.browser.maps import battle_map, camera, tap
from tests.browser.people import LAPTOP, PHONE, TELEVISION, actions, button, log

ROOM = "\n".join(["#" * 18, *["#" + "." * 16 + "#"] * 8, "#" * 18])
AMBUSH = f"""
map = '''{ROOM}'''
creatures = [
  {{ name = "Ada", side = "party", at = "c5" }},
  {{ name = "Squire", side = "party", count = 3, at = "b6" }},
  {{ name = "Bandit", count = 8, at = "d5" }},
]"""
ATTACKS = {"engarde": "Strike", "fantasy-os": "Attack"}


@pytest.fixture(autouse=True)
def _as_at_first(people):
    people.unfolded = False


def ambush(server, game, keys=""):
    return server.table(scene=f'game = "{game}"\n{keys}{AMBUSH}')


def share(page):
    box, screen = battle_map(page).bounding_box(), page.viewport_size
    return box["width"] * box["height"] / (screen["width"] * screen["height"])


def place(page):
    return battle_map(page).bounding_box(), camera(page)


@pytest.mark.parametrize("game", ATTACKS)
def test_the_map_has_most_of_each_screen_and_holds_still(people, server, game):
    seat = ambush(server, game, 'lighting = "dark"\nlights = [{ at = "d5", radius = 9 }]')
    gm, phone = people.gm(seat), people.player(seat, "Ana", "Ada")
    laptop = people.player(seat, "Bo", "Squire 1", LAPTOP)
    display = people.visit(server, seat.post("display", json={}).json()["link"], TELEVISION)
    screens = (gm, phone, laptop, display)
    seat.run("fight")
    for page in screens:
        expect(page.get_by_text("Round 1").first).to_be_visible()
    before = [place(page) for page in screens]
    assert min(map(share, screens)) >= 0.55, list(map(share, screens))

    for page in (gm, phone, laptop):
        page.get_by_role("button").get_by_text(ATTACKS[game], exact=True).click()
    expect(actions(gm).get_by_role("group", name="choose")).to_be_visible()
    assert [place(page) for page in screens] == before

    gm.keyboard.press("Escape")
    seat.run("real-dice gm")
    seat.run("roll 1d20")
    expect(gm.get_by_role("region", name="Question")).to_be_in_viewport(ratio=1)
    assert [place(page) for page in screens] == before


def test_engardes_gm_sees_eight_foes_without_scrolling(people, server):
    seat = ambush(server, "engarde")
    gm = people.gm(seat)
    seat.run("fight dice=2,19")
    for number in range(1, 9):
        seat.run(f"stance bandit-{number} aggressive")
    foes = gm.get_by_role("region", name="Foes", exact=True).get_by_role("listitem")
    expect(foes).to_have_count(8)
    expect(foes.last).to_contain_text("Aggressive")
    for foe in foes.all():
        expect(foe).to_be_in_viewport(ratio=1)
    assert faults(gm) == []


def test_the_foes_turn_hides_no_foe_and_moves_no_map(people, server):
    seat = ambush(server, "fantasy-os")
    gm, phone = people.gm(seat), people.gm(seat, PHONE)
    seat.run("fight")
    while seat.view()["turn"] != "ada":
        seat.run("end")
    expect(phone.get_by_role("region", name="Forecast")).to_be_in_viewport()
    expect(button(phone, "Play the foes")).to_be_hidden()
    before = battle_map(phone).bounding_box()
    while "bandit" not in seat.view()["turn"]:
        seat.run("end")
    expect(button(phone, "Play the foes")).to_be_in_viewport(ratio=1)
    assert battle_map(phone).bounding_box() == before
    assert share(phone) > 0.5
    expect(gm.get_by_role("group", name="In one tap")).to_be_visible()
    foes = gm.get_by_role("region", name="Foes", exact=True).get_by_role("listitem")
    expect(foes).to_have_count(8)
    for foe in foes.all():
        expect(foe).to_be_in_viewport(ratio=0.99)
    assert faults(gm) == faults(phone) == []

    button(phone, "The GM’s tools").tap()
    expect(button(phone, "Add foe")).to_be_in_viewport(ratio=1)
    gm.get_by_role("button", name="Log and sheet").click()
    expect(log(gm)).to_be_visible()
    order = gm.get_by_role("list", name="Turn order")
    assert order.bounding_box()["width"] > 0.9 * battle_map(gm).bounding_box()["width"]


# News passes in three seconds, which a slow machine could miss.
KEEP_NEWS = """() => {
    const later = setTimeout;
    window.setTimeout = (task, ms, ...rest) => later(task, ms === 3000 ? 1e9 : ms, ...rest);
}"""
IS_BELOW = """([lower, upper]) => {
    const box = (name) => document.querySelector(`[aria-label="${name}"]`).getBoundingClientRect();
    return box(lower).top >= box(upper).bottom;
}"""


def test_the_tray_of_what_is_owed_tells_its_marks_apart_and_covers_no_roll(people, server):
    seat = ambush(server, "engarde")
    gm = people.gm(seat)
    gm.evaluate(KEEP_NEWS)
    for line in ("fight dice=19,2", *["mark ada boon"] * 2, "mark ada wound", "mark bandit-1 boon"):
        seat.run(line)
    tray = gm.get_by_role("region", name="Owed")
    button(tray, "4 to name, for Ada and Bandit 1").click()
    expect(tray.get_by_role("button", name="’s")).to_contain_text(
        ["Ada’s boon 2 ×", "Ada’s Wound", "Bandit 1’s boon"]
    )
    seat.run("check ada edge 10 dice=11")
    expect(gm.get_by_role("region", name="The last roll")).to_be_visible()
    gm.wait_for_function(IS_BELOW, arg=["The last roll", "Owed"])


def test_a_dungeons_buttons_keep_to_one_row_of_a_phones_map(people, server):
    seat = server.table(
        scene="""game = "engarde"
        map = "....\\n...."
        lighting = "dark"
        lights = [{ at = "a1", radius = 9 }]
        creatures = [{ name = "Ada", side = "party", at = "a1" }, { name = "Rat", at = "d2" }]"""
    )
    phone = people.player(seat, "Ana", "Ada")
    bar = phone.get_by_role("group", name="Explore")
    expect(bar).to_be_visible()
    seat.run("fight dice=19,2")
    expect(bar).to_be_hidden()
    button(phone, "Look around").tap()
    expect(bar).to_be_visible()

    button(phone, "Fit the map").tap()
    row = button(phone, "Ruler").bounding_box()
    tap(phone, "b1")
    offer = phone.get_by_role("button", name="Move to b1")
    expect(offer).to_be_visible()
    expect(bar).to_be_hidden()
    assert offer.bounding_box()["y"] == pytest.approx(row["y"], abs=2)
    assert faults(phone) == []
    button(phone, "Back to the map’s tools").tap()
    expect(button(phone, "Ruler")).to_be_visible()


def test_a_hint_leaves_the_map_where_it_is(people, server):
    people.want_hints = True
    seat = ambush(server, "fantasy-os")
    phone = people.player(seat, "Ana", "Ada")
    seat.run("fight")
    hint = phone.get_by_role("region", name="Coach")
    expect(hint).to_be_visible()
    before, order = place(phone), phone.get_by_role("list", name="Turn order").bounding_box()
    assert hint.bounding_box()["y"] >= order["y"] + order["height"]
    button(phone, "No more hints").click()
    expect(hint).to_be_hidden()
    assert place(phone) == before


@pytest.mark.parametrize("game", ATTACKS)
def test_the_panels_fold_away_and_come_back(people, server, game):
    seat = ambush(server, game)
    gm = people.gm(seat)
    expect(log(gm)).to_be_visible()
    seat.run("fight")
    expect(log(gm)).to_be_hidden()
    expect(gm.get_by_role("region", name="Forecast")).to_be_in_viewport(ratio=1)
    seat.run("say Hold the door")
    expect(gm.get_by_role("status", name="Just now")).to_contain_text("Hold the door")

    button(gm, "Log and sheet · 1 new").press("Enter")
    expect(button(gm, "Fold the panels away")).to_be_focused()
    gm.reload()
    expect(log(gm)).to_contain_text("Hold the door")
    button(gm, "Fold the panels away").click()
    expect(log(gm)).to_be_hidden()


GROUND = """(map, unlike) => new Promise((resolve) => {
    const look = () => {
        const canvas = map.querySelector('canvas');
        const middle = [canvas.width / 2, canvas.height / 2, 1, 1];
        const painted = canvas.getContext('2d').getImageData(...middle).data[3];
        const picture = painted && canvas.toDataURL();
        if (picture && !unlike.includes(picture)) resolve(picture);
        else requestAnimationFrame(look);
    };
    look();
})"""


def test_themes_differ_and_each_draws_a_secret_door_as_wall(people, server):
    scene = 'game = "engarde"\ncreatures = [{ name = "Ada", side = "party", at = "a1" }]\n'
    plain = server.table(scene=scene + 'map = """..#..\n..#..\n..#.."""')
    secret = server.table(
        scene=scene + 'map = """..#..\n..+..\n..#.."""\ndoors = [{ at = "c2", secret = 15 }]'
    )
    seen = {}
    for seat in (plain, secret):
        phone, seen[seat.table] = people.player(seat, "Ana", "Ada"), []
        camera(phone)
        for theme in get_args(Theme):
            seat.run(f"theme {theme}")
            seen[seat.table].append(battle_map(phone).evaluate(GROUND, seen[seat.table]))
    assert [a == b for a, b in zip(*seen.values(), strict=True)] == [True] * len(get_args(Theme))


@pytest.mark.parametrize("game", ATTACKS)
def test_the_gm_chooses_the_backdrop_of_a_scene_with_no_map(people, server, game):
    seat = server.table(scene=f'game = "{game}"\nname = "Quay"\ncreatures = [{{ name = "Rat" }}]')
    gm = people.gm(seat)
    display = people.visit(server, seat.post("display", json={}).json()["link"], TELEVISION)
    expect(button(gm, "Scenery")).to_be_hidden()
    gm.get_by_role("tab", name="Scenes").click()
    button(gm, "More").click()
    button(gm, "Scenery").click()
    button(gm, "Ship").click()
    expect(display.locator("[data-vista=ship]")).to_be_visible()
    expect(display.locator("[data-title=Quay]")).to_be_in_viewport(ratio=1)
    assert faults(gm) == faults(display) == []
    seat.run("undo")
    expect(display.locator("[data-vista=stone]")).to_be_visible()


def test_with_no_map_a_gms_phone_has_room_for_the_fighters(people, server):
    phone = people.gm(server.table(game="engarde"), PHONE)
    expect(button(actions(phone), "Opposed check")).to_be_in_viewport(ratio=1)
    for name in ("Maren", "Oskar"):
        expect(phone.get_by_role("listitem", name=name)).to_be_in_viewport(ratio=0.99)


def test_a_fight_is_decided_though_a_group_is_still_unaware(people, server):
    cast = '{ name = "Ada", side = "party" }, { name = "Rat" }, { name = "Ogre", group = "Den" }'
    seat = server.table(scene=f'game = "engarde"\ncreatures = [{cast}]')
    seat.run("fight dice=20,1")
    seat.run("damage rat 20")
    forecast = people.gm(seat).get_by_role("region", name="Forecast")
    expect(forecast).to_contain_text("It is decided.")
