"""Giving a foe a manner on the GM's screens."""

from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.people import button, open_tab


def test_a_foe_is_given_a_manner_on_its_sheet_and_in_the_library(people, server):
    seat = server.table(scene='game = "engarde"\ncreatures = [{ name = "Thug" }]')
    gm = people.gm(seat)
    open_tab(gm, "Sheet")
    gm.get_by_role("radio", name="Stat block").click()
    manner, block = gm.get_by_label("Manner"), gm.get_by_role("region", name="Stat block")
    manner.select_option("coward")
    expect(block).to_contain_text("Coward")
    assert faults(gm) == []
    seat.run("undo")
    expect(manner).to_have_value("none")

    open_tab(gm, "Library")
    gm.get_by_role("button", name="Marsh hound").click()
    gm.get_by_text("Size, manner, side and more").click()
    gm.get_by_label("Manner", exact=True).select_option(label="Skirmisher")
    button(gm, "Save").click()
    expect(block.filter(has_text="Marsh hound")).to_contain_text("Skirmisher")
