"""`evallab export`: a worksheet as a printed handout, its key, Moodle questions or a package."""

import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeVar

import click

from evallab.cli.output import OUTPUT_FILE, RUNTIME_OPTION, tell, write_output
from evallab.core import hosting
from evallab.core.display.notation import NOTATIONS, TRUTH_ROWS
from evallab.worksheets import MAX_SEED, SheetError, open_library
from evallab.worksheets.export.edition import MAX_VARIANTS, Edition, ExportError
from evallab.worksheets.export.moodle import moodle_xml
from evallab.worksheets.export.open_solutions import solutions_notices
from evallab.worksheets.export.printing import PAPER_SIZES, typeset
from evallab.worksheets.loading.library import sheet_from_argument, sheet_path

Item = TypeVar("Item")

# Beyond this, the threads wait for Python to prepare and join the pages.
_MOST_THREADS = 4


def _with_progress(variants: Sequence[Item]) -> Iterator[Item]:
    is_hidden = len(variants) == 1 or not sys.stderr.isatty()
    with click.progressbar(
        variants, label="Variants", show_pos=True, hidden=is_hidden, file=sys.stderr
    ) as bar:
        yield from bar


@click.command()
@click.argument("sheet")
@click.option(
    "--format",
    "form",
    type=click.Choice(["pdf", "key", "moodle", "scorm"]),
    required=True,
    help="The handout, its key with worked solutions, Moodle XML, or a SCORM package.",
)
@click.option(
    "--variants",
    type=click.IntRange(1, MAX_VARIANTS),
    default=1,
    help="How many versions, each with its own numbers.",
)
@click.option(
    "--seed",
    type=click.IntRange(0, MAX_SEED),
    help="The first variant. By default 0, the sheet's own numbers, or 1 for several variants.",
)
@click.option(
    "--distinct", is_flag=True, help="Skip each variant that is the same as an earlier one."
)
@click.option(
    "--paper",
    type=click.Choice(list(PAPER_SIZES), case_sensitive=False),
    default="a4",
    show_default=True,
)
@click.option(
    "--notation", type=click.Choice(list(NOTATIONS)), default=TRUTH_ROWS.key, show_default=True
)
@click.option("--url", default="", help="The app's address, for a QR code to each variant online.")
@RUNTIME_OPTION
@click.option("-o", "--output", type=OUTPUT_FILE, required=True, help="The file to write.")
def export(
    sheet: str,
    form: str,
    variants: int,
    seed: int | None,
    distinct: bool,
    paper: str,
    notation: str,
    url: str,
    runtime: Path | None,
    output: Path,
) -> None:
    """Write a worksheet as PDF or for Moodle. SHEET is a bundled name or a path."""
    if form == "scorm" and (variants > 1 or seed is not None or distinct or url):
        raise click.UsageError(
            "A SCORM package chooses a variant for each student automatically. "
            "Leave out --variants, --seed, --distinct and --url."
        )
    edition = Edition(variants, seed, NOTATIONS[notation], distinct)
    try:
        worksheet = sheet_from_argument(sheet)
        if form == "scorm":
            # Only here, since it imports Streamlit, which takes longer than a handout.
            from evallab.site.scorm.package import scorm_package

            result = scorm_package(worksheet, edition.notation, runtime, tell)
        elif form == "moodle":
            result = moodle_xml(worksheet, edition)
        else:
            threads, is_key = min(os.cpu_count() or 1, _MOST_THREADS), form == "key"
            result = typeset(
                worksheet, edition, paper, url, is_key=is_key, track=_with_progress, threads=threads
            )
    except (SheetError, ExportError) as error:
        raise click.ClickException(str(error)) from None
    write_output(output, result.content, [sheet_path(sheet)])
    notices = list(result.notices)
    if form in ("pdf", "moodle"):
        # A server hides the bundled sheet that has a withheld one's name.
        served = open_library(hosting.served_worksheets(), [worksheet.name] * worksheet.withhold)
        notices = solutions_notices(worksheet, served) + notices
    for notice in notices:
        tell(f"Note: {notice}")
    if result.repeats:
        click.echo(f"Note: {result.repeats} Add --distinct to make them all different.", err=True)
    made = result.variants_in_words if result.seeds else "the package"
    tell(f"Wrote {made} to {click.format_filename(output)}.")
