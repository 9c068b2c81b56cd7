"""What must hold for every metric in the registry."""

from dataclasses import asdict
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import evalcore
from evalcore import (
    COUNTS_METRICS,
    MATRIX_METRICS,
    METRICS,
    RATES,
    SWEEP_METRICS,
    ConfusionMatrix,
    Counts,
    Sweep,
    Undefined,
)
from evalcore.evaluation import evaluate
from evalcore.records import CountsMetric
from tests.evalcore.examples import HANDOUT_A, any_counts, any_matrix, bit, columns, score, seeded

_KEYS = """accuracy error_rate precision recall specificity fpr fnr npv prevalence f1
    balanced_accuracy mcc kappa roc_auc average_precision macro_precision macro_recall macro_f1
    micro_precision micro_recall micro_f1 weighted_precision weighted_recall weighted_f1"""
RELEASED = set(_KEYS.split())


def values(holder):
    return {key: getattr(holder, key) for key in METRICS if hasattr(type(holder), key)}


def numbers(holder):
    return {key: float(value) for key, value in values(holder).items()}


def same_numbers(holder):
    return pytest.approx(numbers(holder), nan_ok=True, abs=1e-14)


def test_exported_names():
    released = """CELLS METRICS RATES AucComparison Baseline ConfusionMatrix Counts Curve Interval
        Metric Rate Ratio Sweep Undefined Value area_under_points auc_interval baselines
        compare_aucs f_beta_rate wilson_interval"""
    added = {"COUNTS_METRICS", "MATRIX_METRICS", "SWEEP_METRICS"}
    added |= {"Bootstrap", "Pairing", "ReliabilityBin", "holm", "mcnemar", "metric_intervals"}
    assert set(evalcore.__all__) == set(released.split()) | added
    assert set(evalcore.__all__) <= set(dir(evalcore))


def test_released_keys_stay():
    assert set(METRICS) >= RELEASED


@pytest.mark.parametrize(
    ("kind", "registry"),
    [(Counts, COUNTS_METRICS), (ConfusionMatrix, MATRIX_METRICS), (Sweep, SWEEP_METRICS)],
)
def test_a_metric_is_an_attribute_just_where_its_record_has_a_working(kind, registry):
    assert [key for key in METRICS if hasattr(kind, key)] == list(registry)


@seeded
@given(any_counts)
def test_a_records_formula_gives_the_attributes_value(counts):
    arrays = {cell: np.array([count], float) for cell, count in asdict(counts).items()}
    for key, metric in COUNTS_METRICS.items():
        value = pytest.approx(float(getattr(counts, key)), nan_ok=True, abs=1e-12)
        assert float(evaluate(metric.formula, asdict(counts), "")) == value, key
    # Floats lose digits where billions cancel.
    for key, metric in COUNTS_METRICS.items() if counts.n < 10**3 else ():
        value = pytest.approx(float(getattr(counts, key)), nan_ok=True, abs=1e-12)
        assert evaluate(metric.formula, arrays, "")[0] == value, key


@seeded
@given(any_counts)
def test_metrics_of_both_classes_do_not_care_which_is_positive(counts):
    swapped = Counts(tp=counts.tn, fp=counts.fn, fn=counts.fp, tn=counts.tp)
    for key in COUNTS_METRICS.keys() & MATRIX_METRICS.keys():
        np.testing.assert_equal(numbers(swapped)[key], numbers(counts)[key])


def test_a_metric_of_counts_needs_a_formula_in_cells():
    record = {"key": "j", "name": "J", "meaning": "", "misleads": "", "sklearn": ""}
    with pytest.raises(ValueError, match="'j' needs a formula"):
        CountsMetric(**record, undefined_when="")
    in_words = CountsMetric(**record, undefined_when="", formula="recall")
    with pytest.raises(ValueError, match="The words 'recall' cannot be computed"):
        Sweep.from_scores([0, 1], [0, 1]).best_threshold(in_words)


def test_no_two_metrics_share_a_name():
    names = [name.lower() for metric in METRICS.values() for name in (metric.name, *metric.aliases)]
    assert len(names) == len(set(names))
    assert len({metric.short_name for metric in METRICS.values()}) == len(METRICS)


@seeded
@given(any_counts | any_matrix | columns(bit, score).map(lambda items: Sweep.from_scores(*items)))
def test_a_value_is_in_its_range_or_undefined_with_a_reason(holder):
    for key, value in values(holder).items():
        low, high = METRICS[key].range
        assert value.reason if isinstance(value, Undefined) else low <= value <= high, key


@pytest.mark.parametrize(
    "empty",
    [
        Counts(tp=0, fp=0, fn=0, tn=0),
        ConfusionMatrix([[0, 0], [0, 0]]),
        ConfusionMatrix.from_labels([], []),
        Sweep.from_scores([], []),
    ],
)
def test_nothing_is_defined_without_items(empty):
    assert {type(value) for value in values(empty).values()} == {Undefined}


@pytest.mark.parametrize(
    "perfect",
    [
        Counts(tp=3, fp=0, fn=0, tn=8),
        ConfusionMatrix(np.diag([2, 7, 10**9])),
        Sweep.from_scores([0, 1, 0], [0, 1, 0]),
    ],
)
def test_a_perfect_system_reaches_the_better_end_of_the_range(perfect):
    for key, value in values(perfect).items():
        if better := METRICS[key].better:
            assert value == METRICS[key].range[better == "higher"], key


@seeded
@given(any_counts, any_matrix, st.integers(2, 1000))
def test_repeating_every_item_changes_nothing(counts, matrix, times):
    more = Counts(**{cell: count * times for cell, count in asdict(counts).items()})
    assert numbers(more) == same_numbers(counts)
    assert numbers(ConfusionMatrix(np.array(matrix.rows) * times)) == same_numbers(matrix)


@seeded
@given(any_matrix, st.data())
def test_the_order_of_the_classes_changes_nothing(matrix, data):
    order = data.draw(st.permutations(matrix.classes))
    reordered = ConfusionMatrix(np.array(matrix.rows)[np.ix_(order, order)], order)
    assert numbers(reordered) == same_numbers(matrix)
    assert reordered.one_vs_rest(0) == matrix.one_vs_rest(0)


@seeded
@given(columns(bit, score), st.data())
def test_only_the_ranking_matters_to_the_areas(items, data):
    gold, scores = np.array(items)
    order = data.draw(st.permutations(range(len(gold))))
    ranks = np.unique(scores, return_inverse=True)[1]
    other = Sweep.from_scores(np.where(gold, "spam", "ham")[order], ranks[order], "spam")
    sweep = Sweep.from_scores(gold, scores)
    assert (other.roc_auc, other.average_precision) == (sweep.roc_auc, sweep.average_precision)


@seeded
@given(any_counts)
def test_counts_and_a_matrix_of_two_classes_agree(counts):
    of_matrix = numbers(ConfusionMatrix([[counts.tn, counts.fp], [counts.fn, counts.tp]]))
    for key in ("accuracy", "error_rate", "balanced_accuracy", "mcc", "kappa"):
        np.testing.assert_equal(of_matrix[key], numbers(counts)[key])


@seeded
@given(any_counts)
def test_complements_add_up_to_one(counts):
    for keys in (("accuracy", "error_rate"), ("recall", "fnr"), ("specificity", "fpr")):
        first, second = map(counts.rate, keys)
        assert first == second if isinstance(first, Undefined) else first + second == 1


@pytest.mark.parametrize("beta", ["0.1", "1/3", "1", "2.5"])
def test_f_beta_is_exactly_the_textbooks_formula(beta):
    squared, p, r = Fraction(beta) ** 2, Fraction(7, 10), Fraction(7, 20)
    given_as = Fraction(beta) if "/" in beta else float(beta)
    assert HANDOUT_A.f_beta(given_as) == (1 + squared) * p * r / (squared * p + r)


@pytest.mark.parametrize(
    ("cells", "undefined"),
    [
        ("tp", "specificity fpr npv balanced_accuracy mcc kappa"),
        ("tn", "precision recall fnr f1 balanced_accuracy mcc kappa"),
        ("fp", "recall fnr npv balanced_accuracy mcc"),
        ("fn", "precision specificity fpr balanced_accuracy mcc"),
        ("tn fn", "precision mcc"),
        ("tp fp", "npv mcc"),
        ("tp fn", "specificity fpr balanced_accuracy mcc"),
        ("tn fp", "recall fnr balanced_accuracy mcc"),
        ("tp tn", ""),
        ("fp fn", ""),
    ],
)
def test_what_is_undefined_when_only_some_cells_are_filled(cells, undefined):
    counts = Counts(**{cell: 2 * (cell in cells) for cell in evalcore.CELLS})
    found = {key for key, value in values(counts).items() if isinstance(value, Undefined)}
    assert found & RELEASED == set(undefined.split())


def test_an_average_names_the_class_that_has_no_value():
    matrix = ConfusionMatrix.from_labels(["cat", "dog"], ["cat", "cat"])
    reason = Undefined("for class dog, nothing was predicted positive")
    assert matrix.macro_precision == matrix.weighted_precision == reason


def test_a_class_without_gold_items_has_no_weight():
    matrix = ConfusionMatrix.from_labels(["cat", "cat"], ["cat", "dog"])
    assert matrix.macro_recall == Undefined("for class dog, no item is truly positive")
    assert matrix.weighted_recall == 0.5


@pytest.mark.parametrize("key", RATES)
def test_a_rate_is_the_same_by_attribute_key_and_definition(key):
    assert getattr(HANDOUT_A, key) == HANDOUT_A.rate(key) == HANDOUT_A.rate(RATES[key])
