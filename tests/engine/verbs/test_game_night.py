"""Improvising, the wings, loot, fog and exports, in both games."""

import pytest

from tabard.engine.log.story import as_story
from tabard.engine.scenes.reading import load_scene
from tabard.engine.scenes.writing import heroes_file
from tabard.engine.table.table import Table
from tests.art import two_rooms
from tests.lab.scenes import simulated
from tests.tables import Sitting, exported, plain, sit

CAST = """
creatures = [
  { name = "Ada", side = "party", at = "b2", weapon = "dagger" },
  { name = "Bo", side = "party", at = "a1" },
  { name = "Rat", count = 2, at = "g2", weapon = "dagger" },
]"""
ROOMS = 'map = """\n....#...\n....+...\n....#...\n"""'


@pytest.fixture(params=["engarde", "fantasy-os"])
def game(request):
    return request.param


@pytest.fixture
def gm(game):
    return sit(f'game = "{game}"\n{ROOMS}{CAST}')


def health(creature):
    return creature.get("hp", creature.get("vitality"))


def door(game, square):
    return f"{'door' if game == 'engarde' else 'use'} ada {square}"


def test_quick_foes_grow_with_their_strength(game):
    def win(strength):
        table = sit(
            f'game = "{game}"\ncreatures = [{{ name = "Ada", side = "party", weapon = "spear" }}]'
        )
        assert table.do(f"quick-foe Baker {strength}") == {"added": ["baker"]}
        table.do("new-scene Bakery from-table")
        return simulated(exported(table.table, "Bakery"), 200, "basic").win

    weak, equal, brute, boss = map(win, ("weak", "equal", "brute", "boss"))
    assert weak > 0.75 > equal > 0.3 > brute >= boss


def test_an_area_is_rolled_once_with_a_save_each(gm, game):
    full, save = health(gm["rat-1"]), "edge" if game == "engarde" else "dex"
    gm.do(f"stunt Rockfall targets=rat-2,rat-1 damage=1d4 save={save} status=Dazed dice=4,15,3")
    assert [full - health(gm[each]) for each in ("rat-1", "rat-2")] == [2, 4]
    assert [len(gm[each]["statuses"]) for each in ("rat-1", "rat-2")] == [0, 1]


def test_a_saved_action_costs_and_can_fail(gm, game):
    test = "brawn" if game == "engarde" else "body-str"
    gm.do(f'define stunt {{name = "Bell rope", cost = 1, test = "{test}", damage = "2"}}', "fight")
    before, line = gm["rat-1"], 'stunt "bell rope" who=ada targets=rat-1'
    while gm.view["turn"] not in ("ada", "party"):
        gm.do("end")
    assert gm.do(f"{line} dice=5") == {"outcome": "failure"}
    assert health(gm["rat-1"]) == health(before)
    assert gm["ada"].get("struck") or gm["ada"]["ap"] == 2
    gm.do(f"{line} force dice=15")
    assert health(gm["rat-1"]) == health(before) - 2


def test_a_players_free_form_action_waits_for_the_gm(game):
    gm = sit(f'game = "{game}"\n{ROOMS}{CAST}', live=True)
    ann, full = gm.player("Ann", "ada"), health(gm["rat-1"])
    ann.refused("stunt Meteor targets=rat-1 damage=99", "forbidden")
    assert ann.reply("stunt Meteor who=ada targets=rat-1 damage=99")["pending"]
    assert "Rat 1" in gm.question["prompt"]
    gm.answer("no")
    assert health(gm["rat-1"]) == full


def test_one_command_for_many_is_all_or_nothing_and_one_step(gm):
    gm.do("hide rat-2")
    gm.refused("each rat-1,rat-2 hide")
    before = gm.view["creatures"]
    gm.do('each rat-1,rat-2 "damage 2"')
    assert health(gm["rat-2"]) == health(before["rat-2"]) - 2
    gm.do("undo")
    assert gm.view["creatures"] == before


def test_foes_who_yield_leave_alive_and_their_things_are_shared_out(gm):
    ann = gm.player("Ann", "ada")
    gm.do("fight", "rout yield", "peace", 'loot "5 silver"')
    assert list(gm.view["creatures"]) == ["ada", "bo"]
    assert [each.lower() for each in ann.view["loot"]] == ["dagger", "dagger", "5 silver"]
    ann.do("take ada dagger")
    gm.do('share "5 silver"', "unbench rat-1")
    assert "dagger" in map(str.lower, gm["ada"].get("kit", gm["ada"].get("carries")))
    assert gm["bo"].get("silver") == 2 or gm["bo"]["items"] == ["2 silver"]
    assert len(gm.view["loot"]) == 1
    assert (gm["rat-1"]["condition"], gm["rat-1"]["weapon"]) == ("up", None)


def test_a_benched_hero_sits_out_a_scene_and_comes_back_to_their_player(gm):
    ann = gm.player("Ann", "ada")
    gm.do("damage ada 1", "bench ada", 'scene "Untitled scene"')
    assert "ada" not in gm.view["creatures"]
    assert "Ada" not in [each["name"] for each in gm.view["creatures"].values()]
    gm.do("unbench Ada")
    assert (ann.view["seat"]["heroes"], ann["ada"]["health"]) == (["ada"], "hurt")


def test_fog_shows_what_the_heroes_see_and_remembers_the_ground(gm, game):
    ann = gm.player("Ann", "ada")
    gm.do("fog on", "set ada at d2")

    def rows():
        return plain(gm.table.board(ann.seat))["rows"]

    assert (list(ann.view["creatures"]), rows()[1]) == (["ada", "bo"], "....+   ")
    assert "Nobody has seen" in ann.refused("move ada h2")
    assert (gm["rat-1"]["fogged"], gm["rat-1"]["hidden"]) == (True, False)
    ann.do(door(game, "e2"))
    assert "rat-1" in ann.view["creatures"]
    assert not ann.view["may_undo"]
    ann.do(door(game, "e2"))
    assert (list(ann.view["creatures"]), rows()[1]) == (["ada", "bo"], "....+...")
    gm.do("fog lift g2")
    assert "rat-1" in ann.view["creatures"]
    gm.do("fog cover f1:h3")
    assert (list(ann.view["creatures"]), rows()[1]) == (["ada", "bo"], "....+   ")
    gm.do("hide rat-2", "fog off")
    assert list(ann.view["creatures"]) == ["ada", "bo", "rat-1"]


def test_a_map_file_beside_a_scene_has_doors_that_go_by_their_far_side(game, tmp_path):
    (tmp_path / "rooms.dd2vtt").write_bytes(two_rooms())
    (tmp_path / "scene.toml").write_text(f'game = "{game}"\n"Map file" = "rooms.dd2vtt"{CAST}')
    gm = Sitting(Table.start(load_scene(tmp_path / "scene.toml")))
    gm.do("set ada at d2")
    assert "bar the way" in gm.refused("move ada e2")
    assert [each["label"] for each in gm.action("ada", "door")["choices"]] == [
        "Open the door at e2"
    ]
    gm.do(door(game, "e2"), "move ada e2", door(game, "d2"))
    assert "bar the way" in gm.refused("move ada d2")
    assert simulated(load_scene(tmp_path / "scene.toml").toml, 5).draws == 0


def test_a_hero_goes_to_another_campaign_whole_with_what_they_use(gm, game):
    if game == "engarde":
        gm.do(
            'define spell {name = "Zap", tier = "cantrip"}', "set ada spells Zap", "mark ada wound"
        )
        gm.do("set ada favours 2", "set ada move 9")
    else:
        gm.do(
            'define action {name = "Zap", damage = "2"}', "set ada actions Zap", "set ada points 2"
        )
        gm.do("set ada level_bonus 9", "injury ada Limp")
    gm.do("damage ada 1", "set ada notes Doomed")
    look, other = gm.table.look(), sit(f'game = "{game}"')
    other.do({"verb": "import-heroes", "toml": heroes_file(look, [look.creature("ada")])})
    assert other["ada"] == gm["ada"] | {"at": None}


def test_a_bad_hero_file_brings_nobody_in(gm, game):
    toml = f"""
        game = "{game}"
        creatures = [
          {{ name = "Cy", side = "party" }},
          {{ name = "Di", side = "party", record = {{ luck = 1 }} }},
        ]"""
    assert '"Di": record' in gm.refused({"verb": "import-heroes", "toml": toml}, "malformed")


def test_the_story_leaves_out_what_was_undone_and_keeps_words_as_words(gm):
    ann = gm.player("Ann", "ada")
    ann.do("say <b>[hi](http://x)</b>", "whisper gm # psst")
    gm.do("damage ada 1", "damage bo 2", "undo", "roll 1d1 secret")
    story = as_story(gm.table.log(ann.seat).events, gm.table.game.bookkeeping)
    assert story.split("\n\n")[1:] == [
        "## Untitled scene",
        r"> **Ann**: \<b\>\[hi\](http://x)\</b\>",
        r"> **Ann** (whispering): \# psst",
        "Ada takes 1 damage.\n",
    ]


CORRIDOR = """
name = "{name}"
fog = true
map = "...+...."
creatures = [{{ name = "Ada", side = "party", at = "c1" }}, {{ name = "Ogre", at = "g1" }}]"""


@pytest.fixture
def rooms(game):
    gm = sit(f'game = "{game}"{CORRIDOR.format(name="Cellar")}')
    gm.do({"verb": "prepare-scene", "toml": f'game = "{game}"{CORRIDOR.format(name="Attic")}'})
    return gm


def test_a_scene_is_as_the_party_left_it_until_it_is_edited_or_set_afresh(rooms, game):
    gm = rooms
    gm.do({"engarde": "door ada d1", "fantasy-os": "use ada d1"}[game])
    gm.do("damage ogre 2", "set ada at e1", "quick-foe Rat hidden at=h1")
    left, board = gm.view["creatures"], gm.table.board()
    gm.do("loot Key", "scene Attic", "damage ada 1")
    assert gm.view["loot"] == []
    gm.do("scene Cellar")
    assert gm.view["loot"] == ["Key"]
    assert health(gm["ada"]) == health(left["ada"]) - 1
    gm.do("heal ada 1")
    assert (gm.view["creatures"], gm.table.board()) == (left, board)

    gm.do("scene Cellar")
    assert (list(gm.view["creatures"]), gm["ada"]["at"]) == (["ada", "ogre-3"], "c1")
    edited = f'game = "{game}"{CORRIDOR.format(name="Attic").replace("Ogre", "Bat")}'
    gm.do({"verb": "prepare-scene", "toml": edited, "replace": True}, "scene Attic")
    assert list(gm.view["creatures"]) == ["ada", "bat"]


def test_players_see_a_foe_go_into_the_fog_but_not_one_arrive_there(rooms):
    ann = rooms.player("Ann", "ada")
    rooms.do("set ogre at b1", "set ogre at g1")
    assert ann.log[-1] == "Ogre passes out of sight"
    rooms.do("fight")
    heard = ann.log
    for _ in range(40):  # Often enough to tie for initiative.
        rooms.do("quick-foe Zz at=h1", "undo")
    assert ann.log == heard


def test_a_cancelled_command_keeps_a_hidden_creatures_dice_from_the_players():
    cast = '[{ name = "Spy", hidden = true }, { name = "Ada", side = "party" }]'
    gm = sit(f'game = "fantasy-os"\ncreatures = {cast}', live=True)
    ann = gm.player("Ann")
    gm.do("real-dice gm", "fight")
    gm.answer(17)
    gm.do(f"cancel {gm.question['id']}")
    assert [note["text"] for note in gm.events[-1]["notes"]] == ["Faces dropped: 17"]
    assert ann.events[-1]["notes"] == []


def test_players_are_not_shown_a_spell_or_a_weapon_that_only_foes_have():
    gm = sit("""
        game = "engarde"
        weapons = [{ name = "Zzblade", damage = "1d6" }, { name = "Cudgel", damage = "1d4" }]
        spells = [{ name = "Zzcurse", tier = "lesser" }]
        creatures = [{ name = "Spy", hidden = true, weapon = "Zzblade", spells = ["Zzcurse"] }]""")
    shown = str(gm.table.content(gm.player("Ann").seat))
    assert ("Cudgel" in shown, "Zz" in shown) == (True, False)


@pytest.mark.parametrize(
    ("game", "beast"), [("engarde", "Marsh hound"), ("fantasy-os", "Fen hound")]
)
def test_teeth_are_no_loot(game, beast):
    gm = sit(f'game = "{game}"')
    gm.do(f'add "{beast}"', "rout yield")
    assert gm.view["loot"] == []


def test_a_stable_hero_travels_as_stable():
    gm, other = (
        sit('game = "fantasy-os"\ncreatures = [{ name = "Ada", side = "party" }]'),
        sit('game = "fantasy-os"'),
    )
    gm.do("damage ada 12", "set ada condition stable")
    other.do({"verb": "import-heroes", "toml": heroes_file(play := gm.table.look(), play.heroes())})
    assert (other["ada"]["condition"], other["ada"]["hp"]) == ("stable", -2)


def test_a_spell_shows_where_it_fell_as_far_as_the_party_has_explored():
    gm = sit("""
        game = "fantasy-os"
        fog = true
        map = ".....#.."
        actions = [{ name = "Fizz", radius = 2, damage = 1 }]
        creatures = [{ name = "Ada", side = "party", at = "a1", actions = ["Fizz"] }]""")
    ann = gm.player("Ann", "ada")
    ann.do("cast ada fizz e1")
    assert ann.events[-1]["area"] == ["c1", "d1", "e1", "f1"]


def test_a_dead_hero_stays_out_of_the_next_scene(rooms):
    rooms.do("set ada condition dead", "scene Attic")
    assert list(rooms.view["creatures"]) == ["ogre-2"]
    assert [each["id"] for each in rooms.view["benched"]] == ["ada"]


def test_a_scene_that_is_set_afresh_numbers_its_foes_from_one(game):
    gm = sit(f'game = "{game}"\nname = "Den"\ncreatures = [{{ name = "Rat", count = 2 }}]')
    gm.do("scene Den afresh", 'damage "Rat 2" 1')
    rats = gm.view["creatures"]
    assert {who: rat["name"] for who, rat in rats.items()} == {"rat-3": "Rat 1", "rat-4": "Rat 2"}
    assert health(rats["rat-4"]) == health(rats["rat-3"]) - 1
