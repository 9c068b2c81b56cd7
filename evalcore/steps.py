"""The working of the metrics of a k×k matrix and of a sweep, for their records."""

from collections.abc import Hashable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import Any, Protocol

import numpy as np

from evalcore.evaluation import evaluate, numbers_put_in
from evalcore.formulas import Brackets, Part, Root, minus, over, plus, times
from evalcore.records import MatrixSteps, Rate, Steps, Totals
from evalcore.values import Exact, Ratio, Undefined, Value

_LONGEST_DENOMINATOR = 10**4


class _Cells(Protocol):
    """What the working reads of a `Counts`."""

    positives: int

    def rate(self, rate: Rate) -> Exact: ...


class _Matrix(Protocol):
    """What the working reads of a `ConfusionMatrix`."""

    n: int
    correct: int
    accuracy: Exact
    gold_totals: Sequence[int]
    predicted_totals: Sequence[int]
    per_class: Mapping[Hashable, _Cells]
    pooled: _Cells


class _Sweep(Protocol):
    """What the working reads of a `Sweep`."""

    positives: int
    negatives: int
    roc_auc: Value
    average_precision: Value


def _right_share(matrix: _Matrix) -> Part:
    return over(matrix.correct, matrix.n)


def _wrong_share(matrix: _Matrix) -> Part:
    return over(matrix.n - matrix.correct, matrix.n)


def _of_arrays(formula: Part) -> Any:
    """The value of a formula that has arrays put in; NaN where it divides by 0."""
    return evaluate(formula, {}, "")


def _accuracies(totals: Totals) -> Any:
    return _of_arrays(over(totals.right.sum(axis=1), totals.n))


ACCURACY = MatrixSteps(over("correct", "items"), _right_share, _accuracies)
ERROR_RATE = MatrixSteps(over("wrong", "items"), _wrong_share, lambda each: 1 - _accuracies(each))


def _matching_totals(matrix: _Matrix) -> int:
    totals = zip(matrix.gold_totals, matrix.predicted_totals, strict=True)
    return sum(gold * said for gold, said in totals)


def kappa_formula(accuracy: Part, chance: Part) -> Part:
    return minus(accuracy, chance) / minus(1, chance)


def _kappa_numbers(matrix: _Matrix) -> Part:
    if not matrix.n:
        return ""
    return kappa_formula(matrix.accuracy, Fraction(_matching_totals(matrix), matrix.n**2))


def _kappas(totals: Totals) -> Any:
    chance = over(np.vecdot(totals.gold, totals.said), totals.n**2)
    return _of_arrays(kappa_formula(_accuracies(totals), chance))


KAPPA = MatrixSteps(kappa_formula("accuracy", "chance"), _kappa_numbers, _kappas)


def _mcc_formula(
    right: Part, n: Part, square: Part, matching: Part, gold: Part, system: Part
) -> Part:
    return (times(right, n) - matching) / Root(minus(square, gold) * minus(square, system))


def _mcc_numbers(matrix: _Matrix) -> Part:
    sides = (matrix.gold_totals, matrix.predicted_totals)
    gold, system = (sum(total**2 for total in side) for side in sides)
    n = matrix.n
    return _mcc_formula(matrix.correct, n, f"{n}²", _matching_totals(matrix), gold, system)


def _mccs(totals: Totals) -> Any:
    right, gold, said = totals
    sums = (np.vecdot(gold, said), np.vecdot(gold, gold), np.vecdot(said, said))
    return _of_arrays(_mcc_formula(right.sum(axis=1), totals.n, totals.n**2, *sums))


MCC = MatrixSteps(
    _mcc_formula("correct", "n", "n²", times("Σ gold", "system"), "Σ gold²", "Σ system²"),
    _mcc_numbers,
    _mccs,
)


def _macro_numbers(rate: Rate, matrix: _Matrix) -> Part:
    values = [counts.rate(rate) for counts in matrix.per_class.values()]
    if not values or any(isinstance(value, Undefined) for value in values):
        return ""
    return plus(*values) / len(values)


def _macro_values(rate: Rate, totals: Totals) -> Any:
    each = evaluate(rate.formula, totals.cells, "")
    classes: Any = np.array(each.shape[1])
    return _of_arrays(over(each.sum(axis=1), classes))


def macro(rate: Rate) -> MatrixSteps:
    formula = Brackets(f"Σ each class's {rate.name_in_sentence}") / "classes"
    return MatrixSteps(formula, partial(_macro_numbers, rate), partial(_macro_values, rate))


def _micro_numbers(rate: Rate, matrix: _Matrix) -> Part:
    return numbers_put_in(rate.formula, vars(matrix.pooled))


def _micro_values(rate: Rate, totals: Totals) -> Any:
    return evaluate(rate.formula, {key: n.sum(axis=1) for key, n in totals.cells.items()}, "")


def micro(rate: Rate) -> MatrixSteps:
    formula = f"{rate.name_in_sentence} of the classes' summed counts"
    return MatrixSteps(formula, partial(_micro_numbers, rate), partial(_micro_values, rate))


def _weighted_numbers(rate: Rate, matrix: _Matrix) -> Part:
    sized = [(c.positives, c.rate(rate)) for c in matrix.per_class.values() if c.positives]
    if not sized or any(isinstance(value, Undefined) for _, value in sized):
        return ""
    return plus(*(times(size, value) for size, value in sized)) / matrix.n


def _weighted_values(rate: Rate, totals: Totals) -> Any:
    sized = totals.gold * evaluate(rate.formula, totals.cells, "")
    return _of_arrays(over(sized.sum(axis=1, where=totals.gold > 0), totals.n))


def weighted(rate: Rate) -> MatrixSteps:
    formula = Brackets(times("Σ class size", f"its {rate.name_in_sentence}")) / "items"
    return MatrixSteps(formula, partial(_weighted_numbers, rate), partial(_weighted_values, rate))


def _auc_numbers(sweep: _Sweep) -> Part:
    return sweep.roc_auc if isinstance(sweep.roc_auc, Ratio) else ""


def _average_precision_numbers(sweep: _Sweep) -> Part:
    area = sweep.average_precision
    return area if isinstance(area, Ratio) and area.denominator < _LONGEST_DENOMINATOR else ""


ROC_AUC = Steps(
    plus("pairs in the correct order", times("½", "tied pairs")) / times("positives", "negatives"),
    _auc_numbers,
)
AVERAGE_PRECISION = Steps(
    times("Σ precision", Brackets("rise in recall")), _average_precision_numbers
)


def _mean_loss_numbers(key: str, sweep: _Sweep) -> Part:
    mean, n = getattr(sweep, key), sweep.positives + sweep.negatives
    return "" if isinstance(mean, Undefined) else over(f"{round(float(mean) * n, 4):.10g}", n)


BRIER = Steps(Brackets("Σ (score − class)²") / "items", partial(_mean_loss_numbers, "brier"))
LOG_LOSS = Steps(
    Brackets("Σ −ln(probability given to the true class)") / "items",
    partial(_mean_loss_numbers, "log_loss"),
)
