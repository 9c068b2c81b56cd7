"""The threshold and costs pages on a phone, and part by part on a projector."""

import pytest
from playwright.sync_api import expect

from evallab.core.data.bundled import bundled_datasets
from tests.browser.actions import cell, grab, metric, threshold_slider
from tests.widgets.test_touch_in_browser import PHONE, Finger

SCORED = [key for key, dataset in bundled_datasets().items() if dataset.scored]
PROJECTOR = (1024, 768)


def expect_on_screen(*locators):
    for locator in locators:
        expect(locator).to_be_in_viewport(ratio=0.99)


def part(page, name):
    return page.locator(f'[data-part~="{name}"]')


def working(page, key):
    return page.locator(f'.working .metric[data-covers="{key}"]')


@pytest.mark.parametrize("data", [*SCORED, "simulated", "simulated&size=100000&separation=-1"])
def test_a_phones_first_screen_has_the_line_its_numbers_and_the_roc_curve(visit, data):
    page = visit(f"threshold?data={data}", **PHONE)
    numbers = (metric(page, key) for key in ("precision", "recall", "f1", "roc_auc"))
    expect_on_screen(threshold_slider(page), part(page, "roc"), *numbers)
    expect_on_screen(*page.get_by_role("slider").all())
    for words in ("Exact value", "Best F1", "Best accuracy", "In counts"):
        expect(page.get_by_text(words).last).not_to_be_in_viewport()
    assert page.locator(".stMain").evaluate("node => node.scrollWidth") == 390


def test_a_finger_moves_the_results_and_their_working_alike(visit):
    page = visit("threshold", **PHONE)
    width = threshold_slider(page).bounding_box()["width"]
    Finger(page).stroke(threshold_slider(page), (-0.3 * width, 0))
    expect(metric(page, "precision")).to_have_text("0.600")
    expect(working(page, "precision")).to_have_text("Precision TP/(TP+FP) = 18/(18+12) = 0.600")


def test_the_line_stays_in_view_of_the_working_the_matrix_and_the_buttons(visit):
    page = visit("threshold", **PHONE)
    part(page, "matrix").evaluate("node => node.scrollIntoView({block: 'end'})")
    expect_on_screen(threshold_slider(page), working(page, "precision"), part(page, "matrix"))
    page.get_by_label("Exact value").fill("0.2")
    expect(cell(page, "tp")).to_have_text("18")
    expect_on_screen(threshold_slider(page), cell(page, "tp"))


def test_a_cover_hides_the_repeated_working_too(visit):
    page = visit("threshold?cover=recall", **PHONE)
    expect(working(page, "precision").locator(".value")).to_be_visible()
    for hidden in (".value", ".numbers"):
        expect(working(page, "recall").locator(hidden)).to_have_css("visibility", "hidden")


@pytest.mark.parametrize("threshold", [0, 0.1, 0.9, 1])
def test_the_lines_label_stays_above_the_picture(visit, threshold):
    page = visit(f"threshold?t={threshold}", **PHONE)
    label, track = page.locator(".grip").bounding_box(), threshold_slider(page).bounding_box()
    assert track["x"] - 2 <= label["x"] <= track["x"] + track["width"] - label["width"] + 2


@pytest.mark.parametrize("link", ["costs", "costs?data=fraud&miss=1000&alarm=1000&t=0"])
def test_a_phones_first_screen_has_the_costs_and_what_they_change(visit, link):
    page = visit(link, **PHONE)
    expect_on_screen(*page.get_by_role("slider").all(), *page.get_by_role("radio").all())
    curve = page.locator(".cost-chart .overlay")
    expect_on_screen(metric(page, "cost"), metric(page, "cheapest_threshold"), curve)


@pytest.mark.parametrize(
    ("link", "shown", "left_out"),
    [
        ("threshold?data=inbox&only=scores,texts", ["spam", "parcel"], ["TP", "FN", "Precision"]),
        ("threshold?only=tallies", ["TP 7", "0.9"], ["Recall"]),
        ("threshold?only=roc,play", ["ROC curve", "Play"], ["AUC", "F1", "Exact"]),
        ("threshold?only=roc_auc", ["0.920"], ["ROC curve", "False positive rate"]),
        ("threshold?only=f1", ["0.467"], ["In counts", "Accuracy"]),
        ("costs?only=prices,cost", ["Cost of a miss", "424"], ["Cheapest", "Recall"]),
    ],
)
def test_a_part_shows_no_words_of_another(visit, link, shown, left_out):
    stage = visit(link, size=PROJECTOR).locator("[data-stage]")
    for words in shown:
        expect(stage).to_contain_text(words, use_inner_text=True)
    assert [words for words in left_out if words in stage.inner_text()] == []


def test_parts_follow_the_simulator_and_the_line(visit):
    page = visit("threshold?data=simulated&only=separation,scores,recall,roc_auc", size=PROJECTOR)
    page.get_by_role("slider", name="Separation").press("End")
    expect(metric(page, "roc_auc")).to_have_text("1.000")
    grab(threshold_slider(page), 0.995)
    expect(metric(page, "recall")).to_have_text("0.000")
    expect_on_screen(threshold_slider(page), metric(page, "recall"), metric(page, "roc_auc"))
    expect(page.get_by_role("slider")).to_have_count(2)
