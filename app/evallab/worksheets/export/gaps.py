"""A question's key as Moodle gaps that mark as nearly like evallab as Moodle can."""

import operator
from collections.abc import Sequence
from fractions import Fraction

from evallab.worksheets.export.cloze import ANYTHING, Alternative, Gap
from evallab.worksheets.export.spellings import (
    NO_VALUE,
    both_signs,
    decimals,
    right_spellings,
    shortest,
)
from evallab.worksheets.marking.answers import mark
from evallab.worksheets.marking.diagnoses import diagnosis
from evallab.worksheets.marking.number_checks import NO_VALUE_ADVICE, RIGHT
from evallab.worksheets.model.answer_keys import ChoiceRule, Mistake, NumbersRule, Variant
from evallab.worksheets.model.facts import score_text
from evallab.worksheets.model.questions import ChoiceInput, Question, ThresholdInput
from evallab.worksheets.model.rounding import round_alike, roundings, two_digit_tolerance

_OTHERWISE = Alternative(0, ANYTHING, "That is not correct. Check your working.")
_CLOSE = "Close. Round only at the end, and keep at least three significant digits."
_THIRD_DIGIT = "Give a third digit. With two digits, a common mistake gives the same number."
DECIMAL_SIGN = (
    "Write decimals as in the language of your Moodle: 2.5 with a point in English, 2,5 with a "
    "comma in German."
)
_AS_DECIMAL = f"Give it as a decimal, not as a fraction or a percentage. {DECIMAL_SIGN}"
# What an English Moodle makes of 0,7 or 7/10 or 70%: a number from 2 to a million.
_NO_RATE = Alternative(0, "500001:499999", _AS_DECIMAL)


def _around(value: Fraction, tolerance: Fraction = Fraction(0)) -> str:
    return f"{shortest(value)}:{shortest(tolerance)}"


def _span(value: Fraction, digits: Sequence[int]) -> str:
    """The least range that holds the value, and its roundings to these and any more digits."""
    if not value:
        return _around(value)
    half = two_digit_tolerance(value) / 100
    ends = [one for count in digits for one in roundings(value, count)]
    ends += [one + side for one in roundings(value, 4) for side in (-half, half)]
    return _around((min(ends) + max(ends)) / 2, (max(ends) - min(ends)) / 2)


def _short_answers(
    rule: NumbersRule, field: str, value: Fraction
) -> tuple[list[Fraction], list[Fraction]]:
    """The right roundings to three and two digits, and those to two that a mistake shares.

    Moodle cannot ask again, so students are told to give three. It shows the first as correct.
    """
    if rule.fields[field].whole:
        return [value], []
    # Among many entries, one alone says little.
    mistaken = {one for m in rule.mistakes if not field for one in roundings(m.values[field])}
    precise = roundings(value, 3)
    coarse = [one for one in roundings(value) if one not in precise]
    shared = [one for one in coarse if one in mistaken]
    return [*precise, *(one for one in coarse if one not in shared)], shared


def _explained(mistakes: Sequence[Mistake], field: str) -> str:
    message = diagnosis(mistakes).message
    # A gap cannot see the others, and one entry of many may match a mistake by chance.
    return f"If you made the same mistake in the other boxes: {message}" if field else message


def _mistakes(rule: NumbersRule, field: str) -> dict[Fraction, str]:
    """What to say of each wrong value that a known mistake gives."""
    expected = rule.fields[field]
    known = rule.exported_mistakes
    mistakes = [m for m in known if m.values.get(field, expected.value) != expected.value]
    are_alike = operator.eq if expected.whole else round_alike
    return {
        value: _explained([m for m in mistakes if are_alike(m.values[field], value)], field)
        for value in dict.fromkeys(mistake.values[field] for mistake in mistakes)
    }


def _text_gap(rule: NumbersRule, field: str, right: Sequence[str], *others: Alternative) -> Gap:
    """It looks like a numerical gap, and takes the first text that matches."""
    alternatives = [Alternative(100, text, RIGHT.message) for text in dict.fromkeys(right)]
    for value, feedback in _mistakes(rule, field).items():
        near = [value] if rule.fields[field].whole else roundings(value) + roundings(value, 3)
        alternatives += [
            Alternative(0, text, feedback) for text in both_signs(decimals(value, near))
        ]
    return Gap("SHORTANSWER", [*alternatives, *others])


def _number_gap(rule: NumbersRule, field: str) -> Gap:
    expected = rule.fields[field]
    if (value := expected.value) is None:
        words = (expected.text, *NO_VALUE)
        return _text_gap(rule, field, words, Alternative(0, ANYTHING, NO_VALUE_ADVICE))
    # A ROC point is typed here, so it does not get the tolerance of a tap.
    short, shared = _short_answers(rule, field, value)
    # A numerical gap reads no further than a slash, so it would take 0/0 for 0 and 1/7 for 1.
    if {0, 1, -1}.intersection(short):
        misformed = (Alternative(0, f"*{sign}*", _AS_DECIMAL) for sign in "/%")
        right = right_spellings(value, short)
        return _text_gap(rule, field, right, *(() if expected.whole else misformed), _OTHERWISE)
    # One range would also take 0.466 for 7/15, so each right rounding is an answer of its own.
    right = [_around(one) for one in short] + [_span(value, ())] * (value != short[0])
    alternatives = [Alternative(100, answer, RIGHT.message) for answer in right]
    alternatives += [Alternative(0, _around(one), _THIRD_DIGIT) for one in shared]
    alternatives += [
        Alternative(0, _around(wrong) if expected.whole else _span(wrong, (2, 3)), feedback)
        for wrong, feedback in _mistakes(rule, field).items()
    ]
    if not expected.whole:
        close = _around(roundings(value, 4)[0], 2 * expected.tolerance)
        alternatives += [Alternative(0, close, _CLOSE), *[_NO_RATE] * (abs(value) < 1)]
    return Gap("NUMERICAL", [*alternatives, _OTHERWISE])


def _with_zero_explained(gap: Gap, name: str, variant: Variant) -> Gap:
    """Where there is no value, many mistakes give 0, and evallab knows the likeliest."""
    zeros, said = both_signs(decimals(Fraction(0), ())), mark(variant, {name: "0"})[name].message
    *known, otherwise = (one for one in gap.alternatives if one.answer not in zeros)
    return Gap(gap.kind, [*known, *(Alternative(0, zero, said) for zero in zeros), otherwise])


def _choice_gap(shape: ChoiceInput, rule: ChoiceRule) -> Gap:
    # Among boxes to tick, a wrong one costs the whole question, as it does in evallab.
    wrong = -100 if shape.multiple else 0
    alternatives = [
        Alternative(100 if position in rule.right else wrong, option, reason)
        for position, (option, reason) in enumerate(zip(shape.options, rule.reasons, strict=True))
    ]
    return Gap("MULTIRESPONSE" if shape.multiple else "MULTICHOICE_V", alternatives)


def _threshold_gap(name: str, shape: ThresholdInput, variant: Variant) -> Gap:
    """A menu of the control's stops, each marked by evallab."""
    marked = {at: mark(variant, {name: at})[name] for at in map(score_text, shape.stops)}
    alternatives = [Alternative(100 * f.credited, at, f.message) for at, f in marked.items()]
    return Gap("MULTICHOICE", alternatives)


def gaps_of(question: Question, variant: Variant) -> dict[str, Gap]:
    """By field, which is "" for a question's only gap. Empty where Moodle cannot mark it."""
    shape, rule = question.input, variant.keys[question.id].rule
    if isinstance(rule, NumbersRule):
        gaps = {field: _number_gap(rule, field) for field in rule.fields}
        if "" in gaps and rule.fields[""].value is None:
            return {"": _with_zero_explained(gaps[""], question.id, variant)}
        return gaps
    if isinstance(shape, ChoiceInput) and isinstance(rule, ChoiceRule):
        return {"": _choice_gap(shape, rule)}
    if isinstance(shape, ThresholdInput):
        return {"": _threshold_gap(question.id, shape, variant)}
    return {}
