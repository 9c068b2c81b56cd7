"""The public views beside each other and their host. test_wheel.py runs the shipped examples."""

import re
import shutil
import sys
from pathlib import Path

import numpy as np
from playwright.sync_api import expect

from evalcore import Counts
from evallab import CompareView, MatrixView, ThresholdView
from tests.browser.actions import cell_input, expect_cells, metric, threshold_slider
from tests.browser.harness import Server
from tests.views.view_hosts import (
    DARK_PAPER,
    LIGHT_PAPER,
    counted,
    drag_threshold,
    expect_paper,
    opened,
    plain_streamlit,
    saved_chart,
)

SCRIPT = Path(__file__).with_name("views_script.py")
ODD = "</script><b>"
# As in the script: too many for the browser to hold every threshold's counts.
_random = np.random.default_rng(0)
GOLD, SCORES = _random.random(5000) < 0.3, _random.random(5000)


def views(page):
    keys = ("first", "second", "matrix", "compare")
    return [page.locator(f".st-key-{key} .standalone") for key in keys]


def expect_said(page, text):
    expect(page.get_by_test_id("stText").filter(has_text=text)).to_be_visible()


def test_views_share_a_plain_streamlit_page(browser):
    with (
        plain_streamlit([sys.executable], SCRIPT, base_path="/class") as server,
        opened(browser, f"{server.url}/") as page,
    ):
        first, second, matrix, compare = views(page)
        expect_said(page, "first 0.5")
        expect(first.locator(".lanes span").first).to_have_text(ODD)
        expect(first.locator(".lab")).to_have_css("letter-spacing", "normal")
        expect(page.locator("#hosts")).to_have_css("display", "block")
        expect(first.locator(".cell .symbol")).to_have_text(["TN", "FP", "FN", "TP"])
        expect(second.locator(".cell .symbol")).to_have_text(["tp", "fp", "fn", "tn"])
        # Two columns, although the window has room for four.
        tops = [first.locator(part).first.bounding_box()["y"] for part in (".matrix", ".chart")]
        assert tops[0] < tops[1]

        first.get_by_label("Exact value").fill("0.31416")
        counts = counted(GOLD, SCORES, 0.31416)
        expect_said(page, f"first 0.31416 {counts}")
        expect_cells(first, counts)
        expect_cells(second, counted(GOLD, SCORES, 0.5))
        second.get_by_role("button", name="Play").click()
        second.get_by_role("button", name="Pause").click()
        assert second.get_by_role("button", name="Play").is_visible()
        drag_threshold(second, 0.2)
        page.mouse.up()

        matrix.get_by_role("button", name="Pin this point").click()
        matrix.get_by_text("More metrics").click()
        cell_input(matrix, "tp").fill("27")
        expect_said(page, "matrix Counts(tp=27, fp=3, fn=13, tn=77) pins 1")
        # (27/40 + 77/80)/2, and (7/20 + 77/80)/2 under the pin.
        expect(metric(matrix, "balanced_accuracy")).to_have_text("0.819")
        expect(metric(matrix, "pinned_area")).to_have_text("0.656")
        compare.get_by_label("other").uncheck()
        compare.get_by_role("slider").press("End")
        expect_said(page, f"compare 1.0 ('{ODD}',)")
        expect(page.locator(".pending, [data-pending]")).to_have_count(0)
        assert b"&lt;/script&gt;&lt;b&gt;" in saved_chart(compare, "ROC curves", "SVG")

        page.get_by_text("Fewer items").click()
        expect_said(page, f"first 0.5 {counted(GOLD[:100], SCORES[:100], 0.5)}")
        expect_cells(first, counted(GOLD[:100], SCORES[:100], 0.5))
        expect_said(page, "second 0.2")
        expect(threshold_slider(second)).to_have_attribute("aria-valuenow", "0.2")
        expect(cell_input(matrix, "tp")).to_have_value("27")

        expect_paper(first, LIGHT_PAPER)
        page.get_by_test_id("stMainMenuButton").click()
        page.get_by_role("menuitemradio", name="Dark").click()
        expect_paper(first, DARK_PAPER)
        assert "Traceback" not in server.log


def test_views_in_a_lecturers_page_leave_the_link_alone(visit, tmp_path):
    shutil.copy(SCRIPT, tmp_path / "mine.py")
    with Server("--pages", tmp_path) as server:
        page, asked = visit("mine?t=0.9&notation=system-rows", on=server), []
        page.on("request", lambda request: asked.append(request.url))
        first, *_ = views(page)
        expect(first.locator(".cell .symbol")).to_have_text(["tp", "fp", "fn", "tn"])
        drag_threshold(first, 0.2)
        page.mouse.up()
        expect_said(page, f"first 0.2 {counted(GOLD, SCORES, 0.2)}")
        expect_paper(first, LIGHT_PAPER)
        assert page.url == f"{server.url}/mine?t=0.9&notation=system-rows"
        assert not [url for url in asked if "/component/" in url]

        page.get_by_text("Notation", exact=True).click()
        page.get_by_role("button", name="True class in rows").click()
        expect(first.locator(".cell .symbol")).to_have_text(["TN", "FP", "FN", "TP"])
        expect_cells(first, counted(GOLD, SCORES, 0.2))


def saved(browser, view, folder, **options):
    view.save(folder / "view.html")
    return opened(browser, (folder / "view.html").as_uri(), offline=True, **options)


def test_a_file_says_which_threshold_it_uses_for_one_that_it_does_not_hold(browser, tmp_path):
    view = ThresholdView(np.where(GOLD, ODD, "ham"), SCORES, ODD, threshold=0.27182)
    with saved(browser, view, tmp_path, color_scheme="dark") as page:
        expect(page.locator(".lanes span").first).to_have_text(ODD)
        expect_cells(page, counted(GOLD, SCORES, 0.27182))
        field = page.get_by_label("Exact value")
        said = page.locator(".toolbar").get_by_role("status")
        field.clear()
        field.press_sequentially("0.31416")
        expect(field).to_have_value("0.31416")
        used = float(re.search(r"0\.\d+", said.inner_text())[0])
        assert 0 < abs(used - 0.31416) <= 0.0005
        expect(threshold_slider(page)).to_have_attribute("aria-valuenow", str(used))
        expect_cells(page, counted(GOLD, SCORES, used))
        expect(page.locator(".pending")).to_have_count(0)
        field.fill("0.4")
        expect(said).to_have_text("")
        expect_paper(page, DARK_PAPER)


def test_a_files_matrix_leaves_out_what_only_python_could_update(browser, tmp_path):
    view = MatrixView(Counts(tp=7, fp=3, fn=13, tn=77))
    with saved(browser, view, tmp_path, size=(390, 760)) as page:
        page.get_by_role("button", name="Pin this point").click()
        page.get_by_text("More metrics").click()
        cell_input(page, "fn").fill("23")
        expect(metric(page, "npv")).to_have_text("0.770")
        expect(metric(page, "mcc")).to_have_count(0)
        expect(metric(page, "pinned_area")).to_be_hidden()
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        page.get_by_role("button", name="As given").click()
        expect(cell_input(page, "fn")).to_have_value("13")


def test_a_comparison_of_one_class_says_why_it_has_no_auc(browser, tmp_path):
    with saved(browser, CompareView([1, 1], {"only": [0.2, 0.7]}), tmp_path) as page:
        expect(metric(page, "roc_auc")).to_have_text("undefined")
        expect(page.get_by_text("is undefined, because")).to_contain_text("negative")
