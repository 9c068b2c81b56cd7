"""Slow work takes turns at a worker process, which is stopped if it is too slow or nobody waits.

Workers import this module, so it does not import Streamlit.
"""

import logging
import multiprocessing
import os
import secrets
import signal
import sys
import threading
import time
import weakref
from collections.abc import Callable
from concurrent.futures import wait
from dataclasses import dataclass
from functools import cache
from multiprocessing import spawn, util
from multiprocessing.process import BaseProcess
from typing import Any, Generic, TypeVar

from pebble import ProcessPool

T = TypeVar("T")

_MOST_IN_LINE = 12
_SECONDS_BETWEEN_LOOKS = 0.1
_FAILED = "evallab failed on this, or ran out of memory. Try fewer variants or a smaller sheet."


@dataclass(frozen=True)
class Refusal:
    message: str


BUSY = Refusal("The server has too much of this to do just now. Try again in a minute.")


class Job(Generic[T]):
    """Keep hold of it: a job that nothing refers to is stopped, and leaves nothing behind."""

    def __init__(self, work: Callable[..., T], arguments: tuple[object, ...]) -> None:
        self.work, self.arguments = work, arguments
        self.id = secrets.token_hex(4)
        self.made_at = time.monotonic()
        self.queue: JobQueue | None = None
        self.has_begun = False
        self.outcome: T | Refusal | None = None
        self.done = threading.Event()

    def end(self, outcome: T | Refusal) -> None:
        """Stops the work too, if it is still under way."""
        if not self.done.is_set():
            self.outcome = outcome
            self.done.set()


_Place = weakref.ref[Job[Any]]


def _is_wanted(place: _Place) -> bool:
    job = place()
    return job is not None and not job.done.is_set()


@cache
def _keep_scripts_out_of_workers() -> None:
    """A spawned process runs `__main__` again, which Streamlit has set to some visitor's script.

    It also looks for its first modules in the working directory, which may hold students' files.
    """
    prepare, flags = spawn.get_preparation_data, vars(util)["_args_from_interpreter_flags"]

    def without_main(name: str) -> dict[str, Any]:
        return {key: value for key, value in prepare(name).items() if key != "init_main_from_path"}

    spawn.get_preparation_data = without_main
    vars(util)["_args_from_interpreter_flags"] = lambda: [*flags(), "-P"]


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        if sys.platform == "linux":
            import fcntl

            # Work that holds the GIL would keep the thread below from waking. So the kernel itself
            # ends the worker, once the server's end of their pipe closes.
            fcntl.fcntl(server.sentinel, fcntl.F_SETOWN, os.getpid())
            fcntl.fcntl(server.sentinel, fcntl.F_SETSIG, signal.SIGKILL)
            fcntl.fcntl(server.sentinel, fcntl.F_SETFL, os.O_ASYNC)
        threading.Thread(target=_exit_after, args=[server], daemon=True).start()


def _exit_after(server: BaseProcess) -> None:
    server.join()
    os._exit(1)


def _prepare_worker(niceness: int) -> None:
    # Pebble's own handler would have to wait for the typesetter to return.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    _end_with_the_server()
    if sys.platform != "win32":
        os.nice(niceness)


class JobQueue:
    def __init__(self, seconds: float, *, uses: int = 1, niceness: int = 0) -> None:
        """A worker ends after `uses` jobs, and all that it remembers of them goes with it."""
        self._seconds, self._uses, self._niceness = seconds, uses, niceness
        # Not Pebble's own line, which starts a cancelled job only to kill its worker.
        self._line: list[_Place] = []
        self._lock = threading.Lock()
        self._is_working = False
        self._pool: ProcessPool | None = None
        self._used = 0

    def submit(self, work: Callable[..., T], *arguments: object) -> Job[T]:
        """`work` is a function at the top of a module. It and its result cross as pickles."""
        job = Job(work, arguments)
        job.queue = self
        with self._lock:
            if sum(map(_is_wanted, self._line)) >= _MOST_IN_LINE:
                job.end(BUSY)
                return job
            self._line.append(weakref.ref(job))
            if not self._is_working:
                self._is_working = True
                threading.Thread(target=self._work_through, daemon=True).start()
        return job

    def _next(self) -> _Place | None:
        with self._lock:
            self._line = list(filter(_is_wanted, self._line))
            self._is_working = bool(self._line)
            return self._line[0] if self._line else None

    def _work_through(self) -> None:
        while place := self._next():
            outcome = self._outcome(place)
            if job := place():
                job.end(outcome)
            del job, outcome
            if self._pool and self._used >= self._uses:
                self._close(self._pool)

    def _outcome(self, place: _Place) -> object:
        """Unless the work returns, its worker is used up."""
        if (job := place()) is None:
            return None
        try:
            future = self._open().schedule(job.work, job.arguments, timeout=self._seconds)
            job.has_begun = True
            del job
            used, self._used = self._used, self._uses
            while not wait([future], _SECONDS_BETWEEN_LOOKS).done:
                if not _is_wanted(place):
                    return None
            result = future.result()
        except TimeoutError:
            return Refusal(
                f"This was stopped after {self._seconds:g} seconds. Try it in smaller parts."
            )
        except Exception:
            logging.getLogger(__name__).exception("A job failed.")
            self._used = self._uses
            return Refusal(_FAILED)
        self._used = used + 1
        return result

    def _open(self) -> ProcessPool:
        if self._pool and not self._pool.active:
            self._close(self._pool)
        if self._pool is None:
            _keep_scripts_out_of_workers()
            # A fork would copy the server's locks, and every visitor's data.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPool(
                1, initializer=_prepare_worker, initargs=[self._niceness], context=context
            )
            self._used = 0
        return self._pool

    def _close(self, pool: ProcessPool) -> None:
        self._pool = None
        pool.stop()  # type: ignore[no-untyped-call]
        pool.join()
