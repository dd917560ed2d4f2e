"""A GM and two phones explore each game's sample dungeon."""

import re

from playwright.sync_api import expect

from tests.browser.maps import camera, drag, expect_on, tap
from tests.browser.people import PHONE, button, log, open_tab

LAIR = '''
game = "fantasy-os"
map = """
..........
..........
..........
..........
..........
"""
actions = [{ name = "Breath", shape = "cone", range = 3, damage = "1d6" }]
creatures = [
  { name = "Ada", side = "party", at = "a1", actions = ["Breath"], max_hp = 30 },
  { name = "Ogre", at = "f3", size = 2, max_hp = 30 },
]
'''


def enter(people, server, game, scene, heroes):
    seat = server.table(game=game)
    seat.run(f'scene "{scene}"')
    phones = [people.player(seat, *each) for each in zip(("Ana", "Bo"), heroes, strict=True)]
    return seat, people.gm(seat), *phones


def explore(page):
    return page.get_by_role("group", name="Explore")


def choose(page, square, offer):
    """Tap a square, and take up one of the offers that lie over the map."""
    button(page, "Fit the map").click()
    tap(page, square)
    page.locator(".offers").get_by_role("button", name=offer).click()


def light_a_torch(phone):
    button(explore(phone), "Light a torch").tap()
    expect(button(explore(phone), "Put out the torch")).to_be_visible()


def take_the_key(seat, phone, hero, *, beside, pile, key):
    seat.run(f"set {hero} at {beside}")
    expect(explore(phone).get_by_role("button", name="Pick up")).to_be_visible()
    choose(phone, pile, "Pick up")
    button(phone.get_by_role("region", name="Loot"), key).tap()
    expect(button(phone, key)).to_be_hidden()


def test_the_tallow_works(people, server):
    seat, gm, ana, bo = enter(people, server, "fantasy-os", "The tallow works", ("Hedda", "Sable"))
    light_a_torch(ana)
    choose(bo, "c11", "Move to c11")
    expect_on(gm, "Sable", "c11")

    tap(gm, "j12")
    expect(gm.get_by_role("heading", name="Dipping hall")).to_be_visible()
    button(gm, "Edit notes").click()
    gm.get_by_role("textbox", name="Notes").fill("They have gone to lunch.")
    button(gm, "Save notes").click()
    expect(gm.get_by_role("paragraph").filter(has_text="gone to lunch")).to_be_visible()
    open_tab(gm, "Log")

    choose(ana, "g10", "Move next to g10")
    expect(ana.get_by_role("button", name="Door")).to_be_visible()
    choose(ana, "g10", "Open the door")
    sighted = gm.get_by_role("region", name="In sight of Dippers")
    button(sighted, "Alert").click()
    expect(gm.get_by_role("region", name="Foes", exact=True)).to_contain_text("4 of 4 up")
    button(gm, "Groups").click()
    button(gm.get_by_role("listitem", name="Dippers"), "Stand down").click()
    gm.keyboard.press("Escape")
    button(sighted, "Not yet").click()
    expect(sighted).to_be_hidden()
    expect(gm.get_by_role("region", name="Unaware")).to_contain_text("Dippers · 4")

    tap(gm, "m14")
    button(gm.get_by_role("region", name="Door (secret)"), "Reveal").click()
    expect(button(gm.get_by_role("region", name="Door", exact=True), "Hide")).to_be_visible()
    choose(gm, "j10", "Move the party to j10")
    expect_on(bo, "Hedda", "j10")

    take_the_key(seat, bo, "sable", beside="p5", pile="q5", key="Brass key")
    seat.run("set sable at f3")
    button(explore(bo), "Unlock the cash box at f2").tap()
    button(explore(bo), "Open the cash box").tap()
    expect(button(ana.get_by_role("region", name="Loot"), "Healing draught")).to_be_visible()

    seat.run("set hedda at y16")
    expect_on(ana, "Hedda", "y16")
    choose(ana, "y17", "Move to y17")
    expect(ana.get_by_text("The GM has been asked")).to_be_visible()
    button(gm, "Take the party").click()
    expect(ana.get_by_text("The GM has been asked")).to_be_hidden()
    assert seat.view()["name"] == "The great vat"


def test_the_pledge_vault(people, server):
    seat, gm, ana, bo = enter(people, server, "engarde", "The pledge vault", ("Maren", "Sable"))
    light_a_torch(bo)
    seat.run("place trap d6 notice=1")
    tap(gm, "d6")
    expect(gm.get_by_role("region", name="Falling weight")).to_contain_text(
        re.compile(r"To disarm\s*12")
    )
    expect(bo.get_by_role("button", name="Disarm")).to_be_hidden()
    button(explore(bo), "Search").tap()
    expect(button(explore(bo), "Disarm the trap at d6")).to_be_visible()
    choose(bo, "d6", "Disarm the trap")
    expect(log(gm)).to_contain_text("disarm")

    choose(ana, "g7", "Move next to g7")
    expect(ana.get_by_role("button", name="Door")).to_be_visible()
    choose(ana, "g7", "Open the door")
    button(gm.get_by_role("region", name="In sight of Guards"), "Alert").click()
    expect(gm.get_by_role("listitem", name="Vey bailiff")).to_be_visible()
    expect(gm.get_by_role("listitem", name="Young wyrm")).to_be_hidden()
    choose(gm, "i7", "Move the party to i7")
    expect_on(bo, "Maren", "i7")

    take_the_key(seat, bo, "sable", beside="n4", pile="o4", key="Vault key")
    seat.run("set sable at l9")
    expect(button(explore(bo), "Unlock the door at l10")).to_be_visible()
    choose(bo, "l10", "Unlock the door")
    expect(button(explore(bo), "Unlock the door at l10")).to_be_hidden()
    choose(bo, "l10", "Open the door")
    expect_on(ana, "Young wyrm", "l12")

    button(gm, "Darkness").click()
    expect(explore(ana).get_by_role("button")).to_have_text(["Search"])


def test_a_large_creature_is_moved_and_caught_by_any_of_its_squares(people, server):
    seat = server.table(scene=LAIR)
    gm, phone = people.gm(seat), people.player(seat, "Ana", "Ada")
    expect_on(gm, "Ogre", "f3")
    expect(explore(gm)).to_be_hidden()
    drag(gm, "g4", "d2")
    expect_on(phone, "Ogre", "c1")

    phone.get_by_role("button", name="Cast").tap()
    phone.get_by_role("button", name="Breath").tap()
    tap(phone, "a3")
    expect(button(phone, "Breath · catches nobody")).to_be_visible()
    button(phone, "Back to the map’s tools").tap()
    choose(phone, "d2", "Breath · catches Ogre")
    expect(log(gm)).to_contain_text("Breath")
    assert seat.view()["creatures"]["ogre"]["hp"] < 30


def test_a_player_fits_what_is_explored_and_is_told_of_fog_and_traps(people, server):
    seat = server.table(game="engarde")
    seat.run('scene "The pledge vault"')
    phone = people.player(seat, "Ana", "Maren")
    light_a_torch(phone)
    button(phone, "Fit the map").tap()
    *_, square_size = camera(phone)
    assert square_size > 1.5 * PHONE["viewport"]["width"] / 20  # The map is 20 squares wide.

    tap(phone, "h7")
    expect(phone.get_by_text("Nobody has seen h7 yet")).to_be_visible()
    choose(phone, "d6", "Move to d6")
    expect(phone.get_by_role("region", name="The last roll")).to_contain_text("Falling weight")


def test_in_a_fight_the_gms_header_keeps_to_two_rows_of_a_phone(people, server):
    gm = people.gm(server.table(scene=LAIR), PHONE)
    button(gm, "Start fight").tap()
    header = gm.get_by_role("banner")
    expect(header).to_contain_text("Round 1")
    assert header.bounding_box()["height"] < 3 * button(gm, "End fight").bounding_box()["height"]
