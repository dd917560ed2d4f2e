import pytest

from tests.games.fantasy_os.scenes import ash_first, drawn, whole_round, with_hero

# Bryn's SP is 4, so her spells are resisted on 12.
SPELLS = """actions = [
  { name = "Zap", spell = true, mana = 2, range = 4, damage = "1d6 + SP", save = "con" },
  { name = "Boom", spell = true, range = 6, radius = 1.5, damage = "2d6", save = "dex" },
  { name = "Gloom", spell = true, ap = 1, save = "wil", status = "blind", rounds = 2 },
  { name = "Gust", ap = 1, range = 6, push = 3, uses = 1 },
  { name = "Balm", spell = true, range = 0, radius = 2, targets = "allies", heal = "level + INT" },
  { name = "Shell", ap = 1, targets = "self", dp = "LvlB", cures = ["Silenced"] },
]"""
CASTER = {"Bryn": 'actions = ["Zap", "Boom", "Gloom", "Gust", "Balm", "Shell"]'}


def table(drawing):
    return drawn(drawing, SPELLS, **CASTER)


@pytest.mark.parametrize(("save", "damage"), [(11, 9), (12, 4)])
def test_reaching_the_number_halves_the_damage(save, damage):
    assert table("B.O").do(f"cast bryn zap ogre dice=5,{save}")["damage"] == damage


def test_naturals_count_on_a_save_and_the_base_is_a_setting():
    gm = table("B.O")
    assert gm.do("ruling save-base 30", "cast bryn zap ogre dice=6,20")["damage"] == 5
    assert gm.do("ruling save-base 0", "set ogre con 9", "cast bryn zap ogre dice=6,1") == {
        "dealt": {"ogre": 10},
        "damage": 10,
    }


def test_only_full_cover_bears_on_a_spell_and_multiplies_with_the_save():
    gm = table("B.oO")
    assert gm.do("status ogre prone", "cast bryn zap ogre dice=5,2")["damage"] == 9
    assert gm.do("take-cover ogre", "cast bryn zap ogre dice=5,19")["damage"] == 2


def test_range_is_inclusive_and_none_means_sight():
    table("B...O").do("cast bryn zap ogre")
    assert "reaches 4" in table("B....O").refused("cast bryn zap ogre")
    assert "needs sight" in table("B#O").refused("cast bryn gloom ogre")


def test_an_area_rolls_once_and_catches_allies():
    gm = table("B...A.\n....O.\n.....R")
    caught = gm.do("area bryn boom d1")["caught"]
    assert [each["id"] for each in caught] == ["ash", "ogre"]
    assert gm.do("cast bryn boom d1 dice=4,5,11,11")["dealt"] == {"ash": 4, "ogre": 9}


def test_an_area_catches_the_hidden_without_telling_of_them():
    gm = table("B...OR")
    ann = gm.player("Ann", "bryn")
    gm.do("hide ogre")
    assert [each["id"] for each in ann.do("area bryn boom e1")["caught"]] == ["rat"]
    assert ann.action("bryn", "cast-boom")["choices"][0]["notes"] == ["Catches Rat"]
    assert list(ann.do("cast bryn boom e1")["dealt"]) == ["rat"]
    assert gm["ogre"]["hp"] < 90
    assert "Ogre" not in str(ann.events)


def test_with_no_map_the_caster_says_who_is_caught():
    gm = with_hero('actions = ["Boom"]', SPELLS)
    assert gm.do("cast ash boom ogre also=ash dice=1,2,2,2")["dealt"] == {"ash": 3, "ogre": 3}


def test_a_status_ends_as_its_casters_turn_comes():
    gm = ash_first("AB.O", SPELLS, **CASTER)
    gm.do("end", "cast bryn gloom ogre dice=2")
    whole_round(gm)
    gm.do("end", "end")
    assert gm["ogre"]["statuses"] == ["blind"]
    gm.do("end")
    assert gm["ogre"]["statuses"] == []


def test_outside_a_fight_a_status_runs_by_the_clock_and_never_shortens_a_lasting_one():
    gm = table("B.O")
    gm.do("cast bryn gloom ogre dice=2", "wait 11s")
    assert gm["ogre"]["statuses"] == ["blind"]
    gm.do("wait 1s")
    assert gm["ogre"]["statuses"] == []
    gm.do("status ogre blind", "cast bryn gloom ogre dice=2", "wait 1h")
    assert gm["ogre"]["statuses"] == ["blind"]


def test_resisting_avoids_the_rest():
    gm = table("B.O")
    gm.do("cast bryn gloom ogre dice=12")
    assert gm["ogre"]["statuses"] == []


def test_the_silenced_use_skills_but_not_spells_and_the_blind_aim_at_squares():
    gm = table("B.O")
    gm.do("status bryn silenced", "status bryn blind")
    assert "speech" in gm.refused("cast bryn zap c1")
    gm.do("cast bryn shell")
    assert "Blind" in gm.refused("cast bryn zap ogre")
    assert gm.do("cast bryn zap c1 dice=1,2")["damage"] == 5


def test_a_limited_action_comes_back_with_a_rest_and_extra_dp_go():
    gm = table("BO....")
    gm.do("cast bryn gust ogre", "cast bryn shell")
    assert (gm["ogre"]["at"], gm["bryn"]["dp"]) == ("e1", 2)
    assert "between rests" in gm.refused("cast bryn gust ogre")
    gm.do("short-rest bryn", "cast bryn gust ogre")
    assert gm["bryn"]["dp"] == 0


def test_an_aura_for_allies_passes_enemies_by():
    gm = table("ABO")
    gm.do("damage ash 13", "damage ogre 5", "cast bryn balm")
    assert (gm["ash"]["hp"], gm["ogre"]["hp"]) == (10, 85)


def test_what_cannot_be_cast_says_why():
    gm = table("ABO")
    assert "does not know" in gm.refused("cast ash zap ogre")
    assert "Name what" in gm.refused("cast bryn zap", "malformed")
    assert "takes 2 Mana, not 3" in gm.refused("cast bryn zap ogre mana=3")
    assert "centred on its user" in gm.refused("cast bryn shell ash")


def test_a_button_says_what_the_spell_does_in_these_hands():
    zap = table("B.O").action("bryn", "cast-zap")
    assert (zap["cost"], zap["detail"]) == (
        "2 AP, 2 Mana",
        "1d6 + 4 damage · CON 12 resists · 4 sq",
    )


def test_an_item_works_once():
    gm = drawn("AB", Ash='items = ["healing-draught"]')
    gm.do("damage bryn 11", 'use ash "healing draught" bryn dice=1,1')
    assert (gm["bryn"]["hp"], gm["bryn"]["condition"], gm["ash"]["items"]) == (3, "up", [])
    assert "has no Healing draught" in gm.refused('use ash "healing draught"')


def test_a_spell_that_takes_more_mana_says_the_least_that_it_takes():
    gm = with_hero('class = "ranger", level = 4, wil = 2, actions = ["Stoke", "Cinder"]')
    least = {
        each: gm.action("ash", each)["least"] for each in ("cast-stoke", "cast-cinder", "attack")
    }
    assert least == {"cast-stoke": {"mana": 2}, "cast-cinder": {}, "attack": {}}
