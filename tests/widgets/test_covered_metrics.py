"""The metrics that give each other away are found from their records."""

import pytest

from evallab.widgets.core.covers import equivalent_metrics, metrics_in_working


def test_equal_metrics_and_complements_are_grouped():
    assert {frozenset(group) for group in equivalent_metrics()} == {
        frozenset(group.split())
        for group in (
            "accuracy error_rate",
            "recall fnr",
            "specificity fpr",
            "accuracy error_rate micro_precision micro_recall micro_f1 weighted_recall",
            "balanced_accuracy macro_recall",
        )
    }


@pytest.mark.parametrize(
    ("key", "shown"),
    [
        ("kappa", "accuracy"),
        ("balanced_accuracy", "recall specificity"),
        ("f1", "precision recall"),
        ("macro_f1", "f1"),
        ("mcc", "accuracy"),
        ("precision", ""),
    ],
)
def test_a_working_shows_the_metrics_that_its_formula_names(key, shown):
    assert metrics_in_working(key) == shown
