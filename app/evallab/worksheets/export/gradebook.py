"""A class's marks as a spreadsheet, with a row for each hand-in."""

from collections.abc import Iterator
from fractions import Fraction

from evallab.core.display.notation import decimal
from evallab.core.spreadsheet import as_text, csv_bytes
from evallab.worksheets.export.class_marks import ClassMarks, Row
from evallab.worksheets.marking.feedback import Verdict

MARKS_HEADINGS = ("Name", "File", "Variant", "Score", "Out of", "Percent", "Check", "Mistakes")
_REMARKS = {
    Verdict.FOLLOW_THROUGH: "follow-through",
    Verdict.UNREADABLE: "unreadable",
    Verdict.MORE_DIGITS: "too few digits",
    Verdict.PERCENTAGE: "percentage without its % sign, or the reverse",
}


def marks_csv(marks: ClassMarks) -> bytes:
    """A question's column has 1, 0 or nothing; an open question's has what the student wrote."""
    headings = [*MARKS_HEADINGS, *marks.labels.values()]
    rows = [[*_cells(row, marks)] for row in marks.rows]
    if any(row.participant is not None for row in marks.rows):
        headings.append("Participant")
        rows = [[*cells, row.participant] for cells, row in zip(rows, marks.rows, strict=True)]
    return csv_bytes([headings, *rows])


def _remarks(row: Row, marks: ClassMarks) -> Iterator[str]:
    for name, feedback in row.feedback.items():
        if feedback.mistakes:
            names = dict.fromkeys(mistake.name for mistake in feedback.mistakes)
            yield f"{marks.numbers[name]}: {' or '.join(names)}"
        elif feedback.verdict in _REMARKS:
            yield f"{marks.numbers[name]}: {_REMARKS[feedback.verdict]}"


def _cells(row: Row, marks: ClassMarks) -> Iterator[object]:
    yield from (as_text(row.name), as_text(row.file), row.seed, row.score, marks.out_of)
    if row.score is None or not marks.out_of:
        yield None
    else:
        yield decimal(Fraction(100 * row.score, marks.out_of), 0)
    yield " ".join(f"{p.kind.capitalize()}. {p.message}" for p in row.problems)
    yield "; ".join(_remarks(row, marks))
    for name in marks.numbers:
        if (feedback := row.feedback.get(name)) is None:
            yield None
        elif feedback.verdict is Verdict.UNMARKED:
            yield as_text(str(row.answers[name]))
        else:
            yield int(feedback.credited)
