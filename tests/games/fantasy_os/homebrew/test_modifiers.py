import json

import pytest

from tests.games.fantasy_os.homebrew.forge import FIGHT, entry, forge, modifying, parts, with_trait
from tests.games.fantasy_os.scenes import with_hero
from tests.tables import plain

HALVED = 'to = "damage-taken", times = 0.5'


def test_damage_is_additions_then_multipliers_then_one_rounding_then_the_targets_additions():
    gm = forge(
        entry("traits", "Fury", 'modifiers = [{to = "damage", add = "1d4", times = 1.5}]')
        + entry("traits", "Hide", f'modifiers = [{{{HALVED}, add = "-2"}}]'),
        ash='traits = ["Fury"]',
        ogre='traits = ["Hide"]',
    )
    assert gm.do("attack ash ogre dice=5,4") == {"damage": 6}
    assert parts(gm, "attack") == [
        *(("Mace", 5), ("STR", 2), ("Fury", 4)),
        *(("Fury", 1.5), ("Hide", 0.5), ("Hide", -2)),
    ]


def test_times_0_is_a_certain_0_whatever_is_added_last():
    gm = modifying("ogre", 'to = "damage-taken", times = 0, add = "3"')
    assert gm.do("odds attack ash ogre")["damage"] == {"0": "1"}
    assert gm.do("odds cast bryn bolt ogre")["damage"] == {"0": "1"}
    assert gm.do("attack ash ogre dice=5") == {"damage": 0}


def test_what_the_target_takes_off_may_leave_0_but_halving_leaves_1():
    armoured = modifying("ogre", 'to = "damage-taken", add = "-9"')
    assert armoured.do("attack ash ogre dice=5") == {"damage": 0}
    assert modifying("ogre", HALVED).do("attack bryn ogre dice=1") == {"damage": 1}


def test_a_decimal_multiplier_is_exact():
    gm = modifying("ash", 'to = "damage-taken", times = 0.7')
    gm.do("set ash max_hp 100", "set ash hp 100", "damage ash 90 type=cold")
    assert gm["ash"]["hp"] == 37


@pytest.mark.parametrize(
    ("line", "taken"),
    [
        ("attack ash ogre dice=4", 3),
        ("cast bryn bolt ogre dice=4,4", 4),
        ("stunt Rockfall targets=ogre damage=8", 4),
        ("fall ogre 2 dice=2", 4),
        ("damage ogre 8 type=fire", 4),
        ("damage ogre 8", 8),
    ],
)
def test_every_kind_of_damage_but_the_gms_plain_one_meets_a_resistance(line, taken):
    gm = modifying("ogre", HALVED)
    gm.do(line)
    assert gm["ogre"]["hp"] == 40 - taken


@pytest.mark.parametrize("line", ["stunt Rockfall targets=bryn damage=4", "fall bryn 1 dice=2"])
def test_forewarn_counts_against_a_stunt_and_a_fall(line):
    gm = forge(ash='class = "protector"')
    gm.do("cast ash forewarn bryn", line)
    assert gm["bryn"]["hp"] == 7


@pytest.mark.parametrize(
    ("word", "with_the_mace", "with_the_sling", "with_a_bolt"),
    [
        ("melee", 10, 0, 0),
        ("ranged", 0, 10, 0),
        ("spell", 0, 0, 10),
        ("physical", 10, 10, 0),
        ("fire", 0, 0, 10),
        ("mace", 10, 0, 0),
        ("dex", 0, 10, 0),
    ],
)
def test_the_words_for_how_it_is_done(word, with_the_mace, with_the_sling, with_a_bolt):
    gm = modifying("ogre", f'to = "damage-taken", add = "10", when = ["{word}"]')
    assert gm.do("attack ash ogre dice=1")["damage"] == 3 + with_the_mace
    assert gm.do("attack bryn ogre dice=1")["damage"] == 1 + with_the_sling
    assert gm.do("cast bryn bolt ogre dice=1,1")["damage"] == 2 + with_a_bolt


@pytest.mark.parametrize(
    ("word", "making_it_hold"),
    [
        ("bloodied", "damage ash 5"),
        ("silenced", "status ash silenced"),
        ("target:bloodied", "set ogre hp 20"),
        ("target:blind", "status ogre blind"),
    ],
)
def test_the_words_for_how_the_two_stand(word, making_it_hold):
    gm = modifying(
        "ash",
        f'to = "damage", add = "10", when = ["{word}"]',
        f'to = "damage", add = "1", unless = ["{word}"]',
    )
    assert gm.do("attack ash ogre dice=1") == {"damage": 4}
    assert gm.do(making_it_hold, "attack ash ogre dice=1") == {"damage": 13}


def test_a_modifiers_dice_are_never_critical_and_are_rolled_once_for_an_area():
    gm = modifying("bryn", 'to = "damage", add = "1d4"')
    assert gm.do("attack bryn ogre dice=1,4") == {"damage": 5}
    dealt = gm.do("cast bryn blast ogre also=ash dice=1,1,4,19,2")["dealt"]
    assert dealt == {"ash": 3, "ogre": 6}


def test_checks_saves_and_initiative_are_three_things():
    gm = modifying(
        "ogre",
        'to = "check", add = "1d4", tip = "advantage", when = ["str"]',
        'to = "save", add = "5", when = ["fire"]',
        'to = "initiative", add = "30"',
    )
    assert gm.do("check ogre body-str 10 dice=3,7,4")["total"] == 11
    assert gm.do("check ogre dex 10 dice=3")["total"] == 3
    assert gm.do("cast bryn blast ogre dice=4,4,5")["damage"] == 4
    gm.do("stunt Flare targets=ogre damage=8 damage_type=fire save=dex dice=7")
    assert gm["ogre"]["hp"] == 32
    gm.do(FIGHT)
    assert (gm.view["turn"], gm["ogre"]["initiative"]) == ("ogre", 38)


def test_the_odds_of_a_check_count_a_modifiers_dice():
    gm = modifying("bryn", 'to = "check", add = "1d4"')
    assert gm.do("odds check bryn wil 15")["outcomes"]["success"] == "3/8"


def test_healing_is_what_the_holder_gives():
    gm = modifying("bryn", 'to = "healing", add = "1", times = 2')
    gm.do("damage ogre 30", "cast bryn mend ogre dice=2", "stunt Aid who=bryn targets=ogre heal=1")
    assert gm["ogre"]["hp"] == 20


@pytest.mark.parametrize(
    ("to", "changes"),
    [
        ("movement", {"movement": 8}),
        ("max-hp", {"max_hp": 12, "hp": 12}),
        ("max-dp", {"max_dp": 2, "dp": 2}),
        ("max-mana", {"max_mana": 12, "mana": 12}),
        ("spell-power", {"spell_power": 4}),
        ("ap", {"max_ap": 5}),
        ("con", {"con": 2, "max_hp": 12}),
        ("wil", {"wil": 2, "max_mana": 12}),
        ("int", {"int": 2, "spell_power": 4}),
        ("soc", {"soc": 2}),
    ],
)
def test_the_sheet_includes_modifiers(to, changes):
    sheet = modifying("ash", f'to = "{to}", add = "level + 1"')["ash"]
    assert {key: sheet[key] for key in changes} == changes
    assert "Knack" in [p["label"] for each in sheet["explained"].values() for p in each["parts"]]


def test_a_modified_attribute_and_ap_count_in_play():
    gm = modifying("ash", 'to = "str", add = "2"', 'to = "ap", add = "1"')
    gm.do(FIGHT, "attack ash ogre dice=1", "attack ash ogre dice=1")
    assert parts(gm, "attack") == [("Mace", 1), ("STR", 2), ("Knack", 2)]
    assert gm.action("ash", "attack")["detail"] == "Mace, 1d6 + 4"


def test_a_maximum_that_falls_cuts_the_current_value():
    raised = ", ".join(f'{{to = "max-{pool}", add = "5"}}' for pool in ("hp", "dp", "mana"))
    gm = forge(entry("statuses", "Swollen", f"modifiers = [{raised}]"))
    gm.do("status ash swollen", "long-rest ash")
    assert [gm["ash"][pool] for pool in ("hp", "dp", "mana")] == [15, 5, 15]
    gm.do("status ash swollen off")
    assert [gm["ash"][pool] for pool in ("hp", "dp", "mana")] == [10, 0, 10]


def test_a_weapon_counts_only_in_hand_and_an_item_while_it_is_carried():
    tough = 'modifiers = [{to = "max-hp", add = "5"}]'
    gm = forge(
        entry("weapons", "Oak", f'dice = "1d4"\n{tough}') + entry("items", "Charm", tough),
        ash='carries = ["Oak"], items = ["Charm"]',
    )
    assert gm["ash"]["max_hp"] == 15
    gm.do("switch ash oak", "heal ash 9")
    assert gm["ash"]["hp"] == 20
    gm.do("stow ash", "unpack ash charm")
    assert (gm["ash"]["hp"], gm["ash"]["max_hp"]) == (10, 10)


def test_a_status_changes_a_number_that_was_set_by_hand_and_a_style_does_not():
    gm = forge(ash='style = "Skirmisher"')
    gm.do("status ash prone", "adjust ash movement 2")
    assert gm["ash"]["movement"] == 5
    gm.do("set ash movement 1")
    assert gm["ash"]["movement"] == 1


def test_a_style_written_with_the_released_keys_works_and_keeps_them():
    gm = forge(entry("styles", "Old", "melee_damage = 3\ndp = 2"), ash='style = "Old"')
    assert (gm.do("attack ash ogre dice=1"), gm["ash"]["dp"]) == ({"damage": 6}, 2)
    (old,) = (each for each in plain(gm.table.content())["styles"] if each["name"] == "Old")
    assert (old["melee_damage"], old["modifiers"]) == (3, [])


def test_prone_works_in_a_library_with_no_statuses():
    gm = with_hero('str = 2, weapon = "mace"', 'replace = ["statuses"]\nstatuses = []')
    assert plain(gm.table.content())["statuses"] == []
    gm.do("status ogre prone")
    assert (gm.do("attack ash ogre dice=4"), gm["ogre"]["movement"]) == ({"damage": 9}, 3)


def test_immunity_keeps_a_status_off_unless_the_gm_insists():
    gm = with_trait("ogre", 'immune = ["grappled"]')
    assert "Knack" in gm.refused("status ogre grappled")
    gm.do("grapple ash ogre dice=19,2", "stunt Net targets=ogre status=grappled")
    assert gm["ogre"]["statuses"] == []
    gm.do("status ogre grappled force")
    assert gm["ogre"]["statuses"] == ["grappled"]


def test_a_renamed_status_keeps_its_rules_and_its_timer():
    quick = 'modifiers = [{to = "movement", add = "2"}]'
    gm = forge(entry("statuses", "Quick", quick))
    gm.do("status ash quick rounds=1")
    gm.do(
        {
            "verb": "define",
            "kind": "status",
            "was": "Quick",
            "entry": f'{{name = "Very quick", {quick}}}',
        }
    )
    assert (gm["ash"]["statuses"], gm["ash"]["movement"]) == (["very-quick"], 8)
    gm.do("short-rest bryn dice=1")
    assert gm["ash"]["statuses"] == []


def all_that_reaches(player):
    options, content = player.table.options("ash", player.seat), player.table.content(player.seat)
    return json.dumps([player.view, player.events, plain(options), plain(content)]).lower()


def test_a_foes_trait_has_no_name_for_players_and_is_not_in_their_odds():
    gm = with_trait(
        "ogre",
        f'modifiers = [{{{HALVED}}}, {{to = "check", tip = "advantage"}}]\nimmune = ["grappled"]\n'
        'triggers = [{on = "hurt", at = "other", damage = "1"}]',
    )
    player = gm.player("Pat", "ash")
    assert player.do("odds attack ash ogre") == forge().player("Pat", "ash").do(
        "odds attack ash ogre"
    )
    gm.do("attack ash ogre dice=4", "grapple ash ogre dice=19,2,2")
    assert parts(player, "attack")[-1] == ("something unknown", 0.5)
    assert "knack" not in all_that_reaches(player)
    assert gm.action("ash", "attack")["choices"][0]["marks"] == ["Knack"]


def test_a_secret_status_on_a_hero_has_no_name_either():
    keys = 'modifiers = [{to = "damage", add = "-1"}, {to = "str", add = "1"}]'
    gm = forge(entry("statuses", "Jinxed", keys))
    player = gm.player("Pat", "ash")
    gm.do("status ash jinxed secret", "attack ash ogre dice=4")
    assert parts(gm, "attack")[-1] == ("Jinxed", -1)
    assert "jinxed" not in all_that_reaches(player)


def test_another_name_for_one_of_the_books_statuses_means_it_everywhere():
    dazzle = entry("actions", "Dazzle", 'status = "Blinded"')
    rules = 'immune = ["Blinded"]\n'
    rules += 'modifiers = [{to = "movement", add = "-2", when = ["Blinded"]}]'
    gm = with_trait("ogre", rules, dazzle)
    assert "cannot be Blind" in gm.refused("status ogre blind")
    gm.do("status ogre blind anyway")
    assert gm["ogre"]["movement"] == 4
