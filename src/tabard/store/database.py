"""A campaign's SQLite file: its format, its transactions, and its failures in plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tabard.refusal import Illegal, OverLimit

APPLICATION_ID = int.from_bytes(b"Tbrd")
FORMAT = 1

_TABLES = (
    "CREATE TABLE head (one INTEGER PRIMARY KEY CHECK (one = 1), json BLOB NOT NULL)",
    """CREATE TABLE entries (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        seat TEXT NOT NULL,
        request TEXT,
        json BLOB NOT NULL,
        UNIQUE (seat, request)
    )""",
    "CREATE TABLE volumes (id TEXT PRIMARY KEY, data BLOB NOT NULL)",
    "CREATE TABLE keys (hash BLOB PRIMARY KEY, seat TEXT NOT NULL)",
    "CREATE TABLE invitation (one INTEGER PRIMARY KEY CHECK (one = 1), invite TEXT NOT NULL)",
)


class Unreadable(Illegal):
    """The file is damaged, or is not one that this Tabard knows. It is left as it is."""

    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(f"The campaign file {path.name} cannot be read: {cause}.")


class Unsaved(OverLimit):
    """The disk would not take a change."""

    def __init__(self, cause: object) -> None:
        super().__init__(
            f"Tabard could not save that ({cause}), so nothing has changed. "
            "Check that its data folder has room and can be written to, then try again."
        )


class Database:
    """Use it from one thread at a time."""

    def __init__(self, path: Path, *, new: bool = False) -> None:
        self.path = path
        address = f"{path.resolve().as_uri()}?mode={'rwc' if new else 'rw'}"
        try:
            self._connection = sqlite3.connect(
                address, uri=True, isolation_level=None, check_same_thread=False
            )
        except sqlite3.Error as error:
            raise (Unsaved(error) if new else Unreadable(path, error)) from error
        try:
            self._lay_out() if new else self._check_format()
            self.rows("PRAGMA synchronous = FULL")
            self.rows("PRAGMA fullfsync = ON")  # Without it, macOS only pretends.
        except BaseException:
            self.close()
            raise

    def rows(self, query: str, *values: object) -> list[Any]:
        try:
            return self._connection.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise Unreadable(self.path, error) from error

    def value(self, query: str, *values: object) -> Any:
        """The first column of the first row, if there is one."""
        return next((row[0] for row in self.rows(query, *values)), None)

    def write(self, statement: str, *values: object) -> None:
        try:
            self._connection.execute(statement, values)
        except sqlite3.Error as error:
            raise Unsaved(error) from error

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Keep all the writes inside or none. Within another, it is part of that one."""
        if self._connection.in_transaction:
            yield
            return
        self.write("BEGIN IMMEDIATE")
        try:
            yield
            self.write("COMMIT")
        finally:
            self._connection.rollback()

    def close(self) -> None:
        self._connection.close()

    def _lay_out(self) -> None:
        self.write("PRAGMA journal_mode = WAL")
        with self.transaction():
            self.write(f"PRAGMA application_id = {APPLICATION_ID}")
            self.write(f"PRAGMA user_version = {FORMAT}")
            for table in _TABLES:
                self.write(table)

    def _check_format(self) -> None:
        if self.value("PRAGMA application_id") != APPLICATION_ID:
            raise Unreadable(self.path, "Tabard did not write it")
        if (found := self.value("PRAGMA user_version")) > FORMAT:
            raise Unreadable(self.path, f"a newer Tabard wrote it (format {found}), so upgrade")
