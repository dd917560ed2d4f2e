"""Writing, linking, revealing and searching the journal, through a real server."""

import pytest

from tests.server.journal import add, exported, read, titles, write
from tests.serving import Seat

DUKE = """---
aliases: [The Poisoner]
tags: [traitor]
---
The duke is kind. #noble %%He is a hemlock man. #guilty [[Inn]]%%

> [!secret]
> He keeps nightshade. ![[vial.svg]]

Ask [[Plots/The plot#Arsenic|his steward]] at the [[Inn]]. ![[The plot]] ![[face.svg]]
"""
SECRETS = (
    "Poisoner",
    "traitor",
    "hemlock",
    "guilty",
    "nightshade",
    "vial",
    "Plots",
    "Arsenic",
    "belladonna",
    "Villains",
)


def test_links_lead_both_ways(gm):
    duke = add(gm, "Duke", "At the [[inn]], with [[Nobody]].")
    inn = add(gm, "Inn", "[The owner](Duke.md)")
    assert (read(gm, duke)["links"], read(gm, duke)["backlinks"]) == ([inn], [inn])
    assert read(gm, inn)["markdown"] == "[The owner](Duke.md)"


def test_no_secret_reaches_a_player_by_any_road(gm, player):
    files = {
        name: gm.post("journal/files", params={"name": f"{name}.svg"}, content=name).json()["id"]
        for name in ("vial", "face", "dose")
    }
    plot = add(gm, "The plot", "With belladonna, says the [[Duke]]. ![[dose.svg]]", folder="Plots")
    inn, duke = add(gm, "Inn", "A fine inn."), add(gm, "Duke", DUKE, folder="Villains")
    assert (titles(player), player.view()["journal"]) == ([], 0)
    gm.run("reveal-page Duke")
    gm.run("reveal-page Inn")

    page = read(player, duke)
    assert "Ask his steward at the [[Inn]]. The plot ![[face.svg]]" in page["markdown"]
    assert (page["links"], page["backlinks"], page["tags"]) == ([inn], [], ["noble"])
    routes = ("journal", f"journal/{duke}", f"journal/{inn}", f"journal/{duke}/versions", "log")
    sent = [player.get(route).text for route in routes] + [str(exported(player))]
    sent += [player.get(route, q="duke").text for route in ("journal", "search")]
    assert [word for word in (*SECRETS, plot) if word in "".join(sent)] == []
    for word in SECRETS:
        assert player.get("search", q=word).json() == titles(player, q=word) == []
    assert player.get(f"journal/{plot}").json() == player.get("journal/0123456789ab").json()

    own = add(player, "Mine", "![[The plot]] [[The Poisoner]] [[Villains/Duke]] ![[dose.svg]]")
    assert read(player, own)["links"] == []
    assert [n for n, f in files.items() if player.get(f"journal/files/{f}").is_success] == ["face"]


def test_a_link_inside_a_secret_is_no_backlink(gm, player):
    inn, duke = add(gm, "Inn"), add(gm, "Duke", "%%[[Inn]]%%")
    gm.run("reveal-page Duke"), gm.run("reveal-page Inn")
    assert (read(gm, inn)["backlinks"], read(player, inn)["backlinks"]) == ([duke], [])


def test_a_page_is_revealed_to_some_and_taken_back(gm, player):
    page, bo = add(gm, "The old letter", "Flee."), gm.player("Bo")
    gm.run("reveal-page the old letter to=ann")
    assert (titles(player), titles(player, q="flee"), titles(bo)) == (["The old letter"],) * 2 + (
        [],
    )
    assert "letter" not in bo.get("log").text
    gm.run('reveal-page "The old letter"')
    gm.run("hide-page The old letter to=Ann")
    assert (titles(player, q="flee"), titles(bo)) == ([], ["The old letter"])
    gm.run("hide-page The old letter")
    assert bo.get(f"journal/{page}").status_code == 404


def test_players_are_told_of_a_change_only_if_they_can_read_it(gm, player):
    page = add(gm, "Duke", "Kind. %%No.%%")
    gm.run("reveal-page Duke")
    with player.live() as receive:
        seen = receive()["view"]["journal"]
        write(gm, page, markdown="Kind. %%Not at all.%%")
        add(gm, "Plot")
        write(gm, page, markdown="Very kind.")
        assert receive()["view"]["journal"] == seen + 1 == player.view()["journal"]


def test_players_keep_their_own_notes_and_share_a_page(gm, player):
    bo, own, shared = (
        gm.player("Bo"),
        add(player, "Mine", "x"),
        add(player, "Ours", "a\nb", shared=True),
    )
    add(gm, "Mine")
    assert (titles(bo), read(gm, own)["may_write"]) == (["Ours"], False)
    assert bo.post(f"journal/{own}", json={"markdown": ""}).status_code == 404
    write(player, shared, base="a\nb", markdown="A\nb")
    assert write(bo, shared, base="a\nb", markdown="a\nb\nc")["markdown"] == "A\nb\nc"
    assert "cannot hold a secret" in gm.post(f"journal/{shared}", json={"markdown": "%%x%%"}).text


@pytest.mark.parametrize("change", [{}, {"markdown": "x"}, {"title": "x"}, {"discarded": True}])
def test_a_reader_can_change_nothing(gm, player, change):
    page = add(gm, "Duke", "%%hemlock%%")
    gm.run("reveal-page Duke")
    assert player.post(f"journal/{page}", json=change).status_code == 403


def test_links_follow_a_page_that_is_renamed_and_moved(gm):
    duke = add(gm, "Duke", "[[../Inn]]", folder="People")
    inn = add(gm, "Inn", "[[Duke#Past|he]] ![[People/Duke]] [him](People/Duke.md) `[[Duke]]`")
    write(gm, duke, title="Old king")
    assert (
        read(gm, inn)["markdown"]
        == "[[Old king#Past|he]] ![[Old king]] [him](Old%20king.md) `[[Duke]]`"
    )
    add(gm, "Old king", folder="Myths/Far")
    gm.post("journal/folders", json={"old": "People", "new": "Z/Y/X"}).raise_for_status()
    assert (read(gm, inn)["links"], read(gm, duke)["links"]) == ([duke], [inn])
    (paragraph,) = gm.post("journal/notes", json={"markdown": "[[Duke]]"}).json()
    assert paragraph["children"][0]["target"]["id"] == duke


def test_renaming_a_secret_page_does_not_give_its_new_title_away(gm, player):
    stranger, inn = add(gm, "Stranger"), add(gm, "Inn", "A [[Stranger]] sits here.")
    gm.run("reveal-page Inn")
    write(gm, stranger, title="The king in disguise")
    assert read(player, inn)["markdown"] == "A Stranger sits here."
    assert read(gm, inn)["links"] == [stranger]


@pytest.mark.parametrize("title", ["Odds %% and ends", "It`s ours"])
def test_a_players_title_cannot_lay_bare_a_page_that_links_to_it(gm, player, title):
    shared = add(player, "Party", shared=True)
    page = add(gm, "Duke", "See [[Party]]. %%Uses `hemlock`, daily%% Bye.")
    gm.run("reveal-page Duke")
    assert write(player, shared, title=title)["title"] == title
    assert "daily" not in str(read(player, page))
    assert read(gm, page)["links"] == [shared]


def test_a_link_gives_away_neither_a_folder_nor_an_alias(gm, player):
    duke = add(gm, "Duke", DUKE, folder="Villains")
    text = "[[Villains/Duke]], [[The Poisoner|he]], [him](Villains/Duke.md#Past), [[duke]]"
    inn = add(gm, "Inn", text)
    gm.run("reveal-page Duke")
    gm.run("reveal-page Inn")
    sent = read(player, inn)
    assert sent["markdown"] == "[[Duke]], [[Duke|he]], [him](Duke.md#Past), [[duke]]"
    assert sent["links"] == [duke]
    assert exported(player)["Inn.md"].decode() == sent["markdown"]


@pytest.mark.parametrize(
    ("base", "first", "second"),
    [
        ("Kind.", "Kind.\n%%\nhemlock\n%%", "Kind.\n%%\nnightshade\n%%"),
        ("Kind.", "Kind.\n\n> [!secret]\n> hemlock\n\nTall.", "Kind.\n\n> [!secret]\n> nightshade"),
        ("%%\nvial\n%%", "%% hemlock\nvial\n%%", "%% nightshade\nvial\n%%"),
    ],
)
def test_edits_that_cross_lay_no_secret_bare_and_lose_none(gm, player, base, first, second):
    page = add(gm, "Duke", base)
    gm.run("reveal-page Duke")
    write(gm, page, base=base, markdown=first)
    write(gm, page, base=base, markdown=second)
    assert not [word for word in SECRETS if word in str(read(player, page))]
    kept = read(gm, page)["markdown"] + gm.get(f"journal/{page}/versions").text
    assert "hemlock" in kept
    assert "nightshade" in kept


def test_a_save_that_is_sent_again_changes_nothing(gm):
    page = add(gm, "Inn", "Ale.")
    save = {"id": "first", "base": "Ale.", "markdown": "Ale.\nStew."}
    write(gm, page, **save)
    write(gm, page, base="Ale.\nStew.", markdown="Ale.\nEel stew.")
    write(gm, page, **save)
    assert read(gm, page)["markdown"] == "Ale.\nEel stew."
    write(gm, page, **save | {"id": "second"})
    assert "\nStew." in read(gm, page)["markdown"]


@pytest.mark.parametrize("game", ["engarde", "fantasy-os"])
def test_links_to_a_scene_a_hero_and_a_foe_survive_renames(server, game):
    gm = server.table(game=game)
    scene, (who, hero) = gm.view()["name"], next(iter(gm.view()["creatures"].items()))
    gm.run('define foe {name = "Moth"}')
    gm.run('define foe {name = "Wasp"} was=Moth')
    page = add(gm, "Plan", f"[[{scene}]] [[{hero['name']}]] [[foe: Wasp]]")
    for line in (
        f'rename-scene "{scene}" Elsewhere',
        f"set {who} name Zed",
        'define foe {name = "Gnat"} was=Wasp',
        "reveal-page Plan",
    ):
        gm.run(line)
    targets = [n["target"] for n in read(gm, page)["nodes"][0]["children"] if "target" in n]
    assert [(t["kind"], t["name"]) for t in targets] == [
        ("scene", "Elsewhere"),
        ("hero", "Zed"),
        ("bestiary", "Gnat"),
    ]
    assert read(gm.player("Ann"), page)["markdown"] == f"{scene} [[{hero['name']}]] foe: Wasp"


def test_a_page_knows_the_scenes_that_link_to_it(gm):
    page, scene = add(gm, "Duke"), gm.view()["name"]
    command = {"verb": "scene-notes", "name": scene, "notes": "The [[Duke]] waits."}
    gm.post("commands", json={"id": "n", "command": command}).raise_for_status()
    assert read(gm, page)["scenes"] == [scene]


def test_pages_that_embed_each_other_come_to_an_end(gm):
    page = add(gm, "Echo", "![[Echo]] " * 50)
    assert 0 < gm.get(f"journal/{page}").text.count('"embed"') <= 200


def test_earlier_versions_are_kept_but_not_for_every_key(gm):
    page = add(gm, "Duke", "a")
    for base, text in (("a", "ab"), ("ab", "abc"), ("abc", "abc" * 100), ("abc" * 100, "")):
        write(gm, page, base=base, markdown=text)
    assert [each["markdown"] for each in gm.get(f"journal/{page}/versions").json()] == [
        "abc" * 100,
        "a",
    ]


def test_a_discarded_page_comes_back(gm, player):
    page = add(gm, "Duke", "Kind.")
    gm.run("reveal-page Duke")
    write(gm, page, discarded=True)
    assert (titles(gm), titles(gm, discarded=True), titles(player, discarded=True)) == (
        [],
        ["Duke"],
        [],
    )
    assert player.get(f"journal/{page}").status_code == 404
    add(gm, "Duke")
    assert write(gm, page, discarded=False) == {
        "id": page,
        "title": "Duke (2)",
        "markdown": "Kind.",
    }


def test_a_title_may_be_any_text_but_not_another_pages(gm):
    page = add(gm, "../AC/DC?")
    assert (read(gm, add(gm, "Band", "[[../AC/DC?]] [[AC DC]]"))["links"]) == [page]
    assert sorted(exported(gm)) == ["AC DC.md", "Band.md", "Tabard titles.json"]
    assert "already" in gm.post("journal", json={"title": "band"}).text
    assert "A title needs" in gm.post("journal", json={"title": " "}).text


def test_a_title_comes_first_and_accents_do_not_matter(gm):
    add(gm, "Gossip", "Zoë, Zoë, Zoë of Tromsø saw 龍の巣.")
    add(gm, "Zoë and her many sisters")
    add(gm, "Zoë", "A long page. " * 200)
    assert (
        titles(gm, q="zoe") == titles(gm, q="ZOË") == ["Zoë", "Zoë and her many sisters", "Gossip"]
    )
    assert titles(gm, q="tromso") == titles(gm, q="の巣") == titles(gm, q="goss") == ["Gossip"]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("AND", ["Salt"]),
        ("salt OR moon", []),
        ('"salt', ["Salt"]),
        ("*", []),
        ("it's", ["Salt"]),
        ("title:moon", []),
        ("NEAR(", []),
        ("-moon", ["Moon"]),
        ("\0", []),
        ("¡", []),
        ("moon ¡", ["Moon"]),
    ],
)
def test_nothing_that_is_typed_is_an_operator(gm, typed, found):
    add(gm, "Salt", "It’s salt and pepper.")
    add(gm, "Moon")
    assert titles(gm, q=typed) == found


def test_one_search_covers_scenes_the_library_and_the_log(gm, player):
    page = add(gm, "Notes", "The zebra grazes.")
    for line in (
        'define foe {name = "Zebra"}',
        'new-scene "Zebra pen"',
        "say A zebra!",
        "loot zebra-hide",
        "undo",
    ):
        gm.run(line)
    hits = gm.get("search", q="zebra").json()
    assert [hit["kind"] for hit in hits[:4]] == ["bestiary", "scene", "page", "log"]
    assert (hits[2]["id"], hits[2]["excerpt"]) == (page, "The zebra grazes.")
    assert [hit["excerpt"] for hit in player.get("search", q="zebra").json()] == ["GM: A zebra!"]
    write(gm, page, markdown="Gone.")
    assert titles(gm, q="zebra") == []


@pytest.mark.parametrize(("game", "ending"), [("engarde", "session end"), ("fantasy-os", "recap")])
def test_the_end_of_a_session_drafts_a_recap(server, game, ending):
    gm = server.table(game=game)
    ann = gm.player("Ann")
    for line in ("session start",) * (game == "engarde") + (
        "loot Crown",
        "loot Slip",
        "undo",
        "loot Asp secret",
        ending,
    ):
        gm.run(line)
    (card,) = gm.get("journal").json()
    text = read(gm, card["id"])["markdown"]
    assert ("- Found: Crown." in text, "Slip" in text, "Asp" in text) == (True, False, False)
    assert (card["folder"], titles(ann)) == ("Recaps", [])
    assert "since the last recap" in gm.send("recap").text


@pytest.mark.parametrize("game", ["engarde", "fantasy-os"])
def test_a_recap_says_who_fell_and_tells_of_a_trap_once(server, game):
    creatures = '[{name = "Ada", side = "party", at = "a1"}, {name = "Rat", at = "e1"}]'
    gm = server.table(scene=f'game = "{game}"\nmap = "....."\ncreatures = {creatures}')
    for line in ("place trap b1 damage=1", "move ada b1", "damage rat 99", "recap"):
        gm.run(line)
    (card,) = gm.get("journal").json()
    text = read(gm, card["id"])["markdown"]
    assert (text.count("- Rat "), sum("trap" in line for line in text.splitlines())) == (1, 1)


def test_it_outlives_a_crash_and_travels_with_an_export(server, gm):
    page = add(gm, "Duke", "Old")
    write(gm, page, markdown="New")
    server.restart()
    made = server.as_host("POST", "api/imports", content=gm.get("export").content).json()
    for seat in (gm, Seat(server, made["id"], made["gm_key"], "")):
        assert (read(seat, page)["markdown"], titles(seat, q="new")) == ("New", ["Duke"])
        assert seat.get(f"journal/{page}/versions").json()[0]["markdown"] == "Old"
