"""What one step on a map of 40 creatures costs a player's page, in bytes."""

import random
import tempfile
from itertools import product
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page, Request, sync_playwright

from benchmarks.timing import report
from scripts.chromium import find
from tabard.board import Square
from tests.browser.maps import expect_on
from tests.browser.people import LAUNCH, People
from tests.serving import Server, serving

WIDTH, HEIGHT, STEPS, TARGET = 40, 30, 4, 5000
KITS = {
    "engarde": 'weapon = "sword", aether = 2, spells = ["Kiln Breath"]',
    "fantasy-os": 'weapon = "mace", actions = ["Cinder", "Wick Lance", "Lampburst", "Dazzle"]',
}
QUIET_MS = 700
# Playwright gives no body for a reply that the page reads as a blob.
FETCHED = """() => {
    const replies = performance.getEntriesByType('resource');
    performance.clearResourceTimings();
    const total = (size) => replies.reduce((sum, reply) => sum + reply[size], 0);
    return [total('encodedBodySize'), total('decodedBodySize')];
}"""


class Cost(NamedTuple):
    sent: int
    """A browser does not say what a socket's messages shrank to, so they count in full."""
    uncompressed: int


def scene(game: str, *, fog: bool) -> str:
    """Four casters and 36 foes among pillars, with a clear row for each who walks."""
    chance = random.Random(1)
    signs = [chance.choices(".#o:", (88, 4, 3, 5), k=WIDTH) for _ in range(HEIGHT)]
    signs[12] = signs[14] = signs[16] = ["."] * WIDTH
    rows = "\n".join(map("".join, signs))
    places = {"Ada": (14, 12), "Bo": (14, 14), "Cy": (13, 14), "Di": (13, 12)}
    heroes = "".join(
        f'{{ name = "{name}", side = "party", at = "{Square(*at)}", {KITS[game]} }},'
        for name, at in places.items()
    )
    return f'''
        game = "{game}"
        fog = {str(fog).lower()}
        map = """{rows}"""
        creatures = [
          {heroes}
          {{ name = "Chief", at = "{Square(14, 16)}" }},
          {{ name = "Rat", count = 35, at = "{Square(26, 14)}" }},
        ]'''


class Meter:
    """Counts all that a page is sent: its socket's messages, and the bodies of what it fetches."""

    def __init__(self, page: Page) -> None:
        self._page, self._size = page, 0
        self._requests: list[Request] = []
        page.on("websocket", lambda socket: socket.on("framereceived", self._hear))
        page.reload()  # Only a new socket can be listened to.
        page.on("request", lambda request: self._requests.append(request))

    def _hear(self, message: str | bytes) -> None:
        if '"heartbeat"' not in str(message):
            self._size += len(str(message).encode())

    def read(self) -> Cost:
        """Wait until the page has stopped fetching, and return the bytes since the last reading."""
        self._page.wait_for_timeout(QUIET_MS)
        while self._requests:
            while self._requests:
                if response := self._requests.pop().response():
                    response.finished()
            self._page.wait_for_timeout(QUIET_MS)
        heard, self._size = self._size, 0
        return Cost(*(heard + fetched for fetched in self._page.evaluate(FETCHED)))


def measure(server: Server, people: People, game: str, *, fog: bool) -> dict[str, list[Cost]]:
    """What Ada's player is sent as each of three walks, in a fight and on the walker's turn."""
    gm = server.table(scene=scene(game, fog=fog))
    page = people.player(gm, "Ann", "Ada")
    meter, sizes = Meter(page), {}
    gm.run("fight")
    for whose, name, row in (("a foe's", "Chief", 16), ("an ally's", "Bo", 14), ("own", "Ada", 12)):
        who = name.lower()
        while (view := gm.view())["turn"] not in (who, view["creatures"][who]["side"]):
            gm.run("end")
        expect_on(page, name, Square(14, row))
        meter.read()
        sizes[whose] = []
        for square in (Square(15 + step, row) for step in range(STEPS)):
            gm.run(f"move {who} {square} force")
            expect_on(page, name, square)
            sizes[whose].append(meter.read())
    page.close()
    return sizes


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as data,
        serving(Path(data)) as server,
        sync_playwright() as playwright,
    ):
        people = People(playwright.chromium.launch(executable_path=find(), args=LAUNCH))
        for game, fog in product(KITS, (False, True)):
            for whose, costs in measure(server, people, game, fog=fog).items():
                what = f"{game}{', fog' * fog}: {whose} step"
                most = Cost(*map(max, *costs))
                figure = f"{most.sent / 1e3:.1f} kB ({most.uncompressed / 1e3:.1f} uncompressed)"
                report(what, figure, "5 kB", most.sent < TARGET)
        assert not people.errors, people.errors


if __name__ == "__main__":
    main()
