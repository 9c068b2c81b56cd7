"""The sheets on offer: the bundled ones, and those in a lecturer's folder."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from evallab.worksheets.loading.sheet_file import read_sheet
from evallab.worksheets.model.errors import Fault, SheetError, unknown
from evallab.worksheets.variants.worksheet import Worksheet, freeze


@dataclass(frozen=True)
class Library:
    # By name: the course's own and then the bundled ones, each in the order in which to work them.
    sheets: Mapping[str, Worksheet]
    # Of the files that were left out.
    faults: tuple[Fault, ...]
    # The names whose own file withholds its key, or is too broken to tell.
    withheld: frozenset[str] = frozenset()
    # The bundled sheets that a server hides until the lecturer brings them back.
    hidden: frozenset[str] = frozenset()
    # The names of the course's own sheets.
    own: frozenset[str] = frozenset()

    def gives_own_variant(self, name: str) -> bool:
        """Whether each student gets another variant of this sheet, unless the link names one."""
        return name in self.own and self.sheets[name].varies


def _listed(folder: Path) -> dict[str, Path]:
    """Names are only ever looked up in this listing, never joined to a path."""
    paths = sorted(path for path in folder.iterdir() if path.suffix.lower() == ".toml")
    return {path.stem: path for path in paths if not path.name.startswith(".")}


def _bundled() -> dict[str, Path]:
    return _listed(Path(str(files("evallab_data"))) / "worksheets")


def bundled_names() -> frozenset[str]:
    return frozenset(_bundled())


def _read_own(path: Path, folder: Path) -> Worksheet:
    try:
        is_within = path.is_file() and path.resolve().is_relative_to(folder.resolve())
    except OSError as error:
        raise SheetError(Fault(str(path), f"Cannot read the file: {error.strerror}.")) from None
    if not is_within:
        raise SheetError(
            Fault(str(path), "This is not a file inside the folder, so evallab does not read it.")
        )
    return read_sheet(path)


def open_library(folder: Path | None = None, hidden: Collection[str] = ()) -> Library:
    """Reads the files afresh, so that edits show; only a changed one is checked again.

    A sheet in the folder takes the place of a bundled one of the same name.
    """
    faults: list[Fault] = []
    try:
        own = _listed(folder) if folder else {}
    except OSError as error:
        own = {}
        faults.append(Fault(str(folder), f"Cannot read the folder: {error.strerror}."))
    bundled = {name: path for name, path in _bundled().items() if name not in hidden}
    sheets = []
    for name, path in (bundled | own).items():
        try:
            sheets.append(_read_own(path, folder) if folder and name in own else read_sheet(path))
        except SheetError as error:
            faults += error.faults
    sheets.sort(key=lambda sheet: (sheet.name not in own, sheet.spec.order, sheet.name))
    withheld = frozenset(own) - {sheet.name for sheet in sheets if not sheet.withhold}
    by_name = {sheet.name: sheet for sheet in sheets}
    return Library(by_name, tuple(faults), withheld, own=frozenset(own))


def _share_an_exercise(sheet: Worksheet, other: Worksheet) -> bool:
    """In the same words or in others: a copy may be older than a rewording."""

    def asked(one: Worksheet) -> set[tuple[str, ...]]:
        exercises = freeze(one).paper.exercises
        return {(each.id, *(q.fingerprint for q in each.questions)) for each in exercises}

    own, theirs = sheet.spec.exercises, other.spec.exercises
    if {each.id for each in own}.isdisjoint(each.id for each in theirs):
        return False
    return any(each in theirs for each in own) or not asked(sheet).isdisjoint(asked(other))


def open_copies(sheet: Worksheet, library: Library) -> list[Worksheet]:
    """The other sheets that show the solutions to an exercise of this one."""
    return [
        other
        for other in library.sheets.values()
        if other.name != sheet.name and not other.withhold and _share_an_exercise(sheet, other)
    ]


def sheet_path(argument: str) -> Path:
    """A path or a bundled name, for the command line. Never pass it what a visitor sent."""
    bundled = _bundled()
    if re.fullmatch(r"[\w-]{1,100}", argument) and not Path(argument).is_file():
        if argument not in bundled:
            raise SheetError(Fault(argument, unknown("file or bundled sheet", argument, bundled)))
        return bundled[argument]
    return Path(argument)


def sheet_from_argument(argument: str) -> Worksheet:
    return read_sheet(sheet_path(argument))
