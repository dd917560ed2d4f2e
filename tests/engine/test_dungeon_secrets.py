"""A player gets the same replies at a table full of secrets as at one that has none."""

import json
from copy import copy
from difflib import unified_diff
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tabard.engine.scenes.writing import heroes_file
from tabard.engine.table.history import MemoryHistory
from tabard.engine.table.table import Table
from tests.tables import plain, sit
from tests.twins import GAMES, SQUARES, UNDERFOOT, comparable, preparations, scenes

AT_A_SQUARE = {
    "engarde": ("move ada", "route ada", "door ada", "area ada Breath", "cast ada Breath"),
    "fantasy-os": (
        *("move ada", "route ada", "reposition ada", "take-cover ada", "use ada"),
        *("area ada Blast", "area ada Breath", "cast ada Blast", "cast ada Breath"),
    ),
}
AT_A_CREATURE = {
    "engarde": ("strike ada", "guard ada", "cast ada Blast", "cast ada Breath"),
    "fantasy-os": ("attack ada", "shove ada", "grapple ada", "cast ada Blast"),
}
EXPLORING = ("unlock ada", "disarm ada", "open ada")
MOVES = ("move", "reposition", "take-cover", "shove")
NAMES = ("ogre", "cutpurse", "cutpurse-1", "cutpurse-h1", "cut", "zqx")
OPENS = {"engarde": "door", "fantasy-os": "use"}


class Twin:
    """One of the two tables, with Ann playing Ada."""

    def __init__(self, scene, preparation):
        self.history, self.spare = MemoryHistory(), None
        self.gm = sit(scene, self.history)
        self.ann = self.gm.player("Ann", "ada")
        self.gm.table.seat_display()
        for line in preparation:
            self.gm.do(line)

    def tries(self, line):
        """Return Ann's reply to a line, on a copy of the table whose dice start afresh."""
        if self.spare is None:
            history = MemoryHistory()
            vars(history).update({key: copy(each) for key, each in vars(self.history).items()})
            self.spare = Table(history, seed=1)
        table, reply = self.spare, self.spare.execute(line, self.ann.seat)
        if table.entries > self.gm.table.entries:
            reply, self.spare = table.with_view(reply, self.ann.seat), None
        return plain(reply)

    def shown(self):
        """All that Ann and the display can fetch."""
        table = self.gm.table
        return {
            name: plain(
                {
                    "view": table.view(seat),
                    "board": table.board(seat),
                    "options": table.options("ada", seat),
                    "log": table.log(seat).events,
                    "content": table.content(seat),
                    "export": heroes_file(look := table.look(seat), look.heroes()),
                }
            )
            for name, seat in (("Ann", self.ann.seat), ("display", "display"))
        }


def twins(game, *, fog=True, dark=False, fight=False):
    pairs = zip(scenes(game, fog=fog), preparations(dark=dark), strict=True)
    return [Twin(scene, [*lines, *["fight"] * fight]) for scene, lines in pairs]


def assert_alike(one, other, what=""):
    if comparable(one) != comparable(other):
        lines = (comparable(each).split(", ") for each in (one, other))
        pytest.fail("\n".join([what, *unified_diff(*lines, lineterm="")]))


def every_setting(test):
    for name in ("fog", "dark", "fight"):
        test = pytest.mark.parametrize(name, [True, False], ids=[name, f"no {name}"])(test)
    return pytest.mark.parametrize("game", GAMES)(test)


@every_setting
def test_all_that_can_be_fetched_is_the_same(game, fog, dark, fight):
    bare, planted = twins(game, fog=fog, dark=dark, fight=fight)
    assert_alike(bare.shown(), planted.shown())
    assert list(planted.ann.view["creatures"]) == ["ada", "ogre", "dozer"]
    assert len(planted.gm.view["creatures"]) == 5
    assert sum(each.concealed for each in planted.gm.table.board().features) == 6


@pytest.mark.parametrize(
    ("fog", "dark", "fight"), [(True, True, True), (False, True, False), (False, False, True)]
)
@pytest.mark.parametrize("game", GAMES)
def test_every_reply_and_its_odds_are_the_same(game, fog, dark, fight):
    bare, planted = twins(game, fog=fog, dark=dark, fight=fight)
    aimed = (
        *product((*AT_A_SQUARE[game], *EXPLORING), SQUARES),
        *product(AT_A_CREATURE[game], NAMES),
    )
    accepted = set()
    for line in (*map(" ".join, aimed), "search ada"):
        assert_alike(*(each.tries(f"odds {line}") for each in (bare, planted)), f"odds {line}")
        expected, reply = bare.tries(line), planted.tries(line)
        if expected["ok"]:
            accepted.add(line.split()[0])
            way = json.dumps([expected["result"], expected["events"]])
            if line.startswith(MOVES) and any(f'"{each}"' in way for each in UNDERFOOT):
                continue
            if line.startswith("cast"):
                # One who is caught unseen rolls a save, and no roll can be taken back.
                del expected["view"]["may_undo"], reply["view"]["may_undo"]
        assert_alike(expected, reply, line)
    assert {"move", "cast", "search"} <= accepted


@pytest.mark.parametrize("game", GAMES)
def test_a_failed_search_is_a_search_of_an_empty_room(game):
    bare, planted = twins(game)
    replies = [each.ann.reply("search ada") for each in (bare, planted)]
    assert_alike(*replies)
    assert_alike(bare.shown(), planted.shown())
    assert_alike(*(each.ann.reply("undo") for each in (bare, planted)))
    planted.gm.do("place door c5 secret=5")
    assert planted.gm.do("search ada dice=20")["found"] == ["c5"]


@pytest.mark.parametrize("fog", [True, False])
@pytest.mark.parametrize("game", GAMES)
def test_the_gm_can_work_on_secrets_unnoticed(game, fog):
    _, table = twins(game, fog=fog, dark=True)
    before = table.shown()
    for line in (
        *("place trap d2 damage=1", "place trap c3 off", "place pin b2", "place pin d2 notes=x"),
        *("place chest e2 secret=9", "place door c5 secret=12", "place door e5 secret=12"),
        *("alert Zqx", "alert Zqx off", "undo", "redo"),
    ):
        table.gm.do(line)
        assert_alike(before, table.shown(), line)


@pytest.mark.parametrize("game", GAMES)
def test_a_door_swung_out_of_sight_shows_as_it_was_last_seen(game):
    scene = f'''
        game = "{game}"
        fog = true
        map = """
        ...+.
        .####
        .....
        """
        creatures = [
          {{ name = "Ada", side = "party", at = "c1" }},
          {{ name = "Ogre", at = "e1" }},
        ]'''
    shut, swung = (Twin(scene, ["move ada b3", "move ada e3"]) for _ in range(2))
    swung.gm.do(f"{OPENS[game]} ogre d1")
    # In Fantasy OS that took a moment of story time.
    shut.gm.do(f"wait {swung.gm.view['seconds'] - shut.gm.view['seconds']}s secret")
    assert_alike(shut.shown(), swung.shown())
    for line in ("odds move ada d1", "move ada d1", f"{OPENS[game]} ada d1", "unlock ada d1"):
        assert_alike(shut.tries(line), swung.tries(line), line)
    swung.gm.do("move ada b3", "move ada a1")
    assert swung.gm.table.board(swung.ann.seat).rows[0] == ".../."


def round_the_corner(game):
    """Ada has seen all that is in the top row, and has gone where she sees none of it."""
    scene = f'''
        game = "{game}"
        fog = true
        map = """
        .....+.
        .......
        .######
        .......
        """
        doors = [{{ at = "f1", locked = 5 }}]
        traps = [{{ at = "c2", found = true, damage = "1" }}]
        chests = [{{ at = "d1", locked = 5 }}, {{ at = "e1", pile = true, loot = ["Rope"] }}]
        creatures = [{{ name = "Ada", side = "party", at = "b2" }}]'''
    return Twin(scene, ["move ada a4", "move ada d4"])


def marks(twin):
    return {each["at"]: each for each in twin.shown()["Ann"]["board"]["features"]}


UNSEEN_CHANGES = (
    *("place door f1 unlocked", "place trap c2 spent", "place chest d1 unlocked opened"),
    *("place chest e1 off", "place chest c1"),
)


@pytest.mark.parametrize("changes", [UNSEEN_CHANGES, ["place trap c2 off", "place door f1 off"]])
@pytest.mark.parametrize("game", GAMES)
def test_locks_traps_and_chests_out_of_sight_show_as_they_were_last_seen(game, changes):
    same, changed = round_the_corner(game), round_the_corner(game)
    changed.gm.do(*changes)
    assert set(marks(changed)) == {"f1", "c2", "d1", "e1"}
    assert_alike(same.shown(), changed.shown())
    lines = [f"{verb} {at}" for verb in EXPLORING for at in ("f1", "c2", "d1", "e1", "c1")]
    for line in (*lines, "route ada d2", "odds move ada c2"):
        assert_alike(same.tries(line), changed.tries(line), line)


@pytest.mark.parametrize("looking", [["move ada a4", "move ada a2"], ["fog off", "fog on"]])
@pytest.mark.parametrize("game", GAMES)
def test_what_changed_out_of_sight_shows_once_it_is_seen(game, looking):
    table = round_the_corner(game)
    table.gm.do(*UNSEEN_CHANGES, *looking, "set ada at c4")
    assert marks(table) == {
        "c1": {"kind": "chest", "at": "c1"},
        "d1": {"kind": "chest", "at": "d1", "spent": True},
        "c2": {"kind": "trap", "at": "c2", "name": "Trap", "spent": True},
    }


@pytest.mark.parametrize("game", GAMES)
def test_a_secret_that_the_gm_reveals_out_of_sight_shows_at_once(game):
    table = round_the_corner(game)
    table.gm.do("place trap e2", "reveal e2", "place trap e2 spent", "hide c2")
    assert marks(table)["e2"] == {"kind": "trap", "at": "e2", "name": "Trap"}
    assert "c2" not in marks(table)


def past_the_hall(game):
    """Ada has seen all of the hall at the top, and has gone where she sees none of it."""
    scene = f'''
        game = "{game}"
        fog = true
        map = """
        ......+.
        ...:....
        ........
        .#######
        ........
        """
        walls = ["wall 3 1 5 1", "door 5 1 6 1", "wall 8 0 8 5", "wall 1 0 2 0.7", "door 6 4 6 5"]
        doors = [{{ at = "g1", locked = 5 }}]
        lights = [{{ at = "c1", radius = 3 }}]
        stairs = [{{ at = "h2" }}]
        creatures = [{{ name = "Ada", side = "party", at = "e1" }}]'''
    return Twin(scene, ["move ada c2", "move ada f3", "move ada a4", "move ada f5"])


REDRAWINGS = (
    *("place light c1 off", "place light c1 radius=9", "place light e2"),
    *("place stairs h2 off", "place stairs d3", "place door c3 locked=5"),
    *(
        "paint wall d1:d3",
        "paint floor d2",
        "paint water b1:h2",
        "paint wall g1",
        "paint open-door g1",
    ),
    *("paint floor e3 height=2", "wall draw 2 0 2 3", "wall draw 4 0 7 2.6", "wall erase 3 1 4 1"),
    *("wall erase 8 0 8 2", "wall erase 1.5 0.35", "wall change 5.5 1 kind=open-door"),
    *("wall draw 3 1 4 1 kind=window", "place door e2 beside=e1 secret=15"),
)


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=10)
@given(st.lists(st.sampled_from(REDRAWINGS), min_size=1, max_size=6))
def test_what_is_redrawn_out_of_sight_shows_as_it_was_until_it_is_seen(game, changes):
    same, changed = past_the_hall(game), past_the_hall(game)
    made = sum(changed.gm.reply(line)["ok"] for line in changes)
    assert_alike(same.shown(), changed.shown())
    for line in ("route ada h1", "odds move ada d2", "route ada d3", f"{OPENS[game]} ada g1"):
        assert_alike(same.tries(line), changed.tries(line), line)
    changed.gm.do("fog lift a1:h5")
    lifted = changed.shown()["Ann"]["board"]
    changed.gm.do("fog off")
    for key in ("rows", "features"):
        assert lifted[key] == changed.shown()["Ann"]["board"][key]
    changed.gm.do("undo")
    assert changed.gm.table.look().state.fog.remembered is None
    changed.gm.do("undo")
    assert same.shown()["Ann"]["board"] == changed.shown()["Ann"]["board"]
    for _ in range(made):
        changed.gm.do("undo")
    assert same.gm.table.look().state.fog == changed.gm.table.look().state.fog


@pytest.mark.parametrize("game", GAMES)
def test_all_those_changes_together_stay_unseen_through_a_resizing_and_an_absence(game):
    same, changed = past_the_hall(game), past_the_hall(game)
    for table in (same, changed):
        table.gm.do("new-scene Road")
    assert sum(changed.gm.reply(line)["ok"] for line in REDRAWINGS) > 15
    home = changed.gm.table.look().state.scene
    for table in (same, changed):
        table.gm.do("map 9 6", "scene Road", f"scene {table.gm.table.look().state.scene}")
    assert changed.gm.table.look().state.scene == home
    assert same.shown()["Ann"]["board"] == changed.shown()["Ann"]["board"]


@pytest.mark.parametrize("change", ["paint wall b3", "paint water b3", "wall draw 2 1 2 3"])
@pytest.mark.parametrize("game", GAMES)
def test_a_walk_stops_short_of_what_has_changed_and_shows_it(game, change):
    table = past_the_hall(game)
    table.gm.do("set ada at a1", "paint wall b1:b2", "set ada at c3", "set ada at d5")
    before = table.shown()["Ann"]["board"]
    table.gm.do(change)
    assert table.shown()["Ann"]["board"] == before
    table.ann.do("move ada c3")
    assert table.ann["ada"]["at"] in ("a3", "a4", "b3")
    assert table.gm.table.look().state.fog.remembered is None


@pytest.mark.parametrize("game", GAMES)
def test_a_thin_door_opens_though_walls_have_changed_out_of_sight(game):
    table = past_the_hall(game)
    table.gm.do("wall erase 3 1 4 1", "wall draw 2 0 2 3")
    table.ann.do(f"{OPENS[game]} ada g5", "move ada h5")
    assert table.ann["ada"]["at"] == "h5"


@pytest.mark.parametrize("game", GAMES)
def test_a_secret_door_that_was_placed_out_of_sight_shows_when_it_is_revealed(game):
    table = past_the_hall(game)
    table.gm.do("paint water c1", "place door e2 beside=e1 secret=15")
    barriers = table.shown()["Ann"]["board"]["barriers"]
    table.gm.do("reveal e2")
    shown = table.shown()["Ann"]["board"]
    assert [each for each in shown["barriers"] if each not in barriers and each[0] == "door"]
    assert shown["rows"][0][2] == "."


@pytest.mark.parametrize("game", GAMES)
def test_no_refusal_tells_of_a_wall_that_was_painted_out_of_sight(game):
    same, changed = past_the_hall(game), past_the_hall(game)
    changed.gm.do("paint wall b2")
    for verb in (*AT_A_SQUARE[game], *EXPLORING):
        line = f"odds {verb} b2" if verb.startswith("move") else f"{verb} b2"
        assert_alike(same.tries(line), changed.tries(line), line)
