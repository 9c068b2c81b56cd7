"""Exact metrics for classifiers.

Conventions: a matrix has one row for each true class; an item is predicted positive when
`score >= threshold`; a ratio keeps its working (18/20); 0/0 is `Undefined`, with a reason.
Bad input raises ValueError. Only the names listed here are public.

To read the code, take the files in this order. Each imports only those before it.

    values        exact ratios, and the value Undefined
    inputs        checks of labels, scores and counts
    formulas      a formula as a tree
    evaluation    a formula's value
    records       what describes a metric
    steps         the working of averages and areas
    metrics       one record for each metric
    agreement     kappa and MCC
    notebook      tables for a notebook
    counts        the four cells of two classes
    matrix        any number of classes
    guessing      baselines
    calibration   whether scores are probabilities
    sweep         every threshold, curves and areas
    intervals     confidence intervals
    gaps          differences over folds and repeats
    pairing       two systems on the same items
    resampling    the bootstrap
"""

from evalcore.calibration import ReliabilityBin
from evalcore.counts import Counts
from evalcore.guessing import Baseline, baselines
from evalcore.intervals import AucComparison, Interval, auc_interval, compare_aucs, wilson_interval
from evalcore.matrix import ConfusionMatrix
from evalcore.metrics import (
    CELLS,
    COUNTS_METRICS,
    MATRIX_METRICS,
    METRICS,
    RATES,
    SWEEP_METRICS,
    f_beta_rate,
)
from evalcore.pairing import Pairing, holm, mcnemar
from evalcore.records import Metric, Rate
from evalcore.resampling import Bootstrap, metric_intervals
from evalcore.sweep import Curve, Sweep, area_under_points
from evalcore.values import Ratio, Undefined, Value

__all__ = [
    "CELLS",
    "COUNTS_METRICS",
    "MATRIX_METRICS",
    "METRICS",
    "RATES",
    "SWEEP_METRICS",
    "AucComparison",
    "Baseline",
    "Bootstrap",
    "ConfusionMatrix",
    "Counts",
    "Curve",
    "Interval",
    "Metric",
    "Pairing",
    "Rate",
    "Ratio",
    "ReliabilityBin",
    "Sweep",
    "Undefined",
    "Value",
    "area_under_points",
    "auc_interval",
    "baselines",
    "compare_aucs",
    "f_beta_rate",
    "holm",
    "mcnemar",
    "metric_intervals",
    "wilson_interval",
]
