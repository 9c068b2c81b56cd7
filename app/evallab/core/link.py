"""Reads a page's link. A bad parameter gives a notice and the default."""

import math
import re
from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from typing import TypeVar

from evallab.core.display.notation import NOTATIONS, TRUTH_ROWS

T = TypeVar("T")

LONGEST_VALUE = 8000
_LONGEST_QUOTE = 40
_OPTIONS_LISTED = 12


def whole_number(text: str, low: int, high: int) -> int:
    digits = text.strip().removeprefix("-")
    if not (digits.isdecimal() and len(digits) < 20 and low <= int(text) <= high):
        raise ValueError(f"it must be a whole number from {low:,} to {high:,}")
    return int(text)


def finite_number(text: str, low: float = -math.inf, high: float = math.inf) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not (math.isfinite(value) and low <= value <= high):
        bounds = f" from {low:g} to {high:g}" if math.isfinite(high) else ""
        raise ValueError(f"it must be a number{bounds}")
    return value


def _check_metric_keys(text: str) -> None:
    if not re.fullmatch(r"[a-z0-9_,-]*", text):
        raise ValueError("it must list metrics, as in precision,recall")


class Link:
    def __init__(self, query: Mapping[str, str], route: str = "") -> None:
        self.route = route
        self.query = dict(query)
        self.notices: list[str] = []
        self.notation = NOTATIONS[self.choice("notation", NOTATIONS, TRUTH_ROWS.key)]
        # The browser acts on these by itself; reading them here gives the notice.
        self.flag("present")
        self.flag("magnify")
        self.parsed("cover", _check_metric_keys, None)

    def notice(self, message: str) -> None:
        if message not in self.notices:
            self.notices.append(message)

    def parsed(self, name: str, parse: Callable[[str], T], default: T) -> T:
        """Reads a parameter. `parse` raises ValueError with a clause: "it must be a number"."""
        if name not in self.query:
            return default
        text = self.query[name]
        try:
            if len(text) > LONGEST_VALUE:
                raise ValueError(f"it is longer than {LONGEST_VALUE:,} characters")
            return parse(text)
        except ValueError as cause:
            quote = text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
            self.notice(f"The link says {name}={quote}, but {cause}. The default is used instead.")
            return default

    def choice(self, name: str, options: Collection[str], default: str) -> str:
        def one_of(text: str) -> str:
            if text not in options:
                more = ", …" if len(options) > _OPTIONS_LISTED else ""
                raise ValueError(f"the choices are {', '.join([*options][:_OPTIONS_LISTED])}{more}")
            return text

        return self.parsed(name, one_of, default)

    def flag(self, name: str) -> bool:
        return self.choice(name, ("0", "1"), "0") == "1"

    def integer(self, name: str, default: int, low: int, high: int) -> int:
        return self.parsed(name, lambda text: whole_number(text, low, high), default)

    def number(
        self, name: str, default: float, low: float = -math.inf, high: float = math.inf
    ) -> float:
        return self.parsed(name, lambda text: finite_number(text, low, high), default)

    def thousandths(self, name: str, low: float, high: float) -> Fraction | None:
        """Reads a number of up to three decimal places, exactly."""

        def parse(text: str) -> Fraction | None:
            value = Fraction(str(finite_number(text, low, high)))
            if (value * 1000).denominator != 1:
                raise ValueError("it can have three decimal places at most")
            return value

        return self.parsed(name, parse, None)
