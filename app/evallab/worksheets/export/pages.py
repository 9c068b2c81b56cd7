"""What is on the pages of a handout or a key, as plain data for the template."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from evallab.core.display.formula_text import equation
from evallab.worksheets.export.formulas import Piece, stacked
from evallab.worksheets.export.outline import given_tables, letters
from evallab.worksheets.kinds import KIND_OF_SKILL
from evallab.worksheets.model.answer_keys import ChoiceRule, Key, NumbersRule, PointsRule, Variant
from evallab.worksheets.model.metric_text import plain, rounded
from evallab.worksheets.model.questions import (
    ChoiceInput,
    EditInput,
    Exercise,
    GridInput,
    NumberInput,
    PointsInput,
    Question,
    Table,
    TextInput,
    ThresholdInput,
    points_in,
)

Data = dict[str, Any]


def _table(table: Table, entries: Mapping[str, str], *, blank: bool = False) -> Data:
    """`entries` go into the blank cells; `blank` makes every cell one."""
    rows = [
        [
            {
                "name": cell.name,
                "symbol": cell.symbol,
                "blank": blank or cell.is_blank,
                "text": entries.get(cell.name, "") if blank or cell.is_blank else cell.text,
            }
            for cell in row
        ]
        for row in table.rows
    ]
    return vars(table) | {"rows": rows}


def _points(shape: PointsInput, key: Key | None) -> Data:
    values = {}
    if key and isinstance(key.rule, PointsRule):
        values = {name: e.value for name, e in key.rule.fields.items() if e.value is not None}
    places: dict[tuple[float, float], list[str]] = {}
    for number, (x, y) in enumerate(points_in(values), 1):
        places.setdefault((float(x), float(y)), []).append(str(number))
    return {
        "kind": "points",
        "joined": shape.joined,
        "rows": [
            [label, *(plain(values[f"{axis}{i}"]) if values else "" for axis in "xy")]
            for i, label in enumerate(shape.labels)
        ],
        "dots": [[*place, ", ".join(numbers)] for place, numbers in sorted(places.items())],
    }


def _choice(shape: ChoiceInput, key: Key | None) -> Data:
    rule = key.rule if key and isinstance(key.rule, ChoiceRule) else None
    options = [
        {"text": text, "right": bool(rule and i in rule.right), "why": rule and rule.reasons[i]}
        for i, text in enumerate(shape.options)
    ]
    return {"kind": "choice", "multiple": shape.multiple, "options": options}


def _answer(question: Question, key: Key | None) -> Data:
    """The place for the answer, empty without a key."""
    shape = question.input
    match shape:
        case NumberInput() | ThresholdInput():
            return {"kind": "number", "value": stacked(key.text) if key else []}
        case GridInput():
            fields = key.rule.fields if key and isinstance(key.rule, NumbersRule) else {}
            entries = {name: expected.text for name, expected in fields.items()}
            return {"kind": "grid", "table": _table(shape.table, entries)}
        case EditInput():
            example = key.answer if key and isinstance(key.answer, dict) else {}
            own = _table(shape.table, example, blank=True)
            own["caption"] = "For example" if key else "Your matrix"
            start = _table(shape.table, {}) | {"caption": "To start from"}
            return {"kind": "edit", "start": start, "table": own}
        case PointsInput():
            return _points(shape, key)
        case ChoiceInput():
            return _choice(shape, key)
        case TextInput():
            return {"kind": "text", "value": key.text if key else ""}


def _mistakes(key: Key) -> list[list[str]]:
    """For whoever marks on paper: the wrong numbers to expect, and what each means."""
    if not isinstance(key.rule, NumbersRule) or "" not in key.rule.fields:
        return []
    write = plain if key.rule.fields[""].whole else rounded
    values: dict[str, list[str]] = {}
    for mistake in key.rule.exported_mistakes:
        values.setdefault(mistake.name, []).append(write(mistake.values[""]))
    return [[", ".join(dict.fromkeys(each)), name] for name, each in values.items()]


@dataclass(frozen=True)
class Pages:
    """Lays out a sheet's variants. A handout gets no answer from their keys."""

    is_key: bool
    left_out: Collection[str]

    def of(self, variant: Variant) -> Data:
        paper = variant.paper
        return {
            "title": paper.title,
            "summary": paper.summary,
            "minutes": paper.minutes,
            "seed": paper.seed,
            "formulas": [] if self.is_key or paper.withhold else self._formulas(variant),
            "exercises": [self._exercise(exercise, variant) for exercise in paper.exercises],
        }

    def _formulas(self, variant: Variant) -> list[list[Piece]]:
        """Those that the screen offers as hints, for the metrics that are asked."""
        asked = (q.id for q in variant.paper.questions if q.id not in self.left_out)
        unique = dict.fromkeys(filter(None, (variant.keys[name].formula for name in asked)))
        # A baseline's question gives only the start of a metric's fuller one.
        starts = {sides[:end] for sides in unique for end in range(len(sides))}
        return [stacked(equation(*sides)) for sides in unique if sides not in starts]

    def _exercise(self, exercise: Exercise, variant: Variant) -> Data:
        has_axes = any(isinstance(question.input, PointsInput) for question in exercise.questions)
        questions = []
        for position, question in enumerate(exercise.questions):
            key = variant.keys[question.id] if self.is_key else None
            laid_out: Data = {"letter": letters(position), "prompt": question.prompt}
            if question.id not in self.left_out:
                kind = KIND_OF_SKILL[question.skill]
                is_worked = not isinstance(question.input, ChoiceInput | TextInput)
                laid_out |= {
                    "tables": [_table(table, {}) for table in given_tables(question, exercise)],
                    "answer": _answer(question, key),
                    "roomy": kind.has_long_working,
                    "sketch": kind.needs_sketch and not has_axes and not key,
                    "steps": [stacked(s) for s in key.solution] if key and is_worked else [],
                    "mistakes": _mistakes(key) if key else [],
                }
            questions.append(laid_out)
        return {
            "title": exercise.title,
            "text": exercise.text,
            "credit": exercise.credit,
            "tables": [_table(table, {}) for table in exercise.tables],
            "questions": questions,
        }
