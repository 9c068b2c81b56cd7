import re

from playwright.sync_api import expect

from tests.browser.actions import metric, wait_until_built


def test_looking_up_while_typing_then_the_quizzes(visit):
    page = visit("glossary?notation=system-rows")
    entries, search = page.locator("article"), page.get_by_label("Look up")
    # Each pause is long enough for a request, whose reply must not disturb the typing.
    search.press_sequentially("Sensitivity", delay=170)
    expect(entries.locator("h3")).to_have_text(["Recall"])
    expect(page).to_have_url(re.compile("q=Sensitivity"))
    expect(search).to_have_value("Sensitivity")
    expect(search).to_be_focused()

    ways = page.locator(".st-key-section-at-ways")
    for _ in range(2):
        page.get_by_role("link", name="Four ways to evaluate").click()
        expect(ways.locator(".story")).to_be_in_viewport()
        wait_until_built(page)
    ways.get_by_role("radio", name="Fifty versions").click()
    expect(ways).to_contain_text("fifty versions of a program")
    ways.get_by_role("radio", name="Against reference data").click()
    expect(ways.locator(".feedback")).to_contain_text("This is the best choice.")
    expect(page).to_have_url(re.compile("situation=versions&way=intrinsic"))

    entries.get_by_role("link", name="Try it").click()
    expect(page.locator(".st-key-page-matrix")).to_be_visible()
    expect(metric(page, "recall")).to_have_text("0.350")
    page.go_back()
    expect(search).to_have_value("Sensitivity")


def test_a_search_leaves_the_section_and_a_later_link_replaces_the_search(visit):
    page = visit("glossary?at=ways")
    search = page.get_by_label("Look up")
    search.fill("zebra")
    expect(page).to_have_url(re.compile(r"glossary\?q=zebra$"))
    expect(page.get_by_text("No entry matches")).to_be_visible()
    page.locator(".suggestions").get_by_role("link", name="recall").click()
    expect(search).to_have_value("recall")
