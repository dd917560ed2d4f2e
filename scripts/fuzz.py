"""Feed our parsers mutated samples, and print each input that ends in anything but a refusal.

It needs `pip install atheris`. Run it as `python -m scripts.fuzz SECONDS [PARSER…]`: each parser,
or each that is named, gets that many seconds of CPU time.
"""

import json
import multiprocessing
import os
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

import atheris

with atheris.instrument_imports(include=["tabard"]):
    from tabard.board.text import read_rows
    from tabard.board.vtt import read_vtt
    from tabard.dice import RandomSource, prose
    from tabard.engine.commands.parser import read_command
    from tabard.engine.content import pasted_rows
    from tabard.engine.game.protocol import Play
    from tabard.engine.game.registry import find_game
    from tabard.engine.journal.text_index import Query
    from tabard.engine.journal.vaults import read_vault
    from tabard.engine.model.coinage import Coinage, read_coins
    from tabard.engine.model.story_time import read_moment
    from tabard.engine.packs.folders import shipped, unzipped
    from tabard.engine.packs.reading import read_pack
    from tabard.engine.scenes.reading import read_scene
    from tabard.engine.spreadsheets.exporting import export
    from tabard.engine.spreadsheets.importing import Choices, convert
    from tabard.engine.spreadsheets.schemas import schemas_of
    from tabard.engine.table import patch
    from tabard.markdown import front_matter, links, secrets
    from tabard.markdown.merging import merged
    from tabard.markdown.nodes import TextNode
    from tabard.markdown.rendering import rendered
    from tabard.reading.files import read_toml
    from tabard.reading.ranges import read_range
    from tabard.reading.spreadsheets.workbooks import read_workbook
    from tabard.reading.spreadsheets.writing import write_xlsx
    from tabard.reading.toml_editing import with_values
    from tabard.reading.zips import write_zip
    from tabard.refusal import Refusal
    from tabard.server.tables import patches
    from tabard.server.transport.public_url import read_public_url

from tests.server.patching import patched

ROOT = Path(__file__).resolve().parents[1]
GAMES = [find_game("engarde"), find_game("fantasy-os")]
STARTERS = [read_scene(game.starter_scenes[0]).stage() for game in GAMES]
NEXT = "\n~~~~\n"
"""It parts the texts of an input that holds several."""
PAGE = """---
tags: [inn, "a b"]
aliases: Eel
---
# The Eel
[[Oskar#Debts|he]] owes `2d6` %%not%% ![[map.png|200]] [road](A%20road.md) #rumour ==old==[^1]
> [!secret]- Below
> - [x] <b>A</b> door ^door

| a | b |
|---|---|
| <!-- c --> | $d$ |

[^1]: Very.
"""
WALL = [{"x": 0, "y": 1}, {"x": 2.5, "y": 1}]
MAP = {
    "resolution": {"map_origin": WALL[0], "map_size": {"x": 4, "y": 4}, "pixels_per_grid": 8},
    "line_of_sight": [WALL],
    "portals": [{"bounds": WALL, "closed": True}],
    "lights": [{"position": WALL[1], "range": 3}],
    "image": "",
}
VIEWS = [
    {"fog": "0" * 40, "creatures": [{"id": "rat", "hp": 3}, {"id": "cat", "at": [1, 2]}], "n": 1},
    {"creatures": [{"id": "cat", "at": [1, 3]}, {"id": "é"}], "fog": "0" * 20 + "12" * 10},
]


class Parser(NamedTuple):
    parse: Callable[[bytes], object]
    samples: list[bytes]


def of_text(parse: Callable[[str], object], samples: Iterable[str]) -> Parser:
    encoded = [each.encode() for each in samples]
    return Parser(lambda data: parse(data.decode(errors="replace")), encoded)


def of_files(parse: Callable[[bytes], object], samples: Iterable[Mapping[str, bytes]]) -> Parser:
    """Mutate files and then zip them, since a mutated zip seldom gets past its checksums."""

    def zipped(data: bytes) -> object:
        files = (each.partition(b"\n") for each in data.replace(b"\0", b"").split(NEXT.encode()))
        named = {path.decode(errors="replace")[:200]: held for path, _, held in files if path}
        return parse(write_zip(named))

    listings = ([path.encode() + b"\n" + held for path, held in each.items()] for each in samples)
    return Parser(zipped, list(map(NEXT.encode().join, listings)))


def amount(text: str) -> None:
    prose.fill_in(text, lambda dice: dice.roll(RandomSource(1)).total)
    prose.read_amount(text)[0].roll(RandomSource(1))


def page(text: str) -> None:
    front_matter.listed_under(front_matter.properties(text), "tags", "aliases")
    links.tags(text)
    links.relinked(text, lambda link: link)
    for version in (text, secrets.without_secrets(text)):
        rendered(front_matter.body(version), lambda link: TextNode("link"))


def scene(text: str) -> None:
    read_scene(text).stage()


def rewritten_scene(text: str) -> None:
    wanted = read_toml(text) | {"name": "Another", "creatures": [{"name": "Rat"}]}
    assert repr(sorted(read_toml(with_values(text, wanted)).items())) == repr(
        sorted(wanted.items())
    )


def money(text: str) -> None:
    coins, _, sum_ = text.partition(NEXT)
    coinage = Coinage(read_coins(coins))
    coinage.money_in(sum_)
    coinage.words(coinage.read(sum_))


def edits(text: str) -> None:
    base, theirs, mine, *_ = *text.split(NEXT), "", ""
    merged(base, theirs, mine)


def both_patches(text: str) -> None:
    """Check that the patches of undo and of live updates each turn one document into the other."""
    compact = partial(json.dumps, separators=(",", ":"), ensure_ascii=False, allow_nan=False)
    try:
        before, after = (dict(each.items()) for each in map(json.loads, text.split(NEXT)))
        old, new = compact(before).encode(), compact(after).encode()
    except (ValueError, AttributeError, RecursionError):
        return
    assert patch.apply(patch.diff(before, after), before) == after
    assert compact(patched(before, json.loads(bytes(patches.diff(old, new))))).encode() == new


def texts_at(*patterns: str) -> list[str]:
    return [path.read_text("utf-8") for each in patterns for path in sorted(ROOT.glob(each))]


def general_parsers() -> dict[str, Parser]:
    scenes = texts_at("src/**/scenes/*.toml", "tests/tour/*.toml")
    vault = {"Inn/The Eel.md": PAGE.encode(), ".obsidian/app.json": b"{}", "map.png": b"?"}
    workbook = write_xlsx({"Weapons": [["Name", "Damage", "Hands"], ["Axe", "1d8", 2]]})
    with ZipFile(BytesIO(workbook)) as archive:
        parts = {path: archive.read(path) for path in archive.namelist() if "theme" not in path}
    return {
        "dice": of_text(amount, ["4d6kh3 + 2 silver", "floor(2d20r<3!/2) [fire] rats", "6d6cs>=4"]),
        "ranges": of_text(read_range, ["01–05", "96-00", "12+"]),
        "pasted-rows": of_text(pasted_rows.read_rows, ["d6 Sky\n1-2. Rain\n| 3 | Fog |\n4+\tSun"]),
        "money": of_text(money, [f"gold=100, silver=10, copper{NEXT}1,200 gold, 2.5 sp and 3cp"]),
        "times": of_text(
            partial(read_moment, now=90_000), ["in an hour and 3 rounds", "at day 3 8:05pm"]
        ),
        "urls": of_text(read_public_url, ["https://games.example.org:8443/a#b", "[::1]:80"]),
        "searches": of_text(lambda text: Query(text).excerpt(PAGE), ['the "éel" 宿 -door']),
        "markdown": of_text(page, [PAGE]),
        "merges": of_text(edits, [NEXT.join(["a\nb\nc", "a\nc\nd", "e\na\nb"])]),
        "patches": of_text(both_patches, [NEXT.join(map(json.dumps, VIEWS))]),
        "text-maps": of_text(read_rows, ["#+#\n.o~\n1:/"]),
        "vtt-maps": Parser(read_vtt, [json.dumps(MAP).encode()]),
        "scenes": of_text(scene, scenes),
        "scene-edits": of_text(rewritten_scene, scenes[:2]),
        "zips": Parser(read_vault, [write_zip(vault)]),
        "vaults": of_files(read_vault, [vault]),
        "workbooks": of_files(read_workbook, [parts]),
    }


def parsers_of(play: Play) -> Iterator[tuple[str, Parser]]:
    game, content = play.game, play.content
    tours = texts_at("tests/tour/common.txt", f"tests/tour/{game.id}.txt")
    lines = [line for tour in tours for line in tour.splitlines()]
    yield "commands", of_text(lambda text: read_command(text, game.verbs), lines)

    sheets = (export(game, content, kind, "csv") for kind in schemas_of(game))
    tops = [b"\n".join(sheet.splitlines()[:4]) for sheet in sheets]
    yield "csv", Parser(lambda data: convert(data, game, content, Choices()), tops)

    packs: list[dict[str, Any]] = [
        {path: folder.read(path) for path in folder.sizes} for folder in shipped(game).values()
    ]
    yield "packs", of_files(lambda data: read_pack(unzipped(data), game, play.state.rulings), packs)

    files = (held.decode() for pack in packs for path, held in pack.items() if "content/" in path)
    yield "homebrew", of_text(scene, files)


def fuzz(name: str, parser: Parser, seconds: float, corpus: str) -> None:
    """Fuzz a parser, and report each line that fails once. It ends the process."""
    faults: set[str] = set()
    tried = 0

    def try_input(data: bytes) -> None:
        nonlocal tried
        if time.process_time() > seconds:
            print(f"{name}: {tried:,} inputs, {len(faults)} faults", flush=True)
            os._exit(bool(faults))  # libFuzzer never returns, and runs no exit handlers.
        tried += 1
        try:
            parser.parse(data)
        except Refusal:
            pass
        except BaseException as fault:  # A panic in a library written in Rust is no `Exception`.
            if (place := traceback.format_tb(fault.__traceback__)[-1]) not in faults:
                faults.add(place)
                print(f"FAULT in {name} on {data!r}\n{traceback.format_exc()}", flush=True)

    for number, sample in enumerate(parser.samples):
        Path(corpus, str(number)).write_bytes(sample)
    atheris.Setup([name, corpus, "-timeout=60", "-verbosity=0"], try_input)
    atheris.Fuzz()


def main(seconds: float, names: list[str]) -> int:
    parsers = general_parsers()
    parsers |= {f"{p.game.id}-{name}": parser for p in STARTERS for name, parser in parsers_of(p)}
    failed = False
    for name in names or parsers:
        with tempfile.TemporaryDirectory() as corpus:
            # A fork has the modules already instrumented.
            process = multiprocessing.get_context("fork").Process(
                target=fuzz, args=(name, parsers[name], seconds, corpus)
            )
            process.start()
            process.join()
            failed |= process.exitcode != 0
    return failed


if __name__ == "__main__":
    sys.exit(main(float(sys.argv[1]), sys.argv[2:]))
