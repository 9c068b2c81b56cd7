"""A poll on a view that `only=` has reduced to some of its parts."""

import pytest
from playwright.sync_api import expect

from tests.browser.screen import settle, texts

PROJECTOR = (1024, 768)
POINT, THRESHOLD, LETTERS = "The point in ROC space", "Where to put the threshold", "A, B, C or D"


def asked(visit, link):
    page = visit(f"{link}&present=1", size=PROJECTOR)
    page.keyboard.press("b")
    expect(page.get_by_alt_text("QR code")).to_be_visible()
    settle(page)
    return page


@pytest.mark.parametrize(
    ("parts", "offered"),
    [
        ("matrix,recall", ["Recall", LETTERS, POINT]),
        ("scores,recall", ["Recall", THRESHOLD, LETTERS]),
        ("scores", [THRESHOLD, LETTERS]),
    ],
)
def test_only_what_is_shown_is_offered_and_it_fits_beside_the_panel(visit, parts, offered):
    page = asked(visit, f"threshold?t=0.5&cover=f1,recall&only={parts}")
    expect(page.locator(".poll option")).to_have_text(offered)
    shown = [text for text in texts(page) if text.part]
    assert 0 < max(text.right for text in shown) <= page.locator(".poll").bounding_box()["x"]
    assert max(text.bottom for text in shown) <= PROJECTOR[1]


@pytest.mark.parametrize(
    ("link", "tables", "key"),
    [
        ("threshold?data=handout&t=0.5&only=matrix,recall", 1, "7/20 = 0.350"),
        ("threshold?data=handout&t=0.5&only=scores,recall", 0, "7/20 = 0.350"),
        ("search?only=photos,recall", 0, "3/6 = 0.500"),
    ],
)
def test_the_poll_shows_the_matrix_only_if_the_view_does(visit, link, tables, key):
    page = asked(visit, f"{link}&cover=recall")
    expect(page.locator("[data-poll-givens]")).to_have_count(tables)
    page.keyboard.press("PageDown")
    expect(page.locator("[data-poll-results] .key b")).to_have_text(key)


def test_the_parts_fill_the_screen_again_after_the_poll(visit):
    page = asked(visit, "threshold?cover=recall&only=scores,recall")
    panel_edge = page.locator(".poll").bounding_box()["x"]
    page.get_by_role("button", name="Reveal").click()
    expect(page.locator("[data-poll-results]")).to_be_visible()
    page.keyboard.press("PageDown")
    expect(page.locator(".poll")).to_be_hidden()
    settle(page)
    assert max(text.right for text in texts(page) if text.part) > panel_edge
