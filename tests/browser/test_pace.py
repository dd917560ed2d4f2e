"""How few taps a fight takes, in both games."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.maps import battle_map, camera, drag, expect_on, point, take_tool, tap
from tests.browser.people import LAPTOP, PHONE, actions, button, log, open_tab

GAMES = {
    "engarde": {"attack": "Strike", "does": "strikes at", "health": "vitality", "save": "brawn"},
    "fantasy-os": {"attack": "Attack", "does": "attacks", "health": "hp", "save": "str"},
}
RAT_SQUARES = ("f3", "d1", "b3", "d5", "f2", "b2", "f4", "b4")
FLOOR = r"\n".join(["." * 9] * 6)


class Fight:
    """Ada, Bo and some rats in a yard, with a count of the taps that the screens have had."""

    def __init__(self, people, server, game, rats=1, *, first="foes", mapped=True):
        self.people, self.words, self.taps = people, GAMES[game], 0
        places = {"Ada": "d3", "Bo": "i6"} | {f"Rat {n + 1}": RAT_SQUARES[n] for n in range(rats)}
        quick = "" if game == "engarde" else ", dex = 20"  # So that the rats' turns come together.
        armed = "" if game == "engarde" else ', weapon = "dagger"'
        creatures = ", ".join(
            f'{{ name = "{name}", max_{self.words["health"]} = 300'
            + (f', at = "{at}"' if mapped else "")
            + (f"{armed} }}" if "Rat" in name else f', side = "party"{quick} }}')
            for name, at in places.items()
        )
        scene = f'game = "{game}"\ncreatures = [{creatures}]\n' + f'map = "{FLOOR}"' * mapped
        self.seat = server.table(scene=scene)
        # EnGarde's rats go first: bots that go last call for new initiative, and may act twice.
        self.seat.run("fight dice=1,20" if game == "engarde" else "fight")
        self.go_to("ada")
        self.go_to(first)
        self.gm = people.gm(self.seat)

    @property
    def view(self):
        return self.seat.view()

    def is_up(self, who):
        """Whether the turn is that of a creature, of its side, or of anyone on a side."""
        creatures, turn = self.view["creatures"], self.view["turn"]
        sides = {each: creature["side"] for each, creature in creatures.items()}
        return turn in (who, sides.get(who)) or sides.get(turn) == who

    def go_to(self, who):
        while not self.is_up(who):
            self.seat.run("end")

    def tap(self, control):
        self.taps += 1
        control.click()

    def attacks(self):
        return log(self.gm).get_by_text(re.compile(rf"Rat \d {self.words['does']} "))

    def health(self, who):
        return self.view["creatures"][who][self.words["health"]]


@pytest.fixture(params=GAMES)
def fight(request, people, server):
    return lambda *rats, **more: Fight(people, server, request.param, *rats, **more)


def named(page, start):
    return page.get_by_role("button", name=re.compile(rf"^\s*(\d AP\s*)?{start}"))


def foes_turn(page):
    return page.get_by_role("region", name="The foes\u2019 turn")


def test_one_tap_plays_every_foe_up_to_a_hero_s_turn(fight):
    table = fight(3)
    table.tap(button(table.gm, "Play the foes"))
    expect(foes_turn(table.gm)).to_be_hidden()
    expect(log(table.gm).get_by_text("The bot plays")).to_have_count(3)
    assert table.is_up("party")
    assert table.taps == 1


def test_the_foes_wait_at_a_question_and_stop_when_it_is_cancelled_or_undone(fight):
    table = fight(8)
    gm, played = table.gm, log(table.gm).get_by_text("The bot plays")
    table.seat.run("real-dice gm")
    button(gm, "Play the foes").click()
    expect(gm.get_by_role("region", name="Question")).to_be_visible()
    expect(button(gm, "Stop")).to_be_visible()
    button(gm, "Cancel it").click()
    expect(button(gm, "Play the foes")).to_be_visible()
    table.seat.run("real-dice gm off")
    for interruption in ("Stop", "Undo"):
        before = played.count()
        button(gm, "Play the foes").click()
        expect(played).not_to_have_count(before)
        button(gm, interruption).click()
        expect(button(gm, "Play the foes")).to_be_visible()
    assert table.is_up("foes")


def test_one_tap_accepts_the_plan_that_the_bot_shows(fight):
    table = fight()
    plan = named(table.gm, "Accept the bot")
    expect(plan).to_contain_text(f"{table.words['does']} ")
    assert not faults(table.gm)
    target = re.search(rf"{table.words['does']} (Ada|Bo)", plan.inner_text())[1]
    table.tap(plan)
    expect(table.attacks().first).to_contain_text(target)
    assert table.taps == 1


def test_a_player_moves_into_reach_and_attacks_in_two_taps_and_again_in_one(fight):
    table = fight(first="ada")
    phone = table.people.player(table.seat, "Ana", "Ada")
    blows = log(table.gm).get_by_text(f"Ada {table.words['does']} Rat 1")
    table.tap(named(phone, table.words["attack"]))
    rat = actions(phone).get_by_role("button", name="Rat 1")
    expect(rat).to_contain_text(re.compile(r"From e\d · (3 AP|2 m)"))
    table.tap(rat)
    expect(blows).to_have_count(1)
    assert table.view["creatures"]["ada"]["at"].startswith("e")
    assert table.taps == 2

    table.go_to("foes")
    table.go_to("ada")
    table.tap(named(phone, "Again"))
    expect(blows).to_have_count(2)
    assert table.taps == 3


@pytest.mark.parametrize("mapped", [True, False])
def test_three_taps_from_the_token_hurt_heal_or_give_a_status(fight, mapped):
    table = fight(first="ada", mapped=mapped)
    gm, token = table.gm, table.gm.get_by_role("group", name="Token")
    for menu, choice, told in (("Hurt", "7", "Rat 1 takes"), ("Heal", "3", "Rat 1 ")):
        table.taps, lines = 1, log(gm).get_by_text(told).count()
        if mapped:
            tap(gm, "f3")
        elif menu == "Hurt":  # It stays selected, and a second tap would open its sheet.
            gm.get_by_role("listitem", name="Rat 1").get_by_text("Rat 1").first.click()
        expect(token).to_contain_text("Rat 1")
        table.tap(button(token, menu))
        table.tap(button(gm.get_by_role("dialog"), choice))
        expect(log(gm).get_by_text(told)).not_to_have_count(lines)
        assert table.taps == 3
    assert table.health("rat-1") == 296
    table.taps = 1
    table.tap(button(token, "Status"))
    status = gm.get_by_role("dialog").get_by_role("button").first
    name = status.inner_text()
    table.tap(status)
    expect(log(gm).get_by_text(re.compile(f"Rat 1 .*{name}", re.IGNORECASE))).to_be_visible()
    assert table.taps == 3


@pytest.mark.parametrize("screen", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_a_tokens_controls_keep_beside_it_and_out_of_the_way(fight, screen):
    table = fight(first="ada")
    gm = table.people.gm(table.seat, screen)
    controls = gm.get_by_role("group", name="Token")

    def gap(square):
        """In pixels, between the controls and a square."""
        box, (x, y) = controls.bounding_box(), point(gm, square)
        across = abs(box["x"] + box["width"] / 2 - x) - box["width"] / 2
        down = abs(box["y"] + box["height"] / 2 - y) - box["height"] / 2
        return max(across, down) - camera(gm)[2] / 2

    tap(gm, "d3")
    expect(button(controls, "Hurt")).to_be_in_viewport(ratio=1)
    assert 0 < gap("d3") < 12
    battle_map(gm).press("-")
    assert 0 < gap("d3") < 12
    gm.keyboard.press("Tab")
    expect(button(controls, "Hurt")).to_be_focused()
    assert not faults(gm)
    bar = actions(gm).or_(gm.get_by_role("group", name="What to do"))
    bar.get_by_role("button").get_by_text(table.words["attack"], exact=True).click()
    expect(controls).to_be_hidden()


def test_a_round_of_eight_foes_by_hand_takes_sixteen_taps(fight):
    table = fight(8)
    gm, name = table.gm, foes_turn(table.gm).locator(".head b")
    for done in range(1, 9):
        acting = name.inner_text()
        table.tap(named(gm, "Hit Ada"))
        expect(table.attacks()).to_have_count(done)
        table.tap(named(gm, "End turn"))
        expect(name.filter(has_text=acting)).to_be_hidden()
    assert table.is_up("party")
    assert table.taps == 16


def test_players_roll_their_own_saves_and_the_gm_rolls_for_the_slow(fight):
    table = fight()
    ana, ben = (table.people.player(table.seat, *each) for each in (("Ana", "Ada"), ("Ben", "Bo")))
    table.seat.run("ruling own-saves true")
    table.seat.run(f"stunt Rockfall targets=ada,bo damage=60 save={table.words['save']} against=12")
    expect(button(ben, "Roll for Bo")).to_be_visible()
    assert not faults(ben)
    button(ana, "Roll for Ada").click()
    expect(ana.get_by_role("region", name="Saves")).to_contain_text("Waiting for Ben")
    assert table.health("ada") == 300
    button(table.gm, "Roll for Bo").click()
    expect(ben.get_by_role("region", name="Saves")).to_be_hidden()
    assert max(table.health("ada"), table.health("bo")) < 300


def test_tokens_are_boxed_and_then_moved_and_hurt_together(fight):
    table = fight(5, first="ada")
    gm = table.gm
    take_tool(gm, "Select several")
    drag(gm, "e2", "g4")
    expect(gm.get_by_role("group", name="Token")).to_contain_text("2 selected")
    drag(gm, "f3", "h4")
    expect_on(gm, "Rat 1", "h4")
    expect_on(gm, "Rat 5", "h3")
    button(gm, "Undo").click()
    expect_on(gm, "Rat 5", "f2")

    gm.keyboard.down("Shift")
    drag(gm, "g1", "d3")
    gm.keyboard.up("Shift")
    expect(gm.get_by_role("group", name="Token")).to_contain_text("4 selected")
    button(gm, "Hurt").click()
    button(gm.get_by_role("dialog"), "5").click()
    expect(log(gm).get_by_text(re.compile("takes 5"))).to_have_count(4)


def test_shortcuts_are_listed_and_never_fire_while_typing(fight):
    table = fight(2)
    gm = table.gm
    expect(named(gm, "Hit Ada")).to_be_visible()
    bar = gm.get_by_role("combobox", name="Command")
    bar.press_sequentially("fbe1?")
    expect(bar).to_have_value("fbe1?")
    bar.fill("")
    bar.blur()
    gm.keyboard.press("?")
    expect(gm.get_by_role("dialog", name="Shortcuts")).to_contain_text("Play the foes")
    assert not faults(gm)
    gm.keyboard.press("Escape")
    expect(gm.get_by_role("dialog")).to_be_hidden()
    expect(table.attacks()).to_have_count(0)
    gm.keyboard.press("1")
    expect(table.attacks()).to_have_count(1)
    acting = foes_turn(gm).locator(".head b").inner_text()
    gm.keyboard.press("e")
    expect(foes_turn(gm).locator(".head b")).not_to_have_text(acting)


def test_a_tokens_open_menu_never_passes_to_whoever_acts_next(fight):
    table = fight(first="ada", mapped=False)
    gm, token = table.gm, table.gm.get_by_role("group", name="Token")
    expect(token).to_contain_text("Ada")
    button(token, "Hurt").click()
    expect(gm.get_by_role("dialog", name="Hurt: Ada")).to_be_visible()
    table.go_to("foes")
    expect(token).to_contain_text("Rat 1")
    expect(gm.get_by_role("dialog")).to_be_hidden()


@pytest.mark.parametrize(
    ("label", "field", "value"),
    [("Notes, for your eyes only", "notes", "Owes money"), ("Gives light", "light", 7)],
)
def test_what_is_half_typed_on_a_sheet_stays_with_its_creature(people, server, label, field, value):
    table = Fight(people, server, "engarde", first="ada")
    gm = table.gm
    open_tab(gm, "Sheet")
    expect(gm.get_by_label("Name", exact=True)).to_have_value("Ada")
    gm.get_by_text("On the map: size").click()
    gm.get_by_label(label, exact=True).fill(str(value))
    with gm.expect_response(lambda reply: '"verb":"set"' in (reply.request.post_data or "")):
        table.go_to("foes")
    assert [who for who, each in table.view["creatures"].items() if each[field] == value] == ["ada"]
