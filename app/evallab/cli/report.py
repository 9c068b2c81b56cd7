"""`evallab report`: the matrix and the worked metrics of a file of predictions."""

import json
import math
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from evallab.cli.output import printable
from evallab.cli.report_command import command_line
from evallab.cli.report_json import as_json
from evallab.cli.report_text import as_text
from evallab.core.cache import ARRAYS
from evallab.core.display.notation import NOTATIONS, TRUTH_ROWS
from evallab.importing import (
    Choices,
    Loaded,
    NoTruthError,
    Reading,
    ReadingError,
    Table,
    build_dataset,
    join,
    propose,
    read_file,
)
from evallab.importing.limits import quoted
from evallab.importing.names import says_part
from evallab.report import Report, build_report
from evallab.report.system_tables import mistakes_table
from evallab.report.table_files import TABLE_FORMATS
from evallab.report.tables import all_tables, summary_tables, with_caveats

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_ROOM_FOR_SWEEPS = 256 * 2**20
_PLAIN_CHOICES = (
    *("gold", "annotators", "positive", "lower_is_positive", "only", "without", "visible_only"),
    *("all_rows", "count", "stacked", "repeats", "query", "by", "text", "threshold"),
)
_OTHERWISE = {
    "truth": "If the true classes are in another file, give it with --gold-file. If two people "
    "labelled the items and neither is the gold standard, name each column with --annotator.",
    "rows": "To count all rows as they are, use --all-rows instead.",
    "labels": "If a cell is one class, use --labels one.",
    "direction": "For the other direction, write --higher for --lower, or --lower for --higher.",
}


def _hints(report: Report, threshold: float | None) -> Iterator[str]:
    dataset = report.dataset
    if report.positive is None and len(dataset.classes) == 2 and not dataset.project:
        yield (
            "No class is the positive class. Choose one with --positive to see its counts and "
            "rates."
        )
    if threshold is not None and not dataset.scored:
        yield "There are no scores, so --threshold has no effect."
    yield from (f"{limit} Choose some with --score or --predicted." for limit in report.limits_met)
    if not report.by and (parts := [g.name for g in dataset.groups if says_part(g.name)]):
        yield f"For the results in each part, add --by {quoted(parts[0])}."


def _read(file: Path, sheet: str | None, count: str = "") -> Table:
    try:
        return read_file(file, sheet, may_be_matrix=not count)
    except ReadingError as error:
        raise click.ClickException(printable(f"{file.name}: {error}")) from None


def _given(options: dict[str, Any]) -> Choices:
    score_classes = dict(options["class_score"])
    scores, predictions = (*options["score"], *score_classes), options["predicted"]
    return Choices(
        **{key: options[key] for key in _PLAIN_CHOICES},
        scores=scores if scores or predictions else None,
        predictions=predictions if scores or predictions else None,
        lower=dict.fromkeys(options["lower"], True) | dict.fromkeys(options["higher"], False),
        meanings={(column, answer): meant for column, answer, meant in options["meanings"]},
        score_classes=score_classes,
        several_labels=options["labels"] and options["labels"] == "several",
    )


def _gold_in(table: Table, truth: Table, gold: str) -> str:
    """`--gold` names a column of the file of true classes, or else one of the joined table."""
    try:
        return table.joined.get(truth.find(gold), gold)
    except ReadingError:
        return gold


def _asked(reading: Reading, command: str) -> str:
    topics = dict.fromkeys(question.topic for question in reading.questions)
    lines = [
        *(question.text for question in reading.questions),
        "No numbers are shown until this is answered. Check this command, and run it:",
        "",
        f"  {command}",
        "",
        *(_OTHERWISE[topic] for topic in topics if topic in _OTHERWISE),
    ]
    return "\n".join(map(printable, lines)).rstrip()


def _load(
    file: Path, gold_file: Path | None, sheet: str | None, given: Choices, others: list[str]
) -> tuple[Loaded, Choices]:
    """Returns the data and how it was read. `others` is the rest of the command."""
    table, truth = _read(file, sheet, given.count), gold_file and _read(gold_file, None)
    try:
        if truth:
            table = join(table, truth)
            given = replace(given, gold=given.gold and _gold_in(table, truth, given.gold))
        reading = propose(table, given)
        if reading.questions:
            command = command_line(others, given, reading, table)
            raise click.ClickException(f"{printable(file.name)}: {_asked(reading, command)}")
        return build_dataset(table, reading), reading.choices
    except ReadingError as error:
        message = f"{file.name}: {error}"
        if isinstance(error, NoTruthError):
            message += " Give the file that has them with --gold-file." * (not gold_file)
            message += " If a column here holds them, name it with --gold."
        raise click.ClickException(printable(message)) from None


@click.command()
@click.argument("file", type=_FILE)
@click.option("--gold", metavar="COL", help="The column of true classes, by name or number.")
@click.option("--gold-file", type=_FILE, help="A file of true classes, joined to FILE by id.")
@click.option("--score", metavar="COL", multiple=True, help="A column of scores. Repeatable.")
@click.option("--predicted", metavar="COL", multiple=True, help="A column of classes. Repeatable.")
@click.option("--positive", metavar="LABEL", help="The class that a high score stands for.")
@click.option("--threshold", metavar="T", type=float, help="Scores of T or more are positive.")
@click.option("--lower-is-positive", is_flag=True, help="Scores of T or less are positive.")
@click.option("--lower", metavar="COL", multiple=True, help="In this column, lower is positive.")
@click.option("--higher", metavar="COL", multiple=True, help="In this column, higher is positive.")
@click.option(
    "--map",
    "meanings",
    metavar="COL ANSWER CLASS",
    nargs=3,
    multiple=True,
    help="The class that a prediction stands for.",
)
@click.option(
    "--class-score", metavar="COL CLASS", nargs=2, multiple=True, help="One class's scores."
)
@click.option(
    "--labels", type=click.Choice(["one", "several"]), help="How many labels an item has."
)
@click.option("--annotator", "annotators", metavar="COL", multiple=True, help="A person's labels.")
@click.option("--query", metavar="COL", help="The query that a row was ranked for.")
@click.option("--only", metavar="COL VALUE", nargs=2, multiple=True, help="Keep only these rows.")
@click.option(
    "--without", metavar="COL VALUE", nargs=2, multiple=True, help="Leave out these rows."
)
@click.option("--visible-rows", "visible_only", is_flag=True, help="Leave out hidden xlsx rows.")
@click.option("--count", metavar="COL", default="", help="How many items a row stands for.")
@click.option("--stacked", metavar="COL", default="", help="The system that a row is from.")
@click.option("--repeats", metavar="COL", default="", help="The repeat or seed that a row is from.")
@click.option("--all-rows", is_flag=True, help="Use all rows as one test set. Do not ask.")
@click.option("--sheet", metavar="NAME", help="The sheet of an xlsx workbook.")
@click.option("--by", metavar="COL", default="", help="Split the results by this fold or group.")
@click.option("--text", metavar="COL", default="", help="List misclassified items by this text.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", *TABLE_FORMATS]),
    default="text",
    show_default=True,
    help="Formats other than text print only the tables. The notes go to standard error.",
)
@click.option(
    "--notation",
    type=click.Choice(list(NOTATIONS)),
    default=TRUTH_ROWS.key,
    show_default=True,
    help="How the matrix is laid out.",
)
@click.option(
    "--json", "wants_json", is_flag=True, help="Print JSON. Notes go to standard error too."
)
def report(
    file: Path,
    gold_file: Path | None,
    sheet: str | None,
    form: str,
    notation: str,
    wants_json: bool,
    **options: Any,
) -> None:
    """Evaluate the predictions in a file: matrices, worked metrics, intervals and paired tests.

    FILE is CSV, TSV, TXT, xlsx, JSON, ARFF or conlleval's input, with one row for each item: its
    true class, and each system's score or predicted class. Columns that are not named here are
    found by their names and cells. If that is not clear, the command stops. It then prints a
    suggested command for you to check and run.
    """
    threshold = options["threshold"]
    if threshold is not None and not math.isfinite(threshold):
        raise click.BadParameter("it must be a finite number.", param_hint="--threshold")
    if both := set(options["lower"]) & set(options["higher"]):
        raise click.UsageError(printable(f"{quoted(min(both))} cannot be --lower and --higher."))
    given = _given(options)
    if wants_json and form != "text":
        raise click.UsageError("Give either --json or --format.")
    if wants_json and given.text:
        raise click.UsageError("--text lists the items in a table, which --json does not print.")
    rest = {"--gold-file": gold_file, "--sheet": sheet, "--threshold": threshold}
    rest |= {"--format": None if form == "text" else form}
    rest |= {"--notation": None if notation == TRUTH_ROWS.key else notation}
    words = [str(word) for option in rest.items() if option[1] is not None for word in option]
    others = [str(file), *words, *["--json"] * wants_json]
    loaded, chosen = _load(file, gold_file, sheet, given, others)
    # Each system's sweep is used again and again, and this process has no other data to keep.
    ARRAYS.make_room(loaded.dataset, _ROOM_FOR_SWEEPS)
    report = build_report(loaded.dataset, chosen.positive, by=chosen.by or "")
    notices = [*loaded.notices, *_hints(report, threshold)]
    if wants_json or form != "text":
        for notice in (*notices, *report.caveats):
            click.echo(printable(f"Note: {notice}"), err=True)
    if wants_json:
        gold = {"gold": chosen.gold} if chosen.gold else {}
        notes = [*notices, *report.caveats]
        click.echo(json.dumps(gold | as_json(report) | {"notes": notes}, indent=2))
        return
    layout = NOTATIONS[notation]
    mistakes = [
        mistakes_table(report.dataset, each, loaded.lines)
        for each in report.systems
        if report.dataset.texts
    ]
    mistakes = with_caveats(mistakes, report.caveats)
    if form == "text":
        tables = [*summary_tables(report), *mistakes]
        text = as_text(report, chosen.gold or "", notices, layout, tables)
    else:
        written = TABLE_FORMATS[form].write([*all_tables(report, layout), *mistakes])
        text = "\n".join(map(printable, written.splitlines()))
    # As bytes, since a redirected stream on Windows cannot encode √ or Σ.
    click.echo(text.encode(errors="replace"))
