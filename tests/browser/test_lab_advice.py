"""The lab's answers to "why?" and to "make me a fight"."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, button, open_tab
from tests.lab.scenes import BRAWL, DUNGEON

pytestmark = pytest.mark.usefixtures("patience_for_the_lab")

EMPTY_YARD = """
game = "{game}"
name = "The yard"  # Behind the inn.
notes = "It is raining."
map = "..........\\n..........\\n.........."
"""


def test_why_names_what_matters_and_who_deals_the_damage(people, server):
    gm = people.gm(server.table(scene=BRAWL), PHONE)
    open_tab(gm, "Lab")
    gm.get_by_role("button", name="The table as it stands").click()
    gm.get_by_label("Question").select_option("Why")
    matters = gm.get_by_role("region", name="What matters most").get_by_role("row")
    expect(matters.filter(has_text="one Thug")).to_contain_text(re.compile(r"\+\d+ ± \d+"))
    expect(gm.get_by_role("rowheader", name="4 × Thug")).to_be_visible()


@pytest.mark.parametrize(("game", "foe"), [("engarde", "Tide wyrm"), ("fantasy-os", "Mire troll")])
def test_a_fight_is_made_for_an_empty_scene(people, server, game, foe):
    # Ada stands no chance, which a search sees in a few fights.
    hero = f'game = "{game}"\ncreatures = [{{ name = "Ada", side = "party" }}]'
    seat = server.table(scene=hero)
    yard = {"verb": "prepare-scene", "toml": EMPTY_YARD.format(game=game)}
    seat.post("commands", json={"id": "yard", "command": yard}).raise_for_status()
    gm = people.gm(seat)
    open_tab(gm, "Lab")
    gm.get_by_role("button", name="The yard").click()
    expect(button(gm, "Make me a fight")).to_be_disabled()
    gm.get_by_label("Add a foe").select_option(foe)
    gm.get_by_role("radio", name="Risk").check()
    gm.get_by_role("radio", name="5%", exact=True).check()
    button(gm, "Make me a fight").click()
    button(gm, "Use this").first.click()
    expect(gm.get_by_text("The scene has its new foes.")).to_be_visible()
    toml = seat.get("scenes/file", name="The yard").json()["toml"]
    assert all(
        words in toml for words in (f'like = "{foe}"', "# Behind the inn.", "It is raining.")
    )


def test_a_fight_is_made_for_a_sleeping_group(people, server):
    gm = people.gm(server.table(scene=DUNGEON))
    open_tab(gm, "Scenes")
    button(gm, "Open in the lab").click()
    gm.get_by_label("Question").select_option("Make me a fight")
    gm.get_by_label("Add a foe").select_option("Poacher")
    gm.get_by_label("Against").select_option("Cellar")
    expect(gm.get_by_text("The new foes take the place of Cellar")).to_be_visible()
    with gm.expect_response("**/runs/foes") as asked:
        button(gm, "Make me a fight").click()
    assert asked.value.ok
    assert asked.value.request.post_data_json["group"] == "Cellar"
