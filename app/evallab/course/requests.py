"""Checks the answers to a lesson's closing questions."""

from evallab.api.encoding import Payload
from evallab.api.request import Request
from evallab.course.course import LESSONS
from evallab.course.data import closing_questions
from evallab.worksheets.page.replies import MOST_BYTES, Check, reply


def check(body: Check) -> Payload:
    sheets = (closing_questions(lesson) for lesson in LESSONS)
    return reply(body, {sheet.name: sheet for sheet in sheets})


REQUESTS = {"course/check": Request(check, MOST_BYTES)}
