"""Tells a student of the known mistakes that give their answer."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from evallab.worksheets.marking.feedback import Feedback, Verdict
from evallab.worksheets.marking.reading import Reading
from evallab.worksheets.model.answer_keys import Mistake
from evallab.worksheets.model.mistakes import MISTAKE_NAMES


def diagnosis(mistakes: Sequence[Mistake], fields: tuple[str, ...] = ()) -> Feedback:
    first, *others = dict.fromkeys(mistake.explanation for mistake in mistakes)
    message = first
    if others:
        message = " ".join(
            [f"More than one mistake gives this answer. Perhaps: {first}"]
            + [f"Or perhaps: {other}" for other in others]
        )
    # Lighting the cells of one would pass it off as the cause.
    lights = {mistake.lights for mistake in mistakes}
    feedback = Feedback(Verdict.WRONG, message, tuple(mistakes), fields=fields)
    return replace(feedback, lights=lights.pop()) if len(lights) == 1 else feedback


def general_mistake(key: str, explanation: str, value: Fraction | None = None) -> Mistake:
    """One that any question can meet, and that therefore is in no key."""
    return Mistake(key, MISTAKE_NAMES[key], {} if value is None else {"": value}, explanation)


def quoting(mistake: Mistake, typed: str) -> Mistake:
    """The mistake, told of the answer as the student wrote it."""
    return replace(mistake, explanation=f"{typed} {mistake.sequel}") if mistake.sequel else mistake


def in_own_numbers(mistake: Mistake, reading: Reading) -> Mistake:
    """A decimal is traced to its fraction: "0.09 ≈ 7/80 divides by the negatives"."""
    if mistake.counts is None or mistake.counts == reading.counts:
        return quoting(mistake, reading.text)
    sign = "=" if reading.value == mistake.values[""] else "≈"
    top, bottom = mistake.counts
    return quoting(mistake, f"{reading.text} {sign} {top}/{bottom}")


def fitting_the_counts(mistakes: Sequence[Mistake], reading: Reading) -> list[Mistake]:
    """Leaves out those that the typed counts contradict: 12/20 equals 18/30, but is not from it.

    Of the others, those with these very counts come first.
    """
    if reading.counts is None:
        return [mistake for mistake in mistakes if not mistake.needs_counts]
    bottom = reading.counts[1]
    same = [mistake for mistake in mistakes if mistake.counts == reading.counts]
    # 1/2 may be cancelled down from anything, but 4/8 is what was counted.
    if same and bottom != reading.size.denominator:
        return same
    others = (mistake for mistake in mistakes if mistake not in same and not mistake.needs_counts)
    return same + [one for one in others if one.counts is None or one.counts[1] % bottom == 0]
