"""Two systems on the same items, and McNemar's test of whether one is right more often."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np

from evalcore.counts import Counts
from evalcore.inputs import (
    Labels,
    as_count,
    as_labels,
    check_classes,
    check_same_length,
    check_two_class_labels,
    distinct,
    slip_in,
    tally,
)
from evalcore.matrix import ConfusionMatrix
from evalcore.values import Undefined

# Up to this many tosses, the binomial sum is taken in whole numbers.
_MOST_EXACT_TOSSES = 200


@dataclass(frozen=True, eq=False)
class Pairing:
    """`cells[gold, first, second]` counts the items that have these three labels.

    With a `positive` class, every other class counts as negative, as in `Counts`.
    """

    cells: Mapping[tuple[Any, Any, Any], int]
    positive: Hashable | None = None

    def __post_init__(self) -> None:
        cells = {labels: as_count(f"cells[{labels}]", n) for labels, n in self.cells.items()}
        object.__setattr__(self, "cells", cells)
        check_classes(self.classes)
        if self.positive is not None:
            for system in (1, 2):
                pairs = {(labels[0], labels[system]) for labels in cells}
                # The other system may be the only one to name the positive class.
                named = self.positive in self.classes
                check_two_class_labels(pairs, self.positive, is_known=named)

    @classmethod
    def from_labels(
        cls, gold: Labels, first: Labels, second: Labels, positive: Hashable | None = None
    ) -> Self:
        """Count the items by position.

        >>> pairing = Pairing.from_labels([1, 1, 0, 0], [1, 1, 0, 1], [1, 0, 1, 1])
        >>> pairing.both_right, pairing.only_first, pairing.only_second, pairing.both_wrong
        (1, 2, 0, 1)
        """
        named = {"gold": gold, "first": first, "second": second}
        columns = {name: as_labels(name, labels) for name, labels in named.items()}
        for name, column in columns.items():
            check_same_length(columns["gold"], name, column)
        pairing = cls(tally(*columns.values()), positive)
        for system in (1, 2):
            if slip := slip_in({(labels[0], labels[system]) for labels in pairing.cells}):
                raise ValueError(slip)
        return pairing

    @cached_property
    def classes(self) -> tuple[Hashable, ...]:
        return tuple(distinct(label for labels in self.cells for label in labels))

    @cached_property
    def _coded(self) -> Counter[tuple[int, ...]]:
        """The cells by their classes' positions; with a positive class, it is 1 and the rest 0."""
        code = {
            label: position if self.positive is None else int(label == self.positive)
            for position, label in enumerate(self.classes)
        }
        coded: Counter[tuple[int, ...]] = Counter()
        for labels, items in self.cells.items():
            coded[tuple(code[label] for label in labels)] += items
        return coded

    def _alone(self, system: int) -> Counts | ConfusionMatrix:
        size = len(self.classes) if self.positive is None else 2
        rows = [[0] * size for _ in range(size)]
        for codes, items in self._coded.items():
            rows[codes[0]][codes[system]] += items
        if self.positive is None:
            return ConfusionMatrix(rows, self.classes)
        return ConfusionMatrix(rows).one_vs_rest(1)

    @cached_property
    def first(self) -> Counts | ConfusionMatrix:
        return self._alone(1)

    @cached_property
    def second(self) -> Counts | ConfusionMatrix:
        return self._alone(2)

    def _items(self, first_right: bool, second_right: bool) -> int:
        return sum(
            items
            for (gold, first, second), items in self._coded.items()
            if (first == gold, second == gold) == (first_right, second_right)
        )

    @property
    def both_right(self) -> int:
        return self._items(True, True)

    @property
    def only_first(self) -> int:
        """The items on which the first system alone is right."""
        return self._items(True, False)

    @property
    def only_second(self) -> int:
        return self._items(False, True)

    @property
    def both_wrong(self) -> int:
        return self._items(False, False)

    @property
    def p_value(self) -> float:
        """McNemar's exact test that the two systems are equally accurate."""
        return mcnemar(self.only_first, self.only_second)


def mcnemar(only_first: int, only_second: int) -> float:
    """McNemar's exact two-sided p-value, from the items that one system alone got right.

    It is the chance that a fair coin splits those items at least this unevenly.

    >>> mcnemar(9, 1) == 22 / 1024
    True
    """
    fewer, more = sorted((as_count("only_first", only_first), as_count("only_second", only_second)))
    tosses = fewer + more
    if more - fewer <= 1:
        return 1.0
    if tosses <= _MOST_EXACT_TOSSES:
        return 2 * sum(math.comb(tosses, heads) for heads in range(fewer + 1)) / (1 << tosses)
    log_ways = math.lgamma(tosses + 1) - math.lgamma(fewer + 1) - math.lgamma(more + 1)
    # Each term of the tail as a multiple of its largest. Ten standard deviations on, none counts.
    steps = np.arange(min(fewer, 5 * math.isqrt(tosses)))
    tail = 1 + float(np.cumprod((fewer - steps) / (more + 1 + steps)).sum())
    return min(1.0, math.exp(log_ways - tosses * math.log(2) + math.log(2 * tail)))


def holm(p_values: Iterable[float | Undefined]) -> list[float | Undefined]:
    """Holm's adjustment for making several tests, in the order given.

    Where no difference is real, the chance that any result falls below 0.05 is at most 0.05.
    An undefined p-value stays so, and does not count as a test.

    >>> holm([0.01, 0.04, 0.03])
    [0.03, 0.06, 0.06]
    """
    adjusted = list(p_values)
    tests = sorted((float(p), i) for i, p in enumerate(adjusted) if not isinstance(p, Undefined))
    highest = 0.0
    for rank, (p, position) in enumerate(tests):
        if not 0 <= p <= 1:
            raise ValueError(f"A p-value lies between 0 and 1, but one is {p}.")
        highest = max(highest, min(1.0, (len(tests) - rank) * p))
        adjusted[position] = highest
    return adjusted
