"""Tells a student of the known mistakes that give their answer."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from evallab.worksheets.marking.closeness import points_to, stands_for
from evallab.worksheets.marking.feedback import Feedback, Verdict
from evallab.worksheets.marking.typed_numbers import Reading
from evallab.worksheets.model.answer_keys import Mistake
from evallab.worksheets.model.mistakes import MISTAKE_NAMES


def diagnosis(mistakes: Sequence[Mistake], fields: tuple[str, ...] = ()) -> Feedback:
    first, *others = dict.fromkeys(mistake.explanation for mistake in mistakes)
    message = first
    if others:
        message = " ".join(
            [f"More than one mistake gives this. Perhaps: {first}"]
            + [f"Or perhaps: {other}" for other in others]
        )
    # Lighting the cells of one would pass it off as the cause.
    lights = {mistake.lights for mistake in mistakes}
    feedback = Feedback(Verdict.WRONG, message, tuple(mistakes), fields=fields)
    return replace(feedback, lights=lights.pop()) if len(lights) == 1 else feedback


def explained_further(
    feedback: Feedback, readings: Sequence[Reading], further: Sequence[Mistake]
) -> Feedback:
    """Names the further mistakes that fit a wrong answer, after any that are named already."""
    if feedback.verdict is not Verdict.WRONG:
        return feedback

    def fits(mistake: Mistake, reading: Reading) -> bool:
        # Beside another diagnosis, the sign must be as sure as it is for that one.
        if any(is_written_as(named, reading) for named in feedback.mistakes):
            return is_written_as(mistake, reading)
        return (stands_for if feedback.mistakes else points_to)(reading, mistake.values[""])

    for reading in readings:
        if found := [in_own_numbers(one, reading) for one in further if fits(one, reading)]:
            return diagnosis([*feedback.mistakes, *found])
    return feedback


def general_mistake(key: str, explanation: str, value: Fraction | None = None) -> Mistake:
    """One that any question can meet, and that therefore is in no key."""
    return Mistake(key, MISTAKE_NAMES[key], {} if value is None else {"": value}, explanation)


def quoting(mistake: Mistake, typed: str) -> Mistake:
    """The mistake, told of the answer as the student wrote it."""
    return replace(mistake, explanation=f"{typed} {mistake.sequel}") if mistake.sequel else mistake


def in_own_numbers(mistake: Mistake, reading: Reading) -> Mistake:
    """A decimal is traced to its fraction: "0.09 ≈ 7/80 divides by the negatives"."""
    if "/" not in mistake.working or is_written_as(mistake, reading):
        return quoting(mistake, reading.text)
    sign = "=" if reading.value == mistake.values[""] else "≈"
    return quoting(mistake, f"{reading.text} {sign} {mistake.working}")


def is_written_as(mistake: Mistake, reading: Reading) -> bool:
    return "/" in mistake.working and reading.text.replace(" ", "") == mistake.working
