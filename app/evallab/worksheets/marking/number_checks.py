"""Judges one number: the first of several small checks to give feedback decides."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from evallab.worksheets.marking.closeness import TWO_PLACES, is_cut_from, points_to, stands_for
from evallab.worksheets.marking.diagnoses import (
    diagnosis,
    fitting_the_counts,
    general_mistake,
    in_own_numbers,
)
from evallab.worksheets.marking.feedback import Feedback, Verdict
from evallab.worksheets.marking.follow_through import MOST_DRIFT, Derived
from evallab.worksheets.marking.reading import Reading
from evallab.worksheets.model.answer_keys import Expected, Mistake
from evallab.worksheets.model.mistakes import ERRORS_EXCHANGED

RIGHT = Feedback(Verdict.RIGHT, "Correct.")
FOLLOWED = Feedback(
    Verdict.FOLLOW_THROUGH,
    "This is correct for your earlier numbers, so it counts. But those numbers have an error.",
)
ASK_PERCENTAGE = Feedback(
    Verdict.PERCENTAGE, "Do you mean a percentage? Then add the % sign, or give it as a decimal."
)
ASK_DIGIT = Feedback(
    Verdict.MORE_DIGITS,
    "Give one more digit, or a fraction. With these digits, a common mistake looks the same.",
)
NO_VALUE_ADVICE = "Check that you have every number that you need, and that you do not divide by 0."
_ZERO_BY_ZERO = "The formula gives 0/0 here. That is not 0. It has no value."
_ABOVE_ONE = "The correct answer cannot be more than one."
# A bare 0 or 1 is a rounding of any rate at all, so it is taken as one only this near.
_NEAR_A_WHOLE = Fraction(1, 20)


@dataclass(frozen=True)
class Attempt:
    reading: Reading
    expected: Expected
    mistakes: Sequence[Mistake]
    derived: Derived
    # Those that only explain an answer that is not right anyway.
    further: Sequence[Mistake]

    @property
    def is_above_one(self) -> bool:
        """Whether it is above 1, although the right answer cannot be."""
        expected = self.expected
        return (self.reading.value or 0) > 1 and not (expected.whole or expected.may_exceed_one)

    @property
    def carried(self) -> set[Fraction]:
        """What right working gives from rounded values. A fraction of counts has none of those."""
        return set() if self.reading.counts else self.derived.carried

    @property
    def credited(self) -> tuple[Fraction | None, ...]:
        return self.expected.value, *self.carried, *self.derived.followed

    def fits(self, values: Iterable[Fraction | None]) -> list[Fraction | None]:
        return [v for v in values if stands_for(self.reading, v, whole=self.expected.whole)]

    def results(self, mistakes: Iterable[Mistake]) -> Iterator[tuple[Mistake, Fraction]]:
        """What each mistake gives, from exact numbers or from accepted ones."""
        for mistake in mistakes:
            yield mistake, mistake.values[""]
            yield from ((mistake, v) for key, v in self.derived.mistaken if key == mistake.key)

    @cached_property
    def known_mistakes(self) -> list[Mistake]:
        """Those that give the very answer, and unless a usual one does, those that come near."""
        reading, whole = self.reading, self.expected.whole
        possible = fitting_the_counts((*self.mistakes, *self.further), reading)
        found = [mistake for mistake, value in self.results(possible) if self.fits([value])]
        if not any(mistake in self.mistakes for mistake in found):
            others = self.mistakes if found else possible
            found += [m for m in others if points_to(reading, m.values[""], whole=whole)]
        return [in_own_numbers(mistake, reading) for mistake in possible if mistake in found]


def _is_right(attempt: Attempt) -> Feedback | None:
    """Unless a known mistake fits as well. Then a decimal needs a digit more."""
    typed = attempt.reading.value
    rights = attempt.fits([attempt.expected.value]) or attempt.fits(attempt.carried)
    if not rights or typed is None:
        return None
    results = (value for _, value in attempt.results(attempt.mistakes))
    wrongs = [value for value in attempt.fits(results) if value not in rights]
    if not wrongs:
        return RIGHT
    if attempt.reading.step:
        return ASK_DIGIT
    # Working from accepted answers can come nearer to a mistake than to the exact value.
    rights = attempt.fits([attempt.expected.value, *attempt.carried])
    nearest = min((*rights, *wrongs), key=lambda value: abs(typed - (value or 0)))
    return RIGHT if nearest in rights else None


def _follows_through(attempt: Attempt) -> Feedback | None:
    return FOLLOWED if attempt.fits(attempt.derived.followed) else None


def _needs_digits(attempt: Attempt) -> Feedback | None:
    reading = attempt.reading
    if attempt.expected.whole or reading.value is None or reading.step is None:
        return None
    reach = min(reading.step / 2, _NEAR_A_WHOLE)
    for value in filter(None, attempt.credited):
        if abs(reading.value - value) <= reach or (reading.goes_on and is_cut_from(reading, value)):
            message = "Give a fraction, or at least two digits. Zeros at the front do not count."
            return Feedback(Verdict.MORE_DIGITS, message)
    return None


def _scaled(attempt: Attempt, by: Fraction) -> Attempt:
    value, step = attempt.reading.value, attempt.reading.step
    reading = replace(attempt.reading, value=value and value * by, step=step and step * by)
    return replace(attempt, reading=reading)


def _lacks_percent_sign(attempt: Attempt) -> Feedback | None:
    """The number would be right with a % sign."""
    if attempt.expected.whole or attempt.reading.is_percentage or not attempt.reading.value:
        return None
    return ASK_PERCENTAGE if _scaled(attempt, Fraction(1, 100)).fits(attempt.credited) else None


def _may_mean_otherwise(attempt: Attempt) -> Feedback | None:
    """7/7+3 for 7/(7+3). It is asked of what cannot be a rate too, or it would tell too much."""
    for alternative, question in attempt.reading.alternatives:
        if replace(attempt, reading=alternative).fits(attempt.credited):
            return Feedback(Verdict.UNREADABLE, question)
        if attempt.is_above_one and alternative.size <= 1 and not attempt.known_mistakes:
            return Feedback(Verdict.UNREADABLE, question)
    return None


def _takes_no_value_for_zero(attempt: Attempt) -> Feedback | None:
    """Most known mistakes give 0 there too, but hardly anyone has made one of those."""
    expected = attempt.expected
    if expected.value is None and not expected.is_unknown and attempt.reading.value == 0:
        return diagnosis([general_mistake("undefined-as-number", _ZERO_BY_ZERO, Fraction(0))])
    return None


def _is_cut_off(attempt: Attempt) -> Feedback | None:
    """The plainest explanation. It comes first.

    Exchanged errors are rarer than a cut-off digit, so they must fit exactly to be named beside it.
    """
    reading, right = attempt.reading, attempt.expected.value
    if not (right and reading.step) or attempt.expected.whole or not is_cut_from(reading, right):
        return None
    others = [
        mistake
        for mistake in attempt.known_mistakes
        if mistake.name != ERRORS_EXCHANGED or mistake.values[""] == reading.value
    ]
    # One digit, such as 0.03, is cut from too many values to stand against a known mistake.
    if reading.digits < 2 and (others or reading.step > TWO_PLACES):
        return None
    text = f"{reading.text} is close. Round the last digit. Do not just cut the number off."
    return diagnosis([general_mistake("rounding", text, reading.value), *others])


def _is_known_mistake(attempt: Attempt) -> Feedback | None:
    reading, found = attempt.reading, [*attempt.known_mistakes]
    if not reading.counts and attempt.fits(attempt.derived.rounded_early):
        text = (
            f"{reading.text} is close. Keep more digits while you calculate. Round only at the end."
        )
        found.append(general_mistake("rounded-early", text, reading.value))
    if not found:
        return None
    feedback = diagnosis(found)
    return feedback.after(_ABOVE_ONE) if attempt.is_above_one else feedback


def is_like_percentage(reading: Reading) -> bool:
    return not reading.is_percentage and 1 < reading.size <= 100


def _looks_like_percentage(attempt: Attempt) -> Feedback | None:
    """Asked of wrong numbers too, or the question would tell that the digits are right.

    Below 2, a slip in the working is far likelier than a percentage.
    """
    reading = attempt.reading
    if attempt.expected.whole or reading.step is None or reading.size < 2:
        return None
    return ASK_PERCENTAGE if is_like_percentage(reading) else None


def _has_stray_percent_sign(attempt: Attempt) -> Feedback | None:
    if attempt.reading.is_percentage and _scaled(attempt, Fraction(100)).fits(attempt.credited):
        return Feedback(Verdict.PERCENTAGE, "Is the % sign a mistake? It divides by 100.")
    return None


def _has_no_value(attempt: Attempt) -> Feedback | None:
    typed, right = attempt.reading.value, attempt.expected.value
    if typed is None:
        return Feedback(
            Verdict.WRONG, "This has a value, and you have all the numbers that you need."
        )
    if right is None:
        mistake = general_mistake("undefined-as-number", NO_VALUE_ADVICE, typed)
        name = "A number that cannot be known" if attempt.expected.is_unknown else mistake.name
        return diagnosis([replace(mistake, name=name)])
    return None


def _is_not_whole(attempt: Attempt) -> Feedback | None:
    typed = attempt.reading.value
    if attempt.expected.whole and typed and typed.denominator > 1:
        return Feedback(Verdict.WRONG, "This is a count of items, so it is a whole number.")
    return None


def _is_too_large(attempt: Attempt) -> Feedback | None:
    return _OTHERWISE.after(_ABOVE_ONE) if attempt.is_above_one else None


def _is_close(attempt: Attempt) -> Feedback | None:
    """Two digits are right and a later one is not, or rounded numbers in the working moved it."""
    typed, right = attempt.reading.value, attempt.expected.value or Fraction(0)
    reach = (
        abs(right) * MOST_DRIFT if attempt.reading.is_approximate else attempt.expected.tolerance
    )
    if typed and right and abs(typed - right) <= reach:
        if attempt.reading.counts:
            return Feedback(Verdict.WRONG, "The value is close. Check which counts you used.")
        return Feedback(
            Verdict.WRONG, "This is close. Check your steps, and round only at the end."
        )
    return None


_CHECKS = (
    _is_right,
    _follows_through,
    _needs_digits,
    _may_mean_otherwise,
    _lacks_percent_sign,
    _takes_no_value_for_zero,
    _is_cut_off,
    _is_known_mistake,
    _looks_like_percentage,
    _has_stray_percent_sign,
    _has_no_value,
    _is_not_whole,
    _is_close,
    _is_too_large,
)
_OTHERWISE = Feedback(Verdict.WRONG, "This is not one of the usual mistakes. Check your steps.")


def _judge_reading(attempt: Attempt) -> Feedback:
    return next((feedback for check in _CHECKS if (feedback := check(attempt))), _OTHERWISE)


def _most_favourable_first(feedback: Feedback) -> tuple[bool, ...]:
    return (
        feedback.verdict is not Verdict.RIGHT,
        not feedback.credited,
        not feedback.mistakes,
        feedback.verdict is not Verdict.MORE_DIGITS,
    )


def judge(
    readings: Sequence[Reading],
    expected: Expected,
    derived: Derived,
    mistakes: Sequence[Mistake] = (),
    further: Sequence[Mistake] = (),
) -> Feedback:
    """An answer that can be read in several ways gets the best of them."""
    if any(reading.value == expected.value for reading in readings):
        return RIGHT
    each = (_judge_reading(Attempt(one, expected, mistakes, derived, further)) for one in readings)
    return min(each, key=_most_favourable_first)
