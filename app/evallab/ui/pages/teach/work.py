"""What the worker processes do: a sheet's preview, its exports and a class's marks."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace

from evallab.api.encoding import Payload
from evallab.display.notation import Notation
from evallab.export.class_marks import ClassMarks, mark_class
from evallab.export.edition import Edition, Export, ExportError
from evallab.export.gradebook import marks_csv
from evallab.export.moodle import moodle_xml
from evallab.export.printing import handout_pdf, key_pdf
from evallab.ui.bridge.job_queue import Refusal
from evallab.ui.pages.teach.hand_ins import File, HandInsError, unpacked
from evallab.ui.pages.teach.sheet import SheetFile
from evallab.ui.pages.worksheets.data import paper_payload
from evallab.worksheets import (
    Fault,
    Key,
    NumbersRule,
    PointsRule,
    SheetError,
    Worksheet,
    freeze,
    load_sheet,
)

# Over all variants. The server holds the file in memory, and anyone may ask for one.
_MOST_QUESTIONS = 15_000


@dataclass(frozen=True)
class FaultySheet(Refusal):
    faults: Sequence[Fault]


@dataclass(frozen=True)
class ExportSettings:
    edition: Edition
    paper: str
    url: str


def on_sheet(file: SheetFile, task: Callable[..., object], *arguments: object) -> object:
    """What `task` makes of the sheet, or a `Refusal`."""
    try:
        return task(load_sheet(file.text, f"{file.name}.toml"), *arguments)
    except SheetError as error:
        return FaultySheet("The sheet has a fault. Mend it in the editor first.", error.faults)
    except (ExportError, HandInsError) as error:
        return Refusal(str(error))


def _key(key: Key) -> Payload:
    mistakes = key.rule.all_mistakes if isinstance(key.rule, NumbersRule | PointsRule) else ()
    return {
        "text": key.text,
        "answer": key.answer,
        "solution": {"steps": key.solution, "link": key.link, "lights": asdict(key.lights)},
        "mistakes": list(dict.fromkeys(mistake.name for mistake in mistakes)),
    }


def preview(sheet: Worksheet, seed: int, notation: Notation) -> Payload:
    variant = freeze(sheet, seed, notation)
    keys = {name: _key(key) for name, key in variant.keys.items()}
    return {"paper": paper_payload(variant), "keys": keys, "varies": sheet.varies}


def export(sheet: Worksheet, settings: ExportSettings, kind: str) -> Export:
    if settings.edition.variants > (room := _MOST_QUESTIONS // sheet.question_count):
        raise ExportError(
            f"A file made here holds up to {_MOST_QUESTIONS:,} questions, which is {room} variants "
            "of this sheet. Make it in parts, each with its own first variant."
        )
    if kind == "moodle":
        return moodle_xml(sheet, settings.edition)
    typeset = key_pdf if kind == "key" else handout_pdf
    return typeset(sheet, settings.edition, settings.paper, settings.url)


def mark(sheet: Worksheet, files: Sequence[File]) -> tuple[ClassMarks, bytes]:
    """The marks and their CSV file. The page shows no answers, so those stay behind."""
    marks = mark_class(sheet, unpacked(files))
    rows = tuple(replace(row, answers={}, feedback={}) for row in marks.rows)
    return replace(marks, rows=rows), marks_csv(marks)
