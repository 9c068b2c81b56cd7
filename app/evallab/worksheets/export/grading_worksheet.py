"""A class's marks as the file that Moodle's "Upload grading worksheet" takes."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from evallab.core.display.notation import trimmed
from evallab.core.spreadsheet import csv_bytes
from evallab.worksheets.export.class_marks import ClassMarks
from evallab.worksheets.export.comments import comment
from evallab.worksheets.export.edition import ExportError
from evallab.worksheets.export.submissions import File, participant_of
from evallab.worksheets.model.metric_text import listing

GRADES_HEADINGS = ("Identifier", "Grade", "Last modified (grade)", "Feedback comments")
USUAL_MAXIMUM, LARGEST_MAXIMUM = 100, 10_000

# Such as "Participant 2" or "Teilnehmer/in2".
_IDENTIFIER = re.compile(r"\D+(\d{1,18})\s*")
_GRADE = re.compile(r"\d{1,5}([.,]\d{1,5})?")
_TIME = re.compile(r"'?-|(?=.*\d{4}).{0,40}\d[:.]\d\d.{0,10}")
_IN_ENGLISH = (
    "Its headings are English. For Moodle in another language, add Moodle's own grading worksheet "
    "to the hand-ins."
)
_OVERWRITE = "Moodle skips students who already have a grade, unless you tick the box to overwrite."


@dataclass(frozen=True)
class GradingWorksheet:
    """Its headings may be in any language, so its columns are found by what they hold."""

    file: str
    headings: Sequence[str]
    # By the participant's number.
    rows: dict[int, list[str]]

    def _column(self, position: int) -> list[str]:
        return [row[position].strip() for row in self.rows.values()]

    def grade_column(self) -> tuple[int, Fraction]:
        """It comes just before the maximum, which is the same in every row. Returns that too."""
        for position in reversed(range(2, len(self.headings) - 1)):
            first, *others = {*self._column(position)}
            if not others and _GRADE.fullmatch(first):
                return position - 1, Fraction(first.replace(",", "."))
        raise ExportError(
            f"{self.file} has no column with the maximum grade. Give the assignment points, not a "
            "scale, and download its grading worksheet again."
        )

    def comments_column(self) -> int | None:
        """It follows the last "Last modified", unless feedback comments are switched off."""
        last = max((at for at, heading in enumerate(self.headings) if heading.strip()), default=0)
        times = [at for at in range(last + 1) if all(map(_TIME.fullmatch, self._column(at)))]
        found = times[-1] + 1 if times else last
        return found if found <= last else None


def _is_lecturers_table(path: str) -> bool:
    return not participant_of(path) and path.lower().endswith((".csv", ".tsv", ".txt"))


def _read(path: str, content: bytes) -> GradingWorksheet | None:
    if not _is_lecturers_table(path):
        return None
    # Only here, since they import pandas and pyarrow, which marking does not need.
    from evallab.importing.delimited import decode
    from evallab.importing.dialect import find_dialect
    from evallab.importing.limits import ReadingError

    try:
        text, _ = decode(content)
        cells = find_dialect(text[:10_000]).reader(io.StringIO(text, newline=""))
        headings, *rows = (row for row in cells if any(row))
    except (ReadingError, csv.Error, ValueError):
        return None
    numbers = [int(found[1]) for row in rows if (found := _IDENTIFIER.fullmatch(row[0]))]
    if not numbers or len(numbers) < len(rows) or len(headings) <= len(GRADES_HEADINGS):
        return None
    whole = [(row + [""] * len(headings))[: len(headings)] for row in rows]
    return GradingWorksheet(path, headings, dict(zip(numbers, whole, strict=True)))


def without_worksheets(files: Iterable[File], found: list[GradingWorksheet]) -> Iterator[File]:
    """Passes on the hand-ins, and puts Moodle's own grading worksheets into `found`."""
    for file in files:
        if worksheet := _read(*file):
            found.append(worksheet)
        else:
            yield file


def _plain(number: Fraction) -> str:
    return trimmed(number, 2)


def _notices(marks: ClassMarks, listed: dict[int, list[str]]) -> Iterator[str]:
    unlisted = [row.name or row.file for row in marks.rows if row.participant not in listed]
    if unlisted:
        yield f"Left out, because they are not among Moodle's participants: {listing(unlisted)}."
    if unread := [row.name for row in marks.rows if row.score is None]:
        yield f"No file could be marked, so you must give the grade: {listing(unread)}."
    if marks.open_numbers:
        yield (
            f"The open questions ({', '.join(marks.open_numbers)}) are not marked, and are not "
            "part of the grade. The marks as CSV show what each student wrote."
        )


def _fill_in(
    rows: dict[int, list[str]],
    marks: ClassMarks,
    maximum: Fraction,
    grade_at: int,
    comments_at: int | None,
) -> list[str]:
    """Writes the grades and comments into `rows`. Returns the names of those who had a grade."""
    replaced: list[str] = []
    for row in marks.rows:
        if row.participant is None or (cells := rows.get(row.participant)) is None:
            continue
        has_grade = bool(cells[grade_at].strip())
        if row.score is not None and marks.out_of:
            cells[grade_at] = _plain(maximum * row.score / marks.out_of)
            replaced += [row.name] * has_grade
        elif has_grade:
            # The lecturer has marked this one by hand.
            continue
        if comments_at:
            cells[comments_at] = comment(row, marks)
    return replaced


def grading_worksheet(
    marks: ClassMarks, out_of: Fraction | None, moodles: GradingWorksheet | None
) -> tuple[bytes, list[str]]:
    """The file, and what the lecturer should know of it. Fills in Moodle's own if that is given."""
    sent = [row.participant for row in marks.rows if row.participant is not None]
    if not sent:
        raise ExportError(
            "None of these files has a participant's number in its name. In the assignment, choose "
            "“Download all submissions”, and use that zip file."
        )
    if not moodles and (unread := [p.file for p in marks.problems if _is_lecturers_table(p.file)]):
        raise ExportError(
            f"{unread[0]} is not a grading worksheet as Moodle writes it. Download that again, or "
            "leave this file out."
        )
    if moodles:
        (grade_at, most), comments_at = moodles.grade_column(), moodles.comments_column()
        headings, rows = moodles.headings, {n: [*row] for n, row in moodles.rows.items()}
        if rows.keys().isdisjoint(sent):
            raise ExportError(
                f"{moodles.file} is for another assignment: it lists none of these students."
            )
        if out_of and out_of > most:
            raise ExportError(
                f"Moodle would skip grades above its maximum of {_plain(most)}. "
                "If you give no maximum, evallab uses Moodle's."
            )
        maximum = out_of or most
        notices = [f"It is Moodle's own worksheet, filled in with grades out of {_plain(maximum)}."]
        if maximum < most:
            notices.append(f"The assignment's maximum is {_plain(most)}, so nobody can reach it.")
    else:
        headings, rows = GRADES_HEADINGS, {n: [f"Participant {n}", "", "", ""] for n in sent}
        grade_at, comments_at, maximum = 1, 3, out_of or Fraction(USUAL_MAXIMUM)
        check = "Moodle silently skips a grade above the assignment's maximum."
        notices = [f"The grades are out of {_plain(maximum)}. {check}", _IN_ENGLISH, _OVERWRITE]
    if replaced := _fill_in(rows, marks, maximum, grade_at, comments_at):
        notices.append(f"It replaces the earlier grades and comments of {listing(replaced)}.")
    if not comments_at:
        notices.append("It has no comments, since the assignment has Feedback comments off.")
    return csv_bytes([headings, *rows.values()]), [*notices, *_notices(marks, rows)]
