"""Puts drafts through the library's own reader and checks, and keeps the entries that pass."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from tabard.engine.content.entries import Content, Named, Profile
from tabard.engine.content.kinds import BESTIARY, EntryKind
from tabard.engine.content.library import Library
from tabard.engine.game.protocol import Game
from tabard.engine.homebrew.checking import check_homebrew
from tabard.engine.scenes.reading import check_foes, read_profiles
from tabard.engine.spreadsheets.drafts import Draft, Keys
from tabard.reading import coerce
from tabard.reading.words import fold
from tabard.refusal import Refusal

MOST_PROBLEMS = 200


class Validator:
    def __init__(self, game: Game, kind: EntryKind, under: Content) -> None:
        self._game, self._kind, self._library = game, kind, Library.of(under)
        self._foes: dict[str, Profile] = {fold(each.name): each for each in under.bestiary}

    def valid_entries(self, drafts: list[Draft]) -> list[Named]:
        """Return what can be imported together. The other drafts have noted their problems."""
        read = self._read_all(drafts)
        while True:
            content = self._library.with_entries((self._kind.key, e) for _, e in read).content
            self._check_each(read, content, MOST_PROBLEMS)
            if sum(len(each.problems) for each in drafts) > MOST_PROBLEMS:
                return []
            valid = [(draft, entry) for draft, entry in read if not draft.problems]
            if len(valid) == len(read):
                return [entry for _, entry in valid]
            read = valid  # Those that are left may have needed those that are gone.

    def _read_all(self, drafts: list[Draft]) -> list[tuple[Draft, Named]]:
        read: dict[str, tuple[Draft, Named]] = {}
        for draft in drafts:
            if (entry := draft.validate(self._read)) is None:
                continue
            first, namesake = read.setdefault(fold(entry.name), (draft, entry))
            if namesake != entry:
                message = f"Row {first.row} has this name too. Rename one of them."
                draft.fault(draft.columns.get("name"), message)
            elif isinstance(entry, Profile):
                self._foes[fold(entry.name)] = entry
        return list(read.values())

    def _check_each(self, read: list[tuple[Draft, Named]], content: Content, room: int) -> int:
        """Note problems until there is no `room` for more, and return the room that is left.

        Each check goes through the whole library, so the entries are checked together, and split
        in halves only when they fail.
        """
        if room < 0:
            return room
        with suppress(Refusal):
            self._check([entry for _, entry in read], content)
            return room
        if half := len(read) // 2:
            room = self._check_each(read[:half], content, room)
            return self._check_each(read[half:], content, room)
        ((draft, _),) = read
        draft.validate(lambda keys: self._check([self._read(keys)], content))
        return room - len(draft.problems)

    def _read(self, keys: Keys) -> Named:
        if self._kind.key != BESTIARY:
            return coerce.read(keys, self._kind.type)
        like = self._foes.get(fold(keys.get("like", "")))
        with _without_place(f"{coerce.entry_label(keys, 1)}: "):
            known = [like] if like else list(self._foes.values()) * ("like" in keys)
            return read_profiles(self._game, [keys], known)[0]

    def _check(self, entries: list[Named], content: Content) -> None:
        keyed = [(self._kind.key, entry) for entry in entries]
        with _without_place(*(f'{kind}: "{entry.name}": ' for kind, entry in keyed[:1])):
            check_homebrew(self._game, keyed, content)
            check_foes(self._game, keyed, content)


@contextmanager
def _without_place(place: str = "") -> Iterator[None]:
    """Take the entry's name off a refusal, since its row says which it is."""
    try:
        yield
    except Refusal as refusal:
        raise type(refusal)(str(refusal).removeprefix(place)) from None
