"""What the runner's tests give their workers to do."""

import os
import time

from evallab.api.request import File, RefusedError
from evallab.api.worker import with_progress


def process():
    print("What a library prints must not reach the pipe.", flush=True)
    return {"pid": os.getpid()}


def endless():
    for step in with_progress(["first", "second", "third"]):
        if step == "third":
            time.sleep(600)


def refuse():
    raise RefusedError("Not this.", 409)


def write(content):
    return {}, File("made.txt", content)
