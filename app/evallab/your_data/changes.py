"""The changes that a visitor can ask for. Each makes new `OwnData` from what is stored."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field

from evallab.api.request import RefusedError
from evallab.api.uploads_route import uploaded
from evallab.importing import SAMPLE_FILE, SAMPLE_NAME, footprint, join, read_table
from evallab.importing.grid import Progress
from evallab.your_data.attempt import NO_CHOICES, Attempt, Source, attempt
from evallab.your_data.choosing import Choice, with_choice
from evallab.your_data.own_data import OwnData

# The name under which the browser uploads a file.
_FILE = "your-data"
_LONGEST_NAME = 120
_LARGEST_SMALL = 500_000
_NO_TABLE = "The server no longer has your table. Load the file again."


class _Upload(BaseModel):
    control: Literal["file", "cells", "truth-file"]
    value: Annotated[str, AfterValidator(lambda name: name[:_LONGEST_NAME])]


class _Button(BaseModel):
    control: Literal["sample", "stop", "back", "remove"]


class _Sheet(BaseModel):
    control: Literal["sheet"]
    value: str


class _View(BaseModel):
    control: Literal["system", "figure", "columns", "answers", "aucs"]
    value: str = Field(max_length=10_000)


Change = Annotated[_Upload | _Button | _Sheet | _View | Choice, Field(discriminator="control")]


@dataclass(eq=False)
class Work:
    # The file or table that it is about.
    name: str
    run: Callable[[Progress], OwnData]
    # The bytes that it holds while it waits, and a function that estimates its peak.
    size: int = 0
    peak: Callable[[], int] = lambda: 0
    is_file: bool = False
    # The bytes of the tables that it reads again.
    size_again: int = 0
    # None while it waits for its turn.
    share_read: float | None = None

    @property
    def is_large(self) -> bool:
        return self.size + self.size_again > _LARGEST_SMALL


def _reading(own: OwnData, content: bytes, name: str, *, is_text: bool = False) -> Work:
    def run(progress: Progress) -> OwnData:
        source = content.decode(errors="replace") if is_text else content
        table = read_table(source, name, progress=progress).packed()
        workbook = content if len(table.sheets) > 1 else None
        return own.showing(attempt(table, Source(table, workbook), NO_CHOICES), is_new_table=True)

    return Work(name, run, len(content), lambda: footprint.to_read(content), is_file=True)


def _other_sheet(own: OwnData, workbook: bytes, name: str, sheet: str) -> Work:
    def run(progress: Progress) -> OwnData:
        table = read_table(workbook, name, sheet=sheet, progress=progress).packed()
        return own.showing(attempt(table, Source(table, workbook), NO_CHOICES), is_new_table=False)

    return Work(name, run, len(workbook), lambda: footprint.to_read(workbook))


def _joining(own: OwnData, source: Source, content: bytes, name: str) -> Work:
    def run(progress: Progress) -> OwnData:
        truth = read_table(content, name, progress=progress)
        joined = join(source.table.unpacked(), truth, is_named=False)
        return own.showing(attempt(joined.packed(), source, NO_CHOICES), is_new_table=True)

    def peak() -> int:
        return footprint.to_read(content) + 2 * footprint.to_read_again(source.table)

    again = source.table.unpacked_bytes
    return Work(name, run, len(content), peak, is_file=True, size_again=again)


def _choosing(own: OwnData, shown: Attempt, choice: Choice) -> Work:
    def run(progress: Progress) -> OwnData:
        progress(1)
        return own.showing(with_choice(shown, choice), is_new_table=False)

    table = shown.table
    peak = partial(footprint.to_read_again, table)
    return Work(table.name, run, peak=peak, size_again=table.unpacked_bytes)


def _viewing(viewed: OwnData, name: str, change: _View) -> Work:
    shown, has_tests = viewed.shown, change.control == "aucs"

    def run(progress: Progress) -> OwnData:
        progress(1)
        if has_tests and shown and shown.report:
            # Now, so that no page's thread has to compute them.
            _ = shown.report.delong
        return viewed

    return Work(name, run, size_again=viewed.size * has_tests)


def work_for(own: OwnData, change: Change, token: str) -> Work:
    shown, name = own.shown, own.shown.table.name if own.shown else "your data"
    match change:
        case _Upload(control="file" | "cells"):
            is_text = change.control == "cells"
            return _reading(own, uploaded(token, _FILE), change.value, is_text=is_text)
        case _Upload() if shown:
            return _joining(own, shown.source, uploaded(token, _FILE), change.value)
        case _Button(control="sample"):
            return _reading(own, SAMPLE_FILE, SAMPLE_NAME)
        case _Button(control="stop"):
            return Work(name, lambda _: own)
        case _Button():
            earlier = own.kept if change.control == "back" else None
            return Work(name, lambda _: own.showing(earlier, is_new_table=True))
        case _Sheet() if shown and shown.source.workbook:
            return _other_sheet(own, shown.source.workbook, name, change.value)
        case _View():
            viewed = replace(own, view={**own.view, change.control: change.value})
            return _viewing(viewed, name, change)
        case Choice() if shown:
            return _choosing(own, shown, change)
    raise RefusedError(_NO_TABLE, 410)
