"""Whether a request is the lecturer's, and the command that would start this server for a room."""

import shlex
import subprocess
import sys

import streamlit as st
from starlette.requests import Request

from evallab.api.route import KEY_HEADER
from evallab.classroom.lecturer_key import FILE_NAME, KeyFileError, is_lecturer_key
from evallab.ui import hosting

_WRONG_KEY = (
    "That is not this server's key. Use the one that evallab printed when it started, "
    "or ask whoever runs the server for it."
)
_FOLDERS = {
    "--worksheets": hosting.WORKSHEETS_VARIABLE,
    "--datasets": hosting.DATASETS_VARIABLE,
    "--pages": hosting.PAGES_VARIABLE,
    "--state": hosting.STATE_VARIABLE,
}


def key_problem(given: str) -> str:
    """Empty for the lecturer's key. Anyone can read the reason, so it names no folder."""
    try:
        return "" if is_lecturer_key(given, hosting.state_folder()) else _WRONG_KEY
    except KeyFileError as error:
        return f"The file {FILE_NAME} in the server's state folder {error}"
    except OSError as error:
        return f"The server's state folder cannot hold a key: {error.strerror}. See --state."


def carries_key(request: Request) -> bool:
    try:
        return is_lecturer_key(request.headers.get(KEY_HEADER, ""), hosting.state_path())
    except OSError:
        return False


def whole_command(*, with_paths: bool) -> str:
    """With all that this server was given. Only the lecturer is told where its folders are."""
    words = ["evallab", "serve", "--host", hosting.EVERY_ADDRESS[0]]
    if (port := st.get_option("server.port")) != hosting.DEFAULT_PORT:
        words += ["--port", str(port)]
    if base_path := st.get_option("server.baseUrlPath"):
        words += ["--base-path", base_path]
    for option, variable in _FOLDERS.items():
        if folder := hosting.folder(variable):
            words += [option, str(folder) if with_paths else f"{option[2:].upper()}_DIR"]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
