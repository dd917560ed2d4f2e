"""A player's first visit, on a phone-sized page with the processor slowed four times."""

import re
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, expect, sync_playwright

from benchmarks.timing import report
from scripts.chromium import find
from tests.browser.people import LAUNCH, PHONE, address, connection
from tests.serving import Server, serving


def visit(browser: Browser, server: Server, game: str) -> None:
    gm = server.table(game=game)
    player = gm.player("Ann")
    player.run(f"claim {next(iter(gm.view()['creatures']))}")
    gm.run("fight surprise=party" if game == "fantasy-os" else "fight")

    page, loaded = browser.new_context(**PHONE).new_page(), []
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    tools.on("Network.loadingFinished", lambda done: loaded.append(done["encodedDataLength"]))
    start = time.perf_counter()
    page.goto(address(server, f"#/table/{gm.table}/{player.key}"), wait_until="commit")
    expect(connection(page)).to_have_text("Live")
    page.get_by_role("button", name=re.compile("Strike|Attack")).first.wait_for()
    taken = time.perf_counter() - start
    page.wait_for_load_state("networkidle")

    size = sum(loaded) / 1000
    report(f"{game}: from the link to the first action", f"{taken:.1f} s", "3 s", taken < 3)
    report(f"{game}: all that a first visit loads", f"{size:.0f} kB", "350 kB", size < 350)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(Path(folder)) as running,
        sync_playwright() as playwright,
    ):
        for each in ("engarde", "fantasy-os"):
            visit(playwright.chromium.launch(executable_path=find(), args=LAUNCH), running, each)
