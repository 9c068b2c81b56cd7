"""The lecturer's key. It is a file, so that it outlasts a restart and replicas share it."""

import os
import re
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

FILE_NAME = "lecturer-key"
# What a link and a header can carry, and long enough not to be guessed.
_KEY = re.compile(rb"[\w-]{16,200}")


class KeyFileError(OSError):
    """Its text follows the file's name."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"{reason}. Delete it and restart evallab, which prints a new key.")


def lecturer_key(state: Path) -> str:
    """Made on first use. Deleting the file revokes it at once."""
    path = state / FILE_NAME
    if not os.path.lexists(path):
        handle, fresh = tempfile.mkstemp(dir=state)
        try:
            with os.fdopen(handle, "w") as file:
                file.write(secrets.token_hex(16))
                file.flush()
                os.fsync(handle)
            # Of replicas that start together one wins, and none sees half a key.
            with suppress(FileExistsError):
                os.link(fresh, path)
        finally:
            Path(fresh).unlink()
    try:
        key = path.read_bytes().strip()
    except OSError as error:
        raise KeyFileError(f"cannot be read: {error.strerror}") from None
    if not _KEY.fullmatch(key):
        raise KeyFileError("is damaged" if key else "is empty")
    return key.decode()


def is_lecturer_key(given: str, state: Path) -> bool:
    return bool(given) and secrets.compare_digest(given.encode(), lecturer_key(state).encode())
