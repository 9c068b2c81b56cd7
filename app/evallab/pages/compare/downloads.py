"""The comparison as a file."""

from evalcore import Interval
from evallab.core.data.dataset import Dataset, ScoredSystem
from evallab.core.spreadsheet import csv_bytes
from evallab.report.pair_tables import short_verdict
from evallab.report.pairs import paired_test
from evallab.widgets.compare.data import RECALL_STOPS, interval_of, rows_reaching_each_recall


def _file_row(dataset: Dataset, system: ScoredSystem, stop: int) -> dict[str, object]:
    sweep, interval = system.sweep, interval_of(dataset, system)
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
        **({"caveats": " ".join(dataset.caveats)} if dataset.caveats else {}),
        "lower_is_positive": system.lower_is_positive,
        **dict.fromkeys(("p_holm", "verdict", "method")),
    }


def table_csv(dataset: Dataset, stop: int, pair: tuple[ScoredSystem, ScoredSystem] | None) -> bytes:
    """One row a system. The two that the page tests against each other carry that test."""
    rows = {system: _file_row(dataset, system, stop) for system in dataset.scored}
    if pair:
        test = paired_test(dataset, "roc_auc", *pair)
        for system, other in (pair, pair[::-1]):
            rows[system].update(
                compared_with=other.name,
                auc_difference=test.difference if system.name == test.a else 0 - test.difference,
                p_value=float(test.p_value),
                p_holm=float(test.deciding_p),
                verdict=short_verdict(test),
                method=test.method,
            )
    return csv_bytes([rows[dataset.scored[0]].keys(), *(row.values() for row in rows.values())])
