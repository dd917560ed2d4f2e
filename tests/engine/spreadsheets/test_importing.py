from datetime import date

import pytest

from tabard.refusal import Malformed, OverLimit
from tests.engine.spreadsheets.sheets import converted, entries, ods, problems, xlsx

CLEAN = """name,max_hp,str,dex,flies,proficient,notes
Bog wight,40,2,-1,true,"stealth, perception","Slow, and cold"
Né Rat,3,0,2,false,,
"""
FOES = [
    {"name": "Bog wight", "notes": "Slow, and cold", "flies": True, "str": 2, "dex": -1}
    | {"max_hp": 40, "proficient": ["stealth", "perception"]},
    {"name": "Né Rat", "dex": 2, "max_hp": 3},
]
GRID = [
    ["Name", "HP", "STR", "DEX", "Flies", "Proficient", "Notes"],
    ["Bog wight", 40.0, 2, -1, "x", "stealth; perception", "Slow, and cold"],
    ["Né Rat", 3, 0, 2, "", "", ""],
]


def joined(separator):
    return "\n".join(separator.join(map(str, row)) for row in GRID)


SAVED = {
    "clean": CLEAN,
    "tabs": joined("\t"),
    "bars": joined("|"),
    "semicolons": joined(";").replace("stealth; ", "stealth, ").replace("40.0", "40,0"),
    "sep line": "sep=!\r\n" + joined("!"),
    "unicode text": joined("\t").replace("\n", "\r\n").encode("utf-16"),
    "windows": CLEAN.encode("cp1252"),
    "title and gaps": "Foes of the marsh; part 2,,\n\n" + CLEAN.replace("\nNé", "\n,,,\n\nNé"),
    "signs": CLEAN.replace(",2,-1", ",+2,−1").replace("40", "40.0"),
    "no-break spaces": CLEAN.replace(" ", "\u00a0").replace("40", "\u00a040\u202f"),
    "ticks": CLEAN.replace("true", "Yes").replace("false", "–"),
    "capitals": CLEAN.replace("true", "TRUE").replace("false", "0"),
    "GM's headings": CLEAN.replace("name,max_hp,str", "Monster,Hit points (avg),Strength"),
    "lines in a cell": CLEAN.replace("stealth, ", "stealth\n"),
    "headings again": CLEAN.replace("Né", CLEAN.split("\n")[0] + "\nNé"),
    "markdown": "|"
    + joined(" | ")
    .replace("\n", "\n|---|:---:|\n", 1)
    .replace("\n", "|\n")
    .replace("\nBog", "\n|Bog")
    .replace("\nNé", "\n|Né"),
    "fenced": f"```csv\n{CLEAN}```\n",
    "wrapped name": CLEAN.replace("Bog wight", '"Bog \nwight"'),
    "xlsx": xlsx([["Foes"], [], *GRID]),
    "ods": ods(GRID),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_sheet_gives_the_same_foes_however_it_is_saved(way):
    assert entries(SAVED[way]) == FOES


def test_hp_is_the_maximum_unless_that_has_a_column_too():
    assert entries("Name,HP\nEel,4", game="engarde") == [{"name": "Eel", "max_vitality": 4}]
    assert entries("Name,HP,Max HP\nEel,4,9") == [{"name": "Eel", "hp": 4, "max_hp": 9}]


def test_lists_and_groups_may_be_spread_over_columns():
    (foe,) = entries("Name,Language 1,Language 2\nEel,Common,Eelish")
    assert foe["languages"] == ["Common", "Eelish"]
    (maul,) = entries("Weapon,Damage,Needs strength\nGreat maul,2d8,3", "weapons")
    assert maul == {"name": "Great maul", "needs": {"str": 3}, "dice": "2d8"}


def test_spells_and_items_are_found_in_both_games():
    assert entries("Spell,Damage\nZap,1d6", "spells")[0]["spell"] is True
    assert converted("Item,Description\nRope,Long", "items", "engarde").schema.kind.key == "kit"


def test_a_row_may_be_like_an_earlier_one():
    assert entries("Name,HP,Like\nEel,4,\nOld eel,,eel")[1] == {"name": "Old eel", "max_hp": 4}


def test_every_bad_cell_is_placed_and_the_other_rows_are_kept():
    done = converted(
        'Foes\n\nName,HP,Notes,Weapon,Race\nEel,lots,"Two\nlines",Dager,Moth\n\nRat,3\n,4\nrat,5\n'
    )
    assert [(each.row, each.column) for each in done.problems] == [
        *((4, "B"), (4, "D"), (4, "E")),
        *((7, "A"), (8, "A")),
    ]
    assert str(done.problems[0]) == 'row 4, column B (HP): It must be a whole number, not "lots".'
    assert done.problems[1].message == 'There is no weapon "Dager". Did you mean dagger?'
    assert "Row 6 has this name too" in done.problems[-1].message
    assert [each.name for each in done.entries] == ["Rat"]


def test_homebrew_is_judged_by_the_librarys_checks():
    sheet = 'Name,Modifiers\nOdd,"to = ""movement"", add = ""1d4"""\nOdder,faster'
    first, second = problems(sheet, "traits")
    assert first.startswith("row 2, column B (Modifiers): entry 1: add: Dice cannot be added")
    assert second.startswith("row 3, column B (Modifiers): It must be written as in a content file")


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("2E+06", "the number 2E+06, perhaps from 2d6"),
        ("2.00E+06", "the number 2.00E+06, perhaps from 2d6"),
        (2e6, "perhaps from 2d6"),
        (1e20, "perhaps from 1d20"),
        (46059, "perhaps from a date"),
        (date(2026, 2, 6), "a date or a time, 2026-02-06"),
        ("06-Feb", "a date"),
        ("2/6/2026", "a date"),
        ("#NAME?", "the error #NAME?"),
    ],
)
def test_what_a_spreadsheet_made_of_a_cell_is_named(cell, cause):
    grid = [["Name", "Damage"], ["Zap", cell]]
    for file in (xlsx(grid), f"Name,Damage\nZap,{cell}"):
        (problem,) = problems(file, "spells")
        assert problem.startswith("row 2, column B (Damage): The spreadsheet has")
        assert cause in problem


def test_a_formula_gives_its_result_or_its_error():
    def formulas(sheet):
        sheet.write_formula("B2", "=2*20", None, 40)
        sheet.write_formula("A3", "=Rat", None, "#NAME?")

    done = converted(xlsx([["Name", "HP"], ["Eel"]], formulas))
    assert [each.max_hp for each in done.entries] == [40]
    assert [(each.row, each.column) for each in done.problems] == [(3, "A")]


def test_thousands_are_read_only_where_they_are_certain():
    assert entries("Name;HP\nEel;1 200\nRat;1.200,0")[1]["max_hp"] == 1200
    assert "could be thousands or decimals" in problems("Name;HP\nEel;1,200")[0]


def test_a_merged_cell_counts_for_each_of_its_rows():
    file = xlsx([["Name", "Tags"], ["Eel"], ["Rat"]], lambda s: s.merge_range("B2:B3", "marsh"))
    assert [each["tags"] for each in entries(file)] == [["marsh"], ["marsh"]]


def test_the_gm_matches_what_is_not_understood():
    sheet = "Wer,Zähigkeit,Seite\nEel,4,12"
    assert problems(sheet) == ["row 1: It needs a column for Name."]
    assert entries(sheet, matches=["A=name", "zähigkeit=Max HP"]) == [{"name": "Eel", "max_hp": 4}]
    assert entries("Eel,4", header_row=0, matches=["A=name", "B="]) == [{"name": "Eel"}]


def test_a_sheet_that_is_out_of_shape_is_not_misread():
    assert "Column B is Max HP too" in problems("Name,Max HP,max-hp\nEel,1,2")[0]
    assert "a row of totals" in problems("Name,HP\nEel,4\nTotal,4")[0]
    assert "past the last heading" in problems("Name,Notes\nEel,Long, and wet")[0]
    assert entries("Name\nRat, giant\nBat, giant")[0] == {"name": "Rat, giant"}
    with pytest.raises(Malformed, match="Row 2 has a quotation mark"):
        converted('Name,Notes\nEel,"Long\nRat,Short')


def test_pasted_cells_keep_their_quotation_marks():
    assert entries('Name\tHP\n"Big" Jim\t4')[0]["name"] == '"Big" Jim'


def test_the_sheet_and_the_kind_are_guessed_from_each_other():
    book = xlsx(
        Intro=[["Read me"]], Monsters=GRID, Arms=[["Name", "Dice", "Reach"], ["Pike", "d8"]]
    )
    assert entries(book) == entries(book, None) == FOES
    assert converted(book, None, sheet="arms").schema.key == "weapons"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b" \n,,\n", "empty"),
        (xlsx(GRID)[:900], "cut short"),
        (b"\xd0\xcf\x11\xe0" * 300, "damaged"),
    ],
    ids=["empty", "cut short", "damaged"],
)
def test_a_file_that_cannot_be_read_says_why(data, message):
    with pytest.raises(Malformed, match=message):
        converted(data)


def test_a_stray_cell_far_away_is_refused_before_room_is_made_for_it():
    with pytest.raises(OverLimit, match="row 1,048,576 and column 16,384"):
        converted(xlsx(GRID, lambda sheet: sheet.write("XFD1048576", "oops")))
    far = (
        '<table:table-row table:number-rows-repeated="90000"><table:table-cell/></table:table-row>'
        '<table:table-row><table:table-cell table:number-columns-repeated="999"/>'
        '<table:table-cell office:value-type="float" office:value="1"/></table:table-row>'
    )
    with pytest.raises(OverLimit, match="row 90,004 and column 1,000"):
        converted(ods(GRID, far))


def test_a_sheet_of_ranges_or_weights_is_one_table():
    rows = [{"range": "2-6", "text": "Rain"}, {"range": "7-12", "text": "Sun"}]
    assert entries("2d6,Weather\n2–6,Rain\n7-12,Sun", "tables", file_name="Skies.csv") == [
        {"name": "Skies", "dice": "2d6", "rows": rows}
    ]
    (table,) = entries("Omens\nWeight\tResult\n3.0\tCrows\n1\tA comet", "tables")
    assert (table["name"], table["rows"][0]) == ("Omens", {"weight": 3, "text": "Crows"})
    assert len(entries("1-3,Rain\n4,Sun", "tables")[0]["rows"]) == 2
    assert entries("d4,Name\n1-3,Ada\n4,Bo", "tables")[0]["rows"][1]["text"] == "Bo"


def test_a_tables_faults_have_the_sheets_row_numbers():
    assert problems("Skies\n\nRoll,Result\n1-3,Rain\n\n3-4,Sun", "tables") == [
        "row 6, column A (Roll): Rows 4 and 6 overlap: both take 3."
    ]
    assert problems("Roll,Result,Foes\n1,Rain\n2,Sun,1d4 Nobody", "tables")[0].startswith(
        'row 3, column C (Foes): There is no creature in the bestiary "Nobody"'
    )
    (problem,) = problems(xlsx([["Roll", "Result"], [date(2026, 1, 3), "Rain"]]), "tables")
    assert problem.startswith("row 2, column A (Roll): The spreadsheet has turned this into a date")


def test_a_table_may_have_its_ranges_in_two_columns_or_none():
    (table,) = entries("From,To,Result\n1,3,Rain\n4,4,Sun", "tables")
    assert [row["range"] for row in table["rows"]] == ["1-3", "4"]
    assert entries("Rumour\nWolves\nGold", "tables")[0]["rows"][1] == {"text": "Gold"}


@pytest.mark.parametrize("game", ["engarde", "fantasy-os"])
def test_a_price_is_a_number_or_has_its_coin(game):
    found = entries("Item;Cost\nRope;12,0\nLamp;5\u00a0silver", "items", game)
    assert [each["price"] for each in found] == ["12", "5 silver"]


def test_a_bad_cell_that_is_required_does_not_hide_the_others():
    done = converted("Name,Tier,Damage\nZap,minor,2dd", "spells", "engarde")
    assert [each.column for each in done.problems] == ["B", "C"]


def test_past_the_most_problems_that_are_listed_nothing_is_imported():
    done = converted("Name,Weapon\nEel,dagger\n" + "".join(f"Rat {n},Fork\n" for n in range(300)))
    assert (len(done.problems), done.entries) == (200, [])
