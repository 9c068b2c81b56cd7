"""The lecturer's key: given in the environment, or else a file that replicas share."""

import os
import re
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from evallab.core import hosting

# Streamlit copies its secrets into the environment.
VARIABLE = "EVALLAB_LECTURER_KEY"
FILE_NAME = "lecturer-key"
# What a link and a header can carry, and long enough not to be guessed.
_KEY = re.compile(r"[\w-]{16,200}", re.ASCII)
_WRONG_KEY = (
    "That is not this server's key. Use the one that evallab printed when it started, or the one "
    f"set as {VARIABLE}. Whoever runs the server has it."
)


class NoKeyError(Exception):
    """The server has no usable key. Anyone can read the reason, so it names no folder."""


def _file_error(reason: str) -> NoKeyError:
    return NoKeyError(
        f"The file {FILE_NAME} in the server's state folder {reason}. "
        "Delete it and restart evallab, which prints a new key."
    )


def lecturer_key(state: Path) -> str:
    """The key in this folder. It is made on first use, and deleting it revokes it at once."""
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
        key = path.read_text(encoding="ascii", errors="replace").strip()
    except OSError as error:
        raise _file_error(f"cannot be read: {error.strerror}") from None
    if not _KEY.fullmatch(key):
        raise _file_error("is damaged" if key else "is empty")
    return key


def server_key() -> str:
    """Raises NoKeyError."""
    if given := os.environ.get(VARIABLE, "").strip():
        if not _KEY.fullmatch(given):
            raise NoKeyError(f"{VARIABLE} must have 16 to 200 letters, digits, - or _.")
        return given
    try:
        return lecturer_key(hosting.state_folder())
    except OSError as error:
        reason = f"The server's state folder cannot hold a key: {error.strerror}. See --state."
        raise NoKeyError(reason) from None


def key_problem(given: str) -> str:
    """Empty for the lecturer's key."""
    try:
        return "" if secrets.compare_digest(given.encode(), server_key().encode()) else _WRONG_KEY
    except NoKeyError as error:
        return str(error)
