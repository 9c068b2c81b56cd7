"""Points in ROC space on a phone. The handout's A is at (3/80, 7/20)."""

import json

from playwright.sync_api import expect

from evallab.worksheets import freeze
from evallab.worksheets.loading.library import sheet_from_argument
from evallab.worksheets.marking.handins import read_hand_in
from tests.browser.harness import Server
from tests.worksheets.browser_actions import (
    answer,
    download_hand_in,
    expect_verdict,
    field,
    press,
    question,
)
from tests.worksheets.samples import score_of

PHONE = {"size": (390, 664), "has_touch": True, "is_mobile": True}
HANDOUT = "worksheets?sheet=handout"
CORNER = """
format = 1
title = "Corner"

[[exercise]]
id = "x"
title = "Perfect"
data = { kind = "counts", tp = 9, fp = 0, fn = 0, tn = 11 }
question = [{ ask = "roc_point" }]
"""


def tap(form, fpr, tpr, off):
    """So many pixels to the right of a point, and below it. The axes run from -0.025 to 1.025."""
    overlay = form.locator(".overlay")
    overlay.evaluate("node => node.scrollIntoView({block: 'center'})")
    box = overlay.bounding_box()
    x = box["x"] + (fpr + 0.025) / 1.05 * box["width"]
    y = box["y"] + (1 - (tpr + 0.025) / 1.05) * box["height"]
    form.page.touchscreen.tap(x + off[0], y + off[1])


def score(page):
    hand_in = read_hand_in(download_hand_in(page, "Sam"))
    return score_of(sheet_from_argument("handout"), hand_in)[0]


def test_a_tap_may_be_off_by_a_finger_and_a_typed_rate_may_not(visit):
    page = visit(HANDOUT, **PHONE)
    point = question(page, "a.roc_point")
    for off, verdict in (((20, 0), "wrong"), ((9, -9), "right")):
        tap(point, 0.0375, 0.35, off)
        expect_verdict(point, "")
        press(point, "Check")
        expect_verdict(point, verdict)
    page.reload()
    expect(point).to_contain_text("The exact answer is (0.0375, 0.35)")
    tapped = field(point, "x0").input_value()
    assert 0.06 <= float(tapped) <= 0.08
    assert score(page) == 1

    answer(page, "a.roc_point", {"x0": tapped}, "wrong")
    page.reload()
    expect_verdict(point, "wrong")
    assert score(page) == 0


def test_a_tap_just_outside_a_corner_lands_on_it(visit, tmp_path):
    (tmp_path / "corner.toml").write_text(CORNER)
    with Server("--worksheets", tmp_path) as server:
        point = question(visit("worksheets?sheet=corner", on=server, **PHONE), "x.roc_point")
        tap(point, 0, 1, (-14, -14))
        expect(field(point, "x0")).to_have_value("0")
        expect(field(point, "y0")).to_have_value("1")


def test_a_point_that_was_saved_without_its_tolerance_stays_right(visit):
    paper = freeze(sheet_from_argument("handout")).paper
    (asked,) = (one for one in paper.questions if one.id == "a.roc_point")
    key = f'evallab.answer:["handout",0,"a.roc_point","{asked.fingerprint}"]'
    saved = {"version": 1, "answer": {"x0": "0.05", "y0": "0.34"}, "checked": True, "attempts": 1}
    page = visit(HANDOUT)
    page.evaluate("([key, saved]) => localStorage.setItem(key, saved)", [key, json.dumps(saved)])
    page.reload()
    point = question(page, "a.roc_point")
    expect(point).to_contain_text("Your tap is close enough")
    expect(field(point, "x0")).to_have_value("0.05")
    assert score(page) == 1
