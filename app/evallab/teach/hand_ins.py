"""A class's files: their limits, and their place in the upload store."""

import io
from collections.abc import Iterator, Sequence

from pydantic import BaseModel, Field, NonNegativeInt

from evallab.api.encoding import Payload
from evallab.api.request import Caller, RefusedError
from evallab.api.uploads import UPLOADS, NoRoomError
from evallab.api.uploads_route import uploaded
from evallab.worksheets.export.submissions import LONGEST_PATH, File, is_zip, unzipped

MOST_FILES = 1000
MOST_BYTES = 20_000_000
LIMITS = f"One class can have up to {MOST_FILES:,} hand-ins, and {MOST_BYTES // 10**6} MB in total."
TOO_MUCH = f"These files were not added. {LIMITS}"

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


def _with_upload(held: Sequence[Upload], new: Upload) -> tuple[Upload, ...]:
    """The new upload replaces those that it repeats in full.

    A lone hand-in stays, since another student's may be the same to the byte, and in name.
    """
    files = set(new)
    repeated = (old for old in held if files.issuperset(old))
    replaced = [old for old in repeated if len(old) > 1 or is_zip(old[0][0])]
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
        raise RefusedError(
            "These files were not added, because the upload was incomplete. Try again."
        )
    reader = io.BytesIO(content)
    new = tuple((path[:LONGEST_PATH], reader.read(size)) for path, size in body.files)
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


def unpacked(files: Sequence[File]) -> list[File]:
    """With each zip file replaced by what it holds."""
    found: list[File] = []
    for path, content in files:
        for file in unzipped(path, content, is_alone=len(files) == 1):
            found.append(file)
            if not fits(found):
                raise RefusedError(f"The unpacked files are over the limit. {LIMITS}")
    return found
