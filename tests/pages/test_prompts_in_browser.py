"""The menu, and the links of Try this."""

import re

import pytest
from playwright.sync_api import expect

from evalcore import Counts
from tests.browser.actions import expect_cells, metric, threshold_slider, wait_until_built

PHONE = {"size": (360, 640), "has_touch": True, "is_mobile": True}


def test_a_prompt_is_set_up_stays_in_sight_and_back_undoes_it(visit):
    page = visit("threshold?data=spam&notation=system-rows", **PHONE)
    prompt, bar = page.locator(".try-this li").nth(1), page.get_by_label("Your prompt")
    prompt.get_by_role("link", name="Set it up").tap()
    expect_cells(page, Counts(tp=4, fp=1, fn=16, tn=79))
    expect(page).to_have_url(re.compile("notation=system-rows"))
    expect(threshold_slider(page)).to_be_in_viewport(ratio=1)
    expect(bar.get_by_text("No. Precision falls")).to_be_hidden()
    bar.get_by_text("Answer").tap()
    expect(bar.get_by_text("No. Precision falls")).to_be_in_viewport()
    page.reload()
    expect(bar).to_contain_text("from 0.7 to 0.75")
    page.go_back()
    expect(page).to_have_url(re.compile("data=spam"))
    expect(bar).to_be_hidden()
    wait_until_built(page)
    expect(prompt).to_be_in_viewport()


def test_a_prompt_leads_to_its_section_and_can_be_closed(visit):
    page = visit("baselines", **PHONE)
    page.get_by_role("link", name="Set it up").last.tap()
    expect(page.get_by_role("heading", name="Unequal classes")).to_be_focused()
    # A phone scrolls past the section's opening words.
    for live in (".chart", ".slider"):
        expect(page.locator(f".view-balance {live}")).to_be_in_viewport(ratio=0.99)
    page.get_by_role("button", name="Close").tap()
    expect(page.get_by_label("Your prompt")).to_be_hidden()
    expect(page).to_have_url(re.compile("share=0.5$"))


def test_all_topics_fit_a_small_phone(visit):
    page = visit("matrix", **PHONE)
    page.get_by_text("Topics", exact=True).tap()
    for link in page.locator(".masthead nav a:visible").all():
        expect(link).to_be_in_viewport(ratio=1)
    page.get_by_role("group", name="Rare classes and costs").get_by_text("Costs", exact=True).tap()
    expect(page.get_by_role("heading", name="Which error costs more?")).to_be_visible()


def test_the_simulators_sliders_stay_in_view_of_the_curves(visit):
    page = visit("threshold?data=simulated", **PHONE)
    metric(page, "roc_auc").scroll_into_view_if_needed()
    expect(page.get_by_role("slider", name="Separation")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("link", "words", "role", "name"),
    [
        ("calibration", "Shrink the odds", "slider", "Multiply the odds by"),
        ("compare", "On film reviews", "button", "Resample"),
    ],
)
def test_what_a_prompt_asks_to_move_stands_clear_of_its_bar(visit, link, words, role, name):
    page = visit(link, **PHONE | {"size": (390, 664)})
    page.locator(".try-this li", has_text=words).get_by_role("link", name="Set it up").tap()
    expect(page.get_by_label("Your prompt")).to_be_visible()
    expect(page.locator(".view").get_by_role(role, name=name, exact=True).last).to_be_in_viewport(
        ratio=1
    )
