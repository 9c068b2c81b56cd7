"""On the pages of matrices and comparisons, a control shares a screen with what it changes."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import cell, metric, wait_until_built
from tests.browser.screen import settle
from tests.your_data.browser_actions import upload

TOUCH = {"has_touch": True, "is_mobile": True}
PHONE = {"size": (390, 664), **TOUCH}
RATES = ("accuracy", "error_rate", "precision", "recall", "fpr", "f1")
IS_ON_TOP = """(node) => {
  const {x, y, width, height} = node.getBoundingClientRect();
  return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def expect_in_view(*locators):
    """Each is whole on the screen, and nothing that sticks lies over it."""
    for locator in locators:
        assert locator.count()
        for each in locator.all():
            expect(each).to_be_in_viewport(ratio=0.99)
            assert each.evaluate(IS_ON_TOP), each


def scroll_to(locator, edge):
    locator.evaluate("(node, block) => node.scrollIntoView({block})", edge)
    settle(locator.page)


@pytest.mark.parametrize(
    ("link", "selectors", "keys"),
    [
        ("matrix", [".count-input > :is(input, button)"], RATES),
        ("search", [".photo"], ["precision", "recall"]),
        ("f-scores", [".slider-track"], ["f_beta", "arithmetic_mean"]),
        ("classes", [".view-fields textarea", ".aligned"], ["accuracy", "error_rate"]),
        ("compare", [".view-compare :is(.chart, .slider-track, [data-cell])"], ["precision"]),
    ],
)
def test_the_first_screen_has_the_main_control_and_its_numbers(visit, link, selectors, keys):
    page = visit(link, **PHONE)
    expect_in_view(*map(page.locator, selectors), *(metric(page, key) for key in keys))


def test_the_matrix_and_its_examples_stay_in_view_of_all_that_they_change(visit):
    page = visit("matrix?more=1&pins=7.3.13.77", **PHONE)
    controls = cell(page, "tp"), cell(page, "tn"), page.get_by_role("button", name="Classifier B")
    for changed in (".roc-space", ".item-picture", '[data-part="mcc"]'):
        scroll_to(page.locator(changed), "end")
        expect_in_view(*controls, page.locator(changed))
        table = page.locator(".matrix").bounding_box()
        assert page.locator(changed).bounding_box()["y"] >= table["y"] + table["height"]


@pytest.mark.parametrize("size", [(664, 390), (844, 390)])
def test_held_sideways_every_photo_has_precision_and_recall_beside_it(visit, size):
    page = visit("search", size=size, **TOUCH)
    rates = metric(page, "precision"), metric(page, "recall")
    expect_in_view(page.locator(".photo").first, *rates)
    scroll_to(page.locator(".photos"), "end")
    expect_in_view(page.locator(".photo"), *rates)


@pytest.mark.parametrize("size", [(664, 390), (844, 390)])
def test_held_sideways_the_matrix_stays_beside_what_it_changes(visit, size):
    page = visit("matrix", size=size, **TOUCH)
    counts = page.locator(".count-input > :is(input, button)")
    expect_in_view(counts, *(metric(page, key) for key in RATES))
    for changed in (".roc-space .chart", ".item-picture"):
        scroll_to(page.locator(changed), "end")
        expect_in_view(counts, page.locator(changed))


@pytest.mark.parametrize("size", [(664, 390), (844, 390)])
def test_held_sideways_the_base_rates_sliders_stand_beside_what_they_change(visit, size):
    page = visit("base-rates", size=size, **TOUCH)
    values = (metric(page, key) for key in ("precision", "npv", "accuracy"))
    expect_in_view(page.locator(".slider-track"), page.locator(".people"), *values)
    for changed in (".chart", '[data-part="working"]'):
        scroll_to(page.locator(changed), "end")
        expect_in_view(page.locator(".main-slider .slider-track"), page.locator(changed))


@pytest.mark.parametrize(("link", "key"), [("matrix", "f1"), ("f-scores", "f_beta")])
def test_the_form_in_counts_waits_for_a_tap(visit, link, key):
    page = visit(link, **PHONE)
    expect(page.get_by_text("In counts")).to_be_hidden()
    metric(page, key).tap()
    expect(page.get_by_text("In counts")).to_be_visible()
    expect(visit(f"{link}?tp=0", **PHONE).get_by_text("so we use the counts")).to_be_visible()


@pytest.mark.parametrize(
    ("link", "lowest", "others"),
    [
        ("f-scores", ".matrix", [".slider-track", '[data-metric="f_beta"]']),
        ("f-scores", ".ranking", [".slider-track", ".chart"]),
        (
            "classes",
            '[aria-label="System B"] .pair',
            [".picker", '[aria-label="System B"] .metric'],
        ),
        (
            "classes?names=urgent,normal,spam",
            ".panel .metrics",
            [".headline", ".picker", '[data-part="shares"]', ".class-matrix input"],
        ),
        ("compare", ".pair-grid", [".pair-working", ".view-pairs .slider-track"]),
        ("compare?data=reviews", ".view-luck .table", [".view-luck .button", ".piles"]),
        ("search", ".view-collection", [".st-key-part-size"]),
    ],
)
def test_a_control_further_down_fits_one_screen_with_its_results(visit, link, lowest, others):
    page = visit(link, **PHONE)
    scroll_to(page.locator(lowest), "end")
    expect_in_view(page.locator(lowest), *map(page.locator, others))


@pytest.mark.parametrize(
    ("link", "words", "selectors"),
    [
        ("matrix", "lower threshold", ['[name="Classifier B"]', '[data-metric="fpr"]']),
        ("f-scores", "four systems", [".slider-track", ".ranking"]),
        ("classes", "sentiment", [".picker", '[aria-label="System A"] [data-part="recall"]']),
        ("compare", "curves cross", [".view-compare .slider-track", '[data-cell="fp"]']),
    ],
)
def test_set_it_up_shows_what_the_prompt_asks_about(visit, link, words, selectors):
    page = visit(link, **PHONE)
    page.locator(".try-this li", has_text=words).get_by_role("link", name="Set it up").tap()
    expect(page.get_by_label("Your prompt")).to_be_visible()
    wait_until_built(page)
    expect_in_view(*map(page.locator, selectors))


def test_the_p_that_decides_is_on_screen_in_a_wide_table_of_tests(visit):
    page = visit("your-data", **PHONE)
    rows = (f"{n % 2},{n % 2},{int(n % 3 == 0)},{int(n % 5 == 0)}" for n in range(40))
    upload(page, "\n".join(["gold,transformer,perceptron,dictionary", *rows]))
    table = page.locator(".tests .scrolls").first
    scroll_to(table, "center")
    assert table.evaluate("node => node.scrollWidth > node.clientWidth")
    expect_in_view(table.get_by_role("columnheader", name="Adjusted p"))
    expect_in_view(table.locator("td:last-child"))
