"""A goal reads as a sentence, in the question and in the feedback."""

import pytest

from evallab.worksheets import freeze, mark
from tests.worksheets.samples import grid, small_sheet

SCORES = 'kind = "scores", gold = [1, 0, 1, 0], scores = [0.9, 0.7, 0.4, 0.1]'


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ('goal = ["recall >= 0.9"]', "the recall is at least 0.9"),
        ('best = "f1"', "F1 is as high as possible"),
        (
            'goal = ["recall >= 1"], best = "fpr"',
            "the recall is exactly 1, and the false positive rate is as low as possible",
        ),
        (
            'goal = ["fp <= 1", "accuracy > 0.6"]',
            "the number of false positives is at most 1 and the accuracy is above 0.6",
        ),
    ],
)
def test_a_threshold_goal(keys, words):
    (question,) = freeze(small_sheet(f'ask = "threshold", {keys}', data=SCORES)).paper.questions
    assert question.prompt == f"Set the threshold so that {words}."


def test_a_matrix_goal_with_its_feedback_and_hint():
    variant = freeze(small_sheet('ask = "edit", goal = ["f1 > 0.9"], same_items = true'))
    assert variant.paper.questions[0].prompt == (
        "Edit the matrix so that F1 is above 0.9. Keep the 20 positives and the 80 negatives."
    )
    said = mark(variant, {"x.edit": grid(tp=7, fp=3, fn=13, tn=77)})["x.edit"].message
    assert said == "F1 is 14/30 = 0.467. It must be above 0.9."
    assert variant.keys["x.edit"].hints[2].text.startswith("F1 depends on TP, FP and FN.")
