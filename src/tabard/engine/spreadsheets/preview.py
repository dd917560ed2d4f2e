"""What the GM is shown of a spreadsheet before anything is saved."""

from msgspec import Struct

from tabard.engine.content.entries import Content
from tabard.engine.content.forms import Answer, is_asked
from tabard.engine.content.kinds import BESTIARY
from tabard.engine.game.protocol import Game
from tabard.engine.spreadsheets.drafts import CellProblem
from tabard.engine.spreadsheets.importing import Choices, convert
from tabard.engine.spreadsheets.schemas import schemas_of
from tabard.reading.words import counted, shortened

_ROWS_SHOWN = 50
_ROWS_OFFERED_AS_HEADINGS = 10


class PreviewColumn(Struct):
    letters: str
    heading: str
    key: str | None
    is_settled: bool


class PreviewRow(Struct):
    number: int
    cells: list[str]


class SheetPreview(Struct, kw_only=True):
    sheet: str
    sheets: list[str]
    kind: str
    kinds: list[Answer]
    library_kind: str
    """Where the entries go. A `kind` may be only another name for some of these."""
    header_row: int
    header_rows: list[Answer]
    table_name: str | None
    keys: list[Answer]
    """What a column can be matched to."""
    columns: list[PreviewColumn]
    rows: list[PreviewRow]
    """The first few, and all that have a problem."""
    row_count: int
    problems: list[CellProblem]
    warning: str | None
    entry_count: int
    summary: str
    """Such as `40 foes`."""
    toml: str
    """The entries that have no problem."""


def preview(data: bytes, game: Game, under: Content, choices: Choices) -> SheetPreview:
    done = convert(data, game, under, choices)
    schema, (header, columns, rows) = done.schema, done.layout
    at_fault, matched = {each.row for each in done.problems}, {each.key for each in columns}
    offered = {row.number: row for row in (*done.sheet.rows[:_ROWS_OFFERED_AS_HEADINGS], header)}
    one = schema.kind.one if schema.key == schema.kind.key else schema.key.removesuffix("s")
    return SheetPreview(
        sheet=done.sheet.name,
        sheets=[each.name for each in done.file.sheets],
        kind=schema.key,
        kinds=[Answer(each.key, each.label) for each in schemas_of(game).values()],
        library_kind=schema.kind.key,
        header_row=header.number,
        header_rows=[
            Answer(str(number), shortened(f"Row {number}: {', '.join(filter(None, row.cells))}"))
            for number, row in offered.items()
            if number
        ],
        table_name=done.table_name,
        keys=[
            Answer(key, each.label)
            for key, each in schema.columns.items()
            if key in matched or key == "like" or is_asked(key, schema.kind.type)
        ],
        columns=[PreviewColumn(c.letters, c.heading, c.key, c.is_settled) for c in columns],
        rows=[
            PreviewRow(row.number, [shortened(row.cell(each.place)) for each in columns])
            for place, row in enumerate(rows)
            if place < _ROWS_SHOWN or row.number in at_fault
        ],
        row_count=len(rows),
        problems=done.problems,
        warning=done.file.warning,
        entry_count=len(done.entries),
        summary=counted(len(done.entries), one, "" if schema.key == BESTIARY else schema.key),
        toml=done.toml,
    )
