"""Turns what a presenter asks for into a worksheet's question, so that its marking can be used."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from evallab.core.display.notation import NOTATIONS, decimal
from evallab.polls import PollError
from evallab.polls.questions import (
    AnyThreshold,
    Choice,
    CoveredMetric,
    Matrix,
    Request,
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


class Marked(NamedTuple):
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
class Posed:
    prompt: str
    input: Input
    story: str = ""
    tables: tuple[Table, ...] = ()
    # None where no answer is wrong, and where the sheet withholds its key.
    key: Marked | Estimate | RightOption | None = None
    withheld: bool = False


def _of_variant(variant: Variant, name: str) -> Posed:
    for exercise in variant.paper.exercises:
        for position, question in enumerate(exercise.questions):
            if question.id != name:
                continue
            if isinstance(question.input, TextInput):
                raise PollError("A poll takes no free text, since it could not be projected.")
            tables = exercise.tables
            # The data may stand in the first question alone, as a matrix to fill in the totals of.
            if not tables and position:
                first = exercise.questions[0]
                grid = getattr(first.input, "table", None)
                tables = (*first.tables, *([grid] if grid else []))
            # Anyone can present, so a poll must tell no more than the sheet itself does.
            key = None if variant.paper.withhold else Marked(variant, name)
            given = (*tables, *question.tables)
            return Posed(question.prompt, question.input, exercise.text, given, key, not key)
    raise PollError("The sheet no longer has this question. Reload the page.")


def _of_matrix(matrix: Matrix, question: Mapping[str, object], notation: str) -> Posed:
    """Asks it as a sheet of one question would. Raises SheetError."""

    def inline(table: Mapping[str, object]) -> str:
        pairs = (f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in table.items())
        return f"{{ {', '.join(pairs)} }}"

    data = matrix.model_dump(exclude_none=True)
    data |= {side: data[side][:_LONGEST_CLASS] for side in ("positive", "negative")}
    text = f"""
        format = 1
        title = "Poll"
        [[exercise]]
        id = "a"
        title = "Poll"
        data = {inline({"kind": "counts", **data})}
        question = [{inline(question)}]
    """
    variant = freeze(load_sheet(text, "poll.toml"), 0, NOTATIONS[notation])
    return _of_variant(variant, variant.paper.questions[0].id)


def _estimate(request: CoveredMetric) -> Estimate:
    try:
        reading = read_numbers(request.value, whole="." not in request.value)[0]
    except UnreadableError:
        raise PollError(
            f"{request.name} is not a plain number here, so it cannot be asked."
        ) from None
    return Estimate(request.value, reading.value, reading.step or Fraction(0))


def _worked_out(request: CoveredMetric) -> Posed | None:
    """The worksheets' question, if on that matrix its answer is the very value that is covered."""
    if request.matrix is None:
        return None
    question: dict[str, object] = {"ask": request.metric}
    if request.metric == "f_beta":
        question["beta"] = request.beta
    if request.metric == "probability":
        question["event"] = request.event
        question |= {} if request.given == "all" else {"given": request.given}
    try:
        posed = _of_matrix(request.matrix, question, request.notation)
    except SheetError:
        return None
    rule = posed.key.key.rule if isinstance(posed.key, Marked) else None
    if not (isinstance(rule, NumbersRule) and "" in rule.fields):
        return None
    right = rule.fields[""]
    written = right.text if right.value is None else decimal(right.value)
    return posed if written == request.value else None


def _of_request(request: Request, sheets: Mapping[str, Worksheet]) -> Posed:
    match request:
        case SheetQuestion():
            if request.sheet not in sheets:
                raise PollError("The server no longer has this sheet.")
            sheet, notation = sheets[request.sheet], NOTATIONS[request.notation]
            variant = freeze_around(sheet, [request.question], request.seed, notation)
            return _of_variant(variant, request.question)
        case CoveredMetric():
            prompt = f"{request.name}: what is under the cover?"
            posed = _worked_out(request) or Posed(
                prompt, NumberInput(request.name), key=_estimate(request)
            )
            return replace(posed, prompt=" — ".join(filter(None, (request.whose, posed.prompt))))
        case RocPoint():
            try:
                return _of_matrix(request.matrix, {"ask": "roc_point"}, request.notation)
            except SheetError:
                raise PollError("ROC space needs a matrix with positives and negatives.") from None
        case AnyThreshold():
            stops = tuple(sorted(request.sweep.sign * stop for stop in request.sweep.stops))
            names = request.classes.positive, request.classes.negative
            shape = ThresholdInput(request.start, stops, (), "", "", (), (), *names)
            return Posed("Where would you put the threshold?", shape)
        case Choice():
            key = RightOption(request.right - 1) if request.right else None
            options = ChoiceInput(tuple(request.options), multiple=False)
            return Posed(request.caption or "Choose one.", options, key=key)


def pose(request: Request, sheets: Mapping[str, Worksheet]) -> Posed:
    posed = _of_request(request, sheets)
    tells_more = request.caption and not isinstance(request, Choice | SheetQuestion)
    return replace(posed, story=request.caption) if tells_more else posed
