"""Things that people do at an EnGarde table, in several taps."""

from playwright.sync_api import expect

from tests.browser.people import button


def choose(page, name):
    """Pick a card in the hero builder, and go on to the next step."""
    page.get_by_role("radio", name=name).first.check()
    go_on(page)


def go_on(page):
    page.get_by_role("button", name="Next: ").click()


def deal(page, *attributes):
    for attribute in attributes:
        page.get_by_role("region", name="Hero builder").get_by_role(
            "button", name=attribute
        ).filter(has=page.get_by_text(attribute, exact=True)).click()


def finish_hero(page, name):
    """From the Oath to the table."""
    choose(page, "The open hand")
    go_on(page)
    page.get_by_label("Hero\u2019s name").fill(name)
    button(page, "Roll the purse").click()
    expect(page.get_by_role("region", name="Your new hero")).to_contain_text("sets out with")
    button(page, "To the table").click()


def build_hero(page, name):
    """From the hero picker to the table, as a Magus with Aether +3, Edge +2 and Endure +2."""
    button(page, "Make your own").click()
    choose(page, "Carillon")
    choose(page, "Magus")
    deal(page, "Aether", "Edge", "Endure", "Wit", "Resolve", "Brawn")
    go_on(page)
    choose(page, "The First Bell")
    finish_hero(page, name)
