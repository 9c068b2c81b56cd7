import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from evalcore import Sweep, Undefined, auc_interval, compare_aucs, wilson_interval
from tests.evalcore.examples import FAWCETT_GOLD, FAWCETT_SCORES, bit, columns, score, seeded

confidences = st.sampled_from([0.5, 0.9, 0.95, 0.999])


def pairwise_delong(gold, *systems):
    """The AUCs and their covariance from the full table of pairs, as in DeLong et al. (1988)."""
    positive = np.array(gold) == 1
    wins = np.array(
        [(np.sign(s[positive, None] - s[~positive]) + 1) / 2 for s in np.array(systems)]
    )
    _, m, n = wins.shape
    return wins.mean(axis=(1, 2)), np.cov(wins.mean(axis=2)) / m + np.cov(wins.mean(axis=1)) / n


@seeded
@given(st.integers(0, 500), st.integers(0, 500), confidences)
def test_wilson_equals_scipy(successes, failures, confidence):
    trials = max(successes + failures, 1)
    expected = stats.binomtest(successes, trials).proportion_ci(confidence, method="wilson")
    assert wilson_interval(successes, trials, confidence) == pytest.approx(tuple(expected))


def test_wilson_ends_exactly_at_0_and_1():
    assert {(wilson_interval(0, n).low, wilson_interval(n, n).high) for n in range(1, 99)} == {
        (0, 1)
    }


def test_wilson_needs_a_trial():
    assert wilson_interval(0, 0) == Undefined("there are no items")


@seeded
@given(columns(bit, score, min_size=4), confidences)
def test_auc_interval_equals_the_pairwise_computation(items, confidence):
    gold, scores = [0, 1, 0, 1, *items[0][4:]], items[1]
    (auc,), variance = pairwise_delong(gold, scores)
    margin = stats.norm.isf((1 - confidence) / 2) * math.sqrt(variance)
    expected = (max(0, auc - margin), min(1, auc + margin))
    assert auc_interval(Sweep.from_scores(gold, scores), confidence) == pytest.approx(expected)


@pytest.mark.parametrize("places", [0, 1, 9])
@pytest.mark.parametrize(("seed", "size"), list(enumerate([12, 30, 100, 1000])))
def test_paired_test_equals_the_pairwise_computation(seed, size, places):
    random = np.random.default_rng(seed)
    gold = random.permutation(np.arange(size) % 3 == 0)
    first = random.normal(gold).round(places)
    second = random.normal(first).round(places)
    aucs, covariance = pairwise_delong(gold, first, second)
    difference, error = aucs[0] - aucs[1], math.sqrt([1, -1] @ covariance @ [1, -1])
    p_value = 2 * stats.norm.sf(abs(difference) / error)
    assert compare_aucs(gold, first, second) == pytest.approx((difference, error, p_value))
    named = np.where(gold, "ill", "well")
    assert compare_aucs(named, second, first, "ill") == pytest.approx((-difference, error, p_value))


def test_systems_that_rank_alike_do_not_differ():
    assert compare_aucs(FAWCETT_GOLD, FAWCETT_SCORES, np.log(FAWCETT_SCORES)) == (0, 0, 1)


def test_a_gap_without_spread_has_no_p_value():
    assert "spread is not known" in compare_aucs([0, 0, 1, 1], [1, 2, 3, 4], [0] * 4).reason


@pytest.mark.parametrize("gold", [[0, 0, 0, 0], [1, 0, 0, 0], [1, 1, 1, 0], [1, 1, 1, 1]])
def test_delong_needs_two_items_of_each_class(gold):
    too_few = Undefined("there are fewer than two positive or two negative items")
    assert auc_interval(Sweep.from_scores(gold, [1, 2, 3, 4])) == too_few
    assert compare_aucs(gold, [1, 2, 3, 4], [2, 1, 4, 3]) == too_few
