"""The files that a class has sent: those inside a zip file, and whose each one is in Moodle."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from evallab.worksheets.marking.handins import MAX_HAND_IN_BYTES

# A path and its content.
File = tuple[str, bytes]

LONGEST_PATH = 500
# The names of what macOS and git leave in a folder. A student's name may begin with a dot too.
SYSTEM_FILE = re.compile(r"^\.(DS_Store$|_|git$)")
# Only the first match counts, since the student chooses the rest of the path.
_SENDER = re.compile(r"(?:^|[/\\])([^/\\]*?)_(\d{1,18})_assignsubmission_")
# The others unpack any amount at one go.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


class Participant(NamedTuple):
    number: int
    name: str


def participant_of(path: str) -> Participant | None:
    """From Moodle's "Full Name_2_assignsubmission_file", as a folder or in a file's name."""
    found = _SENDER.search(path)
    return Participant(int(found[2]), found[1]) if found else None


def is_zip(path: str) -> bool:
    return path.lower().endswith(".zip")


def _is_wanted(member: zipfile.ZipInfo) -> bool:
    parts = PurePosixPath(member.filename).parts
    return not (member.is_dir() or any(map(SYSTEM_FILE.match, parts)))


def _content(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """Empty if it cannot be read."""
    try:
        with archive.open(member) as file:
            return file.read(MAX_HAND_IN_BYTES + 1)
    except _DAMAGE:
        return b""


def unzipped(path: str, content: bytes, *, is_alone: bool = False) -> Iterator[File]:
    """The file itself, or what is in it. A zip file counts as a folder, unless it `is_alone`.

    One that is empty or damaged is passed on itself, for the marks to name it.
    """
    try:
        archive = zipfile.ZipFile(io.BytesIO(content)) if is_zip(path) else None
    except _DAMAGE:
        archive = None
    members = [*filter(_is_wanted, archive.infolist())] if archive else []
    if not (archive and members and all(each.compress_type in _METHODS for each in members)):
        yield path, content
        return
    is_a_students = participant_of(path) is not None
    for member in members:
        name, found = member.filename[:LONGEST_PATH], _content(archive, member)
        # Moodle's path tells its participant, in whichever of the lecturer's zip files it comes.
        if is_a_students or not (is_alone or participant_of(name)):
            name = f"{path}/{name}"
        # A student may have zipped their own file, once.
        may_be_zipped = participant_of(name) and not is_a_students
        yield from unzipped(name, found) if may_be_zipped else [(name, found)]
