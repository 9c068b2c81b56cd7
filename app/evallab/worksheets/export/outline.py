"""What print, Moodle and the marks agree on: how questions are numbered, and which need the app."""

import re
from collections.abc import Iterator, Mapping
from string import ascii_lowercase

from evallab.worksheets.kinds import KIND_OF_SKILL
from evallab.worksheets.model.metric_text import RANKING_KEYS
from evallab.worksheets.model.questions import Exercise, Paper, Question, Table, ThresholdInput
from evallab.worksheets.model.schema.data import DatasetData
from evallab.worksheets.model.schema.question import QuestionSpec
from evallab.worksheets.model.tables import text_table
from evallab.worksheets.variants.worksheet import Worksheet

NEEDS_SCORES = "it needs the scores of a dataset, which only the app shows"
# Teach's form names an exercise "e" and six random letters or digits. A few words look the same.
_GENERATED_ID = re.compile(r"(?!example|english|entropy|explain)e[0-9a-z]{6}\.")
_LONGEST_WORDING = 60


def letters(position: int) -> str:
    """a to z, then aa, ab and so on."""
    rounds, rest = divmod(position, len(ascii_lowercase))
    return (letters(rounds - 1) if rounds else "") + ascii_lowercase[rest]


def question_numbers(paper: Paper) -> dict[str, str]:
    """Such as "2b", by question id. A question that an export leaves out keeps its number."""
    return {
        question.id: f"{number}{letters(position)}"
        for number, exercise in enumerate(paper.exercises, 1)
        for position, question in enumerate(exercise.questions)
    }


def short_wording(prompt: str) -> str:
    words = " ".join(prompt.split())
    return words if len(words) <= _LONGEST_WORDING else f"{words[: _LONGEST_WORDING - 1]}…"


def question_name(name: str, prompt: str) -> str:
    """Its id, or its wording where the lecturer never saw the id."""
    words = f"“{short_wording(prompt)}”" if prompt else ""
    return words if _GENERATED_ID.match(name) else name


def _lists_items(exercise: Exercise) -> bool:
    return any(table.kind != "matrix" for table in exercise.tables)


def _goes_beyond_the_matrix(asked: QuestionSpec, data: DatasetData) -> bool:
    return (
        KIND_OF_SKILL[asked.skill].needs_scores
        or getattr(asked, "metric", None) in RANKING_KEYS
        or bool(getattr(asked, "thresholds", ()))
        or getattr(asked, "threshold", None) not in (None, data.threshold)
    )


def screen_only(sheet: Worksheet, paper: Paper) -> Iterator[str]:
    """The ids of the questions on a dataset that its printed matrices are not enough for."""
    for spec, exercise in zip(sheet.spec.exercises, paper.exercises, strict=True):
        data = sheet.spec.data[spec.data] if isinstance(spec.data, str) else spec.data
        if isinstance(data, DatasetData) and not _lists_items(exercise):
            for asked, question in zip(spec.questions, exercise.questions, strict=True):
                if _goes_beyond_the_matrix(asked, data):
                    yield question.id


def given_tables(question: Question, exercise: Exercise) -> tuple[Table, ...]:
    """A question's own data, with the items that on screen only the threshold's control shows."""
    shape = question.input
    if not isinstance(shape, ThresholdInput) or _lists_items(exercise):
        return question.tables
    rows = {
        "Class": ["positive" if is_positive else "negative" for is_positive in shape.gold],
        "Score": [str(score) for score in shape.scores],
    }
    items = [str(item + 1) for item in range(len(shape.scores))]
    return (*question.tables, text_table("", items, rows))


def left_out_notices(paper: Paper, reasons: Mapping[str, str]) -> list[str]:
    numbers = question_numbers(paper)
    return [
        f"Left out: question {numbers[q.id]} ({question_name(q.id, q.prompt)}), "
        f"since {reasons[q.id]}."
        for q in paper.questions
        if q.id in reasons
    ]
