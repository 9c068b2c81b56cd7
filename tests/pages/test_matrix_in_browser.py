import re

import pytest
from playwright.sync_api import expect

from evalcore import RATES, Counts
from tests.browser.actions import cell, cell_input, expect_metrics, metric


def test_typing_the_handout_needs_no_enter_and_keeps_the_focus(visit):
    page = visit("matrix?tp=1&fp=1&fn=1&tn=1")
    cell(page, "tn").click()
    for count in ("77", "3", "13"):
        page.keyboard.type(count, delay=60)
        page.keyboard.press("Tab")
    page.keyboard.type("7")
    expect(metric(page, "precision")).to_have_text("0.700")
    expect(metric(page, "recall")).to_have_text("0.350")
    expect(metric(page, "fpr")).to_have_text("0.038")
    expect(page.locator('[data-covers="precision"]')).to_have_text(
        "Precision TP/(TP+FP) = 7/(7+3) = 0.700"
    )
    expect(page.locator("[data-total]")).to_have_text(["80", "20", "90", "10", "100"])
    expect(metric(page, "mcc")).to_have_text("0.417")
    expect(cell(page, "tp")).to_be_focused()
    page.reload()
    expect(cell_input(page, "tn")).to_have_value("77")


def test_keys_and_buttons_step_a_cell(visit):
    page = visit("matrix")
    cell(page, "tp").press("ArrowUp")
    page.get_by_role("button", name="One fewer: false positives").click()
    expect(metric(page, "precision")).to_have_text("0.800")


@pytest.mark.parametrize(
    "counts",
    [
        Counts(tp=1, fp=7, fn=1999, tn=553),
        Counts(tp=0, fp=0, fn=2, tn=0),
        Counts(tp=0, fp=0, fn=0, tn=0),
        Counts(tp=10**9, fp=10**9 - 1, fn=3, tn=10**9),
    ],
)
def test_every_metric_equals_evalcore(visit, counts):
    page = visit("matrix?more=1")
    for name, count in vars(counts).items():
        cell(page, name).fill(str(count))
    expect_metrics(page, counts, *RATES, "balanced_accuracy", "mcc", "kappa")


def test_a_bad_count_is_named_at_its_cell_and_the_others_stay(visit):
    page = visit("matrix")
    for text, cause in {
        "-4": "negative",
        "2.5": "whole",
        "": "Type",
        "1000000001": "large",
    }.items():
        cell(page, "fp").fill(text)
        expect(page.locator('td[data-kind="fp"] .problem')).to_contain_text(cause)
        expect(cell_input(page, "tn")).to_have_value("77")
        expect(metric(page, "precision")).to_have_text("0.700")


def test_undefined_gives_its_reason(visit):
    page = visit("matrix")
    page.get_by_role("button", name="All negative").click()
    expect(metric(page, "precision")).to_have_text("undefined")
    expect(page.get_by_text("nothing was predicted positive")).to_be_visible()
    expect(metric(page, "f1")).to_have_text("0.000")


def test_focusing_a_metric_lights_its_cells(visit):
    page = visit("matrix")
    page.locator('.metric[data-covers="recall"]').focus()
    for kind, role in {"tp": "top", "fn": "bottom", "fp": "out", "tn": "out"}.items():
        expect(page.locator(f'td[data-kind="{kind}"]')).to_have_attribute("data-role", role)


def test_pinned_points_enclose_the_handouts_area(visit):
    page = visit("matrix")
    page.get_by_role("button", name="Pin this point").click()
    expect(metric(page, "pinned_area")).to_have_text("0.656")
    page.get_by_role("button", name="Classifier B").click()
    page.get_by_role("button", name="Pin this point").click()
    expect(metric(page, "pinned_area")).to_have_text("0.884")
    page.reload()
    expect(page.locator(".mark.pinned:visible")).to_have_count(2)


def test_the_notation_turns_the_matrix_and_travels_to_other_pages(visit):
    page = visit("matrix?tp=9")
    page.get_by_text("Notation", exact=True).click()
    page.get_by_role("button", name="System output in rows").click()
    expect(page.locator("td.cell .symbol")).to_have_text(["tp", "fp", "fn", "tn"])
    expect(cell_input(page, "tp")).to_have_value("9")
    page.get_by_text("Topics", exact=True).click()
    page.get_by_role("link", name="Threshold").click()
    expect(page).to_have_url(re.compile(r"/threshold\?notation=system-rows$"))
    expect(page.locator("[data-cell]")).to_have_text(["7", "3", "13", "77"])
    page.go_back()
    expect(cell_input(page, "tp")).to_have_value("9")


def choose_notation(page, title):
    page.get_by_text("Notation", exact=True).click()
    page.get_by_role("button", name=title).click()


def test_the_notation_outlives_back_and_the_visit_unless_a_link_names_one(visit, server):
    truth_rows, system_rows = ["TN", "FP", "FN", "TP"], ["tp", "fp", "fn", "tn"]
    page = visit("matrix")
    symbols = page.locator(".view-matrix-editor td.cell .symbol")
    page.get_by_role("link", name="Teach").click()
    choose_notation(page, "System output in rows")
    page.go_back()
    expect(symbols).to_have_text(system_rows)
    page.goto(f"{server.url}/matrix?tp=1&more=1")
    expect(symbols).to_have_text(system_rows)
    expect(page.locator('[data-covers="mcc"]')).to_contain_text("tp")
    page.goto(f"{server.url}/matrix?notation=truth-rows")
    expect(symbols).to_have_text(truth_rows)
    page.goto(f"{server.url}/matrix")
    expect(symbols).to_have_text(system_rows)
    page.get_by_role("link", name="Teach").click()
    choose_notation(page, "True class in rows")
    page.go_back()
    expect(symbols).to_have_text(truth_rows)


def test_a_count_is_read_whole_or_not_at_all(visit):
    page = visit("matrix")
    total, problem = page.locator('[data-total="n"]'), page.locator('td[data-kind="tn"] .problem')
    for typed, count in {"1,077": 1077, "2 077": 2077, "1,000,077": 1000077, "77": 77}.items():
        cell(page, "tn").select_text()
        page.keyboard.type(typed)
        expect(total).to_have_text(str(count + 23))
        page.keyboard.press("Tab")
    for typed, cause in {"12.5": "whole", "1,07": "whole", "40 3 13 7": "several"}.items():
        cell(page, "tn").select_text()
        page.keyboard.type(typed)
        page.keyboard.press("Tab")
        expect(problem).to_contain_text(re.compile(f"{cause}.* Still using 77"))
        expect(total).to_have_text("100")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    for cells in ("77\t3\n", "10\t200"):
        page.evaluate("text => navigator.clipboard.writeText(text)", cells)
        cell(page, "tn").select_text()
        page.keyboard.press("Control+v")
        expect(cell_input(page, "tn")).to_have_value("; ".join(cells.split()))
        expect(problem).to_contain_text("several numbers")
        expect(total).to_have_text("100")


def test_a_bad_parameter_gives_a_notice_as_text_and_the_default(visit):
    page = visit("matrix?tp=<b>x</b>&fp=5")
    expect(page.locator(".notice")).to_contain_text("tp=<b>x</b>")
    expect(metric(page, "precision")).to_have_text("0.583")
