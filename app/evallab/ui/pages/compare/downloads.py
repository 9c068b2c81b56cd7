"""The comparison as a file."""

from evalcore import AucComparison, Interval
from evallab.data.dataset import Dataset, ScoredSystem
from evallab.export.spreadsheet import csv_bytes
from evallab.ui.pages.compare.verdict import paired_test
from evallab.widgets.compare.data import RECALL_STOPS, areas_of, rows_reaching_each_recall


def _file_row(dataset: Dataset, system: ScoredSystem, stop: int) -> dict[str, object]:
    sweep, interval = system.sweep, areas_of(system).interval
    low, high = interval if isinstance(interval, Interval) else (None, None)
    threshold = float(sweep.thresholds[rows_reaching_each_recall(sweep)[stop - 1]])
    counts = sweep.at(threshold)
    return {
        "system": system.name,
        "positive": system.positive,
        "positives": sweep.positives,
        "negatives": sweep.negatives,
        "roc_auc": float(sweep.roc_auc),
        "roc_auc_low": low,
        "roc_auc_high": high,
        "average_precision": float(sweep.average_precision),
        "recall_wanted": stop / RECALL_STOPS,
        "threshold": system.sign * threshold if sweep.positives else None,
        "tp": counts.tp,
        "fp": counts.fp,
        **{key: float(counts.rate(key)) for key in ("recall", "fpr", "precision")},
        **dict.fromkeys(("compared_with", "auc_difference", "p_value")),
        "data": dataset.title,
        "lower_is_positive": system.lower_is_positive,
    }


def table_csv(dataset: Dataset, stop: int, pair: tuple[ScoredSystem, ScoredSystem] | None) -> bytes:
    """One row a system. The two that the page tests against each other carry that test."""
    rows = {system: _file_row(dataset, system, stop) for system in dataset.scored}
    if pair and isinstance(test := paired_test(dataset, *pair), AucComparison):
        a, b = pair
        for system, other, lead in ((a, b, test.difference), (b, a, 0 - test.difference)):
            rows[system].update(compared_with=other.name, auc_difference=lead, p_value=test.p_value)
    return csv_bytes([rows[dataset.scored[0]].keys(), *(row.values() for row in rows.values())])
