"""Packs, from one campaign to another."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from tabard.engine.packs.manifest import MOST_FILES
from tabard.reading.files import read_toml
from tabard.reading.zips import write_zip
from tests.art import picture, sound, two_rooms
from tests.server.journal import add, exported, read, write

GAMES = ["engarde", "fantasy-os"]
HALL = """game = "{game}"
name = "Hall"
notes = "See [[Duke]]."
stairs = [{{ at = "b2", to = "Cellar" }}]
pins = [{{ at = "c2", notes = "[[Letter]] and [[scene: Tower]]" }}]
creatures = [{{ name = "Ada", side = "party", at = "a1" }}, {{ like = "Rat", at = "g2" }}]
"""
CELLAR = """game = "{game}"
name = "Cellar"
map = "...\\n..."
stairs = [{{ at = "a1", to = "Hall" }}]
"""
MANIFEST = b'format = 1\ngame = "engarde"\nname = "Small"\n'
SMALL = {"pack.toml": MANIFEST, "scenes/a.toml": b'game = "engarde"\nname = "Yard"'}


def prepare(gm, toml, **more):
    command = {"verb": "prepare-scene", "toml": toml, **more}
    gm.post("uploads", json={"id": str(hash(toml)), "command": command}).raise_for_status()


def giver(server, game):
    gm = server.table(game=game, blank=True)
    face = gm.post("portraits", content=picture()).json()["id"]
    gm.run(f'define foe {{name = "Rat", portrait = "{face}"}}')
    gm.run('define foe {name = "Bat"}')
    prepare(gm, HALL.format(game=game), upload=gm.post("maps", content=two_rooms()).json()["id"])
    prepare(gm, CELLAR.format(game=game))
    gm.run("new-scene Tower")
    gm.post("journal/files?name=seal.png", content=picture())
    add(gm, "Duke", "%%A spy%% Keeps a [[Rat]] in the [[Cellar]]. [[Plot]] ![[Letter]] [[Diary]]")
    add(gm, "Letter", "From the [[Duke]] ![[seal.png]]", folder="Handouts")
    add(gm, "Plot", "The butler did it")
    add(gm.player("Ann"), "Diary", "Dear diary")
    gm.run("reveal-page Letter to=ann")
    return gm


def keys(gm, *names):
    return [each["key"] for each in gm.get("packs").json()["choices"] if each["name"] in names]


def contents(gm, *names, **more):
    found = gm.post("packs/contents", json={"chosen": keys(gm, *names), **more})
    return {(each["kind"], each["name"]): each for each in found.raise_for_status().json()}


def packed(gm, *names):
    order = {"chosen": keys(gm, *names), "label": {"name": "Keep", "licence": "CC0"}}
    return gm.post("packs/export", json=order).raise_for_status().content


def unpacked(pack):
    with ZipFile(BytesIO(pack)) as archive:
        return {path: archive.read(path) for path in archive.namelist()}


def states(gm, pack=b"", **query):
    lines = gm.post("packs/preview", content=pack, params=query).raise_for_status().json()["lines"]
    return {each["name"]: each["state"] for each in lines}


def bring(gm, pack=b"", **query):
    return gm.post("packs", content=pack, params=query).raise_for_status().json()["counts"]


def scenes(gm):
    return {each["name"]: each for each in gm.get("scenes").json()}


def page(gm, title):
    return next(each["id"] for each in gm.get("journal").json() if each["title"] == title)


def everything(gm):
    return gm.get("scenes").json(), exported(gm), gm.get("content").json()


def test_a_title_that_windows_allows_no_file_travels_with_its_links(server):
    gm, taker = (server.table(game="engarde", blank=True) for _ in range(2))
    add(gm, "Con", "A trick")
    add(gm, "Who?", "See [[Con]].")
    pack = packed(gm, "Who?", "Con")
    assert unpacked(pack)["pages/Who.md"] == b"See [[Con_|Con]]."
    assert set(states(gm, pack).values()) == {"same"}
    bring(taker, pack)
    who = read(taker, page(taker, "Who?"))
    assert (who["markdown"], who["links"]) == ("See [[Con]].", [page(taker, "Con")])


def test_the_gm_is_shown_what_comes_along_and_why(server):
    gm = giver(server, "engarde")
    found = contents(gm, "Hall")
    assert {key: each["why"] for key, each in found.items() if each["included"]} == {
        ("scene", "Hall"): "",
        ("map", "Hall"): "With its picture, walls, lights, traps and pins",
        ("hero", "Ada"): "Has a place in Hall",
        ("portrait", "Rat"): "Used by Rat",
        ("foe", "Rat"): "Used by Hall",
        ("scene", "Cellar"): "Stairs lead there from Hall",
        ("map", "Cellar"): "With its walls, lights, traps and pins",
        ("page", "Duke"): "Linked from the notes of Hall",
        ("page", "Letter"): "Linked from a pin in Hall",
        ("file", "seal.png"): "Shown in Letter",
    }
    assert [name for (_, name), each in found.items() if not each["included"]] == ["Tower", "Plot"]
    assert [name for (_, name), each in found.items() if each["has_secrets"]] == ["Duke"]
    fewer = contents(gm, "Hall", left_out=keys(gm, "Duke", "Rat"))
    assert not fewer["page", "Duke"]["included"]
    assert fewer["foe", "Rat"]["included"]


def test_it_holds_nothing_of_the_players(server):
    gm = giver(server, "engarde")
    whole = b"".join(unpacked(packed(gm, "Hall")).values())
    seat = read(gm, page(gm, "Letter"))["revealed"][0]
    assert not [each for each in ("butler", "Dear diary", seat, gm.key) if each.encode() in whole]
    theirs = gm.post("packs/contents", json={"chosen": [f"page/{page(gm, 'Diary')}"]})
    assert "a player's" in theirs.json()["error"]["message"]


@pytest.mark.parametrize("game", GAMES)
def test_it_plays_in_another_campaign_and_comes_only_once(server, game):
    first, second = giver(server, game), server.table(game=game, blank=True)
    pack = packed(first, "Hall")
    assert set(states(first, pack).values()) == {"same"}
    assert set(states(second, pack).values()) == {"new"}
    assert bring(second, pack) == {"scene": 2, "page": 2, "file": 1, "foe": 1}
    before = everything(second)
    assert (bring(second, pack), everything(second)) == ({}, before)
    assert read(second, page(second, "Letter"))["revealed"] == []
    for gm in (first, second):
        gm.run("scene Hall")
    assert second.get("board/tile").status_code == 200
    mine, theirs = (gm.get("scenes/file", name="Hall").json()["toml"] for gm in (first, second))
    assert read_toml(mine)["walls"] == read_toml(theirs)["walls"]
    face = read_toml(theirs)["bestiary"][0]["portrait"]
    assert second.get(f"pictures/{face}").status_code == 200


def rival(server, game):
    gm = server.table(game=game, blank=True)
    gm.run('define foe {name = "Rat", notes = "Mine"}')
    for name in ("Hall", "Cellar"):
        gm.run(f"new-scene {name}")
    add(gm, "Duke", "My own duke")
    add(gm, "Letter", "My own letter")
    gm.post("journal/files?name=seal.png", content=b"mine")
    return gm


@pytest.mark.parametrize("game", GAMES)
def test_after_keeping_both_the_copies_lead_to_each_other(server, game):
    pack, gm = packed(giver(server, game), "Hall"), rival(server, game)
    assert [name for name, state in states(gm, pack).items() if state != "clash"] == [
        "Handouts/Letter"
    ]
    bring(gm, pack, keep="both")
    hall = read_toml(gm.get("scenes/file", name="Hall (imported)").json()["toml"])
    assert hall["stairs"][0]["to"] == "Cellar (imported)"
    assert hall["notes"] == "See [[Duke (imported)|Duke]]."
    assert hall["pins"][0]["notes"].startswith("[[Handouts/Letter]]")
    assert hall["creatures"][1]["like"] == "Rat (imported)"
    files = exported(gm)
    assert files["Duke.md"] == b"My own duke"
    assert (
        b"[[foe: Rat (imported)|Rat]] in the [[scene: Cellar (imported)|"
        in (files["Duke (imported).md"])
    )
    assert files["Handouts/Letter.md"].endswith(b"|Duke]] ![[seal (imported).png]]")
    before = everything(gm)
    assert (bring(gm, pack, keep="both"), everything(gm)) == ({}, before)


def test_each_clash_is_settled_by_itself(server):
    pack, gm = packed(giver(server, "engarde"), "Hall"), rival(server, "engarde")
    lines = list(states(gm, pack))
    chosen = f"{lines.index('Hall')}t,{lines.index('Duke')}t"
    assert bring(gm, pack, keep="mine", keep_each=chosen) == {"scene": 1, "page": 2}
    assert (scenes(gm)["Hall"]["has_history"], scenes(gm)["Cellar"]["map"]) == (True, None)
    assert gm.get(f"journal/{page(gm, 'Duke')}/versions").json()[0]["markdown"] == "My own duke"
    assert read_toml(gm.get("scenes/file", name="Hall").json()["toml"])["bestiary"] == [
        {"name": "Rat", "notes": "Mine"}
    ]
    assert states(gm, pack)["Hall"] == "same"


def test_links_to_former_names_work_elsewhere(server):
    gm, other = giver(server, "engarde"), server.table(game="engarde", blank=True)
    write(gm, page(gm, "Duke"), title="Who? The earl")
    gm.run("rename-scene Cellar Crypt")
    pack = packed(gm, "Hall")
    bring(other, pack)
    earl = read(other, page(other, "Who? The earl"))
    assert (earl["scenes"], "[[Crypt|Cellar]]" in earl["markdown"]) == (["Hall"], True)


def test_a_pack_that_does_not_fit_changes_nothing(server):
    gm = server.table(game="engarde", blank=True)
    many = {f"scenes/{n}.toml": f'game = "engarde"\nname = "S{n}"'.encode() for n in range(200)}
    gm.run("new-scene Mine")
    before = everything(gm)
    extra = {"pages/A.md": b"a", "content/a.toml": b'bestiary = [{name = "Rat"}]'}
    refused = gm.post("packs", content=write_zip({"pack.toml": MANIFEST} | many | extra))
    assert "at most 200 scenes" in refused.json()["error"]["message"]
    assert everything(gm) == before


@pytest.mark.parametrize(
    "files",
    [
        {f"Small/{path}": data for path, data in SMALL.items()}
        | {"__MACOSX/Small/._pack.toml": b"\0", "Small/scenes/._a.toml": b"\0"},
        {f"Small\\Small\\{path}".replace("/", "\\"): data for path, data in SMALL.items()},
        {
            path.title(): data.decode().replace("\n", "\r\n").encode("utf-16")
            for path, data in SMALL.items()
        },
        SMALL | {"pack.toml": MANIFEST + b'License = "CC0"', "run.py": b"print()"},
    ],
)
def test_it_is_read_however_it_was_saved(server, files):
    assert bring(server.table(game="engarde", blank=True), write_zip(files)) == {"scene": 1}


def test_one_made_by_hand_names_its_pictures_and_maps(server):
    gm = server.table(game="engarde", blank=True)
    files = SMALL | {
        "scenes/a.toml": SMALL["scenes/a.toml"]
        + b'\nmap_file = "../maps/yard.dd2vtt"\ncreatures = [{like = "Rat"}]',
        "content/foes.toml": b'bestiary = [{name = "Rat", portrait = "rat.png"}]',
        "portraits/rat.png": picture(),
        "maps/yard.dd2vtt": two_rooms(),
    }
    bring(gm, write_zip(files))
    gm.run("scene Yard")
    face = gm.get("content").json()["bestiary"][-1]["portrait"]
    assert gm.get(f"pictures/{face}").content.startswith(b"\xff\xd8")
    assert gm.get("board/tile").status_code == 200
    assert bring(gm, write_zip(files)) == {}


BAD_FACE = {"content/a.toml": b'bestiary = [{name = "R", portrait = "r"}]', "portraits/r.jpg": b"x"}
REFUSED = {
    "It is for Fantasy OS": SMALL | {"pack.toml": MANIFEST.replace(b"engarde", b"fantasy-os")},
    "format 2": SMALL | {"pack.toml": MANIFEST.replace(b"1", b"2") + b"sounds = true"},
    "chapters: One: It must be a list": SMALL | {"pack.toml": MANIFEST + b"[chapters]\nOne = 1"},
    "at most 80": SMALL | {"pack.toml": MANIFEST + b"[chapters]\n" + b"A" * 81 + b' = ["Yard"]'},
    "leaves its folder": SMALL | {"../a.md": b""},
    "scenes/a.toml: It is not valid TOML": SMALL | {"scenes/a.toml": b"name ="},
    "portraits/r.jpg: That is not a PNG": SMALL | BAD_FACE,
    'called "Yard" too': SMALL | {"scenes/b.toml": SMALL["scenes/a.toml"]},
    "only adds": SMALL | {"content/a.toml": b'replace = ["spells"]'},
    "import it in the journal": {"Home.md": b""},
    "holds another zip": {"Small.zip": write_zip(SMALL)},
    "several packs": {"a/pack.toml": MANIFEST, "b/pack.toml": MANIFEST},
    "nothing in scenes": {"pack.toml": MANIFEST},
    "may have 30,000": dict.fromkeys(map(str, range(MOST_FILES + 1)), b""),
}


def test_a_bad_pack_is_refused_with_the_cause(server):
    gm = server.table(game="engarde", blank=True)
    packs = {cause: write_zip(files) for cause, files in REFUSED.items()}
    packs["cut short"] = write_zip(SMALL)[:-30]
    for cause, pack in packs.items():
        assert cause in gm.post("packs", content=pack).json()["error"]["message"]
    assert scenes(gm) == {}


@pytest.mark.parametrize("game", GAMES)
def test_the_games_own_packs_make_a_blank_campaign_like_a_new_one(server, game):
    new, blank = server.table(game=game), server.table(game=game, blank=True)
    shipped = list(blank.get("packs").json()["shipped"])
    assert shipped == ["starter", "sample-dungeon", "sample-homebrew"]
    for name in shipped:
        assert set(states(new, shipped=name).values()) == {"same"}
        bring(blank, shipped=name)
    mine, theirs = (
        [(n, e["chapter"], e["cast"]) for n, e in scenes(gm).items()] for gm in (new, blank)
    )
    assert mine == theirs
    for name in scenes(blank):
        blank.run(f'scene "{name}"')


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("heroes", "party"), [(False, 1), (True, 5)])
def test_its_heroes_join_a_party_only_if_asked(server, game, heroes, party):
    gm = server.table(scene=f'game = "{game}"\ncreatures = [{{name = "Ada", side = "party"}}]')
    bring(gm, shipped="starter", heroes=heroes)
    gm.run(f'scene "{list(scenes(gm))[1]}"')
    assert len(read_toml(gm.get("heroes/file").json()["toml"])["creatures"]) == party
    assert bring(gm, shipped="starter") == {}


@pytest.mark.parametrize("game", GAMES)
def test_any_kind_of_entry_brings_what_it_names(server, game):
    gm, other = giver(server, game), rival(server, game)
    gm.run('define table {name = "Vermin", rows = [{foes = ["1d4 Rat"]}]}')
    gm.run('define table {name = "Night", rows = [{tables = ["Vermin"]}]}')
    gm.run('define shop {name = "Stall", wares = [{name = "dagger", price = "3"}]}')
    pack = packed(gm, "Night", "Stall")
    assert bring(other, pack, keep="both") == {"table": 2, "shop": 1, "foe": 1}
    tables = {each["name"]: each for each in other.get("content").json()["tables"]}
    assert tables["Vermin"]["rows"][0]["foes"] == ["1d4 Rat (imported)"]
    assert bring(other, pack, keep="both") == {}
    assert [each["kind"] for each in other.run("undo")["events"]] == ["undo"]
    assert set(states(other, pack).values()) == {"new", "clash"}


@pytest.mark.parametrize("game", GAMES)
def test_undo_tells_the_gm_alone_what_stays_of_a_pack(server, game):
    gm, other = giver(server, game), server.table(game=game, blank=True)
    ann, pack = other.player("Ann"), packed(gm, "Hall", "Cellar")
    counts = bring(other, pack)
    told = other.run("undo")["events"][-1]
    assert told["kind"] == "warning"
    assert f"You still have {counts['scene']} scenes, {counts['page']} pages" in told["text"]
    assert "Keep" not in ann.get("log").text
    assert (states(other, pack)["Rat"], "Hall" in scenes(other)) == ("new", True)
    assert "Rat" in str(other.run("scene Hall")["view"]["creatures"])


def test_a_scenes_sound_travels_with_it_unless_it_is_left_out(server):
    gm, taker = giver(server, "engarde"), server.table(game="engarde", blank=True)
    for scene, frames in (("Hall", 100), ("Cellar", 200)):
        gm.run(
            f"set-sound {scene} {gm.post('sounds', content=sound(frames)).json()['id']} title=Rain"
        )
    pack = packed(gm, "Hall")
    assert {"sounds/rain.wav", "sounds/rain-2.wav"} <= unpacked(pack).keys()
    taker.post("packs", content=pack).raise_for_status()
    played = {each["name"]: each["sound"] for each in taker.get("scenes").json()}
    assert taker.get(f"sounds/{played['Hall']['id']}").content == sound(100)
    assert taker.get(f"sounds/{played['Cellar']['id']}").content == sound(200)

    left_out = [f"sound/{played[scene]['id']}" for scene in ("Hall", "Cellar")]
    order = {"chosen": keys(gm, "Hall"), "left_out": left_out, "label": {"name": "Quiet"}}
    quiet = unpacked(gm.post("packs/export", json=order).content)
    assert not any(path.startswith("sounds/") for path in quiet)


def test_a_missing_sound_is_named_and_a_false_one_refused(server):
    gm = server.table(game="engarde", blank=True)
    files = SMALL | {"pack.toml": MANIFEST + b'[sounds]\nyard = "Rain.mp3"'}
    [remark] = gm.post("packs/preview", content=write_zip(files)).json()["remarks"]
    assert remark == {"path": "sounds/Rain.mp3", "why": "This sound is not in the pack."}
    refused = gm.post("packs", content=write_zip(files | {"sounds/rain.MP3": b"<html>"}))
    assert "sounds/rain.MP3: That is not an MP3" in refused.json()["error"]["message"]
