"""Terms and numbers as a lesson's sentences hold them."""

from fractions import Fraction

from markupsafe import Markup

from evalcore import Ratio, Value
from evallab.core.display.notation import Notation, trimmed
from evallab.core.markup import defined, tag, term


def new(key: str, text: str) -> Markup:
    """A term of the glossary, where the course explains it. It may not be used any earlier."""
    return tag("dfn", defined(key, text))


def symbols(notation: Notation) -> tuple[Markup, ...]:
    """Those of TP, FP, FN and TN, in their colours."""
    return tuple(term(cell, notation) for cell in ("tp", "fp", "fn", "tn"))


def number(value: Value | Fraction, places: int = 3) -> str:
    """Without trailing zeros: 0.6, 0.667."""
    return trimmed(value, places)


def percent(value: Value | Fraction, places: int = 1) -> str:
    assert isinstance(value, Ratio | Fraction)
    return f"{number(value * 100, places)}%"


def quotient(value: Value) -> Markup:
    """3/5 = 0.6, or 2/3 ≈ 0.667."""
    assert isinstance(value, Ratio)
    sign = "=" if Fraction(number(value)) == value else "≈"
    written = f"{value.numerator:,}/{value.denominator:,} {sign} {number(value)}"
    return tag("span", written, class_="unbroken")
