"""Long campaigns of format 1, played by the released commit with scripts/saved_campaigns.py."""

import json
import lzma
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from scripts.saved_campaigns import SAVED, arrival, must
from tabard.engine.scenes.reading import read_starter
from tabard.engine.table.table import Table
from tabard.store import Folder
from tests.serving import Seat
from tests.store.files import as_far_as, same_map
from tests.tables import Sitting

GAMES = ("engarde", "fantasy-os")
# Opens a campaign, and dies without warning just before the migration's nth statement.
KILLED = """
import os, sys
from pathlib import Path
from tabard.store import Folder, formats

def dying(connection, left=[int(sys.argv[2])], step=formats.MIGRATIONS[0]):
    def count(statement):
        left[0] -= 1
        if left[0] < 0:
            os._exit(9)
    connection.set_trace_callback(count)
    step(connection)

formats.MIGRATIONS[0] = dying
with Folder(Path(sys.argv[1])) as folder:
    folder.open("old").close()
"""


def unpack(game, data, name):
    (data / "campaigns").mkdir(parents=True, exist_ok=True)
    file = data / "campaigns" / f"{name}.tabard"
    file.write_bytes(lzma.decompress((SAVED / f"1-{game}.tabard.xz").read_bytes()))
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")  # As a campaign in play is.
    return file


class Migrated:
    def __init__(self, server, game, name):
        self.file = unpack(game, server.data, name)
        self.then = json.loads(lzma.decompress((SAVED / f"1-{game}.json.xz").read_bytes()))
        keys = self.then["keys"].items()
        self.seats = {who: Seat(server, name, key, self.then["invite"]) for who, key in keys}
        self.gm, self.spells = self.seats["GM"], "spells" if game == "engarde" else "actions"

    def without_its_question(self):
        must(self.gm, "undo")
        return self.gm

    def library(self):
        return {each["name"]: each for each in self.gm.get("content").json()[self.spells]}


@pytest.fixture(params=GAMES)
def old(request, server):
    name = request.node.name.replace("_", "-").replace("[", "-").rstrip("]")[-60:]
    return Migrated(server, request.param, name)


def test_every_seat_finds_all_as_it_was_and_the_log_gains_nothing(old):
    for who, saw in old.then["saw"].items():
        seat, view = old.seats[who], saw["view"]
        # These are digests, and Ann's undo has since learnt to cancel her open question.
        for key in ("content", "scenes", "stamp", "may_undo"):
            del view[key]
        view["visited"] = [each for each in view["visited"] if each != "Lair 2"]  # Discarded.
        for each in view["creatures"].values():
            if "prone" in each.get("statuses", ()) and each.get("explained"):
                del each["explained"]["movement"]  # It left out the halving that its number had.
        events = saw["log"]["events"]
        assert as_far_as(seat.get("log", limit=1000).json()["events"], events) == events
        for route in saw.keys() & {"view", "content", "board", "scenes"}:
            now = as_far_as(seat.get(route).json(), saw[route])
            assert same_map(now) == same_map(saw[route]), (who, route)
    ann = old.seats["Ann"]
    assert all(ann.get(f"pictures/{each}").is_success for each in old.then["pictures"])
    assert old.gm.get("board/tile").is_success
    if (question := old.gm.view()["questions"][0])["topic"] == "old-dice":
        old.gm.run(f"answer {question['id']} reroll")
    assert ann.run(f"answer {ann.view()['questions'][0]['id']} 12")["result"]["total"] == 12
    assert old.gm.player("Newcomer").view()["campaign"] == "Two rooms"


def test_each_scene_is_played_as_it_would_have_been(old):
    gm = old.without_its_question()
    for scene, then in old.then["arrivals"].items():
        # Those that a rename or an undo had locked now open too.
        assert (now := arrival(gm, scene)), scene
        assert then in (None, now), scene


def test_the_gms_latest_edit_wins_and_what_a_rename_stranded_is_free(old):
    gm, spells = old.without_its_question(), old.spells
    before = old.library()
    gm.run("scene Old copy")
    assert (old.library(), before["Old fire"]["damage"]) == (before, "5d6")
    gm.run("scene Own")
    assert old.library()["Own frost"]["damage"] == "2d4"
    gm.run("scene Locked")
    hero = gm.run(f"unbench {old.then['benched']}")["view"]["creatures"][old.then["benched"]]
    users = [each["name"] for each in gm.get("content/uses").json()[spells]["Great hex"]]
    assert {"Witch", hero["name"]} <= set(users)
    assert "Hex" not in old.library()


@pytest.mark.parametrize("game", GAMES)
def test_it_is_undone_to_its_start_and_redone(game, tmp_path):
    unpack(game, tmp_path, "old")
    with Folder(tmp_path) as folder, closing(folder.open("old")) as campaign:
        gm = Sitting(Table(campaign))
        gm.do("undo")
        before, undos = (gm.view["creatures"], gm.table.content()), 0
        while gm.reply("undo")["ok"]:
            undos += 1
        assert undos > 100
        assert (gm.view["name"], gm.view["visited"]) == (read_starter(gm.table.game).name, [])
        assert gm.table.look().library.named("bestiary", "Horror 1x") is None
        gm.do(*["redo"] * undos)
        assert (gm.view["creatures"], gm.table.content()) == before


@pytest.mark.parametrize("game", GAMES)
def test_the_benched_can_come_back_on_either_side_of_an_old_rename(game, tmp_path):
    unpack(game, tmp_path, "old")
    with Folder(tmp_path) as folder, closing(folder.open("old")) as campaign:
        gm, spells = Sitting(Table(campaign)), "spells" if game == "engarde" else "actions"

        def known():
            play = gm.table.look()
            (hero,) = (each for each in play.state.benched.values() if each.hero)
            (name,) = getattr(hero, spells)
            assert play.library.named(spells, name)
            return hero.id, name

        while gm.table.look().library.named(spells, "Great hex"):
            assert known()[1] == "Great hex"
            gm.do("undo")
        assert known()[1] == "Hex"
        gm.do("redo")
        assert known()[1] == "Great hex"
        gm.do("undo", f"unbench {known()[0]}")


def contents(file):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute("PRAGMA user_version").fetchone(), list(connection.iterdump())


def test_a_kill_at_any_point_of_the_migration_loses_nothing(tmp_path):
    file = unpack("engarde", tmp_path, "old")
    before, kills = contents(file), 0
    for statements in (4**power for power in range(10)):
        ended = subprocess.run([sys.executable, "-c", KILLED, tmp_path, str(statements)])
        if ended.returncode == 0:
            break
        assert (ended.returncode, contents(file) == before) == (9, True)
        kills += 1
    assert kills >= 4
    with Folder(Path(tmp_path)) as folder, closing(folder.open("old")) as campaign:
        assert (campaign.is_whole(), len(campaign.head().scenes)) == (True, 14)
