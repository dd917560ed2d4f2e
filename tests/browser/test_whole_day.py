import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, button, open_tab
from tests.browser.test_lab import WINS
from tests.lab.scenes import SKIRMISH

pytestmark = pytest.mark.usefixtures("patience_for_the_lab")


def test_the_gm_lines_up_a_day_for_another_party(people, server):
    seat = server.table(game="engarde")
    before = seat.view()["creatures"]
    gm = people.gm(seat)
    open_tab(gm, "Lab")
    gm.get_by_role("button", name="The Wake at Low Sallow").click()
    gm.get_by_label("Question").select_option("The whole day")
    expect(gm.get_by_role("region", name="The party wins every fight")).to_contain_text(WINS)

    button(gm, "Add a fight").click()
    gm.get_by_label("Fight 3", exact=True).select_option(label="The toll bridge")
    gm.get_by_role("group", name="The rest before fight 3").get_by_label("Long rest").check()
    gm.get_by_text("as it is", exact=True).click()
    gm.get_by_label("XP to spend").select_option("48")
    gm.get_by_role("switch", name="Ives").uncheck()
    expect(gm.get_by_text("with 48 more XP each, without Ives")).to_be_visible()
    entering = gm.get_by_role("list", name="As they enter")
    expect(entering).to_have_count(3)
    expect(entering.last.get_by_role("meter")).to_have_count(3)

    button(gm, "Take out fight 2").click()
    expect(entering).to_have_count(2)
    expect(gm.get_by_role("radio", name="Long rest")).to_be_checked()
    assert seat.view()["creatures"] == before


def test_one_fight_is_played_at_another_level_on_a_phone(people, server):
    gm = people.gm(server.table(scene=SKIRMISH), PHONE)
    open_tab(gm, "Lab")
    gm.get_by_role("button", name="The table as it stands").click()
    gm.get_by_text("as it is", exact=True).click()
    gm.get_by_label("Level").select_option("3")
    gm.get_by_role("switch", name="Lamp").uncheck()
    expect(gm.get_by_role("rowheader")).to_have_text(["Axe"])
    gm.get_by_text("How the bots played").click()
    expect(gm.get_by_text(re.compile("Axe is at level 3"))).to_be_visible()
    button(gm, "Reset").click()
    expect(gm.get_by_role("rowheader")).to_have_text(["Axe", "Lamp"])


def test_a_day_leaves_out_the_fights_that_have_been_won(people, server):
    seat = server.table(scene='game = "engarde"\ncreatures = [{name = "Ada", side = "party"}]')
    rat, bat = '{name = "Rat", group = "Hall"}', '{name = "Bat", group = "Roost"}'
    for name, foes in (("Cave", f"{rat}, {bat}"), ("Ford", '{name = "Eel"}'), ("Inn", "")):
        toml = f'game = "engarde"\nname = "{name}"\ncreatures = [{foes}]'
        command = {"verb": "prepare-scene", "toml": toml}
        seat.post("commands", json={"id": name, "command": command}).raise_for_status()
    for line in ("scene Cave", "damage rat 99", "scene Ford", "damage eel 99", "scene Inn"):
        seat.run(line)
    gm = people.gm(seat)
    open_tab(gm, "Lab")
    gm.get_by_role("button", name="Cave").click()
    expect(gm.get_by_label("Against").get_by_role("option")).to_have_text(
        ["Those who are awake", "Roost"]
    )
    gm.get_by_label("Question").select_option("The whole day")
    expect(gm.get_by_role("list", name="As they enter")).to_have_count(1)
