"""What the server has yet to answer can neither be saved nor pass for current."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import cell_input, choose, grab, point_at, threshold_slider
from tests.browser.connection import Connection
from tests.host.test_connection_in_browser import expect_greyed
from tests.widgets.test_saved_charts_in_browser import chart, saved
from tests.your_data.browser_actions import upload


def test_the_f_scores_chart_needs_no_server_to_be_right(visit):
    connection = Connection()
    page = visit("f-scores", prepare=connection)
    connection.cut()
    cell_input(page, "tp").fill("70")
    offline = saved(chart(page, "Fβ at every β"), "SVG")
    assert offline == saved(chart(visit("f-scores?tp=70"), "Fβ at every β"), "SVG")
    assert offline != saved(chart(visit("f-scores"), "Fβ at every β"), "SVG")


def test_the_f_scores_chart_draws_its_four_lines_at_their_values(visit):
    page = visit("f-scores")
    cell_input(page, "fn").fill("21")
    ends = page.locator(".view-beta .js-line").evaluate_all(
        "all => all.map((l) => [0, l.getTotalLength()].map((at) => l.getPointAtLength(at).y))"
    )
    (mean, _), (precision, _), (recall, _), f_beta = ends
    # Precision is 7/10 and recall 7/28, which gives the scale.
    values = [0.7 + (y - precision) * (0.25 - 0.7) / (recall - precision) for y in (mean, *f_beta)]
    assert recall > precision
    assert values == pytest.approx([0.475, 7.07 / 10.28, 707 / 2810], abs=0.001)


@pytest.mark.parametrize(
    ("link", "act", "title"),
    [
        ("threshold", lambda page: choose(page, "Data", "Spam messages"), "ROC curve"),
        (
            "threshold?data=fraud",
            lambda page: page.get_by_label("Exact value").fill("0.123457"),
            "ROC curve",
        ),
        (
            "costs?miss=11",
            lambda page: page.get_by_label("Cost of a false alarm").press("ArrowUp"),
            "Total cost",
        ),
        ("calibration", lambda page: page.get_by_role("button", name="Boldness").click(), ""),
    ],
)
def test_a_chart_that_waits_cannot_be_saved(visit, link, act, title):
    connection = Connection()
    page = visit(link, prepare=connection)
    figure = chart(page, title) if title else page.locator(".chart")
    figure.locator("summary").click()
    connection.held = []
    act(page)
    expect_greyed(figure)
    expect(figure.locator(".save-menu :visible")).to_have_count(0)
    connection.release()
    expect(figure.locator("summary")).to_be_visible()


@pytest.mark.parametrize(
    ("link", "preset", "act"),
    [
        ("costs", "Spam filter", lambda page: page.get_by_label("Cost of a miss").press("End")),
        ("costs", "Spam filter", lambda page: threshold_slider(page).press("Home")),
        (
            "classes",
            "Two sentiment programs",
            lambda page: page.get_by_role("textbox", name="Gold").fill("1 0"),
        ),
    ],
)
def test_a_preset_is_unchecked_while_the_server_is_away(visit, link, preset, act):
    connection = Connection()
    page = visit(link, prepare=connection)
    button = page.get_by_role("radio", name=preset)
    connection.cut()
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    expect(button).to_be_checked()
    act(page)
    expect(button).not_to_be_checked()


def test_a_viewpoint_is_unchecked_under_the_finger(visit):
    page = visit("costs")
    grab(threshold_slider(page), 0.3)
    point_at(threshold_slider(page), 0.2)
    expect(page.get_by_role("radio", name="Spam filter")).not_to_be_checked()


@pytest.mark.parametrize(
    ("link", "slider"),
    [("threshold", "Threshold"), ("compare", "Set thresholds for a recall of at least")],
)
def test_a_download_is_of_the_link_that_the_page_has_yet_to_answer(visit, link, slider):
    def downloaded(page):
        with page.expect_download() as download:
            page.locator("[data-download]").last.press("Enter")
        return download.value.path().read_text()

    connection = Connection()
    page = visit(link, prepare=connection)
    before = downloaded(page)
    connection.held = []
    page.get_by_role("slider", name=slider, exact=True).press("End")
    page.wait_for_url("**=**")
    assert downloaded(page) == downloaded(visit(page.url.rpartition("/")[2])) != before


def test_results_wait_for_a_tick_that_turns_the_scores(visit):
    connection = Connection()
    page = visit("your-data", prepare=connection)
    upload(page, "label,score\n1,0.9\n0,0.2\n1,0.4\n0,0.5\n")
    auc = page.locator('[data-metric="roc_auc"]')
    expect(auc).to_contain_text("0.750")
    connection.held = []
    page.get_by_text("Lower means positive").click()
    expect_greyed(auc)
    connection.release()
    expect(auc).to_contain_text("0.250")
    expect(page.locator("[data-outdated]")).to_have_count(0)
