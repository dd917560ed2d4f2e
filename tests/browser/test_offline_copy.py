"""A player saves one file, and reads it with no server, no network and no scripts."""

import re

import pytest
from playwright.sync_api import expect

from tests import third_game, twins
from tests.art import picture
from tests.browser.people import PHONE, button, open_tab
from tests.server.journal import add
from tests.serving import serving

HOSTILE = "</title></style><script>alert(1)</script><img src=x onerror=alert(1)> &amp;"
DRAWING = b"""<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40">
<script>alert(1)</script><image href="http://table.test/spy.png"/><circle r="20"/></svg>"""
INN = """# Rooms
Ask [[Ada]] for [[The road#The ford|the way]], or for [[The road#Nowhere|another]].

> [!tip]- Folded
> It costs 2d6 silver.

| Ale | Price |
|---|--:|
| Small | 1 |

![[sign.png|300]] ![[crest.svg]] ![[broken.png]]

![[The road#The ford]]
"""


def save(page, path):
    open_tab(page, "Sheet")
    button(page, "Keep a copy to read offline").click()
    with page.expect_download() as saved:
        button(page, "Save the file").click()
    assert saved.value.suggested_filename.endswith(" - Ann.html")
    saved.value.save_as(path)
    return path


def read(people, path, **options):
    """Open a file as an iPhone's preview does. Asking for anything else fails the test."""
    context = people.browser.new_context(**PHONE, java_script_enabled=False, **options)
    people.contexts.append(context)
    page = context.new_page()
    own = (path.as_uri(), "data:")
    page.on("request", lambda asked: asked.url.startswith(own) or people.errors.append(asked.url))
    page.goto(path.as_uri())
    return page


def figure(page, label):
    return page.locator(f"dt:text-is('{label}') + dd")


@pytest.mark.parametrize(("game", "pool"), [("engarde", "Vitality"), ("fantasy-os", "HP")])
def test_it_has_the_sheet_and_linked_pages_with_their_pictures(
    people, server, tmp_path, game, pool
):
    gm = server.table(scene=twins.scenes(game, fog=False)[0], name=HOSTILE[:50])
    files = {"sign.png": picture((2000, 500)), "crest.svg": DRAWING, "broken.png": picture()[:60]}
    for name, data in files.items():
        gm.post("journal/files", params={"name": name}, content=data).raise_for_status()
    add(gm, "The inn", INN)
    add(gm, "The road", f"`{HOSTILE}`\n\n" + "A mile.\n\n" * 40 + "## The ford\nIt is deep.")
    face = gm.post("portraits", content=picture()).json()["id"]
    for line in ("reveal-page The inn", "reveal-page The road", f"portrait ada {face}"):
        gm.run(line)
    gm.run(f"set ada {pool} 123")
    ann = people.player(gm, "Ann", "Ada")
    with people.mistyping():  # The broken picture is refused.
        path = save(ann, tmp_path / "copy.html")
    copy = read(people, path, color_scheme="dark")

    expect(copy.get_by_role("heading", level=1)).to_have_text(HOSTILE[:50])
    expect(copy.locator("code")).to_have_text(HOSTILE)
    expect(copy.locator("script")).to_have_count(0)
    expect(figure(copy, pool)).to_have_text("123 / 500")
    expect(copy.get_by_text("It costs 2d6 silver.")).to_be_visible()
    expect(copy.get_by_text("A picture is left out")).to_contain_text("broken.png")
    widths = copy.evaluate("[...document.images].map((each) => each.naturalWidth)")
    assert widths == [256, 1200, 40]
    assert copy.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]

    for link, heading in (("the way", "^The ford"), ("another", "The road"), ("Ada", "Ada")):
        copy.get_by_role("link", name=link, exact=True).last.click()
        expect(copy.locator(":target")).to_contain_text(re.compile(heading))
    ids = copy.evaluate("[...document.querySelectorAll('[id]')].map(({ id }) => id)")
    assert len(ids) == len(set(ids))

    expect(copy.locator("body")).to_have_css("background-color", "rgb(22, 26, 35)")
    copy.emulate_media(media="print")
    expect(copy.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


@pytest.mark.parametrize("game", twins.GAMES)
def test_a_table_full_of_secrets_gives_the_same_file_as_one_with_none(
    people, server, tmp_path, game
):
    def saved(scene, preparation, *, planted):
        gm = server.table(scene=scene)
        ben = gm.player("Ben")
        text = "Ask for the cellar.\n"
        if planted:
            gm.post(
                "journal/files", params={"name": "zqx.png"}, content=picture()
            ).raise_for_status()
            add(gm, "Zqx plot", "zqx [[Inn]]")
            add(gm, "Zqx letter", "zqx [[Inn]] ![[zqx.png]]")
            add(ben, "Zqx diary", "zqx [[Inn]]")
            preparation = [*preparation, "reveal-page Zqx letter to=ben", "set ada notes zqx"]
            text = "---\nvillain: zqx\n---\nAsk for [[Zqx plot|the cellar]].%%zqx%%\n\n"
            text += "> [!secret] Zqx\n> ![[zqx.png]]\n"
        add(gm, "Inn", text, folder="Zqx" * planted)
        for line in (*preparation, "reveal-page Inn"):
            gm.run(line)
        ann = people.player(gm, "Ann", "Ada")
        html = save(ann, tmp_path / "copy.html").read_text("utf-8")
        return re.sub(r"copy of [^<]*", "", html)

    scenes, preparations = twins.scenes(game, fog=True), twins.preparations(dark=True)
    bare = saved(scenes[0], preparations[0], planted=False)
    assert saved(scenes[1], preparations[1], planted=True) == bare
    assert "Ask for the cellar." in bare
    assert "Blast" in bare


HOMEBREW = """
game = "{game}"
[[{kind}]]
name = "Warden"
text = "Keeps the gate."
modifiers = [{{ to = "damage", add = "3" }}]
{needed}
[[traits]]
name = "Stubborn"
text = "Will not budge."
immune = ["Frightened"]
[[traits]]
name = "Zqx"
text = "zqx"
[[creatures]]
name = "Ada"
side = "party"
traits = ["Stubborn"]
{field} = "Warden"
"""


@pytest.mark.parametrize(
    ("game", "kind", "field", "needed"),
    [
        ("engarde", "callings", "calling", 'weapon = "Spear"\ntrait = "Stubborn"'),
        ("fantasy-os", "classes", "class", ""),
    ],
    ids=["calling", "class"],
)
def test_the_sheet_has_the_rules_of_what_the_hero_has_and_of_nothing_else(
    people, server, tmp_path, game, kind, field, needed
):
    gm = server.table(scene=HOMEBREW.format(game=game, kind=kind, field=field, needed=needed))
    path = save(people.player(gm, "Ann", "Ada"), tmp_path / "copy.html")
    sheet = read(people, path).get_by_role("article")
    expect(sheet).to_contain_text("Warden: Keeps the gate. +3 damage.")
    expect(sheet).to_contain_text("Stubborn: Will not budge. Cannot be Frightened.")
    assert "zqx" not in path.read_text("utf-8").lower()


def test_a_third_game_has_its_sheet_too(people, tmp_path, monkeypatch):
    third_game.install(third_game.RELEASED.read_text("utf-8"), tmp_path, monkeypatch)
    with serving(tmp_path) as server:
        gm = server.table(scene=(tmp_path / "tavern.toml").read_text("utf-8"))
        hero = next(each["name"] for each in gm.view()["creatures"].values() if each["hero"])
        path = save(people.player(gm, "Ann", hero), tmp_path / "copy.html")
    sheet = read(people, path).get_by_role("article")
    for words in (hero, "Unhurt", "Punch"):
        expect(sheet).to_contain_text(words)
