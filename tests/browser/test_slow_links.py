"""What is done on a page while its last command is still on the way."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.people import button, open_tab

HOLD = """() => {
    const [send, gate] = [fetch, new Promise((open) => (window.letGo = open))];
    window.fetch = async (address, options) => {
        if (address.endsWith('/commands')) await gate;
        return send(address, options);
    };
}"""


@contextmanager
def held_up(page):
    """The page's commands go out only when this ends."""
    page.evaluate(HOLD)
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
