"""Marked strings are planted in all that is the GM's, and sought in every byte that others get."""

import json
from contextlib import ExitStack

import pytest

from tests.art import BLUE, RED, colours, picture, two_rooms
from tests.serving import Seat

SCENE = """
game = "{game}"
name = "Two rooms"
notes = "zqx scene notes"
fog = true
bestiary = [{{ name = "Zqx beast" }}]
stunts = [{{ name = "Zqx trap" }}]
creatures = [
  {{ name = "Ada", side = "party", at = "c2", notes = "zqx hero notes" }},
  {{ name = "Bo", side = "party", at = "a1" }},
  {{ name = "Ogre", at = "d2", {most} = 987654, notes = "zqx foe notes" }},
  {{ name = "Zqx lurker", at = "b4", hidden = true }},
  {{ name = "Zqx in the fog", at = "g2" }},
]"""
ROUTES = (
    "view",
    "log",
    "story",
    "board",
    "content",
    "rules",
    "verbs",
    "options/ada",
    "heroes/file",
)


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
        ann.run("claim ada")
        bo.run("whisper gm zqx from another player")
        for line in (
            *(
                "whisper ben zqx",
                f'show {letter} "zqx letter" to=ben',
                f"portrait zqx-lurker {face}",
            ),
            *("roll 1d6[zqx] secret", "undo", "redo", "set ogre notes zqx", "damage ogre 1"),
            *('add "Zqx beast" at=h4', 'quick-foe "Zqx baker" hidden', "damage zqx-in-the-fog 1"),
            *(
                "stunt Trip who=zqx-lurker targets=ada damage=1",
                "bench zqx-lurker",
                "unbench zqx-lurker",
            ),
            *(
                f"{hit} ada ogre force",
                "fight",
                "end",
                "auto ogre tactics=basic",
                "end",
                "end",
                "rout",
            ),
        ):
            assert gm.send(line).status_code < 500
        gm.run("undo")
        for line in (
            *(
                f"odds {hit} ada ogre",
                f"{hit} ada lurker",
                f"{hit} ada z",
                "move ada g2",
                "move ada b4",
            ),
            *(
                "odds move ada b4",
                "claim z",
                "stunt z who=ada",
                "take ada z",
                "undo",
                "whisper z hi",
            ),
        ):
            heard.append(ann.send(line).text)
        gm.run("say The end")
        for receive in sockets:
            while "The end" not in (message := json.dumps(receive())):
                heard.append(message)
    late = gm.player("Cy")
    heard += [seat.get(route).text for seat in (ann, display, late) for route in ROUTES]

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
