"""The keys that every question has, and those that several kinds share."""

from typing import Annotated

from pydantic import Field, StrictBool

from evalcore import METRICS
from evallab.worksheets.model.metric_text import COUNT_KEYS, TWO_CLASS_KEYS
from evallab.worksheets.model.schema.parts import (
    Id,
    Label,
    Number,
    Reworded,
    Text,
    TomlTable,
    one_of,
)

COMPARABLE_KEYS = [key for key, metric in METRICS.items() if metric.better]

CountsKey = Annotated[str, one_of("metric", (*TWO_CLASS_KEYS, *COUNT_KEYS))]
CountsKeys = Annotated[tuple[CountsKey, ...], Field(min_length=1, max_length=8)]
Thresholds = Annotated[tuple[Number, ...], Field(min_length=1, max_length=21)]
Written = Annotated[Text, Field(min_length=1)]


class QuestionSpec(TomlTable):
    skill: str = Field(alias="ask")
    id: Id | None = None
    text: Text = ""
    hint: Text = ""
    practice: StrictBool = True
    reworded: Reworded = Field(default={})


class OneSystemSpec(QuestionSpec):
    system: Label | None = None


class OneMatrixSpec(OneSystemSpec):
    """Any question about one matrix: that of a system, for a class, at a threshold."""

    label: Label | None = Field(default=None, alias="class")
    threshold: Number | None = None


# What tells two questions on one matrix apart in their ids.
MATRIX_FIELDS = ("system", "label", "threshold")
