"""A model's scores and its labels are one system in the tests of accuracy."""

from dataclasses import replace

import pytest
from scipy.stats import binomtest

from evallab.report import build_report
from tests.importing.loading import load
from tests.your_data.uploading import Tab

GOLD = [0, 1] * 10
# The first is wrong on one item, and the second on that and seven more.
GOOD, POOR = (
    [0.8 if gold != (at < wrong) else 0.2 for at, gold in enumerate(GOLD)] for wrong in (1, 8)
)


def cut(scores):
    return [int(score > 0.5) for score in scores]


def dataset_of(**columns):
    rows = [("label", *columns), *zip(GOLD, *columns.values(), strict=True)]
    loaded = load("\n".join(",".join(map(str, row)) for row in rows))
    return replace(loaded.dataset, key="yours")


@pytest.mark.parametrize("scores", [GOOD, [0.5, *GOOD[1:]]], ids=["plain", "at the threshold"])
def test_one_model_keeps_its_results_and_gets_no_test(scores):
    dataset = dataset_of(score=scores, pred=cut(scores))
    report = build_report(dataset, "1")
    assert ([each.name for each in report.systems], report.mcnemar) == (["score", "pred"], [])
    assert Tab("compare?data=yours", dataset).texts(".mcnemar") == []


def test_one_model_with_a_score_for_each_class_gets_no_test():
    dataset = dataset_of(p_0=[1 - score for score in GOOD], p_1=GOOD, pred=cut(GOOD))
    assert build_report(dataset, "1").mcnemar == []


def test_two_models_get_one_test_that_needs_no_adjustment():
    dataset = dataset_of(a_prob=GOOD, a_pred=cut(GOOD), b_prob=POOR, b_pred=cut(POOR))
    report = build_report(dataset, "1")
    (test,), (areas,) = report.mcnemar, report.delong
    assert (test.a, test.b, test.winner, test.adjusted) == ("a_pred", "b_pred", "a_pred", None)
    assert test.p_value == pytest.approx(binomtest(7, 7).pvalue)
    assert (areas.a, areas.b) == ("a_prob", "b_prob")
    assert "p = 0.016" in Tab("compare?data=yours", dataset).texts(".mcnemar")[0]


def test_the_scores_of_one_model_are_tested_against_the_labels_of_another():
    (test,) = build_report(dataset_of(svm=GOOD, llm=cut(POOR)), "1").mcnemar
    assert test.only_right == (7, 0)
