import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from evalcore import Counts
from evallab.core.data.bundled import bundled_datasets
from evallab.core.display.notation import decimal
from tests.browser.actions import (
    cell,
    expect_cells,
    expect_metrics,
    grab,
    metric,
    point_at,
    threshold_slider,
)
from tests.browser.connection import Connection
from tests.pages.test_threshold_in_browser import ink_of


def drag_without_release(page, name, to):
    """Gives the slider's value as it is announced."""
    slider = page.get_by_role("slider", name=name, exact=True)
    grab(slider, 0.5)
    point_at(slider, to, steps=5)
    return slider.get_attribute("aria-valuetext")


def test_precision_follows_the_prevalence_during_the_drag(visit):
    page = visit("base-rates?prevalence=0.273")
    expect(metric(page, "precision")).to_have_text("0.936")
    positives = int(Fraction(drag_without_release(page, "Prevalence", 0.1).rstrip("%")) * 10)
    assert positives < 20
    # Test A, 29/30 and 78/80, on 240,000 people, where no cell needs rounding.
    sick, well = 8 * positives, 3 * (1000 - positives)
    exact = Counts(tp=29 * sick, fn=sick, fp=2 * well, tn=78 * well)
    expect_metrics(page, exact, "precision", "npv", "accuracy")
    assert "prevalence=0.273" in page.url
    page.mouse.up()
    expect(page).to_have_url(re.compile(f"prevalence={positives / 1000}"))


def test_another_test_its_own_rates_and_the_reviewer(visit):
    page = visit("base-rates?prevalence=0.2")
    page.get_by_role("button", name="B", exact=True).click()
    expect_cells(page, Counts(tp=120, fp=10, fn=80, tn=790))
    expect(page.locator('[data-interval="recall"]')).to_have_text(
        "18/30; 95% interval 0.423 to 0.754"
    )
    page.get_by_role("slider", name="Recall").press("End")
    expect(cell(page, "tp")).to_have_text("200")
    page.get_by_role("button", name="See what a reviewer sees").click()
    expect(cell(page, "fn")).to_have_text("?")
    expect(cell(page, "fp")).to_have_text("10")


def test_all_follows_the_specificity_during_the_drag_with_the_server_away(visit):
    line = Connection()
    page = visit("base-rates?prevalence=0.2&recall=0.9", prepare=line)
    curve = page.locator(".view-prevalence .js-line")
    before = curve.get_attribute("d")
    line.cut()
    specificity = Fraction(drag_without_release(page, "Specificity", 0.2))
    tn = int(800 * specificity)
    counts = Counts(tp=180, fn=20, fp=800 - tn, tn=tn)
    expect_cells(page, counts)
    expect_metrics(page, counts, "precision", "npv", "accuracy")
    expect(curve).not_to_have_attribute("d", before)
    assert "specificity" not in page.url
    page.mouse.up()
    expect(page).to_have_url(re.compile(f"specificity={float(specificity)}"))


def test_the_cheapest_threshold_follows_a_price_during_the_drag(visit):
    page = visit("costs")
    sweep = bundled_datasets()["spam"].scored[0].sweep
    miss = int(drag_without_release(page, "Cost of a miss", 0.8))
    bills = miss * (sweep.positives - sweep.tp) + 10 * sweep.fp
    best = sweep.thresholds[bills.argmin()]
    assert best < 0.5
    expect(metric(page, "cheapest_threshold")).to_have_text(str(best))
    expect(metric(page, "cost")).to_have_text(f"{bills.min():,}")
    expect_metrics(page, sweep.at(best), "precision", "recall")
    assert "miss=" not in page.url
    page.mouse.up()
    threshold_slider(page).press("Home")
    expect(metric(page, "cost")).to_have_text("45,180")
    # Far above the top of the chart, which says so and keeps the point in sight.
    page.get_by_role("slider", name="Cost of a miss").press("Home")
    threshold_slider(page).press("Home")
    expect(page.locator(".cut")).to_contain_text("rises to 45,180")
    expect(page.locator(".mark.beyond")).to_be_visible()

    page.get_by_role("radio", name="Card fraud").click()
    expect(page.get_by_text("A false alarm costs a phone call")).to_be_visible()
    expect(page.locator(".mark.beyond")).to_be_hidden()
    expect(page.locator(".caveat")).to_have_text("The smallest bars are enlarged")
    page.get_by_role("button", name="Magnify the rare class").click()
    expect(page).to_have_url(re.compile("magnify=1"))
    expect(page.locator(".caveat")).to_be_empty()


def test_the_bars_are_coloured_by_the_cheapest_threshold_of_the_new_price(visit):
    page = visit("costs")
    page.get_by_label("Cost of a miss").press("End")
    expect(metric(page, "cheapest_threshold")).to_have_text("0.2023")
    alarms, rejections = ink_of(page, "fp"), ink_of(page, "tn")
    assert alarms / (alarms + rejections) == pytest.approx(1555 / 4518, abs=0.025)


def test_a_price_between_stops_and_keys_on_a_small_set(visit):
    page = visit("costs?data=handout&miss=1&alarm=11")
    expect(metric(page, "cost")).to_have_text("17")
    for _ in range(3):
        threshold_slider(page).press("ArrowLeft")
    expect(threshold_slider(page)).to_have_attribute("aria-valuenow", "0.77")
    page.get_by_role("slider", name="Cost of a miss").press("End")
    expect(metric(page, "cost")).to_have_text(str(45 * 11))


def test_f_beta_follows_the_drag_and_the_mean_stays(visit):
    page = visit("f-scores?beta=2")
    expect(metric(page, "f_beta")).to_have_text(decimal(Fraction(7, 18)))
    beta = float(drag_without_release(page, "β", 0.2))
    handout = Counts(tp=7, fp=3, fn=13, tn=77)
    expect(metric(page, "f_beta")).to_have_text(decimal(handout.f_beta(beta)))
    expect(metric(page, "arithmetic_mean")).to_have_text("0.525")
    assert beta < 1
    page.mouse.up()
    page.get_by_role("button", name="All positive").click()
    expect(metric(page, "arithmetic_mean")).to_have_text("0.600")
    expect(cell(page, "fp")).to_have_value("80")


def test_squeezed_piles_keep_their_proportions_and_say_so(visit):
    gold, scores = [1] * 41 + [0] * 121, [0.7] * 41 + [0.3] * 81 + [0.1] * 40
    page = visit(f"threshold?gold={','.join(map(str, gold))}&scores={','.join(map(str, scores))}")
    expect(page.locator(".caveat")).to_contain_text("Dots overlap")
    spread = """dots => (ys => Math.max(...ys) - Math.min(...ys))(dots.map((d) => d.getBBox().y))"""
    positives, negatives = (
        page.locator(f'.dots [data-kind="{kind}"]').evaluate_all(spread) for kind in ("tp", "tn")
    )
    assert positives / negatives == pytest.approx(40 / 80, rel=0.01)


def test_on_a_phone_beta_stays_in_view_of_all_that_it_moves(visit):
    page = visit("f-scores", size=(390, 664), has_touch=True, is_mobile=True)
    for part in (".f-beta", ".chart", ".ranking"):
        page.locator(part).scroll_into_view_if_needed()
        expect(page.get_by_role("slider", name="β")).to_be_in_viewport(ratio=1)
