"""Edits a table's library. A rename reaches all that names an entry, and nothing in use is lost."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from tabard.engine.content.entries import Named
from tabard.engine.content.kinds import BESTIARY, SHOPS, EntryKind, entry_kinds, kind_named
from tabard.engine.content.library import Library
from tabard.engine.content.links import forgotten_key, links_to
from tabard.engine.content.references import rename_in_place, renamed
from tabard.engine.game.protocol import Play
from tabard.engine.homebrew.checking import check_homebrew
from tabard.engine.homebrew.doubts import doubts_about_entries
from tabard.engine.log.facts import Doubted
from tabard.engine.scenes.reading import (
    FileContent,
    check_foes,
    check_profile,
    read_content,
    read_game,
    read_profiles,
)
from tabard.engine.scenes.uses import Use, uses
from tabard.reading import coerce
from tabard.reading.files import read_toml
from tabard.reading.words import listed, match
from tabard.refusal import Illegal, Malformed, Refusal

_SCENE_ONLY = ("creatures", "map", "map_file", "rulings")
_MOST_USES_LISTED = 8


def define(
    play: Play,
    kind_name: str,
    given: str | Mapping[str, Any],
    was: str | None,
    *,
    new: bool = False,
) -> tuple[EntryKind, Named]:
    """Read an entry, from its keys or an inline TOML table, and put it in the library."""
    kind = kind_named(play.game.content_type, kind_name)
    table = read_toml(f"entry = {given}")["entry"] if isinstance(given, str) else given
    entry = read_entry(play, kind, coerce.read_table(table))
    if new and (taken := play.library.named(kind.key, entry.name)):
        raise Illegal(f'The name "{taken.name}" is taken. Choose another.')
    put_entry(play, kind.key, entry, was)
    return kind, entry


def read_entry(play: Play, kind: EntryKind, raw: Mapping[str, Any]) -> Named:
    """Read one entry just as a file's would be. It is the table's own, so not a sample."""
    entry: Named
    with coerce.within(kind.key):
        if kind.key == BESTIARY:
            (entry,) = read_profiles(play.game, [raw], play.content.bestiary)
        else:
            with coerce.within(coerce.entry_label(raw, 1)):
                entry = coerce.read(raw, kind.type)
    check_foes(play.game, [(kind.key, entry)], play.content)
    return replace(entry, sample=False)


def read_content_file(play: Play, text: str) -> FileContent:
    raw = read_toml(text)
    read_game(raw, play.game)
    if found := [key for key in _SCENE_ONLY if match(key, raw)]:
        raise Malformed(f"It has {listed(found)}, so it is a scene. Prepare it as one.")
    keys = ("game", "name", "notes", "replace", *entry_kinds(play.game.content_type))
    read = read_content(play.game, coerce.read_keys(raw, keys), play.content)
    check_homebrew(play.game, read.defined, read.content)
    check_foes(play.game, read.defined, read.content)
    return read


def put_entry(play: Play, kind: str, entry: Named, was: str | None) -> None:
    """Add an entry, in place of its namesake or of the one that it `was`."""
    old = play.library
    namesake = old.id_named(kind, entry.name)
    entry_id = namesake if was is None else old.require(kind, was)
    if namesake and namesake != entry_id:
        raise Illegal(f'The name "{old.entries(kind)[namesake].name}" is taken. Choose another.')
    if entry_id is None or old.entries(kind)[entry_id].name == entry.name:
        adopt(play, old.with_entry(kind, entry))
        return

    def rename(of_kind: str, name: str) -> str:
        return entry.name if of_kind == kind and old.id_meant(kind, name) == entry_id else name

    former = play.state.former_entry_names.setdefault(f"{kind}/{entry_id}", [])
    former[:] = dict.fromkeys([*former, old.entries(kind)[entry_id].name])
    new = old.changed([(kind, entry_id, entry)])
    rename_in_place(old.content_type, play.state, rename)
    play.game.after_rename(play, rename)
    adopt(play, new.changed((k, id_, renamed(old.content_type, e, rename)) for k, id_, e in new))


def forget(play: Play, kind: str, entry_id: str) -> None:
    """Drop an entry, unless one of the table's own summons it, or needs a word that it coins."""
    adopt(play, play.library.changed([(kind, entry_id, None)]), ask_about_scenes=True)
    own = ((key, entry) for key, _, entry in play.library if not entry.sample)
    try:
        check_homebrew(play.game, own, play.content)
    except Refusal as refusal:
        raise _would_break("Another entry", refusal) from None


def adopt(play: Play, library: Library, *, ask_about_scenes: bool = False) -> None:
    """Play with this library from now on, unless it lacks or breaks something that is in use."""
    old = play.library
    changes = library.changes_since(old)
    if dropped := [(kind, entry_id) for kind, entry_id, entry in changes if entry is None]:
        _drop(play, library, dropped, ask_about_scenes=ask_about_scenes)
    check_homebrew(play.game, ((kind, e) for kind, _, e in changes if e), library.content)
    play.use_library(library)
    changed = ((kind, entry) for kind, _, entry in changes if entry)
    for doubt in doubts_about_entries(play.game, changed, library.content):
        play.report(Doubted(doubt), gm_only=True)
    # Nothing depends on a new entry, nor on a foe's values.
    if any(kind != BESTIARY and entry_id in old.entries(kind) for kind, entry_id, _ in changes):
        _check_sheets_and_foes(play)


def _drop(
    play: Play, new: Library, dropped: list[tuple[str, str]], *, ask_about_scenes: bool
) -> None:
    """Refuse to drop what a sheet or an entry needs, and keep a copy of what a scene uses."""
    old, used = play.library, uses(play)

    def still_stands(use: Use) -> bool:
        return use.kind is None or new.named(use.kind, use.name) is old.named(use.kind, use.name)

    for kind, entry_id in dropped:
        name, found = old.entries(kind)[entry_id].name, used.get((kind, entry_id), [])
        if not (found := list(filter(still_stands, found))):
            continue
        said = f"{name} is used by {_in_words(play, found)}."
        needing = [use for use in found if _needs(use, old.kinds[kind])]
        if any(use.where != "scene" for use in needing):
            raise Illegal(f"{said} Change that first.")
        if needing and ask_about_scenes:
            play.forbid(f"{said} If you forget it anyway, it comes back when a scene needs it.")
        else:
            play.warn(said)
        if any(use.where == "scene" for use in found):
            last = links_to([(kind, name)], old, play.blobs)
            play.state.forgotten[forgotten_key(kind, entry_id)] = play.blobs.put(last)


def _needs(use: Use, kind: EntryKind) -> bool:
    if use.kind == SHOPS:
        return False
    if kind.key == BESTIARY:
        return use.where == "scene"
    return not kind.is_suggestion or use.kind not in (None, BESTIARY)


def _in_words(play: Play, found: list[Use]) -> str:
    creatures = {each.name for each in play.creatures.values()}

    def one(use: Use) -> str:
        if use.kind:
            return f"the {play.library.kinds[use.kind].one} {use.name}"
        if use.where == "table" and use.name not in creatures:
            return use.name  # A lock, a chest or a trap, which has no sheet.
        return {"table": "{}'s sheet", "bench": "{} on the bench", "scene": "the scene {}"}[
            use.where
        ].format(use.name)

    more = len(found) - _MOST_USES_LISTED
    return listed([*map(one, found[:_MOST_USES_LISTED]), *[f"{more} more"] * (more > 0)])


def _check_sheets_and_foes(play: Play) -> None:
    for creature in list(play.creatures.values()):
        try:
            play.game.settle(play, creature, None)
        except Refusal as refusal:
            raise _would_break(f"{creature.name}'s sheet", refusal) from None
    for foe in play.content.bestiary:
        try:
            check_profile(play.game, foe, play.content)
        except Refusal as refusal:
            raise _would_break(f"The bestiary's {foe.name}", refusal) from None


def _would_break(user: str, refusal: Refusal) -> Illegal:
    first_sentence = str(refusal).partition('". ')
    cause = first_sentence[0] + first_sentence[1].strip()
    return Illegal(f"{user} would no longer work, so change that first. {cause}")
