"""Finds and rewrites the names of content that a sheet, an entry or a play state holds."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import Struct, inspect

from tabard.dice.prose import split_amount
from tabard.engine.content.entries import Content, Named
from tabard.engine.content.homebrew import split_word
from tabard.engine.content.kinds import entry_kinds, kind_referred_to
from tabard.reading import coerce
from tabard.reading.words import meant
from tabard.refusal import Unknown

T = TypeVar("T", bound=Struct)

Reference = tuple[str, str]
"""The key of a kind, and a name as it is written."""
Rename = Callable[[str, str], str]
"""Given a kind and a name, returns the name to hold instead."""


def references(content: type[Content], value: Struct) -> list[Reference]:
    """List what a value names, at any depth, without repeats."""
    found: dict[Reference, None] = {}

    def note(kind: str, name: str) -> str:
        found[kind, name] = None
        return name

    rename_in_place(content, value, note)
    return list(found)


def unwritten(content: Content, entry: Named, keys: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """Yield each name under some of an entry's keys that the library lacks, after its key."""
    for key, kinds, _ in _fields(type(content), type(entry)):
        if key in keys:
            held, known = getattr(entry, key), [each.name for each in getattr(content, kinds[0])]
            names = held if isinstance(held, list) else [held]
            yield from ((key, name) for name in names if not meant(name, known))


def require_written(content: Content, entry: Named, *keys: str) -> None:
    """Refuse an entry that a hero cannot take yet. It offers no other names, as some are secret."""
    for _, name in unwritten(content, entry, keys or entry.must_exist):
        raise Unknown(f'{entry.name} needs "{name}", which the GM has yet to make in the library.')


def renamed(content: type[Content], value: T, rename: Rename) -> T:
    """Return a copy with its references rewritten, or the value itself if none changes."""
    if all(rename(kind, name) == name for kind, name in references(content, value)):
        return value
    copy = msgspec.json.decode(msgspec.json.encode(value), type=type(value))
    rename_in_place(content, copy, rename)
    return copy


def rename_in_place(content: type[Content], value: object, rename: Rename) -> None:
    if isinstance(value, list | dict):
        for each in value.values() if isinstance(value, dict) else value:
            rename_in_place(content, each, rename)
    elif isinstance(value, Struct):
        for attribute, kinds, counted in _fields(content, type(value)):
            held = getattr(value, attribute)
            if not kinds:
                rename_in_place(content, held, rename)
            elif counted:
                if (new := [_renamed_count(each, kinds[0], rename) for each in held]) != held:
                    setattr(value, attribute, new)
            elif held and (new := _renamed_names(held, kinds, rename)) != held:
                setattr(value, attribute, new)


def _renamed_count(held: str, kind: str, rename: Rename) -> str:
    amount, name = split_amount(held)
    new = rename(kind, name)
    # A name that starts with a number must not be read as an amount.
    return (amount or "1 " * bool(split_amount(new)[0])) + new


def _renamed_names(held: Any, kinds: tuple[str, ...], rename: Rename) -> Any:
    def one(name: str) -> str:
        # A word of a condition may be of several kinds, and may have `target:` before it.
        prefix, bare = split_word(name) if len(kinds) > 1 else ("", name)
        new = [each for kind in kinds if (each := rename(kind, bare)) != bare]
        return prefix + new[0] if new else name

    if isinstance(held, dict):
        return {one(name): each for name, each in held.items()}
    return [one(name) for name in held] if isinstance(held, list) else one(held)


@cache
def _fields(
    content: type[Content], struct: type[Struct]
) -> list[tuple[str, tuple[str, ...], bool]]:
    """List each attribute of a struct, with the kinds that it may name, and if with amounts."""

    def kinds(field: inspect.Field) -> tuple[str, ...]:
        if words := coerce.metadata(field.type).get("words"):
            return tuple(kind for kind in words if kind in entry_kinds(content))
        return tuple(filter(None, [kind_referred_to(content, field)]))

    return [
        (field.name, kinds(field), "counted" in coerce.metadata(field.type))
        for field in coerce.fields_of(struct).values()
    ]
