"""What the page is told of a scene file before it brings it in."""

import tomllib

import pytest


def preview(gm, text):
    return gm.post("scenes/preview", content=text.encode()).raise_for_status().json()


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ('map_file = "maps/Ann\'s inn.uvtt"', "Ann's inn.uvtt"),
        ('"Map File" = "C:\\Users\\maps\\inn.uvtt"', "inn.uvtt"),
        ("map_file = '''inn.uvtt'''", "inn.uvtt"),
    ],
)
def test_the_map_file_is_named_and_taken_out(gm, line, name):
    found = preview(gm, f'name = "Inn"\n{line}')
    assert (found["map_file"], tomllib.loads(found["toml"])) == (name, {"name": "Inn"})


def test_notes_that_speak_of_a_map_file_are_left_alone(gm):
    text = '# Mine.\nnotes = """\nmap_file = "inn.uvtt"\n"""'
    assert preview(gm, text) == {"toml": text, "map_file": None, "namesake": None}


def test_a_namesake_is_found_however_it_is_spelt(gm):
    gm.run('new-scene "The Weir"')
    assert preview(gm, 'Name = "the weir"')["namesake"] == "The Weir"


def test_what_is_not_toml_is_refused(gm):
    assert "not valid TOML" in gm.post("scenes/preview", content=b"name = ").text
