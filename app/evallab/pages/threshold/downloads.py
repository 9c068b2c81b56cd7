"""The threshold page's downloads. Each row names its data, its system and their direction."""

import numpy as np
from numpy.typing import NDArray

from evalcore import COUNTS_METRICS, Undefined
from evallab.core.data.dataset import Dataset, ScoredSystem
from evallab.core.spreadsheet import csv_bytes
from evallab.widgets.strip.sweep_table import table_thresholds


def _row(system: ScoredSystem, threshold: float) -> dict[str, object]:
    return {"threshold": threshold, **system.at(threshold).to_dict()}


def _origin(dataset: Dataset, system: ScoredSystem) -> dict[str, object]:
    return {
        "system": system.name,
        "positive": system.positive,
        "data": dataset.title,
        **({"caveats": " ".join(dataset.caveats)} if dataset.caveats else {}),
        "lower_is_positive": system.lower_is_positive,
    }


def _with_best_rows(system: ScoredSystem) -> NDArray[np.float64]:
    best = (system.sweep.best_threshold(key) for key in COUNTS_METRICS)
    finite = [each for each in best if not isinstance(each, Undefined) and np.isfinite(each)]
    return np.union1d(table_thresholds(system), finite)


def table_csv(dataset: Dataset, system: ScoredSystem) -> bytes:
    thresholds, scores = _with_best_rows(system), system.sweep.thresholds[1:]
    about = _origin(dataset, system)
    if (listed := int(np.isin(scores, thresholds).sum())) < len(scores):
        about["note"] = (
            f"This table has {listed:,} of the {len(scores):,} distinct scores. It includes the "
            "best threshold for each metric."
        )
    rows = [_row(system, t) | about for t in (system.sign * thresholds).tolist()]
    return csv_bytes([list(rows[0]), *(list(row.values()) for row in rows)])


def metrics_csv(dataset: Dataset, system: ScoredSystem, threshold: float) -> bytes:
    values = {
        "system": system.name,
        "positive": system.positive,
        **_row(system, threshold),
        **{key: float(value) for key, value in system.sweep.metrics.items()},
        **_origin(dataset, system),
    }
    return csv_bytes([list(values), list(values.values())])
