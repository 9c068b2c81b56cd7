"""What a metric returns: a ratio that keeps its working, or an explicit undefined."""

import math
import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction
from numbers import Number
from typing import Any, Self, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray


class _FloatToNumpy:
    """numpy's functions see a float, while `numpy_value * self` is left to our own operators."""

    __array_priority__ = 1

    def __float__(self) -> float:
        raise NotImplementedError

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(float(self), dtype)


@dataclass(frozen=True, repr=False)
class Undefined(_FloatToNumpy):
    """A metric that has no value here, such as 0/0, with the reason. `float()` gives nan.

    Whatever is computed from it is undefined for the same reason.

    >>> round(1 - Undefined("there are no items"), 3)
    undefined (there are no items)
    """

    reason: str

    def __float__(self) -> float:
        return math.nan

    def __repr__(self) -> str:
        return f"undefined ({self.reason})"

    def __format__(self, spec: str) -> str:
        return "undefined" if spec else repr(self)

    def _unchanged(self, ndigits: int | None = None) -> Self:
        return self

    def _combined(self, other: Any) -> Any:
        if isinstance(other, np.ndarray):
            return np.full(other.shape, math.nan)
        return self if isinstance(other, Number | Ratio | Undefined) else NotImplemented

    __round__ = __abs__ = __neg__ = __pos__ = _unchanged
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = _combined
    __truediv__ = __rtruediv__ = __pow__ = __rpow__ = _combined


def _operation(apply: Callable[[Any, Any], Any]) -> Callable[["Ratio", Any], Any]:
    def method(self: "Ratio", other: Any) -> Any:
        if isinstance(other, Ratio):
            other = other.fraction
        elif isinstance(other, np.integer):
            other = int(other)
        elif isinstance(other, Undefined):
            return NotImplemented
        # Beside a float the ratio is rounded too, so that 9/10 >= 0.9 holds.
        is_inexact = isinstance(other, float) or hasattr(other, "__array__")
        result = apply(float(self) if is_inexact else self.fraction, other)
        return _Result(result) if isinstance(result, Fraction) else result

    return method


@dataclass(frozen=True, eq=False, repr=False)
class Ratio(_FloatToNumpy):
    """An exact quotient that is not reduced: 18/20 stays 18/20, and equals 9/10.

    >>> ratio = Ratio(18, 20)
    >>> ratio, 1 - ratio, ratio**2, round(ratio / 8, 3)
    (18/20, 1/10, 81/100, 0.113)
    """

    numerator: int
    denominator: int

    def __post_init__(self) -> None:
        if self.denominator <= 0:
            raise ValueError(f"A ratio needs a positive denominator, not {self.denominator}.")

    @property
    def fraction(self) -> Fraction:
        """The same value in lowest terms."""
        return Fraction(self.numerator, self.denominator)

    def __float__(self) -> float:
        return self.numerator / self.denominator

    def __int__(self) -> int:
        return int(self.fraction)

    def __bool__(self) -> bool:
        return self.numerator != 0

    def __hash__(self) -> int:
        return hash(self.fraction)

    def __repr__(self) -> str:
        return f"{self.numerator}/{self.denominator}"

    def __format__(self, spec: str) -> str:
        if re.search(r"\.\d+[f%]$", spec):
            # Rounded as by hand: 3/80 is 0.038, where the nearest float would give 0.037.
            with localcontext(prec=60, rounding=ROUND_HALF_UP):
                return format(Decimal(self.numerator) / self.denominator, spec)
        return format(float(self), spec) if spec else repr(self)

    @overload
    def __round__(self) -> int: ...
    @overload
    def __round__(self, ndigits: int) -> float: ...
    def __round__(self, ndigits: int | None = None) -> float:
        """As in formatting, an exact half goes away from zero."""
        scale = Fraction(10) ** int(ndigits or 0)
        units = int(abs(self.fraction) * scale + Fraction(1, 2))
        signed = -units if self.numerator < 0 else units
        return signed if ndigits is None else float(signed / scale)

    def __pos__(self) -> Self:
        return self

    def __neg__(self) -> Self:
        return type(self)(-self.numerator, self.denominator)

    def __abs__(self) -> Self:
        return type(self)(abs(self.numerator), self.denominator)

    __eq__ = _operation(operator.eq)
    __lt__ = _operation(operator.lt)
    __le__ = _operation(operator.le)
    __gt__ = _operation(operator.gt)
    __ge__ = _operation(operator.ge)
    __add__ = __radd__ = _operation(operator.add)
    __mul__ = __rmul__ = _operation(operator.mul)
    __sub__ = _operation(operator.sub)
    __rsub__ = _operation(lambda mine, other: other - mine)
    __truediv__ = _operation(operator.truediv)
    __rtruediv__ = _operation(lambda mine, other: other / mine)
    __pow__ = _operation(operator.pow)
    __rpow__ = _operation(lambda mine, other: other**mine)


class _Result(Ratio, Fraction):  # type: ignore[misc]
    """What exact arithmetic gives: a Fraction that rounds, formats and compares as a Ratio."""

    def __init__(self, *parts: object) -> None:
        """Fraction's `__new__` has set everything."""

    def __repr__(self) -> str:
        return str(self.fraction)


Exact = Ratio | Undefined
Value = Ratio | float | Undefined


def divide(numerator: int, denominator: int, why_empty: str) -> Exact:
    return Ratio(numerator, denominator) if denominator else Undefined(why_empty)


def reduced(fraction: Fraction) -> Ratio:
    return Ratio(fraction.numerator, fraction.denominator)


def float_or_none(value: Value) -> float | None:
    """For JSON, which has no NaN."""
    return None if math.isnan(value) else float(value)
