"""What rounding to two significant digits does to a value."""

from decimal import Decimal
from fractions import Fraction


def _leading_power(value: Fraction) -> int:
    """The place of the first significant digit: -1 for 0.7, and -2 for 0.0375."""
    top, bottom = abs(value.numerator), value.denominator
    power = Decimal(top).adjusted() - Decimal(bottom).adjusted()
    return power - 1 if top * 10 ** max(-power, 0) < bottom * 10 ** max(power, 0) else power


def two_digit_tolerance(value: Fraction) -> Fraction:
    """Half a unit of the second significant digit: 0.005 for 0.7, and 0.0005 for 0.0375."""
    power = _leading_power(value) - 1
    return Fraction(10 ** max(power, 0), 2 * 10 ** max(-power, 0))


def roundings(value: Fraction, digits: int = 2) -> list[Fraction]:
    """To so many significant digits; at an exact half, both neighbours, the usual one first."""
    if not value:
        return [value]
    power = _leading_power(value) - digits + 1
    up, down = 10 ** max(power, 0), 10 ** max(-power, 0)
    unit = value.denominator * up
    below, rest = divmod(value.numerator * down, unit)
    near = [below] * (2 * rest <= unit) + [below + 1] * (2 * rest >= unit)
    return [Fraction(units * up, down) for units in sorted(near, key=abs, reverse=True)]


def round_alike(first: Fraction, second: Fraction) -> bool:
    """Whether one answer of two significant digits could stand for either."""
    (a, b), (c, d) = first.as_integer_ratio(), second.as_integer_ratio()
    if 8 * abs(a * d - c * b) > abs(a * d):
        return False  # the usual case: each lies within a twentieth of its rounding
    return any(one in roundings(second) for one in roundings(first))
