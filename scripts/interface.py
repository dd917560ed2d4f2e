"""Lists all that a program may rely on. Running this adds what is new to tests/interface.txt."""

import inspect
import re
from collections.abc import Iterator
from pathlib import Path

import typer.main

import tabard
from tabard import sdk
from tabard.cli import app
from tabard.engine.game.registry import find_game, game_ids
from tabard.engine.scenes.reading import SCENE_KEYS
from tabard.reading import coerce
from tabard.server.openapi.document import document
from tests.tour import tour_of

RECORD = Path(__file__).resolve().parents[1] / "tests" / "interface.txt"


def python() -> Iterator[str]:
    yield from (f"python sdk {name}" for name in sdk.__all__)
    for name in tabard.__all__:
        thing = getattr(tabard, name)
        yield f"python {name}"
        members = vars(thing).items() if inspect.isclass(thing) else [("", thing)]
        for member in (each for each, _ in members if each == "__init__" or each[:1] != "_"):
            function = getattr(thing, member, thing)
            for place, each in enumerate(inspect.signature(function).parameters.values()):
                how = "" if each.kind is each.KEYWORD_ONLY else f"@{place}"
                yield f"python {'.'.join(filter(None, (name, member)))} {each.name}{how}"


def command_line() -> Iterator[str]:
    for name, command in typer.main.get_command(app).commands.items():
        yield f"tabard {name}"
        yield from (f"tabard {name} {flag}" for each in command.params for flag in each.opts)


def games() -> Iterator[str]:
    yield from (f"scene {key}" for key in SCENE_KEYS)
    for game in map(find_game, game_ids()):
        for verb in game.verbs:
            places = (f"{word}@{place}" for place, word in enumerate(verb.positional.split()))
            for word in ("", *places, *coerce.fields_of(verb)):
                yield f"verb {game.id} {verb.verb()} {word}"
        yield from (f"ruling {game.id} {key}" for key in coerce.fields_of(game.rulings_type))
        yield from (f"set {game.id} {key}" for key in (*game.editable, *game.derived))
        for kind, field in coerce.fields_of(game.content_type).items():
            for key in coerce.fields_of(coerce.alternatives(field.type)[0].item_type.cls):
                yield f"content {game.id} {kind} {key}"


def play() -> Iterator[str]:
    """List the result keys, event kinds and roll purposes, which show only in play."""
    for game in game_ids():
        tour = tour_of(game)
        for verb, keys in tour.results.items():
            yield from (f"result {game} {verb} {key}" for key in keys)
        yield from (f"event {game} {kind}" for kind in tour.kinds)
        yield from (f"purpose {game} {purpose.replace(' ', '_')}" for purpose in tour.purposes)


def http() -> Iterator[str]:
    described, names = document(), ["Greeting", "Update"]
    for path, operations in described["paths"].items():
        for method, operation in operations.items():
            if not operation.get("x-private"):
                names += _named_in(operation)
                for word in ("", *(each["name"] for each in operation["parameters"])):
                    yield f"route {method.upper()} {path} {word}"
    for name in names:  # It grows as the schemas name others.
        yield f"schema {name}"
        schema = described["components"]["schemas"][name]
        names += [each for each in dict.fromkeys(_named_in(schema)) if each not in names]
        if "verb" not in (fields := schema.get("properties", {})):
            yield from (f"json {name} {field}" for field in fields)


def _named_in(schema: object) -> list[str]:
    return re.findall(r"#/components/schemas/(\w+)", str(schema))


def offered() -> set[str]:
    parts = (python, command_line, games, play, http)
    return {line.strip() for part in parts for line in part()}


def still_there() -> set[str]:
    """Return all that is offered, and the private schemas too, as some were released."""
    return offered() | {f"schema {name}" for name in document()["components"]["schemas"]}


def recorded() -> set[str]:
    """Read the record, in which a line is a name, a colon, and the names under it."""
    lines = (line.partition(":") for line in RECORD.read_text("utf-8").splitlines())
    return {f"{name} {word}".strip() for name, _, words in lines for word in words.split()}


if __name__ == "__main__":
    under: dict[str, list[str]] = {}
    for entry in sorted(recorded() | offered()):
        name, _, word = entry.rpartition(" ")
        under.setdefault(name, []).append(word)
    RECORD.write_text("".join(f"{k}: {' '.join(v)}\n" for k, v in sorted(under.items())), "utf-8")
