"""`evallab mark`: marks a class's hand-ins, and says what to teach again."""

import math
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from pathlib import Path

import click

from evallab.cli.output import OUTPUT_FILE, is_same_file, printable, tell, write_output
from evallab.core.display.notation import decimal
from evallab.core.spreadsheet import csv_bytes
from evallab.worksheets import MAX_HAND_IN_BYTES, SheetError
from evallab.worksheets.export.class_marks import ClassMarks, mark_class
from evallab.worksheets.export.edition import ExportError
from evallab.worksheets.export.gradebook import MARKS_HEADINGS, marks_csv
from evallab.worksheets.export.grading_worksheet import (
    GRADES_HEADINGS,
    LARGEST_MAXIMUM,
    USUAL_MAXIMUM,
    GradingWorksheet,
    grading_worksheet,
    without_worksheets,
)
from evallab.worksheets.export.outline import short_wording
from evallab.worksheets.export.submissions import (
    SYSTEM_FILE,
    File,
    is_zip,
    participant_of,
    unzipped,
)
from evallab.worksheets.loading.library import sheet_from_argument, sheet_path

_MOST_LISTED = 10


@click.command()
@click.argument("sheet")
@click.argument(
    "hand_ins",
    metavar="HAND_IN...",
    nargs=-1,
    required=True,
    type=click.Path(readable=False, path_type=Path),
)
@click.option(
    "--format",
    "form",
    type=click.Choice(["csv", "moodle"]),
    default="csv",
    help="The marks question by question, or a file for Moodle's “Upload grading worksheet”.",
)
@click.option(
    "--out-of",
    type=click.FloatRange(1, LARGEST_MAXIMUM),
    metavar="N",
    help=f"The maximum grade in Moodle. Default: the grading worksheet's, or {USUAL_MAXIMUM}.",
)
@click.option("-o", "--output", type=OUTPUT_FILE, required=True, help="The CSV file to write.")
def mark(
    sheet: str, hand_ins: tuple[Path, ...], form: str, out_of: float | None, output: Path
) -> None:
    """Mark hand-ins and summarise the class's mistakes.

    SHEET is a bundled name or a path. A HAND_IN is a student's file, a folder or a zip file of
    them, or Moodle's own grading worksheet.
    """
    if out_of and (form != "moodle" or math.isnan(out_of)):
        raise click.UsageError("--out-of takes a number, and needs --format moodle.")
    files = [path for path in _files(hand_ins) if not _is_earlier_output(path, output)]
    given: list[GradingWorksheet] = []
    try:
        marks = mark_class(sheet_from_argument(sheet), without_worksheets(_contents(files), given))
        for problem in marks.problems:
            tell(str(problem))
        if not marks.scores:
            raise ExportError("No hand-in could be marked, so nothing was written.")
        content, notices = marks_csv(marks), list[str]()
        if form == "moodle":
            maximum = Fraction(str(out_of)) if out_of else None
            content, notices = grading_worksheet(marks, maximum, given[-1] if given else None)
        elif given:
            notices = [f"{given[-1].file} is not used. To fill it in, add --format moodle."]
    except (SheetError, ExportError) as error:
        raise click.ClickException(str(error)) from None
    write_output(output, content, [sheet_path(sheet), *files])
    for notice in notices:
        tell(f"Note: {notice}")
    # As bytes, since a redirected stream on Windows cannot encode signs such as β.
    click.echo("\n".join(map(printable, _summary(marks, output))).encode())


def _files(paths: Iterable[Path], within: tuple[Path, ...] = ()) -> Iterator[Path]:
    """Follows links. A folder that cannot be listed counts as a file, and so is named as unread."""
    for path in paths:
        try:
            inside = sorted(one for one in path.iterdir() if not SYSTEM_FILE.match(one.name))
        except OSError:
            yield path
            continue
        if not any(is_same_file(path, outer) for outer in within):
            yield from _files(inside, (*within, path))


def _is_earlier_output(path: Path, output: Path) -> bool:
    """The marks of an earlier run may lie among the hand-ins. Their headings tell them apart."""
    if not (is_same_file(path, output) and path.is_file()):
        return False
    ours = (csv_bytes([each]).rstrip() for each in (MARKS_HEADINGS, GRADES_HEADINGS))
    try:
        return path.read_bytes().startswith(tuple(ours))
    except OSError:
        return False


def _contents(files: Sequence[Path]) -> Iterator[File]:
    for path in files:
        name = click.format_filename(path)
        try:
            with path.open("rb") as file:
                content = file.read(-1 if is_zip(name) else MAX_HAND_IN_BYTES + 1)
        except OSError as error:
            tell(f"{name}: not read. {error.strerror}.")
            if not participant_of(name):
                continue
            content = b""
        yield from unzipped(name, content, is_alone=len(files) == 1)


def _summary(marks: ClassMarks, output: Path) -> Iterator[str]:
    count = len(marks.scores)
    yield f"Marked {count} hand-in{'s' * (count != 1)} into {click.format_filename(output)}."
    if marks.problems:
        yield f"Problems to look at: {len(marks.problems)}. Each is named above."
    yield f"The mean score is {decimal(marks.mean, 1)} of {marks.out_of}."
    if hardest := marks.hardest:
        yield from (
            "",
            "Questions with the fewest correct answers",
            "correct  wrong  unclear  blank",
        )
        for q in hardest[:_MOST_LISTED]:
            counts = f"{q.right:7}{q.wrong:7}{q.unclear:9}{q.unanswered:7}"
            yield f"{counts}  {q.number:4} {short_wording(q.prompt)}"
        if rest := hardest[_MOST_LISTED:]:
            yield f"  and {len(rest)} more; the file has a column for each question"
    if marks.mistakes:
        yield from ("", "Most common mistakes", "  students")
        for mistake in marks.mistakes:
            yield f"{mistake.students:10}  {mistake.name} (in {', '.join(mistake.questions)})"
