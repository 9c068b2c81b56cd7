"""The course: its contents, or one lesson. The lessons themselves are in lessons/."""

from evallab.course.course import LESSONS
from evallab.course.data import CONTENTS, lesson_bulk
from evallab.host.elements import caption, current_link, heading, html, link_to, show, tag
from evallab.widgets.core.payload import Widget
from evallab.worksheets.serving.sheet_library import library

link = current_link()
number = link.integer("lesson", 0, 1, len(LESSONS))
is_unfolded = link.flag("all")

if not number:
    heading()
    caption(
        f"{len(LESSONS)} short lessons that assume nothing but fractions. "
        "In each step you make a guess, try it out, and then read why."
    )
    show(Widget("course/contents", {"lessons": CONTENTS}))
else:
    lesson = LESSONS[number - 1]
    place = f" · Lesson {number} of {len(LESSONS)}: {lesson.title}"
    html(
        tag("p", link_to("learn", "All lessons"), place, class_="back"), tag("h1", lesson.question)
    )
    worksheet = library().sheets.get(lesson.worksheet)
    data = {
        "lessons": CONTENTS,
        "number": number,
        "unfolded": is_unfolded,
        "worksheet": worksheet and (worksheet.name, worksheet.title),
        "page": lesson.page,
    }
    show(Widget("course/lesson", data, lesson_bulk(lesson, link.notation.key)))
