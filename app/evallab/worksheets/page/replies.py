"""The only way from a key to a student's browser: feedback, hints and solutions, when asked for.

A request says how far the student has come, not what they just did, so it can safely be repeated.
"""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Literal

from pydantic import BaseModel, Field

from evallab.api.encoding import Payload
from evallab.core.display.notation import NOTATIONS, Notation
from evallab.worksheets.marking.answers import mark
from evallab.worksheets.marking.feedback import Feedback, Verdict
from evallab.worksheets.marking.form import judge_form
from evallab.worksheets.model.answer_keys import Key
from evallab.worksheets.model.schema.sheet import MAX_QUESTIONS
from evallab.worksheets.variants.worksheet import MAX_SEED, Worksheet, freeze_around

MOST_BYTES = 1_000_000


class _Progress(BaseModel, strict=True):
    fingerprint: str
    # Marking takes any JSON value.
    answer: object
    checked: bool
    hints: int = Field(ge=0)
    solution_seen: bool


class Check(BaseModel, strict=True):
    sheet: str
    seed: int = Field(ge=0, le=MAX_SEED)
    notation: Literal["truth-rows", "system-rows"] = "truth-rows"
    questions: dict[str, _Progress] = Field(max_length=MAX_QUESTIONS)


class Forms(BaseModel, strict=True):
    sheet: str
    seed: int = Field(ge=0, le=MAX_SEED)
    # By question id. Any JSON value can be judged.
    forms: dict[str, object] = Field(max_length=MAX_QUESTIONS)


def _feedback(feedback: Feedback) -> Payload:
    return {
        "verdict": feedback.verdict,
        "message": feedback.message,
        "costsAttempt": feedback.costs_attempt,
        "mistakes": [mistake.name for mistake in feedback.mistakes],
        "lights": asdict(feedback.lights),
        "fields": feedback.fields,
    }


def _response(progress: _Progress, key: Key, feedback: Feedback) -> Payload:
    # Checking an open question is asking for its model answer.
    compares = progress.checked and feedback.verdict is Verdict.UNMARKED
    solution = {"steps": key.solution, "link": key.link, "lights": asdict(key.lights)}
    return {
        "feedback": _feedback(feedback) if progress.checked else None,
        "hints": [asdict(hint) for hint in key.hints[: progress.hints]],
        "solution": solution if progress.solution_seen or compares else None,
    }


def reply(
    request: Check, sheets: Mapping[str, Worksheet], notation: Notation | None = None
) -> Payload:
    """`responses` is None where the sheet is gone, withholds its key, or has changed since."""
    refusal = {"responses": None}
    sheet = sheets.get(request.sheet)
    if sheet is None or sheet.withhold:
        return refusal
    notation = notation or NOTATIONS[request.notation]
    variant = freeze_around(sheet, request.questions, request.seed, notation)
    prints = {question.id: question.fingerprint for question in variant.paper.questions}
    if any(prints.get(name) != one.fingerprint for name, one in request.questions.items()):
        return refusal
    marked = mark(variant, {name: one.answer for name, one in request.questions.items()})
    responses = {
        name: _response(one, variant.keys[name], marked[name])
        for name, one in request.questions.items()
    }
    return {"responses": responses}


def _note(feedback: Feedback | None) -> Payload | None:
    if feedback is None:
        return None
    return {"verdict": feedback.verdict, "message": feedback.message, "fields": feedback.fields}


def form_notes(request: Forms, sheets: Mapping[str, Worksheet]) -> Payload:
    """All that a withheld sheet says: notes on each answer's form, made without its key."""
    sheet = sheets.get(request.sheet)
    questions = freeze_around(sheet, request.forms, request.seed).paper.questions if sheet else ()
    notes = {
        question.id: _note(judge_form(question.input, request.forms[question.id]))
        for question in questions
        if question.id in request.forms
    }
    return {"notes": notes}
