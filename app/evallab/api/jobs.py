"""Runs slow work in a few worker processes, which share no memory with the server.

A request starts a job. The browser (`jobs.js`) then polls it until it is done. A job that nobody
polls is stopped.
"""

import asyncio
import logging
import os
import pickle
import secrets
import subprocess
import sys
import threading
import time
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass, field
from typing import IO, cast

from pydantic import BaseModel

from evallab.api.encoding import Payload
from evallab.api.request import Caller, File, RefusedError, Request
from evallab.api.worker import FAILED, Failure, Progress, Result, Work

MOST_WORKERS = 5
# Callers without the key leave the other workers to the lecturer.
MOST_WORKERS_WITHOUT_KEY = 3
# These two count the lecturer's jobs apart from everyone else's.
MOST_LONG_RUNNING = 2
MOST_OF_A_KIND = 12

ABANDONED_AFTER_SECONDS = 20.0
# A request waits this long for its job, and then reports the progress.
_REPLY_AFTER_SECONDS = 0.4
_CHECK_EVERY_SECONDS = 0.25
# Then a worker ends, and with it whatever it has cached.
_MOST_USES, _MOST_IDLE_SECONDS = 50, 120
# The students' pages come first.
_NICENESS = 2

_BUSY = "The server is too busy now. Try again in a minute."
_GONE = Failure("The server no longer has this job. Start it again.", 410)


@dataclass(frozen=True, eq=False)
class Kind:
    """Jobs of one kind run one at a time, so a flood of them holds up no other kind."""

    most_seconds: float
    # A long job gets a new worker, which ends with it. Short ones go first, and share workers.
    is_long: bool = False
    # How far a long job without the key gives way to other processes, from 0 to 19.
    niceness: int = _NICENESS


@dataclass(eq=False)
class _Job:
    kind: Kind
    is_lecturer: bool
    call: tuple[Work, tuple[object, ...]]
    polled_at: float = field(default_factory=time.monotonic)
    has_begun: bool = False
    progress: Progress | None = None
    outcome: Future[Result | Failure] = field(default_factory=Future)

    def end(self, outcome: Result | Failure) -> None:
        """Sets the outcome, unless the job already has one."""
        with suppress(InvalidStateError):
            self.outcome.set_result(outcome)


def _start_process(niceness: int) -> subprocess.Popen[bytes]:
    """Starts a worker. It never imports from the working directory, which may hold hand-ins."""
    folders = [each for each in sys.path if os.path.realpath(each) != os.path.realpath(".")]
    return subprocess.Popen(
        [sys.executable, "-P", "-c", f"from evallab.api.worker import serve; serve({niceness})"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(folders)},
    )


class _Worker:
    def __init__(self, first: _Job) -> None:
        self.is_lecturer, self.is_long = first.is_lecturer, first.kind.is_long
        self.job: _Job | None = None
        self.uses, self.since = 0, time.monotonic()
        self.process = _start_process(_NICENESS if self.is_lecturer else first.kind.niceness)

    def run(self, job: _Job) -> Result | Failure:
        """Blocks until the work returns, or the process ends."""
        calls, replies = cast(IO[bytes], self.process.stdin), cast(IO[bytes], self.process.stdout)
        try:
            # Twice, so that the worker can read a call before it imports what the call needs.
            pickle.dump(pickle.dumps(job.call), calls)
            calls.flush()
            while isinstance(message := pickle.load(replies), Progress):
                job.progress = message
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            return FAILED
        if not self.is_long and self.uses < _MOST_USES:
            self.job, self.since = None, time.monotonic()
        return cast(Result | Failure, message)

    def must_stop(self) -> bool:
        job, seconds = self.job, time.monotonic() - self.since
        if job is None:
            return seconds > _MOST_IDLE_SECONDS or self.process.poll() is not None
        if seconds > (most := job.kind.most_seconds):
            job.end(Failure(f"This was stopped after {most:g} seconds. Try it in smaller parts."))
        return job.outcome.done()

    def stop(self) -> None:
        # Leaving the block closes the pipes and waits for the process.
        with suppress(OSError), self.process:
            self.process.kill()


class _JobId(BaseModel):
    job: str


class Runner:
    """Requests add and remove jobs, in the event loop. One thread starts and stops the workers."""

    def __init__(self) -> None:
        # In the order of arrival, until the outcome is fetched. An id is its job's secret.
        self._jobs: dict[str, _Job] = {}
        self._workers: list[_Worker] = []
        self._changed = threading.Event()
        self._thread = threading.Thread(target=self._supervise, name="jobs", daemon=True)

    async def start(self, kind: Kind, caller: Caller, work: Work, *arguments: object) -> Payload:
        """Queues `work(*arguments)`, and replies as `wait` does.

        `work` is a module-level function. It returns a mapping, or a mapping and a `File`, or
        raises `RefusedError`.
        """
        jobs = list(self._jobs.values())
        alike = sum(job.kind is kind and job.is_lecturer == caller.is_lecturer for job in jobs)
        if alike >= MOST_OF_A_KIND:
            raise RefusedError(_BUSY, 429)
        name, job = secrets.token_hex(16), _Job(kind, caller.is_lecturer, (work, arguments))
        # Or a request that stops waiting would cancel it.
        job.outcome.set_running_or_notify_cancel()
        self._jobs[name] = job
        if not self._thread.is_alive():
            self._thread.start()
        return await self.wait(_JobId(job=name), caller)

    async def wait(self, body: _JobId, caller: Caller) -> Payload:
        """The job's progress, or its `result` as JSON text once it is done."""
        if (job := self._jobs.get(body.job)) is None:
            raise RefusedError(*_GONE)
        job.polled_at = time.monotonic()
        # The key may be entered while the job waits.
        job.is_lecturer |= caller.is_lecturer
        self._changed.set()
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.wrap_future(job.outcome), _REPLY_AFTER_SECONDS)
        if not job.outcome.done():
            return {"job": body.job, "hasBegun": job.has_begun, "progress": job.progress}
        outcome = job.outcome.result()
        if isinstance(outcome, Failure) or outcome.file is None:
            self._jobs.pop(body.job, None)
        if isinstance(outcome, Failure):
            raise RefusedError(*outcome)
        return {"job": body.job, "result": outcome.json, "hasFile": outcome.file is not None}

    async def file(self, body: _JobId) -> File:
        job = self._jobs.get(body.job)
        outcome = job.outcome.result() if job and job.outcome.done() else None
        if not (isinstance(outcome, Result) and outcome.file):
            raise RefusedError(*_GONE)
        self._forget(body.job)
        return outcome.file

    async def cancel(self, body: _JobId) -> Payload:
        self._forget(body.job)
        return {}

    def _forget(self, name: str) -> None:
        if job := self._jobs.pop(name, None):
            job.end(_GONE)
            self._changed.set()

    def _supervise(self) -> None:
        """Never returns: on Linux a worker ends with the thread that started it."""
        while True:
            self._changed.wait(_CHECK_EVERY_SECONDS if self._jobs or self._workers else None)
            self._changed.clear()
            self._stop_unwanted()
            self._start_waiting()

    def _stop_unwanted(self) -> None:
        for name, job in self._jobs.copy().items():
            if time.monotonic() - job.polled_at > ABANDONED_AFTER_SECONDS:
                self._forget(name)
        for worker in [worker for worker in self._workers if worker.must_stop()]:
            self._stop(worker)

    def _stop(self, worker: _Worker) -> None:
        self._workers.remove(worker)
        worker.stop()

    def _start_waiting(self) -> None:
        waiting = [job for job in list(self._jobs.values()) if not job.has_begun]
        for job in sorted(waiting, key=lambda job: (not job.is_lecturer, job.kind.is_long)):
            if not job.outcome.done() and self._has_room_for(job):
                try:
                    worker = self._worker_for(job)
                except OSError:
                    logging.getLogger(__name__).exception("A worker could not be started.")
                    job.end(FAILED)
                    continue
                worker.since, worker.uses = time.monotonic(), worker.uses + 1
                worker.job, job.has_begun = job, True
                threading.Thread(target=self._run, args=[worker, job], daemon=True).start()

    def _has_room_for(self, job: _Job) -> bool:
        running = [(each.is_lecturer, held.kind) for each in self._workers if (held := each.job)]
        own = [kind for is_lecturer, kind in running if is_lecturer == job.is_lecturer]
        return (
            len(running) < MOST_WORKERS
            and job.kind not in own
            and (job.is_lecturer or len(own) < MOST_WORKERS_WITHOUT_KEY)
            and (not job.kind.is_long or sum(kind.is_long for kind in own) < MOST_LONG_RUNNING)
        )

    def _worker_for(self, job: _Job) -> _Worker:
        """Finds or starts a worker. One that has seen a lecturer's sheet works for nobody else."""
        idle = [worker for worker in self._workers if worker.job is None]
        for worker in idle:
            if worker.is_lecturer == job.is_lecturer and not job.kind.is_long:
                return worker
        if len(self._workers) >= MOST_WORKERS:
            self._stop(idle[0])
        self._workers.append(_Worker(job))
        return self._workers[-1]

    def _run(self, worker: _Worker, job: _Job) -> None:
        job.end(worker.run(job))
        self._changed.set()


RUNNER = Runner()
JOB_REQUESTS = {
    "jobs/wait": Request(RUNNER.wait),
    "jobs/file": Request(RUNNER.file),
    "jobs/cancel": Request(RUNNER.cancel),
}
