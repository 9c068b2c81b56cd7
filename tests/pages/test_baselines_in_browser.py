import re

from playwright.sync_api import expect

from evalcore import Counts
from tests.browser.actions import expect_cells, expect_metrics, grab, metric, point_at


def test_the_keyboard_walks_down_the_rows_and_keeps_its_place(visit):
    page = visit("baselines")
    page.get_by_role("radio", name="Macro F1").click()
    expect(page.locator(".summary")).to_contain_text("0.333. Of the 3 systems, 3 beat it.")
    page.get_by_role("radio", name="Uniform guess").check()
    expect(page.locator(".st-key-tinted-chosen-row .right")).to_have_text(["64.3", "231", "55.3"])
    expect(page).to_have_url(re.compile("metric=macro_f1&row=2"))
    for name in ("Proportional guess", "Logistic regression"):
        page.keyboard.press("ArrowDown")
        expect(page.locator(".st-key-tinted-chosen-row h2")).to_have_text(name)
        expect(page.get_by_role("radio", name=name)).to_be_focused()
    expect_cells(page.locator(".view-nouns"), Counts(tp=4116, fp=2251, fn=74, tn=14891))


def test_a_presented_link_opens_at_its_section(visit):
    page = visit("baselines?at=nouns&present=1")
    expect(page.get_by_role("heading", name="A strong baseline")).to_be_in_viewport(ratio=1)


def test_dragging_the_balance_raises_the_majoritys_accuracy(visit):
    page = visit("baselines?notation=system-rows&at=balance")
    balance, slider = page.locator(".view-balance"), page.get_by_role("slider", name="Share of")
    grab(slider, 0.1)
    for place in (0.4, 0.02):
        point_at(slider, place, steps=4)
        positives = 10 * (int(slider.input_value()) + 1)
        silent = Counts(tp=0, fp=0, fn=positives, tn=1000 - positives)
        expect_cells(balance, silent)
        majority = balance.locator(".table tbody tr").first
        expect_metrics(majority, silent, "accuracy", "balanced_accuracy", "recall")
    assert positives < 50
    expect(metric(balance, "accuracy").last).to_have_text("0.800")
    page.mouse.up()
    expect(page).to_have_url(re.compile(f"share={positives / 1000}"))


def test_a_click_on_a_rows_verdict_chooses_the_row(visit):
    page = visit("baselines?data=breast-cancer&metric=f1")
    page.locator(".outcome.no_lead").first.click()
    expect(page.locator(".evidence")).to_contain_text("no test is needed")
