from tests.games.fantasy_os.scenes import FIGHT, drawn, with_hero, yard
from tests.tables import plain


def test_a_player_sees_heroes_whole_and_foes_roughly(gm):
    ann = gm.player("Ann", "ash")
    gm.do("damage ogre 45", "set ogre statuses prone")
    assert ann["bryn"]["hp"] == 10
    assert (ann["ogre"]["health"], ann["ogre"]["statuses"]) == ("badly-hurt", ["prone"])
    assert not {"hp", "dp", "str", "weapon", "ap"} & set(ann["ogre"])
    gm.do("ruling open-stats on")
    assert ann["ogre"]["hp"] == 45


def test_the_log_keeps_a_foes_numbers_from_players(gm):
    ann = gm.player("Ann", "ash")
    gm.do("attack ogre ash dice=3", "attack ash ogre dice=3")
    blow, taken, _, dealt = ann.events[-4:]
    assert [part["value"] for part in blow["sums"][0]["parts"]] == [3]
    assert [note["text"] for note in taken["notes"]] == ["7 off DP, 0 off HP"]
    assert dealt["notes"] == []


def test_a_hidden_creature_leaves_no_trace_in_the_order_or_the_turn(gm):
    ann = gm.player("Ann", "ash")
    gm.do("hide ogre", FIGHT, "end", "end", "attack ogre ash")
    assert (ann.view["order"], ann.view["turn"]) == (["ash", "bryn", "rat"], None)
    assert "ogre" not in str([ann.view, ann.events, ann.action("ash", "attack")]).lower()
    assert "Ogre" not in ann.refused("end", "forbidden")


def test_a_tie_with_a_hidden_creature_is_rolled_off_unseen():
    gm = yard(live=True)
    ann = gm.player("Ann", "ash")
    gm.do("hide ogre", "fight dice=7,12,8,1,2,9")
    assert gm.view["order"] == ["bryn", "ogre", "ash", "rat"]
    assert "Ash rolls off" in gm.log
    assert "Ash rolls off" not in ann.log


def test_players_read_only_the_content_that_is_published_or_on_a_heros_sheet():
    gm = with_hero(
        'actions = ["Spark"]',
        'actions = [{name = "Spark"}, {name = "Doom"}]\nweapons = [{name = "Tusk", dice = "3d6"}]',
    )
    ann = gm.player("Ann", "ash")
    content = plain(gm.table.content(ann.seat))
    names = {entry["name"] for kind in content.values() for entry in kind}
    assert names >= {"Spark", "Cinder", "Fast Attack", "longbow"}
    assert names.isdisjoint({"Doom", "Tusk", "Toll", "Mire troll"})
    assert "Tusk" not in ann.refused("switch ash tus", "unknown")


def test_an_attack_offers_enemies_first_and_says_what_stands_in_the_way():
    gm = drawn("R#BA......O")
    attack = gm.action("bryn", "attack")
    rat, ogre, ash = attack["choices"]
    assert (attack["cost"], attack["detail"]) == ("2 AP", "Hand crossbow, 1d6 + 3")
    assert "wall" in rat["obstacle"]["message"]
    assert (ogre["obstacle"], ogre["notes"]) == (None, ["× 0.5 extended range"])
    assert ash["creature"] == "ash"


def test_every_button_works_exactly_when_it_shows_no_obstacle():
    gm = drawn("""
        AO..
        B+.R
    """)
    gm.do(FIGHT, "set ash statuses prone", "set ash carries spear,longbow", "set ash weapon dagger")
    for who in ("ash", "bryn"):
        for action in plain(gm.table.options(who))["actions"]:
            for choice in action["choices"] or [action]:
                if choice["command"]:
                    accepted = gm.reply(choice["command"])["ok"]
                    assert accepted == (not (action["obstacle"] or choice["obstacle"])), choice
                    if accepted:
                        gm.do("undo")
