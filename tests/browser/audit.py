"""axe's findings against WCAG 2.2 AA, and whether a page scrolls sideways."""

from pathlib import Path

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
