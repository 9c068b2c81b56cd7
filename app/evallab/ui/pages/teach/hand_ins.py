"""The limits on a class's files, and the hand-ins inside a bundle or a zip file."""

import io
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import Annotated

from pydantic import Field, NonNegativeInt, TypeAdapter, ValidationError

from evallab.export.class_marks import SYSTEM_FILE
from evallab.worksheets import MAX_HAND_IN_BYTES

MOST_FILES = 1000
MOST_BYTES = 20_000_000
_LONGEST_PATH = 500
LIMITS = f"one class may have up to {MOST_FILES:,} hand-ins, of {MOST_BYTES // 10**6} MB in all."

# A path and its content.
File = tuple[str, bytes]
# What was chosen or dropped at one time.
Upload = tuple[File, ...]

# intake.js sends one file of this name: a line of JSON with each name and size, then the contents.
_BUNDLE = "Hand-ins"
_LISTING: TypeAdapter[list[tuple[str, int]]] = TypeAdapter(
    Annotated[list[tuple[str, NonNegativeInt]], Field(max_length=MOST_FILES, fail_fast=True)]
)
_LONGEST_LISTING = 1_000_000


class HandInsError(ValueError):
    """Its text is for the lecturer."""


def fits(files: Sequence[File]) -> bool:
    return len(files) <= MOST_FILES and sum(len(content) for _, content in files) <= MOST_BYTES


def unbundled(uploads: Sequence[File]) -> Iterator[File]:
    for name, content in uploads:
        if name != _BUNDLE:
            yield name[-_LONGEST_PATH:], content
            continue
        bundle = io.BytesIO(content)
        try:
            listing = _LISTING.validate_json(bundle.readline(_LONGEST_LISTING))
        except ValidationError:
            listing = []
        if not listing or bundle.tell() + sum(size for _, size in listing) != len(content):
            raise HandInsError("None of these was added: they did not arrive whole. Try again.")
        yield from ((path[-_LONGEST_PATH:], bundle.read(size)) for path, size in listing)


def _is_zip(path: str) -> bool:
    return path.lower().endswith(".zip")


def with_upload(held: Sequence[Upload], new: Upload) -> tuple[Upload, ...]:
    """The new upload replaces those that it repeats in full.

    A lone hand-in stays, since another student's may be the same to the byte, and in name.
    """
    files = set(new)
    repeated = (old for old in held if files.issuperset(old))
    replaced = [old for old in repeated if len(old) > 1 or _is_zip(old[0][0])]
    return (*(old for old in held if old not in replaced), new)


def files_of(uploads: Sequence[Upload]) -> Iterator[File]:
    """A browser does not tell a chosen file's folder, so each later one gets a number instead."""
    folder, names = 0, set[str]()
    for upload in uploads:
        for position, (path, content) in enumerate(upload):
            if position == 0 or path in names:
                folder, names = folder + 1, set()
            names.add(path)
            yield path if folder == 1 or "/" in path else f"upload {folder}/{path}", content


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
                raise HandInsError(f"Unpacked, these are too much: {LIMITS}")
    return found
