import math
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import numpy as np
import pytest

from evalcore import METRICS, Ratio, Undefined
from evallab.core.display.notation import (
    NOTATIONS,
    SYSTEM_ROWS,
    TOTAL_CELLS,
    TRUTH_ROWS,
    decimal,
    short_name,
)
from tests.evalcore.examples import HANDOUT_A


@pytest.mark.parametrize(
    ("value", "places", "text"),
    [
        (Ratio(3, 80), 3, "0.038"),
        (Ratio(1, 8), 2, "0.13"),
        (0.0375, 3, "0.038"),
        (np.float64(0.125), 2, "0.13"),
        (np.float32(0.0375), 3, "0.038"),
        (Fraction(-1, 8), 2, "-0.13"),
        (-0.0004, 3, "0.000"),
        (0.9995, 3, "1.000"),
        (1e-20, 3, "0.000"),
        (Ratio(25, 2), 0, "13"),
        (1, 3, "1.000"),
        (Undefined("nothing was flagged"), 3, "undefined"),
        (math.nan, 3, "undefined"),
        (math.inf, 3, "∞"),
        (-math.inf, 3, "-∞"),
    ],
)
def test_decimal(value, places, text):
    assert decimal(value, places) == text


@pytest.mark.parametrize("whole", [7, 16, 80, 400, 2000])
def test_every_share_rounds_half_up(whole):
    for part in range(whole + 1):
        expected = str((Decimal(part) / whole).quantize(Decimal("0.001"), ROUND_HALF_UP))
        assert decimal(Ratio(part, whole)) == decimal(part / whole) == expected


def test_the_two_courses_conventions():
    assert NOTATIONS == {"truth-rows": TRUTH_ROWS, "system-rows": SYSTEM_ROWS}
    assert TRUTH_ROWS.grid == (("tn", "fp"), ("fn", "tp"))
    assert SYSTEM_ROWS.grid == (("tp", "fp"), ("fn", "tn"))
    totals = (*TRUTH_ROWS.row_totals, *TRUTH_ROWS.column_totals)
    assert [TRUTH_ROWS.symbols[total] for total in totals] == ["N", "P", "N*", "P*"]
    assert set(SYSTEM_ROWS.symbols.values()) == {"tp", "fp", "fn", "tn", ""}


@pytest.mark.parametrize("notation", NOTATIONS.values(), ids=NOTATIONS)
def test_a_total_stands_beside_the_cells_it_sums(notation):
    lines = (*notation.grid, *zip(*notation.grid, strict=True))
    for total, cells in zip((*notation.row_totals, *notation.column_totals), lines, strict=True):
        assert set(TOTAL_CELLS[total]) == set(cells)
        assert getattr(HANDOUT_A, total) == sum(getattr(HANDOUT_A, cell) for cell in cells)
    assert notation.rows_are_truth == ("positives" in notation.row_totals)
    assert notation.positive_first == (notation.grid[0][0] == "tp")


def test_short_names_tell_the_metrics_apart():
    assert (short_name("fpr"), short_name("precision")) == ("FPR", "Precision")
    assert len({short_name(key) for key in METRICS}) == len(METRICS)
