"""Moving to attack, the bot's plan, sliding several creatures, and players' own saves."""

import pytest

from tests.tables import sit

YARD = r"\n".join(["." * 20] * 4)
GAMES = {
    "engarde": ("strike", "max_vitality = 90", "brawn"),
    "fantasy-os": ("attack", "max_hp = 90", "str"),
}


def yard(game, *, live=False, seed=1):
    tough = GAMES[game][1]
    return sit(
        f"""
        game = "{game}"
        map = "{YARD}"
        creatures = [
          {{ name = "Ada", side = "party", at = "a1", {tough} }},
          {{ name = "Bo", side = "party", at = "a4", {tough} }},
          {{ name = "Rat", at = "c1", {tough} }},
          {{ name = "Bat", at = "t4", {tough} }},
        ]
        """,
        live=live,
        seed=seed,
    )


def turn_of(gm, who):
    gm.do("fight")
    while gm.view["turn"] not in (who, gm[who]["side"]):
        gm.do("end")


def choice(seat, game, who, target):
    choices = seat.action(who, GAMES[game][0])["choices"]
    return next(each for each in choices if each["creature"] == target)


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


def test_a_player_moves_into_reach_and_attacks_as_one_step(game):
    gm = yard(game)
    ann = gm.player("Ann", "ada")
    turn_of(gm, "ada")
    assert choice(ann, game, "ada", "bat")["approach"] is None
    assert choice(ann, game, "ada", "bo")["approach"] is None
    approach = choice(ann, game, "ada", "rat")["approach"]
    assert approach["path"] == ["b1"]
    assert approach["cost"] == {"engarde": "2 m", "fantasy-os": "3 AP"}[game]
    before = gm.view["creatures"]
    events = ann.reply(approach["command"])["events"]
    assert [each["kind"] for each in events[:2]] == ["move", GAMES[game][0]]
    assert gm["ada"]["at"] == "b1"
    gm.do("undo")
    assert gm.view["creatures"] == before


def test_nobody_sets_out_for_a_square_that_is_out_of_reach_of_the_target(game):
    gm = yard(game)
    turn_of(gm, "ada")
    assert "Rat from a2" in gm.refused(f"{GAMES[game][0]} ada rat via=a2")


def test_an_approach_warns_of_what_it_provokes_and_ends_with_the_mover_s_fall():
    gm = yard("fantasy-os")
    gm.do("set bat at a2", "set rat at e1", "set bat str 5", "set ada dp 0", "set ada hp 1")
    turn_of(gm, "ada")
    approach = choice(gm, "fantasy-os", "ada", "rat")["approach"]
    assert approach["provokes"]
    assert gm.do(approach["command"]) == {"damage": 0}
    assert gm["ada"]["condition"] != "up"
    assert "Ada attacks Rat" not in gm.log


def test_a_move_and_an_attack_cannot_be_prepared_as_one():
    gm = yard("fantasy-os")
    turn_of(gm, "ada")
    command = {"verb": "attack", "who": "ada", "target": "rat", "via": "b1"}
    reply = gm.reply({"verb": "prepare", "who": "ada", "when": "soon", "command": command})
    assert "Only one action" in reply["error"]["message"]


def test_a_prepared_attack_is_not_offered_with_a_move():
    gm = yard("fantasy-os")
    turn_of(gm, "ada")
    gm.do("set rat at b1")
    gm.do({"verb": "prepare", "who": "ada", "when": "soon", "command": "attack rat"})
    gm.do("set rat at c1", "set ada ap 3")
    assert choice(gm, "fantasy-os", "ada", "rat")["approach"]
    assert not any(each["approach"] for each in gm.action("ada", "trigger")["choices"])


@pytest.mark.parametrize("seed", range(4))
def test_the_bot_does_what_its_plan_showed_and_the_plan_uses_no_dice(game, seed):
    gm, twin = yard(game, seed=seed), yard(game, seed=seed)
    for each in (gm, twin):
        turn_of(each, "rat")
    plan = gm.do("plan rat")
    shown = [step["text"] for step in plan["steps"]]
    assert any(step["target"] for step in plan["steps"])
    done = [each["text"] for each in gm.reply(f"auto rat plan={plan['plan']}")["events"]]
    assert [text for text in done if text in shown] == shown
    twin.do("auto rat")
    assert twin.view["creatures"] == gm.view["creatures"]


def test_a_plan_that_no_longer_holds_is_refused(game):
    gm = yard(game)
    turn_of(gm, "rat")
    plan = gm.do("plan rat")["plan"]
    gm.do("set rat at s1")
    assert "another plan" in gm.refused(f"auto rat plan={plan}")
    gm.player("Ann", "ada").refused("plan rat", "forbidden")


def test_creatures_slide_together_even_onto_each_other_s_squares(game):
    gm = yard(game)
    gm.do("slide c1 ada rat")
    assert (gm["ada"]["at"], gm["rat"]["at"]) == ("c1", "e1")
    assert "Ada off the map" in gm.refused("slide a1 rat ada")
    assert "Bo" in gm.refused("slide a4 ada rat")
    gm.do("undo")
    assert (gm["ada"]["at"], gm["rat"]["at"]) == ("a1", "c1")


def rockfall(gm, game):
    stunt = {"verb": "stunt", "name": "Rockfall", "damage": "4", "save": GAMES[game][2]}
    gm.do(stunt | {"against": 12, "targets": ["ada", "bo", "rat"]})


def test_saves_roll_themselves_unless_the_table_wants_otherwise(game):
    gm = yard(game, live=True)
    gm.player("Ann", "ada")
    rockfall(gm, game)
    assert gm.view["questions"] == []


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_players_are_asked_for_their_saves_at_once_and_answer_in_any_order(game, order):
    gm = yard(game, live=True)
    players = gm.player("Ann", "ada"), gm.player("Bob", "bo")
    gm.do("ruling own-saves true")
    before = gm.view["creatures"]
    rockfall(gm, game)
    asked = gm.view["questions"]
    assert [(each["who"], each["is_save"]) for each in asked] == [("ada", True), ("bo", True)]
    first, second = order
    players[first].refused(f"answer {asked[second]['id']} roll", "forbidden")
    players[first].do(f"answer {asked[first]['id']} roll")
    players[first].refused(f"answer {asked[first]['id']} roll", "unknown")
    assert gm.view["creatures"] == before
    rolled = [each["text"] for each in players[first].question["so_far"]]
    assert any(("Ada", "Bo")[first] in text for text in rolled)
    players[second].do(f"answer {asked[second]['id']} roll")
    assert gm.view["questions"] == []
    assert all(gm[who] != before[who] for who in ("ada", "bo", "rat"))


def test_real_dice_are_asked_for_beside_the_taps_and_the_gm_can_roll_for_both(game):
    gm = yard(game, live=True)
    ann, _ = gm.player("Ann", "ada"), gm.player("Bob", "bo")
    gm.do("ruling own-saves true", "real-dice Ann")
    rockfall(gm, game)
    faces, tap = gm.view["questions"]
    assert (faces["dice"]["die"], tap["dice"]) == ("d20", None)
    ann.refused(f"answer {faces['id']} roll", "dice")
    gm.do(f"answer {faces['id']} roll", f"answer {tap['id']} roll")
    assert gm.view["questions"] == []


def test_a_plan_warns_of_the_bots_own_trap_and_names_a_square_once(game):
    gm = sit(f"""
        game = "{game}"
        map = "....."
        traps = [{{ name = "Pit", at = "d1", damage = "1" }}]
        creatures = [
          {{ name = "Ada", side = "party", at = "a1", {GAMES[game][1]} }},
          {{ name = "Rat", at = "e1", {GAMES[game][1]} }},
        ]""")
    turn_of(gm, "rat")
    plan = gm.do("plan rat")
    assert plan["traps"] == ["Rat springs a trap at d1: Pit"]
    squares = [step["to"] for step in plan["steps"] if step["to"]]
    assert len(squares) == len(set(squares)) > 0
    gm.do("set rat at c1")
    assert gm.do("plan rat")["traps"] == []
