"""Converts a sheet to a content file, which is then imported like any other."""

from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import NamedTuple

from tabard.engine.content.entries import Content, Named
from tabard.engine.content.kinds import entry_kinds
from tabard.engine.game.protocol import Game
from tabard.engine.scenes.reading import MOST_OF_A_KIND
from tabard.engine.scenes.writing import written
from tabard.engine.spreadsheets.cells import tidied
from tabard.engine.spreadsheets.drafts import CellProblem, Draft, draft_of
from tabard.engine.spreadsheets.layout import Layout, header_of, known_headings, lay_out
from tabard.engine.spreadsheets.random_tables import gather_tables
from tabard.engine.spreadsheets.schemas import Schema, schema_named, schemas_of
from tabard.engine.spreadsheets.validating import MOST_PROBLEMS, Validator
from tabard.reading.files import LARGEST_FILE, write_toml
from tabard.reading.spreadsheets.opening import open_spreadsheet
from tabard.reading.spreadsheets.sheets import Sheet, Spreadsheet
from tabard.reading.words import fold, listed, look_up, match
from tabard.refusal import OverLimit

_MOST_TABLE_ROWS = 20_000


class Choices(NamedTuple):
    """What the GM has said about a file. The rest is guessed."""

    kind: str | None = None
    sheet: str | None = None
    header_row: int | None = None
    """With 0, the sheet has no headings."""
    matches: Sequence[str] = ()
    """Each is `COLUMN=KEY`, by heading or letters. With no key, the column is left out."""
    table_name: str | None = None
    file_name: str = ""
    likely_kind: str | None = None
    """It is taken if the headings fit no other better."""


class Conversion(NamedTuple):
    file: Spreadsheet
    sheet: Sheet
    schema: Schema
    layout: Layout
    table_name: str | None
    """That of the sheet's one random table, unless a column names it."""
    entries: list[Named]
    """Those that have no problem."""
    problems: list[CellProblem]
    toml: str


def convert(data: bytes, game: Game, under: Content, choices: Choices) -> Conversion:
    """Read one sheet of a file, whose entries may name those of the content `under` them."""
    schemas = [schema_named(game, choices.kind)] if choices.kind else [*schemas_of(game).values()]
    file = open_spreadsheet(data, lambda cell: any(s.headings.key_of(cell) for s in schemas))
    sheet, schema = _best_fit(file, schemas, choices)
    layout = lay_out(sheet, schema, choices.header_row, choices.matches)
    if len(layout.rows) > (most := _MOST_TABLE_ROWS if schema.is_of_tables else MOST_OF_A_KIND):
        raise OverLimit(f"A sheet may have at most {most:,} rows. Import it in parts.")
    table_name = _table_name(file, sheet, layout, choices)
    entries: list[Named] = []
    if not (problems := list(_heading_problems(layout, schema))):
        drafts = _drafts(layout, schema, under)
        drafts = gather_tables(drafts, table_name) if schema.is_of_tables else drafts
        entries = Validator(game, schema.kind, under).valid_entries(drafts)
        problems = [problem for draft in drafts for problem in draft.problems]
    problems.sort(key=lambda each: (each.row, len(each.column or ""), each.column or ""))
    toml = write_toml({"game": game.id, schema.kind.key: written(entries)})
    if len(toml) > LARGEST_FILE:
        raise OverLimit("Its entries come to more than 2 MB. Import it in parts.")
    is_unnamed = schema.is_of_tables and all(each.key != "name" for each in layout.columns)
    name = table_name if is_unnamed else None
    return Conversion(file, sheet, schema, layout, name, entries, problems[:MOST_PROBLEMS], toml)


def _best_fit(file: Spreadsheet, schemas: list[Schema], choices: Choices) -> tuple[Sheet, Schema]:
    """Pair a sheet with a schema. If the GM has chosen neither, it is the first with headings."""

    def has_headings(sheet: Sheet) -> bool:
        return any(known_headings(header_of(sheet, each), each) for each in schemas)

    sheets = file.sheets
    if choices.sheet:
        sheets = [look_up(choices.sheet, {each.name: each for each in sheets}, "sheet")]
    elif not choices.kind:
        sheets = [next(filter(has_headings, sheets), sheets[0])]

    def fit(pair: tuple[Sheet, Schema]) -> tuple[bool, int, bool, bool]:
        sheet, schema = pair
        header = header_of(sheet, schema)
        clues = fold(f"{choices.file_name} {sheet.name} {header.cell(0)}")
        return (
            bool(match(sheet.name, schema.words)),
            known_headings(header, schema),
            any(fold(word) in clues for word in schema.words),
            schema.key == choices.likely_kind,
        )

    return max(((sheet, schema) for sheet in sheets for schema in schemas), key=fit)


def _table_name(file: Spreadsheet, sheet: Sheet, layout: Layout, choices: Choices) -> str:
    above = (cell for row in sheet.rows if row.number < layout.header.number for cell in row.cells)
    names = (
        choices.table_name or "",
        sheet.name if len(file.sheets) > 1 else "",
        PurePath(choices.file_name).stem,
        *above,
    )
    return next(filter(None, map(tidied, names)), "Random table")


def _heading_problems(layout: Layout, schema: Schema) -> Iterator[CellProblem]:
    """Yield what would be wrong with every row."""
    row, seen = layout.header.number or 1, dict[str, str]()
    for each in layout.columns:
        if each.key is None:
            continue
        column, first = schema.columns[each.key], seen.setdefault(each.key, each.letters)
        if first != each.letters and not column.form.many:
            message = f"Column {first} is {column.label} too. Keep one."
            yield CellProblem(row, each.letters, each.heading, message)
    if schema.is_of_tables:
        needed = [] if seen.keys() & {"text", "foes", "loot", "tables"} else ["the results"]
    else:
        required = (each for each in schema.columns.values() if each.form.required)
        needed = [each.label for each in required if each.key not in seen and "." not in each.key]
    # A foe that is like another may go by its name.
    if needed and "like" not in seen:
        yield CellProblem(row, None, "", f"It needs a column for {listed(needed)}.")
    elif not layout.rows:
        yield CellProblem(row, None, "", "There are no rows under the headings.")


def _drafts(layout: Layout, schema: Schema, under: Content) -> list[Draft]:
    names = {
        key: {fold(entry.name) for entry in getattr(under, kind.attribute)}
        for key, kind in entry_kinds(type(under)).items()
    }
    last_headed = max((each.place for each in layout.columns if each.heading), default=None)
    drafts = []
    for row in layout.rows:
        draft = draft_of(row, layout.columns, schema, names)
        for each in layout.columns:
            is_stray = last_headed is not None and each.place > last_headed and not each.is_settled
            if is_stray and tidied(row.cell(each.place)):
                draft.fault(each, "It is past the last heading. Has a comma split a cell in two?")
        if draft.keys != schema.given or draft.problems:
            drafts.append(draft)
    return drafts
