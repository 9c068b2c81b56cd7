"""Judges the form of an answer from the question alone. No key is seen, so none is given away."""

from evallab.worksheets.marking.feedback import Feedback, Verdict
from evallab.worksheets.marking.fields import UnreadableFieldsError, first_of, read_fields
from evallab.worksheets.marking.number_checks import ASK_PERCENTAGE, is_like_percentage
from evallab.worksheets.marking.typed_numbers import read_count, read_numbers, read_threshold
from evallab.worksheets.model.questions import FieldKind, Input, typed_fields

FORM_RULE = (
    "Give a rate as a fraction, or round it to three significant digits: 11/19, 0.579 or 57.9%."
)
_SAFE_DIGITS = 3
_FEW_DIGITS = Feedback(
    Verdict.MORE_DIGITS, "If this is rounded, give three significant digits, or a fraction."
)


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


def _check(kind: FieldKind, typed: object) -> Feedback | None:
    if kind in ("rate", "coordinate"):
        return _rate(typed)
    if kind == "threshold":
        read_threshold(typed)
    # Where the data does not give TN, "unknown" is an answer.
    elif read_numbers(typed, whole=True)[0].value is not None:
        read_count(typed)
    return None


def judge_form(shape: Input, answer: object) -> Feedback | None:
    """What may cost the point whatever the key is, the gravest first. None if there is nothing."""
    kinds = typed_fields(shape)
    try:
        found = read_fields(kinds, answer, lambda name, typed: _check(kinds[name], typed))
    except UnreadableFieldsError as error:
        return Feedback(Verdict.UNREADABLE, str(error), fields=error.fields)
    for verdict in (Verdict.UNREADABLE, Verdict.PERCENTAGE, Verdict.MORE_DIGITS):
        if each := {name: one for name, one in found.items() if one and one.verdict is verdict}:
            return first_of(each)
    return None
