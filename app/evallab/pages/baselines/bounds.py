"""Bounds that tell the result of shuffling or resampling when a system is far ahead."""

import numpy as np
from numpy.typing import NDArray

from evalcore import ConfusionMatrix
from evalcore.metrics import matrix_steps
from evalcore.records import Totals

# Each rises with a class's correct answers, and falls with its errors.
_MEANS_OVER_CLASSES = ("balanced_accuracy", "macro_f1")
_MOST_LACKING = 0.9


def chance_of_matching(matrix: ConfusionMatrix, key: str) -> float:
    """Returns an upper bound on the chance that shuffled answers do as well as the system.

    With the totals fixed, each of the page's metrics is a weighted sum of the diagonal, plus a
    constant. Chernoff's bound applies to that sum if the answers are drawn independently. Its
    square root applies to a shuffle, by Carlen, Lieb and Loss's inequality for permanents.
    """
    gold, said = np.array([matrix.gold_totals, matrix.predicted_totals], float)
    used = np.flatnonzero(gold * said)
    # No correct answer, and then one correct answer in each class.
    right = np.vstack([np.zeros(len(gold)), np.eye(len(gold))[used]])
    totals = (np.broadcast_to(each, right.shape) for each in (gold, said))
    values = matrix_steps(key).values(Totals(right, *totals))
    weights, chances = values[1:] - values[0], said[used] / matrix.n
    exponents = np.outer(np.geomspace(1e-3, 1e3, 40), weights / weights.max())
    logs = exponents + np.log(chances + (1 - chances) * np.exp(-exponents))
    correct = _diagonal(matrix)[used]
    return float(np.exp(np.min(logs @ gold[used] - exponents @ correct) / 2))


def lowest_resampled(matrix: ConfusionMatrix, key: str, chance: float) -> float:
    """Returns a value that a resample falls below with at most this chance, or minus infinity.

    A resample's count of a class's correct answers, misses or false alarms is binomial. Each is
    taken at its worst, by Chernoff's and Bernstein's bounds.
    """
    # A resample that lacks a class may have no value. Enough of them must have one.
    lacking = np.exp(-np.array(matrix.gold_totals, float)).sum()
    if key not in _MEANS_OVER_CLASSES or lacking > _MOST_LACKING:
        return -np.inf
    correct = _diagonal(matrix)
    exponent = np.log(3 * len(correct) / chance)
    errors = np.array([matrix.gold_totals, matrix.predicted_totals], float) - correct
    most_errors = errors + np.sqrt(2 * exponent * errors) + exponent
    fewest = np.maximum(correct - np.sqrt(2 * exponent * correct), 0)[None]
    return float(matrix_steps(key).values(Totals(fewest, *(fewest + n for n in most_errors)))[0])


def _diagonal(matrix: ConfusionMatrix) -> NDArray[np.float64]:
    return np.array([row[i] for i, row in enumerate(matrix.rows)], float)
