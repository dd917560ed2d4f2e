"""Each game's sample dungeon, played from its first room to its last by the starter heroes."""

import pytest

from tabard.engine.game.registry import find_game
from tabard.engine.scenes.outlines import outlines
from tabard.engine.scenes.reading import read_starter
from tabard.engine.table.table import Table
from tests.tables import Sitting, sit


def enter(game, scene, hero):
    gm = Sitting(Table.start(read_starter(find_game(game)), seed=1))
    gm.do(f'scene "{scene}"')
    ann = gm.player("Ann", hero)
    assert all(each["hero"] for each in ann.view["creatures"].values())
    ann.do(f"torch {hero}")
    return gm, ann


def lead(gm, hero, square):
    """March the party to a square, and have this hero be the one who stands on it."""
    gm.do(f"march {square}")
    leader = next(who for who, each in gm.view["creatures"].items() if each["at"] == square)
    if leader != hero:
        behind = gm[hero]["at"]
        gm.do(f"bench {leader}", f"set {hero} at {square}", f"unbench {leader}")
        gm.do(f"set {leader} at {behind}")


def overcome(gm, name):
    """Let the bots fight a group for a round, then fell it and patch the party up."""
    (group,) = (each for each in gm.view["groups"] if each["name"] == name)
    assert group["asleep"]
    gm.do(f'alert "{name}"', "fight")
    while gm.view["round"] == 1:
        gm.do("auto")
    for who in group["members"]:
        if gm[who]["condition"] == "up":
            gm.do(f"damage {who} 500")
    gm.do(*(f"heal {who} 99" for who, each in gm.view["creatures"].items() if each["hero"]))
    if gm.view["round"]:
        gm.do("peace")
    gm.do("wait 10m")
    assert all(each["asleep"] for each in gm.view["groups"])


@pytest.mark.parametrize("game", ["engarde", "fantasy-os"])
def test_the_levels_have_their_own_chapter_and_open_without_a_warning(game):
    levels = find_game(game).sample_dungeon
    table = Table.start(read_starter(find_game(game)))
    chapters = [each.chapter for each in outlines(table.look_with_scenes())]
    assert chapters == [""] * 3 + ["Sample dungeon"] * len(levels)
    for text in levels:
        assert [event["kind"] for event in sit(text).events] == ["scene"]


def test_the_tallow_works():
    gm, ann = enter("fantasy-os", "The tallow works", "sable")
    lead(gm, "sable", "d14")
    overcome(gm, "Rats")

    lead(gm, "sable", "d7")
    ann.do("use sable d6")
    lead(gm, "sable", "d4")
    assert gm.do("search sable dice=15")["found"] == ["e2"]
    lead(gm, "sable", "f3")
    assert "success" in gm.do("disarm sable e2 dice=15")["outcome"]
    ann.do("use sable g4")
    lead(gm, "sable", "h4")
    ann.do("use sable i4")
    lead(gm, "sable", "k4")
    overcome(gm, "Moths")
    lead(gm, "sable", "p4")
    ann.do("open sable q5", 'take sable "Brass key"')

    lead(gm, "sable", "n5")
    ann.do("use sable n6")
    lead(gm, "sable", "n7")
    overcome(gm, "Dippers")
    lead(gm, "sable", "m13")
    assert "no door" in ann.refused("use sable m14").lower()
    assert gm.do("search sable dice=15")["found"] == ["m14"]
    ann.do("use sable m14")
    lead(gm, "sable", "k16")
    ann.do("open sable k17")

    lead(gm, "sable", "q9")
    ann.do("use sable r9")
    lead(gm, "sable", "w7")
    assert "locked" in ann.refused("use sable w6")
    ann.do("unlock sable w6", "use sable w6")
    lead(gm, "sable", "w5")
    overcome(gm, "Office")
    gm.do("loot")
    ann.do('take sable "Iron key"')
    lead(gm, "sable", "w10")
    ann.do("unlock sable w11", "use sable w11")
    lead(gm, "sable", "y13")
    ann.do("move sable y15")
    assert (gm["sable"]["at"], "Scalding pail" in " ".join(ann.log)) == ("y14", True)

    gm.do("heal sable 99")
    # Not before, or Sable's bot might fire it in the office.
    ann.do('take sable "Signal rocket"')
    gm.do("march y17", "take-stairs y17", "long-rest party")
    assert gm.view["name"] == "The great vat"
    lead(gm, "sable", "e5")
    ann.do("use sable f5")
    lead(gm, "sable", "j5")
    ann.do('use sable "Signal rocket" o5')
    assert not gm["old-tallow"]["asleep"]
    gm.do('alert "The vat" off')
    overcome(gm, "The vat")
    lead(gm, "sable", "q5")
    assert "80 silver" in ann.do("open sable q6")["found"]

    gm.do("march b3", "take-stairs b3")
    assert (gm.view["name"], gm.view["groups"]) == ("The tallow works", [])
    assert {"x16", "x17", "y16"} < {each["at"] for each in gm.view["creatures"].values()}
    gm.do("march c9")


def test_the_pledge_vault():
    gm, ann = enter("engarde", "The pledge vault", "sable")
    assert gm.do("search sable dice=15")["found"] == ["d6"]
    lead(gm, "sable", "e6")
    assert "success" in gm.do("disarm sable d6 dice=15")["outcome"]
    lead(gm, "sable", "f7")
    ann.do("door sable g7")
    lead(gm, "sable", "j7")
    overcome(gm, "Guards")

    lead(gm, "sable", "l6")
    ann.do("door sable l5")
    lead(gm, "sable", "l4")
    overcome(gm, "Magpies")
    lead(gm, "sable", "n4")
    ann.do("open sable o4", 'take sable "Vault key"')

    lead(gm, "sable", "o7")
    ann.do("door sable p7")
    lead(gm, "sable", "r9")
    assert gm.do("search sable dice=15")["found"] == ["r10"]
    ann.do("door sable r10", "move sable r11", "move sable r12")
    assert "Ink spray" in " ".join(ann.log)

    lead(gm, "sable", "l9")
    ann.do("unlock sable l10", "door sable l10")
    lead(gm, "sable", "l11")
    overcome(gm, "Wyrm")
    lead(gm, "sable", "o13")
    ann.do("unlock sable o14")
    assert "The widow's jar" in ann.do("open sable o14")["found"]
    assert gm.view["groups"] == []
