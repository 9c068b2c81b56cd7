"""Agreement beyond chance, from a matrix's diagonal total and its row and column totals."""

import math
from collections.abc import Sequence

from evalcore.metrics import NO_ITEMS, ONE_SHARED_CLASS
from evalcore.values import Exact, Undefined, divide


def _dot(first: Sequence[int], second: Sequence[int]) -> int:
    return sum(a * b for a, b in zip(first, second, strict=True))


def kappa(correct: int, gold: Sequence[int], system: Sequence[int]) -> Exact:
    n, chance = sum(gold), _dot(gold, system)
    why = ONE_SHARED_CLASS if n else NO_ITEMS
    return divide(n * correct - chance, n * n - chance, why)


def mcc(correct: int, gold: Sequence[int], system: Sequence[int]) -> float | Undefined:
    n = sum(gold)
    gold_spread, system_spread = n * n - _dot(gold, gold), n * n - _dot(system, system)
    if not gold_spread:
        return Undefined("every item has the same true class" if n else NO_ITEMS)
    if not system_spread:
        return Undefined("the system gave every item the same class")
    covariance = n * correct - _dot(gold, system)
    spread = gold_spread * system_spread
    root = math.isqrt(spread)
    return covariance / (root if root * root == spread else math.sqrt(spread))
