"""The numbers in a marked answer that later answers may be worked out from."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction

from evallab.worksheets.marking.arithmetic import UnreadableError
from evallab.worksheets.marking.closeness import lands_on, points_to, stands_for
from evallab.worksheets.marking.feedback import Feedback
from evallab.worksheets.marking.fields import typed_in
from evallab.worksheets.marking.follow_through import Derived, Given
from evallab.worksheets.marking.reading import Reading
from evallab.worksheets.marking.typed_numbers import read_count, read_numbers, read_threshold
from evallab.worksheets.model.answer_keys import NumbersRule, Rule, ThresholdRule

# Typed arithmetic can make a fraction of a thousand digits, and an area sums dozens of them.
_LONGEST_DENOMINATOR = 10**12


def _count(typed: object, right: Fraction | None, *, is_explained: bool) -> Given:
    is_right = any(reading.value == right for reading in read_numbers(typed, whole=True))
    count = right if is_right and right is not None else Fraction(read_count(typed))
    return Given(count, count, is_right, is_explained, is_exact=True)


def _is_rate(value: Fraction | None) -> bool:
    return value is not None and 0 <= value <= 1


def _rate(
    readings: Sequence[Reading], right: Fraction, derived: Derived, mistaken: Sequence[Fraction]
) -> Given | None:
    """None where it is nothing that a rate could be."""
    rates = {
        reading: reading.value.limit_denominator(_LONGEST_DENOMINATOR)
        for reading in readings
        if reading.value is not None and _is_rate(reading.value)
    }
    for reading, typed in rates.items():
        if lands_on(reading, right) or any(stands_for(reading, v) for v in derived.carried):
            return Given(typed, right, is_right=True)
    known = sorted(value for value in (*derived.followed, *mistaken) if value and _is_rate(value))
    for reading, typed in rates.items():
        for value in (value for value in known if points_to(reading, value)):
            return Given(typed, value, is_right=False, is_explained=True)
    return next((Given(typed, typed, is_right=False) for typed in rates.values()), None)


def _fields_given(
    rule: NumbersRule, answer: object, feedback: Feedback, derived: Mapping[str, Derived]
) -> Iterator[tuple[str, Given | None]]:
    named = {mistake.key for mistake in feedback.mistakes}
    for name, expected in rule.fields.items():
        typed = typed_in(answer, name)
        mistaken = [m.values[name] for m in rule.mistakes if m.key in named and name in m.values]
        with suppress(UnreadableError):
            if expected.whole:
                is_explained = bool(named) or feedback.credited
                yield name, _count(typed, expected.value, is_explained=is_explained)
            elif expected.value is not None:
                yield name, _rate(read_numbers(typed), expected.value, derived[name], mistaken)


def numbers_given(
    rule: Rule, answer: object, feedback: Feedback, derived: Mapping[str, Derived]
) -> Iterator[tuple[str, Given | None]]:
    """By field. What cannot be read is left out, and the rest of a grid is kept."""
    if isinstance(rule, NumbersRule):
        yield from _fields_given(rule, answer, feedback, derived)
    elif isinstance(rule, ThresholdRule) and feedback.costs_attempt:
        threshold = read_threshold(answer)
        yield "", Given(threshold, threshold, feedback.credited, is_exact=True)
