"""Both starter adventures, from the first scene to the last, with axe looking on."""

from playwright.sync_api import expect

from tests.browser.evening import Evening
from tests.browser.fantasy_os_steps import action
from tests.browser.people import act, actions, button, log, open_tab


def named(within, name):
    return within.get_by_role("button", name=name).first


def strike(evening, phone):
    act(phone, "Strike")
    evening.tap(phone.get_by_role("group", name="Strike: choose").get_by_role("button").first)
    if not evening.seat.view()["questions"]:
        evening.tap(named(actions(phone), "End turn"))


def test_engarde_from_the_toll_bridge_to_the_belfry(people, server):
    evening = Evening(people, server, "EnGarde")
    gm, (ann, ben) = evening.gm, evening.phones
    evening.sit_down("Maren", "Ives")
    open_tab(gm, "Story")
    gm.get_by_label("A new secret").fill("Every jar goes downriver.")
    button(gm, "Keep it secret").click()
    evening.tap(button(gm, "Start session 1"))
    open_tab(ann, "Story")
    open_tab(ben, "Sheet")
    evening.look("preparing")

    for page in (gm, ann, ben):
        open_tab(page, "Play")
    evening.tap(named(gm.get_by_role("group", name="Difficulty"), "Standard"))
    evening.look("called")
    evening.tap(named(ann, "against 14"))
    act(ben, "Cast")
    evening.look("talking")
    named(ben.get_by_role("dialog"), "Cinder Lance").click()
    evening.tap(named(actions(ben), "Toll guard 1"))
    evening.look("casting")
    evening.tap(button(ben, "1 Vitality"))
    evening.fight(1, strike)

    evening.go_to("The Wake at Low Sallow")
    evening.fight(1, strike)
    open_tab(gm, "XP")
    evening.tap(named(gm.get_by_role("group", name="Maren's XP"), "Oath kept"))
    evening.tap(button(gm, "End the session"))
    evening.look("advancing")
    open_tab(gm, "Downtime")
    evening.tap(button(gm, "Open a week"))
    named(ann.get_by_role("group", name="Maren's week"), "Train").click()
    evening.tap(named(ann.get_by_role("dialog"), "Edge"))
    evening.look("downtime")

    evening.go_to("The drowned belfry")
    evening.fight(1, strike)
    expect(log(gm)).to_contain_text("The fight is over")
    assert evening.faults == []


def attack(evening, phone):
    action(phone, "Attack").click()
    evening.look("aiming")
    within_reach = phone.get_by_role("group", name="Attack: choose").locator("button:not(.blocked)")
    if within_reach.count():
        evening.tap(within_reach.first)
    else:
        button(phone, "Back to the actions").click()
    if not evening.seat.view()["questions"]:
        evening.tap(action(phone, "End turn"))


def recover(evening, ep):
    gm = evening.gm
    open_tab(gm, "Party")
    button(gm, "Award EP").click()
    gm.get_by_role("spinbutton", name="EP").fill(str(ep))
    evening.tap(button(gm, f"Award {ep} EP"))
    evening.tap(button(gm, "Short Rest"))


def test_fantasy_os_from_the_chapel_to_the_old_light(people, server):
    evening = Evening(people, server, "Fantasy OS")
    gm, (ann, ben) = evening.gm, evening.phones
    evening.sit_down("Sable", "Pim")
    open_tab(gm, "Scenes")
    open_tab(ann, "Sheet")
    open_tab(ben, "Guild")
    evening.look("preparing")

    open_tab(gm, "Party")
    named(ann, "Stealth").click()
    open_tab(ben, "Play")
    action(ben, "Cast").click()
    evening.look("talking")
    evening.tap(named(ann.get_by_role("dialog"), "Roll"))
    button(ann, "Close").click()
    named(ben.get_by_role("dialog"), "Lampburst").click()
    for page in (gm, ann):
        open_tab(page, "Play")
    evening.look("casting")
    button(ben, "Back to the actions").click()
    evening.fight(1, attack)
    recover(evening, 8)
    evening.look("resting")

    evening.go_to("The eel causeway")
    evening.fight(1, attack)
    recover(evening, 8)
    evening.go_to("Under the old light")
    evening.fight(1, attack)
    recover(evening, 10)
    expect(log(gm)).to_contain_text("level 2")
    evening.look("levelling")
    assert evening.faults == []
