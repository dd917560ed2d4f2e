"""The GM's latest edit wins, a rename reaches everything, and nothing is overwritten unasked."""

import tomllib

import pytest

from tabard.engine.scenes.uses import uses_by_name
from tests.tables import exported, plain, sit

CAVE = 'creatures = [{name = "Imp", like = "Imp", count = 2}]'


def with_zap(prep, damage):
    usual = "".join(f"{key} = {value!r}\n" for key, value in prep.words.usual.items())
    mage = f'creatures = [{{name = "Mage", {prep.words.spells} = ["Zap"]}}]'
    return f'{mage}\n[[{prep.words.spells}]]\nname = "Zap"\ndamage = "{damage}"\n{usual}'


def test_going_there_keeps_the_library_as_the_gm_last_left_it(prep):
    prep.prepare("Tower", with_zap(prep, "1d6"))
    assert prep.entries(prep.words.spells)["Zap"]["damage"] == "1d6"
    prep.spell("Zap", damage="3d6")
    prep.do("scene Tower", "scene Inn", "scene Tower afresh")
    assert prep.entries(prep.words.spells)["Zap"]["damage"] == "3d6"


def test_a_scenes_foes_follow_their_entry_but_for_what_the_scene_changed(prep):
    prep.do("new-scene Cave")
    prep.editor("Cave").do("add imp count=2", f"set imp-2 {prep.words.most} 30")
    prep.foe("Devil", most=9, was="Imp")
    prep.do("scene Cave")
    found = [(each["name"], each[prep.words.most]) for each in prep.foes()]
    assert found == [("Devil 1", 9), ("Devil 2", 30)]


def test_a_wounded_foe_still_comes_when_its_maximum_has_fallen_below_that(prep):
    prep.do("new-scene Cave")
    prep.editor("Cave").do("add imp", "damage imp-1 1")
    prep.foe("Imp", most=2)
    prep.do("scene Cave")
    assert prep["imp"][prep.words.health] == 2
    assert "which no longer fits" in prep.log[-1]


def test_a_rename_reaches_sheets_the_bench_entries_and_scenes_and_is_undone_whole(prep):
    spells = prep.words.spells
    prep.prepare("Tower", f'creatures = [{{name = "Mage", {spells} = ["zap"]}}]')
    prep.prepare("Cave", CAVE)
    prep.do("scene Cave", "scene Inn", f"set ada {spells} Zap", f"set bo {spells} Zap", "bench bo")
    prep.spell("Bolt of woe", was="Zap", damage="1d4")
    assert prep.entries("bestiary")["Imp"][spells] == ["Bolt of woe"]
    prep.do("unbench bo", "scene Tower")
    assert [prep.known_by(each) for each in ("ada", "bo", "mage")] == [["Bolt of woe"]] * 3
    prep.do("scene Cave")
    assert prep.known_by("imp-1") == ["Bolt of woe"]
    assert "Zap" not in prep.entries(spells)
    prep.do("undo", "undo", "undo", "undo", "scene Tower")
    assert prep.known_by("mage") == prep.known_by("ada") == ["Zap"]


def test_a_scene_opens_though_the_making_of_its_foe_was_undone(prep):
    prep.prepare("Cave", CAVE)
    prep.do("undo", "undo")
    assert "Imp" not in prep.entries("bestiary")
    prep.do("scene Cave")
    assert (prep.known_by("imp-1"), prep["imp-1"][prep.words.most]) == (["Zap"], 7)
    assert "Back in the library, since this scene needs it: Zap and Imp" in prep.log


def test_forgetting_says_all_that_uses_the_entry(prep):
    spell, spells = prep.words.spell, prep.words.spells
    prep.prepare("Tower", f'creatures = [{{name = "Mage", {spells} = ["Zap"]}}]')
    prep.do(f"set bo {spells} Zap", "bench bo")
    assert prep.refused(f"forget-entry {spell} zap") == (
        "Zap is used by Bo on the bench, the foe Imp and the scene Tower. Change that first."
    )
    found = plain(uses_by_name(prep.table.look_with_scenes()))[spells]["Zap"]
    assert [each["where"] for each in found] == ["bench", "library", "scene"]


def test_a_foe_that_only_a_scene_uses_can_be_forgotten_anyway(prep):
    prep.prepare("Cave", CAVE)
    assert "the scene Cave" in prep.refused("forget-entry foe imp")
    prep.do("forget-entry foe imp anyway", "scene Cave")
    assert len(prep.foes()) == 2


@pytest.mark.parametrize(
    ("keep", "library", "known"),
    [
        ("theirs", {"Zap": "2d6"}, "Zap"),
        ("mine", {"Zap": "1d4"}, "Zap"),
        ("both", {"Zap": "1d4", "Zap (imported)": "2d6"}, "Zap (imported)"),
    ],
)
def test_the_gm_chooses_what_is_kept_when_a_name_is_taken(prep, keep, library, known):
    toml = f'game = "{prep.words.game}"\n{with_zap(prep, "2d6")}'
    (conflict,) = prep.do({"verb": "conflicts", "toml": toml})["conflicts"]
    assert conflict["differences"] == [{"field": "damage", "mine": "1d4", "theirs": "2d6"}]
    prep.prepare("Tower", with_zap(prep, "2d6"), keep_each={conflict["key"]: keep})
    prep.do("scene Tower")
    spells = prep.entries(prep.words.spells)
    assert {name: each["damage"] for name, each in spells.items() if "Zap" in name} == library
    assert prep.known_by("mage") == [known]


def test_two_scenes_each_keep_their_own_guard(prep):
    for name, most in (("Gate", 11), ("Keep", 22)):
        prep.prepare(name, f'creatures = [{{name = "Warder", {prep.words.most} = {most}}}]')
    for name, most in (("Gate", 11), ("Keep", 22), ("Gate", 11)):
        prep.do(f"scene {name} afresh", "add warder")
        assert [each[prep.words.most] for each in prep.foes()] == [most, most]


def test_a_files_entries_can_join_the_library_at_once(prep):
    prep.prepare("Gate", 'creatures = [{name = "Warder"}]')
    prep.prepare("Keep", 'creatures = [{name = "Castellan"}]', to_library=True)
    assert {"Warder", "Castellan"} & prep.entries("bestiary").keys() == {"Castellan"}


def test_the_editor_keeps_a_typed_number_code_fences_and_fog_strokes(prep):
    notes = "Read aloud:\n```text\nBeware\n```\nThen\u00a0wait."
    prep.prepare("Vault", f'''notes = """{notes}"""\nmap = """\n.#...\n.#...\n"""''')
    editor = prep.editor("Vault")
    editor.do("set ada at a1", "set bo at a2", 'quick-foe "Agent 47" at=c1', "add imp at=e1")
    editor.do('set imp-1 name "Imp 9"', "fog on", "fog lift d1:e2", "fog cover a2")
    elsewhere = sit(exported(prep.table, "Vault"))
    prep.do("scene Vault")
    for gm in (prep, elsewhere):
        assert {"Agent 47", "Imp 9"} <= {each["name"] for each in gm.view["creatures"].values()}
        assert [row[3:] for row in plain(gm.table.board())["fog"]] == ["22", "22"]
    assert tomllib.loads(exported(prep.table, "Vault"))["notes"] == notes


def test_a_renamed_hero_is_placed_and_not_cloned(prep):
    prep.prepare("Yard", 'map = "....."')
    prep.do("set ada name Adela")
    prep.editor("Yard").do("set adela at e1")
    prep.do("set ada name Adelaide", "scene Yard")
    assert {key: each["at"] for key, each in prep.view["creatures"].items()}.keys() == {"ada", "bo"}
    assert (prep["ada"]["name"], prep["ada"]["at"]) == ("Adelaide", "e1")


def test_an_editor_knows_when_the_library_has_moved_on_but_not_for_notes(prep):
    prep.do("new-scene Cave", "new-scene Tower")
    cave, tower = prep.editor("Cave"), prep.editor("Tower")
    cave.do("add imp")
    tower.do("add imp")
    prep.do("scene-notes Cave Mind the gap")
    cave.do("add imp")
    assert prep.scenes()["Cave"]["notes"] == "Mind the gap"
    prep.foe("Imp", most=8)
    assert "changed elsewhere" in cave.refused("add imp")


def test_an_editor_knows_when_a_hero_has_joined_but_not_when_one_is_hurt(prep):
    prep.do("new-scene Cave")
    cave = prep.editor("Cave")
    prep.do("damage ada 1")
    assert cave.table.is_current
    prep.do("quick-foe Cy side=party")
    assert not cave.table.is_current
    assert prep.editor("Cave").view["creatures"].keys() == {"ada", "bo", "cy"}


def test_a_scene_goes_out_with_the_meaning_that_it_came_in_with(prep):
    body = with_zap(prep, "1d4").replace(
        "creatures = [", 'creatures = [{name = "Imp", like = "Imp", count = 2, hidden = true}, '
    )
    prep.prepare("Tower", f"rulings = {{open-stats = true}}\n{body}")
    prep.do(
        "rename-scene Tower Spire", "remove ada", "remove bo", "ruling open-stats on", "scene Spire"
    )
    elsewhere = sit(exported(prep.table, "Spire"))
    assert (elsewhere.view["name"], elsewhere.view["rulings"]["open-stats"]) == ("Spire", True)
    assert elsewhere.view["creatures"] == prep.view["creatures"]


def test_what_was_explored_survives_resizing_and_turning_the_fog_off(prep):
    prep.do("map 5 1", "set ada at a1", "set bo at b1", "fog on", "paint wall c1")
    prep.do("map 7 2", "paint wall a2:g2", "fog off", "fog on")
    assert plain(prep.table.board())["fog"][0].startswith("22211")
    prep.do("fog reset")
    assert plain(prep.table.board())["fog"][0] == "2220000"


def test_conflicts_can_be_asked_of_a_scene_whose_map_comes_apart_from_it():
    gm = sit('game = "engarde"')
    toml = 'game = "engarde"\ncreatures = [{name = "Rat", at = "b2"}]'
    assert gm.do({"verb": "conflicts", "toml": toml}) == {"conflicts": []}


def test_a_forgotten_entry_comes_back_as_it_was_last_edited(prep):
    prep.prepare("Cave", CAVE)
    prep.spell("Hex", damage="5d4")
    prep.foe("Demon", most=33, spells=["Hex"], was="Imp")
    prep.do("forget-entry foe demon anyway", f"forget-entry {prep.words.spell} hex anyway")
    prep.do("scene Cave")
    assert prep.entries("bestiary")["Demon"][prep.words.most] == 33
    assert [each[prep.words.most] for each in prep.foes()] == [33, 33]
    assert prep.entries(prep.words.spells)["Hex"]["damage"] == "5d4"


@pytest.mark.parametrize(
    ("keep", "left"), [("theirs", ["Solo"]), ("mine", ["Imp", "Solo"]), ("both", ["Imp", "Solo"])]
)
def test_replacing_a_kind_drops_the_tables_own_entries_only_for_theirs(prep, keep, left):
    toml = f'game = "{prep.words.game}"\nreplace = ["bestiary"]\nbestiary = [{{name = "Solo"}}]'
    prep.do({"verb": "import", "toml": toml, "keep": keep})
    assert sorted(prep.entries("bestiary").keys() - {"Ada", "Bo"}) == left


def test_a_scene_says_when_the_library_has_another_entry_by_the_name_of_its_own(prep):
    for name, damage in (("X", "1d4"), ("Y", "6d6")):
        prep.prepare(name, with_zap(prep, damage).replace("Zap", "Bolt"))
    prep.do("scene X")
    assert not [line for line in prep.log if "had another" in line]
    prep.do("scene Y")
    assert [line for line in prep.log if "had another Bolt" in line]


def test_a_file_may_call_a_hero_by_any_name_that_they_have_had(prep):
    prep.do("set ada name Robin", "set ada name Jay")
    prep.prepare("Nest", 'creatures = [{name = "Robin", side = "party"}]')
    prep.do("scene Nest")
    assert sorted(each["name"] for each in prep.view["creatures"].values()) == ["Bo", "Jay"]


def test_scenes_whose_names_have_no_letters_are_told_apart(prep):
    prep.do('new-scene "???"', "new-scene 🐉", "scene 🐉")
    assert prep.view["name"] == "🐉"
    prep.refused("new-scene 🐉")


def test_a_foe_with_a_heros_name_leaves_the_hero_unnumbered(prep):
    prep.foe("Ada", most=5)
    prep.do("new-scene Cave")
    prep.editor("Cave").do("add ada")
    editor = prep.editor("Cave")
    assert [each["name"] for each in editor.view["creatures"].values()] == ["Ada", "Bo", "Ada 2"]
    editor.do("add imp")
    prep.do("scene Cave")
    heroes = [each["name"] for each in prep.view["creatures"].values() if each["hero"]]
    assert heroes == ["Ada", "Bo"]
