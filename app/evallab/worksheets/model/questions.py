"""What a student may see of a worksheet. Whatever tells an answer is in answer_keys.py.

All text is plain text, in which a blank line starts a new paragraph.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeVar

Entry = TypeVar("Entry")
# A student's answer as typed. Each input below says which of the three shapes it takes.
RawAnswer = str | list[str] | dict[str, str]


@dataclass(frozen=True)
class Cell:
    """One place in a table. Its name is the same in both notations.

    A 2×2 matrix has `tp`, `fp`, `fn`, `tn` and the totals of `notation.TOTAL_CELLS`. A k×k matrix
    has `g0s2` for gold class 0 and system class 2, the totals `g0` and `s2`, and `n`.
    """

    name: str
    text: str = ""
    # Such as "TP" or "P*", to be shown small beside the number; often empty.
    symbol: str = ""
    # Set on the cells that the student fills in, as a name for the field: "FP", "TPR at 0.5".
    label: str = ""
    # Set on a blank that takes a rate, and not a count.
    is_rate: bool = False

    @property
    def is_blank(self) -> bool:
        return bool(self.label)


@dataclass(frozen=True)
class Table:
    """Already laid out in the notation asked for. `items` has a column for each item."""

    kind: Literal["matrix", "items", "plain"]
    caption: str
    row_labels: tuple[str, ...]
    column_labels: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]
    row_axis: str = ""
    column_axis: str = ""
    # Whose matrix this is, to be compared with `Lights.system`.
    system: str = ""
    # The last row and the last column are totals.
    has_totals: bool = False

    @property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(cell for row in self.rows for cell in row)


@dataclass(frozen=True)
class NumberInput:
    """One field. The answer is a string."""

    label: str
    whole: bool = False


@dataclass(frozen=True)
class GridInput:
    """A table with blank cells. The answer maps each blank cell's name to a string."""

    table: Table


@dataclass(frozen=True)
class PointsInput:
    """Points in ROC space, one for each label. The answer is `{"x0": FPR, "y0": TPR, "x1": …}`."""

    labels: tuple[str, ...]
    # The points are to be joined to a curve from (0, 0) to (1, 1).
    joined: bool


@dataclass(frozen=True)
class ThresholdInput:
    """A threshold to drag. The answer is its value as a string.

    The items are either a system of the bundled `dataset`, or `gold` and `scores`.
    """

    start: float
    # Thresholds that the control must be able to reach; one of them meets the goal.
    stops: tuple[float, ...]
    # The keys of the metrics that the goal speaks of.
    metrics: tuple[str, ...]
    dataset: str
    system: str
    gold: tuple[bool, ...]
    scores: tuple[float, ...]
    positive: str
    negative: str


@dataclass(frozen=True)
class EditInput:
    """A 2×2 matrix whose cells start filled in. The answer maps tp, fp, fn and tn to strings."""

    table: Table
    metrics: tuple[str, ...]


@dataclass(frozen=True)
class ChoiceInput:
    """The answer lists the chosen options' positions, from 0, as strings: `["2"]`."""

    options: tuple[str, ...]
    multiple: bool
    # A line to show above the options.
    advice: str = ""


@dataclass(frozen=True)
class TextInput:
    """Room to write. The answer is a string, and is not marked."""


Input = NumberInput | GridInput | PointsInput | ThresholdInput | EditInput | ChoiceInput | TextInput
FieldKind = Literal["count", "rate", "coordinate", "threshold"]


def typed_fields(shape: Input) -> dict[str, FieldKind]:
    """What each field for a number takes, by name. A lone field's name is ""."""
    match shape:
        case NumberInput():
            return {"": "count" if shape.whole else "rate"}
        case ThresholdInput():
            return {"": "threshold"}
        case GridInput():
            blanks = (cell for cell in shape.table.cells if cell.is_blank)
            return {cell.name: "rate" if cell.is_rate else "count" for cell in blanks}
        case EditInput():
            return {cell.name: "count" for cell in shape.table.cells}
        case PointsInput():
            return {f"{axis}{i}": "coordinate" for i in range(len(shape.labels)) for axis in "xy"}
    return {}


def points_in(fields: Mapping[str, Entry]) -> list[tuple[Entry, Entry]]:
    """Pairs the fields of a `PointsInput`."""
    return [(fields[f"x{i}"], fields[f"y{i}"]) for i in range(len(fields) // 2)]


@dataclass(frozen=True)
class Question:
    # Unique in the sheet, and unchanged when other questions come and go: "a.precision".
    id: str
    # Changes when an old answer may no longer apply. Made only from what the student sees.
    fingerprint: str
    # What it practises. A worksheet file writes it as `ask`.
    skill: str
    prompt: str
    # Data given for this question alone, shown under the prompt.
    tables: tuple[Table, ...]
    input: Input
    # How many hints it has. 0 where the sheet withholds its key.
    hints: int
    # By these an answer is kept through a rewording: see variants/question_identity.py.
    substance: str = ""
    former_fingerprints: tuple[str, ...] = ()


@dataclass(frozen=True)
class Exercise:
    id: str
    title: str
    text: str
    tables: tuple[Table, ...]
    questions: tuple[Question, ...]
    # For a bundled dataset: its credit, and the page on which to explore it.
    credit: str = ""
    link: str = ""
    # The same in all exercises on the same data, from one to the next of which answers follow.
    data: str = ""


@dataclass(frozen=True)
class Paper:
    """One variant of a sheet as it is put before a student. Seed 0 has the sheet's own numbers."""

    sheet: str
    seed: int
    title: str
    summary: str
    minutes: int
    # Neither feedback nor anything from a key may be shown.
    withhold: bool
    exercises: tuple[Exercise, ...]

    @property
    def questions(self) -> tuple[Question, ...]:
        return tuple(question for exercise in self.exercises for question in exercise.questions)
