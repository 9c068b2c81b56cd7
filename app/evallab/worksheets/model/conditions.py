"""Goals such as "recall >= 0.9": a key, a sign and a number. They are matched, never evaluated."""

import operator
import re
from dataclasses import dataclass
from fractions import Fraction

from evalcore import METRICS, Counts
from evallab.worksheets.model.errors import unknown
from evallab.worksheets.model.metric_text import (
    COUNT_KEYS,
    TWO_CLASS_KEYS,
    exact,
    plain,
    with_article,
)

_FORM = re.compile(r"(\w+) *(>=|<=|>|<|=) *(-?[0-9]{1,9}(?:\.[0-9]{1,9})?)")
_SIGNS = {
    ">=": (operator.ge, "at least"),
    "<=": (operator.le, "at most"),
    ">": (operator.gt, "above"),
    "<": (operator.lt, "below"),
    "=": (operator.eq, "exactly"),
}


@dataclass(frozen=True)
class Condition:
    key: str
    sign: str
    bound: Fraction

    def holds(self, counts: Counts) -> bool:
        """An undefined metric meets no condition."""
        value = exact(getattr(counts, self.key))
        return value is not None and bool(_SIGNS[self.sign][0](value, self.bound))

    @property
    def demand(self) -> str:
        """Such as "at least 0.9". At the end of a metric's range there is nothing beyond."""
        lowest, highest = METRICS[self.key].range if self.key in METRICS else (0, None)
        is_at_the_end = self.bound == {"<=": lowest, ">=": highest}.get(self.sign)
        return f"{_SIGNS['=' if is_at_the_end else self.sign][1]} {plain(self.bound)}"

    def __str__(self) -> str:
        return f"{with_article(self.key)} is {self.demand}"


def read_condition(text: object) -> Condition:
    match = _FORM.fullmatch(text.strip()) if isinstance(text, str) else None
    if not match:
        raise ValueError(
            'Write a metric, a sign (>= <= > < =) and a number. Example: "recall >= 0.9".'
        )
    key, sign, bound = match.groups()
    if key not in (keys := (*TWO_CLASS_KEYS, *COUNT_KEYS)):
        raise ValueError(unknown("metric", key, keys))
    return Condition(key, sign, Fraction(bound))
