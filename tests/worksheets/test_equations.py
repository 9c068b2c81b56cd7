"""Answers with working. The verdicts are the curriculum's, or worked by hand."""

import pytest

from evallab.worksheets import NumberInput, Verdict, freeze, judge_form, mark
from evallab.worksheets.loading.library import sheet_from_argument
from tests.worksheets.samples import feedback_on, grid

THREE_STRIPS = (
    "(0.0375 - 0) * (0 + 0.35) / 2 + (0.15 - 0.0375) * (0.35 + 0.9) / 2 "
    "+ (1 - 0.15) * (0.9 + 1) / 2"
)


@pytest.mark.parametrize(
    ("question", "typed"),
    [
        *(("story.accuracy", f"84/100 = {side}") for side in ("0.9", "0.85", "1", "8.4%", "84")),
        *(("story.fpr", f"3/80 = {side}") for side in ("0.03", "0", "0.0", "0.0370", "3/79")),
        *(("story.fpr", typed) for typed in ("3/77 = 0.038", "3/80=0", "3/80 (0.03)")),
        *(("story.precision", typed) for typed in ("7/20=0.7", "0.35 = 0.7", "7/20 -> 70%")),
        *(("story.precision", typed) for typed in ("7/(7+13) = 7/10 = 0.7", "7/0 = 0.7")),
        ("story.precision", "P = 7/10 = 0.7 = 7%"),
        ("story.f1", "(0.7+0.35)/2 = 0.467"),
        ("story.f1", "7/15 = 0.466"),
        ("story.f1", "1e99^4/7 = 0.467"),
        ("more.fn", "20-8 = 13"),
        ("none.precision", "0/5 = undefined"),
        ("none.recall", "0/0 = 0"),
        ("story.matrix", grid(tp=7, fp=3, fn=13, tn="80-2 = 77")),
        ("story.roc_point", grid(x0="3/20 = 0.0375", y0="0.35")),
    ],
)
def test_sides_that_differ_are_not_right(question, typed):
    assert not feedback_on(question, typed).credited


@pytest.mark.parametrize("typed", ["3/79 = 0.038", "3/79*100 = 3.8%", "3/79*100% = 3.8%"])
def test_wrong_working_is_not_saved_by_a_result_that_rounds_like_the_key(typed):
    assert feedback_on("story.fpr", typed).verdict is Verdict.WRONG


@pytest.mark.parametrize("typed", ["3/6 ÷ 5/6", "3/6 : 5/6", "1/2 / 5/6 = 0.6", "%60"])
def test_one_fraction_over_another_and_a_percent_sign_in_front(typed):
    assert feedback_on("die.probability-even-high", typed).verdict is Verdict.RIGHT


def test_a_fraction_of_wrong_counts_does_not_pass_for_working_from_rounded_rates():
    # 90 of the 585 flagged are ill. The sheet's solutions print P(flagged) as 0.059.
    variant = freeze(sheet_from_argument("probability"))
    (name,) = (name for name, key in variant.keys.items() if key.text.startswith("90/585"))
    assert mark(variant, {name: "0.9*0.01/0.059"})[name].verdict is Verdict.RIGHT
    feedback = mark(variant, {name: "90/590"})[name]
    assert feedback.message == "The value is close. Check which counts you used."


def test_every_likely_bracketing_is_offered():
    assert "(1+2)/7/2 or (1+2/7)/2" in feedback_on("story.precision", "1+2/7/2").message


def test_the_student_is_told_what_the_working_comes_to():
    feedback = feedback_on("story.accuracy", "84/100 = 0.9")
    assert feedback.message == "The two sides are not equal: 84/100 is 0.84, not 0.9."
    assert not feedback.costs_attempt
    assert judge_form(NumberInput(""), "84/100 = 0.9").message == feedback.message


def test_a_mistake_in_the_working_is_named():
    feedback = feedback_on("story.fpr", "3/77 = 0.038")
    assert (feedback.verdict, [one.key for one in feedback.mistakes]) == (Verdict.WRONG, ["odds"])
    assert feedback.message.startswith("The two sides are not equal: 3/77 is 0.038961, not 0.038.")


@pytest.mark.parametrize(
    ("question", "typed"),
    [
        *(("story.recall", f"7/20 {arrow} 0.35") for arrow in ("->", "=>", "-->", "→", "⇒", "≈")),
        *(("story.recall", typed) for typed in ("7/20 = 0.4", "7/20 = 0.3", "0.35 = 7/20")),
        *(("story.precision", typed) for typed in ("TP/(TP+FP) = 7/(7+3) = 7/10 = 0.7 = 70%",)),
        *(("story.precision", typed) for typed in ("7/7+3 = 0.7", "7+3 = 10, so 7/10 = 0.7")),
        *(("story.f1", typed) for typed in ("7/15 = 0.4666666", "7/15 = 0.466...", "0.47 = 7/15")),
        *(("story.f1", typed) for typed in ("2*70*35/(70+35) = 46.7%", "P=0.7, R=0.35, F1=0.467")),
        ("lists.f1-Program 2--1", "2*(2/3)*1/(2/3+1) = 1.33/1.67 = 0.8"),
        *(("guess.accuracy-uniform", typed) for typed in ("33 1/3%", "33 1/3 %", "33⅓%")),
        *(("none.precision", typed) for typed in ("0/0 = undefined", "0/(0+0) -> undefined")),
        ("more.fn", "20-7 = 13"),
    ],
)
def test_sides_that_agree_are_right(question, typed):
    assert feedback_on(question, typed).verdict is Verdict.RIGHT


@pytest.mark.parametrize(
    "typed",
    [
        f"{THREE_STRIPS} = 0.0065625 + 0.0703125 + 0.8075 = 0.884375",
        f"{THREE_STRIPS} = 0.007 + 0.070 + 0.808",
        f"{THREE_STRIPS} = 0.88",
        "½ 0,0375 x 0,35 + ½ 0,1125 x (0,35 + 0,9) + ½ 0,85 x (0,9 + 1)",
        "(3/80)(7/20)/2 + (12/80 - 3/80)(7/20 + 18/20)/2 + (1 - 12/80)(18/20 + 1)/2",
    ],
)
def test_three_trapezoids_are_read(typed):
    marked = mark(freeze(sheet_from_argument("handout")), {"curve.roc_area": typed})
    assert marked["curve.roc_area"].verdict is Verdict.RIGHT
