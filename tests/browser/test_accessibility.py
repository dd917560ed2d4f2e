"""axe finds nothing against WCAG 2.2 AA, in either theme, and no page scrolls sideways."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tabard.engine.game import game_ids
from tests.browser.people import button, open_tab

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
AUDIT = """async () => {
    const { violations } = await axe.run({
        runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
        resultTypes: ['violations'],
    });
    return violations.flatMap(({ nodes }) => nodes.map((n) => `${n.failureSummary} ${n.html}`));
}"""


def faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    found = page.evaluate(AUDIT)
    if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
        found.append("The page scrolls sideways.")
    return found


def faults_in_both_themes(page):
    found = []
    for theme in ("Light theme", "Dark theme"):
        button(page, theme).click()
        found += faults(page)
    return found


def test_the_home_page_is_accessible(people, server):
    home = people.host(server)
    expect(button(home, "Play EnGarde")).to_be_enabled()
    assert faults_in_both_themes(home) == []


@pytest.mark.parametrize("game", game_ids())
def test_a_fight_is_accessible_to_the_gm_and_on_a_phone(people, server, game):
    seat = server.table(game=game)
    hero = next(each for each in seat.view()["creatures"].values() if each["hero"])
    gm, phone = people.gm(seat), people.player(seat, "Ana", hero["name"])
    seat.run("fight")
    expect(button(gm, "End fight")).to_be_visible()
    found = []
    for page in (gm, phone):
        found += faults_in_both_themes(page)
        open_tab(page, "Sheet")
        found += faults(page)
        for tab in page.get_by_role("tab").all():
            tab.click()
            found += faults(page)
    for tool in ("Add foe", "Check", "Invite"):
        button(gm, tool).click()
        found += faults(gm)
        button(gm, "Close").click()
    assert found == []
