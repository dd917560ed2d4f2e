import pytest

from tabard import Table


@pytest.mark.parametrize(
    ("weapon", "sides", "total"),
    [
        ("dagger", 4, 13),
        ("sword", 6, 13),
        ("bow", 6, 13),
        ("spear", 8, 12),
        ("great-weapon", 10, 12),
        ("polearm", 12, 12),
    ],
)
def test_each_weapon_has_its_die_and_attribute(gm, weapon, sides, total):
    gm.do(f"set ada weapon {weapon}")
    gm.refused(f"strike ada brute dice=10,{sides + 1}", "dice")
    result = gm.do(f"strike ada brute dice=10,{sides}")
    assert (result["total"], result["damage"]) == (total, sides)


@pytest.mark.parametrize(("weapon", "ranged"), [("bow", True), ("polearm", False)])
def test_the_event_says_whether_it_was_a_shot(gm, weapon, ranged):
    gm.do(f"set ada weapon {weapon}", "strike ada brute dice=10,1")
    assert [each["fields"]["ranged"] for each in gm.events if each["kind"] == "strike"] == [ranged]


def test_bare_hands_deal_one_even_on_a_great_hit(gm):
    assert gm.do("strike rat ada dice=20")["damage"] == 1


def test_a_great_hit_rolls_one_more_die_unless_the_table_says_not(gm):
    assert gm.do("strike ada brute dice=18,2,3")["damage"] == 5
    assert gm.do("ruling great-hit-die off", "strike ada brute dice=18,2")["damage"] == 2


def test_defence_follows_the_armour(gm):
    assert (gm["ada"]["defence"], gm["bo"]["defence"]) == (13, 11)
    gm.do("ruling heavy-base 11")
    assert gm["bo"]["defence"] == 14


def test_a_natural_one_on_a_strike_is_a_complication(gm):
    assert gm.do("strike ada brute dice=1")["outcome"] == "complication"


def test_the_fallen_stop_at_zero_and_rise_when_healed(gm):
    gm.do("damage ada 99")
    assert (gm["ada"]["vitality"], gm["ada"]["condition"]) == (0, "fallen")
    gm.refused("strike ada rat")
    gm.do("heal ada 99")
    assert (gm["ada"]["vitality"], gm["ada"]["condition"]) == (6, "up")


def test_vitality_is_cut_by_a_falling_maximum_and_not_raised_by_a_rising_one(gm):
    gm.do("set ada endure -9", "set ada endure 4")
    assert (gm["ada"]["vitality"], gm["ada"]["max_vitality"]) == (1, 9)


def test_a_foes_defence_is_known_once_a_hero_has_struck_at_it(gm):
    ann = gm.player("Ann", "ada")
    gm.do("strike rat brute dice=5")
    assert ann["brute"]["defence"] is None
    ann.do("strike ada brute")
    assert ann["brute"]["defence"] == 11


def test_a_button_gives_the_rules_own_reason(gm):
    gm.do("fight dice=1,20")
    assert gm.action("ada", "strike")["obstacle"]["message"] == gm.refused("strike ada rat")


def test_a_condition_that_the_gm_sets_stands(gm):
    gm.do("set brute condition fallen")
    assert (gm["brute"]["condition"], gm["brute"]["vitality"]) == ("fallen", 0)
    gm.do("set brute condition up")
    assert (gm["brute"]["condition"], gm["brute"]["vitality"]) == ("up", 1)


def test_the_third_great_hit_is_a_wound_even_fights_apart(gm):
    gm.do("strike ada brute dice=18,1,1", "strike ada brute dice=17,1", "fight", "peace")
    gm.do("set brute defence 99", "strike ada brute dice=20,1,1")
    assert (gm["brute"]["great_hits"], gm["brute"]["wounds"]) == (2, [])
    gm.do("strike ada brute dice=20,1,1", 'name brute wound "Split brow"')
    assert (gm["brute"]["great_hits"], gm["brute"]["wounds"][0]["name"]) == (0, "Split brow")


def test_an_invoked_wound_hinders_one_roll(gm):
    gm.refused("invoke ada")
    gm.do("mark ada wound Limp", "invoke ada")
    assert gm.do("check ada wit 10 dice=15,3")["total"] == 3
    assert gm.do("check ada wit 10 dice=15")["total"] == 15


def test_a_great_hit_with_no_die_to_add_brings_a_boon(gm):
    gm.do("strike ada brute dice=20,1,1", "strike rat bo dice=20")
    assert (len(gm["ada"]["boons"]), len(gm["rat"]["boons"])) == (0, 1)


def test_only_the_gm_names_another_attribute(gm):
    gm.player("Ann", "ada").refused("strike ada brute attribute=wit", "forbidden")
    assert gm.do("strike ada brute attribute=wit dice=10")["total"] == 10


def test_a_declared_move_is_the_strike_and_the_gm_names_its_die(live):
    live.do("fight dice=20,1", "stance ada aggressive")
    live.do('declare ada brute brawn "Drop the chandelier" dice=9,10')
    assert live.answer("1d10")["damage"] == 10
    live.refused("strike ada brute")


def test_a_shield_guards_one_side_until_it_is_declared_anew(gm):
    gm.refused("guard bo brute")
    gm.do("equip bo shield=yes", "fight dice=20,1", "guard bo brute")
    gm.refused("guard bo rat")
    gm.do("end", "end", "end")
    gm.refused("guard bo rat")
    assert gm.do("strike brute bo dice=11")["outcome"] == "failure"
    assert gm.do("strike rat bo dice=11")["outcome"] == "success"


@pytest.mark.parametrize(
    ("fate", "condition", "vitality", "wounds"),
    [
        ("up", "up", 1, 0),
        ("wounded", "up", 1, 1),
        ("fallen", "fallen", 0, 0),
        ("dead", "dead", 0, 0),
    ],
)
def test_the_gm_chooses_the_fate_of_a_fallen_hero(live, fate, condition, vitality, wounds):
    live.do("fight", "damage ada 9", "damage rat 9", "peace")
    live.answer(fate)
    ada = live["ada"]
    assert (ada["condition"], ada["vitality"], len(ada["wounds"])) == (condition, vitality, wounds)
    assert live["rat"]["condition"] == "fallen"


def test_the_dead_are_past_healing(gm):
    gm.do("fate ada dead")
    gm.refused("heal ada 3")


@pytest.mark.parametrize(
    ("named", "covered"), [("c2", {"c1", "c3"}), ("a1", {"b1", "c1"}), ("b3", {"a3", "c3"})]
)
def test_on_a_map_a_shield_covers_a_compass_side(named, covered):
    squares = ["a1", "b1", "c1", "a2", "c2", "a3", "b3", "c3"]
    foes = "".join(f'{{ name = "Foe {at}", at = "{at}" }},' for at in squares)
    table = Table(
        'game = "engarde"\nmap = """...\n...\n..."""\n'
        f'creatures = [{{ name = "Bo", side = "party", at = "b2", shield = true }}, {foes}]'
    )
    table.run(f"guard bo foe-{named}")
    blows = {at: table.run(f"strike foe-{at} bo dice=2") for at in squares}
    shielded = {at for at in squares if "shield" in str(blows[at]["events"])}
    assert shielded == {named, *covered}
