"""Worksheets: a TOML file and a seed become frozen questions, whose answers are marked.

    sheet = open_library(folder).sheets["handout"]      # or load_sheet(text, "mine.toml")
    variant = freeze(sheet, seed, notation)             # .paper for students, .keys for the server
    feedback = mark(variant, {"a.precision": "7/20"})   # by question id

These names are for the other features. Each folder below imports only those listed after it.

    page/       the page, its widget and its requests
    serving/    which sheets a server offers
    export/     print, Moodle and the marks of a class
    marking/    typed answers -> feedback; hand-ins
    loading/    files -> checked worksheets, or faults with their line
    variants/   worksheet + seed -> drawn numbers -> frozen questions; endless practice
    kinds/      the kinds of question
    model/      what students see (questions.py), what they must not (answer_keys.py), the schema
"""

from evallab.worksheets.kinds import KIND_OF_SKILL
from evallab.worksheets.loading.library import Library, bundled_names, open_copies, open_library
from evallab.worksheets.loading.shapes import syntax_fault
from evallab.worksheets.loading.sheet_file import (
    MAX_BYTES,
    TOO_DEEP,
    load_sheet,
    nests_too_deeply,
    parse_toml,
    plain_problem,
)
from evallab.worksheets.marking.answers import mark
from evallab.worksheets.marking.arithmetic import UnreadableError
from evallab.worksheets.marking.feedback import Verdict
from evallab.worksheets.marking.form import judge_form
from evallab.worksheets.marking.handins import MAX_HAND_IN_BYTES
from evallab.worksheets.marking.typed_numbers import read_count, read_numbers, read_threshold
from evallab.worksheets.model.answer_keys import (
    ChoiceRule,
    Key,
    Mistake,
    NumbersRule,
    PointsRule,
    Variant,
)
from evallab.worksheets.model.errors import Fault, SheetError, unknown
from evallab.worksheets.model.metric_text import rounded
from evallab.worksheets.model.questions import (
    ChoiceInput,
    EditInput,
    GridInput,
    Input,
    NumberInput,
    PointsInput,
    RawAnswer,
    Table,
    TextInput,
    ThresholdInput,
    points_in,
    typed_fields,
)
from evallab.worksheets.model.schema.data import AnyData
from evallab.worksheets.model.schema.question import QuestionSpec
from evallab.worksheets.variants.worksheet import MAX_SEED, Worksheet, freeze, freeze_around

__all__ = [
    "KIND_OF_SKILL",
    "MAX_BYTES",
    "MAX_HAND_IN_BYTES",
    "MAX_SEED",
    "TOO_DEEP",
    "AnyData",
    "ChoiceInput",
    "ChoiceRule",
    "EditInput",
    "Fault",
    "GridInput",
    "Input",
    "Key",
    "Library",
    "Mistake",
    "NumberInput",
    "NumbersRule",
    "PointsInput",
    "PointsRule",
    "QuestionSpec",
    "RawAnswer",
    "SheetError",
    "Table",
    "TextInput",
    "ThresholdInput",
    "UnreadableError",
    "Variant",
    "Verdict",
    "Worksheet",
    "bundled_names",
    "freeze",
    "freeze_around",
    "judge_form",
    "load_sheet",
    "mark",
    "nests_too_deeply",
    "open_copies",
    "open_library",
    "parse_toml",
    "plain_problem",
    "points_in",
    "read_count",
    "read_numbers",
    "read_threshold",
    "rounded",
    "syntax_fault",
    "typed_fields",
    "unknown",
]
