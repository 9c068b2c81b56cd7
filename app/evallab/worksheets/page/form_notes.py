"""All that a withheld sheet says of an answer: notes on its form, made from the paper alone."""

from collections.abc import Mapping

from pydantic import BaseModel, Field

from evallab.api.encoding import Payload
from evallab.worksheets import (
    MAX_QUESTIONS,
    MAX_SEED,
    Feedback,
    Worksheet,
    freeze_around,
    judge_form,
)


class Forms(BaseModel, strict=True):
    sheet: str
    seed: int = Field(ge=0, le=MAX_SEED)
    # By question id. Any JSON value can be judged.
    forms: dict[str, object] = Field(max_length=MAX_QUESTIONS)


def _note(feedback: Feedback | None) -> Payload | None:
    if feedback is None:
        return None
    return {"verdict": feedback.verdict, "message": feedback.message, "fields": feedback.fields}


def form_notes(request: Forms, sheets: Mapping[str, Worksheet]) -> Payload:
    """A question that is gone gets no note."""
    sheet = sheets.get(request.sheet)
    questions = freeze_around(sheet, request.forms, request.seed).paper.questions if sheet else ()
    notes = {
        question.id: _note(judge_form(question.input, request.forms[question.id]))
        for question in questions
        if question.id in request.forms
    }
    return {"notes": notes}
