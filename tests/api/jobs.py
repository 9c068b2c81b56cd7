"""Runs a job through the real route, as jobs.js does."""

import json
import subprocess
import time
from urllib.parse import unquote

from tests.api.calling import call


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def has_ended(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True).stdout
    return state.strip()[:1] in (b"", b"Z")


def finish(name, body, **caller):
    """The result, with its `file` as (name, content), or else the `error` and its `status`."""
    reply = call(name, body, **caller)
    while reply.is_success and "result" not in reply.json():
        reply = call("jobs/wait", {"job": reply.json()["job"]}, **caller)
    if not reply.is_success:
        return {**reply.json(), "status": reply.status_code}
    result = json.loads(reply.json()["result"])
    if reply.json()["hasFile"]:
        file = call("jobs/file", {"job": reply.json()["job"]}, **caller)
        result["file"] = unquote(file.headers["Content-Disposition"].split("''")[1]), file.content
    return result
