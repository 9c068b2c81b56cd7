"""Turns what a presenter asks for into a worksheet's question, so that its marking can be used."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

import tomlkit

from evallab.core.display.notation import NOTATIONS, decimal
from evallab.polls import PollError
from evallab.polls.questions import (
    AnyThreshold,
    Choice,
    CoveredMetric,
    Matrix,
    QuestionSpec,
    RocPoint,
    SheetQuestion,
)
from evallab.worksheets import (
    ChoiceInput,
    Input,
    Key,
    NumberInput,
    NumbersRule,
    SheetError,
    Table,
    TextInput,
    ThresholdInput,
    UnreadableError,
    Variant,
    Worksheet,
    freeze,
    freeze_around,
    load_sheet,
    read_numbers,
)

_LONGEST_CLASS = 60


class VariantKey(NamedTuple):
    """A worksheet's question, which its own marking can judge."""

    variant: Variant
    question: str

    @property
    def key(self) -> Key:
        return self.variant.keys[self.question]


class Estimate(NamedTuple):
    """A value known only as it is written on the screen, and so only to its last digit."""

    text: str
    value: Fraction | None
    step: Fraction

    @property
    def is_rate(self) -> bool:
        return self.value is None or abs(self.value) <= 1


class RightOption(NamedTuple):
    position: int


@dataclass(frozen=True)
class PollQuestion:
    prompt: str
    input: Input
    story: str = ""
    tables: tuple[Table, ...] = ()
    # None where no answer is wrong, and where the sheet withholds its key.
    key: VariantKey | Estimate | RightOption | None = None
    withheld: bool = False

    @property
    def sheet_key(self) -> Key | None:
        return self.key.key if isinstance(self.key, VariantKey) else None


def _of_variant(variant: Variant, name: str) -> PollQuestion:
    for exercise in variant.paper.exercises:
        for position, question in enumerate(exercise.questions):
            if question.id != name:
                continue
            if isinstance(question.input, TextInput):
                raise PollError(
                    "This question needs a written answer. A poll cannot show written answers."
                )
            tables = exercise.tables
            # The data may stand in the first question alone, as a matrix to fill in the totals of.
            if not tables and position:
                first = exercise.questions[0]
                grid = getattr(first.input, "table", None)
                tables = (*first.tables, *([grid] if grid else []))
            # Anyone can present, so a poll must tell no more than the sheet itself does.
            key = None if variant.paper.withhold else VariantKey(variant, name)
            given = (*tables, *question.tables)
            return PollQuestion(question.prompt, question.input, exercise.text, given, key, not key)
    raise PollError("The sheet no longer has this question. Reload the page.")


def _of_matrix(matrix: Matrix, question: Mapping[str, object], notation: str) -> PollQuestion:
    """Builds the question from a sheet that has only this one. Raises SheetError."""
    data = {"kind": "counts", **matrix.model_dump(exclude_none=True, exclude={"is_shown"})}
    data |= {side: data[side][:_LONGEST_CLASS] for side in ("positive", "negative")}
    exercise = {"id": "a", "title": "Poll", "data": data, "question": [question]}
    text = tomlkit.dumps({"format": 1, "title": "Poll", "exercise": [exercise]})
    variant = freeze(load_sheet(text, "poll.toml"), 0, NOTATIONS[notation])
    built = _of_variant(variant, variant.paper.questions[0].id)
    return built if matrix.is_shown else replace(built, tables=())


def _estimate(spec: CoveredMetric) -> Estimate:
    try:
        reading = read_numbers(spec.value, whole="." not in spec.value)[0]
    except UnreadableError:
        raise PollError(
            f"{spec.name} is not a plain number here, so a poll cannot ask for it."
        ) from None
    return Estimate(spec.value, reading.value, reading.step or Fraction(0))


def _worked_out(spec: CoveredMetric) -> PollQuestion | None:
    """The worksheets' question, if on that matrix its answer is the very value that is covered."""
    if spec.matrix is None:
        return None
    question: dict[str, object] = {"ask": spec.metric}
    if spec.metric == "f_beta":
        question["beta"] = spec.beta
    if spec.metric == "probability":
        question["event"] = spec.event
        question |= {} if spec.given == "all" else {"given": spec.given}
    try:
        built = _of_matrix(spec.matrix, question, spec.notation)
    except SheetError:
        return None
    rule = built.sheet_key and built.sheet_key.rule
    if not (isinstance(rule, NumbersRule) and "" in rule.fields):
        return None
    right = rule.fields[""]
    written = right.text if right.value is None else decimal(right.value)
    return built if written == spec.value else None


def _of_spec(spec: QuestionSpec, sheets: Mapping[str, Worksheet]) -> PollQuestion:
    match spec:
        case SheetQuestion():
            if spec.sheet not in sheets:
                raise PollError("The server no longer has this sheet.")
            sheet, notation = sheets[spec.sheet], NOTATIONS[spec.notation]
            variant = freeze_around(sheet, [spec.question], spec.seed, notation)
            return _of_variant(variant, spec.question)
        case CoveredMetric():
            prompt = f"{spec.name}: what is the hidden value?"
            built = _worked_out(spec) or PollQuestion(
                prompt, NumberInput(spec.name), key=_estimate(spec)
            )
            return replace(built, prompt=" — ".join(filter(None, (spec.whose, built.prompt))))
        case RocPoint():
            try:
                return _of_matrix(spec.matrix, {"ask": "roc_point"}, spec.notation)
            except SheetError:
                raise PollError("ROC space needs a matrix with positives and negatives.") from None
        case AnyThreshold():
            stops = tuple(sorted(spec.sweep.sign * stop for stop in spec.sweep.stops))
            names = spec.classes.positive, spec.classes.negative
            shape = ThresholdInput(spec.start, stops, (), "", "", (), (), *names)
            return PollQuestion("Where would you put the threshold?", shape)
        case Choice():
            key = RightOption(spec.right - 1) if spec.right else None
            options = ChoiceInput(tuple(spec.options), multiple=False)
            return PollQuestion(spec.caption or "Choose one answer.", options, key=key)


def build_question(spec: QuestionSpec, sheets: Mapping[str, Worksheet]) -> PollQuestion:
    built = _of_spec(spec, sheets)
    has_story = spec.caption and not isinstance(spec, Choice | SheetQuestion)
    return replace(built, story=spec.caption) if has_story else built
