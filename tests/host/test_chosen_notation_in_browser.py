"""The notation that a visitor chose outlasts Back, Forward and a reload."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import wait_until_built
from tests.pages.test_matrix_in_browser import choose_notation
from tests.your_data.browser_actions import move_to

SYMBOLS = {"truth-rows": ["TN", "FP", "FN", "TP"], "system-rows": ["tp", "fp", "fn", "tn"]}
TITLES = {"truth-rows": "True class in rows", "system-rows": "System output in rows"}


def expect_notation(page, route, key):
    expect(page.locator(f".st-key-page-{route} td.cell .symbol")).to_have_text(SYMBOLS[key])


@pytest.mark.parametrize("by_menu", [True, False])
@pytest.mark.parametrize(("linked", "chosen"), [list(SYMBOLS), list(SYMBOLS)[::-1]])
def test_a_choice_outlasts_a_reload_and_then_back(visit, server, linked, chosen, by_menu):
    page = visit(f"matrix?notation={linked}")
    if by_menu:
        move_to(page, "threshold")
    else:
        page.goto(f"{server.url}/threshold?notation={linked}")
    choose_notation(page, TITLES[chosen])
    expect_notation(page, "threshold", chosen)
    page.reload()
    wait_until_built(page)
    page.go_back()
    expect_notation(page, "matrix", chosen)
    page.go_forward()
    expect_notation(page, "threshold", chosen)


def test_a_link_opened_after_the_choice_keeps_its_own_notation(visit, server):
    page = visit("matrix")
    choose_notation(page, TITLES["system-rows"])
    page.goto(f"{server.url}/matrix?notation=truth-rows")
    wait_until_built(page)
    move_to(page, "threshold")
    page.reload()
    wait_until_built(page)
    page.go_back()
    expect_notation(page, "matrix", "truth-rows")
