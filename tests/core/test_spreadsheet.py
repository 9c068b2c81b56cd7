import csv
import io

import numpy as np
import pytest

from evallab.core.spreadsheet import csv_bytes


def read_back(rows):
    return list(csv.reader(io.StringIO(csv_bytes(rows).decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-1+2", "@SUM(A1)", " =1", "\tx", "-inf"])
def test_text_that_would_run_as_a_formula_is_marked_as_text(text):
    assert read_back([[text]]) == [[f"'{text}"]]


def test_numbers_stay_numbers():
    row = [-1, -0.25, np.float64(-1e-7), np.int64(3), "-0.250", None, float("nan")]
    assert csv_bytes([row]) == b"\xef\xbb\xbf-1,-0.25,-1e-07,3,-0.250,,\r\n"


def test_other_text_comes_back_as_typed():
    rows = [["<b>x</b>", "bösartig", 'a "b", c'], ["two\nlines", "$5 or $6", "None"]]
    assert read_back(rows) == rows


def test_a_formula_cannot_start_after_another_locales_separator():
    assert csv_bytes([["a;=1+1"]]).endswith(b'"a;=1+1"\r\n')
