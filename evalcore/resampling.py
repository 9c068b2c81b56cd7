"""The bootstrap: what a metric would be on other test sets like this one.

Drawing n items with replacement and counting them is one multinomial draw of the matrix's cells,
so the cost does not grow with n.
"""

from collections.abc import Mapping
from functools import cached_property

import numpy as np

from evalcore.counts import Counts
from evalcore.evaluation import evaluate
from evalcore.inputs import Floats, as_count, check_confidence
from evalcore.intervals import Interval, widened_wilson_interval, wilson_interval
from evalcore.matrix import ConfusionMatrix
from evalcore.metrics import METRICS, RATES, as_counts_metric, matrix_steps
from evalcore.pairing import Pairing
from evalcore.records import CountsMetric, Totals
from evalcore.values import Ratio, Undefined, Value

_MOST_UNDEFINED = 0.1
# Few enough to stay in the CPU's cache.
_CELLS_AT_ONCE = 50_000
_ROUNDING_ERROR = 1e-12
# One item matters most in a small class, so only these many are tried.
_SMALLEST_CLASSES = 6
# Other names for accuracy, where each item has one class.
_ACCURACIES = ("micro_precision", "micro_recall", "micro_f1", "weighted_recall")


class Bootstrap:
    """Test sets of the same size, drawn with replacement. The same seed gives the same ones.

    For a `Pairing`, both systems meet the same items, and each value is the first's minus the
    second's.

    >>> resampled = Bootstrap(Counts(tp=70, fp=30, fn=130, tn=770))
    >>> [round(end, 1) for end in resampled.interval("f1")]
    [0.4, 0.5]
    """

    def __init__(
        self, source: Counts | ConfusionMatrix | Pairing, resamples: int = 10_000, seed: int = 0
    ) -> None:
        if not isinstance(source, Counts | ConfusionMatrix | Pairing):
            raise ValueError(
                f"Resample Counts, a ConfusionMatrix or a Pairing, not {type(source).__name__}. "
                "A Sweep gives its Counts with .at(threshold)."
            )
        self.resamples, self.seed = as_count("resamples", resamples), as_count("seed", seed)
        if not self.resamples:
            raise ValueError("At least one resample is needed.")
        self._cells = _cells_of(source)
        self._systems = (source.first, source.second) if isinstance(source, Pairing) else (source,)

    @cached_property
    def _totals(self) -> list[Totals]:
        system = self._systems[0]
        classes = 2 if isinstance(system, Counts) else len(system.classes)
        return _draw(self._cells, len(self._systems), classes, self.resamples, self.seed)

    def observed(self, metric: str | CountsMetric) -> Value:
        """The value on the test set itself."""
        first, *second = (_value(system, metric) for system in self._systems)
        return first - second[0] if second else first

    def values_of_each(self, metric: str | CountsMetric) -> list[Floats]:
        """Like `values`, with one array for each system in place of their difference."""
        return [self._on(each, metric) for each in self._totals]

    def _on(self, totals: Totals, metric: str | CountsMetric) -> Floats:
        if isinstance(self._systems[0], Counts):
            cells = Totals(*(each[:, 1] for each in totals)).cells_among(totals.n)
            return np.asarray(evaluate(as_counts_metric(metric).formula, cells, ""))
        if metric != "mcc":
            # A matrix may keep its last classes, which no item has, out of its averages.
            totals = Totals(*(each[:, : self._averaged] for each in totals))
        return np.asarray(matrix_steps(metric).values(totals))

    @cached_property
    def _averaged(self) -> int | None:
        system = self._systems[0]
        return len(system.per_class) if isinstance(system, ConfusionMatrix) else None

    def values(self, metric: str | CountsMetric) -> Floats:
        """The value on each resample, in the order drawn; NaN where it is undefined."""
        first, *second = self.values_of_each(metric)
        return first - second[0] if second else first

    def interval(
        self, metric: str | CountsMetric, confidence: float = 0.95
    ) -> Interval | Undefined:
        """The middle 95% of the resampled values, leaving out those that are undefined.

        It is undefined itself if over a tenth of them are, or if it would have no width.
        """
        check_confidence(confidence)
        if isinstance(observed := self.observed(metric), Undefined):
            return observed
        values = self.values(metric)
        missing = np.isnan(values)
        if missing.mean() > _MOST_UNDEFINED:
            most = f"{_MOST_UNDEFINED:.0%}"
            return Undefined(f"a class is so rare that over {most} of the resamples have no value")
        low, high = np.quantile(values[~missing], [(1 - confidence) / 2, (1 + confidence) / 2])
        if high - low < _ROUNDING_ERROR:
            return Undefined("the resamples all give the same value, but it is still not certain")
        return Interval(float(low), float(high))

    def _widened_interval(self, metric: str, confidence: float) -> Interval | Undefined:
        """Of one system. Resamples lack the kinds of item that the test set happened to lack.

        So each end comes from a test set with one more item, of the kind that moves the metric
        furthest that way. It also allows for the bias of a mean over many small classes.
        """
        if isinstance(plain := self.interval(metric, confidence), Undefined):
            return plain
        (drawn,) = self._totals
        mean = Totals(*(each.mean(axis=0, keepdims=True) for each in drawn))
        small = np.argsort(np.minimum(mean.gold, mean.said)[0])[:_SMALLEST_CLASSES]
        one_of = np.eye(mean.gold.shape[1])
        gold, said = (one_of[each.ravel()] for each in np.meshgrid(small, small))
        kinds = Totals(gold * said, gold, said)
        moved = self._on(Totals(*map(np.add, mean, kinds)), metric)
        # How often one item of a test set comes up in a resample.
        copies = np.random.default_rng([self.seed, 1]).poisson(size=(self.resamples, 1))

        def end(kind: np.intp, share: float) -> float:
            values = np.empty(self.resamples)
            for rows in _batches(self.resamples, len(one_of)):
                pairs = zip(drawn, kinds, strict=True)
                added = Totals(*(a[rows] + copies[rows] * b[kind] for a, b in pairs))
                values[rows] = self._on(added, metric)
            return float(np.nanquantile(values, share))

        low = end(np.nanargmin(moved), (1 - confidence) / 2)
        high = end(np.nanargmax(moved), (1 + confidence) / 2)
        # The test set is as biased against the truth as the resamples are against the test set.
        bias = 2 * (float(np.nanmean(self.values(metric))) - float(self.observed(metric)))
        least, most = METRICS[metric].range
        return Interval(
            max(least, min(plain.low, low, low - bias)),
            min(most, max(plain.high, high, high - bias)),
        )


def _cells_of(source: Counts | ConfusionMatrix | Pairing) -> Mapping[tuple[int, ...], int]:
    if isinstance(source, Pairing):
        return source._coded
    rows = (
        ((source.tn, source.fp), (source.fn, source.tp))
        if isinstance(source, Counts)
        else source.rows
    )
    return {(i, j): items for i, row in enumerate(rows) for j, items in enumerate(row) if items}


def _value(system: Counts | ConfusionMatrix, metric: str | CountsMetric) -> Value:
    if isinstance(system, Counts):
        return system._by_formula(as_counts_metric(metric))
    matrix_steps(metric)
    value: Value = getattr(system, metric if isinstance(metric, str) else metric.key)
    return value


def _batches(resamples: int, cells_in_each: int) -> list[slice]:
    size = max(1, _CELLS_AT_ONCE // cells_in_each)
    return [slice(start, start + size) for start in range(0, resamples, size)]


def _draw(
    cells: Mapping[tuple[int, ...], int], systems: int, classes: int, resamples: int, seed: int
) -> list[Totals]:
    """Each system's totals by resample and class. A cell is (gold, each system's answer)."""
    gold = np.zeros((resamples, classes))
    right, said = np.zeros((2, systems, resamples, classes))
    # Sorted, so that the order of the items does not change the draws.
    filled = sorted(codes for codes, items in cells.items() if items)
    if filled:
        sizes = np.array([cells[codes] for codes in filled], np.int64)
        truth, *answers = np.array(filled).T
        is_any = np.ones(len(filled), bool)
        adders = [(gold, _by_class(truth, is_any))]
        for system, answer in enumerate(answers):
            adders.append((said[system], _by_class(answer, is_any)))
            adders.append((right[system], _by_class(answer, answer == truth)))
        # RandomState draws the same in every numpy version, but it may count in 32 bits.
        kind = np.random.RandomState if sizes.sum() < 2**31 else np.random.Generator
        generator = kind(np.random.PCG64(seed))
        for rows in _batches(resamples, len(filled)):
            drawn = generator.multinomial(sizes.sum(), sizes / sizes.sum(), len(gold[rows]))
            for totals, (order, found, starts) in adders:
                totals[rows, found] = np.add.reduceat(drawn.take(order, axis=1), starts, axis=1)
    return [Totals(right[system], gold, said[system]) for system in range(systems)]


def _by_class(class_of_cell: np.ndarray, is_counted: np.ndarray) -> tuple[np.ndarray, ...]:
    """The counted cells in order of class, their classes, and where each class starts."""
    counted = np.flatnonzero(is_counted)
    order = counted[np.argsort(class_of_cell[counted], kind="stable")]
    return order, *np.unique(class_of_cell[order], return_index=True)


def metric_intervals(
    source: Counts | ConfusionMatrix,
    confidence: float = 0.95,
    resamples: int = 10_000,
    seed: int = 0,
    *,
    widened: bool = False,
) -> dict[str, Interval | Undefined]:
    """An interval for each of `source.metrics`.

    A share of items, such as recall, gets Wilson's, which holds for few items and at 0 and 1.
    Any other metric gets the bootstrap's. With few errors or a small class, both are too narrow
    unless `widened`, which is what evallab's tables show.

    >>> [round(end, 4) for end in metric_intervals(Counts(tp=0, fp=3, fn=20, tn=77))["recall"]]
    [0.0, 0.1611]
    """
    resampled, values = Bootstrap(source, resamples, seed), source.metrics
    of_share = widened_wilson_interval if widened else wilson_interval
    of_others = resampled._widened_interval if widened else resampled.interval

    def interval(key: str) -> Interval | Undefined:
        key = "accuracy" if key in _ACCURACIES else key
        is_share = key in RATES and set(RATES[key].denominator.values()) == {1}
        if is_share and isinstance(share := values[key], Ratio):
            return of_share(share.numerator, share.denominator, confidence)
        return of_others(key, confidence)

    return {key: interval(key) for key in values}
