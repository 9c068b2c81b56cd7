from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evallab.worksheets.marking.arithmetic import UnreadableError
from evallab.worksheets.marking.typed_numbers import read_count, read_numbers


def read_number(typed):
    return read_numbers(typed)[0]


@pytest.mark.parametrize(
    "typed",
    [
        *("0.7", ".70", "0,7", "70%", "70 %", "7/10", "14/20", "7/(7+3)", " 7 / 10 ", "7e-1"),
        *("70\N{NO-BREAK SPACE}%", "7 ÷ 10", "1 − 0.3", "2×7/20", "7/10 = 0.7", "≈ 0.70"),
        "\N{FULLWIDTH DIGIT ZERO}.\N{FULLWIDTH DIGIT SEVEN}",
    ],
)
def test_every_way_to_write_seven_tenths(typed):
    assert read_number(typed).value == Fraction(7, 10)


@pytest.mark.parametrize("typed", ["undefined", "Undefined.", "unknown", "0/0", "n/a"])
def test_words_for_no_value(typed):
    assert read_number(typed).value is None


@pytest.mark.parametrize(
    "typed",
    [
        *("", " ", "seven", "1e999999999", "9**9**9", "1/0", "7/(7+3", "7 10", "0.7.1", "1" * 601),
        *(
            "(" * 100,
            "-" * 599 + "(",
            "(" * 299 + "1" + ")" * 299,
            "__import__('os')",
            None,
            0.7,
            ["0.7"],
        ),
    ],
)
def test_unreadable(typed):
    with pytest.raises(UnreadableError):
        read_number(typed)


@pytest.mark.parametrize(
    ("typed", "digits", "step"),
    [("0.04", 1, "1/100"), ("0.0380", 3, "1/10000"), ("3.8%", 2, "1/1000"), ("40%", 2, "1/100")],
)
def test_a_decimal_knows_its_digits(typed, digits, step):
    reading = read_number(typed)
    assert (reading.digits, reading.step) == (digits, Fraction(step))


def test_a_comma_groups_thousands_only_in_a_count():
    assert read_count("1,000") == read_count("1 000") == 1000
    assert read_number("1,000").value == 1


@pytest.mark.parametrize("typed", ["-1", "2.5", "undefined", "1000000001"])
def test_what_is_no_count(typed):
    with pytest.raises(UnreadableError, match="whole number"):
        read_count(typed)


@given(st.text("0123456789.,%/*+-()e =x^·√²½~", max_size=100) | st.text(max_size=20))
def test_any_text_is_read_or_calmly_refused(typed):
    try:
        value = read_number(typed).value
    except UnreadableError as error:
        assert str(error).endswith((".", "?"))
    else:
        assert value is None or isinstance(value, Fraction)
