"""What `evallab serve --dev` changes in the running server."""

import os
import traceback

VARIABLE = "EVALLAB_DEV"


def is_on() -> bool:
    return os.environ.get(VARIABLE) == "1"


def shown_traceback(error: Exception) -> str:
    """Empty outside this mode, since a traceback can hold paths and other visitors' data."""
    return "".join(("\n", *traceback.format_exception(error))) if is_on() else ""
