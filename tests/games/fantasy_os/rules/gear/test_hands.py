from tests.games.fantasy_os.scenes import FIGHT, ash_first, drawn, whole_round, with_hero


def test_drawing_and_stowing_cost_an_ap_only_together(fight):
    fight.do("end", "drop bryn", "draw bryn dagger")
    assert fight["bryn"]["ap"] == 3
    fight.do("stow bryn")
    assert fight["bryn"]["ap"] == 2
    whole_round(fight)
    fight.do("draw bryn dagger")
    assert fight["bryn"]["ap"] == 3


def test_a_full_hand_draws_nothing_and_an_empty_one_drops_nothing(gm):
    assert "in that hand" in gm.refused("draw bryn dagger")
    assert "no weapon" in gm.refused("drop rat")


def test_a_dropped_weapon_lies_on_its_square_for_anyone_next_to_it():
    gm = ash_first("A..B")
    gm.do("drop ash", "end")
    assert gm.view["dropped"] == [{"weapon": "mace", "at": "a1"}]
    assert "next to" in gm.refused("pick-up bryn")
    gm.do("move bryn b1", "use bryn mace")
    assert (gm["bryn"]["carries"], gm["bryn"]["ap"]) == (["dagger", "mace"], 1)


def test_a_thrown_weapon_lands_by_its_target_and_is_gathered_up_with_the_scene():
    gm = drawn("B..O")
    gm.do("switch bryn dagger", "attack bryn ogre thrown")
    assert (gm["bryn"]["weapon"], gm.view["dropped"][0]["at"]) == (None, "d1")
    gm.do({"verb": "prepare-scene", "toml": 'game = "fantasy-os"\nname = "Next"'}, "scene next")
    assert (gm["bryn"]["weapon"], gm.view["dropped"]) == ("dagger", [])


def test_the_offhand_attack_costs_one_ap_once_a_turn_and_adds_no_attribute():
    gm = with_hero('str = 3, weapon = "handaxe", carries = ["dagger", "mace"]')
    assert "light" in gm.refused("draw ash mace offhand")
    gm.do("draw ash dagger offhand", "fight dice=20,1")
    assert gm.do("attack ash ogre offhand dice=3")["damage"] == 3
    assert "this turn's offhand" in gm.refused("attack ash ogre offhand")
    whole_round(gm)
    gm.do("switch ash mace")
    assert "light weapon in each hand" in gm.refused("attack ash ogre offhand")


def test_a_second_weapon_takes_away_a_versatile_ones_larger_die():
    gm = with_hero('weapon = "spear", offhand = "dagger"')
    gm.refused("attack ash ogre dice=7", "dice")
    assert gm.do("stow ash offhand", "attack ash ogre dice=7")["damage"] == 7


def test_armour_changes_between_fights_and_wins_no_dp_until_a_rest(gm):
    assert "CON 3" in gm.refused("equip ash armour=heavy")
    gm.do("equip ash armour=light shield=yes")
    assert (gm["ash"]["dp"], gm["ash"]["max_dp"]) == (8, 10)
    gm.do(FIGHT)
    assert "until the fight is over" in gm.refused("equip ash shield=no")


def test_things_are_packed_handed_over_and_parted_with(gm):
    gm.do("pack ash Rope", "pack ash Spear", "give ash bryn rope", "unpack bryn dagger", FIGHT)
    gm.do("give ash bryn spear")
    assert (gm["bryn"]["items"], gm["bryn"]["carries"], gm["ash"]["ap"]) == (["Rope"], ["spear"], 2)


def test_gear_that_is_put_back_on_has_the_dp_that_it_had(gm):
    gm.do("damage ash 3", "equip ash armour=none", "equip ash armour=medium")
    assert gm["ash"]["dp"] == 5


def test_items_that_are_written_with_a_count_can_be_used():
    gm = with_hero('items = ["3 tonics", "2 buttons"]', 'items = [{name = "Tonic", heal = "2"}]')
    gm.do("use ash tonic")
    assert gm["ash"]["items"] == ["Tonic", "Tonic", "2 buttons"]


def test_no_natural_weapon_is_loot():
    claw = 'weapons = [{name = "Claw", dice = "1d4", light = true, natural = true}]'
    gm = drawn("AO", claw, Ogre='offhand = "Claw", carries = ["Claw", "dagger"]')
    gm.do("damage ogre 99", "loot")
    assert gm.view["loot"] == ["club", "dagger"]
    assert (gm["ogre"]["offhand"], gm["ogre"]["carries"]) == ("Claw", ["Claw"])
