"""Works out typed arithmetic exactly. It is parsed here, and never run."""

import re
from collections import deque
from fractions import Fraction
from math import isqrt

NUMBER = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[+-]?[0-9]+)?"
EXAMPLES = "Type a number such as 0.7, 70% or 7/10, or the word undefined."

_TOKEN = re.compile(rf"{NUMBER}|[^\W\d]+|\S")
_SIGNS = frozenset("+-*/^%√()")
_MOST_BITS = 4000
_ROOT_SCALE = 10**30
_TOO_LARGE = "That power is too large."


class UnreadableError(ValueError):
    """Its text is the reply to the student."""


class _ZeroByZeroError(Exception):
    pass


def _check_tokens(tokens: list[str]) -> None:
    """So that a stray word is blamed, and not the bracket that it happens to stand in."""
    for token in tokens:
        if token not in _SIGNS and not re.fullmatch(NUMBER, token):
            raise UnreadableError(f"“{token}” cannot be read. {EXAMPLES}")
        if len(token.partition("e")[2].lstrip("+-0")) > 2:
            raise UnreadableError(_TOO_LARGE)
    depth = 0
    for token in tokens:
        depth += (token == "(") - (token == ")")
        if depth < 0:
            raise UnreadableError("There is a closing bracket without an opening bracket.")
    if depth:
        raise UnreadableError("A bracket is not closed.")


def _quotient(top: Fraction, bottom: Fraction) -> Fraction:
    if bottom:
        return top / bottom
    if top:
        raise UnreadableError("That divides by zero. If there is no value, type undefined.")
    raise _ZeroByZeroError


def _bits(value: Fraction) -> int:
    return max(part.bit_length() for part in value.as_integer_ratio())


def _checked(value: Fraction) -> Fraction:
    if _bits(value) > _MOST_BITS:
        raise UnreadableError("The result has too many digits.")
    return value


def _root(value: Fraction) -> Fraction:
    if value < 0:
        raise UnreadableError("That takes the root of a negative number.")
    top, bottom = _checked(value).as_integer_ratio()
    return Fraction(isqrt(top * bottom * _ROOT_SCALE**2), bottom * _ROOT_SCALE)


def _raised(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent.denominator > 2:
        raise UnreadableError("You can use only whole powers and square roots.")
    if _bits(base) * abs(exponent) > _MOST_BITS:
        raise UnreadableError(_TOO_LARGE)
    value = base ** abs(exponent.numerator)
    value = _root(value) if exponent.denominator == 2 else value
    return value if exponent >= 0 else _quotient(Fraction(1), value)


class _Parser:
    def __init__(self, tokens: list[str], *, tight: bool) -> None:
        self.tokens, self.tight = deque(tokens), tight

    def take(self, *signs: str) -> str:
        return self.tokens.popleft() if self.tokens and self.tokens[0] in signs else ""

    def is_at_factor(self) -> bool:
        """Whether a product goes on without a sign, as in 2(0.7)(0.35)."""
        return bool(self.tokens) and self.tokens[0] in ("(", "√")

    def closed_sum(self) -> Fraction:
        value = self.product()
        while sign := self.take("+", "-"):
            value = _checked(value + (self.product() if sign == "+" else -self.product()))
        if self.tokens and not self.take(")"):
            raise UnreadableError(
                "There are two numbers in a row. Give only one, or put a sign between them."
            )
        return value

    def product(self) -> Fraction:
        value = self.signed()
        while (sign := self.take("*", "/")) or self.is_at_factor():
            other = self.signed()
            while self.tight and self.is_at_factor():
                other *= self.signed()
            value = _checked(_quotient(value, other) if sign == "/" else value * other)
        return value

    def signed(self) -> Fraction:
        if sign := self.take("+", "-"):
            return self.signed() if sign == "+" else -self.signed()
        value = self.operand()
        if self.take("%"):
            value /= 100
        return _raised(value, self.signed()) if self.take("^") else value

    def operand(self) -> Fraction:
        if self.take("("):
            return self.closed_sum()
        if self.take("√"):
            return _root(self.operand())
        if not self.tokens:
            raise UnreadableError("A number is missing at the end.")
        if self.tokens[0] in _SIGNS:
            raise UnreadableError(f"A number is missing before “{self.tokens[0]}”.")
        return Fraction(self.tokens.popleft())


def work_out(text: str, *, tight: bool = False) -> Fraction | None:
    """None for 0/0. With `tight`, 1/2(3) is 1/6, as it is on some calculators."""
    tokens = _TOKEN.findall(text)
    _check_tokens(tokens)
    try:
        return _checked(_Parser(tokens, tight=tight).closed_sum())
    except _ZeroByZeroError:
        return None
    except RecursionError:
        raise UnreadableError("That has too many brackets or signs in a row.") from None


def _outside_brackets(text: str, signs: str) -> list[int]:
    places = (place for place, sign in enumerate(text) if place and sign in signs)
    return [place for place in places if text.count("(", 0, place) == text.count(")", 0, place)]


def bracketings(text: str) -> list[str]:
    """What is meant if a slash stands for a whole fraction line: 7/(7+3) for 7/7+3."""

    def side(part: str, signs: str) -> str:
        return f"({part.strip()})" if _outside_brackets(part.strip(), signs) else part

    # 7/10*100 is a percentage.
    slashes = [] if re.search(r"\* ?100 ?%?$", text) else _outside_brackets(text, "/")
    ways = (f"{side(text[:at], '+-')}/{side(text[at + 1 :], '+-*')}" for at in slashes)
    return [way for way in ways if way != text]
