import numpy as np
import pyarrow as pa
import pytest

from evallab.importing import ReadingError
from evallab.importing.numbers import ScoreColumn


def column(*cells):
    return ScoreColumn("score", pa.array(cells), np.arange(2, len(cells) + 2))


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["7%", "12,5 %", "-3%"], [0.07, 0.125, -0.03]),
        (["1,234", "0,5"], [1.234, 0.5]),
        (["1,234", "0.5", "1,000,000.5"], [1234, 0.5, 1_000_000.5]),
        (["1.234", "2.000,5", "1 200,5"], [1234, 2000.5, 1200.5]),
        (["1.234", "0.5"], [1.234, 0.5]),
        (["−2.5", "+1", ".5", "1E-3", "2,5e2"], [-2.5, 1, 0.5, 0.001, 250]),
        (["0.5", "0,25"], [0.5, 0.25]),
    ],
)
def test_spellings_that_can_mean_only_one_thing(cells, values):
    read = column(*cells)
    assert (read.values.tolist(), read.notices) == (values, [])


@pytest.mark.parametrize("cell", ["", "NA", "nan", "None", "#N/A", "?"])
def test_missing_scores(cell):
    assert np.isnan(column("0.5", cell).values).tolist() == [False, True]


@pytest.mark.parametrize(
    ("cells", "values", "notice"),
    [
        (
            ["987", "1.234"],
            [987, 1.234],
            'Line 3, column "score": "1.234" was read as a decimal number',
        ),
        (
            ["2,500", "1,234"],
            [2.5, 1.234],
            'Line 2, column "score": "2,500" was read as a decimal number',
        ),
        (["50%", "40"], [0.5, 40], 'Line 3, column "score": "40" has no % sign'),
    ],
)
def test_a_doubtful_reading_is_said(cells, values, notice):
    read = column(*cells)
    assert read.values.tolist() == values
    assert read.notices[0].startswith(notice)


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        (["0.9", "high"], 'Line 3, column "score": "high" is not a number'),
        (["0.9", "<0.01"], '"<0.01" is not a number'),
        (["0.9", "-Inf"], 'Line 3, column "score": "-Inf" is infinite'),
        (["0,9", "inf"], "Line 3.*infinite"),
        (["0.9", "1e999"], "Line 3.*infinite"),
        (["987", "1,234"], "Line 3.*decimal comma or a thousands separator"),
        (["", "NA"], "all are missing"),
    ],
)
def test_refusals(cells, cause):
    with pytest.raises(ReadingError, match=cause):
        column(*cells)
