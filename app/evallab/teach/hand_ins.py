"""A class's files: their limits, their place in the upload store, and those inside a zip file."""

import io
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from pydantic import BaseModel, Field, NonNegativeInt

from evallab.api.encoding import Payload
from evallab.api.request import Caller, RefusedError
from evallab.api.uploads import UPLOADS, NoRoomError
from evallab.api.uploads_route import uploaded
from evallab.worksheets import MAX_HAND_IN_BYTES
from evallab.worksheets.export.class_marks import SYSTEM_FILE

MOST_FILES = 1000
MOST_BYTES = 20_000_000
_LONGEST_PATH = 500
LIMITS = f"one class may have up to {MOST_FILES:,} hand-ins, of {MOST_BYTES // 10**6} MB in all."
TOO_MUCH = f"None of these was added: {LIMITS}"

# A path and its content.
File = tuple[str, bytes]
# What was chosen or dropped at one time.
Upload = tuple[File, ...]

# In the upload store.
_NAME = "hand-ins"
# The files, their copy on its way to a worker, and the marks.
_COPIES = 3


class _Listing(BaseModel):
    """The path and the size of each file. Their contents were uploaded one after the other."""

    files: list[tuple[str, NonNegativeInt]] = Field(min_length=1, fail_fast=True)


def fits(files: Sequence[File]) -> bool:
    return len(files) <= MOST_FILES and sum(len(content) for _, content in files) <= MOST_BYTES


def _is_zip(path: str) -> bool:
    return path.lower().endswith(".zip")


def _with_upload(held: Sequence[Upload], new: Upload) -> tuple[Upload, ...]:
    """The new upload replaces those that it repeats in full.

    A lone hand-in stays, since another student's may be the same to the byte, and in name.
    """
    files = set(new)
    repeated = (old for old in held if files.issuperset(old))
    replaced = [old for old in repeated if len(old) > 1 or _is_zip(old[0][0])]
    return (*(old for old in held if old not in replaced), new)


def _files_of(uploads: Sequence[Upload]) -> Iterator[File]:
    """A browser does not tell a chosen file's folder, so each later one gets a number instead."""
    folder, names = 0, set[str]()
    for upload in uploads:
        for position, (path, content) in enumerate(upload):
            if position == 0 or path in names:
                folder, names = folder + 1, set()
            names.add(path)
            yield path if folder == 1 or "/" in path else f"upload {folder}/{path}", content


def stored_files(token: str) -> list[File]:
    return list(_files_of(UPLOADS.get(token, _NAME) or ()))


def count(body: object, caller: Caller) -> Payload:
    return {"files": len(stored_files(caller.token))}


def add(body: _Listing, caller: Caller) -> Payload:
    """Adds all of the files or none."""
    content = uploaded(caller.token, _NAME)
    if len(body.files) > MOST_FILES or len(content) > MOST_BYTES:
        raise RefusedError(TOO_MUCH)
    if sum(size for _, size in body.files) != len(content):
        raise RefusedError("None of these was added: they did not arrive whole. Try again.")
    reader = io.BytesIO(content)
    new = tuple((path[-_LONGEST_PATH:], reader.read(size)) for path, size in body.files)
    together = _with_upload(UPLOADS.get(caller.token, _NAME) or (), new)
    if not fits(files := list(_files_of(together))):
        raise RefusedError(TOO_MUCH)
    size = sum(len(path) + len(data) for path, data in files)
    try:
        UPLOADS.put(caller.token, _NAME, together, _COPIES * size)
    except NoRoomError as error:
        remedy = "You can also run “evallab mark” on your own computer."
        raise NoRoomError(f"This upload was not added. {error} {remedy}") from None
    return {"files": len(files)}


def clear(body: object, caller: Caller) -> Payload:
    UPLOADS.pop(caller.token, _NAME)
    return {"files": 0}


def _members(name: str, content: bytes, folder: str) -> Iterator[File]:
    """A zip file that is empty or fails is passed on itself, for the marks to name it."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = [each for each in archive.infolist() if _is_wanted(each)]
            for member in members:
                # The other methods unpack any amount at one go.
                if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise NotImplementedError
                path = member.filename[-_LONGEST_PATH:]
                with archive.open(member) as file:
                    found = file.read(MAX_HAND_IN_BYTES + 1)
                # Moodle's path tells its participant, in whichever zip file it comes.
                yield path if "_assignsubmission_" in path else folder + path, found
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        members = []
    if not members:
        yield name, b""


def _is_wanted(member: zipfile.ZipInfo) -> bool:
    parts = PurePosixPath(member.filename).parts
    return not (member.is_dir() or any(map(SYSTEM_FILE.match, parts)))


def unpacked(files: Sequence[File]) -> list[File]:
    """With each zip file replaced by what it holds. Beside other files, it counts as a folder."""
    found: list[File] = []
    for name, content in files:
        folder = f"{name}/" if len(files) > 1 else ""
        for file in _members(name, content, folder) if _is_zip(name) else [(name, content)]:
            found.append(file)
            if not fits(found):
                raise RefusedError(f"Unpacked, these are too much: {LIMITS}")
    return found
