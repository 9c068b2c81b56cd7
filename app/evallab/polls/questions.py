"""What a presenter may ask the room. Anyone can present, so every part has a limit."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from evallab.worksheets import MAX_SEED

MOST_OPTIONS = 8

Name = Annotated[str, Field(min_length=1, max_length=200)]
Word = Annotated[str, Field(pattern=r"^[a-z0-9_-]{1,40}$")]
Count = Annotated[int, Field(ge=0, le=10**9)]
Scores = Annotated[list[float], Field(min_length=1, max_length=1200)]
Counts = Annotated[list[Count], Field(min_length=1, max_length=1200)]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class _Spec(_Part):
    notation: Literal["truth-rows", "system-rows"] = "truth-rows"
    # The question of the tour's step, if one is running.
    caption: Annotated[str, Field(max_length=300)] = ""


class Classes(_Part):
    positive: Name = "positive"
    negative: Name = "negative"


class Matrix(Classes):
    tp: Count
    fp: Count
    fn: Count
    tn: Count | None = None
    # Counts that `only=` hides still name the mistakes, but the poll does not show them.
    is_shown: bool = True


class SheetQuestion(_Spec):
    kind: Literal["sheet"]
    sheet: Name
    seed: Annotated[int, Field(ge=0, le=MAX_SEED)] = 0
    question: Name


class CoveredMetric(_Spec):
    kind: Literal["metric"]
    metric: Word
    name: Name
    # Which system's, where the view has several.
    whose: Annotated[str, Field(max_length=200)] = ""
    # What the cover hides, as it is written there.
    value: Annotated[str, Field(max_length=40)]
    # The matrix that stands nearest, and what else a worksheet needs to ask for that metric.
    matrix: Matrix | None = None
    beta: Annotated[float, Field(gt=0, le=100)] = 1
    event: Word = "positive"
    given: Word = "flagged"


class RocPoint(_Spec):
    kind: Literal["point"]
    matrix: Matrix


class _Rows(_Part):
    t: Scores
    tp: Counts
    fp: Counts


class _Items(_Part):
    scores: Scores
    positive: Counts


class _Histogram(_Part):
    positive: Annotated[list[Count], Field(min_length=100, max_length=100)]
    negative: Annotated[list[Count], Field(min_length=100, max_length=100)]


class Strip(_Part):
    """A strip's table as the browser has it, without the items' texts."""

    sign: Literal[1, -1]
    positives: Count
    negatives: Count
    ticks: Annotated[list[float], Field(min_length=2, max_length=20)]
    stops: Scores
    complete: bool
    rows: _Rows
    items: _Items | None
    histogram: _Histogram | None


class AnyThreshold(_Spec):
    """Asks where to put the threshold. No answer is wrong."""

    kind: Literal["threshold"]
    classes: Classes = Classes()
    start: float
    sweep: Strip


class Choice(_Spec):
    kind: Literal["choice"]
    options: Annotated[list[Name], Field(min_length=2, max_length=MOST_OPTIONS)]
    # Counted from 1.
    right: Annotated[int, Field(ge=1)] | None = None

    @model_validator(mode="after")
    def _right_is_an_option(self) -> Self:
        if (self.right or 0) > len(self.options):
            raise ValueError(f"there are only {len(self.options)} options")
        return self


QuestionSpec = Annotated[
    SheetQuestion | CoveredMetric | RocPoint | AnyThreshold | Choice, Field(discriminator="kind")
]
