"""What a game night demands, in both games. The rest of it is in each game's own tests."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.art import BLUE, picture, two_rooms
from tests.browser.maps import battle_map
from tests.browser.people import (
    PHONE,
    TELEVISION,
    act,
    button,
    choose_file,
    command,
    connection,
    log,
    open_tab,
)

CAST = """
name = "The inn"
creatures = [
  { name = "Ada", side = "party", weapon = "dagger" },
  { name = "Bo", side = "party" },
  { name = "Rat", count = 3, weapon = "dagger" },
  { name = "Lurker", hidden = true },
]"""


@pytest.fixture(params=["engarde", "fantasy-os"])
def seat(request, server):
    return server.table(scene=f'game = "{request.param}"{CAST}')


def dialog(page):
    return page.get_by_role("dialog").last


def test_the_gm_improvises_foes_an_area_and_a_rout_and_the_party_shares_the_loot(people, seat):
    gm, phone = people.gm(seat), people.player(seat, "Ann", "Ada")
    seat.run("fight")
    button(gm, "Add foe").click()
    gm.get_by_label("Who arrives?").fill("baker")
    button(gm, "How many: one more").click()
    button(gm, "Brute").click()
    expect(log(gm)).to_contain_text("Baker 2 arrives")

    button(gm, "Improvise").click()
    gm.get_by_label("What happens?").fill("The chandelier falls")
    gm.get_by_label("Who does it").select_option("")
    gm.get_by_label("Targets save").select_option(index=2)
    dialog(gm).get_by_label("Damage", exact=True).fill("2")
    button(gm, "Every Rat").click()
    button(gm, "Save").click()
    expect(button(gm, "The chandelier falls")).to_be_visible()
    button(gm, "Do it").click()
    expect(log(gm).get_by_text(re.compile(r"Rat \d takes [12] damage"))).to_have_count(3)

    button(gm, "Improvise").click()
    gm.get_by_role("radio", name="Many at once").check()
    button(gm, "Every Baker").click()
    button(gm, "Make a third side").click()
    button(gm, "The foes flee or yield").click()
    button(gm, "Others flee").click()
    button(gm, "The foes flee or yield").click()
    button(gm, "Foes yield").click()
    button(gm, "End fight").click()
    button(phone, "Dagger × 3").click()
    expect(log(gm)).to_contain_text("Ada takes dagger", ignore_case=True)
    assert list(seat.view()["creatures"]) == ["ada", "bo"]

    button(phone, "Try something else").click()
    phone.get_by_label("What happens?").fill("Swing from the bell rope")
    button(phone, "Ask the GM").click()
    expect(phone.get_by_text("Waiting for the GM")).to_be_visible()
    button(gm, "Go on").click()
    expect(log(gm)).to_contain_text("Ada tries this: Swing from the bell rope")


def test_one_player_learns_something_and_the_gm_can_see_what_each_sees(people, seat):
    gm, ann, ben = people.gm(seat), people.player(seat, "Ann", "Ada"), people.player(seat, "Ben")
    button(gm, "Whisper or show a picture").click()
    gm.get_by_role("switch", name="Ann").click()
    choose_file(gm, button(gm, "Show them a picture"), "letter.png", picture((600, 400)))
    expect(dialog(ann).get_by_role("img", name="A picture")).to_have_js_property(
        "naturalWidth", 600
    )
    button(ann, "Close").click()
    gm.get_by_label("Say something").fill("The innkeeper is lying")
    button(gm, "Send").click()
    expect(log(gm)).to_contain_text("The innkeeper is lying")
    seat.run("say Last orders")
    for page in (ann, ben):
        open_tab(page, "Log")
        expect(log(page)).to_contain_text("Last orders")
    expect(log(ann)).to_contain_text("The innkeeper is lying")
    expect(log(ben)).not_to_contain_text(re.compile("innkeeper|picture"))

    with ann.expect_download() as saved:
        button(ann, "Save the story").click()
    assert "(whispering): The innkeeper is lying" in saved.value.path().read_text()

    button(gm, "Invite").click()
    button(gm, "More for Ann").click()
    button(gm, "View as Ann").click()
    theirs = gm.frame_locator("iframe").locator("body")
    expect(theirs).to_contain_text("Rat 1")
    expect(theirs).not_to_contain_text("Lurker")


def test_seats_are_shared_benched_moved_and_given_up(people, seat):
    gm, old = people.gm(seat), people.player(seat, "Ann", "Ada")
    open_tab(old, "Sheet")
    button(old, "Play Bo as well").click()
    expect(button(old, "Play Bo")).to_be_visible()
    open_tab(gm, "Sheet")
    button(gm, "Bench").click()
    expect(old.get_by_role("heading", name="Bo", exact=True).first).to_be_visible()

    button(gm, "Invite").click()
    button(gm, "Bring back Ada").click()
    button(gm, "More for Ann").click()
    button(gm, "Move to a new device").click()
    expect(old.get_by_text("This seat is no longer yours")).to_be_visible()
    new = people.visit(seat.server, gm.get_by_label("Seat link").input_value(), PHONE)
    expect(button(new, "Play Ada")).to_be_visible()
    button(gm, "More for Ann").click()
    button(gm, "Remove from the table").click()
    expect(new.get_by_text("This seat is no longer yours")).to_be_visible()
    button(gm, "Back to the invitation").click()
    button(gm, "New invitation").click()
    expect(gm.get_by_label("Invitation link")).not_to_have_value(re.compile(re.escape(seat.invite)))


def test_a_television_opens_the_display_by_a_short_code(people, seat):
    gm = people.gm(seat)
    button(gm, "Invite").click()
    button(gm, "Shared display").click()
    button(gm, "Use a short code instead").click()
    expect(gm.get_by_text("On the television")).to_contain_text(f":{seat.server.port} and type")
    display = people.visit(seat.server, device=TELEVISION)
    field = display.get_by_label("code for the display")
    field.fill("12")
    button(display, "Show the table").click()
    expect(display.get_by_text("That code is wrong")).to_be_visible()
    field.fill(gm.get_by_label("Display code").inner_text())
    field.press("Enter")
    expect(display.get_by_role("region", name="This display")).to_be_attached()
    seat.run("roll 1d20 dice=17")
    expect(display.get_by_role("region", name="The last roll")).to_contain_text("17")


def test_the_shared_display_follows_play_and_takes_no_input(people, seat):
    gm = people.gm(seat)
    button(gm, "Invite").click()
    button(gm, "Shared display").click()
    display = people.visit(seat.server, gm.get_by_label("Display link").input_value(), TELEVISION)
    expect(display.get_by_role("img", name="QR code")).to_be_visible()
    seat.run("fight")
    seat.run("roll 1d20 dice=17")
    expect(display.get_by_role("region", name="The last roll")).to_contain_text("17")
    expect(
        display.get_by_text("Round 1 ·").or_(display.get_by_text("Round 1", exact=True)).first
    ).to_be_visible()
    expect(display.get_by_role("list", name="Foes")).to_contain_text("Rat 3")
    expect(display.locator("body")).not_to_contain_text("Lurker")
    own = display.get_by_role("region", name="This display").get_by_role("button")
    expect(display.get_by_role("button")).to_have_count(own.count())


def test_a_scene_is_prepared_on_an_imported_map_and_played_in_fog(people, seat):
    gm, phone = people.gm(seat), people.player(seat, "Ann", "Ada")
    open_tab(gm, "Scenes")
    button(gm, "New scene").click()
    gm.get_by_label("Its name").fill("The cellar")
    button(gm, "Set the stage").click()
    choose_file(gm, button(gm, "Import a map"), "notes.uvtt", b"my notes")
    expect(gm.get_by_text("not a Universal VTT map")).to_be_visible()
    choose_file(gm, button(gm, "Import a map"), "cellar.dd2vtt", two_rooms())
    button(gm, "Edit the map").click()
    button(gm, "Fog of war").click()
    expect(button(gm, "Lift fog")).to_be_visible()
    expect(phone.get_by_role("heading", name="The inn")).to_be_visible()

    button(gm, "Back to the table").click()
    gm.get_by_role("button", name="The cellar").click()
    with phone.expect_response(re.compile("board/tile")) as tile:
        button(gm, "Go there").click()
    assert tile.value.ok
    assert "0" in "".join(seat.get("board").json()["fog"])
    expect(battle_map(phone)).to_be_visible()


def test_a_plain_picture_is_lined_up_with_the_grid(people, seat):
    gm = people.gm(seat)
    choose_file(gm, button(gm, "Import a map"), "inn 12x8.jpg", picture((1200, 800), kind="JPEG"))
    expect(gm.get_by_label("Squares across")).to_have_value("12")
    gm.get_by_label("Squares across").fill("15")
    button(gm, "It lines up").click()
    expect(button(gm, "Line up the picture")).to_be_visible()
    assert (seat.view()["board"]["width"], seat.view()["board"]["height"]) == (15, 10)


@pytest.mark.parametrize("game", ["engarde", "fantasy-os"])
def test_a_hero_gets_a_portrait_prints_on_one_page_and_travels_as_a_file(people, server, game):
    seat = server.table(game=game)
    hero = list(seat.view()["creatures"].values())[3]["name"]
    phone = people.player(seat, "Ann", hero)
    open_tab(phone, "Sheet")
    choose_file(phone, button(phone, "Portrait"), "me.png", picture(colour=BLUE))
    button(phone, "Use this portrait").click()
    expect(phone.locator(".token img").first).to_have_js_property("naturalWidth", 256)

    phone.evaluate("window.print = () => {}")
    button(phone, "Print").click()
    expect(phone.locator(".paper")).to_contain_text(hero)
    pdf = phone.pdf(format="A4")
    assert len(re.findall(rb"/Type\s*/Page\b", pdf)) == 1

    with phone.expect_download() as saved:
        button(phone, "Export").click()
    other = people.gm(server.table(scene=f'game = "{game}"'))
    button(other, "Invite").click()
    choose_file(other, button(other, "Import heroes"), "hero.toml", saved.value.path().read_bytes())
    button(other, "Close").click()
    expect(log(other)).to_contain_text(f"{hero} arrives")


def test_three_weeks_on_play_resumes_at_the_same_question_with_a_recap(people, seat):
    phone = people.player(seat, "Ann", "Ada")
    for line in ("damage rat-1 99", "fight", "real-dice ann"):
        seat.run(line)
    seat.run("stunt Stumble who=ada damage=1d4 targets=ada")
    turn = seat.view()["turn"]
    seat.server.restart()
    phone.clock.set_fixed_time(datetime.now(UTC) + timedelta(weeks=3))
    phone.reload()
    expect(dialog(phone)).to_contain_text(
        re.compile(r"Rat 1 (falls|is out).*It is round 1", re.DOTALL)
    )
    button(phone, "Play on").click()
    expect(connection(phone)).to_have_text("Live")
    phone.get_by_label("Face of die 1").fill("3")
    button(phone, "Answer").click()
    open_tab(phone, "Log")
    expect(log(phone)).to_contain_text(re.compile("typed.*Ada takes 3 damage", re.DOTALL))
    assert seat.view()["turn"] == turn


def test_the_rules_say_no_and_the_gm_may_say_yes(people, seat):
    gm, phone = people.gm(seat), people.player(seat, "Ann", "Ada")
    seat.run("fight")
    while seat.view()["turn"] in ("ada", "party"):
        seat.run("end")
    expect(phone.get_by_text("It is not Ada's turn.").first).to_be_attached()
    phone.get_by_role("button", name=re.compile("Strike|Attack")).first.click()
    act(phone, "Rat 1")
    expect(phone.get_by_role("alert")).to_contain_text("It is not Ada's turn.")
    button(phone, "Ask the GM").click()
    gm.get_by_role("region", name="Question").locator("form button").first.click()
    expect(log(gm)).to_contain_text(re.compile("Ada (strikes at|attacks) Rat 1"))


def test_a_number_is_mended_a_sum_opens_its_rule_and_undo_goes_back_past_both(people, seat):
    gm, phone = people.gm(seat), people.player(seat, "Ann", "Ada")
    before = seat.view()["creatures"]
    health = "hp" if "hp" in before["ada"] else "vitality"
    open_tab(gm, "Sheet")
    gm.get_by_role("article").get_by_role("button", name=re.compile("HP|Vitality")).first.click()
    gm.get_by_role("textbox", name=re.compile("Ada: ")).fill("-3")
    button(gm, "Change").click()
    open_tab(phone, "Log")
    expect(log(phone)).to_contain_text(re.compile("Ada.*(3|2|7)"))
    assert seat.view()["creatures"]["ada"][health] == before["ada"][health] - 3

    seat.run("attack ada rat-1 dice=2" if health == "hp" else "strike ada rat-1 dice=15,2")
    log(phone).get_by_role("button", name=re.compile("0 (Edge|STR|DEX)")).first.click()
    expect(phone.get_by_role("dialog", name="The rule")).to_contain_text(
        re.compile("Book|Ruling|Publisher")
    )
    open_tab(gm, "Log")
    log(gm).get_by_role("button", name="Undo back to before").first.click()
    expect(log(gm)).to_contain_text(re.compile("Undone.*Undone", re.DOTALL))
    assert seat.view()["creatures"] == before


def test_a_traitor_and_reinforcements_join_mid_round_and_the_bot_plays_each_turn_once(people, seat):
    gm = people.gm(seat)
    for line in ("remove lurker", "fight", "set rat-3 side party", "add Rat"):
        seat.run(line)
    while seat.view()["round"] == 1:
        with gm.expect_response(re.compile("/commands$")):
            button(gm, "Let the bot play this turn").click()
        expect(log(gm).get_by_text("The bot plays")).to_have_count(len(played := bots_turns(seat)))
        if seat.view()["questions"]:
            break
    assert len(played) == len(set(played)) > 0


def bots_turns(seat):
    return [
        each["text"]
        for each in seat.get("log", limit=1000).json()["events"]
        if each["kind"] == "auto"
    ]


def test_play_waits_on_a_reaction_and_everyone_sees_for_whom(people, server):
    seat = server.table(
        scene="""
        game = "fantasy-os"
        map = "....."
        creatures = [
          { name = "Ada", side = "party", at = "a1", opportunity = "ask" },
          { name = "Rat", at = "b1", dex = 30 },
        ]"""
    )
    gm, ann, ben = people.gm(seat), people.player(seat, "Ann", "Ada"), people.player(seat, "Ben")
    seat.run("fight")
    seat.run("move rat e1")
    expect(ann.get_by_text("The table is waiting for you")).to_be_visible()
    expect(ben.get_by_text("Waiting for Ann")).to_be_visible()
    gm.get_by_role("region", name="Question").locator("form button").first.click()
    expect(log(gm)).to_contain_text("Rat takes 1 damage")
    expect(ben.get_by_text("Waiting for Ann")).to_be_hidden()


def test_the_gm_is_asked_before_a_death_and_an_injury_can_be_named_later(people, server):
    seat = server.table(scene=f'game = "fantasy-os"{CAST}')
    gm, phone = people.gm(seat), people.player(seat, "Ann", "Ada")
    open_tab(phone, "Log")
    for line in ("damage ada 12", "wait 6s"):
        seat.run(line)
    question = gm.get_by_role("region", name="Question")
    expect(gm.get_by_text("a Permanent Injury with no name yet")).to_be_visible()
    button(gm, "Name it").click()
    ideas = gm.get_by_role("group", name="Suggestions").get_by_role("button")
    expect(ideas).to_have_count(3)
    chosen = ideas.first.inner_text()
    ideas.first.click()
    expect(log(phone)).to_contain_text(chosen)

    assert seat.run("wait 6s dice=2")["pending"]
    expect(phone.get_by_text("Waiting for the GM")).to_be_visible()
    expect(phone.locator("body")).not_to_contain_text(re.compile("dies|Dead|Failure"))
    question.locator("form button").first.click()
    expect(log(phone)).to_contain_text("Ada dies")


def test_in_engarde_only_the_gm_declares_a_death(people, server):
    seat = server.table(scene=f'game = "engarde"{CAST}')
    gm, phone = people.gm(seat), people.player(seat, "Ann", "Ada")
    for line in ("fight", "damage ada 99"):
        seat.run(line)
    button(gm, "End fight").click()
    expect(phone.get_by_text("Waiting for the GM")).to_be_visible()
    gm.get_by_role("region", name="Question").get_by_role(
        "button", name=re.compile("[Dd]ie|[Dd]ead")
    ).click()
    open_tab(phone, "Log")
    expect(log(phone)).to_contain_text("Ada is dead")


def test_real_dice_are_asked_for_by_name_for_initiative_and_a_critical(people, server):
    cast = '[{ name = "Ada", side = "party", weapon = "dagger" }, { name = "Rat", max_hp = 20 }]'
    seat = server.table(scene=f'game = "fantasy-os"\ncreatures = {cast}')
    gm = people.gm(seat)
    seat.run("real-dice gm")
    for line, asked in (
        ("fight", [("Ada: Roll 1d20 for initiative", 18), ("Rat: Roll 1d20 for initiative", 3)]),
        ("attack ada rat", [("Ada: Roll 1d4", 4), ("Ada: Roll 1d4", 2)]),
    ):
        seat.run(line)
        for prompt, face in asked:
            expect(gm.get_by_role("region", name="Question")).to_contain_text(prompt)
            field = gm.get_by_label("Face of die 1")
            expect(field).to_have_value("")
            field.fill(str(face))
            field.press("Enter")
    expect(log(gm)).to_contain_text("Rat takes 6 damage")


def test_a_save_is_typed_in_from_real_dice(people, seat):
    phone = people.player(seat, "Ann", "Ada")
    seat.run("real-dice ann")
    save = next(iter(seat.get("improvising").json()["tests"]))
    seat.run(f"stunt Rockfall targets=ada damage=4 save={save} against=12")
    phone.get_by_label("Face of die 1").fill("15")
    button(phone, "Answer").click()
    open_tab(phone, "Log")
    expect(log(phone)).to_contain_text(re.compile("typed.*Ada takes 2 damage", re.DOTALL))


def test_a_secret_roll_stays_with_the_gm_and_a_hero_is_handed_over(people, seat):
    gm, phone = people.gm(seat), people.player(seat, "Ann")
    command(gm, "roll 1d6+4000 secret")
    expect(log(gm)).to_contain_text("4000")
    command(gm, "hand-over ada Ann")
    expect(phone.get_by_text("Who will you be?")).to_be_hidden()
    open_tab(phone, "Log")
    expect(log(phone)).to_contain_text("Ada")
    expect(log(phone)).not_to_contain_text("4000")
