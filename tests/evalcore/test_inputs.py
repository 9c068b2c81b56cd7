"""The containers that evalcore takes, and what it says about those it cannot use."""

import math
import re

import numpy as np
import pandas as pd
import pytest

from evalcore import (
    ConfusionMatrix,
    Counts,
    Pairing,
    Ratio,
    Sweep,
    area_under_points,
    auc_interval,
    baselines,
    compare_aucs,
    wilson_interval,
)
from tests.evalcore.examples import HANDOUT_A

from_labels, from_scores = ConfusionMatrix.from_labels, Sweep.from_scores
GOLD, PREDICTED, SCORES = [1, 1, 0, 1, 0, 0], [1, 0, 0, 0, 0, 1], [0.8, 0.7, 0.7, 0.7, 0.7, 0.1]
SWEEP = from_scores(GOLD, SCORES)

CONTAINERS = {
    "list": list,
    "tuple": tuple,
    "iterator": iter,
    "array": np.array,
    "object array": lambda values: np.array(values, dtype=object),
    "array scalars": lambda values: list(np.array(values)),
    "Series": pd.Series,
    "reversed index": lambda values: pd.Series(values, index=range(len(values), 0, -1)),
    "repeated index": lambda values: pd.Series(values, index=["x"] * len(values)),
    "categorical": lambda values: pd.Series(values, dtype="category"),
    "nullable": lambda values: pd.Series(values).convert_dtypes(),
    "Arrow": lambda values: pd.Series(values).convert_dtypes(dtype_backend="pyarrow"),
    "Index": pd.Index,
    "one column": lambda values: np.array(values).reshape(-1, 1),
    "DataFrame": lambda values: pd.DataFrame({"only": values}),
}
each_container = pytest.mark.parametrize("wrap", CONTAINERS.values(), ids=CONTAINERS)


@each_container
@pytest.mark.parametrize("classes", [(0, 1), (False, True), (-1.0, 2.5), ("NA", "None")])
def test_any_container_and_kind_of_label_gives_the_same_result(wrap, classes):
    gold, predicted = ([classes[i] for i in column] for column in (GOLD, PREDICTED))
    expected = ConfusionMatrix([[2, 1], [2, 1]], classes)
    assert from_labels(wrap(gold), pd.Series(predicted)) == expected
    assert from_labels(gold, wrap(predicted), wrap(classes)) == expected
    counts = Counts(tp=1, fp=1, fn=2, tn=2)
    assert Counts.from_labels(wrap(gold), wrap(predicted), classes[1]) == counts
    assert Pairing.from_labels(wrap(gold), wrap(predicted), wrap(gold)).only_second == 3
    sweep = from_scores(wrap(gold), wrap(SCORES), classes[1])
    assert (str(sweep.roc_auc), sweep.at(0.7)) == ("7/9", Counts(tp=3, fp=2, fn=0, tn=1))
    assert compare_aucs(wrap(gold), wrap(SCORES), wrap(SCORES), classes[1]).p_value == 1


@each_container
def test_a_gap_is_reported_with_its_position(wrap):
    for labels in ([1, 0, None], ["a", "b", None], [True, False, None], [1.0, 0.0, math.nan]):
        with pytest.raises(ValueError, match="gold has no label at position 2"):
            from_labels(wrap(labels), [1, 0, 1])
    with pytest.raises(ValueError, match="score at position 1 is NaN"):
        from_scores([1, 0, 1], wrap([0.5, None, 0.2]))


@pytest.mark.parametrize("dtype", ["float32", "Float32", "float32[pyarrow]"])
def test_single_precision_scores_meet_the_threshold_they_print_as(dtype):
    assert from_scores(GOLD, pd.Series(SCORES, dtype=dtype)).at(0.7).tp == 3


def test_the_callers_arrays_stay_as_they_are():
    gold, scores = np.array(GOLD), np.array(SCORES)
    compare_aucs(gold, scores, scores[::-1])
    assert (gold.tolist(), scores.tolist()) == (GOLD, SCORES)


def test_labels_that_cannot_be_sorted_keep_their_order_and_type():
    assert from_labels(["b", 1], ["b", "a"]).classes == ("b", 1, "a")


@pytest.mark.parametrize("count", [7.0, np.uint8(7), np.float32(7), np.int64(2**62 + 1)])
def test_counts_become_python_integers(count):
    tp = Counts(tp=count, fp=0, fn=0, tn=0).tp
    assert (type(tp), tp) == (int, int(count))


def with_fp(count):
    return lambda: Counts(tp=1, fp=count, fn=1, tn=1)


TABLE = pd.DataFrame({"gold": GOLD, "predicted": PREDICTED})
ERRORS = {
    "fp is -1, but a count cannot be negative.": with_fp(-1),
    "fp must be a whole number, not 2.5.": with_fp(2.5),
    "fp must be a whole number, not '3'.": with_fp("3"),
    "fp must be a whole number, not True.": with_fp(True),
    "fp must be a whole number, not None.": with_fp(None),
    "fp must be a whole number, not nan.": with_fp(math.nan),
    "fp must be a whole number, not inf.": with_fp(math.inf),
    "'mcc' is not a rate. The rates are accuracy, ": lambda: HANDOUT_A.rate("mcc"),
    "'roc_auc' is not a metric of the four counts. Those are accuracy, ": lambda: Sweep.from_scores(
        [0, 1], [0, 1]
    ).best_threshold("roc_auc"),
    "The positive class 1 is not among the classes 'a', 'b'.": lambda: Counts.from_labels(
        ["a", "b"], ["a", "a"]
    ),
    "predicted holds 0.3, which is not a class in gold. If these are scores": lambda: (
        Counts.from_labels([0, 1], [0.3, 1.0])
    ),
    "gold has the classes 'a', 'b' and predicted has 0, 1.": lambda: Counts.from_labels(
        ["a", "b"], [0, 1], positive="a"
    ),
    "beta must be a positive number, not 0.": lambda: HANDOUT_A.f_beta(0),
    "beta must be a positive number, not inf.": lambda: HANDOUT_A.f_beta(math.inf),
    "A ratio needs a positive denominator, not 0.": lambda: Ratio(0, 0),
    "rows[1][0] is -2, but": lambda: ConfusionMatrix([[1, 0], [-2, 1]]),
    "rows[0] must be a list, an array or a Series, not 77.": lambda: ConfusionMatrix(
        [77, 3, 13, 7]
    ),
    "A matrix of 2 classes needs 2 rows of 2 counts.": lambda: ConfusionMatrix([[1, 0], [1]]),
    "A matrix of 3 classes needs 3 rows": lambda: ConfusionMatrix(np.eye(2), ["a", "b", "c"]),
    "A class is named twice among 'a', 'a'.": lambda: ConfusionMatrix(np.eye(2), ["a", "a"]),
    "The lengths differ: gold has 6 items, predicted 1.": lambda: from_labels(GOLD, [1]),
    "gold must be a list, an array or a Series, not 'ab'.": lambda: from_labels("ab", ["a", "b"]),
    "predicted must be a list, an array or a Series, not 1.": lambda: from_labels([1], 1),
    "not {0, 1}.": lambda: from_labels({0, 1}, [0, 1]),
    "not {0: 'a', 1: 'b'}.": lambda: from_labels({0: "a", 1: "b"}, ["a", "b"]),
    "gold must hold one value an item, but has the shape (6, 2).": lambda: from_labels(TABLE, GOLD),
    "predicted has no label at position 0.": lambda: from_labels([1], [pd.NA]),
    "The classes 0, 2 do not include 1.": lambda: from_labels(GOLD, PREDICTED, [0, 2]),
    "The labels 1 and '1' look alike": lambda: from_labels([1, 0], ["1", "0"]),
    "The labels 1.0 and '1' look alike": lambda: from_labels([1.0, 0.0], ["1", "0"]),
    "There are 5,000 different labels": lambda: from_labels([0] * 5000, np.linspace(0, 1, 5000)),
    "The positive class '1' is not among the classes 0, 1.": lambda: from_labels(
        GOLD, PREDICTED
    ).one_vs_rest("1"),
    "The lengths differ: gold has 6 items, scores 2.": lambda: from_scores(GOLD, [0.1, 0.2]),
    "The score at position 1 is NaN": lambda: from_scores([0, 1], [0.1, math.nan]),
    "The score at position 0 is infinite": lambda: from_scores([0, 1], [-math.inf, 0.1]),
    "Every score must be a number": lambda: from_scores([0, 1], [0.1, "high"]),
    "scores must hold one value an item, but has the shape (2, 2).": lambda: from_scores(
        [0, 1], np.eye(2)
    ),
    "The positive class 1 is not in gold, whose classes are 'ham', 'spam'.": lambda: from_scores(
        np.array(["spam", "ham"]), [0.9, 0.1]
    ),
    "classes are 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, ….": lambda: from_scores(range(50), range(50), -1),
    "A threshold cannot be NaN.": lambda: SWEEP.at(math.nan),
    "The point (0.5, 70) is not in ROC space": lambda: area_under_points([(0.5, 70)]),
    "The point (nan, 0) is not in ROC space": lambda: area_under_points([(math.nan, 0)]),
    "There cannot be 5 successes in 4 trials.": lambda: wilson_interval(5, 4),
    "successes must be a whole number, not 0.7.": lambda: wilson_interval(0.7, 10),
    "confidence must lie between 0 and 1, not 95.": lambda: auc_interval(SWEEP, 95),
    "gold has 6 items, scores 5.": lambda: compare_aucs(GOLD, SCORES, SCORES[1:]),
    "A baseline needs at least one item.": lambda: baselines({"a": 0}),
    "The size of class 'b' is -1, but": lambda: baselines({"a": 3, "b": -1}),
}


@pytest.mark.parametrize("message", ERRORS)
def test_an_error_names_its_cause(message):
    with pytest.raises(ValueError, match=re.escape(message)):
        ERRORS[message]()


@pytest.mark.parametrize(
    ("predicted", "cause"),
    [
        ([0.9, 0.2, 0.6], "If these are scores"),
        (["spam", "ham", "ham"], "Use the same class names"),
    ],
)
def test_predictions_that_are_no_classes_give_no_silent_result(predicted, cause):
    gold = [1, 0, 1]
    for systems in ((gold, predicted), (predicted, gold)):
        with pytest.raises(ValueError, match=cause):
            Pairing.from_labels(gold, *systems)
    for kind in (ConfusionMatrix, Counts):
        with pytest.raises(ValueError, match=cause):
            kind.from_labels(gold, predicted)


@each_container
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_scores_are_no_predictions_even_if_some_are_0_or_1(wrap, dtype):
    for kind in (ConfusionMatrix, Counts):
        with pytest.raises(ValueError, match="If these are scores"):
            kind.from_labels([1, 0, 1], wrap(np.array([1, 0, 0.75], dtype)))


def test_one_column_may_come_as_a_list_of_rows():
    assert str(from_scores([[x] for x in GOLD], [[x] for x in SCORES]).roc_auc) == "7/9"


def test_clusters_can_be_set_against_classes_that_are_listed():
    matrix = from_labels(["a", "b", "b"], [0, 0, 1], ["a", "b", 0, 1])
    assert matrix.rows[:2] == ((0, 0, 1, 0), (0, 0, 1, 1))


@pytest.mark.parametrize(
    "nested",
    [
        [[1, 0], [0, 1]],
        [[1, 0], [1]],
        [1, [0, 1]],
        [np.zeros((2, 1)), np.zeros((3, 1))],
        [np.zeros((2, 2)), np.zeros((2, 3))],
        pd.Series([[1, 0], [0, 1]]),
        np.eye(2),
        np.zeros((2, 1, 2)),
    ],
)
def test_nested_values_are_refused_with_what_to_do(nested):
    for call in (from_labels, Counts.from_labels, from_scores):
        for columns in ((nested, [1, 0]), ([1, 0], nested)):
            with pytest.raises(ValueError, match=r"one value an item.*argmax.*concatenate"):
                call(*columns)


def test_arguments_in_the_wrong_place_are_named():
    gold, scores = [1, 0, 1], [0.9, 0.2, 0.6]
    with pytest.raises(ValueError, match="gold first"):
        Sweep.from_scores(scores, gold)
    with pytest.raises(ValueError, match=r"Sweep\.from_scores"):
        auc_interval(gold, scores)
