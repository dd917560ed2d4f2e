from playwright.sync_api import expect

from tests.browser.engarde_steps import choose, deal, finish_hero, go_on
from tests.browser.people import button, command, log, open_tab

QUAY = """
game = "engarde"
name = "The quay"

[[creatures]]
name = "Wren"
side = "party"
"""


def part(page, name):
    return page.get_by_role("region", name=name, exact=True)


def test_a_player_builds_a_hero_through_a_reload_and_keeps_the_sheet_with_the_gm(people, server):
    seat = server.table(scene=QUAY)
    gm, phone = people.gm(seat), people.player(seat, "Ada")
    button(phone, "Make your own").click()
    choose(phone, "Carillon")
    choose(phone, "Magus")
    deal(phone, "Endure", "Edge", "Aether")
    expect(gm.get_by_label("progress")).to_contain_text("Attributes, step 3")

    phone.reload()
    expect(phone.get_by_label("Figures")).to_contain_text("8 Vitality")
    deal(phone, "Wit", "Resolve", "Brawn")
    go_on(phone)
    expect(phone.get_by_text("Carillon calls this heresy")).to_be_visible()
    choose(phone, "No Faith")
    finish_hero(phone, "Odile")
    expect(gm.get_by_label("progress")).to_be_hidden()

    open_tab(phone, "Sheet")
    expect(part(phone, "Origins")).to_contain_text("Heretic")
    button(phone, "Change arms").click()
    phone.get_by_label("Weapon").select_option("Spear")
    button(phone, "Equip").click()
    expect(part(phone, "Arms")).to_contain_text("Spear")
    button(phone, "Pack an item").click()
    phone.get_by_label("Item", exact=True).fill("Eel pie")
    button(phone, "Pack it").click()
    button(phone, "Hand over Eel pie").click()
    button(phone, "Give it").click()

    for opener, field, words, submit, section in [
        ("Swear an Oath", "The Oath", "I will not run.", "Swear it", "Oath"),
        ("Open an arc", "The arc", "Find the ferryman", "Take it up", "Arcs"),
    ]:
        button(phone, opener).click()
        phone.get_by_label(field, exact=True).fill(words)
        button(phone, submit).click()
        expect(part(phone, section)).to_contain_text(words)

    open_tab(gm, "Sheet")
    expect(part(gm, "Kit")).to_contain_text("Eel pie")
    button(gm, "Borrow a point").click()
    button(gm, "Borrow it").click()
    expect(part(phone, "Attributes")).to_contain_text("ends in 60 minutes")
    button(gm, "Raise or lower for a time").click()
    button(gm, "Change it").click()
    expect(part(gm, "Attributes")).to_contain_text("ends in 24 hours")
    button(gm, "Add a Mythic price").click()
    gm.get_by_label("Mythic price", exact=True).fill("No shadow, ever")
    button(gm, "Add").click()
    expect(button(gm, "Take away No shadow, ever")).to_be_visible()

    command(gm, "set odile silver 5")
    expect(part(phone, "Fortunes").get_by_label("Silver")).to_contain_text("5")
    button(phone, "Pay").click()
    button(phone, "Pay 1 silver").click()
    expect(part(phone, "Fortunes").get_by_label("Silver")).to_contain_text("4")
    command(gm, "set odile favours 1")
    button(phone, "Call in a favour").click()
    open_tab(gm, "Log")
    expect(log(gm)).to_contain_text("Odile calls in a favour")
