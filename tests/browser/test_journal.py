"""The journal's screens: writing, linking, revealing, searching and importing."""

import io
import re
import zipfile
from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.audit import faults
from tests.browser.people import (
    HOST,
    PHONE,
    TELEVISION,
    button,
    choose_file,
    command,
    connection,
    log,
    open_tab,
)

CAMP = """
game = "{game}"
name = "The ford"
notes = "Ask [[The duke]] for 1d6 herrings."
bestiary = [{{name = "Eel", weapon = "dagger", notes = "Shy of lamps"}}]
tables = [{{name = "Weather", rows = [{{text = "Sleet"}}]}}]
creatures = [{{name = "Wren", side = "party"}}, {{name = "Moss", side = "party"}}]
"""
in_both_games = pytest.mark.parametrize("seat", ["engarde", "fantasy-os"], indirect=True)


@pytest.fixture
def seat(request, server):
    return server.table(scene=CAMP.format(game=getattr(request, "param", "engarde")))


def add(seat, title, markdown="", **more):
    page = {"title": title, "markdown": markdown, **more}
    return seat.post("journal", json=page).raise_for_status().json()["id"]


def text_of(seat, title):
    (card,) = (each for each in seat.get("journal").json() if each["title"] == title)
    return seat.get(f"journal/{card['id']}").json()["markdown"]


def tree(page):
    return page.get_by_role("navigation", name="Pages of the journal")


def article(page):
    return page.get_by_role("article")


def editor(page):
    return page.get_by_role("textbox", name="The page\u2019s text")


def read(page, title):
    open_tab(page, "Journal")
    tree(page).get_by_role("button", name=title).click()
    expect(article(page).get_by_role("heading", level=2)).to_have_text(title)


def edit(page, title):
    read(page, title)
    button(page, "Edit").click()
    expect(editor(page)).to_be_focused()


def expect_saved(page):
    expect(page.get_by_role("status", name="Saving")).to_have_text("Saved")


def from_menu(page, menu, item):
    button(page, f"More for {menu}").click()
    page.get_by_role("dialog").get_by_role("button", name=item).click()


def complete(page, typed, offer):
    page.keyboard.type(typed)
    page.get_by_role("option", name=offer).first.click()


def png():
    Image.new("RGB", (40, 30), "teal").save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for path, contents in files.items():
            archive.writestr(path, contents)
    return data.getvalue()


def test_a_page_is_written_with_the_toolbar_and_completion(people, seat):
    add(seat, "The duke", "---\naliases: [Old Vey]\n---\n## His past", folder="People")
    gm = people.gm(seat)
    open_tab(gm, "Journal")
    button(gm, "New page").click()
    gm.get_by_label("Title").fill("The mill")
    button(gm, "Make the page").click()
    expect(editor(gm)).to_be_focused()

    button(gm, "Heading").click()
    gm.keyboard.type("Inside\n")
    complete(gm, "[[old v", "Old Vey")
    complete(gm, " [[The duke#", "His past")
    complete(gm, " [[mos", "Moss")
    gm.keyboard.type(" ")
    button(gm, "Bold").click()
    gm.keyboard.type("run")
    gm.keyboard.press("End")
    choose_file(gm, button(gm, "Picture"), "wheel.png", png())
    expect(editor(gm)).to_contain_text("wheel.png")
    button(gm, "Secret").click()
    gm.keyboard.type("He drowned her.")
    expect_saved(gm)
    assert text_of(seat, "The mill") == (
        "## Inside\n[[The duke|Old Vey]] [[The duke#His past]] [[hero: Moss]] **run**"
        "![[wheel.png]]\n\n> [!secret]\n> He drowned her.\n\n"
    )
    assert faults(gm) == []

    button(gm, "Done").click()
    expect(article(gm).get_by_role("note")).to_contain_text("Never sent to players")
    expect(article(gm).locator("img")).to_have_js_property("naturalWidth", 40)
    gm.get_by_role("link", name="Old Vey").click()
    expect(gm.get_by_role("region", name="Linked from")).to_contain_text("The mill")
    expect(button(gm, "Scene: The ford")).to_be_visible()
    button(gm, "Back").click()
    expect(article(gm)).to_contain_text("He drowned her.")
    assert faults(gm) == []


def test_undo_in_the_editor_is_not_the_tables(people, seat):
    add(seat, "Plans", "Kept")
    seat.run("add Eel")
    gm = people.gm(seat)
    edit(gm, "Plans")
    gm.keyboard.type("oops")
    gm.keyboard.press("Control+z")
    expect(editor(gm)).to_have_text("Kept")
    expect_saved(gm)
    assert "eel-1" in seat.view()["creatures"]


@pytest.mark.parametrize("gesture", ["paste", "drop"])
def test_a_picture_is_pasted_or_dropped(people, seat, gesture):
    add(seat, "Plans")
    gm = people.gm(seat)
    edit(gm, "Plans")
    editor(gm).evaluate(
        """(editor, [gesture, bytes]) => {
            const data = new DataTransfer();
            data.items.add(new File([new Uint8Array(bytes)], 'map.png'));
            const Kind = gesture === 'paste' ? ClipboardEvent : DragEvent;
            editor.dispatchEvent(new Kind(gesture, { clipboardData: data, dataTransfer: data }));
        }""",
        [gesture, list(png())],
    )
    expect(editor(gm)).to_contain_text("![[map.png]]")


@in_both_games
def test_dice_and_links_act_on_the_table(people, seat):
    links = "[[Eel]], [[Wren]], [[Weather]], [[The ford]] and [[The weir]]"
    add(seat, "Plans", f"Roll 2d6+3 %%or 1d4%%. {links}")
    gm, ann = people.gm(seat), seat.player("Ann")
    read(gm, "Plans")
    button(gm, "Roll 2d6+3").click()
    button(gm, "Roll 1d4").click()
    gm.get_by_role("link", name="Weather").click()
    expect(log(gm)).to_contain_text(re.compile("2d6.*1d4.*Sleet", re.DOTALL))
    heard = " ".join(event["text"] for event in ann.get("log").json()["events"])
    assert ("2d6" in heard, "1d4" in heard) == (True, False)

    button(article(gm), "Eel").click()
    expect(gm.get_by_role("dialog")).to_contain_text(re.compile("Dagger.*Shy of lamps", re.DOTALL))
    button(gm, "Add to the scene").click()
    expect(gm.get_by_text("Eel joins the scene.")).to_be_visible()
    assert "eel-1" in seat.view()["creatures"]
    gm.keyboard.press("Escape")
    gm.get_by_role("link", name="Wren").click()
    expect(gm.get_by_label("Name", exact=True)).to_have_value("Wren")

    button(gm, "The weir").click()
    button(gm, "Make the page").click()
    expect(editor(gm)).to_be_focused()
    button(gm, "Back").click()
    expect(gm.get_by_role("link", name="The weir")).to_be_visible()
    gm.get_by_role("link", name="The ford").click()
    expect(button(gm, "Roll 1d6")).to_be_visible()


def test_typing_outlasts_a_lost_reply_a_dropped_connection_and_a_reload(people, seat):
    add(seat, "Plans")
    gm = people.gm(seat)
    edit(gm, "Plans")
    saves = re.compile(r"/journal/\w+$")

    def lose_reply(route):
        route.fetch(url=route.request.url.replace(HOST, "127.0.0.1"))
        route.abort()

    gm.route(saves, lose_reply)
    gm.keyboard.type("One")
    expect(gm.get_by_text("No connection")).to_be_visible()
    gm.keyboard.type(" two")
    gm.unroute(saves)
    expect_saved(gm)
    assert text_of(seat, "Plans") == "One two"

    gm.route(saves, lambda route: route.abort())
    gm.keyboard.type(" three")
    expect(gm.get_by_text("No connection")).to_be_visible()
    gm.reload()
    expect(connection(gm)).to_have_text("Live")
    gm.unroute(saves)
    open_tab(gm, "Journal")
    expect(editor(gm)).to_have_text("One two three")
    expect_saved(gm)
    assert text_of(seat, "Plans") == "One two three"


def test_two_screens_write_in_one_page_and_the_cursor_stays(people, seat):
    add(seat, "Plans", "top\nmiddle\nbottom")
    laptop, phone = people.gm(seat), people.gm(seat, PHONE)
    edit(laptop, "Plans")
    edit(phone, "Plans")
    laptop.context.set_offline(True)
    for key in ("ArrowDown", "End", "1"):
        laptop.keyboard.press(key)
    phone.keyboard.type("A ")
    phone.keyboard.press("Control+End")
    phone.keyboard.type(" Z")
    expect_saved(phone)
    laptop.context.set_offline(False)
    expect(editor(laptop)).to_contain_text("bottom Z")
    laptop.keyboard.type("2")
    expect(editor(phone)).to_contain_text("middle12")
    assert text_of(seat, "Plans") == "A top\nmiddle12\nbottom Z"


def test_a_page_is_moved_discarded_and_taken_back_to_an_earlier_text(people, seat):
    page = add(seat, "The duke", "Alive #noble")
    seat.post(f"journal/{page}", json={"markdown": "Dead #noble"})
    add(seat, "Plans", "See [[The duke]]")
    gm = people.gm(seat)
    read(gm, "The duke")
    from_menu(gm, "this page", "Rename or move")
    gm.get_by_label("Title").fill("The king")
    gm.get_by_label("Folder", exact=True).fill("People")
    button(gm, "Save").click()
    button(gm, "Rename the folder People").click()
    gm.get_by_label("Folder", exact=True).fill("Court")
    button(gm, "Rename").click()
    button(tree(gm), "Plans").drag_to(button(tree(gm), "Court"))
    expect(button(tree(gm), "Court")).to_contain_text("2")
    assert text_of(seat, "Plans") == "See [[The king]]"

    from_menu(gm, "this page", "Discard")
    expect(button(tree(gm), "The king")).to_be_hidden()
    from_menu(gm, "the journal", "Discarded pages")
    button(gm, "Bring back The king").click()
    from_menu(gm, "this page", "Earlier versions")
    button(gm, "Go back to this version").click()
    expect(article(gm)).to_contain_text("Alive")
    button(gm, "#noble").click()
    expect(tree(gm).get_by_role("button")).to_have_text(["The king"])


@in_both_games
def test_a_page_is_revealed_to_one_player_then_to_all_and_taken_back(people, seat):
    add(seat, "The duke", "A traitor")
    add(seat, "A letter", "Come at dusk, says [[The duke]]. %%A trap%%\n\n> [!secret]\n> Forged")
    gm = people.gm(seat)
    ann, bo = people.player(seat, "Ann", "Wren"), people.player(seat, "Bo", "Moss")
    button(gm, "Invite").click()
    button(gm, "Shared display").click()
    wall = people.visit(seat.server, gm.get_by_label("Display link").input_value(), TELEVISION)
    gm.keyboard.press("Escape")
    read(gm, "A letter")
    expect(article(gm)).to_contain_text("Only you")
    button(gm, "Reveal…").click()
    button(gm, "Reveal to Ann").click()
    expect(article(gm)).to_contain_text("Revealed to Ann")
    expect(article(ann)).to_have_text("Come at dusk, says The duke.")
    expect(article(ann).get_by_role("link")).to_have_count(0)
    open_tab(bo, "Journal")
    expect(bo.get_by_text("Nothing is written yet")).to_be_visible()
    expect(article(wall)).to_have_count(0)

    button(gm, "Reveal to everyone").click()
    expect(article(wall)).to_contain_text("Come at dusk")
    button(bo, "Open in the journal").click()
    expect(bo.get_by_role("article", name="A letter")).to_contain_text("From the GM")
    assert faults(bo) == []
    button(gm, "Change…").click()
    button(gm, "Take back from everyone").click()
    for page in (ann, bo, wall):
        expect(page.get_by_text("Come at dusk")).to_have_count(0)
    button(gm, "Read A letter").first.click()
    expect(gm.get_by_role("dialog", name="A letter")).to_contain_text("Forged")


def test_players_keep_their_own_notes_and_share_a_page(people, seat):
    ann, bo = people.player(seat, "Ann", "Wren"), people.player(seat, "Bo", "Moss")
    open_tab(ann, "Journal")
    button(ann, "Write a page").click()
    ann.get_by_label("Title").fill("Suspects")
    button(ann, "Make the page").click()
    editor(ann).fill("Moss")
    expect_saved(ann)
    button(ann, "All pages").click()
    from_menu(ann, "the journal", "The party")
    expect(ann.get_by_role("article", name="Party notes")).to_be_visible()
    editor(ann).fill("We owe the ferryman")
    read(bo, "Party notes")
    expect(article(bo)).to_contain_text("We owe the ferryman")
    button(bo, "All pages").click()
    expect(tree(bo)).not_to_contain_text("Suspects")
    assert text_of(seat, "Suspects") == "Moss"


def test_a_page_that_begins_with_its_own_title_shows_it_once(people, seat):
    add(seat, "Saltmere", "# Saltmere\nOn stilts.\n# Eels")
    gm = people.gm(seat)
    open_tab(gm, "Journal")
    button(gm, "Saltmere").click()
    expect(article(gm).get_by_role("heading")).to_have_text(["Saltmere", "Eels"])


@pytest.mark.parametrize("seat", ["fantasy-os"], indirect=True)
def test_ending_the_session_opens_a_recap(people, seat):
    seat.run("add Eel")
    seat.run("fight")
    gm = people.gm(seat)
    open_tab(gm, "Journal")
    from_menu(gm, "the journal", "End the session")
    expect(editor(gm)).to_contain_text("fight", ignore_case=True)


def test_the_command_bar_finds_pages_scenes_entries_and_lines_of_the_log(people, seat):
    add(seat, "Café Noir", "They burn lamps all night")
    seat.run("say Put out the lamps")
    gm = people.gm(seat)
    bar, options = gm.get_by_role("combobox", name="Command"), gm.get_by_role("option")
    command(gm, "cafe")
    expect(article(gm)).to_contain_text("They burn lamps")
    bar.fill("lamps")
    expect(options.filter(has_text="lamps")).to_have_count(3)
    options.filter(has_text="Eel").click()
    expect(gm.get_by_role("form", name="Eel")).to_be_visible()
    bar.fill("herrings")
    expect(options.filter(has_text="The ford")).to_be_visible()
    bar.press("ArrowDown")
    bar.press("Enter")
    expect(button(gm, "Roll 1d6")).to_be_visible()
    open_tab(gm, "Sheet")
    bar.fill("out the lamps")
    options.filter(has_text="Put out").click()
    expect(log(gm).get_by_text("Put out the lamps")).to_be_in_viewport()


def test_a_vault_comes_from_a_folder_and_goes_out_as_a_zip(people, seat, tmp_path):
    files = {"Städte/Inn.md": b"![[sign.png]]", "sign.png": png(), ".obsidian/a": b"{}"}
    for path, data in files.items():
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_bytes(data)
    gm = people.gm(seat)
    open_tab(gm, "Journal")
    button(gm, "Import an Obsidian vault").click()
    choose_file(gm, button(gm, "Choose a zip"), "vault.zip", b"no zip")
    expect(gm.get_by_role("dialog")).to_contain_text("That is not a zip")
    with gm.expect_file_chooser() as chooser:
        button(gm, "Choose a folder").click()
    chooser.value.set_files(tmp_path)
    expect(gm.get_by_role("dialog")).to_contain_text("1 page and 1 attachment came in")
    expect(gm.get_by_role("list", name="Skipped")).to_contain_text(".obsidian")
    button(gm, "Done").click()
    with gm.expect_download() as download:
        from_menu(gm, "the journal", "Export")
    with zipfile.ZipFile(download.value.path()) as archive:
        del files[".obsidian/a"]
        assert {name: archive.read(name) for name in archive.namelist()} == files


def test_a_vault_that_was_zipped_in_a_folder_arrives_open(people, seat):
    add(seat, "Older")
    gm = people.gm(seat)
    read(gm, "Older")
    from_menu(gm, "the journal", "Import a vault")
    vault = zipped({"Vault/Inn.md": "", "Vault/People/Duke.md": ""})
    choose_file(gm, button(gm, "Choose a zip"), "vault.zip", vault)
    button(gm, "Done").click()
    expect(button(tree(gm), "Inn")).to_be_visible()


def test_whoever_may_write_a_page_ticks_its_own_boxes(people, seat):
    text = "---\ntags: a\n---\n- [{}] Rope 🐉\n- [{}] Oil\n\n![[Chores]]"
    add(seat, "Chores", "\n\n\n- [ ] Rope 🐉")
    add(seat, "Kit", text.format(" ", "x"))
    gm, ann = people.gm(seat), people.player(seat, "Ann", "Wren")
    read(gm, "Kit")
    expect(article(gm).get_by_role("checkbox")).to_have_count(2)
    gm.get_by_role("checkbox", name="Rope").check()
    gm.get_by_role("checkbox", name="Oil").uncheck()
    expect(gm.get_by_role("status", name="Saving")).to_be_empty()
    assert text_of(seat, "Kit") == text.format("x", " ")

    seat.run("reveal-page Kit")
    expect(article(ann).get_by_role("img", name="Done")).to_be_visible()
    expect(article(ann).get_by_role("checkbox")).to_have_count(0)


def test_a_long_list_draws_only_what_is_in_sight(people, seat):
    seat.post("journal/imports", content=zipped({f"Page {n}.md": "x" for n in range(2000)}))
    gm = people.gm(seat)
    read(gm, "Page 0")
    command(gm, "page 1999")
    expect(button(tree(gm), "Page 1999")).to_be_in_viewport()
    assert tree(gm).get_by_role("button").count() < 60


def test_html_never_runs_and_nothing_loads_from_another_host(people, seat):
    elsewhere, ran = f"http://127.0.0.1:{seat.server.port}/elsewhere", "window.ran=1"
    drawing = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="{ran}">'
        f'<script>{ran}</script><image href="{elsewhere}"/></svg>'
    )
    markdown = (
        f'<script>{ran}</script>\n\n<img src="{elsewhere}" onerror="{ran}">\n\n'
        f'<iframe src="{elsewhere}"></iframe>\n\n<b onclick="{ran}">bold</b>\n\n'
        f"![far]({elsewhere}) [near](javascript:{ran}) ![[drawing.svg]]"
    )
    seat.post("journal/imports", content=zipped({"Trap.md": markdown, "drawing.svg": drawing}))
    gm, asked = people.gm(seat), []
    gm.on("request", lambda request: asked.append(urlsplit(request.url)))
    read(gm, "Trap")
    expect(article(gm)).to_contain_text(f"<script>{ran}</script>")
    picture = article(gm).locator("img")
    expect(picture).to_have_attribute("src", re.compile("^data:image/svg"))
    expect(picture).to_have_js_property("naturalWidth", 9)
    expect(article(gm).locator("script, iframe, [onclick], [href^=javascript]")).to_have_count(0)
    button(gm, "Edit").click()
    expect(editor(gm)).to_contain_text("onerror")
    assert gm.evaluate("window.ran") is None
    assert {each.hostname for each in asked if each.scheme != "data"} == {HOST}
