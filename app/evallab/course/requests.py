"""Checks the answers to a lesson's closing questions."""

from evallab.api.encoding import Payload
from evallab.api.request import Request
from evallab.core.display.notation import NOTATIONS
from evallab.course.course import LESSON_OF_LINK
from evallab.course.data import closing_questions
from evallab.worksheets.page.replies import MOST_BYTES, Check, reply


def check(body: Check) -> Payload:
    lesson = LESSON_OF_LINK.get(body.sheet)
    if not lesson:
        return reply(body, {})
    notation = lesson.notation(NOTATIONS[body.notation])
    return reply(body, {lesson.key: closing_questions(lesson)}, notation)


REQUESTS = {"course/check": Request(check, MOST_BYTES)}
