import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import cell, cell_input, grab, metric, threshold_slider, wait_until_built
from tests.browser.harness import Server
from tests.tours.steps import step_number

TOUR = """
format = 1
title = "Mine"
[[step]]
link = "http://localhost:8501/matrix?tp=1&cover=recall&present=1"
caption = "What is <b>recall</b>?"
[[step]]
link = "threshold?t=0.2"
caption = "And now?"
"""
WHOLE_PAGES = """
format = 2
title = "Whole pages"
[[step]]
link = "threshold?data=spam&t=1&cover=roc_auc"
caption = "Press Play."
press = ["Play"]
[[step]]
link = "compare?at=pairs"
caption = "Pick a pair."
[[step]]
link = "compare?show=2,3"
caption = "These two curves cross."
[[step]]
link = "classes?class=-1"
caption = "Which is more precise?"
"""


@pytest.mark.parametrize("size", [(1920, 1080), (1024, 768)])
def test_the_live_view_fills_the_screen_without_menu_or_prose(visit, size):
    page = visit("threshold?data=spam&present=1", size=size)
    box = page.locator(".results").bounding_box()
    assert 0.93 * size[1] < box["y"] + box["height"] <= size[1]
    assert box["width"] > 0.93 * size[0]
    assert metric(page, "recall").bounding_box()["height"] > size[1] / 30
    expect(page.get_by_role("navigation")).to_be_hidden()
    expect(page.get_by_text("Try this")).to_be_hidden()


def test_covers_follow_clicks_and_keys_and_are_part_of_the_link(visit):
    page = visit("matrix")
    page.get_by_role("button", name="Present").click()
    expect(page.get_by_role("navigation")).to_be_hidden()
    metric(page, "precision").click()
    expect(page).to_have_url(re.compile("cover=precision"))
    page.reload()
    expect(metric(page, "recall")).to_be_visible()
    expect(metric(page, "precision")).to_be_hidden()
    expect(page.locator('[data-covers="precision"] .numbers')).to_be_hidden()
    page.keyboard.press("3")
    expect(metric(page, "precision")).to_be_visible()
    page.keyboard.press("c")
    expect(page.locator("[data-metric]:visible")).to_have_count(0)
    page.locator('.metric[data-covers="f1"]').press("Enter")
    expect(page.locator("[data-metric]:visible")).to_have_text(["0.467"])


def test_sharing_from_loopback_says_how_to_let_the_room_in(visit, server):
    page = visit("threshold?t=0.2&cover=f1&present=1")
    page.get_by_role("button", name="Share").dblclick()
    expect(page.locator(".share .link")).to_have_text(
        f"{server.url}/threshold?t=0.2&cover=f1&notation=truth-rows"
    )
    expect(page.get_by_role("dialog")).to_contain_text("--host 0.0.0.0")
    expect(page.locator("dialog")).to_have_count(1)
    assert page.get_by_alt_text("QR code").bounding_box()["height"] > 500


def test_a_clicker_runs_a_lecturers_own_tour(visit, tmp_path):
    (tmp_path / "tours").mkdir()
    (tmp_path / "tours/mine.toml").write_text(TOUR)
    (tmp_path / "tours/broken.toml").write_text(TOUR.replace("threshold?", "treshold?"))
    with Server("--worksheets", tmp_path) as server:
        assert 'Did you mean "threshold"' in server.log
        page = visit("?tour=mine&present=1", on=server)
        expect(page.locator(".tour p")).to_have_text("What is <b>recall</b>?")
        expect(cell_input(page, "tp")).to_have_value("1")
        expect(metric(page, "recall")).to_be_hidden()
        cell(page, "tp").focus()
        page.keyboard.press("PageDown")
        expect(metric(page, "recall")).to_be_visible()
        expect(metric(page, "recall")).to_have_text("0.071")
        page.keyboard.press("PageDown")
        expect(cell(page, "tp")).to_have_text("18")
        expect(page.locator(".tour")).to_contain_text("And now?2 of 2")
        page.keyboard.press("ArrowLeft")
        expect(page).to_have_url(re.compile("matrix.*present=1"))


@pytest.fixture(scope="module")
def whole_pages(tmp_path_factory):
    """A server with a tour whose steps have no `only=`."""
    folder = tmp_path_factory.mktemp("sheets")
    (folder / "tours").mkdir()
    (folder / "tours/whole.toml").write_text(WHOLE_PAGES)
    with Server("--worksheets", folder) as server:
        yield server


def test_a_step_on_the_same_page_starts_at_its_top(visit, whole_pages):
    page = visit("?tour=whole&step=2&present=1", on=whole_pages, size=(1024, 768))
    expect(page.locator(".pair-working")).to_be_in_viewport(ratio=1)
    expect(page.locator(".view-compare")).not_to_be_in_viewport()
    page.keyboard.press("PageDown")
    expect(page.locator(".tour")).to_contain_text("curves cross")
    expect(page.locator(".view-compare")).to_be_in_viewport(ratio=1)
    expect(page.locator("h1")).to_be_in_viewport(ratio=1)


def test_a_link_to_a_step_opens_that_steps_page(visit):
    number = step_number("We searched for boats", "language")
    page = visit(f"?tour=language&step={number}")
    expect(page.locator('[data-part~="photos"]').first).to_be_visible()
    expect(page.locator(".tour")).to_contain_text(f"{number} of")


def test_the_room_sees_no_recall_where_the_reviewer_cannot(visit):
    page = visit("base-rates?test=B&reviewer=1&present=1")
    expect(cell(page, "fn")).to_have_text("?")
    expect(page.locator('[data-held="recall"] b')).to_be_hidden()
    expect(metric(page, "precision")).to_be_visible()
    assert page.locator(".result").inner_text().count("=") == 1
    page.get_by_role("button", name="See what a reviewer sees").click()
    expect(page.locator('[data-held="recall"] b')).to_be_visible()


def test_number_keys_count_only_the_metrics_on_the_screen(visit):
    page = visit("compare?at=pairs&present=1", size=(1024, 768))
    expect(page.locator(".pair-working")).to_be_in_viewport()
    page.keyboard.press("1")
    expect(page).to_have_url(re.compile("cover=roc_auc($|&)"))


def test_a_clicker_plays_and_arrows_step_after_a_drag_and_a_detour(visit, whole_pages):
    page = visit(
        "threshold?data=spam&t=1&cover=roc_auc&tour=whole&step=1&present=1", on=whole_pages
    )
    expect(page.locator(".tour")).to_contain_text("Press Play")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("button", name="Pause")).to_be_visible()
    expect(metric(page, "roc_auc")).to_be_hidden()
    grab(threshold_slider(page), 0.3)
    page.mouse.up()
    threshold_slider(page).press("ArrowRight")
    expect(metric(page, "roc_auc")).to_be_visible()
    page.get_by_role("link", name="Open this matrix").click()
    expect(cell_input(page, "tp")).to_be_visible()
    page.reload()
    wait_until_built(page)
    expect(page.locator(".tour")).to_contain_text("1 of 4")
    expect(page).to_have_url(re.compile("/matrix"))
    page.keyboard.press("ArrowRight")
    expect(page.locator(".tour")).to_contain_text("2 of 4")


def test_a_step_ends_above_the_tours_bar(visit, whole_pages):
    page = visit("classes?class=-1&tour=whole&step=4&present=1", on=whole_pages, size=(1024, 768))
    expect(page.locator(".tour")).to_be_visible()
    expect(page.locator(".panel")).to_have_count(2)
    for panel in page.locator(".panel").all():
        expect(metric(panel, "f1")).to_be_in_viewport(ratio=1)
        expect(panel.locator(".item-key")).to_be_in_viewport(ratio=1)
