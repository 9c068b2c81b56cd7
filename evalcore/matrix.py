"""A confusion matrix of any number of classes."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, Self

import numpy as np

from evalcore import agreement, notebook
from evalcore.counts import Counts
from evalcore.inputs import Labels, as_column, as_counts, distinct, label_pairs, listed, slip_in
from evalcore.metrics import CELLS, MATRIX_METRICS, NO_ITEMS
from evalcore.values import Exact, Undefined, Value, divide, float_or_none, reduced


def _names(classes: Labels) -> tuple[Hashable, ...]:
    # Only a table is converted: a class may well be a tuple.
    return tuple(as_column("classes", classes) if getattr(classes, "ndim", 1) > 1 else classes)


@dataclass(frozen=True, init=False)
class ConfusionMatrix:
    """`rows[i][j]` counts the items of true class `classes[i]` predicted as `classes[j]`.

    An average is undefined when a class that counts towards it is; no class is dropped or
    scored 0 in silence.
    """

    rows: tuple[tuple[int, ...], ...]
    classes: tuple[Hashable, ...]

    def __init__(self, rows: Iterable[Iterable[int]], classes: Labels | None = None) -> None:
        table = tuple(as_counts(f"rows[{i}]", row) for i, row in enumerate(rows))
        names = tuple(range(len(table))) if classes is None else _names(classes)
        if len(set(names)) != len(names):
            raise ValueError(f"A class is named twice among {listed(names)}.")
        if len(table) != len(names) or any(len(row) != len(names) for row in table):
            size = len(names)
            raise ValueError(f"A matrix of {size} classes needs {size} rows of {size} counts.")
        object.__setattr__(self, "rows", table)
        object.__setattr__(self, "classes", names)

    @classmethod
    def from_labels(cls, gold: Labels, predicted: Labels, classes: Labels | None = None) -> Self:
        """Count pairs by position. `classes` fixes the order, which is otherwise sorted."""
        pairs = label_pairs(gold, predicted)
        # With `classes`, a matrix may well set clusters against classes.
        if classes is None and (slip := slip_in(pairs)):
            raise ValueError(f"{slip} If they are all meant as classes, list them in classes=.")
        found = distinct(label for pair in pairs for label in pair)
        names = found if classes is None else _names(classes)
        place = {name: position for position, name in enumerate(names)}
        if strangers := [label for label in found if label not in place]:
            raise ValueError(f"The classes {listed(names)} do not include {listed(strangers)}.")
        rows = [[0] * len(names) for _ in names]
        for (true, said), items in pairs.items():
            rows[place[true]][place[said]] = items
        return cls(rows, names)

    @cached_property
    def n(self) -> int:
        return sum(self.gold_totals)

    @property
    def correct(self) -> int:
        return sum(row[i] for i, row in enumerate(self.rows))

    @cached_property
    def gold_totals(self) -> tuple[int, ...]:
        return tuple(map(sum, self.rows))

    @cached_property
    def predicted_totals(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(*self.rows, strict=True)))

    def one_vs_rest(self, positive: Hashable) -> Counts:
        """The 2×2 matrix with this class as positive and all others as negative."""
        if positive not in self.classes:
            raise ValueError(
                f"The positive class {positive!r} is not among the classes {listed(self.classes)}."
            )
        return self._against_rest(self.classes.index(positive))

    def _against_rest(self, i: int) -> Counts:
        tp = self.rows[i][i]
        fp, fn = self.predicted_totals[i] - tp, self.gold_totals[i] - tp
        return Counts(tp=tp, fp=fp, fn=fn, tn=self.n - tp - fp - fn)

    @cached_property
    def _each(self) -> dict[Hashable, Counts]:
        return {label: self._against_rest(i) for i, label in enumerate(self.classes)}

    @property
    def per_class(self) -> dict[Hashable, Counts]:
        """Each class against the rest.

        >>> ConfusionMatrix([[3, 1], [2, 4]], ["cat", "dog"]).per_class["dog"].recall
        4/6
        """
        return dict(self._each)

    @property
    def metrics(self) -> dict[str, Value]:
        """The value of every metric of the whole matrix, by key."""
        return {key: getattr(self, key) for key in MATRIX_METRICS}

    def to_dict(self) -> dict[str, float | None]:
        """`n` and the metrics as plain numbers, None if undefined: for JSON, or a table's row."""
        return {"n": self.n} | {key: float_or_none(value) for key, value in self.metrics.items()}

    def to_records(self) -> list[dict[str, Any]]:
        """A plain dict for each class: `class`, `support` in gold, the cells and the metrics."""
        return [
            {
                "class": label.item() if isinstance(label, np.generic) else label,
                "support": counts.positives,
                **counts.to_dict(),
            }
            for label, counts in self.per_class.items()
        ]

    def _repr_html_(self) -> str:
        if len(self.classes) > notebook.MOST_CLASSES_SHOWN:
            head = f"<p>{len(self.classes):,} classes, too many to show. See to_records().</p>"
        else:
            head = notebook.matrix_table(self.classes, self.rows)
        return head + notebook.metrics_table(self.metrics)

    @property
    def pooled(self) -> Counts:
        """Every class's 2×2 matrix added up: what micro averages are computed from."""
        each = self.per_class.values()
        return Counts(**{cell: sum(getattr(counts, cell) for counts in each) for cell in CELLS})

    @property
    def accuracy(self) -> Exact:
        """The share of the items that lie on the diagonal.

        correct/items

        >>> ConfusionMatrix([[3, 1], [2, 4]]).accuracy
        7/10
        """
        return divide(self.correct, self.n, NO_ITEMS)

    @property
    def error_rate(self) -> Exact:
        """The share of the items that lie off the diagonal.

        wrong/items

        >>> ConfusionMatrix([[3, 1], [2, 4]]).error_rate
        3/10
        """
        return divide(self.n - self.correct, self.n, NO_ITEMS)

    @property
    def balanced_accuracy(self) -> Exact:
        """Another name for macro recall.

        (Σ each class's recall)/classes

        >>> ConfusionMatrix([[3, 1], [2, 4]]).balanced_accuracy
        17/24
        """
        return self.macro_recall

    @property
    def mcc(self) -> float | Undefined:
        """Matthews correlation. Below, gold and system are a class's row and column total.

        (correct·n − Σ gold·system)/√((n² − Σ gold²)(n² − Σ system²))

        >>> round(ConfusionMatrix([[3, 1], [2, 4]]).mcc, 3)
        0.408
        """
        return agreement.mcc(self.correct, self.gold_totals, self.predicted_totals)

    @property
    def kappa(self) -> Exact:
        """Cohen's kappa. Chance is the accuracy to expect from guessing with the same totals.

        (accuracy − chance)/(1 − chance)

        >>> ConfusionMatrix([[3, 1], [2, 4]]).kappa
        20/50
        """
        return agreement.kappa(self.correct, self.gold_totals, self.predicted_totals)

    @property
    def macro_precision(self) -> Exact:
        """Mean precision, in which every class counts the same.

        (Σ each class's precision)/classes

        >>> ConfusionMatrix([[3, 1], [2, 4]]).macro_precision
        7/10
        """
        return self._mean("precision", [1] * len(self.classes))

    @property
    def macro_recall(self) -> Exact:
        """Mean recall, in which every class counts the same.

        (Σ each class's recall)/classes

        >>> ConfusionMatrix([[3, 1], [2, 4]]).macro_recall
        17/24
        """
        return self._mean("recall", [1] * len(self.classes))

    @property
    def macro_f1(self) -> Exact:
        """Mean F1, in which every class counts the same.

        (Σ each class's F1)/classes

        >>> ConfusionMatrix([[3, 1], [2, 4]]).macro_f1
        23/33
        """
        return self._mean("f1", [1] * len(self.classes))

    @property
    def micro_precision(self) -> Exact:
        """Every item counts the same. With one label an item, this equals accuracy.

        precision of the classes' summed counts

        >>> ConfusionMatrix([[3, 1], [2, 4]]).micro_precision
        7/10
        """
        return self.pooled.precision

    @property
    def micro_recall(self) -> Exact:
        """Every item counts the same. With one label an item, this equals accuracy.

        recall of the classes' summed counts

        >>> ConfusionMatrix([[3, 1], [2, 4]]).micro_recall
        7/10
        """
        return self.pooled.recall

    @property
    def micro_f1(self) -> Exact:
        """Every item counts the same. With one label an item, this equals accuracy.

        F1 of the classes' summed counts

        >>> ConfusionMatrix([[3, 1], [2, 4]]).micro_f1
        14/20
        """
        return self.pooled.f1

    @property
    def weighted_precision(self) -> Exact:
        """Mean precision, in which a class counts by its number of gold items.

        (Σ class size·its precision)/items

        >>> ConfusionMatrix([[3, 1], [2, 4]]).weighted_precision
        18/25
        """
        return self._mean("precision", self.gold_totals)

    @property
    def weighted_recall(self) -> Exact:
        """Mean recall, in which a class counts by its number of gold items.

        (Σ class size·its recall)/items

        >>> ConfusionMatrix([[3, 1], [2, 4]]).weighted_recall
        7/10
        """
        return self._mean("recall", self.gold_totals)

    @property
    def weighted_f1(self) -> Exact:
        """Mean F1, in which a class counts by its number of gold items.

        (Σ class size·its F1)/items

        >>> ConfusionMatrix([[3, 1], [2, 4]]).weighted_f1
        116/165
        """
        return self._mean("f1", self.gold_totals)

    def _mean(self, key: str, weights: Sequence[int]) -> Exact:
        if not self.n:
            return Undefined(NO_ITEMS)
        # Summed by denominator first, since whole numbers add far faster than fractions.
        numerators: Counter[int] = Counter()
        for (label, counts), weight in zip(self._each.items(), weights, strict=True):
            if not weight:
                continue
            value = counts.rate(key)
            if isinstance(value, Undefined):
                return Undefined(f"for class {label}, {value.reason}")
            numerators[value.denominator] += weight * value.numerator
        common = math.lcm(*numerators)
        total = sum(top * (common // bottom) for bottom, top in numerators.items())
        return reduced(Fraction(total, common * sum(weights)))
