import copy
import math
import pickle
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from evalcore import Ratio, Undefined


def test_a_ratio_keeps_its_working_and_equals_its_value():
    ratio = Ratio(18, 20)
    assert str(ratio) == f"{ratio}" == str(pickle.loads(pickle.dumps(ratio))) == "18/20"
    assert ratio == Ratio(9, 10) == Fraction(9, 10)
    assert ratio == 0.9
    assert ratio != Undefined("no reason")
    assert ratio
    assert not Ratio(0, 5)


@pytest.mark.parametrize("bound", [0.9, np.float64(0.9), Fraction(9, 10), Ratio(9, 10)])
def test_comparing_from_either_side(bound):
    assert bound <= Ratio(18, 20) <= bound
    assert Ratio(17, 20) < bound < Ratio(19, 20)


def test_ratios_compare_exactly_where_floats_cannot():
    assert Ratio(10**18, 10**18 + 1) < Ratio(10**18 + 1, 10**18 + 2) < 1


def test_arithmetic_is_exact():
    third, half = Ratio(2, 6), Ratio(1, 2)
    results = [third + half, third - half, third * half, third / half, 1 - third, 1 / third]
    assert [str(result) for result in results] == ["5/6", "-1/6", "1/6", "2/3", "2/3", "3"]


@pytest.mark.parametrize(
    ("ratio", "spec", "text"),
    [
        (Ratio(3, 80), ".3f", "0.038"),
        (Ratio(1, 8), ".2f", "0.13"),
        (Ratio(-1, 8), ".2f", "-0.13"),
        (Ratio(1, 8), ".0%", "13%"),
        (Ratio(2, 3), ">7.3f", "  0.667"),
        (Ratio(0, 3), ".1%", "0.0%"),
        (Ratio(2, 3), "f", "0.666667"),
        (Ratio(2, 3), ".2g", "0.67"),
    ],
)
def test_formatting_rounds_a_half_as_by_hand(ratio, spec, text):
    assert format(ratio, spec) == text


def test_undefined_shows_its_reason_and_is_no_number():
    value = Undefined("nothing was predicted positive")
    assert (f"{value}", f"{value:.3f}") == (
        "undefined (nothing was predicted positive)",
        "undefined",
    )
    assert math.isnan(float(value))
    assert value != 0
    with pytest.raises(TypeError):
        _ = value < Ratio(1, 2)


def test_what_is_computed_from_undefined_keeps_the_reason():
    value, half = Undefined("nothing was predicted positive"), Ratio(1, 2)
    results = [round(value), round(value, 3), abs(value), -value, value**2, 2**value, 1 - value]
    results += [half + value, value / half, half * half * value, np.float64(2) * value]
    assert set(results) == {Undefined("nothing was predicted positive")}
    assert f"{half + value:.3f}" == "undefined"


@pytest.mark.parametrize(
    ("ratio", "places", "expected"),
    [
        (Ratio(7, 9), 3, 0.778),
        (Ratio(3, 80), 3, 0.038),
        (Ratio(-1, 8), np.int64(2), -0.13),
        (Ratio(5, 2), 0, 3.0),
        (Ratio(5, 2), None, 3),
        (Ratio(50, 2), -1, 30.0),
    ],
)
def test_round_takes_a_half_away_from_zero(ratio, places, expected):
    assert repr(round(ratio, places)) == repr(expected)


def test_signs_and_powers():
    ratio = Ratio(6, 8)
    results = [-ratio, abs(-ratio), +ratio, ratio**2, ratio**-1, abs(Ratio(1, 4) - ratio)]
    assert repr(results) == "[-6/8, 6/8, 6/8, 9/16, 4/3, 1/2]"
    assert (Ratio(2, 8) ** 0.5, 16**ratio, int(Ratio(7, 2))) == (0.5, 8, 3)


def test_a_sum_formats_and_rounds_as_a_ratio_and_is_still_a_fraction():
    total = Ratio(1, 80) + Ratio(2, 80)
    assert (f"{total:.3f}", f"{2 * total:.0%}", round(-total, 3)) == ("0.038", "8%", -0.038)
    assert Fraction(total) == total.limit_denominator(100) == Fraction(3, 80)
    assert pickle.loads(pickle.dumps(total)) == copy.deepcopy(total) == Fraction(3, 80)


@pytest.mark.parametrize(
    "equals",
    [
        [Ratio(2, 6), Ratio(1, 3), Fraction(1, 3), 1 - Ratio(2, 3), np.int64(2) * Ratio(1, 6)],
        [Ratio(3, 12), Fraction(1, 4), 0.25, np.float32(0.25)],
        [Ratio(4, 2), 2, 2.0, np.int64(2)],
    ],
)
def test_equal_values_hash_equally(equals):
    assert len(set(equals)) == 1


def test_numpy_and_pandas_take_values_as_numbers():
    values = [Ratio(1, 4), Ratio(6, 8), Undefined("no items")]
    assert np.nanmean(values) == pd.Series(values, dtype=float).mean() == 0.5
    assert (np.sqrt(values[0]), np.round(values[1], 1), np.isnan(values[2])) == (0.5, 0.8, True)
    assert Ratio(7, 10) == np.float32(0.7)
    for column in (np.array([2, 4]), pd.Series([2, 4])):
        for product in (column * values[0], values[0] * column):
            assert (product.dtype, product.tolist()) == (float, [0.5, 1.0])
        assert (column / 8 > values[0]).tolist() == [False, True]
        assert np.isnan(column * values[2]).all()
        assert np.isnan(values[2] * column).all()
