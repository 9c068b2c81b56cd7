"""`evallab mark`: marks a class's hand-ins, and says what to teach again."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from pathlib import Path

import click

from evallab.cli.output import OUTPUT_FILE, is_same_file, write_output
from evallab.cli.report_text import printable
from evallab.core.display.notation import decimal
from evallab.worksheets import MAX_HAND_IN_BYTES, SheetError
from evallab.worksheets.export.class_marks import SYSTEM_FILE, ClassMarks, mark_class
from evallab.worksheets.export.gradebook import marks_csv
from evallab.worksheets.export.outline import short_wording
from evallab.worksheets.loading.library import sheet_from_argument, sheet_path

_MOST_LISTED = 10
_NO_MARKS = ClassMarks(rows=(), numbers={}, labels={}, questions=(), mistakes=(), problems=())


@click.command()
@click.argument("sheet")
@click.argument(
    "hand_ins",
    metavar="HAND_IN...",
    nargs=-1,
    required=True,
    type=click.Path(readable=False, path_type=Path),
)
@click.option("-o", "--output", type=OUTPUT_FILE, required=True, help="The CSV file to write.")
def mark(sheet: str, hand_ins: tuple[Path, ...], output: Path) -> None:
    """Mark hand-ins afresh and summarise the class's mistakes.

    SHEET is a bundled name or a path. A HAND_IN is a student's file, or a folder of them.
    """
    try:
        worksheet = sheet_from_argument(sheet)
    except SheetError as error:
        raise click.ClickException(str(error)) from None
    files = [path for path in _files(hand_ins) if not _is_earlier_output(path, output)]
    marks = mark_class(worksheet, _contents(files))
    for problem in marks.problems:
        click.echo(printable(str(problem)), err=True)
    if not marks.rows:
        raise click.ClickException("No hand-in could be marked, so nothing was written.")
    write_output(output, marks_csv(marks), [sheet_path(sheet), *files])
    # As bytes, since a redirected stream on Windows cannot encode signs such as β.
    click.echo("\n".join(map(printable, _summary(marks, len(files), output))).encode())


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
    headings = marks_csv(_NO_MARKS).rstrip()
    try:
        with path.open("rb") as file:
            return file.read(len(headings)) == headings
    except OSError:
        return False


def _contents(files: Iterable[Path]) -> Iterator[tuple[str, bytes]]:
    for path in files:
        name = click.format_filename(path)
        try:
            with path.open("rb") as file:
                yield name, file.read(MAX_HAND_IN_BYTES + 1)
        except OSError as error:
            click.echo(printable(f"{name}: not read. {error.strerror}."), err=True)


def _summary(marks: ClassMarks, files: int, output: Path) -> Iterator[str]:
    count = len(marks.rows)
    mean = decimal(Fraction(sum(row.score for row in marks.rows), count), 1)
    written = click.format_filename(output)
    yield f"Marked {count} hand-in{'s' * (count != 1)} into {written}."
    if files > count:
        yield f"Files without a row of their own: {files - count}. Each is named above."
    yield f"The mean score is {mean} of {marks.out_of}."
    if hardest := marks.hardest:
        yield from ("", "Questions that failed most", "  right  wrong  unclear  blank")
        for q in hardest[:_MOST_LISTED]:
            counts = f"{q.right:7}{q.wrong:7}{q.unclear:9}{q.unanswered:7}"
            yield f"{counts}  {q.number:4} {short_wording(q.prompt)}"
        if rest := hardest[_MOST_LISTED:]:
            yield f"  and {len(rest)} more; the file has a column for each question"
    if marks.mistakes:
        yield from ("", "Most common mistakes", "  students")
        for mistake in marks.mistakes:
            yield f"{mistake.students:10}  {mistake.name} (in {', '.join(mistake.questions)})"
