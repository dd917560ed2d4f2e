"""Marked strings are planted in all that is the GM's, and sought in every byte that others get."""

import json
import re
from contextlib import ExitStack

import pytest

from tabard.reading.zips import write_zip
from tests.art import BLUE, RED, colours, picture, sound, two_rooms
from tests.server.journal import add
from tests.serving import Seat, bearer

SCENE = """
game = "{game}"
name = "Two rooms"
notes = "zqx scene notes"
fog = true
bestiary = [{{ name = "Zqx beast" }}]
stunts = [{{ name = "Zqx trap" }}]
shops = [
  {{ name = "Zqx fence", text = "zqx", wares = [{{ name = "Zqx key", price = 987654 }}] }},
  {{ name = "Stall", wares = [{{ name = "Rope", price = 1 }}] }},
]
tables = [{{ name = "Zqx table", rows = [{{ text = "1d4 zqx", loot = ["Zqx gem"] }}] }}]
creatures = [
  {{ name = "Ada", side = "party", at = "c2", {most} = 500, notes = "zqx hero notes" }},
  {{ name = "Bo", side = "party", at = "a1" }},
  {{ name = "Ogre", at = "d2", {most} = 987654, notes = "zqx foe notes" }},
  {{ name = "Zqx lurker", at = "b4", hidden = true }},
  {{ name = "Zqx in the fog", at = "g2" }},
]"""
RANDOM = r'"(id|key|invite|link|qr)":"[^"]{32,}"'
# For each route: the status that the GM, a player and the display get, and what is sent to it.
REPLIES = {
    "GET /api/games": ("200 200 200", {}),
    "GET /api/tables": ("401 401 401", {}),
    "POST /api/tables": ("401 401 401", {}),
    "POST /api/trials": ("401 401 401", {}),
    "POST /api/imports": ("401 401 401", {}),
    "GET /api/shelved": ("401 401 401", {}),
    "POST /api/shelved/empty": ("401 401 401", {}),
    "GET /api/second-folder": ("401 401 401", {}),
    "POST /api/second-folder": ("401 401 401", {}),
    "GET /api/warnings": ("401 401 401", {}),
    "GET /api/server": ("401 401 401", {}),
    "POST /api/server/stop": ("401 401 401", {}),
    "GET ~/reachability": ("200 403 403", {}),
    "POST /api/text": ("401 401 401", {}),
    "DELETE ~": ("401 401 401", {}),
    "POST ~/gm": ("401 401 401", {}),
    "GET ~/backups": ("401 401 401", {}),
    "POST ~/backups": ("401 401 401", {}),
    "POST ~/restore": ("401 401 401", {}),
    "GET ~/export": ("200 403 403", {}),
    "GET ~/view": ("200 200 200", {}),
    "GET ~/log": ("200 200 200", {}),
    "GET ~/story": ("200 200 200", {}),
    "GET ~/board": ("200 200 200", {}),
    "GET ~/board/tile": ("200 404 404", {"params": {"column": 1}}),
    "GET ~/ink": ("200 200 200", {}),
    "GET ~/pictures/{picture}": ("200 404 404", {}),
    "GET ~/content": ("200 200 200", {}),
    "GET ~/content/file": ("200 403 403", {}),
    "GET ~/content/spreadsheet": ("200 403 403", {"params": {"kind": "foe", "file_type": "csv"}}),
    "POST ~/content/spreadsheet": ("200 403 403", {"content": b"Name\nEel"}),
    "GET ~/content/kinds": ("200 403 403", {}),
    "GET ~/dungeon/kit": ("200 403 403", {}),
    "GET ~/rules": ("200 200 200", {}),
    "GET ~/verbs": ("200 200 200", {}),
    "GET ~/improvising": ("200 200 403", {}),
    "GET ~/options/{who}": ("200 200 200", {}),
    "GET ~/since/{tag}/options/{who}": ("200 200 200", {}),
    "GET ~/since/{tag}/board": ("200 200 200", {}),
    "GET ~/heroes/file": ("200 200 403", {}),
    "GET ~/scenes": ("200 403 403", {}),
    "GET ~/scenes/history": ("200 403 403", {"params": {"name": "Two rooms"}}),
    "GET ~/content/vocabulary": ("200 403 403", {}),
    "GET ~/content/drawings": ("200 200 200", {}),
    "GET ~/drawings/suggested": ("200 403 403", {}),
    "GET ~/stat-block": ("200 403 403", {"params": {"who": "zqx-lurker"}}),
    "GET ~/drawings": ("200 200 403", {}),
    "GET ~/content/sentences": ("200 200 200", {}),
    "GET ~/content/uses": ("200 403 403", {}),
    "GET ~/scenes/file": ("200 403 403", {"params": {"name": "Two rooms"}}),
    "POST ~/odds": ("200 200 403", {"json": {"commands": [{"verb": "end"}]}}),
    "POST ~/commands": ("200 200 403", {"json": {"id": "a", "line": "say Hello"}}),
    "POST ~/uploads": ("200 403 403", {"json": {"id": "b", "line": "say Hello"}}),
    "POST ~/pictures": ("201 403 403", {"content": picture()}),
    "POST ~/portraits": ("201 201 403", {"content": picture()}),
    "POST ~/sounds": ("201 403 403", {"content": sound()}),
    "GET ~/sounds/{sound}": ("200 403 404", {}),
    "POST ~/maps": ("201 403 403", {"content": two_rooms()}),
    "POST ~/text": ("200 403 403", {"content": b"name = 1"}),
    "POST ~/scenes/preview": ("200 403 403", {"content": b"name = 'Inn'"}),
    "GET ~/journal": ("200 200 200", {}),
    "POST ~/journal": ("201 201 403", {"json": {"title": "Mine"}}),
    "GET ~/journal/{page}": ("200 200 200", {}),
    "POST ~/journal/{page}": ("200 403 403", {"json": {}}),
    "GET ~/journal/{page}/versions": ("200 403 403", {}),
    "POST ~/journal/folders": ("200 404 403", {"json": {"old": "Zqx", "new": "Zqx 2"}}),
    "POST ~/journal/notes": ("200 403 403", {"json": {"markdown": "![[Zqx plot]]"}}),
    "POST ~/journal/imports": ("201 403 403", {"content": write_zip({"Zqx.md": b"Hello"})}),
    "GET ~/journal/export": ("200 200 403", {}),
    "POST ~/journal/files": ("201 403 403", {"params": {"name": "zqx.pdf"}, "content": b"zqx"}),
    "GET ~/journal/files/{file}": ("200 404 404", {}),
    "GET ~/packs": ("200 403 403", {}),
    "POST ~/packs": ("201 403 403", {"params": {"shipped": "sample-dungeon"}}),
    "POST ~/packs/preview": ("200 403 403", {"params": {"shipped": "starter"}}),
    "POST ~/packs/contents": ("200 403 403", {"json": {}}),
    "POST ~/packs/export": ("409 403 403", {"json": {"label": {"name": "Zqx"}}}),
    "GET ~/search": ("200 200 200", {"params": {"q": "z"}}),
    "POST ~/runs": ("404 403 403", {"json": {"scene": "Nowhere"}}),
    "POST ~/runs/day": ("404 403 403", {"json": {"scenes": [{"scene": "Nowhere"}]}}),
    "POST ~/runs/why": ("404 403 403", {"json": {"scene": "Nowhere"}}),
    "POST ~/runs/foes": ("404 403 403", {"json": {"scene": "Nowhere", "win": 0.5}}),
    "POST ~/runs/sweep": ("404 403 403", {"json": {"fight": {"scene": "Nowhere"}, "vary": []}}),
    "POST ~/runs/comparison": ("404 403 403", {"json": {"fight": {"scene": "No"}, "against": {}}}),
    "GET ~/variables": ("404 403 403", {"params": {"scene": "Nowhere"}}),
    "GET ~/runs/{run}/csv": ("404 403 403", {}),
    "GET ~/runs/{run}/tile": ("404 403 403", {}),
    "GET ~/runs/{run}": ("404 403 403", {}),
    "DELETE ~/runs/{run}": ("404 403 403", {}),
    "GET ~/runs/{run}/replay": ("404 403 403", {}),
    "GET ~/invitation": ("200 403 200", {}),
    "POST ~/invitation": ("200 403 403", {"json": {}}),
    "GET ~/addresses": ("200 403 403", {}),
    "POST ~/addresses": ("200 403 403", {"json": {}}),
    "GET ~/public-url": ("200 403 403", {}),
    "POST /api/public-url": ("401 401 401", {}),
    "POST ~/display": ("201 403 403", {}),
    "POST ~/display-code": ("201 403 403", {}),
    "POST /api/display-key": ("404 404 404", {"json": {"code": ""}}),
    "POST ~/welcome": ("200 200 200", {"json": {"invite": ""}}),
    "POST ~/seats": ("403 403 403", {"json": {"invite": "", "name": "Di"}}),
    "POST ~/seat-requests": ("201 201 201", {"json": {"name": "Cy"}}),
    "GET ~/seat-requests": ("200 403 403", {}),
    "GET ~/seat-requests/{ticket}": ("200 200 200", {}),
    "POST ~/seat-requests/{ticket}": ("200 403 403", {"json": {"allow": False}}),
    "DELETE ~/seat-requests/{ticket}": ("200 200 200", {}),
    "POST ~/seats/{whose}/key": ("201 403 403", {}),
}


def in_full(route):
    return route.replace("~", "/api/tables/{table}")


def test_every_route_is_listed(server):
    paths = server.http.get("api/openapi.json").json()["paths"]
    served = {f"{method.upper()} {path}" for path in paths for method in paths[path]}
    assert served == set(map(in_full, REPLIES))


def call(seat, route, **names):
    method, path = in_full(route).format(table=seat.table, tag="none", **names).split()
    return seat.server.http.request(method, path, headers=bearer(seat.key), **REPLIES[route][1])


def prepare(gm, toml, **more):
    command = {"verb": "prepare-scene", "toml": toml, **more}
    gm.post("uploads", json={"id": toml[-60:], "command": command}).raise_for_status()


@pytest.mark.parametrize(
    ("game", "most", "hit"),
    [("engarde", "max_vitality", "strike"), ("fantasy-os", "max_hp", "attack")],
)
def test_no_secret_reaches_a_player_or_the_display(server, game, most, hit):
    gm = server.table(scene=f'game = "{game}"')
    ann, bo = gm.player("Ann"), gm.player("Ben")
    display = Seat(server, gm.table, gm.post("display").json()["key"], "")
    face, letter = (
        gm.post(route, content=picture(colour=BLUE)).json()["id"]
        for route in ("portraits", "pictures")
    )
    heard = []
    with ExitStack() as stack:
        sockets = [stack.enter_context(seat.live()) for seat in (ann, display)]
        with_map = SCENE.format(game=game, most=most).replace("fog = true", 'fog = true\nmap = "."')
        prepare(gm, with_map, upload=gm.post("maps", content=two_rooms()).json()["id"])
        prepare(gm, f'game = "{game}"\nname = "Zqx finale"')
        gm.run('scene "Two rooms"')
        tune = call(gm, "POST ~/sounds").json()["id"]
        gm.run(f'set-sound "Zqx finale" {tune} title=Zqx')
        file = call(gm, "POST ~/journal/files").json()["id"]
        add(gm, "Zqx plot", "zqx [[Inn]] ![[zqx.pdf]]")
        page = add(
            gm, "Inn", "%%zqx%% [[Zqx plot|a]] [[Zqx beast|b]] [[Zqx finale|c]]", folder="Zqx"
        )
        gm.run("reveal-page Inn")
        gm.run("reveal-page Zqx plot to=ben")
        ann.run("claim ada")
        bo.run("whisper gm zqx from another player")
        for line in (
            *(
                "whisper ben zqx",
                f'show {letter} "zqx letter" to=ben',
                f"portrait zqx-lurker {face}",
            ),
            *("open-shop Stall", "purse ogre 987654", "purse ada 5"),
            *("roll-table Zqx table secret", "undo", "redo", "clock Zqx hidden", "tick zqx"),
            *("undo", "remind 1m zqx soon", "remind 1d zqx later", "wait 1m", "undo", "redo"),
            *("roll 1d6[zqx] secret", "undo", "redo", "set ogre notes zqx", "damage ogre 1"),
            *('add "Zqx beast" at=h4', 'quick-foe "Zqx baker" hidden', "damage zqx-in-the-fog 1"),
            *(
                "stunt Trip who=zqx-lurker targets=ada damage=1",
                "bench zqx-lurker",
                "unbench zqx-lurker",
            ),
        ):
            gm.run(line)
        refusals = {
            f"odds {hit} ada ogre": None,
            f"{hit} ada lurker": "unknown",
            f"{hit} ada z": "unknown",
            "move ada g2": "illegal",
            "move ada b4": None,
            "odds move ada b4": None,
            "claim z": "unknown",
            "buy ada z": "unknown",
            "spend ada 1 to=z": "unknown",
            "open-shop z": "forbidden",
            "stunt z who=ada": None,
            "take ada z": "illegal",
            "undo": None,
            "whisper z hi": "unknown",
        }
        replies = {line: ann.send(line) for line in refusals}
        kinds = {line: each.json().get("error", {}).get("kind") for line, each in replies.items()}
        assert kinds == refusals
        heard += [each.text for each in replies.values()]
        for line in (f"{hit} ada ogre force", "fight"):
            gm.run(line)
        while gm.view()["turn"] not in ("ogre", "foes"):
            gm.run("end")
        for line in ("auto ogre tactics=basic", "end", "end", "rout", "undo", "say The end"):
            gm.run(line)
        for receive in sockets:
            while "The end" not in (message := json.dumps(receive())):
                heard.append(message)
    late = gm.player("Cy")
    heard += [late.get(route).text for route in ("view", "log", "story")]
    ticket = late.post("seat-requests", json={"name": "Cy"}).json()["id"]
    names = {"who": "ada", "picture": letter, "run": "none", "ticket": ticket, "whose": "Cy"}
    names |= {"page": page, "file": file, "sound": tune}
    statuses = {}
    for route in REPLIES:
        to_gm, *to_others = [call(seat, route, **names) for seat in (gm, ann, display)]
        statuses[route] = " ".join(str(each.status_code) for each in (to_gm, *to_others))
        # Keys and QR codes are random, and may spell anything.
        heard += [re.sub(RANDOM, "", each.text) for each in to_others]
    assert statuses == {route: expected for route, (expected, _) in REPLIES.items()}
    for seat in (ann, display):
        assert list(seat.view()["creatures"]) == ["ada", "bo", "ogre"]

    everything = "\n".join(heard).lower()
    assert "ogre" in everything
    assert "zqx" in gm.get("log").text
    for secret in ("zqx", "98765", face, letter):
        assert secret not in everything, everything[everything.find(secret) - 50 :][:200]
    for seat in (ann, display):
        assert [seat.get(f"pictures/{each}").status_code for each in (face, letter)] == [404, 404]
        assert seat.get("board/tile", column=1).status_code == 404
        assert colours(seat.get("board/tile", level=1).content) == {RED}
        assert max(x for _, x, *_ in seat.get("board").json()["barriers"]) == 4
    assert colours(gm.get("board/tile", level=1).content) == {RED, BLUE}
    assert colours(bo.get(f"pictures/{letter}").content) == {BLUE}
