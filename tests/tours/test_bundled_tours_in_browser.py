"""The bundled tours as slides: one idea a step, in order, and large enough for a hall."""

from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from evallab.tours.library import tours
from tests.browser.actions import wait_until_built
from tests.browser.screen import settle, texts
from tests.core.finding_terms import terms_in
from tests.tours.steps import step_number

PROJECTOR = (1024, 768)
# On a screen two metres high, such letters have a body of 4 cm.
SMALLEST_PIXELS = 16
# Any student knows these, or reads them off the picture that first has them.
EVERYDAY = {"item", "class", "positive", "negative", "prediction", "totals"}
LECTURES = {
    "language": "conditional_probability naive_bayes prior test_data error_rate confusion_matrix "
    "precision recall f1 f_beta baseline threshold roc_curve roc_auc",
    "data-science": "test_data overfitting confusion_matrix precision recall fpr f1 "
    "conditional_probability score threshold roc_space roc_curve roc_auc pr_curve cost",
}


def query_of(step):
    return {name: value for name, (value,) in parse_qs(step.link.partition("?")[2]).items()}


def introductions(name):
    """The terms that each step's caption is the first to use."""
    known = set(EVERYDAY)
    for step in tours().by_name[name].steps:
        new = terms_in(step.caption, query_of(step)["notation"]) - known
        known |= new
        yield new


@pytest.mark.parametrize("name", LECTURES)
def test_a_tour_brings_its_lectures_terms_in_order(name):
    step_of = {term: at for at, new in enumerate(introductions(name)) for term in new}
    places = [step_of[term] for term in LECTURES[name].split()]
    assert places == sorted(set(places))


def present(page, step):
    """Returns the texts on the screen at each press of the clicker, up to the next step."""
    seen = []
    expect(page.locator(".tour p")).to_have_text(step.caption)
    for _ in range(len(step.press) + ("cover" in query_of(step)) + 1):
        expect(page.locator(".tour p")).to_have_text(step.caption)
        wait_until_built(page)
        for part in query_of(step)["only"].split(","):
            expect(page.locator(f'[data-part~="{part}"]:visible').first).to_be_in_viewport()
        for key in filter(None, query_of(step).get("cover", "").split(",")):
            expect(page.locator(f'[data-metric="{key}"]').first).to_be_attached()
        expect(page.locator(".of-link")).to_have_count(0)
        settle(page)
        seen += texts(page)
        page.keyboard.press("PageDown")
    return seen


@pytest.mark.parametrize("name", LECTURES)
def test_each_step_is_large_fits_and_shows_no_term_too_early(visit, name):
    page = visit(f"?tour={name}&present=1", size=PROJECTOR)
    bar = page.locator(".tour").bounding_box()
    known, faults = set(EVERYDAY), {}
    steps = zip(tours().by_name[name].steps, introductions(name), strict=True)
    for number, (step, new) in enumerate(steps, 1):
        known |= new
        seen = present(page, step)
        words = " | ".join(text.words for text in seen)
        faults[number, "early"] = terms_in(words, query_of(step)["notation"]) - known
        faults[number, "small"] = {text.words for text in seen if text.pixels < SMALLEST_PIXELS}
        faults[number, "cut off"] = {
            text.words for text in seen if text.right > PROJECTOR[0] or text.bottom > bar["y"]
        }
    assert not (found := {place: each for place, each in faults.items() if each}), str(found)
    # The clicker's last press has ended the tour.
    expect(page.locator(".tour")).to_be_hidden()
    expect(page.locator("h1")).to_be_visible()


@pytest.mark.parametrize(("tour", "step"), [("data-science", 1), ("language", 8)])
def test_an_average_says_that_it_is_one(visit, tour, step):
    page = visit(f"?tour={tour}&step={step}&present=1", size=PROJECTOR)
    expect(page.get_by_role("heading", name="Average of 20 splits")).to_be_in_viewport()


def test_the_formulas_beside_the_photos_are_twice_the_smallest_size(visit):
    page = visit(f"?tour=data-science&step={step_number('sixteen')}&present=1", size=PROJECTOR)
    expect(page.locator(".photo").first).to_be_visible()
    wait_until_built(page)
    settle(page)
    symbols = [each for each in texts(page) if each.words == "TP" and each.part != "photos"]
    assert len(symbols) == 4
    assert min(each.pixels for each in symbols) >= 2 * SMALLEST_PIXELS
