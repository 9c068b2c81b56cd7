"""The browser's simulation against Python's, and the pages that follow its sliders."""

import json
import re
from itertools import product

import numpy as np
import pytest
from playwright.sync_api import expect

from evallab.api.encoding import encode
from evallab.data.simulated import simulate
from evallab.widgets.compare.data import comparison
from evallab.widgets.threshold.data import threshold_widgets
from tests.browser.actions import (
    expect_cells,
    expect_metrics,
    grab,
    metric,
    point_at,
    threshold_slider,
)
from tests.browser.node import run_in_node
from tests.browser.test_connection import Line, expect_greyed

MODULES = [f"widgets/simulation/{name}" for name in ("draws", "simulated", "payloads")]
USUAL = {"separation": 1.5, "spread": 1, "prevalence": 0.3, "size": 300, "seed": 1}
# In this order, each class grows and shrinks. Some of the classes' sizes are rounded from a half.
CHANGES = [
    {},
    *({"size": 10, "prevalence": share} for share in (0.001, 0.15, 0.25, 0.45, 0.999)),
    *({"size": size} for size in (600, 601, 2000, 1500, 30_000)),
    {"separation": -1, "spread": 4},
    {"separation": 0},
    {"separation": 6, "spread": 0.25, "size": 50},
    {"seed": 0},
    {"seed": 10**9, "size": 1001},
    {"size": 10**6, "prevalence": 0.001},
]


def system_of(**changes):
    return simulate(**USUAL | changes).scored[0]


def sent(widget):
    return json.loads(widget.bulk.message)["content"], json.loads(encode(widget.data))


def for_threshold(settings, t=0.5):
    dataset = simulate(**settings)
    return sent(threshold_widgets(dataset, dataset.scored[0], t).explorer)


def expect_same_curves(ours, pythons, sweep):
    for name, curve in (("rocFigure", sweep.roc_curve), ("prFigure", sweep.pr_curve)):
        (chance, drawn), (their_chance, theirs) = ours[name]["data"], pythons[name]["data"]
        assert chance["y"] == pytest.approx(their_chance["y"])
        assert drawn.get("meta") == theirs.get("meta")
        points = np.add(drawn["x"], np.multiply(1j, drawn["y"]))
        assert np.isin(points[1:], curve.x + 1j * curve.y).all()
        assert (drawn["x"][0], drawn["x"][-1]) == (0, 1)
        assert len(points) >= 0.7 * len(theirs["x"])


def test_the_draws_are_numpys():
    counts = [1, 2, 7, 5000, 4999, 3000, 3, 5001]
    function = "(seed, stream, counts) => counts.map(drawsOf(seed, stream))"
    keys = list(product((0, 1, 10**9), (0, 1)))
    results = run_in_node(MODULES, function, [(*key, counts) for key in keys])
    for key, drawn in zip(keys, results, strict=True):
        for count, found in zip(counts, drawn, strict=True):
            expected = np.sort(np.random.RandomState(key).standard_normal(count))
            np.testing.assert_allclose(found, expected, rtol=1e-14)


@pytest.mark.slow
def test_the_threshold_widgets_get_what_python_would_send():
    function = """(settings, bulk, data) => {
        const items = simulate(settings);
        return [thresholdBulk(items, bulk), thresholdData(items, data, { t: 0.43219 })];
    }"""
    earlier = for_threshold(USUAL | {"size": 20, "separation": 3})
    results = run_in_node(MODULES, function, [(USUAL | each, *earlier) for each in CHANGES])
    for changes, (bulk, data) in zip(CHANGES, results, strict=True):
        pythons, at_threshold = for_threshold(USUAL | changes, 0.43219)
        sweep, table = system_of(**changes).sweep, bulk["sweep"]
        for key in pythons.keys() - {"sweep", "best", "rocFigure", "prFigure", "ratesFigure"}:
            assert bulk[key] == pythons[key]
        for key in pythons["sweep"].keys() - {"complete", "rows", "items"}:
            assert table[key] == pythons["sweep"][key]
        assert data["row"] == at_threshold["row"]

        # A threshold that the browser takes from an item flags the same items for Python.
        rows = sweep.rows_at(table["rows"]["t"])
        assert table["rows"]["tp"] == sweep.tp[rows].tolist()
        assert table["rows"]["fp"] == sweep.fp[rows].tolist()
        for ours, theirs in zip(bulk["best"], pythons["best"], strict=True):
            assert ours["row"] == pytest.approx(theirs["row"], abs=1e-12, rel=0)
            assert sweep.rows_at(ours["row"]["t"]) == sweep.rows_at(theirs["row"]["t"])

        ours = table["items"] or data["items"]
        theirs = pythons["sweep"]["items"] or at_threshold["items"]
        twins = np.searchsorted(ours["scores"], theirs["scores"])
        assert np.take(ours["scores"], twins) == pytest.approx(theirs["scores"], abs=1e-12, rel=0)
        assert np.take(ours["positive"], twins).tolist() == theirs["positive"]
        assert (table["items"] is None) == (pythons["sweep"]["items"] is None)
        expect_same_curves(bulk, pythons, sweep)
        traces = (each["ratesFigure"]["data"] for each in (bulk, pythons))
        for ours, theirs in zip(*traces, strict=True):
            assert ours["y"] == pytest.approx(theirs["y"], abs=1e-3)


def test_a_threshold_at_one_of_pythons_scores_flags_that_item():
    sweep = system_of().sweep
    calls = [(USUAL, sweep.thresholds[1:])]
    (rows,) = run_in_node(MODULES, "(settings, all) => all.map(simulate(settings).at)", calls)
    assert [row["tp"] + row["fp"] for row in rows] == list(range(1, 301))


def test_the_comparison_gets_what_python_would_send():
    earlier, _ = sent(comparison(simulate(**USUAL | {"size": 20})))
    function = "(settings, bulk) => compareBulk(simulate(settings), bulk)"
    results = run_in_node(MODULES, function, [(USUAL | each, earlier) for each in CHANGES[:-1]])
    for changes, bulk in zip(CHANGES[:-1], results, strict=True):
        dataset = simulate(**USUAL | changes)
        pythons, _ = sent(comparison(dataset))
        assert bulk["systems"] == pythons["systems"]
        expect_same_curves(bulk, pythons, dataset.scored[0].sweep)


def drag(page, name, to):
    """Does not let go. Gives the value that is reached."""
    slider = page.get_by_role("slider", name=name)
    grab(slider, 0.5)
    point_at(slider, to, steps=5)
    return float(slider.get_attribute("aria-valuetext").replace(",", ""))


def test_the_threshold_page_follows_a_drag_with_the_server_away(visit):
    line = Line()
    page = visit("threshold?data=simulated&t=0.4", prepare=line)
    line.cut()
    changes = {"separation": drag(page, "Separation", 0.8)}
    expect_cells(page, system_of(**changes).at(0.4))
    expect_metrics(page, system_of(**changes).sweep, "roc_auc", "average_precision")
    assert "separation" not in page.url
    hits = page.locator('.dots [data-kind="tp"]').get_attribute("d")
    assert hits.count("M") == system_of(**changes).at(0.4).tp
    page.mouse.up()

    threshold_slider(page).press("ArrowRight")
    expect(page).to_have_url(re.compile(r"t=0\.41"))
    changes["size"] = int(drag(page, "Size", 0.8))
    page.mouse.up()
    system = system_of(**changes)
    expect_cells(page, system.at(0.41))
    expect(page.locator(".tick-table tbody tr").nth(5)).to_contain_text(str(system.at(0.5).tn))

    line.is_cut = False
    expect(page.locator("[data-behind], [data-pending]")).to_have_count(0, timeout=30_000)
    expect_cells(page, system.at(0.41))
    page.get_by_label("Exact value").fill("0.43219")
    expect_cells(page, system.at(0.43219))


def test_on_compare_the_curves_follow_and_pythons_table_waits_for_the_release(visit):
    page = visit("compare?data=simulated")
    system = system_of(prevalence=drag(page, "Prevalence", 0.8))
    expect(page.locator('.operating [data-cell="tp"]')).to_have_text(
        str(-(-system.sweep.positives // 2))
    )
    expect_greyed(metric(page.locator(".areas"), "average_precision"))
    expect(page.get_by_text("Waiting for the server")).to_be_hidden()
    page.mouse.up()
    expect_metrics(page.locator(".areas"), system.sweep, "average_precision")
    expect(page.locator("[data-behind]")).to_have_count(0)


@pytest.mark.parametrize("positive", ["positive", "negative"])
def test_on_baselines_the_scoreboard_shows_during_the_drag_what_python_then_writes(visit, positive):
    page = visit(f"baselines?data=simulated&metric=f1&positive={positive}")
    shown = """(parts) => parts.flatMap((part) => [
      ...[...part.querySelectorAll("p, small, [data-metric]")].map((node) => node.textContent),
      ...[...part.querySelectorAll("div > span, .bar > *")].map((node) => node.style.cssText),
    ])"""
    parts = page.locator(":is(.class-sizes, .st-key-contest .scoreboard):visible")
    positives = round(300 * drag(page, "Prevalence", 0.8))
    expect(parts.first).to_contain_text(f"{positives} “positive”")
    during = parts.evaluate_all(shown)
    expect_greyed(page.locator(".outcome:visible").first)
    page.mouse.up()
    expect(page.locator(".stand-in, [data-behind]")).to_have_count(0)
    assert parts.evaluate_all(shown) == during

    # A drag that ends where it began changes no link, and must leave nothing waiting.
    drag(page, "Prevalence", 0.8)
    expect(page.locator(".stand-in")).to_have_count(2)
    page.mouse.up()
    expect(page.locator(".stand-in, [data-behind]")).to_have_count(0)


def test_a_held_key_is_told_to_python_when_it_is_let_go(visit):
    page = visit("threshold?data=simulated")
    page.get_by_role("slider", name="Separation").focus()
    for _ in range(5):
        page.keyboard.down("ArrowRight")
    expect_cells(page, system_of(separation=2).at(0.5))
    assert "separation" not in page.url
    page.keyboard.up("ArrowRight")
    expect(page).to_have_url(re.compile("separation=2$"))
