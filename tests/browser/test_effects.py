"""What happens is shown and heard on every screen."""

import pytest
from playwright.sync_api import expect

from tests.art import sound
from tests.browser.maps import battle_map, camera, point
from tests.browser.people import TELEVISION, address, button, choose_file, connection, open_tab

MAP = """map = '''
.......
.......
.......
'''
creatures = [
  { name = "Ada", side = "party", weapon = "dagger", at = "a2" },
  { name = "Rat", weapon = "dagger", at = "e2" },
]"""
NO_MAP = """creatures = [
  { name = "Ada", side = "party", weapon = "dagger" },
  { name = "Rat", weapon = "dagger" },
]"""
# Effects are brief, so the page itself keeps a list of them, and of the tones that it starts.
WATCH = """() => {
  Object.assign(window, { shown: [], tones: 0, buzzes: 0 });
  new MutationObserver(() => {
    const now = document.querySelector('[data-effects]')?.dataset.effects;
    if (now) shown.push(...now.split(' '));
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['data-effects'] });
  const [start, vibrate] = [OscillatorNode.prototype.start, navigator.vibrate.bind(navigator)];
  OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); };
  navigator.vibrate = (pattern) => (buzzes++, vibrate(pattern));
}"""


@pytest.fixture(params=["engarde", "fantasy-os"])
def game(request):
    return request.param


def table(server, game, cast=MAP):
    return server.table(scene=f'game = "{game}"\nname = "The yard"\n{cast}')


def display_of(people, seat):
    link = f"#/table/{seat.table}/{seat.post('display').json()['key']}"
    page = people.visit(seat.server, link, TELEVISION)
    expect(page.get_by_role("region", name="This display")).to_be_attached()
    return page


def watch(page, motion="no-preference"):
    page.emulate_media(reduced_motion=motion)
    page.evaluate(WATCH)
    return page


def expect_shown(page, *effects):
    page.wait_for_function("all => all.every((each) => shown.includes(each))", arg=list(effects))


def effects(page):
    return page.locator("[data-effects]")


@pytest.mark.parametrize("cast", [MAP, NO_MAP], ids=["map", "no map"])
def test_a_walk_a_number_and_a_fall_show_on_all_three_screens(people, server, game, cast):
    seat = table(server, game, cast)
    pages = [people.gm(seat), people.player(seat, "Ann", "Ada"), display_of(people, seat)]
    for page in pages:
        if cast is MAP:
            camera(page)
        watch(page)
    if cast is MAP:
        seat.run("move rat b2")
    seat.run("damage rat 100")
    for page in pages:
        expect_shown(page, "hurt", "−100", "fall", *["walk"] * (cast is MAP))
        expect(effects(page)).to_have_count(0)


def test_a_critical_spell_flies_and_lights_its_area(people, server):
    blast = 'spells = [{ name = "Blast", tier = "lesser", shape = "line", range = 9 }]'
    seat = table(server, "engarde", f"{MAP}\n{blast}")
    gm = people.gm(seat)
    camera(gm)
    watch(gm)
    seat.run("cast ada Blast rat dice=20 force")
    expect_shown(gm, "spell", "area", "critical")


def test_nothing_is_shown_again_by_an_undo_a_redo_or_a_reload(people, server):
    seat = table(server, "engarde")
    seat.run("damage rat 1")
    gm = people.gm(seat)
    camera(gm)
    assert effects(gm).count() == 0
    watch(gm)
    for line in ("undo", "redo", "damage ada 2"):
        seat.run(line)
    expect_shown(gm, "−2")
    assert "−1" not in gm.evaluate("shown")
    under_pointer = gm.evaluate(
        "([x, y]) => !!document.elementFromPoint(x, y).closest('[role=application]')",
        list(point(gm, "a2")),
    )
    assert under_pointer


def test_reduced_motion_keeps_the_numbers_and_drops_the_walks(people, server):
    seat = table(server, "fantasy-os")
    gm = people.gm(seat)
    expect(battle_map(gm)).to_be_visible()
    watch(gm, "reduce")
    seat.run("move rat b2")
    seat.run("damage rat 1")
    expect_shown(gm, "−1")
    assert "walk" not in gm.evaluate("shown")


def test_a_phone_rings_and_shakes_for_its_turn_until_it_is_muted(people, server, game):
    seat = table(server, game)
    phone = watch(people.player(seat, "Ann", "Ada"))
    seat.run("fight dice=1,20")
    seat.run("end")
    expect(phone).to_have_title("● Your turn · The yard · Tabard")
    phone.wait_for_function("() => tones > 0 && buzzes === 1")

    button(phone, "Mute").tap()
    rung = phone.evaluate("tones")
    seat.run("end")
    expect(phone).to_have_title("The yard · Tabard")
    seat.run("end")
    phone.wait_for_function("() => buzzes === 2")
    assert phone.evaluate("tones") == rung
    phone.reload()
    expect(connection(phone)).to_have_text("Live")
    expect(button(phone, "Unmute")).to_be_visible()


def test_the_display_changes_theme_and_shows_a_rest_as_bars_refilling(people, server, game):
    seat = table(server, game, NO_MAP)
    seat.run("damage ada 5")
    display = display_of(people, seat)
    button(display, "Light theme").click()
    expect(display.locator("html")).to_have_attribute("data-theme", "light")

    display.emulate_media(reduced_motion="no-preference")
    for line in {"engarde": ["downtime", "week ada heal"], "fantasy-os": ["long-rest ada"]}[game]:
        seat.run(line)
    bar = display.get_by_role("region", name="A rest").get_by_role("meter", name="+").first
    expect(bar).to_have_attribute("aria-valuenow", bar.get_attribute("aria-valuemax"))


def test_a_creature_named_as_a_member_of_every_object_is_not_taken_to_have_rested(people, server):
    display = display_of(people, table(server, "engarde", NO_MAP.replace("Rat", "Constructor")))
    expect(display.get_by_text("Constructor").first).to_be_visible()
    expect(display.get_by_role("region", name="A rest")).to_be_hidden()


def test_the_display_plays_a_scenes_sound_in_a_loop_once_it_may(people, server):
    seat = table(server, "engarde")
    gm, display = people.gm(seat), display_of(people, seat)
    open_tab(gm, "Scenes")
    choose_file(gm, button(gm, "Add a sound"), "notes.mp3", b"Not a sound at all")
    expect(gm.get_by_role("alert")).to_contain_text("not an MP3")
    choose_file(gm, button(gm, "Add a sound"), "Soft rain.wav", sound())
    expect(gm.get_by_role("region", name="Sound")).to_contain_text("Soft rain")

    audio = display.locator("audio")
    expect(audio).to_have_js_property("loop", True)
    display.keyboard.press("a")
    expect(audio).to_have_js_property("paused", False)
    playing = audio.get_attribute("src")
    seat.run("damage rat 1")
    expect(display.get_by_role("list", name="Lately")).to_contain_text("1 damage")
    display.wait_for_function("() => document.querySelector('audio').played.length")
    assert audio.get_attribute("src") == playing
    button(display, "Mute").click()
    expect(audio).to_have_js_property("paused", True)
    button(gm, "Remove the sound").click()
    expect(audio).to_have_count(0)


def test_a_display_that_may_not_play_yet_asks_for_a_click(people, server):
    seat = table(server, "engarde", NO_MAP)
    seat.run(f'set-sound "The yard" {seat.post("sounds", content=sound()).json()["id"]}')
    link = f"#/table/{seat.table}/{seat.post('display').json()['key']}"
    display = people.visit(seat.server, "", TELEVISION)
    # Whatever Playwright asks of a page counts as a touch, so it asks nothing until the refusal.
    display.add_init_script(
        """const { play } = HTMLMediaElement.prototype;
        HTMLMediaElement.prototype.play = function () {
          return play.call(this).catch((error) => { console.log(error.name); throw error; });
        };"""
    )
    display.goto("about:blank")
    with display.expect_console_message(lambda message: message.text == "NotAllowedError"):
        display.goto(address(seat.server, link))
    prompt = display.get_by_role("button", name="play the sound")
    prompt.click()
    expect(display.locator("audio")).to_have_js_property("paused", False)
    expect(prompt).to_be_hidden()
