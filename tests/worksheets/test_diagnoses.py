"""A mistake is named only if it fits what was typed. Values are worked by hand."""

import re

import pytest

from evallab.worksheets import Verdict, freeze, mark
from evallab.worksheets.loading.library import sheet_from_argument
from tests.worksheets.samples import every_kind, feedback_on, small_sheet


def on_handout(question, typed, seed=0):
    return mark(freeze(sheet_from_argument("handout"), seed), {question: typed})[question]


def said(skill, typed, data):
    variant = freeze(small_sheet(f'ask = "{skill}", id = "q"', data=data))
    return mark(variant, {"x.q": typed})["x.q"]


def names(feedback):
    return [mistake.name for mistake in feedback.mistakes]


def test_a_cut_off_digit_is_not_taken_for_a_rare_mistake():
    assert freeze(sheet_from_argument("handout"), 4).keys["b.fpr"].text.startswith("15/80")
    feedback = on_handout("b.fpr", "0.18", seed=4)
    assert names(feedback) == ["Not rounded correctly"]
    assert "14/79" not in feedback.message
    for typed in ("14/79", "0.177"):
        assert names(on_handout("b.fpr", typed, seed=4)) == ["Misses and false alarms mixed up"]


def test_a_cut_off_digit_comes_before_a_common_mistake_that_fits_too():
    # Precision is 110/160 = 0.6875, and recall is 110/162 = 0.679.
    feedback = said("precision", "0.68", 'kind = "counts", tp = 110, fp = 50, fn = 52, tn = 900')
    assert names(feedback) == ["Not rounded correctly", "Precision and recall mixed up"]
    assert feedback.message.startswith(
        "More than one mistake gives this answer. Perhaps: 0.68 is close."
    )


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        *(
            (typed, ["The wrong cell above the line"])
            for typed in ("12/20", "12/(18+2)", "12/20 = 0.6")
        ),
        *((typed, ["Precision and recall mixed up"]) for typed in ("18/30", "18/(18+12)", "3/5")),
        *((typed, ["Precision and recall mixed up"]) for typed in ("0.6", "60%", "9/15")),
        ("24/40", []),
    ],
)
def test_typed_counts_decide_between_equal_values(typed, expected):
    feedback = on_handout("b.recall", typed)
    assert (feedback.verdict, names(feedback)) == (Verdict.WRONG, expected)


@pytest.mark.parametrize(
    ("question", "typed"),
    [("search.precision", "3/6"), ("search.recall", "0.6"), ("story.recall", "7/10")],
)
def test_precision_and_recall_are_called_mixed_up_and_no_matrix_is_blamed(question, typed):
    feedback = feedback_on(question, typed)
    assert names(feedback) == ["Precision and recall mixed up"]
    assert not {"matrix", "axis"} & {*feedback.message.lower().split()}


@pytest.mark.parametrize(
    ("question", "typed", "name"),
    [
        ("curve.roc_area", "1.77", "Not divided by two"),
        ("curve.roc_area", "3/80*7/20 + 9/80*25/20 + 68/80*38/20", "Not divided by two"),
        *(("a.precision", typed, "Top and bottom swapped") for typed in ("1.43", "10/7")),
        ("a.precision", "7/3", "Divided by only a part of the total"),
        ("a.precision", "1.6", None),
        ("a.precision", "13/9", None),
    ],
)
def test_what_exceeds_one_is_told_so_and_not_asked_for_a_percent_sign(question, typed, name):
    feedback = on_handout(question, typed)
    assert (feedback.verdict, names(feedback)) == (Verdict.WRONG, [name] if name else [])
    assert feedback.message.startswith("The correct answer cannot be more than one.")


def test_a_small_percentage_is_still_asked_about():
    data = 'kind = "counts", tp = 7, fp = 3, fn = 13, tn = 197'
    assert said("fpr", "1.5", data).verdict is Verdict.PERCENTAGE


def test_a_log_loss_may_exceed_one():
    feedback = said("log_loss", "1.9", 'kind = "scores", gold = [1, 0], scores = [0.9, 0.2]')
    assert (feedback.verdict, "more than one." in feedback.message) == (Verdict.WRONG, False)


def test_recall_over_the_misses_alone():
    assert on_handout("a.recall", "7/13").message.startswith(
        "7/13 divides only by the false negatives."
    )


def test_the_plain_average_is_offered_for_f_beta_too():
    # Both give 0.525 for β = 0.5: 1.5 · 0.7 · 0.35/(0.5 · 0.7 + 0.35).
    feedback = feedback_on("story.f_beta-0.5", "(0.7+0.35)/2")
    assert names(feedback) == ["β not squared", "The wrong kind of mean"]


def test_what_the_data_does_not_give_is_called_unknown():
    assert names(feedback_on("search.accuracy", "5/16")) == ["A number that cannot be known"]
    assert feedback_on("search.accuracy", "cannot be calculated").verdict is Verdict.RIGHT


def runs_of_three(text):
    words = re.findall(r"[a-z]+", text.lower())
    return set(zip(words, words[1:], words[2:], strict=False))


def test_an_explanation_does_not_repeat_its_headline():
    sheets = (every_kind(), sheet_from_argument("naive-bayes"), sheet_from_argument("calibration"))
    keys = [key for sheet in sheets for key in freeze(sheet).keys.values()]
    mistakes = [one for key in keys for one in getattr(key.rule, "all_mistakes", ())]
    assert len(mistakes) > 200
    repeated = {m.name for m in mistakes if runs_of_three(m.name) & runs_of_three(m.explanation)}
    assert repeated == set()
