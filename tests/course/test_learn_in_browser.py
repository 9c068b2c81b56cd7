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
    expect(sorting.locator(".move-hint")).to_contain_text("This message is spam.")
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
    expect(boxing.locator('.box[data-kind="fp"] .genuine')).to_have_count(2)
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


# From the top of a picture's task to the bottom of its last control.
FITS = """(picture) => {
  const room = innerHeight - document.querySelector('.masthead').offsetHeight;
  const step = picture.closest('.step');
  return picture.offsetHeight <= room - 24 && step.scrollWidth <= step.clientWidth;
}"""


@pytest.mark.parametrize("lesson", [lesson.key for lesson in LESSONS])
@pytest.mark.parametrize("width", [360, 390])
def test_a_lesson_needs_no_server_and_each_control_shares_the_screen_with_its_picture(
    visit, lesson, width
):
    page = visit(f"learn?lesson={lesson}", **{**PHONE, "size": (width, 664)})
    page.context.set_offline(True)
    while not page.locator(".ending").count():
        part = page.locator(".step").last
        picture, key = part.locator(".picture"), part.get_attribute("data-step")
        if part.locator(".guess").count():
            part.locator(".options button").first.dispatch_event("click")
            expect(picture).to_be_in_viewport(ratio=0.99)
        assert picture.evaluate(FITS), key
        part.get_by_role("button", name="Show me").dispatch_event("click")
        assert picture.evaluate(FITS), key
        part.get_by_role("button", name="Continue").dispatch_event("click")
    expect(page.get_by_role("navigation", name="Where next").get_by_role("link")).to_have_count(3)


def test_the_start_page_has_the_line_and_all_that_it_changes_on_a_phones_first_screen(visit):
    page = visit("", **{**PHONE, "size": (390, 664)})
    for part in (".way-in", ".strip", ".trays", ".shares"):
        expect(page.locator(f".view-start {part}")).to_be_in_viewport(ratio=1)
    spam_folder = page.locator(".tray").last
    # Counted in inbox.csv: the Keyword filter's scores of 0.5 and more, then of 0.4 and more.
    expect(spam_folder.locator(".spam")).to_have_count(7)
    expect(spam_folder.locator(".genuine")).to_have_count(6)
    for _ in range(10):
        threshold_slider(page).press("ArrowLeft")
    expect(spam_folder.locator(".spam")).to_have_count(9)
    expect(page.locator('.on-axis [data-kind="tp"]')).to_have_count(9)
    expect(metric(page, "recall")).to_have_text("0.818")


@pytest.mark.parametrize(("motion", "moving"), [("no-preference", ["1"]), ("reduce", [])])
def test_a_sorted_message_travels_to_its_place_unless_motion_is_reduced(visit, motion, moving):
    page = visit("learn?lesson=outcomes", **{**PHONE, "reduced_motion": motion})
    spam = page.get_by_role("button", name="Spam", exact=True)
    assert moving == spam.evaluate("""(button) => {
      button.click();
      return document.getAnimations().flatMap(({ effect }) => effect.target.dataset.item ?? []);
    }""")
    expect(page.locator(".tray").last.locator(".spam")).to_have_count(1)


def test_a_tap_on_a_new_term_shows_its_definition(visit):
    page = visit("learn?lesson=accuracy", **PHONE)
    page.locator("dfn").get_by_role("button", name="metric").tap()
    expect(page.get_by_role("dialog", name="Metric")).to_be_visible()


def test_a_lesson_finished_in_other_words_and_with_fewer_steps_stays_finished(visit):
    passed = {"done": True, "passed": True}
    keys = ("precision", "recall", "cheat", "undefined", "true-negatives", "which")
    saved = {
        "precision_recall": dict.fromkeys(keys, passed),
        "f_scores": {"average": {**passed, "guess": "The one that flags everything"}},
    }
    kept = {
        f"evallab.lesson:{key}": json.dumps({"version": 1, "steps": steps, "share": share, "at": 1})
        for (key, steps), share in zip(saved.items(), (1, 0.1), strict=True)
    }
    page = visit("learn")
    page.evaluate("kept => Object.assign(localStorage, kept)", kept)
    page.goto(f"{page.url}?lesson=4")
    expect(step(page, "average").locator(".outcome")).to_have_text("Your guess was correct.")
    page.goto(page.url.replace("lesson=4", "lesson=3"))
    expect(page.locator(".ending")).to_be_attached()
    page.get_by_role("link", name="All lessons").click()
    expect(page.locator(".view-contents li").nth(2)).to_contain_text("Done")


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
    assert "In the spam folder, 1 of 1 is really spam." in said
    assert not [one for one in said if ", 1 of 2 are" in one or " of 0 " in one]


def test_sliders_and_the_strip_work_from_the_keyboard(visit):
    page = visit("learn?lesson=5&all=1")
    stricter = step(page, "precision")
    press(stricter, "It can also fall")
    stricter.get_by_role("slider").press("ArrowRight")
    expect(stricter.locator(".outcome")).to_contain_text("Your guess was correct")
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
    page.get_by_role("link", name="Continue with lesson 7").click()
    expect(page.locator(".step")).to_have_count(2)
    expect(step(page, "fpr")).to_have_attribute("data-state", "done")

    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Start this lesson again")
    expect(page.locator(".step")).to_have_count(1)
    expect(step(page, "fpr")).to_have_attribute("data-state", "acting")
