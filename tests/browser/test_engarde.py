import re

from playwright.sync_api import expect

from tests.browser.people import (
    PHONE,
    act,
    actions,
    button,
    command,
    connection,
    join,
    log,
    open_tab,
)

# Wren always wins initiative and misses only on a 1. Bare hands deal 1, so it takes two rounds.
BRAWL = """
game = "engarde"
name = "A brawl on the quay"

[[creatures]]
name = "Wren"
side = "party"
brawn = 30
edge = 30
max_vitality = 100
skills = ["Sailing"]
spells = ["Cinder Lance"]

[[creatures]]
name = "Dock thug"
max_vitality = 2
"""


def row(gm, name):
    return gm.get_by_role("listitem", name=name)


def vitality(gm, name):
    return row(gm, name).get_by_role("button", name="Vitality")


def test_a_gm_and_a_phone_fight_to_the_end_through_a_reload_an_undo_and_a_crash(people, own_server):
    gm = people.host(own_server)
    scene = {"name": "quay.toml", "mimeType": "text/plain", "buffer": BRAWL.encode()}
    expect(gm.get_by_role("heading", name="EnGarde")).to_be_visible()
    gm.locator("input[type=file]").first.set_input_files(scene)
    button(gm, "Invite").click()
    expect(gm.get_by_role("img", name="QR code")).to_be_visible()
    phone = people.visit(own_server, gm.get_by_label("Invitation link").input_value(), PHONE)
    assert not phone.evaluate("isSecureContext")
    join(phone, "Ana", "Wren")
    expect(gm.get_by_role("region", name="Seats")).to_contain_text("Wren")
    button(gm, "Close").click()

    button(gm, "Start fight").click()
    expect(phone.get_by_text("Your turn")).to_be_visible()
    act(phone, "End turn")
    expect(phone.get_by_text("Foes to act")).to_be_visible()
    button(gm, "Undo").click()
    expect(phone.get_by_text("Your turn")).to_be_visible()

    for page in (gm, phone):
        page.reload()
        expect(connection(page)).to_have_text("Live")
    own_server.kill()
    for page in (gm, phone):
        expect(connection(page)).to_have_text("Reconnecting…")
    own_server.start()
    for page in (gm, phone):
        expect(connection(page)).to_have_text("Live")

    for round_ in range(1, 20):
        expect(phone.get_by_text(f"· Round {round_}")).to_be_visible()
        act(phone, "Strike", "Dock thug")
        expect(log(gm).get_by_text("Wren strikes at Dock thug")).to_have_count(round_)
        if row(gm, "Dock thug").get_by_text("Fallen").is_visible():
            break
        act(phone, "End turn")
        expect(gm.get_by_role("heading", name="Dock thug")).to_be_visible()
        act(gm, "Strike", "Wren")
        expect(row(gm, "Dock thug")).to_contain_text("Has struck")
        act(gm, "End turn")

    assert round_ >= 2
    expect(phone.get_by_role("region", name="Foes")).to_contain_text("Fallen")
    button(gm, "End fight").click()
    open_tab(phone, "Log")
    expect(log(phone)).to_contain_text("The fight is over")


def test_a_sum_is_spelled_out_and_each_part_opens_its_rule(people, server):
    gm = people.gm(server.table(scene=BRAWL))
    command(gm, 'strike "Dock thug" Wren dice=7')
    expect(log(gm)).to_contain_text(re.compile(r"Roll\s*7\s*\+\s*0\s*Brawn\s*=\s*7\s*typed"))
    log(gm).get_by_role("button", name="30 Edge").click()
    rule = gm.get_by_role("dialog", name="The rule")
    expect(rule.get_by_role("heading")).to_have_text("Defence")
    expect(rule).to_contain_text("Book")


def test_the_gm_taps_a_number_to_lower_raise_or_set_it(people, server):
    gm = people.gm(server.table(scene=BRAWL))
    for typed, left in [("-3", 97), ("+2", 99), ("=7", 7)]:
        vitality(gm, "Wren").click()
        gm.get_by_role("textbox", name="Wren: Vitality").fill(typed)
        button(gm, "Change").click()
        expect(vitality(gm, "Wren")).to_have_text(re.compile(rf"Vitality\s*{left}\s*/\s*100"))
    vitality(gm, "Wren").click()
    gm.get_by_role("textbox", name="Wren: Vitality").fill("lots")
    button(gm, "Change").click()
    expect(gm.get_by_text("Type a change such as -3")).to_be_visible()


def test_a_refusal_says_why_and_only_the_gm_may_do_it_anyway(people, server):
    seat = server.table(scene=BRAWL)
    gm, phone = people.gm(seat), people.player(seat, "Ana", "Wren")
    seat.run("fight")
    seat.run("end")
    expect(actions(phone)).to_contain_text("It is not Wren's turn.")
    act(phone, "Strike", "Dock thug")
    expect(phone.get_by_role("alert")).to_contain_text("It is not Wren's turn.")
    expect(button(phone, "Ask the GM")).to_be_visible()
    expect(button(phone, "Do it anyway")).to_be_hidden()

    button(phone, "Ask the GM").tap()
    expect(gm.get_by_role("region", name="Question")).to_contain_text("Wren would strike Dock thug")
    button(gm, "Not this time").click()
    expect(log(gm)).to_contain_text("Ana asked, and the GM says not this time")

    button(gm, "Wren").click()
    act(gm, "Strike", "Dock thug")
    button(gm, "Do it anyway").click()
    expect(log(gm)).to_contain_text("Allowed by the GM")


def test_the_heroes_that_nobody_took_are_left_out_in_one_tap(people, server):
    seat = server.table(scene=BRAWL + '[[creatures]]\nname = "Spare"\nside = "party"\ncount = 2')
    gm = people.gm(seat)
    people.player(seat, "Ana", "Wren")
    button(gm, "Invite").click()
    button(gm, "Leave them out").click()
    expect(button(gm, "Leave them out")).to_be_hidden()
    assert list(seat.view()["creatures"]) == ["wren", "dock-thug"]


def test_real_dice_are_asked_for_again_after_a_reload(people, server):
    seat = server.table(scene=BRAWL)
    gm, phone = people.gm(seat), people.player(seat, "Ana", "Wren")
    button(gm, "Invite").click()
    gm.get_by_role("group", name="Ana").get_by_role("switch").click()
    expect(log(gm)).to_contain_text("Ana rolls real dice")
    button(gm, "Close").click()

    phone.get_by_role("button", name="Wit check").click()
    button(phone, "Advantage").click()
    act(phone, "Standard")
    expect(gm.get_by_text("Waiting for Ana")).to_be_visible()
    phone.reload()
    phone.get_by_label("Face of die 1").fill("3")
    phone.get_by_label("Face of die 2").fill("14")
    button(phone, "Answer").click()
    for page in (gm, phone):
        roll = page.get_by_role("region", name="The last roll")
        expect(roll).to_contain_text("Success")
        expect(roll.get_by_role("img", name="d20: 3, dropped")).to_be_visible()


def test_a_secret_check_stays_on_the_gms_screen(people, server):
    seat = server.table(scene=BRAWL)
    gm, phone = people.gm(seat), people.player(seat, "Ana", "Wren")
    button(gm, "Check").click()
    gm.get_by_role("radio", name="Wit").check()
    button(gm, "Secret").click()
    gm.get_by_role("dialog").get_by_role("button", name="Hard").click()
    expect(log(gm)).to_contain_text("Wren tests Wit against 18")
    seat.run("say All is quiet")
    expect(phone.get_by_role("tab", name="Log")).to_have_accessible_name("Log 1 new")
    open_tab(phone, "Log")
    expect(log(phone)).to_contain_text("All is quiet")
    expect(log(phone)).not_to_contain_text("tests")


def test_a_called_check_a_stance_and_a_spell_whose_tithe_is_named(people, server):
    seat = server.table(scene=BRAWL)
    gm, phone = people.gm(seat), people.player(seat, "Ana", "Wren")
    gm.get_by_label("For", exact=True).select_option(label="Wit")
    gm.get_by_role("button", name="Hard").click()
    expect(gm.get_by_role("region", name="Yet to roll")).to_contain_text("Wren")
    button(phone, "Sailing").click()
    button(phone, "Roll Wit against 18").click()
    expect(log(gm)).to_contain_text("Wren tests Wit against 18")
    expect(log(gm).get_by_role("img", name="dropped")).to_be_visible()
    expect(gm.get_by_role("region", name="Yet to roll")).to_be_hidden()

    # Before the spell, as what a misfire leaves to name would fold the tray.
    button(gm, "More for Wren").click()
    button(gm, "A Wound").click()
    gm.get_by_role("button", name="Wren’s Wound").click()
    gm.get_by_role("group", name="Suggestions").get_by_role("button").first.click()
    expect(row(gm, "Wren")).to_contain_text("Wound: ")

    button(gm, "Start fight").click()
    expect(phone.get_by_text("Your turn")).to_be_visible()
    act(phone, "Stance", "Aggressive")
    expect(row(gm, "Wren")).to_contain_text("Aggressive")

    act(phone, "Cast")
    phone.get_by_role("button", name="Cinder Lance").click()
    act(phone, "Dock thug")
    button(phone, "An hour of memory").click()
    expect(phone.get_by_role("heading", name="What do you forget?")).to_be_visible()
    button(phone, "Later").click()
    phone.get_by_role("button", name="Wren’s lost memory").click()
    phone.get_by_label("Your own words").fill("The way home")
    button(phone, "Name it").click()
    expect(log(gm)).to_contain_text("Wren forgets: The way home")
