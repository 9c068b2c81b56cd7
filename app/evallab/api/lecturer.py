"""Whether a request is the lecturer's."""

from evallab.api.lecturer_key import FILE_NAME, KeyFileError, is_lecturer_key
from evallab.core import hosting

_WRONG_KEY = (
    "That is not this server's key. Use the one that evallab printed when it started, "
    "or ask whoever runs the server for it."
)


def key_problem(given: str) -> str:
    """Empty for the lecturer's key. Anyone can read the reason, so it names no folder."""
    try:
        return "" if is_lecturer_key(given, hosting.state_folder()) else _WRONG_KEY
    except KeyFileError as error:
        return f"The file {FILE_NAME} in the server's state folder {error}"
    except OSError as error:
        return f"The server's state folder cannot hold a key: {error.strerror}. See --state."
