"""Brings a file's entries into a library, where some of their names may be taken."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import count
from typing import Literal, NamedTuple

from msgspec.structs import replace

from tabard.engine.content.entries import Content, Named, Profile
from tabard.engine.content.library import Library
from tabard.engine.content.references import Rename, renamed
from tabard.reading.words import fold

Keep = Literal["theirs", "mine", "both"]
KindAndEntry = tuple[str, Named]
_LONGEST_STEM = 64


class Resolution(NamedTuple):
    """What to keep when an entry's name is taken and its values differ."""

    usual: Keep = "theirs"
    chosen: Mapping[str, Keep] = {}
    """The exceptions, by `conflict_key`."""


class Merged(NamedTuple):
    library: Library
    rename: Rename
    """Gives the name that one of the file's entries has come in under."""


def conflict_key(kind: str, name: str) -> str:
    return f"{kind}/{fold(name)}"


def conflicts(library: Library, incoming: Iterable[KindAndEntry]) -> list[tuple[str, Named, Named]]:
    """List each kind, the library's entry and the file's, where the two differ."""
    pairs = ((kind, library.named(kind, theirs.name), theirs) for kind, theirs in incoming)
    return [
        (kind, mine, theirs) for kind, mine, theirs in pairs if mine and not alike(mine, theirs)
    ]


def merge_entries(
    library: Library,
    incoming: list[KindAndEntry],
    resolution: Resolution,
) -> Merged:
    """Add a file's entries."""
    new_names: dict[str, str] = {}
    reserved = {conflict_key(kind, entry.name) for kind, entry in incoming}
    taken = [(kind, entry) for kind, entry in incoming if not library.named(kind, entry.name)]
    for kind, mine, theirs in conflicts(library, incoming):
        key = conflict_key(kind, theirs.name)
        keep = resolution.chosen.get(key, resolution.usual)
        if keep == "theirs":
            taken.append((kind, replace(theirs, tags=theirs.tags or mine.tags)))
        elif keep == "both":
            new_names[key] = _second_name(library, kind, theirs, reserved)
            reserved.add(conflict_key(kind, new_names[key]))
            taken.append((kind, replace(theirs, name=new_names[key])))

    def rename(kind: str, name: str) -> str:
        return new_names.get(conflict_key(kind, name), name)

    entries = ((kind, renamed(library.content_type, entry, rename)) for kind, entry in taken)
    return Merged(library.with_entries(entries) if taken else library, rename)


def cleared(
    library: Library,
    replacing: Collection[str],
    incoming: list[KindAndEntry],
    resolution: Resolution,
    built_in: Content,
) -> Library:
    """Drop the entries that a file lacks, of the kinds that it is `replacing`.

    Those that the table wrote or changed go only if it keeps "theirs".
    """
    if not replacing:
        return library
    named, stock = {conflict_key(kind, each.name) for kind, each in incoming}, Library.of(built_in)

    def goes(kind: str, entry: Named) -> bool:
        if (key := conflict_key(kind, entry.name)) in named:
            return False
        is_stock = (shipped := stock.named(kind, entry.name)) and alike(shipped, entry)
        return is_stock or resolution.chosen.get(key, resolution.usual) == "theirs"

    return library.changed(
        (kind, entry_id, None)
        for kind, entry_id, entry in library
        if kind in replacing and goes(kind, entry)
    )


def alike(one: Named, other: Named) -> bool:
    """Whether two entries have the same values, however they came by them."""
    return values_of(one) == values_of(other)


def values_of(entry: Named) -> Named:
    """Return a copy without what is only bookkeeping: tags, and where it came from."""
    bare = replace(entry, sample=False, tags=[])
    return replace(bare, like=None) if isinstance(bare, Profile) else bare


def second_names(name: str) -> Iterator[str]:
    """Yield the names under which both of two namesakes can be kept, without end."""
    for number in count(1):
        mark = "imported" if number == 1 else f"imported {number}"
        yield f"{name[:_LONGEST_STEM]} ({mark})"


def _second_name(library: Library, kind: str, entry: Named, reserved: Collection[str]) -> str:
    """Find a name that is free, or that an earlier import gave to this same entry.

    `reserved` has the keys of the names that the file's other entries come in under.
    """
    return next(
        name
        for name in second_names(entry.name)
        if conflict_key(kind, name) not in reserved
        if (holder := library.named(kind, name)) is None or alike(holder, replace(entry, name=name))
    )
