def test_time_passes_on_the_bench(gm):
    gm.do("status ash blind rounds=2", "bench ash", "wait 12s", "unbench ash")
    assert gm["ash"]["statuses"] == []


def test_rounds_pass_on_the_bench(fight):
    fight.do("status bryn blind rounds=1", "bench bryn", "end", "end", "end", "unbench bryn")
    assert fight["bryn"]["statuses"] == []


def test_a_dying_clock_waits_on_the_bench(gm):
    gm.do("damage ash 20", "bench ash", "wait 1h", "unbench ash")
    assert (gm["ash"]["condition"], gm["ash"]["injuries"]) == ("dying", [])


def test_nothing_of_a_fight_comes_back_from_the_bench(fight):
    fight.do("set ash class fighter", "set ash mana 3", "prepare ash move")
    fight.do(
        "grapple ogre ash anyway dice=20,1", "bench ash", "remove ogre", "peace", "unbench ash"
    )
    assert [fight["ash"][key] for key in ("ap", "mana", "prepared", "statuses")] == [0, 0, None, []]


def test_a_benched_hero_gets_a_dropped_weapon_back_when_the_scene_changes(gm):
    gm.do({"verb": "prepare-scene", "toml": 'game = "fantasy-os"\nname = "Road"'})
    gm.do("drop ash", "bench ash", "scene road", "unbench ash")
    assert gm["ash"]["weapon"] == "mace"
