"""The four cells of a two-class confusion matrix."""

from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Self, cast

from evalcore import agreement, notebook
from evalcore.evaluation import evaluate
from evalcore.inputs import Labels, as_count, check_two_class_labels, label_pairs
from evalcore.metrics import CELLS, COUNTS_METRICS, as_rate, f_beta_rate
from evalcore.records import CountsMetric, Rate
from evalcore.values import Exact, Undefined, Value, divide, float_or_none, reduced


@dataclass(frozen=True, kw_only=True)
class Counts:
    """True and false positives and negatives. Named arguments only: textbooks differ on order."""

    tp: int
    fp: int
    fn: int
    tn: int

    def __post_init__(self) -> None:
        for cell in CELLS:
            object.__setattr__(self, cell, as_count(cell, getattr(self, cell)))

    @classmethod
    def from_labels(cls, gold: Labels, predicted: Labels, positive: Hashable = 1) -> Self:
        """Count pairs by position. Every class other than `positive` counts as negative.

        >>> Counts.from_labels(["spam", "spam", "ham"], ["spam", "ham", "ham"], positive="spam")
        Counts(tp=1, fp=0, fn=1, tn=1)
        """
        pairs = label_pairs(gold, predicted)
        check_two_class_labels(pairs, positive)
        tally: Counter[tuple[bool, bool]] = Counter()
        for (true, said), items in pairs.items():
            tally[true == positive, said == positive] += items
        return cls(
            tp=tally[True, True],
            fp=tally[False, True],
            fn=tally[True, False],
            tn=tally[False, False],
        )

    @property
    def n(self) -> int:
        return self.positives + self.negatives

    @property
    def positives(self) -> int:
        return self.tp + self.fn

    @property
    def negatives(self) -> int:
        return self.fp + self.tn

    @property
    def predicted_positives(self) -> int:
        return self.tp + self.fp

    @property
    def predicted_negatives(self) -> int:
        return self.fn + self.tn

    @property
    def metrics(self) -> dict[str, Value]:
        """Every metric's value, by key."""
        return {key: getattr(self, key) for key in COUNTS_METRICS}

    def to_dict(self) -> dict[str, float | None]:
        """The cells and metrics as plain numbers, None if undefined: for JSON, or a table's row."""
        return vars(self) | {key: float_or_none(value) for key, value in self.metrics.items()}

    def _repr_html_(self) -> str:
        rows = [[f"TN = {self.tn}", f"FP = {self.fp}"], [f"FN = {self.fn}", f"TP = {self.tp}"]]
        matrix = notebook.matrix_table(["Negative", "Positive"], rows)
        return matrix + notebook.metrics_table(self.metrics)

    def _by_formula(self, metric: CountsMetric) -> Value:
        value = evaluate(metric.formula, vars(self), metric.undefined_when)
        return reduced(Fraction(value)) if isinstance(value, Fraction | int) else cast(Value, value)

    def rate(self, rate: str | Rate) -> Exact:
        """The value of a rate, given by its key or its definition."""
        rate = as_rate(rate)
        return divide(self._sum(rate.numerator), self._sum(rate.denominator), rate.undefined_when)

    def _sum(self, weights: Mapping[str, int]) -> int:
        return sum(weight * getattr(self, cell) for cell, weight in weights.items())

    @property
    def accuracy(self) -> Exact:
        """The share of all predictions that are correct.

        (TP+TN)/(TP+FP+FN+TN)

        >>> Counts(tp=7, fp=3, fn=13, tn=77).accuracy
        84/100
        """
        return self.rate("accuracy")

    @property
    def error_rate(self) -> Exact:
        """The share of all predictions that are wrong: 1 − accuracy.

        (FP+FN)/(TP+FP+FN+TN)

        >>> Counts(tp=7, fp=3, fn=13, tn=77).error_rate
        16/100
        """
        return self.rate("error_rate")

    @property
    def precision(self) -> Exact:
        """Of the items predicted positive, the share that are truly positive.

        TP/(TP+FP)

        >>> Counts(tp=7, fp=3, fn=13, tn=77).precision
        7/10
        """
        return self.rate("precision")

    @property
    def recall(self) -> Exact:
        """Of the truly positive items, the share that were predicted positive.

        TP/(TP+FN)

        >>> Counts(tp=7, fp=3, fn=13, tn=77).recall
        7/20
        """
        return self.rate("recall")

    @property
    def tpr(self) -> Exact:
        """The true positive rate: recall, by the name that it has in ROC space.

        TP/(TP+FN)

        >>> Counts(tp=7, fp=3, fn=13, tn=77).tpr
        7/20
        """
        return self.recall

    @property
    def specificity(self) -> Exact:
        """The share of the truly negative items that were predicted negative: 1 − FPR.

        TN/(TN+FP)

        >>> Counts(tp=7, fp=3, fn=13, tn=77).specificity
        77/80
        """
        return self.rate("specificity")

    @property
    def fpr(self) -> Exact:
        """The false positive rate: the share of the negatives that were predicted positive.

        FP/(FP+TN)

        >>> Counts(tp=7, fp=3, fn=13, tn=77).fpr
        3/80
        """
        return self.rate("fpr")

    @property
    def fnr(self) -> Exact:
        """The false negative rate: the share of the truly positive items that were missed.

        FN/(FN+TP)

        >>> Counts(tp=7, fp=3, fn=13, tn=77).fnr
        13/20
        """
        return self.rate("fnr")

    @property
    def npv(self) -> Exact:
        """Negative predictive value: the share of the negative predictions that are correct.

        TN/(TN+FN)

        >>> Counts(tp=7, fp=3, fn=13, tn=77).npv
        77/90
        """
        return self.rate("npv")

    @property
    def prevalence(self) -> Exact:
        """The share of all items that are truly positive.

        (TP+FN)/(TP+FP+FN+TN)

        >>> Counts(tp=7, fp=3, fn=13, tn=77).prevalence
        20/100
        """
        return self.rate("prevalence")

    @property
    def f1(self) -> Exact:
        """The harmonic mean of precision and recall.

        2·TP/(2·TP+FP+FN) = 2·precision·recall/(precision + recall)

        >>> Counts(tp=7, fp=3, fn=13, tn=77).f1
        14/30
        """
        return self.rate("f1")

    def f_beta(self, beta: float | Fraction) -> Exact:
        """Like F1, with recall mattering `beta` times as much as precision.

        (1+β²)·TP/((1+β²)·TP+FP+β²·FN)

        >>> Counts(tp=7, fp=3, fn=13, tn=77).f_beta(2)
        35/90
        """
        return self.rate(f_beta_rate(beta))

    @property
    def balanced_accuracy(self) -> Exact:
        """The mean of the two classes' recalls.

        (recall + specificity)/2

        >>> Counts(tp=7, fp=3, fn=13, tn=77).balanced_accuracy
        21/32
        """
        return cast(Exact, self._by_formula(COUNTS_METRICS["balanced_accuracy"]))

    @property
    def mcc(self) -> float | Undefined:
        """Matthews correlation between the true and the predicted class, from −1 to 1.

        (TP·TN − FP·FN)/√((TP+FP)(TP+FN)(TN+FP)(TN+FN))

        >>> round(Counts(tp=7, fp=3, fn=13, tn=77).mcc, 3)
        0.417
        """
        return agreement.mcc(*self._totals)

    @property
    def kappa(self) -> Exact:
        """Cohen's kappa. Chance is the accuracy to expect from guessing with the same totals.

        (accuracy − chance)/(1 − chance)

        >>> Counts(tp=7, fp=3, fn=13, tn=77).kappa
        1000/2600
        """
        return agreement.kappa(*self._totals)

    @property
    def _totals(self) -> tuple[int, tuple[int, int], tuple[int, int]]:
        predicted = (self.predicted_negatives, self.predicted_positives)
        return self.tp + self.tn, (self.negatives, self.positives), predicted


def _attribute(metric: CountsMetric) -> property:
    example = Counts(tp=7, fp=3, fn=13, tn=77)
    shown = f">>> {example}.{metric.key}\n{example._by_formula(metric)}"
    doc = f"{metric.meaning}\n\n{metric.formula}\n\n{shown}"
    return property(lambda counts: counts._by_formula(metric), doc=doc)


# A new record is an attribute at once. Writing its property above adds a type for editors.
for _metric in COUNTS_METRICS.values():
    if not hasattr(Counts, _metric.key):
        setattr(Counts, _metric.key, _attribute(_metric))
