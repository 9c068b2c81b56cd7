"""Tables on disk: one file for the command line, or a lecturer's folder for the menu."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path

from evallab.core.data.dataset import Dataset
from evallab.importing.assembly import build_dataset
from evallab.importing.formats import read_table
from evallab.importing.limits import MAX_BYTES, ReadingError, check_size, quoted
from evallab.importing.proposal import propose
from evallab.importing.reading import Reading
from evallab.importing.table import Table

_SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".json", ".jsonl", ".arff", ".conll")


@dataclass(frozen=True)
class Folder:
    """Datasets by key; notices and the causes of unreadable files by file name."""

    datasets: dict[str, Dataset]
    notices: dict[str, tuple[str, ...]]
    problems: dict[str, str]


def read_file(path: Path, sheet: str | None = None, *, may_be_matrix: bool = True) -> Table:
    try:
        check_size(path.stat().st_size)
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)  # a pipe has no size to check beforehand
    except OSError as error:
        raise ReadingError(f"The file cannot be opened: {error.strerror}.") from None
    return read_table(content, path.name, sheet=sheet, may_be_matrix=may_be_matrix)


def _without_a_question(reading: Reading) -> Reading:
    """Nobody is there to answer. For the positive class of scores, each class is offered."""
    choices = reading.choices
    if choices.annotators or choices.several_labels:
        raise ReadingError("The topic pages need one true class for each item.")
    has_codes = any(name in choices.lower for name in choices.predictions or ())
    if [question.topic for question in reading.questions] == ["positive"] and not has_codes:
        notice = (
            "Each class is offered as the positive class. To choose one class, put a line such as "
            f"{quoted(f'positive: {choices.positive}')} above the header."
        )
        return replace(reading, choices=replace(choices, positive=None, lower={}), notices=[notice])
    if reading.questions:
        raise ReadingError(
            f"{reading.questions[0].text} Keep only one test set in the file. Name the column of "
            'true classes "gold". Name the output "score" or "prediction". Spell each class the '
            "same way in all columns."
        )
    return reading


def read_folder(directory: Path, taken: Collection[str] = ()) -> Folder:
    """Read every table in a folder. One unreadable file does not hold back the others.

    A file's key is its stem, or its whole name where the stem is `taken`.
    """
    folder = Folder({}, {}, {})
    for path in sorted(directory.iterdir()):
        # Excel keeps a lock file, ~$name.xlsx, beside an open workbook.
        if path.suffix.lower() not in _SUFFIXES or path.name.startswith((".", "~$")):
            continue
        key = path.name if path.stem in taken else path.stem
        if key in folder.datasets:
            folder.problems[path.name] = f"Another file is also called {quoted(key)}."
            continue
        try:
            table = read_file(path)
            reading = _without_a_question(propose(table))
            loaded = build_dataset(table, reading, key)
        except ReadingError as error:
            folder.problems[path.name] = str(error)
            continue
        story = f"{loaded.dataset.n:,} items from {path.name}, added for this course."
        folder.datasets[key] = replace(loaded.dataset, story=story)
        if notices := loaded.notices + loaded.dataset.caveats:
            folder.notices[path.name] = notices
    return folder
