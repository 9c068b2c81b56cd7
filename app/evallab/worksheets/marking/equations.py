"""Checks that the sides of a typed equation agree, and says which of them are to be judged."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

from evallab.worksheets.marking.arithmetic import UnreadableError
from evallab.worksheets.marking.closeness import is_rounded_from
from evallab.worksheets.marking.reading import Reading
from evallab.worksheets.model.rounding import two_digit_tolerance


class UnequalSidesError(UnreadableError):
    def __init__(self, working: Sequence[Reading], result: Reading) -> None:
        left = working[0]
        if left.value is None:
            fact = f"{left.text} has no value"
        elif left.step:
            fact = f"{left.text} is not {result.text}"
        else:
            fact = f"{left.text} is {_written(left.value)}, not {result.text}"
        super().__init__(f"The two sides are not equal: {fact}.")
        self.working = tuple(working)


def _written(value: Fraction) -> str:
    digits = 12 if value.denominator == 1 else 5
    return f"{Decimal(value.numerator) / value.denominator:.{digits}g}"


def _agree(first: Reading, second: Reading) -> bool:
    if not (first.value and second.value):
        return first.value == second.value
    if first.step or second.step:
        return is_rounded_from(first, second.value) or is_rounded_from(second, first.value)
    # Both are working, and each may start from rounded numbers.
    inexact = first.is_approximate + second.is_approximate
    return abs(first.value - second.value) <= inexact * two_digit_tolerance(first.value)


def _meanings(side: Sequence[Reading], result: Reading) -> Iterator[Reading]:
    """Its result shows what loose working means: 7/7+3 = 0.7, or 7/10*100 = 70%."""
    for one in (*side, *(alternative for each in side for alternative, _ in each.alternatives)):
        yield one
        if result.is_percentage and one.value and (one.size > 1 or one.text.endswith("100")):
            step = one.step and one.step / 100
            yield replace(one, value=one.value / 100, text=f"({one.text})%", step=step)


def readings_to_judge(side: Sequence[Reading], later: Sequence[Reading]) -> list[Reading]:
    """The readings to judge, given those of one side and those of the sides after it.

    Exact working is judged alone, so that 3/79 = 0.038 does not pass for 3/80.
    """
    agreeing = [one for other in later for one in _meanings(side, other) if _agree(one, other)]
    if not agreeing:
        raise UnequalSidesError(side, later[0])
    every = list(dict.fromkeys((*agreeing, *later)))
    return [one for one in every if not (one.step or one.is_approximate)] or every
