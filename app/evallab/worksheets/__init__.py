"""Worksheets: a TOML file and a seed become frozen questions, whose answers are marked.

    sheet = open_library(folder).sheets["handout"]      # or load_sheet(text, "mine.toml")
    variant = freeze(sheet, seed, notation)             # .paper for students, .keys for the server
    feedback = mark(variant, {"a.precision": "7/20"})   # by question id

Other layers import from here alone. Each group below imports only those listed after it.

    marking/    typed answers -> feedback; hand-ins
    loading/    files -> checked worksheets, or faults with their line
    variants/   worksheet + seed -> drawn numbers -> frozen questions; endless practice
    kinds/      one module for each kind of question
    model/      what students see (questions.py), what they must not (answer_keys.py), the schema
"""

from evallab.worksheets.kinds import KIND_OF_SKILL, SKILL_NAMES
from evallab.worksheets.loading.library import (
    Library,
    bundled_names,
    open_library,
    sheet_from_argument,
    sheet_path,
)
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
from evallab.worksheets.marking.diagnoses import diagnosis
from evallab.worksheets.marking.feedback import Feedback, Verdict
from evallab.worksheets.marking.form import FORM_RULE, judge_form
from evallab.worksheets.marking.handins import (
    MAX_HAND_IN_BYTES,
    HandIn,
    HandInError,
    SavedAnswer,
    SetAside,
    mark_hand_in,
    read_hand_in,
    restore,
    write_hand_in,
)
from evallab.worksheets.marking.number_checks import NO_VALUE_ADVICE, RIGHT
from evallab.worksheets.marking.typed_numbers import read_count, read_numbers, read_threshold
from evallab.worksheets.model.answer_keys import (
    ChoiceRule,
    Expected,
    Key,
    Mistake,
    NumbersRule,
    PointsRule,
    Variant,
)
from evallab.worksheets.model.errors import Fault, SheetError, unknown
from evallab.worksheets.model.facts import score_text
from evallab.worksheets.model.metric_text import RANKING_KEYS, listing, plain, rounded
from evallab.worksheets.model.questions import (
    Cell,
    ChoiceInput,
    EditInput,
    Exercise,
    GridInput,
    Input,
    NumberInput,
    Paper,
    PointsInput,
    Question,
    RawAnswer,
    Table,
    TextInput,
    ThresholdInput,
)
from evallab.worksheets.model.rounding import round_alike, roundings, two_digit_tolerance
from evallab.worksheets.model.schema.data import AnyData, Data, DatasetData
from evallab.worksheets.model.schema.parts import one_of
from evallab.worksheets.model.schema.question import QuestionSpec
from evallab.worksheets.model.schema.sheet import MAX_QUESTIONS, ExerciseSpec
from evallab.worksheets.model.tables import text_table
from evallab.worksheets.variants.practice import Tally, practice
from evallab.worksheets.variants.question_identity import input_tables
from evallab.worksheets.variants.worksheet import (
    MAX_SEED,
    MAX_VARIANTS,
    Worksheet,
    freeze,
    freeze_around,
    freeze_distinct,
    freeze_many,
)

__all__ = [
    "FORM_RULE",
    "KIND_OF_SKILL",
    "MAX_BYTES",
    "MAX_HAND_IN_BYTES",
    "MAX_QUESTIONS",
    "MAX_SEED",
    "MAX_VARIANTS",
    "NO_VALUE_ADVICE",
    "RANKING_KEYS",
    "RIGHT",
    "SKILL_NAMES",
    "TOO_DEEP",
    "AnyData",
    "Cell",
    "ChoiceInput",
    "ChoiceRule",
    "Data",
    "DatasetData",
    "EditInput",
    "Exercise",
    "ExerciseSpec",
    "Expected",
    "Fault",
    "Feedback",
    "GridInput",
    "HandIn",
    "HandInError",
    "Input",
    "Key",
    "Library",
    "Mistake",
    "NumberInput",
    "NumbersRule",
    "Paper",
    "PointsInput",
    "PointsRule",
    "Question",
    "QuestionSpec",
    "RawAnswer",
    "SavedAnswer",
    "SetAside",
    "SheetError",
    "Table",
    "Tally",
    "TextInput",
    "ThresholdInput",
    "UnreadableError",
    "Variant",
    "Verdict",
    "Worksheet",
    "bundled_names",
    "diagnosis",
    "freeze",
    "freeze_around",
    "freeze_distinct",
    "freeze_many",
    "input_tables",
    "judge_form",
    "listing",
    "load_sheet",
    "mark",
    "mark_hand_in",
    "nests_too_deeply",
    "one_of",
    "open_library",
    "parse_toml",
    "plain",
    "plain_problem",
    "practice",
    "read_count",
    "read_hand_in",
    "read_numbers",
    "read_threshold",
    "restore",
    "round_alike",
    "rounded",
    "roundings",
    "score_text",
    "sheet_from_argument",
    "sheet_path",
    "syntax_fault",
    "text_table",
    "two_digit_tolerance",
    "unknown",
    "write_hand_in",
]
