"""What is done on a page while its last command is still on the way."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.people import button, open_tab

HOLD = """(route) => {
    const [send, gate] = [fetch, new Promise((open) => (window.letGo = open))];
    window.fetch = async (address, options) => {
        if (address.endsWith(route)) await gate;
        return send(address, options);
    };
}"""


@contextmanager
def held_up(page, route="/commands"):
    """The page's requests to a route go out only when this ends."""
    page.evaluate(HOLD, route)
    yield
    page.evaluate("letGo()")


@pytest.fixture
def gm(people, server):
    return people.gm(server.table(scene='game = "fantasy-os"\ncreatures = [{name = "Rat"}]'))


def begin_table(gm, name):
    open_tab(gm, "Library")
    gm.get_by_label("Shelf").select_option("tables")
    button(gm, "New table").click()
    gm.get_by_label("Name", exact=True).fill(name)
    gm.get_by_label("Type or paste its rows").fill("Rain")


def test_rows_are_added_once_and_what_is_typed_meanwhile_stays(gm):
    begin_table(gm, "Skies")
    with held_up(gm):
        button(gm, "Add these rows").click()
        expect(button(gm, "Add these rows")).to_be_disabled()
        gm.get_by_label("Type or paste its rows").fill("Rain\nFog")
    expect(gm.get_by_label("Type or paste more rows")).to_have_value("Fog")
    expect(gm.get_by_role("region", name="Rows").get_by_role("listitem")).to_have_count(1)


def test_a_late_save_leaves_the_next_entry_and_so_does_a_copy(gm):
    begin_table(gm, "Skies")
    button(gm, "Add these rows").click()
    expect(gm.get_by_label("Type or paste more rows")).to_be_visible()
    name = gm.get_by_label("Name", exact=True)
    with held_up(gm):
        button(gm, "Save").click()
        gm.get_by_label("Shelf").select_option("bestiary")
        button(gm, "New foe").click()
        name.fill("Eel")
    gm.get_by_role("list", name="Bestiary").get_by_role("button").first.click()
    button(gm, "Duplicate").click()
    expect(name).to_have_value("Eel")
    gm.get_by_label("Shelf").select_option("tables")
    expect(gm.get_by_role("list", name="Tables")).to_contain_text("Skies")
    gm.get_by_label("Shelf").select_option("bestiary")
    button(gm, "New foe").click()
    expect(name).to_have_value("Eel")


def test_a_form_keeps_what_is_typed_after_it_was_sent(gm):
    open_tab(gm, "Guild")
    button(gm, "Name the guild").click()
    name = gm.get_by_role("dialog").get_by_label("Name", exact=True)
    name.fill("The Wet")
    with held_up(gm):
        button(gm, "Name it").click()
        name.fill("The Wet Lanterns")
    expect(gm.locator("h2", has_text="The Wet")).to_be_attached()
    button(gm, "Name it").click()
    expect(gm.get_by_role("heading", name="The Wet Lanterns")).to_be_visible()


def open_sheet(people, server, game, keys):
    seat = server.table(
        scene=f'game = "{game}"\ncreatures = [{{name = "Ada", side = "party", {keys}}}]'
    )
    gm = people.gm(seat)
    open_tab(gm, "Sheet")
    return seat, gm


@pytest.mark.parametrize(("game", "field"), [("engarde", "skills"), ("fantasy-os", "languages")])
def test_each_change_to_a_list_builds_on_those_before_it(people, server, game, field):
    seat, gm = open_sheet(people, server, game, f'{field} = ["Aa", "Bb", "Cc"]')
    with held_up(gm):
        for name in ("Aa", "Bb"):
            button(gm, f"Take away {name}").click()
        button(gm, f"Add a {field[:-1].title()}").click()
        gm.get_by_role("dialog").get_by_role("combobox").fill("Dd, or so")
        for _ in range(2):
            button(gm.get_by_role("dialog"), "Add").click()
    expect(button(gm, "Take away Dd, or so")).to_be_visible()
    button(gm, "Take away Cc").click()
    expect(button(gm, "Take away Cc")).to_be_hidden()
    assert seat.view()["creatures"]["ada"][field] == ["Dd, or so"]


def test_the_wounds_that_are_cleared_are_those_that_were_tapped(people, server):
    seat, gm = open_sheet(people, server, "engarde", "brawn = 1")
    for name in ("Limp", "Scar", "Cough"):
        seat.run(f"mark ada wound name={name}")
    expect(button(gm, "Clear Cough")).to_be_visible()
    with held_up(gm):
        for name in ("Limp", "Scar"):
            button(gm, f"Clear {name}").click()
    expect(gm.get_by_role("button", name=re.compile("^Clear "))).to_have_count(1)
    assert [each["name"] for each in seat.view()["creatures"]["ada"]["wounds"]] == ["Cough"]


def test_every_step_of_a_number_counts(people, server):
    seat = server.table(game="engarde")
    seat.run("clock Alarm 8")
    gm = people.gm(seat)
    gm.get_by_role("button", name="Story time").click()
    button(gm, "Progress clocks").click()
    with held_up(gm):
        for label in ("Filled", "Filled", "Filled", "Out of", "Out of"):
            button(gm, f"{label}: one more").click()
    expect(gm.get_by_role("dialog").get_by_role("img", name="3 of 10")).to_be_visible()


def test_an_entry_that_is_changed_just_after_a_save_keeps_what_was_saved(gm):
    open_tab(gm, "Library")
    gm.get_by_role("list", name="Bestiary").get_by_role("button").first.click()
    gm.get_by_label("Max HP", exact=True).fill("77")
    with held_up(gm, "/content"):
        button(gm, "Save").click()
        expect(gm.get_by_text("Not saved yet.")).to_be_hidden()
        gm.get_by_label("Max DP", exact=True).fill("5")
    expect(gm.get_by_label("Max HP", exact=True)).to_have_value("77")
