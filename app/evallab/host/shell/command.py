"""The command that would start this server for a room."""

import shlex
import subprocess
import sys

import streamlit as st

from evallab.core import hosting

_FOLDERS = {
    "--worksheets": hosting.WORKSHEETS_VARIABLE,
    "--datasets": hosting.DATASETS_VARIABLE,
    "--pages": hosting.PAGES_VARIABLE,
    "--state": hosting.STATE_VARIABLE,
}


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
