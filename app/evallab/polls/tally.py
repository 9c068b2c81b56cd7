"""Groups a poll's answers for the projector. Every word here is ours or the lecturer's."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from evallab.polls.build_question import Estimate, PollQuestion, RightOption, VariantKey
from evallab.worksheets import (
    ChoiceInput,
    ChoiceRule,
    Mistake,
    NumberInput,
    PointsInput,
    RawAnswer,
    ThresholdInput,
    Verdict,
    mark,
    points_in,
    read_numbers,
    rounded,
)

_MOST_VALUES = 6
# A guess counts as near within this share of 1, or of a larger value.
_NEAR = Fraction(1, 20)


class Group(NamedTuple):
    """Answers of one kind. The label follows their share, as in "41% gave recall"."""

    label: str
    # None where nothing is marked.
    right: bool | None = None
    detail: str = ""


class Tally(NamedTuple):
    # What the reveal shows.
    results: Mapping[str, Any]
    # The group of each answer, in their order.
    groups: Sequence[Group]


_RIGHT = Group("were correct", right=True)
_NEARLY = Group("were close, but gave too few digits", right=False)
_OTHER = Group("gave another answer", right=False)
_MISSED = Group("did not reach the goal", right=False)
_UNMARKED = Group("answered")


def _value(answer: object) -> Fraction | None:
    return read_numbers(answer)[0].value


def _of_mistakes(found: Sequence[Mistake], known: Sequence[Mistake]) -> Group:
    labels = (
        f"gave {one.gives}" if one.gives else f"made the mistake “{one.name}”" for one in found
    )
    # What marking says quotes the student, so the words are taken from the sheet's own list.
    kinds = [(one.key, one.values) for one in found]
    details = [one.explanation for one in known if (one.key, one.values) in kinds]
    return Group(", or ".join(dict.fromkeys(labels)), False, " Or: ".join(details[:2]))


def _marked(key: VariantKey, answer: RawAnswer) -> Group:
    feedback = mark(key.variant, {key.question: answer})[key.question]
    if feedback.credited:
        return _RIGHT
    if feedback.mistakes:
        return _of_mistakes(feedback.mistakes, getattr(key.key.rule, "all_mistakes", ()))
    if getattr(key.key.rule, "goal", None) is not None:
        return _MISSED
    return _NEARLY if feedback.verdict is Verdict.MORE_DIGITS else _OTHER


def _estimated(key: Estimate, answer: RawAnswer) -> Group:
    reading = read_numbers(answer)[0]
    if reading.value is None or key.value is None:
        return _RIGHT if reading.value == key.value else _OTHER
    off = reading.value - key.value
    # Both are roundings of one value. A single digit would be a rounding of too many.
    step = max(key.step, reading.step or 0) if reading.digits >= 2 else key.step
    if abs(off) <= step / 2:
        return _RIGHT
    if abs(off) <= _NEAR * (1 if key.is_rate else abs(key.value)):
        return Group(f"were close (within {'0.05' if key.is_rate else '5%'})", right=False)
    return Group(f"guessed too {'high' if off > 0 else 'low'}", right=False)


def _by_value(answers: Sequence[RawAnswer], *, whole: bool) -> list[Group]:
    """Groups answers that have no key. A value is shown, rounded, only if several gave it."""

    def written(value: Fraction | None) -> str:
        return "undefined" if value is None else str(value) if whole else rounded(value)

    values = [written(_value(answer)) for answer in answers]
    common = {value for value, count in Counter(values).most_common(_MOST_VALUES) if count > 1}
    return [Group(f"gave {value}" if value in common else _OTHER.label) for value in values]


def _grouped(question: PollQuestion, answers: Sequence[RawAnswer]) -> list[Group]:
    if isinstance(question.key, VariantKey):
        return [_marked(question.key, answer) for answer in answers]
    if isinstance(question.key, Estimate):
        return [_estimated(question.key, answer) for answer in answers]
    if isinstance(question.input, NumberInput):
        return _by_value(answers, whole=question.input.whole)
    return [_UNMARKED] * len(answers)


def _rows(counts: Iterable[tuple[Group, int]]) -> list[dict[str, object]]:
    return [{**group._asdict(), "count": count} for group, count in counts]


def _choices(question: PollQuestion, shape: ChoiceInput, answers: Sequence[RawAnswer]) -> Tally:
    rule = question.sheet_key and question.sheet_key.rule
    right, reasons = None, ("",) * len(shape.options)
    if isinstance(rule, ChoiceRule):
        right, reasons = set(rule.right), rule.reasons
    elif isinstance(question.key, RightOption):
        right = {question.key.position}
    chosen = [{int(position) for position in answer} for answer in answers]
    rows = _rows(
        (
            Group(f"chose “{option}”", None if right is None else i in right, reasons[i]),
            sum(i in one for one in chosen),
        )
        for i, option in enumerate(shape.options)
    )
    groups = [
        Group(
            "chose " + " and ".join(f"“{shape.options[i]}”" for i in sorted(one)),
            None if right is None else one == right,
        )
        for one in chosen
    ]
    return Tally({"groups": rows}, groups)


def _points(answer: RawAnswer) -> list[list[float]]:
    assert isinstance(answer, dict)
    return [[round(float(_value(rate) or 0), 3) for rate in point] for point in points_in(answer)]


def _picture(
    question: PollQuestion, answers: Sequence[RawAnswer], groups: Sequence[Group]
) -> dict[str, Any]:
    """Returns the points or ticks to draw. Each ends with whether its answer was right."""
    given = list(zip(answers, groups, strict=True))
    if isinstance(question.input, PointsInput):
        return {
            "points": [[*point, group.right] for one, group in given for point in _points(one)],
            "rightPoints": _points(question.sheet_key.answer) if question.sheet_key else [],
        }
    if isinstance(question.input, ThresholdInput):
        ticks = [(float(_value(one) or 0), group.right) for one, group in given]
        values = sorted(value for value, _ in ticks)
        places = (0, (len(values) - 1) // 2, -1) if values else ()
        return {"ticks": [*map(list, ticks)], "spread": [f"{values[i]:g}" for i in places]}
    return {}


def tally(question: PollQuestion, answers: Sequence[RawAnswer]) -> Tally:
    if isinstance(question.input, ChoiceInput):
        return _choices(question, question.input, answers)
    groups = _grouped(question, answers)
    by_label = {group.label: group for group in groups}
    counts = Counter(by_label[group.label] for group in groups if group != _UNMARKED)
    if question.key:
        counts[_RIGHT] += 0
    in_order = sorted(
        counts.items(),
        key=lambda pair: (pair[0] != _RIGHT, pair[0].label == _OTHER.label, -pair[1]),
    )
    results = {"groups": _rows(in_order), **_picture(question, answers, groups)}
    if key := question.key if isinstance(question.key, Estimate) else question.sheet_key:
        results["key"] = key.text
    return Tally(results, groups)


def untallied(answers: Sequence[RawAnswer], why: str) -> Tally:
    return Tally({"groups": [], "note": why}, [_UNMARKED] * len(answers))
