"""The data folder: the host key and the campaigns, held by one server at a time."""

import logging
import os
import re
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path
from secrets import token_hex
from typing import Self

import platformdirs

from tabard.engine.scene import Scene
from tabard.engine.table import Table
from tabard.refusal import Illegal, Malformed, Refusal, Unknown
from tabard.store import keys
from tabard.store.campaign import Campaign, Summary
from tabard.words import shortened

_ID = re.compile(r"[0-9a-z-]{1,64}")
_KEY = re.compile(rb"[\w-]{32,}")

logger = logging.getLogger(__name__)


class Folder:
    """Enter it to take hold of the folder, which is made if need be."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or platformdirs.user_data_path("tabard", appauthor=False)
        self._campaigns = self.path / "campaigns"

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            try:
                self._campaigns.mkdir(mode=0o700, parents=True, exist_ok=True)
                # SQLite's lock works on every system, and dies with its process.
                lock = stack.enter_context(closing(sqlite3.connect(self.path / "lock", timeout=0)))
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
                self.host_key = self._read_host_key()
            except (OSError, sqlite3.Error) as error:
                raise self._unusable(error) from error
            self._held = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._held.close()

    def create(self, scene: Scene) -> str:
        """Begin a campaign and give its id, or else leave no file behind."""
        path = self._file(token_hex(6))
        try:
            with closing(Campaign(path, new=True)) as campaign, campaign.transaction():
                Table.start(scene, campaign)
                campaign.invite()
        except Exception:
            for leftover in self._campaigns.glob(f"{path.name}*"):
                leftover.unlink()
            raise
        return path.stem

    def open(self, campaign_id: str) -> Campaign:
        if not (_ID.fullmatch(campaign_id) and self._file(campaign_id).is_file()):
            raise Unknown(f'There is no table "{shortened(campaign_id)}". Ask the GM for a link.')
        return Campaign(self._file(campaign_id))

    def summaries(self) -> list[Summary]:
        """Every campaign that can be read, the last played first."""
        found = []
        for path in self._campaigns.glob("*.tabard"):
            try:
                with closing(self.open(path.stem)) as campaign:
                    found.append(campaign.summary())
            except Refusal as refusal:
                logger.warning("%s", refusal)
        return sorted(found, key=lambda summary: summary.played, reverse=True)

    def _file(self, campaign_id: str) -> Path:
        return self._campaigns / f"{campaign_id}.tabard"

    def _read_host_key(self) -> str:
        path = self.path / "host-key"
        if not (path.exists() and _KEY.fullmatch(path.read_bytes().strip())):
            path.unlink(missing_ok=True)
            with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT, 0o600), "w") as file:
                print(keys.new_key(), file=file, flush=True)
                os.fsync(file.fileno())
        path.chmod(0o600)
        return path.read_text().strip()

    def _unusable(self, error: Exception) -> Refusal:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            return Illegal(
                f"Another Tabard is already using {self.path}. "
                "Use that one, stop it, or name another folder with --data."
            )
        return Malformed(
            f"Tabard cannot keep its data in {self.path}: {getattr(error, 'strerror', error)}. "
            "Name a folder that you can write to with --data."
        )
