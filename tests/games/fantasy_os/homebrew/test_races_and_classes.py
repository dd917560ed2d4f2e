from tests.games.fantasy_os.homebrew.forge import entry, forge

HOMEBREW = (
    entry("traits", "Stout", 'modifiers = [{to = "max-hp", add = "4"}]')
    + entry("traits", "Swift", 'modifiers = [{to = "movement", add = "2"}]')
    + entry("races", "Dwarf", 'modifiers = [{to = "str", add = "2"}]\ntraits = ["Stout"]')
    + entry(
        "classes",
        "Scout",
        """levels = [
          {level = 1, actions = ["Mend"], choose_traits = ["Swift"]},
          {level = 2, traits = ["Stout"], points = 1},
          {level = 3, choose_actions = ["Bolt", "Blast"]},
          {level = 4, choose_actions = ["Bolt", "Blast"]},
        ]""",
    )
)
ARRAY = "str=0 dex=3 con=2 wil=2 int=0 soc=-1"


def offered(gm, kind):
    return [each["label"] for each in gm.action("ash", f"choose-{kind}")["choices"]]


def test_a_class_brings_its_features_level_by_level():
    gm = forge(HOMEBREW, ash='class = "Scout"')
    assert (gm["ash"]["actions"], gm["ash"]["traits"]) == (["Mend"], [])
    gm.do("award ash 20")
    assert (gm["ash"]["traits"], gm["ash"]["hp"]) == (["Stout"], 19)
    assert gm["ash"]["choices"]["attribute"] == 1


def test_each_level_has_its_own_picks():
    gm = forge(HOMEBREW, ash='class = "Scout", level = 3')
    assert offered(gm, "feature") == ["Swift", "Bolt", "Blast"]
    gm.do("choose ash feature swift", "choose ash feature bolt")
    assert gm["ash"]["movement"] == 8
    assert "no class feature" in gm.refused("choose ash feature blast")
    gm.do("award ash 20")
    assert offered(gm, "feature") == ["Blast"]


def test_a_race_is_asked_for_only_at_a_table_with_its_own():
    assert "race" not in forge()["ash"]["choices"]
    gm = forge(HOMEBREW)
    assert "Dwarf" in offered(gm, "race")
    gm.do("choose ash race dwarf")
    assert [gm["ash"][key] for key in ("race", "str", "hp")] == ["Dwarf", 4, 14]


def test_a_player_makes_a_hero_of_the_tables_race_and_class():
    player = forge(HOMEBREW).player("Pat")
    assert "not a trait" in player.refused(f"create Dain {ARRAY} class=scout traits=stout")
    player.do(f"create Dain {ARRAY} race=dwarf class=scout traits=swift weapon=longsword")
    assert (player["dain"]["traits"], player["dain"]["hp"]) == (["Stout", "Swift"], 16)


def test_a_renamed_trait_is_followed_by_races_classes_and_sheets():
    gm = forge(
        HOMEBREW, ash='race = "Dwarf"', bryn='class = "Scout", level = 2', ogre='traits = ["Stout"]'
    )
    gm.do({"verb": "define", "kind": "trait", "was": "Stout", "entry": {"name": "Burly"}})
    assert [gm[who]["traits"] for who in ("ash", "bryn", "ogre")] == [["Burly"]] * 3


def test_a_choice_that_lowers_a_maximum_only_cuts_what_is_above_it():
    frail = 'modifiers = [{to = "max-hp", add = "-3"}, {to = "max-mana", add = "-3"}]'
    gm = forge(entry("races", "Frail", frail), ash="hp = 2, mana = 0")
    gm.do("choose ash race frail", "choose bryn race frail")
    assert [gm["ash"][key] for key in ("hp", "mana", "condition")] == [2, 0, "up"]
    assert (gm["bryn"]["hp"], gm["bryn"]["mana"]) == (7, 7)
