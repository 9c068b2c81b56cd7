from itertools import product
from statistics import mean, stdev

import pytest

from evalcore import Counts
from evallab.core.data.reference import antibody_tests, noun_rule, train_test_runs


def test_each_antibody_test_is_one_whole_evaluation():
    tests = antibody_tests()
    assert [test.name for test in tests] == [f"Test {letter}" for letter in "ABCDEF"]
    assert {(test.counts.positives, test.counts.negatives) for test in tests} == {(30, 80)}
    assert len({test.counts for test in tests}) == len(tests)
    assert sum(test.counts.fp == 0 for test in tests) == 1


def test_the_noun_rule_has_the_treebanks_counts():
    assert noun_rule().counts == Counts(tp=4116, fp=2251, fn=74, tn=14_891)


@pytest.mark.parametrize("key", ["credit-default", "digits"])
def test_every_setting_has_twenty_splits_of_the_stated_sizes(key):
    study = train_test_runs()[key]
    for depth, size in product(study.depths, study.test_sizes):
        totals = [(run.train.denominator, run.test.denominator) for run in study.runs[depth, size]]
        assert totals == [(1000, size)] * 20


@pytest.mark.parametrize("key", ["credit-default", "digits"])
def test_the_gap_opens_with_depth(key):
    study = train_test_runs()[key]
    gaps = [
        mean(float(run.train) - float(run.test) for run in study.runs[depth, 750])
        for depth in study.depths
    ]
    assert gaps[0] < 0.03 and gaps[-1] > 0.15


def test_a_small_test_set_scatters_as_the_binomial_predicts():
    accuracies = [float(run.test) for run in train_test_runs()["credit-default"].runs[2, 20]]
    p = mean(accuracies)
    assert stdev(accuracies) == pytest.approx((p * (1 - p) / 20) ** 0.5, rel=0.35)
