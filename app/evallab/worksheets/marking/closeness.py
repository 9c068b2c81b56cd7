"""When a typed number is near enough to a value to be taken for it."""

from fractions import Fraction

from evallab.worksheets.marking.reading import Reading
from evallab.worksheets.model.rounding import two_digit_tolerance

# A calculator shows seven places or more, and may cut off the last.
_DISPLAY_STEP = Fraction(1, 10**7)
# A key with a root in it is a float, and so is only this near to the truth.
_FLOAT_ERROR = Fraction(1, 10**8)
TWO_PLACES = Fraction(1, 100)


def is_rounded_from(reading: Reading, value: Fraction) -> bool:
    """Whether a decimal is the value, rounded rightly to however few significant digits."""
    if not (reading.value and reading.step):
        return False
    (a, b), (c, d) = reading.value.as_integer_ratio(), value.as_integer_ratio()
    if c and not reading.goes_on and 2 * abs(a * d - c * b) > abs(c * b):
        return False  # the usual case: no rounding moves a value by more than half of it
    off, second_digit = abs(reading.value - value), two_digit_tolerance(value)
    if reading.goes_on and is_cut_from(reading, value):
        return True
    if reading.step <= _DISPLAY_STEP and off <= second_digit / 100:
        return True
    # 1.0 has two digits, but 0.958 to two digits is 0.96.
    return off <= min(reading.step / 2, second_digit * (1 if reading.digits > 1 else 10))


def stands_for(reading: Reading, value: Fraction | None, *, whole: bool = False) -> bool:
    """Whether it is the value, or the value rounded rightly to two or more significant digits."""
    if reading.value == value:
        return True
    if whole or not value or reading.value is None:
        return False
    if reading.step is None:
        widest = two_digit_tolerance(value) if reading.is_approximate else abs(value) * _FLOAT_ERROR
        return abs(reading.value - value) <= widest
    return reading.digits > 1 and is_rounded_from(reading, value)


def is_cut_from(reading: Reading, value: Fraction) -> bool:
    if not (reading.value and reading.step) or value * reading.value < 0:
        return False
    return 0 < abs(value) - abs(reading.value) < reading.step


def points_to(reading: Reading, value: Fraction | None, *, whole: bool = False) -> bool:
    """Enough to name a mistake by: 0.09 for 7/80 too, but not 0.1, which could be anything."""
    if stands_for(reading, value, whole=whole):
        return True
    if whole or not (value and reading.value and reading.step):
        return False
    return reading.step <= TWO_PLACES and abs(reading.value - value) <= reading.step / 2


def lands_on(reading: Reading, value: Fraction) -> bool:
    """Whether it stands for the value, or is a tap that is near enough."""
    if reading.value is not None and abs(reading.value - value) <= reading.tap_tolerance:
        return True
    return stands_for(reading, value)
