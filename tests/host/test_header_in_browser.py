"""The header on a phone, and for the keyboard."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import wait_until_built

ROW = ".masthead > .brand, .masthead nav > *, .masthead .settings > *"


@pytest.mark.parametrize("width", [320, 390])
def test_the_header_is_one_row_and_its_menus_fit(visit, width):
    page = visit("threshold", size=(width, 664), has_touch=True, is_mobile=True)
    boxes = [each.bounding_box() for each in page.locator(ROW).all()]
    assert max(box["y"] + box["height"] for box in boxes) <= 56
    assert max(box["x"] + box["width"] for box in boxes) <= width
    for name in ("Topics", "Practise", "Menu"):
        page.locator(f'summary[name="{name}"]').tap()
        opened = page.locator(".masthead [open] .submenu")
        assert opened.evaluate("node => node.scrollWidth <= node.clientWidth")
        expect(opened).to_be_in_viewport(ratio=1)


def test_a_phones_menu_has_the_rest(visit):
    page = visit("matrix", size=(390, 664), has_touch=True, is_mobile=True)
    header = page.locator(".masthead")
    entries = [header.get_by_text(name, exact=True) for name in ("Present", "Teach", "Notation")]
    for entry in entries:
        expect(entry).to_be_hidden()
    header.get_by_text("Menu").tap()
    for entry in entries:
        expect(entry).to_be_visible()
    header.get_by_role("button", pressed=False).filter(has_text="tp fp").tap()
    expect(page).to_have_url(re.compile("notation=system-rows"))


def test_the_skip_link_is_the_first_stop_of_tab_and_the_only_one(visit):
    page = visit("matrix")
    skip = page.get_by_role("link", name="Skip to main content")
    page.keyboard.press("Tab")
    expect(skip).to_be_focused()
    expect(skip).to_be_in_viewport(ratio=1)
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    wait_until_built(page)
    expect(page.locator(".st-key-page-matrix :focus")).to_have_count(1)
