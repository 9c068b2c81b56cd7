"""A whole worksheet file and its exercises."""

from typing import Annotated, Any

from pydantic import Field, PlainValidator, StrictBool, StrictInt, ValidationInfo, model_validator

from evallab.worksheets.model.errors import FieldError
from evallab.worksheets.model.schema.data import Data, NameOrData
from evallab.worksheets.model.schema.parts import (
    MAX_SYSTEMS,
    Id,
    Label,
    Reworded,
    Text,
    Title,
    TomlTable,
    chosen_by,
)
from evallab.worksheets.model.schema.question import QuestionSpec

FORMAT = 1
MAX_QUESTIONS = 200
TOPICS = 20


def _question(table: Any, info: ValidationInfo) -> TomlTable:
    """The context has the spec of each skill, since the kinds of question lie above the model."""
    assert info.context is not None
    return chosen_by("ask", info.context, example="precision")(table)


AnyQuestion = Annotated[QuestionSpec, PlainValidator(_question)]


class ExerciseSpec(TomlTable):
    id: Id
    title: Title
    text: Text = ""
    topics: tuple[Annotated[StrictInt, Field(ge=1, le=TOPICS)], ...] = Field((), max_length=TOPICS)
    # The route of a page of the app, to which the story links.
    page: Id | None = None
    data: NameOrData | None = None
    systems: tuple[Label, ...] = Field((), max_length=MAX_SYSTEMS)
    show: StrictBool = True
    practice: StrictBool = True
    reworded: Reworded = Field(default={})
    questions: tuple[AnyQuestion, ...] = Field(alias="question", min_length=1)


class SheetSpec(TomlTable):
    format: StrictInt
    title: Title
    summary: Text = ""
    order: StrictInt = Field(100, ge=0, le=10_000)
    minutes: StrictInt = Field(0, ge=0, le=10_000)
    withhold: StrictBool = False
    data: dict[Id, Data] = Field(default={}, max_length=MAX_QUESTIONS)
    exercises: tuple[ExerciseSpec, ...] = Field(alias="exercise", min_length=1)

    @model_validator(mode="before")
    @classmethod
    def _readable(cls, table: dict[str, Any]) -> dict[str, Any]:
        """Comes first, as a later format may have other keys and a huge sheet takes long."""
        version = table.get("format")
        if isinstance(version, int) and version != FORMAT:
            raise FieldError(f"This release of evallab reads only format = {FORMAT}.", "format")
        exercises = table.get("exercise")
        count = sum(map(_question_count, exercises)) if isinstance(exercises, list) else 0
        if count > MAX_QUESTIONS:
            raise FieldError(f"There are {count} questions. The limit is {MAX_QUESTIONS}.")
        return table


def _question_count(exercise: Any) -> int:
    questions = exercise.get("question") if isinstance(exercise, dict) else None
    return max(len(questions), 1) if isinstance(questions, list) else 1
