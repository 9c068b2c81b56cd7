import csv
import re

import numpy as np
import pytest
from playwright.sync_api import expect
from sklearn.metrics import roc_auc_score

from evalcore import Sweep, compare_aucs
from evallab.core.data.bundled import bundled_datasets
from evallab.core.data.simulated import simulate
from evallab.core.display.notation import decimal
from tests.browser.actions import cell, choose, expect_metrics, grab, metric, point_at

CREDIT = bundled_datasets()["credit-default"].scored


def row(page, table, name):
    return page.locator(f".{table} tbody tr", has_text=name)


def test_crossing_curves_the_paired_test_and_the_file(visit):
    page = visit("compare")
    slider = page.get_by_role("slider", name="recall of at least")
    grab(slider, 0.5)
    point_at(slider, 0.8, steps=5)
    percent = int(slider.input_value()) + 1
    assert percent > 70
    for system in CREDIT:
        found = np.sort(system.scores[system.is_positive])[::-1]
        counts = system.at(found[-(-percent * len(found) // 100) - 1])
        point = row(page, "operating", system.name)
        expect_metrics(point, counts, "recall", "fpr", "precision")
        expect(cell(point, "fp")).to_have_text(f"{counts.fp:,}")
    page.mouse.up()

    page.get_by_role("checkbox", name="Boosted trees").uncheck()
    expect(
        page.locator(".view-compare .chart").first.locator(".scatterlayer .trace")
    ).to_have_count(3)
    choose(page, "Test", "Logistic regression")
    choose(page, "against", "Amounts only")
    _, logistic, amounts = CREDIT
    test = compare_aucs(logistic.is_positive, logistic.scores, amounts.scores, True)
    expect(metric(page, "p_value")).to_have_text(f"= {decimal(test.p_value)}")
    expect(page.locator(".verdict")).to_contain_text("“Amounts only” is ahead")
    expect(page).to_have_url(re.compile("show=2,3"))

    with page.expect_download() as download:
        page.get_by_role("button", name="Download the comparison").click()
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert float(rows[1]["p_value"]) == pytest.approx(test.p_value)
    assert float(rows[1]["recall_wanted"]) == percent / 100

    page.get_by_role("link", name="A rare class").click()
    expect(cell(row(page, "operating", "All signals"), "tp")).to_have_text("80")


def test_dragging_a_score_moves_the_pairs_the_curve_and_the_share(visit):
    page = visit("compare?at=pairs&pos=0.8,0.4,0.4&neg=0.4,0.4,0.1")
    small, gold = page.locator(".small-set"), [1, 1, 1, 0, 0, 0]
    expect(small).to_be_in_viewport()
    expect(metric(small, "roc_auc")).to_have_text("0.778")
    expect(small.locator("td.tied")).to_have_count(4)
    curve = small.locator("path.stroke").get_attribute("d")

    slider = page.get_by_role("slider", name="Negative 3")
    grab(slider, 0.12)
    point_at(slider, 0.6, steps=5)
    scores = [0.8, 0.4, 0.4, 0.4, 0.4, float(slider.get_attribute("aria-valuetext"))]
    expect_metrics(small, Sweep.from_scores(gold, scores), "roc_auc")
    expect(metric(small, "roc_auc")).to_have_text(decimal(roc_auc_score(gold, scores)))
    expect(small.locator("td.wrong")).to_have_count(2)
    assert small.locator("path.stroke").get_attribute("d") != curve
    page.mouse.up()
    expect(page).to_have_url(re.compile(f"neg=0.4,0.4,{scores[-1]}"))


def test_the_table_follows_the_simulations_sliders(visit):
    page = visit("compare?data=simulated")
    page.get_by_role("slider", name="Separation").press("ArrowRight")
    drawn = simulate(separation=1.6, spread=1, prevalence=0.3, size=300, seed=1)
    expect_metrics(page.locator(".areas"), drawn.scored[0].sweep, "roc_auc")
