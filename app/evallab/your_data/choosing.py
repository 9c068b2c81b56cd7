"""What each control of a reading does to the choices."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from evallab.api.request import RefusedError
from evallab.core.link import finite_number
from evallab.importing import Question, Reading
from evallab.importing.choices import USES, Cell
from evallab.your_data.attempt import UNUSED, Attempt, attempt

_OUT_OF_DATE = "The table is now read in another way, so that choice is no longer possible."


class Rows(BaseModel):
    """The choices about rows. An option of their menu holds all of them, as JSON."""

    only: tuple[Cell, ...] = ()
    without: tuple[Cell, ...] = ()
    visible_only: bool = False
    all_rows: bool = False
    count: str = ""
    stacked: str = ""
    repeats: str = ""


class Choice(BaseModel):
    control: Literal[
        "role", "truth", "confirm", "rows", "labels", "positive", "lower", "score-class", "answer",
        "threshold", "by",
    ]  # fmt: skip
    value: str = ""
    # Which of several such controls it is.
    column: str = ""
    answer: str = ""


def class_score_followers(reading: Reading) -> dict[str, list[str]]:
    """One system's scores for each class turn together. Returns the others by the first."""
    groups = (list(group.columns.values()) for group in reading.class_scores)
    return {first: others for first, *others in groups}


def topics(reading: Reading) -> set[str]:
    return {question.topic for question in reading.questions}


def _threshold(text: str) -> float | None:
    try:
        return finite_number(text) if text else None
    except ValueError:
        raise RefusedError("The threshold must be a number, such as 0.5.") from None


def _changes_to_reading(shown: Attempt, reading: Reading, choice: Choice) -> dict[str, Any]:
    value, column = choice.value, choice.column
    match choice.control:
        case "confirm":
            return vars(reading.choices).copy()
        case "lower":
            followers = dict.fromkeys(class_score_followers(reading).get(column, ()), False)
            return {"lower": {**shown.choices.lower, **followers, column: bool(value)}}
        case "score-class" if column in (known := reading.choices.score_classes):
            exchanged = {name: known[column] for name in known if known[name] == value}
            return {"score_classes": {**known, **exchanged, column: value}}
        case "answer":
            return {"meanings": {**reading.choices.meanings, (column, choice.answer): value}}
    raise RefusedError(_OUT_OF_DATE)


def _changes(shown: Attempt, choice: Choice) -> dict[str, Any]:
    value = choice.value
    match choice.control:
        case "role" if choice.column in shown.roles and value in (*USES, UNUSED):
            return vars(shown.with_role(choice.column, value)).copy()
        case "truth" if value in shown.roles:
            return vars(shown.with_role(value, "gold")).copy()
        case "labels":
            undecided = dict.fromkeys(("positive", "scores", "predictions"))
            return {"several_labels": value == "several", **undecided}
        case "positive":
            return {"positive": value or None, "lower": {}}
        case "threshold":
            return {"threshold": _threshold(value)}
        case "by":
            return {"by": value}
        case "rows":
            with suppress(ValidationError):
                return dict(Rows.model_validate_json(value))
    if not shown.reading:
        raise RefusedError(_OUT_OF_DATE)
    return _changes_to_reading(shown, shown.reading, choice)


def _leaves_questions_open(choice: Choice) -> bool:
    """Whether a proposal still waits to be confirmed after this choice."""
    is_other_role = choice.control == "role" and choice.value != "gold"
    return is_other_role or choice.control in ("lower", "score-class", "answer")


def with_choice(shown: Attempt, choice: Choice) -> Attempt:
    """Reads the table again with this choice made."""
    changes, reading = _changes(shown, choice), shown.reading
    # An earlier choice may have raised a question that was not yet on the page.
    if choice.control == "confirm" and reading and not topics(reading) <= {*choice.value.split()}:
        return shown
    asked: Sequence[Question] = ()
    if reading and _leaves_questions_open(choice):
        asked = reading.questions
        if reading.asks("positive") and (choice.control == "lower" or not reading.asks("truth")):
            # Or the change could move the proposal to the other class.
            changes["positive"] = reading.choices.positive
    return attempt(shown.table, replace(shown.choices, **changes), asked)
