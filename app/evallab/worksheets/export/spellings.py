"""The ways to write a value, for a Moodle gap that matches text. In them, * stands for anything."""

from collections.abc import Sequence
from fractions import Fraction
from math import trunc

from evallab.core.display.notation import decimal, trimmed
from evallab.worksheets.model.rounding import roundings, two_digit_tolerance

NO_VALUE = ("undefined", "unknown", "not def*", "not known", "0/0")

_OTHER_FORMS = {
    # Not 0/*, which would take 0/0.
    Fraction(0): ("0%", *(f"0/{digit}*" for digit in range(1, 10))),
    Fraction(1): ("100%", "1/1"),
}
_MOST_PLACES = 12


def shortest(value: Fraction) -> str:
    return trimmed(value, _MOST_PLACES)


def _padded(value: Fraction) -> list[str]:
    """Such as 0.5, 0.50, 0.500 and 0.5000."""
    whole, _, places = shortest(value).partition(".")
    longer = (f"{whole}.{places.ljust(count, '0')}" for count in range(len(places) + 1, 5))
    return [shortest(value), *longer]


def decimals(value: Fraction, short: Sequence[Fraction]) -> list[str]:
    """`short` holds the roundings to two and three digits. Past the fifth, any digit will do."""
    near = [*short, *roundings(value, 4), *roundings(value, 5)]
    texts = list(dict.fromkeys(text for one in near for text in _padded(one)))
    if value in near:
        return texts
    fifth_digit = two_digit_tolerance(value) / 500
    start = trunc(value / fifth_digit) * fifth_digit
    return [*texts, f"{decimal(start, len(str(fifth_digit.denominator)) - 1)}*"]


def both_signs(texts: Sequence[str]) -> list[str]:
    """With a decimal point, and with a decimal comma."""
    return [*texts, *(text.replace(".", ",") for text in texts if "." in text)]


def right_spellings(value: Fraction, short: Sequence[Fraction]) -> list[str]:
    plain = decimals(value, short)
    bare = [text.removeprefix("0") for text in plain if text.startswith("0.")]
    return [*both_signs(plain), *bare, *_OTHER_FORMS.get(value, ())]
