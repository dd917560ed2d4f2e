"""Spreadsheets for tests, and what becomes of them."""

from io import BytesIO
from xml.sax.saxutils import escape
from zipfile import ZipFile

import tomli
from xlsxwriter import Workbook

from tabard.engine.game.registry import find_game
from tabard.engine.spreadsheets.importing import Choices, convert

_ODS = "application/vnd.oasis.opendocument.spreadsheet"
_ODF = "urn:oasis:names:tc:opendocument:xmlns"


def converted(data, kind="bestiary", game="fantasy-os", **choices):
    played = find_game(game)
    data = data.encode() if isinstance(data, str) else data
    return convert(data, played, played.built_in, Choices(kind, **choices))


def entries(data, *more, **choices):
    done = converted(data, *more, **choices)
    assert list(map(str, done.problems)) == []
    return tomli.loads(done.toml)[done.schema.kind.key]


def problems(data, *more, **choices):
    return list(map(str, converted(data, *more, **choices).problems))


def xlsx(rows=(), finish=lambda sheet: None, **sheets):
    with Workbook(file := BytesIO(), {"default_date_format": "d-mmm"}) as book:
        for name, grid in (sheets or {"Sheet1": rows}).items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(grid):
                sheet.write_row(number, 0, row)
            finish(sheet)
    return file.getvalue()


def ods(rows, tail=""):
    def cell(value):
        if isinstance(value, str):
            inside = f'office:value-type="string"><text:p>{escape(value)}</text:p>'
        else:
            inside = f'office:value-type="float" office:value="{value}">'
        return f"<table:table-cell {inside}</table:table-cell>"

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    spaces = " ".join(f'xmlns:{each}="{_ODF}:{each}:1.0"' for each in ("office", "table", "text"))
    with ZipFile(file := BytesIO(), "w") as archive:
        archive.writestr("mimetype", _ODS)
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Sheet1">{body}{tail}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return file.getvalue()
