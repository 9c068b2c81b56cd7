"""One way to read what a student typed."""

from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Reading:
    # None for "undefined" and its like.
    value: Fraction | None
    # To quote it by.
    text: str = ""
    # For a plain decimal: the worth of its last digit, and how many digits are significant.
    step: Fraction | None = None
    digits: int = 0
    is_percentage: bool = False
    # Arithmetic on decimals, which may have been rounded on the way.
    is_approximate: bool = False
    # It ends in dots, as 0.4666... does, so its last digit need not be rounded.
    goes_on: bool = False
    # For a fraction of counts, such as 12/20 or 12/(12+8): the numbers above and below the line.
    counts: tuple[int, int] | None = None
    # For a coordinate that was tapped and not typed: how far off the finger may have been.
    tap_tolerance: Fraction = Fraction(0)
    # What the student did not write but may have meant, each with the question to ask about it.
    alternatives: tuple[tuple["Reading", str], ...] = ()

    @property
    def size(self) -> Fraction:
        return abs(self.value or Fraction(0))
