"""The GM's pages for preparing: the library, the scenes and the rulings."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import button, choose_file, log, open_tab

WEIR = b"""
game = "engarde"
name = "The weir"
notes = "The sluice is rotten."
creatures = [{name = "Old one", like = "Eel king"}]
"""


def test_the_gm_writes_a_foe_prepares_a_scene_for_it_and_goes_there(people, server):
    seat = server.table(scene='game = "engarde"\ncreatures = [{name = "Wren", side = "party"}]')
    gm, ann = people.gm(seat), people.player(seat, "Ann", "Wren")

    open_tab(gm, "Library")
    button(gm, "New foe").click()
    gm.get_by_label("Name", exact=True).fill("Eel king")
    gm.get_by_text("Skills, kit and silver").click()
    gm.get_by_label("Skills", exact=True).fill("Lurking")
    gm.get_by_label("Weapon", exact=True).fill("daggr")
    with people.mistyping():
        button(gm, "Save").click()
        expect(gm.get_by_text('There is no weapon "daggr"')).to_be_visible()
    gm.get_by_label("Weapon", exact=True).fill("dagger")
    button(gm, "Save").click()
    expect(log(gm)).to_contain_text("the foe Eel king is added")
    button(gm, "Export").click()
    with gm.expect_download() as saved:
        button(gm, "Everything as a Tabard file").click()
    assert "Lurking" in saved.value.path().read_text("utf-8")

    open_tab(gm, "Scenes")
    long_file = {"name": "weir.toml", "mimeType": "text/plain", "buffer": WEIR + b"#" * 100_000}
    gm.locator("input[type=file]").first.set_input_files(long_file)
    expect(gm.get_by_text("The sluice is rotten.")).to_be_visible()
    button(gm, "Go there").click()
    expect(ann.get_by_role("heading", level=1)).to_have_text("The weir")
    expect(ann.get_by_text("Old one").first).to_be_visible()

    open_tab(gm, "Rulings")
    gm.get_by_label("Search the rules").fill("foes' numbers")
    gm.get_by_role("switch").first.click()
    button(ann, "Rules").click()
    ann.get_by_label("Show", exact=True).select_option("House rules")
    expect(ann.get_by_role("heading", name="Foes' numbers")).to_be_visible()


@pytest.mark.parametrize(
    ("game", "numbers"),
    [
        ("engarde", ("Max vitality", "Resolve", "Weapon")),
        ("fantasy-os", ("Max HP", "SOC", "Weapon")),
    ],
)
def test_a_foes_numbers_come_first_and_a_fault_unfolds_the_rest(people, server, game, numbers):
    gm = people.gm(server.table(scene=f'game = "{game}"'))
    open_tab(gm, "Library")
    button(gm, "New foe").click()
    for label in numbers:
        expect(gm.get_by_label(label, exact=True)).to_be_in_viewport()
    size, more = gm.get_by_label("Size", exact=True), gm.get_by_text("Size, manner, side and more")
    expect(size).to_be_hidden()
    gm.get_by_label("Name", exact=True).fill("Eel")
    more.click()
    size.fill("0")
    more.click()
    button(gm, "Save").click()
    expect(size).to_be_focused()


def test_what_is_imported_is_listed_first_and_the_samples_last(people, server):
    gm = people.gm(server.table(scene='game = "engarde"\nbestiary = [{name = "Old eel"}]'))
    open_tab(gm, "Library")
    foes = gm.get_by_role("list", name="Bestiary").get_by_role("listitem")
    expect(foes.first).to_contain_text("Old eel")
    file = b'game = "engarde"\nbestiary = [{name = "Half-drowned eel"}]'
    choose_file(gm, button(gm, "Import"), "eels.toml", file)
    expect(foes.first).to_contain_text("Half-drowned eel New")
    expect(foes.nth(1)).to_contain_text("Old eel")


def test_a_dead_hero_is_marked_and_a_lone_foe_has_no_number_in_the_editor(people, server):
    seat = server.table(scene='game = "fantasy-os"\ncreatures = [{name = "Wren", side = "party"}]')
    for line in ("set wren condition dead", "bench wren", "new-scene Weir"):
        seat.run(line)
    gm = people.gm(seat)
    button(gm, "Add foe").click()
    expect(gm.get_by_role("dialog").get_by_role("listitem").last).to_contain_text("Wren Dead")
    gm.keyboard.press("Escape")

    open_tab(gm, "Scenes")
    gm.locator(".list").get_by_role("button", name="Weir").first.click()
    button(gm, "Edit").click()
    cast = gm.get_by_role("navigation", name="The cast")
    expect(cast).to_be_attached()
    for name in ("Mire troll", "Mire troll 1"):
        button(gm, "Add foe").click()
        button(gm, "Add Mire troll").click()
        expect(cast.get_by_text(name, exact=True)).to_be_visible()
        expect(gm.get_by_role("dialog")).to_be_hidden()
    button(gm, "Back to the table").click()
    expect(gm.get_by_text("Mire troll \u00d7 2")).to_be_visible()


@pytest.mark.parametrize(("game", "shelf"), [("engarde", "spells"), ("fantasy-os", "actions")])
def test_a_long_form_folds_its_groups_until_they_hold_something(people, server, game, shelf):
    tier = ', tier = "lesser"' * (game == "engarde")
    entry = f'{shelf} = [{{name = "Hex", status = "Cursed"{tier}}}]'
    gm = people.gm(server.table(scene=f'game = "{game}"\n{entry}'))
    open_tab(gm, "Library")
    gm.get_by_label("Shelf").select_option(shelf)
    button(gm, f"New {shelf[:-1]}").click()
    damage, status, radius = (
        gm.get_by_label(label, exact=True) for label in ("Damage", "Status", "Radius")
    )
    expect(damage).to_be_in_viewport()
    expect(status).to_be_hidden()
    expect(gm.get_by_text("More", exact=True)).to_have_count(0)

    gm.get_by_role("list", name="Spells").get_by_role("button", name="Hex").click()
    expect(status).to_be_visible()
    expect(radius).to_be_hidden()

    group = gm.locator("summary", has_text="Summoning")
    group.click()
    gm.get_by_label("Summon", exact=True).fill("Nobody")
    group.click()
    with people.mistyping():
        button(gm, "Save").click()
        expect(gm.get_by_label("Summon", exact=True)).to_be_visible()
