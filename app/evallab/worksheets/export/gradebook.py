"""A class's marks as a spreadsheet, with a row for each hand-in."""

from collections.abc import Iterator
from fractions import Fraction

from evallab.core.display.notation import decimal
from evallab.core.spreadsheet import as_text, csv_bytes
from evallab.worksheets.export.class_marks import ClassMarks, Row
from evallab.worksheets.marking.feedback import Verdict

_HEADINGS = ("Name", "File", "Variant", "Score", "Out of", "Percent", "Check", "Mistakes")
_REMARKS = {
    Verdict.FOLLOW_THROUGH: "follow-through",
    Verdict.UNREADABLE: "unreadable",
    Verdict.MORE_DIGITS: "too few digits",
    Verdict.PERCENTAGE: "percentage without its % sign, or the reverse",
}


def marks_csv(marks: ClassMarks) -> bytes:
    """A question's column has 1, 0 or nothing; an open question's has what the student wrote."""
    headings = [*_HEADINGS, *marks.labels.values()]
    return csv_bytes([headings, *(_cells(row, marks) for row in marks.rows)])


def _remarks(row: Row, marks: ClassMarks) -> Iterator[str]:
    for name, feedback in row.feedback.items():
        if feedback.mistakes:
            names = dict.fromkeys(mistake.name for mistake in feedback.mistakes)
            yield f"{marks.numbers[name]}: {' or '.join(names)}"
        elif feedback.verdict in _REMARKS:
            yield f"{marks.numbers[name]}: {_REMARKS[feedback.verdict]}"


def _cells(row: Row, marks: ClassMarks) -> Iterator[object]:
    yield from (as_text(row.name), as_text(row.file), row.seed, row.score, marks.out_of)
    yield decimal(Fraction(100 * row.score, marks.out_of), 0) if marks.out_of else None
    yield " ".join(f"{p.kind.capitalize()}. {p.message}" for p in row.problems)
    yield "; ".join(_remarks(row, marks))
    for name in marks.numbers:
        if (feedback := row.feedback.get(name)) is None:
            yield None
        elif feedback.verdict is Verdict.UNMARKED:
            yield as_text(str(row.answers[name]))
        else:
            yield int(feedback.credited)
