"""The kinds of data that an exercise can give."""

from decimal import Decimal
from typing import Annotated, Any

from pydantic import AfterValidator, Field, PlainValidator, StrictBool

from evallab.worksheets.model.schema.parts import (
    MAX_CLASSES,
    MAX_ITEMS,
    MAX_SYSTEMS,
    Amount,
    Label,
    Number,
    TomlTable,
    chosen_by,
    one_of,
)

_MOST_GROUPS = 60
_MOST_WORDS = 20


def _one_word(word: str) -> str:
    if len(word.split()) > 1:
        raise ValueError("Write one word, without spaces.")
    return word


Labels = Annotated[tuple[Label, ...], Field(min_length=1, max_length=MAX_ITEMS)]
Scores = Annotated[tuple[Number, ...], Field(min_length=1, max_length=MAX_ITEMS)]
Word = Annotated[Label, AfterValidator(_one_word)]
Classes = Annotated[tuple[Label, ...], Field(min_length=2, max_length=MAX_CLASSES)]


class Cells(TomlTable):
    tp: Amount | None = None
    fp: Amount | None = None
    fn: Amount | None = None
    tn: Amount | None = None


class CountsData(Cells):
    kind: str
    positive: Label = "positive"
    negative: Label = "negative"
    positives: Amount | None = None
    negatives: Amount | None = None
    systems: dict[Label, Cells] = Field(default={}, max_length=MAX_SYSTEMS)


class MatrixData(TomlTable):
    kind: str
    classes: Classes
    rows: tuple[Annotated[tuple[Amount, ...], Field(max_length=MAX_CLASSES)], ...] = Field(
        max_length=MAX_CLASSES
    )
    rows_are: Annotated[str, one_of("orientation", ("truth", "system"))] = "truth"
    positive: Label | None = None


class VaryLabels(TomlTable):
    items: Amount
    errors: Amount


class LabelsData(TomlTable):
    kind: str
    gold: Labels | None = None
    predicted: Labels | None = None
    systems: dict[Label, Labels] = Field(default={}, max_length=MAX_SYSTEMS)
    classes: Classes | None = None
    positive: Label | None = None
    vary: VaryLabels | None = None


class VaryScores(TomlTable):
    positives: Amount
    negatives: Amount
    ties: StrictBool = False


class ScoresData(TomlTable):
    kind: str
    gold: Labels | None = None
    scores: Scores | None = None
    systems: dict[Label, Scores] = Field(default={}, max_length=MAX_SYSTEMS)
    positive: Label = "1"
    threshold: Number = Decimal("0.5")
    vary: VaryScores | None = None


class DatasetData(TomlTable):
    kind: str
    name: Label
    positive: Label | None = None
    threshold: Number | None = None


class GroupsData(TomlTable):
    kind: str
    sizes: dict[Label, Amount] = Field(min_length=2, max_length=_MOST_GROUPS)
    events: dict[Label, Labels] = Field(default={}, max_length=_MOST_GROUPS)


class WordsData(TomlTable):
    """What a Naive Bayes filter has counted in its training messages."""

    kind: str
    positive: Label = "spam"
    negative: Label = "genuine"
    positives: Amount
    negatives: Amount
    # How often each word occurs in the positive messages, and in the negative ones.
    words: dict[Word, Annotated[tuple[Amount, ...], Field(min_length=2, max_length=2)]] = Field(
        min_length=2, max_length=_MOST_WORDS
    )


AnyData = CountsData | MatrixData | LabelsData | ScoresData | DatasetData | GroupsData | WordsData

_read_data = chosen_by(
    "kind",
    {
        "counts": CountsData,
        "matrix": MatrixData,
        "labels": LabelsData,
        "scores": ScoresData,
        "dataset": DatasetData,
        "groups": GroupsData,
        "words": WordsData,
    },
    example="counts",
)


def _name_or_data(value: Any) -> Any:
    return value if isinstance(value, str) else _read_data(value)


Data = Annotated[AnyData, PlainValidator(_read_data)]
NameOrData = Annotated[str | AnyData, PlainValidator(_name_or_data)]
