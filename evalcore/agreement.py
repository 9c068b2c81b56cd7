"""Agreement beyond chance, for a square table of counts with one row for each true class."""

import math
from collections.abc import Sequence

from evalcore.metrics import NO_ITEMS, ONE_SHARED_CLASS
from evalcore.values import Exact, Undefined, divide

Table = Sequence[Sequence[int]]


def row_totals(table: Table) -> tuple[int, ...]:
    return tuple(sum(row) for row in table)


def column_totals(table: Table) -> tuple[int, ...]:
    return tuple(sum(column) for column in zip(*table, strict=True))


def diagonal_total(table: Table) -> int:
    return sum(row[i] for i, row in enumerate(table))


def _dot(first: Sequence[int], second: Sequence[int]) -> int:
    return sum(a * b for a, b in zip(first, second, strict=True))


def kappa(table: Table) -> Exact:
    gold, system = row_totals(table), column_totals(table)
    n, chance = sum(gold), _dot(gold, system)
    why = ONE_SHARED_CLASS if n else NO_ITEMS
    return divide(n * diagonal_total(table) - chance, n * n - chance, why)


def mcc(table: Table) -> float | Undefined:
    gold, system = row_totals(table), column_totals(table)
    n = sum(gold)
    gold_spread, system_spread = n * n - _dot(gold, gold), n * n - _dot(system, system)
    if not gold_spread:
        return Undefined("every item has the same true class" if n else NO_ITEMS)
    if not system_spread:
        return Undefined("the system gave every item the same class")
    covariance = n * diagonal_total(table) - _dot(gold, system)
    spread = gold_spread * system_spread
    root = math.isqrt(spread)
    return covariance / (root if root * root == spread else math.sqrt(spread))
