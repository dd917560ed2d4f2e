from playwright.sync_api import expect

from tests.browser.engarde_steps import build_hero
from tests.browser.people import act, button, log, open_tab

# The ferryman never wins initiative and outlasts any spell, so no roll changes the story.
FERRY = """
game = "engarde"
name = "The last ferry"

[[creatures]]
name = "Ferryman"
edge = -30
max_vitality = 100
"""
SECRET = "The ferry has no other side."


def tap(within, name):
    within.get_by_role("button", name=name).first.click()


def test_a_new_hero_talks_casts_takes_a_week_of_downtime_and_spends_xp(people, server):
    seat = server.table(scene=FERRY)
    gm, phone = people.gm(seat), people.player(seat, "Ana")
    build_hero(phone, "Tam")

    open_tab(gm, "Story")
    gm.get_by_label("A new secret").fill(SECRET)
    button(gm, "Keep it secret").click()
    button(gm, "Start session 1").click()
    open_tab(phone, "Story")
    expect(phone.get_by_text("Session 1 is under way")).to_be_visible()
    expect(phone.get_by_text(SECRET)).to_have_count(0)
    button(gm, "Reveal it").click()
    expect(phone.get_by_role("region", name="The secret is out")).to_contain_text(SECRET)
    expect(gm.get_by_text("Needs writing")).to_be_visible()

    for page in (gm, phone):
        open_tab(page, "Play")
    tap(gm.get_by_role("group", name="Difficulty"), "Standard")
    button(phone, "Roll Brawn against 14").click()
    expect(phone.get_by_role("region", name="A called check")).to_be_hidden()

    button(gm, "Start fight").click()
    expect(phone.get_by_text("Your turn")).to_be_visible()
    act(phone, "Cast")
    tap(phone.get_by_role("dialog"), "Cinder Lance")
    act(phone, "Ferryman")
    button(phone, "1 Vitality").click()
    expect(log(gm)).to_contain_text("Tam pays the tithe: 1 Vitality")
    button(gm, "End fight").click()

    open_tab(gm, "XP")
    tap(gm.get_by_role("group", name="Tam's XP"), "Oath broken")
    button(gm, "End the session").click()
    open_tab(gm, "Downtime")
    button(gm, "Open a week").click()

    # The phone turns to the week by itself.
    tap(phone.get_by_role("group", name="Tam's week"), "Vitality 6 → 7")
    tap(phone.get_by_role("dialog"), "Rest")
    expect(gm.get_by_role("row", name="Tam")).to_contain_text("Rests, and has full Vitality")

    xp = phone.get_by_role("group", name="Tam's XP")
    expect(xp).to_contain_text("3 XP")
    button(xp, "Spend XP").click()
    expect(phone.get_by_role("button", name="Aether")).to_contain_text("That costs 12 XP")
    tap(phone.get_by_role("dialog"), "Brawn")
    expect(log(gm)).to_contain_text("Tam raises Brawn to +1, for 3 XP")
    expect(xp).to_contain_text("0 XP")

    open_tab(phone, "Story")
    expect(phone.get_by_role("region", name="Recap")).to_contain_text("Tam broke an Oath")
