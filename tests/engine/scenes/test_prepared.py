import pytest

from tabard.engine.game.registry import find_game, game_ids
from tabard.engine.scenes.outlines import outlines
from tabard.engine.scenes.reading import read_scene, read_starter
from tabard.engine.table.history import MemoryHistory
from tabard.engine.table.table import Table
from tests.engine.quay import QUAY
from tests.tables import Sitting, exported, sit

LOFT = '''
game = "engarde"
name = "The SECRET loft"
notes = "SECRET plans"
map = """
....
....
"""
weapons = [{name = "Hook", damage = "1d4"}]
creatures = [
    {name = "Ada", side = "party", at = "d2", edge = -1},
    {name = "Cy", side = "party", at = "a2"},
    {name = "Thug", count = 2, at = "a1", weapon = "hook"},
    {name = "Lurker"},
]
'''


def prepare(toml, **more):
    return {"verb": "prepare-scene", "toml": toml, **more}


def names(gm):
    return [each.name for each in outlines(gm.table.look_with_scenes())]


@pytest.mark.parametrize("game", game_ids())
def test_a_starter_campaign_can_go_through_all_of_its_scenes_and_back(game):
    gm = Sitting(Table.start(read_starter(find_game(game))))
    heroes = {key for key, each in gm.view["creatures"].items() if each["hero"]}
    assert len(names(gm)) == len(gm.table.game.starter_scenes + gm.table.game.sample_dungeon)
    for name in reversed(names(gm)):
        gm.do({"verb": "scene", "name": name})
        assert gm.view["name"] == name
        assert heroes <= set(gm.view["creatures"])


def test_heroes_carry_over_whole_and_an_entry_only_places_them(gm, ann):
    gm.do(prepare(LOFT), "damage ada 2", "wait 3h", "ruling open-stats on")
    before = gm["ada"]
    gm.do("scene the secret loft")
    assert [gm["ada"][key] for key in ("edge", "vitality", "at")] == [2, before["vitality"], "d2"]
    assert (gm.view["seconds"], gm.view["rulings"]["open-stats"]) == (3 * 3600, True)
    assert ann.view["seat"]["heroes"] == ["ada"]
    assert gm["cy"]["hero"]
    assert len({each["at"] for each in gm.view["creatures"].values()} - {None}) == 6


def test_ids_are_never_reused_though_one_who_returns_keeps_their_name(gm):
    gm.do(prepare(LOFT), "scene the secret loft")
    assert list(gm.view["creatures"]) == ["ada", "bo", "cy", "thug-3", "thug-4", "lurker-2"]
    assert gm["lurker-2"]["name"] == "Lurker"


def test_a_hero_who_was_removed_does_not_come_back(gm):
    gm.do(prepare(LOFT), "remove ada", "scene the secret loft")
    assert not any(key.startswith("ada") for key in gm.view["creatures"])


def test_a_hero_for_whom_the_map_has_no_room_gets_no_square(gm):
    gm.do(prepare('game = "engarde"\nname = "Cell"\nmap = "#.#"'), "scene cell")
    assert [gm["ada"]["at"], gm["bo"]["at"]] == ["b1", None]


def test_going_to_a_scene_is_undone_but_preparing_it_is_not(gm):
    before = gm.view["creatures"]
    gm.do(prepare(LOFT), "scene the secret loft", "undo")
    assert (gm.view["creatures"], gm.view["board"]) == (before, None)
    assert not gm.view["may_undo"]
    assert names(gm) == ["The quay", "The SECRET loft"]


def test_the_scene_does_not_change_in_a_fight():
    gm = sit(QUAY)
    gm.do(prepare(LOFT), "fight")
    assert "End the fight" in gm.refused("scene the secret loft")


def test_players_learn_nothing_of_what_is_prepared(gm, ann):
    before = ann.view
    gm.do(prepare(LOFT))
    assert ann.view == before
    assert "SECRET" not in str(ann.events) + ann.refused("scene the", "forbidden")
    gm.do("scene the secret loft")
    assert "plans" not in str([ann.view, ann.events])


def test_a_bad_scene_or_a_namesake_is_refused(gm):
    assert "Hook" in gm.refused(prepare(LOFT.replace('"hook"', '"hok"')), "unknown")
    assert "Fantasy OS" in gm.refused(prepare('game = "fantasy-os"'), "malformed")
    assert "prepared already" in gm.refused(prepare(QUAY))
    gm.do(prepare(LOFT), prepare(QUAY.replace("The quay", "The Quay"), replace=True))
    assert names(gm) == ["The Quay", "The SECRET loft"]
    gm.do("discard-scene the quay")
    assert names(gm) == ["The SECRET loft"]


def test_a_scene_may_use_the_tables_own_content(gm):
    gm.do('define foe {name = "Eel king", edge = 4}')
    gm.do(prepare('game="engarde"\nname="Weir"\ncreatures=[{name="Old one", like="eel king"}]'))
    gm.do("scene weir")
    assert gm["old-one"]["edge"] == 4


def test_notes_last_and_go_into_the_scenes_file():
    history = MemoryHistory()
    gm = sit(QUAY, history)
    assert exported(gm.table, "the quay") == QUAY
    gm.do('scene-notes "the quay" The tide turns at nine')
    written = read_scene(exported(Table(history), "the quay"))
    assert written.notes == "The tide turns at nine"
    assert written.stage().creatures.keys() == read_scene(QUAY).stage().creatures.keys()


def test_undo_says_that_a_file_s_scene_stays_when_its_entries_go(prep):
    prep.prepare("Den", 'creatures = [{name = "Wolf"}]', to_library=True)
    prep.do("undo")
    assert prep.log[-1] == "Only the library is as it was. The scene Den stays as its file made it"
    assert ("Den" in prep.scenes(), "Wolf" in prep.entries("bestiary")) == (True, False)
