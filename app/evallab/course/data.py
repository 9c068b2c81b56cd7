"""The course as the browser gets it."""

from dataclasses import asdict
from functools import cache
from pathlib import Path

from evallab.api.encoding import Payload
from evallab.core.display.notation import NOTATIONS
from evallab.course.course import LESSONS
from evallab.course.lesson import Lesson
from evallab.widgets.core.payload import Bulk
from evallab.worksheets import Worksheet, load_sheet
from evallab.worksheets.page.data import sheet_payload

CONTENTS = [
    {"key": each.key, "title": each.title, "question": each.question, "minutes": each.minutes}
    for each in LESSONS
]


@cache
def closing_questions(lesson: Lesson) -> Worksheet:
    file = Path(__file__).with_name("lessons") / f"{lesson.key}.toml"
    return load_sheet(file.read_bytes(), file.name)


@cache
def lesson_bulk(lesson: Lesson, notation_key: str) -> Bulk:
    """All of it at once, so that the steps need no server."""
    notation = lesson.notation(NOTATIONS[notation_key])
    steps: list[Payload] = [asdict(step) for step in lesson.steps(notation)]
    return Bulk({"steps": steps, "paper": sheet_payload(closing_questions(lesson), 0, notation)})
