"""Points in ROC space, typed and tapped. The handout's A is at (3/80, 7/20)."""

import json

import pytest

from evallab.worksheets import Verdict, freeze
from evallab.worksheets.loading.library import sheet_from_argument
from evallab.worksheets.marking.handins import read_hand_in
from tests.worksheets.samples import feedback_on, grid, score_of, tapped


def on_point(answer):
    return feedback_on("story.roc_point", answer)


@pytest.mark.parametrize(
    ("x", "y", "verdict", "mistakes"),
    [
        ("0.038", "35%", Verdict.RIGHT, []),
        ("0.03", "0.35", Verdict.WRONG, ["all-items"]),
        ("3/77", "7/20", Verdict.WRONG, ["odds"]),
        ("3/80", "0.7", Verdict.WRONG, ["transposed"]),
        ("0.05", "0.35", Verdict.WRONG, []),
        ("0.0375", "0.36", Verdict.WRONG, []),
        ("0.04", "0.35", Verdict.MORE_DIGITS, []),
        ("3/3+77", "0.35", Verdict.UNREADABLE, []),
    ],
)
def test_a_typed_point_is_judged_as_two_numbers(x, y, verdict, mistakes):
    feedback = on_point(grid(x0=x, y0=y))
    assert (feedback.verdict, [one.key for one in feedback.mistakes]) == (verdict, mistakes)


def test_a_tap_has_the_tolerance_of_its_chart():
    assert on_point(tapped("0.046", x0=0.08, y0=0.31)).verdict is Verdict.RIGHT
    assert on_point(tapped("0.03", x0=0.08, y0=0.31)).verdict is Verdict.WRONG


def test_no_tolerance_can_be_claimed_that_a_small_chart_would_not_give():
    assert on_point(tapped("0.9", x0=0.1, y0=0.35)).verdict is Verdict.WRONG


def test_a_rate_that_was_typed_over_a_tap_is_judged_as_typed():
    feedback = on_point(tapped(y0=0.34) | grid(x0=0.03))
    assert (feedback.verdict, feedback.fields) == (Verdict.WRONG, ("x0",))


@pytest.mark.parametrize(("more", "score"), [({}, 1), ({"marks_taps": True}, 0)])
def test_a_hand_in_that_does_not_mark_its_taps_keeps_their_point(more, score):
    sheet = sheet_from_argument("handout")
    (point,) = (one for one in freeze(sheet).paper.questions if one.id == "a.roc_point")
    saved = {"fingerprint": point.fingerprint, "answer": {"x0": "0.05", "y0": "0.34"}, **more}
    file = {"format": "evallab-hand-in", "version": 1, "sheet": "handout", "seed": 0}
    hand_in = read_hand_in(json.dumps(file | {"answers": {point.id: saved}}))
    assert score_of(sheet, hand_in)[0] == score
