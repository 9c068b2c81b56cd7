"""A finger on a phone, by real touch events."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import metric, threshold_slider, wait_for_charts
from tests.worksheets.browser_actions import answer, expect_progress, question, scroll_position
from tests.your_data.browser_actions import move_to

PHONE = {"size": (390, 664), "has_touch": True, "is_mobile": True}
# Not `:visible`: a slow device hides the marks that are off screen, so that list would change.
SURFACES = ".track, .grip, .draggable, .draggable .point:not([hidden]), input[type=range]"
STATE = """() => [
  location.href,
  JSON.stringify(localStorage),
  [...document.querySelectorAll('input')].map((input) => input.value),
  [...document.querySelectorAll('.mark, .grip')].map((mark) => mark.hidden || mark.style.translate),
  document.querySelector('.stMain').textContent,
]"""
TOO_SMALL = """() => [...document.querySelectorAll('button, a.button, select, summary, input')]
  .filter((node) => node.checkVisibility())
  .map((node) => node.matches('[type=radio], [type=checkbox]') ? node.closest('label') : node)
  .filter((node) => node.offsetWidth > 1 && Math.min(node.offsetWidth, node.offsetHeight) < 44)
  .map((node) => node.outerHTML)"""


class Finger:
    def __init__(self, page):
        self.session = page.context.new_cdp_session(page)

    def stroke(self, locator, by, end="touchEnd", at=0.5):
        """From a share of the element's width, in pixels. Returns where the page stood before."""
        locator.evaluate("node => node.scrollIntoView({block: 'center'})")
        expect(locator).to_be_visible()
        expect(locator).to_be_in_viewport()
        box = locator.bounding_box()
        x, y = box["x"] + at * box["width"], box["y"] + box["height"] / 2
        start = scroll_position(locator.page)
        self.send("touchStart", {"x": x, "y": y})
        for share in (0.04, 0.1, 0.5, 1):
            self.send("touchMove", {"x": x + share * by[0], "y": y + share * by[1]})
        # A finger that rests before it lifts leaves the page no glide.
        locator.page.wait_for_timeout(100)
        self.send(end)
        return start

    def send(self, kind, *points):
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def expect_nothing_to_change(page, surfaces):
    wait_for_charts(page)
    finger, before = Finger(page), page.evaluate(STATE)
    assert surfaces.count() > 0
    for surface in surfaces.all():
        start = finger.stroke(surface, (12, -120), at=0.3)
        page.wait_for_function(f"document.querySelector('.stMain').scrollTop > {start + 30}")
        finger.stroke(surface, (90, 5), end="touchCancel", at=0.3)
    # A cancelled drag may have asked the server already, and is then undone by its next reply.
    page.wait_for_timeout(400)
    page.wait_for_function(f"before => String(({STATE})()) === String(before)", arg=before)
    expect(page.locator(".pending, [data-pending]")).to_have_count(0)


@pytest.mark.parametrize(
    "link",
    [
        "threshold?t=0.35",
        "base-rates",
        "costs",
        "f-scores?beta=1.234",
        "probability",
    ],
)
def test_a_scroll_or_a_cancelled_drag_changes_nothing(visit, link):
    page = visit(link, **PHONE)
    expect_nothing_to_change(page, page.locator(SURFACES))


def test_a_cancelled_drag_is_undone_off_screen_too_on_a_slow_phone(visit):
    page = visit("threshold?t=0.35", **PHONE)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    expect_nothing_to_change(page, page.locator(SURFACES))


def test_a_scroll_through_a_worksheet_leaves_its_answers(visit):
    page = visit("worksheets?sheet=roc-curves", **PHONE)
    for name, typed in {"fawcett.threshold": ["0.54"], "fawcett.point": ["0.1", "0.5"]}.items():
        form = page.locator(f'[data-question="{name}"]')
        for field, text in zip(form.locator("input").all(), typed, strict=True):
            field.fill(text)
        page.keyboard.press("Enter")
    expect_progress(page, "2 of 15 done")
    expect(page.locator(".waiting:not(:empty)")).to_have_count(0)
    expect_nothing_to_change(page, page.locator(SURFACES))
    page.reload()
    expect_progress(page, "2 of 15 done")


def test_feedback_comes_into_view_and_back_returns_to_it(visit):
    page = visit("worksheets?sheet=handout", **PHONE)
    question(page, "a.precision").evaluate("form => form.scrollIntoView({block: 'end'})")
    feedback = answer(page, "a.precision", "0.35", "wrong").locator("div.feedback")
    expect(feedback).to_be_in_viewport(ratio=0.99)
    move_to(page, "glossary")
    page.go_back()
    expect(question(page, "a.precision")).to_be_in_viewport()


def test_a_tap_and_a_sideways_drag_still_move_things(visit):
    page = visit("costs", **PHONE)
    threshold_slider(page).tap()
    expect(threshold_slider(page)).to_have_attribute("aria-valuenow", "0.5")
    Finger(page).stroke(page.get_by_label("Cost of a false alarm"), (-170, 10), at=0.9)
    expect(page.get_by_label("Cost of a false alarm")).to_have_attribute("aria-valuetext", "1")
    page.wait_for_url("**alarm=1*")


@pytest.mark.parametrize(
    ("link", "controls", "keys"),
    [
        ("threshold?data=spam", ["Play"], ["precision", "f1"]),
        ("base-rates", ["Prevalence", "Recall (sensitivity)", "Specificity"], ["precision"]),
        ("costs", ["Cost of a miss"], ["cost"]),
        ("calibration", ["Raise each score to the power"], ["brier", "roc_auc"]),
        ("search", ["5 photos", "photo 1", "photo 30"], ["precision", "recall"]),
        ("matrix", ["true negatives"], ["recall"]),
    ],
)
def test_a_control_fits_a_finger_and_one_screen_with_its_number(visit, link, controls, keys):
    page = visit(link, **PHONE)
    for name in controls:
        control = page.locator(f'[name="{name}"]').last
        control.evaluate("node => node.scrollIntoView({block: 'center'})")
        for key in keys:
            boxes = control.bounding_box(), metric(page, key).bounding_box()
            # What the menu leaves of the screen, less the control's own height.
            assert abs(boxes[0]["y"] - boxes[1]["y"]) < 664 - 88 - 44, (name, key)
    assert page.evaluate(TOO_SMALL) == []
