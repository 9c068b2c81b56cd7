"""Reads a typed number in every way that it can be read, without judging it."""

import re
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from evallab.worksheets.marking.arithmetic import (
    EXAMPLES,
    NUMBER,
    UnreadableError,
    bracketings,
    work_out,
)
from evallab.worksheets.marking.equations import UnequalSidesError, readings_to_judge
from evallab.worksheets.marking.reading import Reading
from evallab.worksheets.marking.spellings import meanings, plainly

MAX_LENGTH = 600
MAX_COUNT = 10**9
_LARGEST_THRESHOLD = 10**12

# The words may go on to give a reason, but no other number.
_NO_VALUE = re.compile(
    r"(?:undefined|undef|not defined|unknown|not known|no value|not enough \w+"
    r"|can(?:not|['’]?t) (?:tell|know|be \w+)|n/a|nan|#div/0|math error|zerodivisionerror)"
    r"\b(?:[^0-9]|0 ?/ ?0)*"
)
_LITERAL = re.compile(rf"[+-]? ?({NUMBER}) ?(%?)")
_GOES_ON = re.compile(r"(?<=[0-9])\.{2,}")
# "0.7 (70%)" and "7/10 (= 0.7)", but not the product 2(0.7).
_RESTATED = re.compile(r"(.*[0-9%)])(?: \(=?|\(=|\((?=[^()]*%)) ?([0-9.,·/ %]+)\)")
# A float has about sixteen digits, of which the last are noise: 0.07*100 is 7.000000000000001.
_FLOAT_DIGITS, _SOUND_DIGITS = 15, 13
_FRACTION_OF_COUNTS = re.compile(r"([0-9]+|\([0-9+]+\))/([0-9]+|\([0-9+]+\))")
# Missing brackets are looked for at every slash, which is slow in long working.
_LONGEST_FORMULA = 100
# A tap in ROC space is saved as 0.35±0.046, since only the browser knows the chart's size.
_TAP = re.compile(r"([01](?:\.[0-9]+)?)±(0\.[0-9]+)")
_WIDEST_TAP = Fraction(3, 50)
_DISAGREE = "You gave two different numbers. Which is your answer?"


def _counts(text: str) -> tuple[int, int] | None:
    found = _FRACTION_OF_COUNTS.fullmatch(text.replace(" ", ""))
    return (int(work_out(found[1]) or 0), int(work_out(found[2]) or 0)) if found else None


def _reading(text: str, *, tight: bool = False) -> Reading:
    bare = _GOES_ON.sub("", text)
    if re.search(r"\.[0-9]*\.", bare):
        raise UnreadableError("One of your numbers has more than one decimal point or comma.")
    value, literal = work_out(bare, tight=tight), _LITERAL.fullmatch(bare)
    if value is None or not literal:
        is_approximate = "." in text or "%" in text.removesuffix("100%")
        reading = Reading(value, text, is_percentage="%" in text, is_approximate=is_approximate)
        return reading if value is None else replace(reading, counts=_counts(text))
    mantissa, _, exponent = literal[1].partition("e")
    power = int(exponent or 0) - len(mantissa.partition(".")[2]) - 2 * bool(literal[2])
    digits = len(mantissa.replace(".", "").lstrip("0"))
    if digits >= _FLOAT_DIGITS:
        value = round(value, _SOUND_DIGITS - len(str(int(value))))
    step = Fraction(10) ** power
    return Reading(value, text, step, digits, bool(literal[2]), goes_on=bare != text)


def _bracketed(reading: Reading) -> list[tuple[Reading, str]]:
    """One question goes with them all, so that it does not tell which is right."""
    alternatives = []
    for text in bracketings(reading.text) if len(reading.text) <= _LONGEST_FORMULA else ():
        with suppress(UnreadableError):
            alternatives.append(_reading(text))
    meant = " or ".join(
        one.text for one in [one for one in alternatives if one.size <= 1] or alternatives
    )
    why = "A slash divides only the two numbers next to it."
    return [(one, f"{why} If you mean {meant}, type the brackets too.") for one in alternatives]


def _expression(text: str, *, whole: bool) -> list[Reading]:
    if _NO_VALUE.fullmatch(text):
        return [Reading(None, text)]
    if re.search("[0-9%][,;] +[0-9]", text):
        raise UnreadableError("You gave several numbers. Give only one.")
    found, errors = [], []
    for meaning in meanings(text, whole=whole):
        try:
            found.append(_reading(meaning))
            found += [_reading(meaning, tight=True)] if "(" in meaning or "√" in meaning else []
        except UnreadableError as error:
            errors.append(error)
    if not found:
        raise errors[0]
    return [replace(one, alternatives=(*_bracketed(one),)) for one in dict.fromkeys(found)]


def _if_readable(text: str, *, whole: bool) -> list[Reading]:
    try:
        return _expression(text, whole=whole)
    except UnreadableError:
        return []


def _equation(text: str, *, whole: bool) -> list[Reading]:
    """Read from the end, as far back as a side with words in it, such as TP/(TP+FP)."""
    *earlier, last = [side.strip() for side in text.split("=") if side.strip()] or [text]
    found = _expression(last, whole=whole)
    for side in reversed(earlier):
        may_skip = found[0].value is None or re.search(r"[^\W\d]|[,;] ", side)
        if not (working := (_if_readable if may_skip else _expression)(side, whole=whole)):
            break
        found = readings_to_judge(working, found)
    return found


def _restated(text: str, *, whole: bool) -> list[Reading]:
    """Empty unless a number is followed by another in brackets."""
    parts = _RESTATED.fullmatch(text)
    if not parts or not (second := _if_readable(parts[2].strip(), whole=whole)):
        return []
    try:
        return _equation(f"{parts[1]}={parts[2]}", whole=whole)
    except UnequalSidesError:
        if not (products := _if_readable(text, whole=whole)):
            raise
    alternatives = [(one, _DISAGREE) for one in (*_equation(parts[1], whole=whole), *second)]
    return [replace(one, alternatives=(*one.alternatives, *alternatives)) for one in products]


def read_numbers(typed: object, *, whole: bool = False) -> tuple[Reading, ...]:
    """At least one, the likeliest first. `whole` says that a count is expected."""
    if not isinstance(typed, str) or not typed.strip():
        raise UnreadableError("Type an answer first.")
    if len(typed.strip()) > MAX_LENGTH:
        raise UnreadableError(f"That is longer than {MAX_LENGTH} characters. {EXAMPLES}")
    return _readings(typed.strip(), whole=whole)


# An exercise is marked again with each of its answers, and a class types much the same.
@lru_cache(maxsize=4096)
def _readings(typed: str, *, whole: bool) -> tuple[Reading, ...]:
    if tap := _TAP.fullmatch(typed):
        tolerance = min(Fraction(tap[2]), _WIDEST_TAP)
        return (replace(_reading(tap[1]), tap_tolerance=tolerance),)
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
        raise UnreadableError("A threshold is a number, like the scores.")
    return value
