from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest
from statsmodels.stats.contingency_tables import mcnemar as reference_mcnemar
from statsmodels.stats.multitest import multipletests

from evalcore import ConfusionMatrix, Counts, Pairing, Undefined, holm, mcnemar
from tests.evalcore.examples import columns, seeded

label = st.sampled_from("abc")


def test_the_curriculums_p_values():
    assert mcnemar(9, 1) == mcnemar(1, 9) == 22 / 1024
    assert mcnemar(10, 11) == mcnemar(0, 0) == 1
    assert mcnemar(150, 86) == pytest.approx(3.716e-5, rel=1e-4)


@seeded
@given(st.integers(0, 400), st.integers(1, 400))
def test_mcnemar_equals_statsmodels(first, second):
    expected = reference_mcnemar([[5, first], [second, 7]], exact=True).pvalue
    assert mcnemar(first, second) == pytest.approx(expected, rel=1e-10, abs=0)


@pytest.mark.parametrize(
    "split", [(500_000, 499_000), (500_000, 499_998), (510_000, 490_000), (0, 900), (3, 10**6)]
)
def test_mcnemar_equals_scipy_for_many_items(split):
    expected = binomtest(split[0], sum(split)).pvalue
    assert mcnemar(*split) == pytest.approx(expected, rel=1e-7, abs=0)


@seeded
@given(columns(label, label, label))
def test_a_pairing_holds_each_systems_matrix_and_the_items_that_differ(labels):
    gold, first, second = labels
    pairing = Pairing.from_labels(*labels)
    assert pairing.first == ConfusionMatrix.from_labels(gold, first, pairing.classes)
    assert pairing.second == ConfusionMatrix.from_labels(gold, second, pairing.classes)
    right = [(g == a, g == b) for g, a, b in zip(*labels, strict=True)]
    found = (pairing.both_right, pairing.only_first, pairing.only_second, pairing.both_wrong)
    assert found == tuple(map(right.count, [(1, 1), (1, 0), (0, 1), (0, 0)]))


def test_with_a_positive_class_the_other_classes_are_one():
    labels = list("aabbc"), list("abccb"), list("aabac")
    pairing = Pairing.from_labels(*labels, positive="a")
    assert pairing.first == Counts(tp=1, fp=0, fn=1, tn=3)
    assert pairing.second == Counts(tp=2, fp=1, fn=0, tn=2)
    assert (pairing.only_first, pairing.only_second) == (1, 1)
    assert Pairing.from_labels(*labels).only_second == 3


def test_the_class_zero_can_be_the_positive_one():
    pairing = Pairing.from_labels([0, 0, 1], [0, 1, 1], [0, 0, 0], positive=0)
    assert pairing.first == Counts(tp=1, fp=0, fn=1, tn=1)


@seeded
@given(st.lists(st.floats(0, 0.3) | st.just(1.0), min_size=1, max_size=12))
@pytest.mark.slow
def test_holm_equals_statsmodels(p_values):
    assert holm(p_values) == pytest.approx(multipletests(p_values, method="holm")[1])


def test_an_undefined_test_is_not_counted():
    none = Undefined("too few items")
    assert holm([0.02, none, 0.5]) == [0.04, none, 0.5]
    assert holm([]) == []


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: mcnemar(-1, 2), "only_first is -1"),
        (lambda: mcnemar(1, 2.5), "only_second must be a whole number"),
        (lambda: holm([0.1, 5]), "one is 5"),
        (lambda: holm([float("nan")]), "one is nan"),
        (lambda: Pairing.from_labels([1, 0], [1, 0], [1]), "gold has 2 items, second 1"),
        (lambda: Pairing.from_labels([1, 0], [1, None], [1, 0]), "first has no label"),
        (lambda: Pairing.from_labels([1, 0], [1, 0], ["1", "0"]), "look alike"),
        (lambda: Pairing.from_labels([1, 0], [1, 0], [0.7, 0.2], 1), "If these are scores"),
        (lambda: Pairing.from_labels([1, 0], [1, 0], ["y", "n"], 1), "Use the same class names"),
        (lambda: Pairing.from_labels([1, 0], [1, 0], [1, 1], "spam"), "'spam' is not among"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


@pytest.mark.parametrize("dtype", [bool, np.int8, np.int64, np.uint8, np.uint64])
@pytest.mark.parametrize("highest", [1, 99, 100])
def test_arrays_of_codes_are_counted_as_lists_are(dtype, highest):
    arrays = np.random.default_rng(0).choice([0, 1, highest], (3, 200)).astype(dtype)
    expected = Counter(zip(*arrays.tolist(), strict=True))
    pairing = Pairing.from_labels(*arrays)
    assert pairing.cells == expected
    assert repr(pairing.classes) == repr(tuple(np.unique(arrays).tolist()))
