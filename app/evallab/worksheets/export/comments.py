"""What a student is told of their marked hand-in, as HTML for Moodle's feedback comments."""

from collections.abc import Iterator
from html import escape

from evallab.worksheets.export.class_marks import ClassMarks, Row, Trouble
from evallab.worksheets.export.submissions import is_zip
from evallab.worksheets.marking.feedback import Verdict

# On screen, these ask the student to answer again.
_NO_POINT = {
    Verdict.UNREADABLE: "No point: the answer could not be read.",
    Verdict.MORE_DIGITS: "No point: the answer needs more digits. Give three significant digits.",
    Verdict.PERCENTAGE: "No point: a percentage needs a % sign, and a decimal must not have one.",
}
_LONGEST_ANSWER = 60


def _about_answers(row: Row, marks: ClassMarks) -> Iterator[str]:
    for name, feedback in row.feedback.items():
        if feedback.verdict in (Verdict.RIGHT, Verdict.UNMARKED):
            continue
        answer = row.answers[name]
        yours = f"You wrote {answer[:_LONGEST_ANSWER]}. " if isinstance(answer, str) else ""
        if feedback.mistakes:
            names = dict.fromkeys(mistake.name for mistake in feedback.mistakes)
            said = f"{' or '.join(names)}. {feedback.message}"
        elif feedback.verdict is Verdict.FOLLOW_THROUGH:
            said = "You get the point: it follows correctly from your earlier answer."
        else:
            said = _NO_POINT.get(feedback.verdict, feedback.message)
        yield f"{marks.numbers[name]}, “{row.prompts[name]}” {yours}{said}"


def _lines(row: Row, marks: ClassMarks) -> Iterator[str]:
    if row.score is None:
        yield "Your file could not be marked."
        yield from (each.message for each in row.problems if not is_zip(each.file))
        yield "Use “Download hand-in” at the bottom of the sheet, and submit that file."
        return
    yield f"Your score is {row.score} of {marks.out_of}, on variant {row.seed}."
    if row.has(Trouble.NOT_COUNTED):
        yield "You sent several hand-ins. The best one counts."
    yield from _about_answers(row, marks)
    if blank := [each.number for each in marks.questions if each.id not in row.feedback]:
        why = ", or changed after you answered" if row.has(Trouble.SET_ASIDE) else ""
        yield f"Not answered{why}: {', '.join(blank)}."
    if marks.open_numbers:
        yield f"Your lecturer will read these answers: {', '.join(marks.open_numbers)}."


def comment(row: Row, marks: ClassMarks) -> str:
    return "<br>".join(escape(" ".join(line.split()), quote=False) for line in _lines(row, marks))
