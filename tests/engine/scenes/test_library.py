import pytest

from tabard.engine.content.forms import kinds_of
from tabard.engine.game.registry import find_game, game_ids
from tabard.engine.scenes.writing import content_file
from tests.games.fantasy_os.scenes import drawn
from tests.tables import plain, sit

every_game = pytest.mark.parametrize("game", game_ids())
SPARK = 'define spell {name = "Test spark", tier = "lesser", damage = "1d4"}'


def entries(gm, kind):
    return {each["name"]: each for each in plain(gm.table.content())[kind]}


def test_an_entry_is_added_rewritten_renamed_forgotten_and_undone(gm, ann):
    first, heard = entries(gm, "spells"), ann.log
    gm.do(SPARK, SPARK.replace("1d4", "1d6"))
    assert entries(gm, "spells")["Test spark"]["damage"] == "1d6"
    gm.do(SPARK.replace("spark", "flash") + ' was="test spark"')
    assert entries(gm, "spells").keys() - first.keys() == {"Test flash"}
    gm.do("forget-entry spells test flash")
    assert entries(gm, "spells") == first
    gm.do("undo")
    assert "Test flash" in entries(gm, "spells")
    assert ann.log == heard


@every_game
def test_keeping_both_takes_no_name_that_the_file_uses(game):
    gm = sit(f'game = "{game}"\nbestiary = [{{name = "Imp", notes = "mine"}}]')
    theirs = '[{name = "Imp", notes = "theirs"}, {name = "Imp (imported)", notes = "a third"}]'
    for _ in range(2):
        gm.do({"verb": "import", "toml": f'game = "{game}"\nbestiary = {theirs}', "keep": "both"})
        imps = {n: each["notes"] for n, each in entries(gm, "bestiary").items() if "Imp" in n}
        assert imps == {"Imp": "mine", "Imp (imported)": "a third", "Imp (imported 2)": "theirs"}


def test_a_choice_that_does_not_exist_is_refused(gm):
    command = {"verb": "import", "toml": "", "keep_each": {"bestiary/imp": "neither"}}
    assert "keep_each: bestiary/imp: " in gm.refused(command, "malformed")


def test_a_bad_entry_names_its_fault(gm):
    assert "damage" in gm.refused(SPARK.replace("1d4", "1d"), "malformed")
    assert "needs name" in gm.refused("define foe {edge = 1}", "malformed")
    assert "table of keys" in gm.refused("define foe 7", "malformed")
    assert "spell" in gm.refused("define spel {}", "unknown")
    gm.do(SPARK)
    assert "taken" in gm.refused(SPARK + " new")
    assert "taken" in gm.refused('define foe {name = "Thug"} was=lurker')


def test_what_is_still_used_cannot_be_forgotten(gm):
    gm.do(SPARK, 'set ada spells "test spark"')
    assert "Ada's sheet" in gm.refused("forget-entry spell test spark")
    gm.do("undo", 'define foe {name = "Imp", spells = ["test spark"]}')
    assert "Imp" in gm.refused("forget-entry spell test spark")
    gm.do("undo", 'define calling {name="Lamp", weapon="sword", trait="x", spells=["test spark"]}')
    assert "used by the calling Lamp" in gm.refused("forget-entry spell test spark")


def test_an_import_honours_replace_and_is_all_or_nothing(gm):
    file = 'game = "engarde"\nreplace = ["{}"]\nbestiary = [{{name = "Eel", sample = true}}]'
    assert "that first" in gm.refused({"verb": "import", "toml": file.format("weapons")})
    assert gm.do({"verb": "import", "toml": file.format("bestiary")})["imported"] == 1
    assert list(entries(gm, "bestiary")) == ["Eel"]
    gm.do({"verb": "define", "kind": "foe", "entry": entries(gm, "bestiary")["Eel"]})
    assert not entries(gm, "bestiary")["Eel"]["sample"]
    scene = {"verb": "import", "toml": 'game = "engarde"\nmap = "."'}
    assert "it is a scene" in gm.refused(scene, "malformed")


@every_game
def test_exported_content_reads_back_the_same(game):
    gm = sit(find_game(game).starter_scenes[0])
    content = plain(gm.table.content())
    file = f"replace = {list(content)}\n" + content_file(gm.table.game, gm.table.content())
    for foe in content["bestiary"]:
        foe["like"] = None
    assert plain(sit(file).table.content()) == content


@every_game
def test_an_entry_of_every_kind_can_be_saved_as_its_form_holds_it(game):
    gm = sit(find_game(game).starter_scenes[0])
    for kind in kinds_of(gm.table.game.content_type):
        for name, entry in list(entries(gm, kind.key).items())[:2]:
            form = {field.key: entry[field.key] for field in kind.fields}
            gm.do({"verb": "define", "kind": kind.key, "entry": form, "was": name})
            assert form.items() <= entries(gm, kind.key)[name].items()


def test_a_form_knows_its_fields_choices_bounds_help_and_links():
    kinds = {kind.one: kind for kind in kinds_of(find_game("engarde").content_type)}
    foe, spell = ({f.key: f for f in kinds[one].fields} for one in ("foe", "spell"))
    assert (foe["weapon"].names, foe["spells"].names, foe["spells"].many) == (
        "weapons",
        "spells",
        True,
    )
    assert (foe["max_vitality"].label, foe["max_vitality"].least) == ("Max vitality", 1)
    assert foe["notes"].help == "For the GM's eyes only."
    assert spell["tier"].required
    assert [choice.label for choice in spell["tier"].choices] == [
        "Cantrip",
        "Lesser",
        "Greater",
        "Mythic",
    ]
    assert not {"sample", "at"} & foe.keys()


def test_a_door_that_needs_an_item_is_named_as_a_door():
    gm = drawn("A+O", 'doors = [{at = "b1", key = "Bone key"}]\nitems = [{name = "Bone key"}]')
    gm.do('forget-entry item "Bone key"')
    assert gm.log[-1].startswith("Bone key is used by the door at b1 and ")
