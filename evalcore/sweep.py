"""The confusion matrix at every threshold, and the curves and areas that follow from it."""

import math
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from evalcore import calibration, notebook
from evalcore.counts import Counts
from evalcore.evaluation import evaluate
from evalcore.inputs import Floats, Labels, Scores, scored_items
from evalcore.metrics import (
    COUNTS_METRICS,
    NO_NEGATIVES,
    NO_POSITIVES,
    SWEEP_METRICS,
    as_counts_metric,
    as_rate,
)
from evalcore.records import CountsMetric, Rate
from evalcore.values import Exact, Ratio, Undefined, Value, float_or_none, reduced

# Past this many rises in recall, the exact sum's denominator is too long to be of any use.
_MOST_EXACT_STEPS = 40
# A formula of several steps can give equal values that differ in a float's last digits.
_ROUNDING_ERROR = 1e-14
_RECORDS_AT_ONCE = 256


class Curve(NamedTuple):
    """Points from the highest threshold to the lowest; NaN where a rate is undefined."""

    x: Floats
    y: Floats
    thresholds: Floats


@dataclass(frozen=True, eq=False)
class Sweep:
    """One row for each distinct score, highest first, after a row at +inf that flags nothing.

    An item is predicted positive when `score >= threshold`. Tied items cross together.
    """

    thresholds: Floats
    tp: NDArray[np.int64]
    fp: NDArray[np.int64]

    @classmethod
    def from_scores(cls, gold: Labels, scores: Scores, positive: Hashable = 1) -> Self:
        """Every class other than `positive` counts as negative."""
        is_positive, numbers = scored_items(gold, scores, positive)
        descending = np.append(np.sort(numbers), numbers.dtype.type(np.inf))[::-1]
        ends_a_tie = np.append(descending[:-1] != descending[1:], True)
        flagged = np.flatnonzero(ends_a_tie)
        # Stored ascending, which spares `rows_at` a copy.
        thresholds = descending[flagged[::-1]][::-1]
        # Placing the sorted positives among the thresholds is much cheaper than an argsort.
        places = np.searchsorted(thresholds[::-1], np.sort(numbers.compress(is_positive)))
        # In a browser numpy's default integer has 32 bits, too few for the number of pairs.
        tp = np.bincount(places, minlength=len(thresholds))[::-1].cumsum(dtype=np.int64)
        return cls(thresholds, tp, flagged - tp)

    @property
    def positives(self) -> int:
        return int(self.tp[-1])

    @property
    def negatives(self) -> int:
        return int(self.fp[-1])

    @cached_property
    def _ascending(self) -> Floats:
        return np.ascontiguousarray(self.thresholds[::-1])

    def rows_at(self, thresholds: ArrayLike) -> NDArray[np.intp]:
        """The row that holds at each of these thresholds."""
        wanted = np.asarray(thresholds, dtype=self.thresholds.dtype)
        if np.isnan(wanted).any():
            raise ValueError("A threshold cannot be NaN.")
        return np.asarray(len(self.thresholds) - 1 - np.searchsorted(self._ascending, wanted))

    def at(self, threshold: float) -> Counts:
        row = self.rows_at(threshold)
        tp, fp = int(self.tp[row]), int(self.fp[row])
        return Counts(tp=tp, fp=fp, fn=self.positives - tp, tn=self.negatives - fp)

    def rate(self, rate: str | Rate) -> Floats:
        """A rate at every row, NaN where it is undefined."""
        rate = as_rate(rate)
        values = np.empty(len(self.thresholds))
        with np.errstate(invalid="ignore"):
            np.divide(self._sum(rate.numerator), self._sum(rate.denominator), out=values)
        return values

    def _sum(self, weights: Mapping[str, int]) -> Any:
        # As fn = P − tp and tn = N − fp, any sum of cells needs the two stored columns at most.
        misses, rejections = weights.get("fn", 0), weights.get("tn", 0)
        factors = (weights.get("tp", 0) - misses, weights.get("fp", 0) - rejections)
        terms: list[Any] = [
            column if factor == 1 else column * float(factor)
            for factor, column in zip(factors, (self.tp, self.fp), strict=True)
            if factor
        ]
        if constant := misses * self.positives + rejections * self.negatives:
            terms.append(float(constant))
        return sum(terms[1:], start=terms[0]) if terms else 0.0

    @property
    def _cells(self) -> dict[str, NDArray[np.int64]]:
        fn, tn = self.positives - self.tp, self.negatives - self.fp
        return {"tp": self.tp, "fp": self.fp, "fn": fn, "tn": tn}

    def _values(self, metric: CountsMetric) -> Floats:
        if isinstance(metric, Rate):
            return self.rate(metric)
        # As floats, since a product of four totals overflows 64 bits.
        cells = {cell: column.astype(float) for cell, column in self._cells.items()}
        return np.asarray(evaluate(metric.formula, cells, metric.undefined_when))

    def best_threshold(self, rate: str | CountsMetric) -> float | Undefined:
        """The highest threshold at which a metric of counts is best; +inf is to flag nothing.

        Thresholds at which the metric is undefined are passed over.

        >>> Sweep.from_scores([1, 1, 0, 1, 0], [0.9, 0.8, 0.6, 0.4, 0.2]).best_threshold("mcc")
        0.8
        """
        metric = as_counts_metric(rate)
        values = -self._values(metric) if metric.better == "lower" else self._values(metric)
        if np.isnan(values).all():
            return Undefined(metric.undefined_when)
        slack = 0 if isinstance(metric, Rate) else _ROUNDING_ERROR
        return float(self.thresholds[np.argmax(values >= np.nanmax(values) - slack)])

    @property
    def metrics(self) -> dict[str, Value]:
        """The value of every metric that needs no threshold, by key."""
        return {key: getattr(self, key) for key in SWEEP_METRICS}

    def to_dict(self) -> dict[str, float | None]:
        """The class sizes and the metrics as plain numbers, None if undefined."""
        sizes = {"positives": self.positives, "negatives": self.negatives}
        return sizes | {key: float_or_none(value) for key, value in self.metrics.items()}

    def to_records(self) -> list[dict[str, float | None]]:
        """A plain dict for each row: its `threshold`, cells and metrics.

        JSON has no infinity, so the first threshold, which flags nothing, is None.
        """
        values = {key: self._values(metric) for key, metric in COUNTS_METRICS.items()}
        columns = {"threshold": self.thresholds, **self._cells, **values}
        blank = dict.fromkeys(columns)
        records: list[dict[str, float | None]] = []
        # Filling in copies is faster than building each dict, if they fit the CPU's cache.
        for start in range(0, len(self.thresholds), _RECORDS_AT_ONCE):
            rows = slice(start, start + _RECORDS_AT_ONCE)
            some = [blank.copy() for _ in range(len(self.thresholds[rows]))]
            for key, column in columns.items():
                for record, value in zip(some, column[rows].tolist(), strict=True):
                    record[key] = value
            records += some
        for key, column in columns.items():
            for row in np.flatnonzero(~np.isfinite(column)).tolist():
                records[row][key] = None
        return records

    def _repr_html_(self) -> str:
        sizes = [["Positives", self.positives], ["Negatives", self.negatives]]
        rows = [*sizes, ["Distinct scores", len(self.thresholds) - 1]]
        return notebook.table(["Sweep", "Count"], rows) + notebook.metrics_table(self.metrics)

    @property
    def roc_curve(self) -> Curve:
        """False positive rate (x) and true positive rate (y), from (0, 0) to (1, 1)."""
        return Curve(self.rate("fpr"), self.rate("recall"), self.thresholds)

    @property
    def pr_curve(self) -> Curve:
        """Recall (x) and precision (y). It has no point where nothing is flagged."""
        return Curve(self.rate("recall")[1:], self.rate("precision")[1:], self.thresholds[1:])

    @property
    def _gains(self) -> NDArray[np.int64]:
        return np.diff(self.tp)

    @cached_property
    def roc_auc(self) -> Exact:
        """The area under the ROC curve: the share of positive–negative pairs in correct order.

        (pairs in the correct order + ½·tied pairs)/(positives·negatives)

        >>> Sweep.from_scores([1, 1, 0, 1, 0], [0.9, 0.8, 0.6, 0.4, 0.2]).roc_auc
        5/6
        """
        pairs = self.positives * self.negatives
        if not pairs:
            return Undefined(NO_NEGATIVES if self.positives else NO_POSITIVES)
        gains = self._gains
        halves = 2 * pairs - int(gains @ self.fp[1:]) - int(gains @ self.fp[:-1])
        return Ratio(halves, 2 * pairs) if halves % 2 else Ratio(halves // 2, pairs)

    @cached_property
    def average_precision(self) -> Value:
        """The area under the precision-recall steps: a Ratio for small sets, else a float.

        Σ precision·(rise in recall)

        >>> Sweep.from_scores([1, 1, 0, 1, 0], [0.9, 0.8, 0.6, 0.4, 0.2]).average_precision
        11/12
        """
        if not self.positives:
            return Undefined(NO_POSITIVES)
        gains = self._gains
        if np.count_nonzero(gains) > _MOST_EXACT_STEPS:
            return float(np.einsum("i,i", gains, self.rate("precision")[1:])) / self.positives
        rows = np.flatnonzero(gains) + 1
        steps = zip(
            *(c.tolist() for c in (gains[rows - 1], self.tp[rows], self.fp[rows])), strict=True
        )
        area = sum((gain * Fraction(tp, tp + fp) for gain, tp, fp in steps), Fraction())
        return reduced(area / self.positives)

    @property
    def _ties(self) -> calibration.Ties:
        return calibration.Ties(self.thresholds[1:], self._gains, np.diff(self.fp))

    @cached_property
    def brier(self) -> Value:
        """The mean squared gap between score and class: a Ratio for a few short decimals.

        (Σ (score − class)²)/items

        >>> Sweep.from_scores([1, 0, 1, 0], [0.9, 0.2, 0.6, 0.5]).brier
        23/200
        """
        return calibration.brier(self._ties)

    @cached_property
    def log_loss(self) -> float | Undefined:
        """The mean surprise at the true class. A negative item is given 1 − score.

        (Σ −ln(probability given to the true class))/items

        >>> round(Sweep.from_scores([1, 0, 1, 0], [0.9, 0.2, 0.6, 0.5]).log_loss, 4)
        0.3831
        """
        return calibration.log_loss(self._ties)

    def reliability(self, bins: int = 10) -> list[calibration.ReliabilityBin] | Undefined:
        """The points of a reliability diagram: equally wide bins of scores, less the empty ones.

        >>> Sweep.from_scores([1, 0, 1, 0], [0.9, 0.2, 0.6, 0.5]).reliability(2)[0]
        ReliabilityBin(low=0.0, high=0.5, n=1, positives=0, mean_score=0.2)
        """
        return calibration.reliability(self._ties, bins)


def _as_written(rate: Ratio | Fraction | float) -> Fraction:
    return rate if type(rate) is Fraction else Fraction(str(rate))


def area_under_points(points: Iterable[tuple[Ratio | Fraction | float, ...]]) -> Ratio:
    """The area under straight lines from (0, 0) through these (FPR, TPR) points to (1, 1)."""
    rates = []
    for x, y in points:
        if not all(math.isfinite(rate) and 0 <= float(rate) <= 1 for rate in (x, y)):
            raise ValueError(f"The point ({x}, {y}) is not in ROC space, which runs from 0 to 1.")
        rates += [_as_written(x), _as_written(y)]
    # Over one denominator, since whole numbers sort and add far faster than fractions.
    side = math.lcm(*(rate.denominator for rate in rates))
    steps = [rate.numerator * (side // rate.denominator) for rate in rates]
    corners = sorted([(0, 0), (side, side), *zip(steps[::2], steps[1::2], strict=True)])
    twice = sum((x1 - x0) * (y0 + y1) for (x0, y0), (x1, y1) in pairwise(corners))
    return reduced(Fraction(twice, 2 * side**2))
