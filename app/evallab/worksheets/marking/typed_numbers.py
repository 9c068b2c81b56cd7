"""Reads a typed number in every way that it can be read, without judging it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from evallab.worksheets.marking.arithmetic import (
    EXAMPLES,
    NUMBER,
    UnreadableError,
    bracketings,
    work_out,
)
from evallab.worksheets.marking.spellings import meanings, plainly

MAX_LENGTH = 100
MAX_COUNT = 10**9
_LARGEST_THRESHOLD = 10**12

# The words may go on to give a reason, but no other number.
_NO_VALUE = re.compile(
    r"(?:undefined|undef|not defined|unknown|not known|no value|can(?:not|['’]?t) (?:tell|be known)"
    r"|n/a|nan|#div/0|math error|zerodivisionerror)\b(?:[^0-9]|0 ?/ ?0)*"
)
_LITERAL = re.compile(rf"[+-]? ?({NUMBER}) ?(%?)")
_GOES_ON = re.compile(r"(?<=[0-9])\.{2,}")
# "0.7 (70%)" and "7/10 (= 0.7)", but not the product 2(0.7).
_RESTATED = re.compile(r"(.*[0-9%)])(?: \(=?|\(=|\((?=[^()]*%)) ?([0-9.,·/ %]+)\)")
# A float has about sixteen digits, of which the last are noise: 0.07*100 is 7.000000000000001.
_FLOAT_DIGITS, _SOUND_DIGITS = 15, 13
_COARSEST_STEP = Fraction(1, 10)
_DISAGREE = "That gives two numbers that are not equal. Which is your answer?"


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
    # What the student did not write but may have meant, each with the question to ask about it.
    rivals: tuple[tuple["Reading", str], ...] = ()

    @property
    def size(self) -> Fraction:
        return abs(self.value or Fraction(0))


def _reading(text: str, *, tight: bool = False) -> Reading:
    bare = _GOES_ON.sub("", text)
    if re.search(r"\.[0-9]*\.", bare):
        raise UnreadableError("A number there has more than one decimal point or comma.")
    value, literal = work_out(bare, tight=tight), _LITERAL.fullmatch(bare)
    if value is None or not literal:
        is_approximate = "." in text or "%" in text
        return Reading(value, text, is_percentage="%" in text, is_approximate=is_approximate)
    mantissa, _, exponent = literal[1].partition("e")
    power = int(exponent or 0) - len(mantissa.partition(".")[2]) - 2 * bool(literal[2])
    digits = len(mantissa.replace(".", "").lstrip("0"))
    if digits >= _FLOAT_DIGITS:
        value = round(value, _SOUND_DIGITS - len(str(int(value))))
    step = Fraction(10) ** power
    return Reading(value, text, step, digits, bool(literal[2]), goes_on=bare != text)


def _bracketed(reading: Reading) -> Iterator[tuple[Reading, str]]:
    for text in bracketings(reading.text):
        with suppress(UnreadableError):
            why = "A slash divides only what stands next to it."
            yield _reading(text), f"{why} If you mean {text}, type the brackets too."


def _expression(text: str, *, whole: bool) -> list[Reading]:
    if _NO_VALUE.fullmatch(text):
        return [Reading(None, text)]
    if re.search("[0-9%][,;] +[0-9]", text):
        raise UnreadableError("That is several numbers. Give one.")
    found, errors = [], []
    for meaning in meanings(text, whole=whole):
        try:
            found.append(_reading(meaning))
            found += [_reading(meaning, tight=True)] if "(" in meaning or "√" in meaning else []
        except UnreadableError as error:
            errors.append(error)
    if not found:
        raise errors[0]
    return [replace(one, rivals=(*_bracketed(one),)) for one in dict.fromkeys(found)]


def _if_readable(text: str, *, whole: bool) -> list[Reading]:
    try:
        return _expression(text, whole=whole)
    except UnreadableError:
        return []


def _rounds_to(working: Reading, result: Reading) -> bool:
    if working.value is None or result.value is None:
        return False
    off = abs(working.value - result.value)
    return not off or off < min(result.step or 0, _COARSEST_STEP)


def _doubted(results: list[Reading], workings: list[Reading]) -> list[Reading]:
    """The sides of an equation differ, so either may be what the student stands by."""
    rivals = tuple((one, _DISAGREE) for one in workings if one.value is not None)
    return [replace(result, rivals=result.rivals + rivals) for result in results]


def _equation(text: str, *, whole: bool) -> list[Reading]:
    """Its last side is the answer, and so is the working of which that is a rounding."""
    *earlier, last = [side.strip() for side in text.split("=") if side.strip()] or [text]
    found = _expression(last, whole=whole)
    for side in reversed(earlier):
        workings = _if_readable(side, whole=whole)
        agreeing = [one for one in workings if any(_rounds_to(one, other) for other in found)]
        if not agreeing:
            return _doubted(found, workings)
        found = agreeing + found
    return found


def _restated(text: str, *, whole: bool) -> list[Reading]:
    """Empty unless a number is followed by another in brackets."""
    parts = _RESTATED.fullmatch(text)
    if not parts or not (second := _if_readable(parts[2].strip(), whole=whole)):
        return []
    first = _equation(parts[1], whole=whole)
    if any(_rounds_to(a, b) or _rounds_to(b, a) for a in first for b in second):
        return first + second
    if products := _if_readable(text, whole=whole):
        return _doubted(products, first + second)
    raise UnreadableError(_DISAGREE)


def read_numbers(typed: object, *, whole: bool = False) -> tuple[Reading, ...]:
    """At least one, the likeliest first. `whole` says that a count is expected."""
    if not isinstance(typed, str) or not typed.strip():
        raise UnreadableError("Type an answer first.")
    if len(typed.strip()) > MAX_LENGTH:
        raise UnreadableError(f"That is over {MAX_LENGTH} characters. {EXAMPLES}")
    return _readings(typed.strip(), whole=whole)


# An exercise is marked again with each of its answers, and a class types much the same.
@lru_cache(maxsize=1024)
def _readings(typed: str, *, whole: bool) -> tuple[Reading, ...]:
    text = plainly(typed)
    return tuple(_restated(text, whole=whole) or _equation(text, whole=whole))


def read_count(typed: object) -> int:
    for reading in read_numbers(typed, whole=True):
        value = reading.value
        if value is not None and value.denominator == 1 and 0 <= value <= MAX_COUNT:
            return int(value)
    raise UnreadableError(f"A count is a whole number from 0 to {MAX_COUNT:,}.")


def read_threshold(typed: object) -> Fraction:
    value = read_numbers(typed)[0].value
    if value is None or abs(value) > _LARGEST_THRESHOLD:
        raise UnreadableError("A threshold is a number on the scale of the scores.")
    return value
