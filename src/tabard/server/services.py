"""The objects that one server's routes share."""

import asyncio
from secrets import token_hex

from tabard.server.lab_runs import lab_processes
from tabard.server.tables.display_codes import DisplayCodes
from tabard.server.tables.open_tables import OpenTables
from tabard.server.tables.wrong_guesses import WrongGuesses
from tabard.server.transport.lan import Lan
from tabard.server.transport.public_url import PublicUrl
from tabard.server.transport.visitors import Visitors
from tabard.store import Folder


class Services:
    def __init__(self, folder: Folder, lan: Lan, public: PublicUrl | None = None) -> None:
        self.folder = folder
        self.lan = lan
        self.public = public or PublicUrl(folder.path)
        self.wrong_guesses = WrongGuesses()
        self.display_codes = DisplayCodes()
        self.visitors = Visitors()
        self.instance = token_hex(8)
        self.asked_to_stop = False
        self.tables = OpenTables(folder)
        self.lab_pool = lab_processes()
        self.picture_lock = asyncio.Lock()
        """Held to decode a picture, since a large one takes hundreds of megabytes."""

    def close(self) -> None:
        self.tables.close()
        self.lab_pool.close()
