"""Judges the form of an answer from the question alone. No key is seen, so none is given away."""

from collections.abc import Callable, Mapping

from evallab.worksheets.marking.feedback import Feedback, Verdict
from evallab.worksheets.marking.fields import UnreadableFieldsError, first_of, read_fields
from evallab.worksheets.marking.number_checks import ASK_PERCENTAGE, is_like_percentage
from evallab.worksheets.marking.typed_numbers import read_count, read_numbers, read_threshold
from evallab.worksheets.model.questions import (
    EditInput,
    GridInput,
    Input,
    NumberInput,
    PointsInput,
    ThresholdInput,
)

FORM_RULE = (
    "Give a rate as a fraction, or round it to three significant digits: 11/19, 0.579 or 57.9%."
)
_SAFE_DIGITS = 3
_FEW_DIGITS = Feedback(
    Verdict.MORE_DIGITS, "If this is rounded, give three significant digits, or a fraction."
)

Check = Callable[[object], Feedback | None]


def _count(typed: object) -> None:
    # Where the data does not give TN, "unknown" is an answer.
    if read_numbers(typed, whole=True)[0].value is not None:
        read_count(typed)


def _threshold(typed: object) -> None:
    read_threshold(typed)


def _rate(typed: object) -> Feedback | None:
    readings = read_numbers(typed)
    # The reading that is a rate, and of those the most exact.
    reading = min(readings, key=lambda one: (one.size > 1, one.step or 0))
    for alternative, question in reading.alternatives:
        if reading.size > 1 >= alternative.size:
            return Feedback(Verdict.UNREADABLE, question)
    if is_like_percentage(reading):
        return ASK_PERCENTAGE
    is_short = reading.step and reading.digits < _SAFE_DIGITS and reading.value not in (0, 1)
    return _FEW_DIGITS if is_short and not reading.tap_tolerance else None


def _checks(shape: Input) -> Mapping[str, Check]:
    match shape:
        case NumberInput():
            return {"": _count if shape.whole else _rate}
        case ThresholdInput():
            return {"": _threshold}
        case GridInput():
            blanks = (cell for cell in shape.table.cells if cell.is_blank)
            return {cell.name: _rate if cell.is_rate else _count for cell in blanks}
        case EditInput():
            return {cell.name: _count for cell in shape.table.cells}
        case PointsInput():
            names = (f"{axis}{i}" for i in range(len(shape.labels)) for axis in "xy")
            return dict.fromkeys(names, _rate)
    return {}


def judge_form(shape: Input, answer: object) -> Feedback | None:
    """What may cost the point whatever the key is, the gravest first. None if there is nothing."""
    checks = _checks(shape)
    try:
        found = read_fields(checks, answer, lambda name, typed: checks[name](typed))
    except UnreadableFieldsError as error:
        return Feedback(Verdict.UNREADABLE, str(error), fields=error.fields)
    for verdict in (Verdict.UNREADABLE, Verdict.PERCENTAGE, Verdict.MORE_DIGITS):
        if each := {name: one for name, one in found.items() if one and one.verdict is verdict}:
            return first_of(each)
    return None
