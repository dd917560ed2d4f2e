"""A GM makes rules from the screens alone, and sees them work."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.people import PHONE, button, command, log, open_tab

PIT = """
game = "fantasy-os"
name = "The pit"
creatures = [
  {name = "Hrolf", side = "party", str = 2, weapon = "mace", max_hp = 30},
  {name = "Dummy", weapon = "mace", max_hp = 30},
]
"""
YARD = """
game = "engarde"
name = "The yard"
creatures = [{name = "Wren", side = "party"}, {name = "Bravo", max_vitality = 20}]
"""


def dialog(page):
    return page.get_by_role("dialog").last


def field(within, label):
    return within.get_by_label(label, exact=True)


def rules(within):
    return within.get_by_role("region", name="Rules")


def start_from(within, name):
    within.get_by_role("group", name="Add a rule").get_by_role("button", name=name).first.click()


def new_entry(page, shelf, one, name):
    open_tab(page, "Library")
    field(page, "Shelf").select_option(shelf)
    button(page, f"New {one}").click()
    field(page, "Name").fill(name)


def make(page, control, name):
    """Name what the library lacks, and open its form."""
    control.fill(name)
    control.blur()
    button(page, f"Make it: {name}").click()
    expect(field(dialog(page), "Name")).to_have_value(name)


def save_dialog(page):
    name = field(dialog(page), "Name").input_value()
    button(dialog(page), "Save").click()
    expect(page.locator(f'[aria-label="Make it: {name}"]')).to_have_count(0)


def save(page):
    button(page, "Save").click()
    expect(button(page, "Duplicate")).to_be_visible()


def run(page, *lines):
    for line in lines:
        with page.expect_response("**/commands") as sent:
            command(page, line)
        assert sent.value.ok, sent.value.text()


def test_a_raging_class_is_built_tried_and_played(people, server):
    gm = people.gm(server.table(scene=PIT))
    new_entry(gm, "classes", "class", "Bearsark")
    button(gm, "Add one").click()
    make(gm, field(gm.get_by_role("group", name="Levels: number 1"), "Actions"), "See red")
    for group in ("Targets and area", "Saves, statuses and pushing"):
        dialog(gm).get_by_text(group).click()
    field(dialog(gm), "Targets").select_option(label="Self")
    make(gm, field(dialog(gm), "Status"), "Seeing red")
    start_from(dialog(gm), "Rage")
    sentence = button(dialog(gm), "+2 damage with melee attacks")
    sentence.click()
    with people.mistyping():
        field(dialog(gm), "Add").fill("levle")
        expect(dialog(gm).get_by_role("alert")).to_contain_text("levle")
    field(dialog(gm), "Add").fill("7")
    expect(rules(dialog(gm))).to_contain_text("+7 damage with melee attacks")
    assert faults(gm) == []

    button(dialog(gm), "Try it").click()
    field(dialog(gm), "Who has it").select_option(label="Hrolf")
    mean = dialog(gm).get_by_role("row", name="Mean damage").first.get_by_role("cell")
    expect(mean).to_have_count(2)
    before, after = map(float, mean.all_inner_texts())
    assert round(after - before, 1) == 7
    expect(dialog(gm).get_by_role("region", name="With it")).to_contain_text("wins over 9")
    button(dialog(gm), "Close").click()
    save_dialog(gm)
    save_dialog(gm)
    expect(field(gm, "Name")).to_have_value("Bearsark")
    save(gm)

    run(gm, "set hrolf class Bearsark", 'cast hrolf "See red"', "attack hrolf dummy")
    button(log(gm), "7 Seeing red").click()
    expect(dialog(gm)).to_contain_text("+7 damage with melee attacks")
    button(dialog(gm), "Open in the library").click()
    expect(field(gm, "Name")).to_have_value("Seeing red")


@pytest.mark.usefixtures("patience_for_the_lab")
def test_a_boss_regenerates_unless_it_burns_and_has_a_second_phase(people, server):
    gm = people.gm(server.table(scene=PIT))
    new_entry(gm, "bestiary", "foe", "Old Moss")
    field(gm, "Max HP").fill("40")
    make(gm, field(gm, "Traits"), "Mossy")
    start_from(dialog(gm), "Regeneration")
    field(dialog(gm), "Unless").select_option(label="Burning")
    expect(rules(dialog(gm))).to_contain_text("At the start of its turn, unless Burning, it")
    button(dialog(gm), "Add a rule").click()
    start_from(dialog(gm), "Act at a moment")
    field(dialog(gm), "Moment").select_option(label="When it is hurt")
    field(dialog(gm), "Only when").select_option(label="Bloodied")
    make(gm, field(dialog(gm), "Status"), "Frenzied")
    start_from(dialog(gm), "Rage")
    save_dialog(gm)
    dialog(gm).get_by_text("More effects and limits").click()
    field(dialog(gm), "Uses").fill("1")
    expect(rules(dialog(gm))).to_contain_text("(1 use)")
    save_dialog(gm)
    save(gm)
    button(gm, "Add to the scene").click()
    button(gm, "See the scene").click()

    run(gm, "remove dummy", "damage old-moss-1 20", "fight dice=20,1")
    run(gm, "attack hrolf old-moss-1 dice=2")
    expect(log(gm)).to_contain_text("Old Moss 1 is Frenzied")
    expect(gm.get_by_role("region", name="Forecast")).to_contain_text("Party wins")
    healings = log(gm).get_by_text("Old Moss 1 is healed by 3")
    run(gm, "end")
    expect(healings).to_have_count(1)
    expect(log(gm)).not_to_contain_text("It takes effect")
    run(gm, "status old-moss-1 burning", "end", "end", "status old-moss-1 burning off")
    expect(log(gm)).to_contain_text("no longer Burning")
    expect(healings).to_have_count(1)


def test_a_new_hero_is_asked_for_a_race_only_once_the_table_uses_one(people, server):
    seat = server.table(scene=PIT)
    player = people.player(seat, "Ann")
    button(player, "Make your own").click()
    expect(player.get_by_role("radio", name="Lamplighter")).to_be_visible()
    expect(field(player, "Race")).to_have_count(0)

    gm = people.gm(seat)
    open_tab(gm, "Sheet")
    field(gm, "Race").select_option(index=1)
    expect(field(player, "Race")).to_be_visible()
    button(gm, "Undo").click()
    expect(field(player, "Race")).to_have_count(0)

    open_tab(gm, "Log")
    new_entry(gm, "races", "race", "Hillborn")
    save(gm)
    expect(field(player, "Race")).to_contain_text("Hillborn")


def test_engardes_gm_makes_a_status_in_a_fight_from_a_phone(people, server):
    seat = server.table(scene=YARD)
    seat.run("fight")
    gm = people.gm(seat, PHONE)
    button(gm, "More for Bravo").click()
    button(gm, "A status").click()
    field(gm, "Status").fill("Oiled")
    start_from(gm, "Weakness")
    expect(rules(gm)).to_contain_text("Double damage taken from fire")
    assert faults(gm) == []
    button(gm, "Give it").click()

    bravo = gm.get_by_role("listitem", name="Bravo")
    expect(bravo).to_contain_text("Oiled")
    bravo.get_by_title("Change Bravo: Vitality").click()
    dialog(gm).get_by_role("textbox").fill("-3")
    field(gm, "Damage type").fill("fire")
    button(gm, "Change").click()
    expect(bravo.get_by_role("meter")).to_have_attribute("aria-valuenow", "14")


def test_a_form_that_holds_a_likely_mistake_is_saved_with_a_warning(people, server):
    gm = people.gm(server.table(scene=PIT), PHONE)
    new_entry(gm, "actions", "action", "Scorch")
    gm.get_by_text("Saves, statuses and pushing").click()
    field(gm, "Status").fill("Silensed")
    button(gm, "Save").click()
    expect(gm.get_by_text("Did you mean Silenced?").last).to_be_visible()
