"""The mistakes that steer no draw and cost no right answer. Expected values are worked by hand."""

import pytest

from evallab.worksheets import Verdict, freeze, mark
from evallab.worksheets.loading.library import sheet_from_argument
from tests.worksheets.samples import HANDOUT_A, small_sheet


def said(skill, answer, data=HANDOUT_A):
    variant = freeze(small_sheet(f'ask = "{skill}", id = "q"', data=data))
    return mark(variant, {"x.q": answer})["x.q"]


def counts(tp, fp, fn, tn):
    return f'kind = "counts", tp = {tp}, fp = {fp}, fn = {fn}, tn = {tn}'


def keys(feedback):
    return [mistake.key for mistake in feedback.mistakes]


@pytest.mark.parametrize(
    ("skill", "answer", "opening", "lit"),
    [
        ("recall", "13/20", "13/20 has the false negatives on top. Recall counts", "fn"),
        ("recall", "65%", "65% = 13/20 has the false negatives on top.", "fn"),
        ("precision", "0.3", "0.3 = 3/10 has the false positives on top.", "fp"),
        ("npv", "0.14", "0.14 ≈ 13/90 has the false negatives on top.", "fn"),
        ("accuracy", "77/100", "77/100 leaves out the true positives.", "tn"),
        ("accuracy", "0.07", "0.07 = 7/100 leaves out the true negatives.", "tp"),
        ("error_rate", "3/100", "3/100 leaves out the false negatives.", "fp"),
        ("error_rate", "13/100", "13/100 leaves out the false positives.", "fn"),
        ("prevalence", "7/100", "7/100 leaves out the false negatives.", "tp"),
    ],
)
def test_the_wrong_cells_on_top_are_named_and_lit(skill, answer, opening, lit):
    feedback = said(skill, answer)
    assert feedback.verdict is Verdict.WRONG
    assert feedback.message.startswith(opening)
    assert lit in feedback.lights.numerator


@pytest.mark.parametrize(
    ("skill", "answer"), [("fpr", "77/80"), ("specificity", "3/80"), ("fnr", "7/20")]
)
def test_a_complement_is_named_once(skill, answer):
    assert keys(said(skill, answer)) == ["complement"]


def test_an_area_without_its_last_strip():
    # 0.0375 · 0.35/2 + 0.1125 · (0.35 + 0.9)/2 = 0.076875
    marked = mark(freeze(sheet_from_argument("handout")), {"curve.roc_area": "0.077"})
    message = "0.077 leaves out the last strip, from (0.15, 0.9) to (1, 1)."
    assert marked["curve.roc_area"].message == message


def test_an_answer_that_one_of_them_gives_too_is_right():
    assert said("recall", "0.5", counts(10, 3, 10, 77)).verdict is Verdict.RIGHT
    rare = counts(2, 3, 5, 990)
    assert said("accuracy", "0.99", rare).verdict is Verdict.RIGHT
    assert keys(said("accuracy", "990/1000", rare)) == ["tp-forgotten"]


def test_another_mistake_that_fits_comes_first():
    # The specificity is 52/80, and so equals 13/20.
    data = counts(7, 28, 13, 52)
    assert keys(said("recall", "0.65", data)) == ["other-class", "wrong-cell"]
    assert keys(said("recall", "52/80", data)) == ["other-class"]


def test_a_question_back_still_costs_no_try():
    assert said("recall", "65").verdict is Verdict.PERCENTAGE


def test_exports_leave_out_one_that_rounds_like_the_answer():
    rule = (
        freeze(small_sheet('ask = "accuracy"', data=counts(2, 3, 5, 990))).keys["x.accuracy"].rule
    )
    exported = [mistake.key for mistake in rule.exported_mistakes]
    assert exported == ["complement", "upside-down", "tn-forgotten"]
