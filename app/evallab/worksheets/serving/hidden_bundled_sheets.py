"""Keeps a bundled sheet out once a withheld sheet has had its name, since it has the solutions.

A hold is a file in the state folder. Only the lecturer ends it, on Teach.
"""

import os
from contextlib import suppress
from pathlib import Path

from evallab.worksheets import Fault, Library, bundled_names, open_library
from evallab.worksheets.serving.published_files import write_atomically

_RECORDS = "bundled-1"
_HELD, _BROUGHT_BACK = b"kept out\n", b"brought back\n"
# In a folder of sheets: an empty file for each hold, which a new state folder takes over.
_COPIES = ".bundled"
# In an older state folder: a file with the path of each folder that has such files.
_FOLDERS = "withholding"
_CURE = "Let the server use its state folder, or choose another with --state."


def _content(path: Path) -> bytes:
    """A record that cannot be read counts as empty, and so holds."""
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
    """Whether each sheet that has a record is held. Raises OSError if there is no telling."""
    with suppress(FileNotFoundError, NotADirectoryError):
        paths = (state / _RECORDS).iterdir() if os.access(state, os.F_OK) else ()
        return {path.name: _content(path) != _BROUGHT_BACK for path in paths}
    return {}


def _record(state: Path, name: str, content: bytes) -> None:
    state.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_atomically(state / _RECORDS, state / _RECORDS / name, content)


def hold(state: Path, folder: Path, name: str) -> None:
    if not _recorded(state).get(name):
        _record(state, name, _HELD)
    write_atomically(folder, folder / _COPIES / name, b"")


def bring_back(state: Path, name: str) -> None:
    _record(state, name, _BROUGHT_BACK)


def _held_by_folders(state: Path, folder: Path | None) -> frozenset[str]:
    others = (Path(os.fsdecode(path)) for path in _contents(state / _FOLDERS).values())
    copies = (_contents(each / _COPIES) for each in (folder, *others) if each)
    return bundled_names() & {name for each in copies for name in each if not each[name]}


def library_with_holds(state: Path, folder: Path | None, unsaved: set[str]) -> Library:
    """Records each new hold. Those that cannot be recorded stay in `unsaved`, for the next call.

    A withheld sheet is not offered before its hold is recorded, so no restart can give it away.
    """
    try:
        recorded, faults = _recorded(state), []
    except OSError as error:
        reason = f"Any bundled sheet may be withheld, as this cannot be read: {error.strerror}."
        recorded, faults = {}, [Fault(str(state / _RECORDS), f"{reason} {_CURE}")]
    held = {name for name in bundled_names() if recorded.get(name)}
    unsaved |= _held_by_folders(state, folder) - recorded.keys()
    library = open_library(folder, bundled_names() if faults else held | unsaved)
    unsaved |= library.withheld & bundled_names()
    sheets, kept_out = dict(library.sheets), frozenset(held | unsaved)
    for name in sorted(unsaved - held):
        try:
            _record(state, name, _HELD)
            held.add(name)
        except OSError as error:
            if name in library.withheld and name in sheets:
                del sheets[name]
                reason = f"That it is withheld cannot be recorded in {state}: {error.strerror}."
                faults.append(Fault(f"{name}.toml", f"{reason} {_CURE}"))
    unsaved -= held
    return Library(sheets, (*library.faults, *faults), library.withheld, kept_out)
