import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, act, actions, button, log, open_tab
from tests.lab.scenes import BRAWL, SKIRMISH

pytestmark = pytest.mark.usefixtures("patience_for_the_lab")

WINS = re.compile(r"\d+% ± \d+|(over|under) \d+%")


def test_buttons_show_the_odds_that_each_seat_may_know(people, server):
    seat = server.table(scene=BRAWL)
    gm, phone = people.gm(seat), people.player(seat, "Ana", "Pike")
    act(gm, "Strike")
    expect(actions(gm).get_by_role("button", name="Thug 1")).to_contain_text(
        re.compile(r"65% · [\d.]+\sdmg · \d+%")
    )
    button(gm, "Advantage").click()
    expect(actions(gm).get_by_role("button", name="Thug 1")).to_contain_text("88%")

    seat.run("strike pike thug-1 dice=2")
    act(phone, "Strike")
    known, unknown = (actions(phone).get_by_role("button", name=f"Thug {n}") for n in (1, 2))
    expect(known).to_contain_text("65%")
    expect(known).not_to_contain_text("drop")
    expect(unknown).not_to_contain_text("%")


def test_the_gm_alone_has_a_forecast_and_can_ask_what_if(people, server):
    seat = server.table(scene=SKIRMISH)
    gm, phone = people.gm(seat), people.player(seat, "Ana", "Axe")
    seat.run("fight surprise=foes")
    expect(gm.get_by_role("region", name="Forecast")).to_contain_text(WINS)
    expect(phone.get_by_role("region", name="Forecast")).to_have_count(0)
    button(gm, "Let the bot play this turn").click()
    expect(log(gm)).to_contain_text("heads for")

    button(gm, "What if reinforcements arrive?").click()
    expect(gm.get_by_role("region", name="If they come")).to_contain_text(WINS)
    assert len(seat.view()["creatures"]) == 5
    button(gm, "Bring them in").click()
    expect(log(gm)).to_contain_text("Raider 5 arrives")


def test_a_warning_stands_beside_the_figure_on_every_page(people, server):
    seat = server.table(scene=BRAWL.replace('"Bow", side = "party"', '"Bow", side = "allies"'))
    gm = people.gm(seat)
    warnings = gm.get_by_role("list", name="Why this figure may mislead")
    open_tab(gm, "Scenes")
    expect(warnings).to_contain_text("Bow is on a third side")
    button(gm, "Open in the lab").click()
    expect(gm.get_by_role("heading", name="This figure may mislead")).to_be_visible()
    expect(warnings).to_contain_text("Bow is on a third side")
    gm.get_by_label("Question").select_option("Why")
    expect(gm.get_by_role("region", name="What matters most")).to_be_visible()
    expect(warnings).to_contain_text("Bow is on a third side")

    seat.run("fight")
    button(gm, "This may mislead").click()
    expect(gm.get_by_role("dialog", name="Warnings")).to_contain_text("Bow is on a third side")


def test_one_choice_of_tactics_holds_for_every_question(people, server):
    gm = people.gm(server.table(scene=BRAWL))
    open_tab(gm, "Scenes")
    button(gm, "Open in the lab").click()
    gm.get_by_role("radio", name="Basic").check()
    for question, route, start in [
        ("The whole day", "day", None),
        ("Why", "why", None),
        ("This against that", "comparison", "Play both"),
        ("A range of values", "sweep", "Play them all"),
        ("Make me a fight", "foes", "Make me a fight"),
    ]:
        with gm.expect_request(f"**/runs/{route}") as asked:
            gm.get_by_label("Question").select_option(question)
            if route == "foes":
                gm.get_by_label("Add a foe").select_option("Poacher")
            if start:
                button(gm, start).click()
        assert asked.value.post_data_json["tactics"] == "basic"
        expect(gm.get_by_role("radio", name="Basic")).to_be_checked()

    gm.get_by_label("Question").select_option("The whole day")
    gm.get_by_role("radio", name="Smart").check()
    expect(gm.get_by_text("Smart tactics:")).to_be_attached()


def test_a_prepared_scene_is_studied_replayed_balanced_and_played(people, server):
    seat = server.table(game="engarde")
    gm = people.gm(seat)
    open_tab(gm, "Scenes")
    gm.get_by_role("button", name="The drowned belfry").click()
    expect(gm.get_by_role("region", name="If it comes to a fight")).to_contain_text(WINS)
    button(gm, "Open in the lab").click()
    expect(gm.get_by_text("going by 1,000 fights")).to_be_visible()
    expect(gm.get_by_role("rowheader")).to_have_count(4)

    button(gm, "Worst").click()
    button(gm, "The next turn").click()
    expect(gm.get_by_role("region", name="What happened")).to_contain_text("The fight begins")
    gm.get_by_role("slider").press("End")
    expect(gm.get_by_text("Foes won in round")).to_be_visible()
    button(gm, "Close").click()

    gm.get_by_role("radio", name="Basic").check()
    gm.get_by_role("radio", name="50%").check()
    button(gm, "Find the foes").click()
    expect(button(gm, "Use this").first).to_be_visible()
    expect(button(gm, "Find the foes")).to_be_visible()
    button(gm, "Use this").first.click()
    expect(gm.get_by_text("The scene has its new foes.")).to_be_visible()
    button(gm, "Play this scene").click()
    expect(gm.get_by_role("heading", name="The drowned belfry", level=1)).to_be_visible()
    assert "max_vitality" in seat.get("scenes/file", name="The drowned belfry").json()["toml"]


def test_the_lab_replays_a_fight_on_its_map_on_a_phone(people, server):
    gm = people.gm(server.table(scene=SKIRMISH), PHONE)
    open_tab(gm, "Lab")
    gm.get_by_role("button", name="The table as it stands").click()
    expect(gm.get_by_role("region", name="The party wins")).to_contain_text(WINS)
    button(gm, "Typical").click()
    gm.get_by_role("slider").press("PageUp")
    expect(gm.get_by_role("dialog").locator("canvas").first).to_be_visible()


def test_a_dungeons_odds_are_found_from_a_table_with_no_foes(people, server):
    seat = server.table(scene='game = "fantasy-os"\ncreatures = [{name = "Ada", side = "party"}]')
    toml = 'game = "fantasy-os"\nname = "Den"\ncreatures = [{name = "Rat", group = "Nest"}]'
    command = {"verb": "prepare-scene", "toml": toml}
    seat.post("uploads", json={"id": "den", "command": command}).raise_for_status()
    gm = people.gm(seat)
    open_tab(gm, "Lab")
    expect(gm.get_by_role("heading", name="Den", exact=True)).to_be_visible()

    open_tab(gm, "Scenes")
    gm.get_by_role("list", name="Prepared scenes").get_by_role("button", name="Den").click()
    odds = gm.get_by_role("region", name="If it comes to a fight")
    expect(odds).to_contain_text("Choose a group to meet")
    odds.get_by_label("Against").select_option("Nest")
    expect(odds).to_contain_text(WINS)
