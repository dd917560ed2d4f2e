"""Likely mistakes are kept, and the GM is warned of them wherever they come in."""

import pytest

from tabard.engine.packs.folders import shipped, unzipped
from tabard.engine.packs.reading import read_pack
from tabard.engine.scenes.prepared import PreparedScenes
from tabard.engine.scenes.reading import load_scene
from tabard.reading.zips import write_zip
from tabard.refusal import DoubtWarning
from tests.tables import sit

ODD = 'traits = [{name = "Odd", triggers = [{on = "turn-end", heal = "1", when = ["fire"]}]}]'
NEVER = 'traits: "Odd": triggers: entry 1: when: "fire" can never hold on turn-end. Take it out'
NO_SAVE = "against: It has no save, so nobody rolls against this. Name one with save"


def doubts(seat):
    return [each["text"] for each in seat.events if each["kind"] == "warning"]


def scene(gm, name, keys=""):
    return f'game = "{gm.view["game"]}"\nname = "{name}"\nmap = "..#"\n{keys}'


def prepare(gm, name, keys="", **more):
    gm.do({"verb": "prepare-scene", "toml": scene(gm, name, keys), **more})


def define(gm, rules):
    movement = "move" if gm.view["game"] == "engarde" else "movement"
    gm.do('define status {name = "Burning"}', 'define status {name = "Cold"}')
    gm.do(f'define trait {{name = "Odd", {rules.replace("MOVE", movement)}}}')


@pytest.mark.parametrize(
    ("rules", "doubt"),
    [
        ('modifiers = [{to = "MOVE", add = "1", when = ["fire"]}]', 'when: "fire" can never hold'),
        ('modifiers = [{to = "MOVE", add = "1", unless = ["melee"]}]', 'unless: "melee" can never'),
        ('triggers = [{on = "turn-start", heal = "1", when = ["target:bloodied"]}]', "never hold"),
        (
            'modifiers = [{to = "damage", add = "1", when = ["fire", "acid"]}]',
            "never fire and acid",
        ),
        (
            'modifiers = [{to = "damage", add = "1", when = ["acid"], unless = ["acid"]}]',
            "Keep one",
        ),
        ('triggers = [{on = "hit", status = "Burnign"}]', '"Burnign". Did you mean Burning?'),
        ('triggers = [{on = "hit", cures = ["Buning"]}]', "cures: The library has no"),
        ('immune = ["Burnning"]', "immune: The library has no"),
    ],
)
def test_a_rule_that_cannot_do_what_was_meant_warns_the_gm_alone(gm, rules, doubt):
    define(gm, rules)
    (said,) = doubts(gm)
    assert said.startswith('traits: "Odd": ')
    assert doubt in said
    assert not doubts(gm.player("Ann"))


@pytest.mark.parametrize(
    "rules",
    [
        'modifiers = [{to = "MOVE", add = "1", when = ["bloodied", "cold"], unless = ["Burning"]}]',
        'modifiers = [{to = "damage", add = "1", when = ["fire", "melee", "target:Burning"]}]',
        'modifiers = [{to = "damage", add = "1", unless = ["fire", "acid"]}]',
        'triggers = [{on = "hurt", when = ["fire"], status = "Singed"}]',
        'triggers = [{on = "hit", status = "blinded"}, {on = "hit", status = "burning"}]',
    ],
)
def test_a_sound_rule_does_not(gm, rules):
    define(gm, rules)
    assert not doubts(gm)


@pytest.mark.parametrize(
    ("game", "entry", "taking", "kind"),
    [
        (
            "engarde",
            'calling {name = "Odd", weapon = "Spear", trait = "Slip"}',
            "create Nell calling=odd brawn=3 edge=2 endure=2 wit=1 aether=1",
            "trait",
        ),
        (
            "fantasy-os",
            'class {name = "Odd", skills = ["Slip"]}',
            "create Nell class=odd str=3 dex=3 con=1 soc=-1",
            "action",
        ),
        ("fantasy-os", 'class {name = "Odd", skills = ["Slip"]}', "choose ada class odd", "action"),
        (
            "fantasy-os",
            'style {name = "Odd", actions = ["Slip"]}',
            "choose ada style odd",
            "action",
        ),
    ],
)
def test_what_a_hero_cannot_take_yet_warns_the_gm_and_tells_a_player_why(game, entry, taking, kind):
    level = ", level = 3" * (game == "fantasy-os")
    gm = sit(f'game = "{game}"\ncreatures = [{{name = "Ada", side = "party"{level}}}]')
    ann = gm.player("Ann", "ada")
    gm.do(f"define {entry}")
    (said,) = doubts(gm)
    assert said.endswith('The library has no "Slip". Make it before a hero needs it')
    assert 'Odd needs "Slip", which the GM has yet to make' in str(ann.refused(taking, "unknown"))
    gm.do(f'define {kind} {{name = "Slip"}}')
    ann.do(taking)


@pytest.mark.parametrize("to_library", [True, False])
def test_a_prepared_scene_warns_once(gm, to_library):
    prepare(gm, "Hall", ODD, to_library=to_library)
    assert doubts(gm) == [NEVER]


def test_a_scene_warns_when_it_begins_a_campaign_and_when_it_is_read_from_disk(gm, tmp_path):
    text = scene(gm, "Hall", ODD)
    assert doubts(sit(text)) == [NEVER]
    (path := tmp_path / "hall.toml").write_text(text, "utf-8")
    with pytest.warns(DoubtWarning, match=f"hall.toml: {NEVER}"):
        load_scene(path)


@pytest.mark.parametrize("number", [12, 14])
def test_a_number_to_save_against_needs_a_save(gm, number):
    prepare(gm, "Hall", f'traps = [{{at = "a1", against = {number}}}, {{at = "b1"}}]')
    gm.do("map 5 5", "place trap c3 against=9")
    assert doubts(gm) == [f"traps: a1: {NO_SAVE}", f"traps: c3: {NO_SAVE}"]


def test_stairs_that_come_out_badly_warn_whichever_scene_comes_first(gm):
    prepare(gm, "Hall", 'stairs = [{at = "a1", to = "Crypt", arrive = "z9"}]')
    assert not doubts(gm)
    prepare(gm, "Crypt", 'stairs = [{at = "a1", to = "Hall", arrive = "c1"}]')
    gm.do("map 5 5", "place stairs c3 to=Hall arrive=a2", "place stairs c3 arrive=b1")
    assert doubts(gm) == [
        "stairs: a1: arrive: In Hall, c1 is a wall. Choose an open square",
        "Hall: stairs: a1: arrive: In Crypt, z9 is off the map. Choose an open square",
        "stairs: c3: arrive: In Hall, a2 is off the map. Choose an open square",
    ]


def test_preparing_a_scene_reads_no_more_however_many_there_are(gm, monkeypatch):
    read, layout = [], PreparedScenes.layout
    monkeypatch.setattr(PreparedScenes, "layout", lambda *args: read.append(1) or layout(*args))
    counts = []
    for number in range(8):
        read.clear()
        down, up = (f'to = "Level {number + step}", arrive = "a1"' for step in (1, -1))
        prepare(gm, f"Level {number}", f'stairs = [{{at = "a1", {down}}}, {{at = "b1", {up}}}]')
        counts.append(len(read))
    # Its own stairs, and the map at each end of the way between it and the level above.
    assert counts[2:] == [3] * 6


def test_stairs_are_judged_as_their_scene_now_stands_and_by_a_former_name(gm):
    prepare(gm, "Hall", 'stairs = [{at = "a1", to = "Crypt", arrive = "a1"}]')
    prepare(gm, "Crypt")
    gm.do("rename-scene Crypt Tomb", "rename-scene Hall Porch")
    prepare(gm, "Porch", 'stairs = [{at = "b1", to = "Crypt", arrive = "c1"}]', replace=True)
    prepare(gm, "Tomb", replace=True)
    wall = "stairs: b1: arrive: In Tomb, c1 is a wall. Choose an open square"
    assert doubts(gm) == [wall, f"Porch: {wall}"]


def test_a_pack_lists_its_doubts_and_the_shipped_ones_have_none(gm):
    game, rulings = gm.table.game, gm.table.look().state.rulings
    files = {
        "pack.toml": f'format = 1\ngame = "{game.id}"\nname = "Odd"',
        "content/odd.toml": ODD,
        "scenes/hall.toml": scene(gm, "Hall", 'stairs = [{at = "a1", to = "Pit", arrive = "c1"}]'),
        "scenes/pit.toml": scene(gm, "Pit"),
    }
    folder = unzipped(write_zip({path: text.encode() for path, text in files.items()}))
    remarks = read_pack(folder, game, rulings).remarks
    assert [each.path for each in remarks] == ["content/odd.toml", "scenes/hall.toml"]
    assert not any(read_pack(each, game, rulings).remarks for each in shipped(game).values())
