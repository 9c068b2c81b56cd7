"""A worker process of `jobs.py`. It reads pickled calls, and writes their results."""

import ctypes
import logging
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from queue import SimpleQueue
from typing import BinaryIO, NamedTuple, TypeVar

from evallab.api.encoding import Payload, encode
from evallab.api.request import File, RefusedError
from evallab.core.dev_mode import shown_traceback

T = TypeVar("T")

_PR_SET_PDEATHSIG = 1


class Progress(NamedTuple):
    done: int
    total: int


class Result(NamedTuple):
    # Encoded here, so that a large one costs the server nothing.
    json: str
    file: File | None = None


class Failure(NamedTuple):
    message: str
    status: int = 422


FAILED = Failure(
    "evallab failed on this, or ran out of memory. Try fewer variants or a smaller sheet.", 500
)

Work = Callable[..., Payload | tuple[Payload, File]]

# None outside a worker.
_to_server: BinaryIO | None = None


def _send(message: Progress | Result | Failure) -> None:
    if _to_server:
        pickle.dump(message, _to_server)
        _to_server.flush()


def report_progress(done: int, total: int) -> None:
    _send(Progress(done, total))


def with_progress(items: Sequence[T]) -> Iterator[T]:
    """Yields the items, and tells whoever waits for the job how many are done."""
    for done, item in enumerate(items):
        report_progress(done, len(items))
        yield item


def _outcome(call: bytes) -> Result | Failure:
    try:
        work, arguments = pickle.loads(call)
        made = work(*arguments)
        payload, file = made if isinstance(made, tuple) else (made, None)
        return Result(encode(payload).decode(), file)
    except RefusedError as error:
        return Failure(str(error), error.status)
    except Exception as error:
        logging.getLogger(__name__).exception("A job failed.")
        return FAILED._replace(message=FAILED.message + shown_traceback(error))


def _receive(from_server: BinaryIO, calls: SimpleQueue[bytes]) -> None:
    """Ends the process, even in the middle of a job, once the server's end of the pipe closes."""
    try:
        while True:
            calls.put(pickle.load(from_server))
    finally:
        os._exit(0)


def serve(niceness: int) -> None:
    global _to_server
    if sys.platform == "linux":
        # Work that holds the GIL would keep `_receive` from waking, so the kernel ends it too.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    if sys.platform != "win32":
        os.nice(niceness)
    # Ctrl+C in the server's terminal reaches its workers too.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pipes move to other descriptors, where no library reads or prints.
    from_server, _to_server = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    calls: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_receive, args=[from_server, calls], daemon=True).start()
    while True:
        _send(_outcome(calls.get()))
