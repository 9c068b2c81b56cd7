"""Values from the two lectures and from the literature."""

import math
from fractions import Fraction
from itertools import permutations

import numpy as np
import pytest

from evalcore import ConfusionMatrix, Counts, Sweep, Undefined, area_under_points, wilson_interval
from tests.evalcore.examples import FAWCETT_GOLD, FAWCETT_SCORES, HANDOUT_A, HANDOUT_B


@pytest.mark.parametrize(
    ("gold", "system", "accuracy", "error"),
    [
        ([1, 0, -1, -1], [1, -1, 1, 0], "1/4", "3/4"),
        ([1, 0, 1], [0, 0, 1], "2/3", "1/3"),
        (list("fmumf"), list("mfumf"), "3/5", "2/5"),
    ],
)
def test_accuracy_and_error_of_label_lists(gold, system, accuracy, error):
    matrix = ConfusionMatrix.from_labels(gold, system)
    assert (str(matrix.accuracy), str(matrix.error_rate)) == (accuracy, error)


def test_answering_the_big_class_is_accurate_and_no_better_than_chance():
    matrix = ConfusionMatrix([[90, 0, 0], [6, 0, 0], [4, 0, 0]])
    assert (matrix.accuracy, matrix.balanced_accuracy, matrix.kappa) == (0.9, Fraction(1, 3), 0)


@pytest.mark.parametrize(
    ("system", "expected"),
    [
        ([1, 0, -1, 1, 1, 0, 1, 1], ["1/1", "1/2", "2/3"]),
        ([1, 0, -1, 1, -1, 0, -1, 1], ["2/3", "2/2", "4/5"]),
    ],
)
def test_sentiment_programs_differ_on_one_class_only(system, expected):
    matrix = ConfusionMatrix.from_labels([1, 0, -1, 1, 1, 0, -1, 1], system)
    counts = matrix.one_vs_rest(-1)
    assert str(matrix.accuracy) == "7/8"
    assert [str(value) for value in (counts.precision, counts.recall, counts.f1)] == expected


@pytest.mark.parametrize(
    ("counts", "totals", "rates"),
    [
        (HANDOUT_A, [80, 20, 90, 10], ["7/10", "7/20", "3/80", "84/100"]),
        (HANDOUT_B, [80, 20, 70, 30], ["18/30", "18/20", "12/80", "86/100"]),
    ],
)
def test_handout(counts, totals, rates):
    sums = ("negatives", "positives", "predicted_negatives", "predicted_positives")
    assert [getattr(counts, name) for name in sums] == totals
    assert [str(counts.rate(key)) for key in ("precision", "recall", "fpr", "accuracy")] == rates


def test_area_under_the_handouts_points_in_either_order():
    points = [(counts.fpr, counts.recall) for counts in (HANDOUT_A, HANDOUT_B)]
    assert area_under_points(points) == area_under_points(points[::-1]) == Fraction("0.884375")


def test_f_measures_of_handout_a():
    assert HANDOUT_A.f1 == HANDOUT_A.f_beta(1) == Fraction(7, 15)
    assert HANDOUT_A.f_beta(2) == Fraction(7, 18)
    assert HANDOUT_A.f_beta(0.5) == Fraction(7, 12)


def test_values_behind_the_known_mistakes_on_handout_a():
    a, matrix = HANDOUT_A, ConfusionMatrix([[77, 3], [13, 7]])
    rates = [str(rate) for rate in (a.npv, a.prevalence, a.specificity, a.error_rate)]
    assert rates == ["77/90", "20/100", "77/80", "16/100"]
    assert (a.precision + a.recall) / 2 == Fraction("0.525")
    precision, recall = matrix.macro_precision, matrix.macro_recall
    assert float(2 * precision * recall / (precision + recall)) == pytest.approx(0.712, abs=5e-4)
    assert (f"{matrix.macro_f1:.3f}", matrix.micro_f1) == ("0.686", 0.84)
    assert f"{area_under_points([(a.fpr, a.recall)]):.3f}" == "0.656"


@pytest.mark.parametrize("tn", [0, 10**6])
@pytest.mark.parametrize(
    ("returned", "right", "expected"), [(5, 3, "3/5 3/6"), (16, 5, "5/16 5/6")]
)
def test_photo_search_needs_no_true_negatives(returned, right, expected, tn):
    counts = Counts(tp=right, fp=returned - right, fn=6 - right, tn=tn)
    assert f"{counts.precision} {counts.recall}" == expected


def test_precision_can_fall_as_the_threshold_rises():
    sweep = Sweep.from_scores(FAWCETT_GOLD, FAWCETT_SCORES)
    assert (str(sweep.at(0.54).precision), str(sweep.at(0.7).precision)) == ("5/6", "2/3")


def test_auc_1_can_go_with_errors_at_one_half():
    sweep = Sweep.from_scores([1, 0], [0.4, 0.1])
    assert (sweep.roc_auc, sweep.at(0.5).fn) == (1, 1)


def test_fawcett_2006_figure_3():
    sweep = Sweep.from_scores(FAWCETT_GOLD, FAWCETT_SCORES)
    best = sweep.at(0.54)
    assert sweep.best_threshold("accuracy") == 0.54
    assert (best.accuracy, best.fpr, best.recall, sweep.roc_auc) == (0.7, 0.1, 0.5, 0.68)


def test_jurafsky_and_martin_email_triage():
    system_rows = np.array([[8, 10, 1], [5, 60, 50], [3, 30, 200]])
    matrix = ConfusionMatrix(system_rows.T, ["urgent", "normal", "spam"])
    each = [f"{matrix.one_vs_rest(label).precision:.2f}" for label in matrix.classes]
    assert each == ["0.42", "0.52", "0.86"]
    assert f"{matrix.macro_precision:.2f} {matrix.micro_precision:.2f}" == "0.60 0.73"


def test_newcombe_1998():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=5e-5)
    assert wilson_interval(0, 20) == (0, pytest.approx(0.1611, abs=5e-5))


def test_ties_in_every_row_order():
    for rows in set(permutations([(1, 0.8), (1, 0.4), (0, 0.4), (1, 0.4), (0, 0.4), (0, 0.1)])):
        sweep = Sweep.from_scores(*zip(*rows, strict=True))
        assert (str(sweep.roc_auc), str(sweep.average_precision)) == ("7/9", "11/15")


def test_nothing_flagged():
    counts = Counts(tp=0, fp=0, fn=2, tn=5)
    assert counts.precision == Undefined("nothing was predicted positive")
    assert math.isnan(counts.precision)
    assert (counts.recall, counts.f1) == (0, 0)


def test_only_one_class_present():
    assert Sweep.from_scores([1, 1], [0.2, 0.7]).roc_auc == Undefined("no item is truly negative")
    assert Sweep.from_scores([0, 0], [0.2, 0.7]).roc_auc == Undefined("no item is truly positive")


@pytest.mark.parametrize("number", [float, np.float64, np.float32, np.float16])
@pytest.mark.parametrize("column", [list, np.array])
def test_a_score_equal_to_the_threshold_is_positive(number, column):
    tenths = [i / 10 for i in range(11)]
    sweep = Sweep.from_scores([1] * 11, column([number(tenth) for tenth in tenths]))
    assert [sweep.at(tenth).tp for tenth in tenths] == list(range(11, 0, -1))


def test_average_precision_of_one_big_tie_is_no_trapezoid():
    assert Sweep.from_scores([1] + [0] * 9, [0.5] * 10).average_precision == Fraction(1, 10)


def test_macro_f1_is_the_mean_of_the_classes_f1():
    assert ConfusionMatrix.from_labels(list("aaaab"), list("abbbb")).macro_f1 == Fraction(2, 5)


@pytest.mark.parametrize("integer", [int, np.int32, np.int64])
def test_mcc_does_not_overflow(integer):
    right, wrong = integer(60_000), integer(20_000)
    assert Counts(tp=right, tn=right, fp=wrong, fn=wrong).mcc == 0.5
    assert ConfusionMatrix(np.array([[right, wrong], [wrong, right]])).mcc == 0.5


def test_scores_that_rank_the_wrong_way_are_not_flipped():
    assert Sweep.from_scores(FAWCETT_GOLD, [-score for score in FAWCETT_SCORES]).roc_auc == 0.32
