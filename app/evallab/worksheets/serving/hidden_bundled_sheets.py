"""Hides a bundled sheet once a withheld sheet has had its name, since it has the solutions.

A file in the state folder records this. Only the lecturer unhides the sheet, on Teach.
"""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from evallab.worksheets.loading.library import Library, bundled_names, open_library
from evallab.worksheets.model.errors import Fault
from evallab.worksheets.serving.published_files import write_atomically

_RECORDS = "bundled-1"
_HIDDEN, _UNHIDDEN = b"kept out\n", b"brought back\n"
# In a folder of sheets: an empty file for each hidden sheet, which a new state folder takes over.
_COPIES = ".bundled"
# In an older state folder: a file with the path of each folder that has such files.
_FOLDERS = "withholding"
_ADVICE = "Let the server use its state folder, or choose another with --state."


def _content(path: Path) -> bytes:
    """A record that cannot be read counts as empty, and so hides its sheet."""
    try:
        return path.read_bytes()
    except OSError:
        return b""


def _contents(folder: Path) -> dict[str, bytes]:
    try:
        return {path.name: _content(path) for path in folder.iterdir()}
    except (OSError, ValueError):
        return {}


def _recorded(state: Path) -> dict[str, bool]:
    """Whether each sheet that has a record is hidden. Raises OSError if there is no telling."""
    with suppress(FileNotFoundError, NotADirectoryError):
        paths = (state / _RECORDS).iterdir() if os.access(state, os.F_OK) else ()
        return {path.name: _content(path) != _UNHIDDEN for path in paths}
    return {}


def _record(state: Path, name: str, content: bytes) -> None:
    state.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_atomically(state / _RECORDS, state / _RECORDS / name, content)


def hide(state: Path, folder: Path, name: str) -> None:
    if not _recorded(state).get(name):
        _record(state, name, _HIDDEN)
    write_atomically(folder, folder / _COPIES / name, b"")


def unhide(state: Path, name: str) -> None:
    _record(state, name, _UNHIDDEN)


def _hidden_by_folders(state: Path, folder: Path | None) -> frozenset[str]:
    others = (Path(os.fsdecode(path)) for path in _contents(state / _FOLDERS).values())
    copies = (_contents(each / _COPIES) for each in (folder, *others) if each)
    return bundled_names() & {name for each in copies for name in each if not each[name]}


def library_without_hidden(state: Path, folder: Path | None, unsaved: set[str]) -> Library:
    """Opens the library, and records each bundled sheet that is newly hidden.

    Those that cannot be recorded stay in `unsaved`, for the next call. The withheld sheet of that
    name is not offered meanwhile, so that no restart can give its solutions away.
    """
    try:
        recorded, faults = _recorded(state), []
    except OSError as error:
        reason = f"Cannot read the list of hidden sheets, so all are hidden: {error.strerror}."
        recorded, faults = {}, [Fault(str(state / _RECORDS), f"{reason} {_ADVICE}")]
    hidden = {name for name in bundled_names() if recorded.get(name)}
    unsaved |= _hidden_by_folders(state, folder) - recorded.keys()
    library = open_library(folder, bundled_names() if faults else hidden | unsaved)
    unsaved |= library.withheld & bundled_names()
    sheets, all_hidden = dict(library.sheets), frozenset(hidden | unsaved)
    for name in sorted(unsaved - hidden):
        try:
            _record(state, name, _HIDDEN)
            hidden.add(name)
        except OSError as error:
            if name in library.withheld and name in sheets:
                del sheets[name]
                reason = f"Cannot record in {state} that this sheet is withheld: {error.strerror}."
                faults.append(Fault(f"{name}.toml", f"{reason} {_ADVICE}"))
    unsaved -= hidden
    return replace(library, sheets=sheets, faults=(*library.faults, *faults), hidden=all_hidden)
