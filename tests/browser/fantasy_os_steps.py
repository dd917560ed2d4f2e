"""Things that people do at a Fantasy OS table, in several taps."""

from playwright.sync_api import expect

from tests.browser.people import button


def action(page, name):
    return page.get_by_role("group", name="What to do").get_by_role("button", name=name)


def from_menu(page, menu, name):
    action(page, menu).click()
    page.get_by_role("dialog").get_by_role("button", name=name).first.click()
    expect(page.locator(".menu")).to_have_count(0)


def in_hand(page):
    return page.get_by_role("region", name="In hand")


def expect_ap(page, ap):
    expect(in_hand(page).get_by_role("img", name=f"AP: {ap} of 3")).to_be_visible()


def pick(page, group, *names):
    for name in names:
        page.get_by_role("group", name=group).get_by_role("button", name=name).first.click()


def go_on(page):
    page.get_by_role("button", name="Next: ").click()


def build_caster(page, name):
    """From the hero picker to the table, with INT +4, WIL +2 and CON +1."""
    button(page, "Make your own").click()
    page.get_by_role("radio", name="Lamplighter").check()
    go_on(page)
    pick(page, "Attributes", "INT", "WIL", "CON", "DEX", "SOC", "STR", "INT", "INT")
    expect(page.get_by_role("list", name="Figures")).to_contain_text("6 SP")
    go_on(page)
    pick(page, "Proficient abilities", "Arcana", "Medicine", "Nature", "Arts", "Craft")
    page.get_by_role("radio", name="Medicine").check()
    go_on(page)
    pick(page, "Spells", "Cinder", "Lampburst", "Hearth Touch")
    go_on(page)
    expect(page.get_by_role("radio", name="Heavy")).to_have_count(0)
    page.get_by_role("radio", name="Light").check()
    pick(page, "Weapon", "Dagger")
    go_on(page)
    page.get_by_label("Hero\u2019s name").fill(name)
    pick(page, "Languages", "Delver")
    button(page, "Join the guild").click()
    button(page, "To the table").click()
