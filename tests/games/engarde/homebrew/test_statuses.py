"""Giving and ending statuses in EnGarde."""

from tests.games.engarde.homebrew.tables import KNOWS, modifiers, spell, table


def test_a_status_takes_the_librarys_spelling_and_lasts_until_it_is_ended():
    gm = table()
    gm.do("status ada warded", "status ada Smug", "fight dice=20,1", "peace")
    assert gm["ada"]["statuses"] == ["Warded", "Smug"]
    gm.do("status ada smug off", "status ada smug off")
    assert (gm["ada"]["statuses"], gm.log[-1]) == (["Warded"], "Ada was not smug")
    gm.player("Ann", "ada").refused("status ada blessed", "forbidden")


def test_rounds_count_down():
    gm = table()
    gm.do("fight dice=20,1", "status ogre blinded rounds=2", "end", "end")
    assert gm["ogre"]["defence"] == 8
    gm.do("end", "end")
    assert gm["ogre"]["defence"] == 10


def test_the_immune_are_spared_unless_the_gm_insists():
    gm = table("", 'immune = ["Burning"]', more=spell('status = "burning"'), ada_keys=KNOWS)
    gm.do("cast ada feat ogre dice=12", "stunt Oil targets=ogre status=Burning")
    assert (gm["ogre"]["statuses"], gm.log[-1]) == ([], "Ogre cannot be Burning")
    assert "By Zzhide" in gm.refused("status ogre burning")
    gm.do("status ogre burning anyway")
    assert gm["ogre"]["statuses"] == ["Burning"]


def test_a_spell_cures():
    gm = table(more=spell('cures = ["Burning"]'), ada_keys=KNOWS)
    gm.do("status ada burning", "cast ada feat dice=12")
    assert gm["ada"]["statuses"] == []


def test_the_gm_is_offered_each_status_as_a_toggle():
    gm = table('immune = ["Burning"]')
    gm.do("status ada Smug")
    choices = {each["label"]: each for each in gm.action("ada", "status")["choices"]}
    assert (choices["Smug"]["current"], choices["Burning"]["obstacle"]["waivable"]) == (True, True)
    gm.do(choices["Smug"]["command"], choices["Warded"]["command"])
    assert gm["ada"]["statuses"] == ["Warded"]


def test_a_renamed_status_stays_on_its_bearer_and_in_every_word():
    gm = table(modifiers('to = "defence", add = "1", when = ["Warded"]'))
    gm.do("status ada warded")
    gm.do({"verb": "define", "kind": "status", "was": "Warded", "entry": {"name": "Chalked"}})
    assert (gm["ada"]["statuses"], gm["ada"]["defence"]) == (["Chalked"], 11)


def test_a_spell_and_a_status_of_one_name_both_hold():
    gm = table(more=spell('defence = 2, status = "Feat", rounds = 3'), ada_keys=KNOWS)
    gm.do("cast ada feat ada dice=12")
    assert gm["ada"]["defence"] == 12
    gm.do("status ada feat off")
    assert (gm["ada"]["defence"], gm["ada"]["statuses"]) == (10, [])


def test_a_status_outlasts_the_effect_that_its_own_trigger_leaves():
    reeling = '{name = "Reeling", triggers = [{on = "turn-start", defence = -2}]}'
    gm = table(more=f"statuses = [{reeling}]")
    gm.do("status ada reeling", "fight dice=20,1", "end", "end")
    assert (gm["ada"]["defence"], gm["ada"]["statuses"]) == (8, ["Reeling"])
    gm.do("peace")
    assert (gm["ada"]["defence"], gm["ada"]["statuses"]) == (10, ["Reeling"])
