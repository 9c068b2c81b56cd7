"""Checks a phone's answer without the key, and keeps none of its words."""

from collections.abc import Mapping
from typing import Literal, TypedDict

from evallab.polls import PollError
from evallab.polls.build_question import Estimate, PollQuestion
from evallab.worksheets import (
    ChoiceInput,
    NumberInput,
    RawAnswer,
    UnreadableError,
    Verdict,
    judge_form,
    read_count,
    read_numbers,
    read_threshold,
    typed_fields,
)

FieldKind = Literal["count", "rate", "coordinate", "threshold", "number"]
# In characters. It keeps marking quick, since all rooms wait while a poll is marked.
_LONGEST = 100


class Form(TypedDict):
    """What an answer must look like. It is stored, so an answer needs no sheet to be taken."""

    # By name. A lone field's name is "".
    fields: Mapping[str, FieldKind]
    options: int
    multiple: bool


def form_of(question: PollQuestion) -> Form:
    if isinstance(shape := question.input, ChoiceInput):
        return {"fields": {}, "options": len(shape.options), "multiple": shape.multiple}
    if isinstance(question.key, Estimate) and not question.key.is_rate:
        return {"fields": {"": "number"}, "options": 0, "multiple": False}
    return {"fields": typed_fields(shape), "options": 0, "multiple": False}


def _number(typed: object, kind: FieldKind) -> str:
    """Returns the number or the arithmetic alone, without any words around it."""
    readings = read_numbers(typed, whole=kind in ("count", "number"))
    if kind in ("rate", "coordinate"):
        note = judge_form(NumberInput(""), typed)
        if note and note.verdict is not Verdict.MORE_DIGITS:
            raise UnreadableError(note.message)
        readings = tuple(sorted(readings, key=lambda one: one.size > 1))
    value = readings[0].value
    if kind == "coordinate" and (value is None or not 0 <= value <= 1):
        raise UnreadableError("A point needs two rates from 0 to 1.")
    if kind == "threshold":
        read_threshold(typed)
    if value is None:
        return "undefined"
    if readings[0].tap_tolerance:
        return f"{readings[0].text}±{float(readings[0].tap_tolerance):.3f}"
    kept = str(read_count(typed)) if kind == "count" else readings[0].text
    if len(kept) > _LONGEST:
        raise UnreadableError("Your answer is too long for a poll. Type only the result.")
    # The tally reads it again.
    read_numbers(kept)
    return kept


def _chosen(form: Form, sent: object) -> list[str]:
    positions = [str(position) for position in range(form["options"])]
    if not isinstance(sent, list) or not sent or any(one not in positions for one in sent):
        raise PollError("Choose an option first.")
    if len(sent) > 1 and not form["multiple"]:
        raise PollError("Choose only one option.")
    return [position for position in positions if position in sent]


def clean_answer(form: Form, sent: object) -> RawAnswer:
    """Returns the answer as it is stored. Raises PollError if it cannot be counted."""
    if form["options"]:
        return _chosen(form, sent)
    entries = sent if isinstance(sent, dict) else {"": sent}
    if len(form["fields"]) > 1 and not all(map(entries.get, form["fields"])):
        raise PollError("Some fields are still empty. Fill in all of them.")
    try:
        kept = {name: _number(entries.get(name), kind) for name, kind in form["fields"].items()}
    except UnreadableError as error:
        raise PollError(str(error)) from None
    return kept.get("", kept)
