"""The course, under a finger on a phone."""

import json

import pytest
from playwright.sync_api import expect

from evallab.course.course import LESSONS
from tests.browser.actions import metric, threshold_slider, wait_until_built
from tests.worksheets.browser_actions import (
    answer,
    expect_verdict,
    press,
    question,
    scroll_position,
)

PHONE = {"size": (360, 700), "has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}


def step(page, key):
    return page.locator(f'[data-step="{key}"]')


def tap(scope, label):
    scope.get_by_role("button", name=label, exact=True).tap()


def box(scope, cell):
    return scope.locator(f'button[data-kind="{cell}"]')


def go_on(part):
    expect(part).to_have_attribute("data-state", "done")
    expect(part.locator(".why p").first).to_be_in_viewport()
    tap(part, "Continue")


def test_a_beginner_goes_from_the_start_page_through_the_first_lesson(visit):
    page = visit("", **PHONE)
    expect(page.locator(".view-start")).not_to_contain_text("TP", use_inner_text=True)
    page.get_by_role("link", name="Start here", exact=True).tap()

    sorting = step(page, "sort")
    tap(sorting, "Genuine")
    expect(sorting.locator(".move-hint")).to_contain_text("This one is spam.")
    expect(page.locator(".step")).to_have_count(1)
    for letter in "SGGSGSGGSG":
        tap(sorting, {"S": "Spam", "G": "Genuine"}[letter])
    go_on(sorting)

    running = step(page, "filter")
    expect(running.locator("h2")).to_be_in_viewport()
    expect(running.locator(".moves")).to_have_attribute("inert", "")
    tap(running, "It will only let spam in")
    tap(running, "Run the filter")
    expect(running.locator(".outcome")).to_contain_text("You guessed “It will only let")
    go_on(running)

    boxing = step(page, "boxes")
    expect(boxing).not_to_contain_text("TP")
    for cell in ("tp", "tn", "fp", "fn", "tn", "tp", "fp", "tn", "tp", "tn"):
        box(boxing, cell).tap()
    expect(boxing.locator('.box[data-kind="fp"] i')).to_have_count(2)
    go_on(boxing)

    page.get_by_role("link", name="evallab").tap()
    page.get_by_role("link", name="Continue with lesson 1").tap()
    expect(step(page, "names").locator("h2")).to_be_in_viewport()
    page.reload()
    wait_until_built(page)
    expect(running.get_by_role("button", pressed=True)).to_have_text("It will only let spam in")
    for cell in ("tp", "fp", "fn", "tn"):
        box(step(page, "names"), cell).tap()
    go_on(step(page, "names"))
    for total in "4655":
        tap(step(page, "totals"), total)
    go_on(step(page, "totals"))
    tap(step(page, "layout"), "No")
    tap(step(page, "layout"), "Another book")
    go_on(step(page, "layout"))

    sums = {"negatives": 45, "positives": 5, "predicted_negatives": 37, "predicted_positives": 13}
    answer(page, "check.totals", {k: str(v) for k, v in {**sums, "n": 50}.items()}, "right")
    toast = question(page, "check.toast")
    toast.get_by_label("A false positive").check()
    press(toast, "Check")
    expect_verdict(toast, "right")
    answer(page, "check.fn", "1", "right")

    onward = page.get_by_role("link", name="Next: lesson 2")
    onward.scroll_into_view_if_needed()
    place = scroll_position(page)
    onward.tap()
    expect(page.locator("h1")).to_have_text(LESSONS[1].question)
    expect(page.locator("h1")).to_be_in_viewport()
    page.go_back()
    expect(onward).to_be_in_viewport()
    assert scroll_position(page) == place
    page.get_by_role("link", name="All lessons").tap()
    expect(page.locator(".view-contents li").first).to_contain_text("Done")
    expect(page.get_by_role("link", name="Continue with lesson 2")).to_be_visible()


@pytest.mark.parametrize("number", range(2, len(LESSONS) + 1))
def test_a_lesson_needs_no_server_and_fits_a_small_phone(visit, number):
    page = visit(f"learn?lesson={number}", **PHONE)
    page.context.set_offline(True)
    while not page.locator(".ending").count():
        part = page.locator(".step").last
        tap(part, "Show me")
        assert part.locator(".picture").bounding_box()["height"] < 700 - 90
        assert part.evaluate("node => node.scrollWidth <= node.clientWidth")
        tap(part, "Continue")
    expect(page.get_by_role("navigation", name="Where next").get_by_role("link")).to_have_count(3)


def test_a_double_tap_on_continue_presses_nothing_in_the_next_step(visit):
    page = visit("learn?lesson=5", **PHONE)
    first = page.locator(".step").first
    tap(first, "Show me")
    # The second tap comes as soon as the next step stands, on one of its options.
    page.evaluate("""() => new MutationObserver(() => requestAnimationFrame(() => {
      const option = document.querySelector('.step:nth-child(2) .options button');
      option.scrollIntoView({block: 'center'});
      const {x, y} = option.getBoundingClientRect();
      document.elementFromPoint(x + 9, y + 9).click();
      document.body.dataset.tapped = 'twice';
    })).observe(document.querySelector('.steps'), {childList: true})""")
    tap(first, "Continue")
    expect(page.locator("body")).to_have_attribute("data-tapped", "twice")
    second = page.locator(".step").nth(1)
    expect(second).to_have_attribute("data-state", "guessing")
    second.locator(".options button").first.tap()
    expect(second).to_have_attribute("data-state", "acting")


def test_the_start_page_has_the_singular_for_one_message(visit):
    page = visit("")
    threshold_slider(page).press("End")
    said = set()
    for _ in range(40):
        said.add(page.locator(".shares b").last.inner_text())
        threshold_slider(page).press("ArrowLeft")
    assert "Of the 1 that it flags, 1 really is spam." in said
    assert not [one for one in said if " 1 really are" in one or "Of the 0 " in one]


def test_sliders_and_the_strip_work_from_the_keyboard(visit):
    page = visit("learn?lesson=5&all=1")
    stricter = step(page, "precision")
    press(stricter, "It can also fall")
    stricter.get_by_role("slider").press("ArrowRight")
    expect(stricter.locator(".outcome")).to_contain_text("You guessed it")
    expect(stricter.locator(".bars")).to_contain_text("Precision 0.667")

    trade = step(page, "trade")
    press(trade, "It will fall")
    for _ in range(25):
        threshold_slider(trade).press("ArrowRight")
    expect(trade).to_have_attribute("data-state", "acting")
    for _ in range(10):
        threshold_slider(trade).press("ArrowRight")
    expect(trade).to_have_attribute("data-state", "done")
    assert float(metric(trade, "precision").inner_text()) >= 0.95


def test_progress_of_version_1_opens_and_damaged_progress_counts_as_none(visit):
    steps = {"fpr": {"done": True, "passed": True}, "gone": {"done": True}}
    kept = {
        "evallab.lesson:roc": json.dumps({"version": 1, "steps": steps, "share": 0.1, "at": 1}),
        "evallab.lesson:outcomes": "{",
        "evallab.lesson:accuracy": json.dumps({"version": 1, "steps": 7, "share": "x", "at": 9}),
    }
    page = visit("learn")
    page.evaluate("kept => Object.assign(localStorage, kept)", kept)
    page.reload()
    page.get_by_role("link", name="Continue with lesson 6").click()
    expect(page.locator(".step")).to_have_count(2)
    expect(step(page, "fpr")).to_have_attribute("data-state", "done")

    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Start this lesson again")
    expect(page.locator(".step")).to_have_count(1)
    expect(step(page, "fpr")).to_have_attribute("data-state", "acting")
