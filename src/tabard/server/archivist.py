"""Backs up the campaigns that are being played, on a thread of its own."""

import logging
import threading
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from weakref import WeakKeyDictionary

from tabard.refusal import Refusal
from tabard.server.hall import Hall
from tabard.store import Folder

BETWEEN_BACKUPS = timedelta(minutes=30)
_SECONDS_BETWEEN_ROUNDS = 20
_SECONDS_BETWEEN_TABLES = 0.25  # So that commands get their turn at the disk.

logger = logging.getLogger(__name__)


class Archivist:
    def __init__(self, folder: Folder, halls: Mapping[str, Hall]) -> None:
        self.desk = threading.Lock()
        """Held while a campaign's file is being copied or moved."""
        self._folder, self._halls = folder, halls
        self._backed_up_at: WeakKeyDictionary[Hall, int] = WeakKeyDictionary()
        self._closing = threading.Event()
        threading.Thread(target=self._work, daemon=True).start()

    def make_a_round(self, sparing: timedelta = BETWEEN_BACKUPS) -> None:
        """Back up each campaign that has changed, unless its last backup is this recent."""
        for hall in list(self._halls.values()):
            with self.desk:
                written = hall.written
                if hall.id in self._halls and written != self._backed_up_at.get(hall, 0):
                    try:
                        self._back_up(hall, written, sparing)
                    except (Refusal, OSError) as error:
                        self._backed_up_at[hall] = written
                        logger.warning("Campaign %s could not be backed up. %s", hall.id, error)

    def close(self) -> None:
        self._closing.set()
        self.make_a_round(sparing=timedelta())

    def _back_up(self, hall: Hall, written: int, sparing: timedelta) -> None:
        earlier = self._folder.backups(hall.id).newest_first()
        if not earlier or abs(datetime.now(UTC) - earlier[0].taken) >= sparing:
            self._folder.back_up(hall.id, "play")
            self._backed_up_at[hall] = written
            self._closing.wait(_SECONDS_BETWEEN_TABLES)

    def _work(self) -> None:
        while not self._closing.wait(_SECONDS_BETWEEN_ROUNDS):
            self.make_a_round()
