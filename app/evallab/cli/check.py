"""`evallab check`: finds the faults of a worksheet or a tour, or prints its key or its steps."""

from collections.abc import Iterator
from pathlib import Path
from textwrap import indent

import click

from evallab.cli.check_tour import checked_tour, tour_path
from evallab.core.display.notation import NOTATIONS, TRUTH_ROWS
from evallab.worksheets import (
    MAX_SEED,
    ChoiceInput,
    Key,
    NumbersRule,
    SheetError,
    Table,
    Variant,
    freeze,
)
from evallab.worksheets.export.outline import question_numbers
from evallab.worksheets.loading.library import sheet_from_argument
from evallab.worksheets.model.questions import Question
from evallab.worksheets.variants.question_identity import input_tables


@click.command()
@click.argument("sheet")
@click.option(
    "--seed",
    type=click.IntRange(0, MAX_SEED),
    default=0,
    help="The variant to print. The default, 0, has the sheet's own numbers.",
)
@click.option("--notation", type=click.Choice(list(NOTATIONS)), default=TRUTH_ROWS.key)
@click.option(
    "--pages",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The folder of your own pages, if a tour visits them.",
)
def check(sheet: str, seed: int, notation: str, pages: Path | None) -> None:
    """Check a worksheet or a tour, and print its key or its steps.

    SHEET is a bundled name or a path.
    """
    if path := tour_path(sheet):
        click.echo(checked_tour(path, pages).encode())
        return
    try:
        worksheet = sheet_from_argument(sheet)
    except SheetError as error:
        raise click.ClickException(str(error)) from None
    key = "\n".join(_key_lines(freeze(worksheet, seed, NOTATIONS[notation])))
    count = worksheet.question_count
    numbers = "its numbers vary" if worksheet.varies else "its numbers are fixed"
    verdict = f"No problems found: {count} question{'s' * (count != 1)}, and {numbers}."
    # As bytes, since a redirected stream on Windows cannot encode the formulas' signs.
    click.echo(f"{key}\n\n{verdict}".encode())


def _key_lines(variant: Variant) -> Iterator[str]:
    paper = variant.paper
    numbers = question_numbers(paper)
    yield paper.title + (f" (variant {paper.seed})" if paper.seed else "")
    for exercise in paper.exercises:
        yield f"\n{exercise.title}"
        for block in filter(None, (exercise.text, *map(_table_text, exercise.tables))):
            yield indent(block, "  ")
        for question in exercise.questions:
            yield f"\n  {numbers[question.id]} [{question.id}] {question.prompt}"
            for block in _question_blocks(question, variant.keys[question.id]):
                yield indent(block, "    ")


def _question_blocks(question: Question, key: Key) -> Iterator[str]:
    yield from map(_table_text, (*question.tables, *input_tables(question.input)))
    if isinstance(question.input, ChoiceInput):
        yield from (f"- {option}" for option in question.input.options)
    yield f"Answer: {key.text}"
    if isinstance(key.rule, NumbersRule):
        yield from key.solution
        yield from (f"Recognises: {mistake.explanation}" for mistake in key.rule.all_mistakes)


def _table_text(table: Table) -> str:
    corner = " \\ ".join(filter(None, (table.row_axis, table.column_axis)))
    rows = [[corner, *table.column_labels]] + [
        [label, *(cell.text or "__" for cell in row)]
        for label, row in zip(table.row_labels, table.rows, strict=True)
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.rjust, row, widths)) for row in rows]
    return "\n".join(filter(None, (table.caption, *lines)))
