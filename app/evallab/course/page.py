"""The course: its contents, or one lesson. The lessons themselves are in lessons/."""

from evallab.course.course import LESSON_OF_LINK, LESSONS
from evallab.course.data import CONTENTS, lesson_bulk
from evallab.host.elements import current_link, heading, html, lead, link_to, show, tag
from evallab.widgets.core.payload import Widget
from evallab.worksheets.serving.sheet_library import library

link = current_link()
lesson = LESSON_OF_LINK.get(link.choice("lesson", LESSON_OF_LINK, ""))
is_unfolded = link.flag("all")

if not lesson:
    heading()
    lead(
        f"{len(LESSONS)} short lessons. You only need to know fractions. "
        "In each step you guess, you try it in a picture, and then you read the explanation."
    )
    show(Widget("course/contents", {"lessons": CONTENTS}))
else:
    number = LESSONS.index(lesson) + 1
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
