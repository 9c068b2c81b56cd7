"""The changes that a visitor can ask for. Each makes new `OwnData` from what is stored."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field

from evallab.api.request import RefusedError
from evallab.api.uploads_route import uploaded
from evallab.importing import SAMPLE_FILE, SAMPLE_NAME, join, read_table
from evallab.importing.grid import Progress
from evallab.your_data import peak_memory
from evallab.your_data.attempt import NO_CHOICES, Attempt, attempt
from evallab.your_data.choosing import Choice, with_choice
from evallab.your_data.own_data import OwnData
from evallab.your_data.packed_table import PackedTable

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


def _reading(
    own: OwnData, content: bytes, name: str, *, sheet: str | None = None, is_text: bool = False
) -> Work:
    """Reads a new file, or another `sheet` of the one on the page."""
    is_new = sheet is None

    def run(progress: Progress) -> OwnData:
        source = content.decode(errors="replace") if is_text else content
        table = PackedTable(read_table(source, name, sheet=sheet, progress=progress), content)
        return own.showing(attempt(table, NO_CHOICES), is_new_table=is_new)

    return Work(name, run, len(content), lambda: peak_memory.to_read(content), is_file=is_new)


def _joining(own: OwnData, table: PackedTable, content: bytes, name: str) -> Work:
    def run(progress: Progress) -> OwnData:
        truth = read_table(content, name, progress=progress)
        joined = PackedTable(join(table.unpacked(), truth, is_named=False), table.workbook, table)
        return own.showing(attempt(joined, NO_CHOICES), is_new_table=True)

    def peak() -> int:
        return peak_memory.to_read(content) + 2 * peak_memory.to_read_again(table)

    return Work(name, run, len(content), peak, is_file=True, size_again=table.unpacked_bytes)


def _choosing(own: OwnData, shown: Attempt, choice: Choice) -> Work:
    def run(progress: Progress) -> OwnData:
        progress(1)
        return own.showing(with_choice(shown, choice), is_new_table=False)

    table = shown.table
    peak = partial(peak_memory.to_read_again, table)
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
            table = shown.table.before_join or shown.table
            return _joining(own, table, uploaded(token, _FILE), change.value)
        case _Button(control="sample"):
            return _reading(own, SAMPLE_FILE, SAMPLE_NAME)
        case _Button(control="stop"):
            return Work(name, lambda _: own)
        case _Button():
            earlier = own.kept if change.control == "back" else None
            return Work(name, lambda _: own.showing(earlier, is_new_table=True))
        case _Sheet() if shown and shown.table.workbook:
            return _reading(own, shown.table.workbook, name, sheet=change.value)
        case _View():
            viewed = replace(own, view={**own.view, change.control: change.value})
            return _viewing(viewed, name, change)
        case Choice() if shown:
            return _choosing(own, shown, change)
    raise RefusedError(_NO_TABLE, 410)
