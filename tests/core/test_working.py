import math
import re
from dataclasses import asdict
from fractions import Fraction

import pytest
from hypothesis import given

from evalcore import (
    COUNTS_METRICS,
    MATRIX_METRICS,
    METRICS,
    RATES,
    ConfusionMatrix,
    Counts,
    Sweep,
    Undefined,
    f_beta_rate,
)
from evallab.core.display.notation import SYSTEM_ROWS, TRUTH_ROWS
from evallab.core.display.working import (
    formula,
    taught_formula,
    work_counts,
    work_matrix,
    work_sweep,
)
from tests.evalcore.examples import HANDOUT_A, any_counts, any_matrix, seeded

F_BETAS = [f_beta_rate(2), f_beta_rate(0.5)]


def calculate(text, **cells):
    """Reads printed arithmetic as a student would."""
    python = re.sub(r"\d+", r"Fraction(\g<0>)", text).replace(")(", ")*(")
    python = python.translate(str.maketrans({"·": "*", "−": "-", "²": "**2", "√": "sqrt"}))
    return eval(python, {"Fraction": Fraction, "sqrt": math.sqrt}, cells)


def check_numbers(working):
    if not isinstance(working.value, Undefined):
        assert calculate(working.numbers) == pytest.approx(float(working.value), abs=1e-14)
    elif working.numbers:
        with pytest.raises(ZeroDivisionError):
            calculate(working.numbers)


@seeded
@given(any_counts)
def test_the_printed_numbers_of_counts_give_the_value(counts):
    for metric in (*COUNTS_METRICS, *F_BETAS):
        check_numbers(work_counts(metric, counts, TRUTH_ROWS))


@seeded
@given(any_matrix)
def test_the_printed_numbers_of_a_matrix_give_the_value(matrix):
    for key in MATRIX_METRICS:
        check_numbers(work_matrix(key, matrix))


@pytest.mark.parametrize("metric", [*RATES, "mcc", *F_BETAS])
def test_a_formula_in_cells_gives_the_value(metric):
    working = work_counts(metric, HANDOUT_A, SYSTEM_ROWS)
    assert calculate(working.formula, **asdict(HANDOUT_A)) == pytest.approx(float(working.value))
    assert formula(metric, TRUTH_ROWS) == working.formula.upper()


@pytest.mark.parametrize(
    ("metric", "text"),
    [
        ("precision", "TP/(TP+FP) = 7/(7+3) = 0.700"),
        ("fpr", "FP/(FP+TN) = 3/(3+77) = 0.038"),
        ("f1", "2·TP/(2·TP+FP+FN) = 2·7/(2·7+3+13) = 0.467"),
        (f_beta_rate(2), "5·TP/(5·TP+FP+4·FN) = 5·7/(5·7+3+4·13) = 0.389"),
        ("balanced_accuracy", "(recall + specificity)/2 = (7/20 + 77/80)/2 = 0.656"),
        ("kappa", "(accuracy − chance)/(1 − chance) = (84/100 − 37/50)/(1 − 37/50) = 0.385"),
    ],
)
def test_handout_a_worked(metric, text):
    assert str(work_counts(metric, HANDOUT_A, TRUTH_ROWS)) == text


@pytest.mark.parametrize(
    ("metric", "notation", "text"),
    [
        ("f1", SYSTEM_ROWS, "2·P·R/(P + R) = 2·(7/10)·(7/20)/(7/10 + 7/20) = 0.467"),
        (
            f_beta_rate(2),
            TRUTH_ROWS,
            "(1+β²)·precision·recall/(β²·precision + recall)"
            " = (1+4)(7/10)(7/20)/(4·(7/10) + 7/20) = 0.389",
        ),
    ],
)
def test_f_scores_are_taught_from_precision_and_recall(metric, notation, text):
    assert work_counts(metric, HANDOUT_A, notation).taught == text
    assert taught_formula(metric, notation) == text.partition(" = ")[0]


@seeded
@given(any_counts)
def test_the_taught_form_gives_the_value_and_needs_a_true_positive(counts):
    for metric in ("f1", *F_BETAS):
        working = work_counts(metric, counts, TRUTH_ROWS)
        assert bool(working.taught) == bool(counts.tp)
        if counts.tp:
            assert calculate(working.taught.split(" = ")[1]) == working.value.fraction


def test_undefined_is_worked_up_to_its_reason():
    working = work_counts("precision", Counts(tp=0, fp=0, fn=2, tn=5), SYSTEM_ROWS)
    assert str(working) == "tp/(tp+fp) = 0/(0+0) = undefined (nothing was predicted positive)"


def test_an_average_shows_each_class():
    working = work_matrix("macro_f1", ConfusionMatrix([[1, 3], [0, 1]]))
    assert str(working) == "(Σ each class's F1)/classes = (2/5 + 2/5)/2 = 0.400"


def test_an_area_is_worked_as_its_pairs():
    working = work_sweep("roc_auc", Sweep.from_scores([1, 0, 1, 0], [4, 3, 2, 1]))
    assert str(working).endswith("/(positives·negatives) = 3/4 = 0.750")


def test_no_metric_borrows_a_working():
    with pytest.raises(ValueError, match="'precision' is not a metric of a ConfusionMatrix"):
        work_matrix("precision", ConfusionMatrix([[1]]))
    with pytest.raises(ValueError, match="'macro_f1' is not a metric of the four counts"):
        work_counts("macro_f1", HANDOUT_A, TRUTH_ROWS)


def test_every_metric_has_a_formula_of_its_own():
    assert len({formula(key, TRUTH_ROWS) for key in METRICS}) == len(METRICS)
