"""Obsidian vaults, in and out."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from PIL import Image

from tabard.engine.journal.pages import MOST_PAGES
from tabard.engine.journal.vaults import MOST_TEXT
from tabard.reading.zips import write_zip
from tests.server.journal import add, exported, read, titles, write

Image.new("RGB", (8, 8), "red").save(picture := BytesIO(), "PNG")
VAULT = {
    "Home.md": b"[[North/Inn]] [[The Crow]] ![[map.png|100]] ![[Inn#Cellar]]",
    "North/Inn.md": b"---\r\naliases: Northern\r\n---\r\n# Cellar\r\nDamp.\r\n# Roof\r\n",
    "South/Deep/Inn.md": b"\xef\xbb\xbf---\naliases:\n  - The Crow\n---\n",
    "South/Deep/Road.md": "To the [[Inn]], past the café.".encode("cp1252"),
    "Empty.md": b"",
    "Files/map.png": picture.getvalue(),
}


def bring(gm, files):
    return gm.post("journal/imports", content=write_zip(files))


def ids(gm):
    return {f"{each['folder']}/{each['title']}": each["id"] for each in gm.get("journal").json()}


def test_a_vault_comes_in_whole_and_goes_out_the_same(gm):
    litter = {".obsidian/a.json": b"{}", ".obsidian/b.json": b"{}", "Bad.md": bytes(range(256))}
    said = bring(gm, VAULT | litter).json()
    assert (said["pages"], said["files"]) == (5, 1)
    assert [each["path"] for each in said["skipped"]] == [".obsidian", "Bad.md"]
    assert [each["path"] for each in said["warnings"]] == ["South/Deep/Road.md"]
    assert exported(gm) == VAULT

    pages = ids(gm)
    home = read(gm, pages["/Home"])
    assert home["links"] == [pages["North/Inn"], pages["South/Deep/Inn"]]
    assert read(gm, pages["South/Deep/Road"])["links"] == [pages["South/Deep/Inn"]]
    *_, shown, _, embed = home["nodes"][0]["children"]
    assert (shown["number"], [each["tag"] for each in embed["children"]]) == (100, ["h1", "p"])
    assert gm.get(f"journal/files/{shown['target']['id']}").headers["Content-Type"] == "image/jpeg"
    assert (titles(gm, q="cafe"), titles(gm, q="northern")) == (["Road"], ["Inn"])


@pytest.mark.parametrize("together", [True, False])
def test_a_note_called_after_a_file_does_not_take_its_place(gm, together):
    file, note = {"map.png": picture.getvalue()}, {"map.png.md": b"Torn. ![[map.png]]"}
    for files in [note | file] if together else [file, note]:
        assert bring(gm, files).json()["skipped"] == []
    assert exported(gm) == file | note
    assert read(gm, ids(gm)["/map.png"])["nodes"][0]["children"][-1]["tag"] == "picture"


def test_of_two_pages_with_one_title_the_gm_must_say_which_to_reveal(gm, player):
    bring(gm, VAULT)
    assert "Give its folder too" in gm.send("reveal-page Inn").text
    gm.run("reveal-page north/inn")
    assert [each["id"] for each in player.get("journal").json()] == [ids(gm)["North/Inn"]]


def test_a_second_import_replaces_what_changed_and_keeps_the_old_text(gm):
    bring(gm, VAULT)
    before = ids(gm)
    assert bring(gm, VAULT | {"Home.md": b"New"}).json()["replaced"] == 1
    assert (ids(gm), exported(gm)["Home.md"]) == (before, b"New")
    (old,) = gm.get(f"journal/{before['/Home']}/versions").json()
    assert old["markdown"] == VAULT["Home.md"].decode()


def test_names_from_a_mac_and_from_windows(gm):
    data = write_zip({"A\\Zoe__.md": b"", "__MACOSX/._x": b"", "B.md": "[[Zoë]]".encode()})
    gm.post("journal/imports", content=data.replace(b"Zoe__", "Zoe\u0308".encode()))
    assert read(gm, ids(gm)["/B"])["links"] == [ids(gm)["A/Zoë"]]


def as_read(gm):
    """Each page's title, with its text and the titles that it links to."""
    pages = {each["id"]: read(gm, each["id"]) for each in gm.get("journal").json()}
    return {
        page["title"]: (page["markdown"], [pages[each]["title"] for each in page["links"]])
        for page in pages.values()
    }


def discard_all(gm):
    for page in ids(gm).values():
        write(gm, page, discarded=True)


def test_titles_that_windows_forbids_go_out_under_plain_names_and_come_back(gm):
    for title in ("Con", "Act 2: Who?", "Room #1"):
        add(gm, title, "# Plan\n[[#Plan]]")
    add(gm, "Home", "[[Con]] [[Con#Plan|a trick]] [[Act 2: Who?]] [[Room 1]] `[[Con]]`")
    before, files = as_read(gm), exported(gm)
    assert set(files) == {"Con_.md", "Act 2 Who.md", "Room 1.md", "Home.md", "Tabard titles.json"}
    assert files["Home.md"].decode() == (
        "[[Con_|Con]] [[Con_#Plan|a trick]] [[Act 2 Who|Act 2: Who?]] [[Room 1]] `[[Con]]`"
    )
    assert bring(gm, files).json()["replaced"] == 0

    for around in ("", "My notes/"):
        discard_all(gm)
        said = bring(gm, {around + path: data for path, data in files.items()}).json()
        assert (said["files"], said["skipped"], as_read(gm)) == (0, [], before)


def test_a_vault_with_names_that_windows_forbids_goes_out_fit_for_it(gm):
    vault = {
        "Act: 1./Who?.md": b"[[../Aux/nul]] [[Who]]",
        "Act: 1./Who.md": b"[[Act: 1./Who?]] ![[map*.png]]",
        "Aux/nul.md": b"[who](Who%3F.md)",
        "map*.png": picture.getvalue(),
    }
    bring(gm, vault)
    before, files = as_read(gm), exported(gm)
    links = {"Who?": ["nul", "Who"], "Who": ["Who?"], "nul": ["Who?"]}
    assert {title: found for title, (_, found) in before.items()} == links
    assert set(files) == {
        *("Act 1/Who 2.md", "Act 1/Who.md", "Aux_/nul_.md", "map.png", "Tabard titles.json")
    }
    assert files["Act 1/Who.md"] == b"[[Who 2|Who?]] ![[map.png]]"
    assert (bring(gm, vault).json()["replaced"], as_read(gm)) == (0, before)

    discard_all(gm)
    bring(gm, files)
    assert {title: found for title, (_, found) in as_read(gm).items()} == links


def test_a_players_export_lists_no_title_or_folder_that_is_secret(gm, player):
    add(gm, "Who did it?", folder="Traitors")
    add(gm, "Why?", "[[Who did it?|Someone]] knows [[Why?]]", folder="Traitors")
    gm.run('reveal-page "Why?"')
    assert exported(player) == {
        "Why.md": b"Someone knows [[Why|Why?]]",
        "Tabard titles.json": b'{\n  "Why.md": "Why?"\n}',
    }


@pytest.mark.parametrize("listing", [b"{", b"[]", b'{"Who.md": 1}', b"[" * 9999, bytes(range(256))])
def test_a_damaged_list_of_titles_loses_no_page(gm, listing):
    said = bring(gm, {"Who.md": b"", "Tabard titles.json": listing}).json()
    assert [each["path"] for each in said["skipped"]] == ["Tabard titles.json"]
    assert titles(gm) == ["Who"]


def too_much_text():
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as vault:
        vault.writestr("Big.md", bytes(MOST_TEXT + 1))
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        *(
            (lambda path=path: write_zip({"A.md": b"", path: b""}), "leaves its folder")
            for path in ("../x.md", "a/../../x.md", "/x.md", "C:\\x.md", "..\\x.md")
        ),
        (lambda: write_zip({}), "no files"),
        (lambda: b"Plain text", "not a zip"),
        (lambda: write_zip(VAULT)[:-30], "cut short"),
        (lambda: write_zip({f"{n}.md": b"" for n in range(MOST_PAGES + 1)}), "may have 30,000"),
        (too_much_text, "100 MB"),
    ],
)
def test_a_bad_zip_is_refused_and_changes_nothing(gm, data, cause):
    assert cause in gm.post("journal/imports", content=data()).json()["error"]["message"]
    assert titles(gm) == []


def test_an_attachment_gets_a_name_of_its_own(gm):
    sent = (gm.post("journal/files", params={"name": "a/b.pdf"}, content=each) for each in "112")
    assert [each.json()["name"] for each in sent] == ["a b.pdf", "a b.pdf", "a b 2.pdf"]
