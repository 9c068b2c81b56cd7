"""Carries out visitors' changes off the pages' threads. A tab's newest change ends its last one."""

import asyncio
import logging
import weakref
from collections.abc import Callable
from dataclasses import replace

from anyio import CapacityLimiter, to_thread

from evallab.api.request import RefusedError
from evallab.api.uploads import UPLOADS, NoRoomError
from evallab.importing import MatrixError, ReadingError
from evallab.pages.shared.stored_dataset import OWN_DATA, WORK
from evallab.your_data.changes import Change, Work, work_for
from evallab.your_data.own_data import OwnData, own_data

# One large table is read at a time, since more would slow the pages down. Small ones pass them.
_LARGE, _SMALL = CapacityLimiter(1), CapacityLimiter(1)
_MOST_WAITING = 1000

_BUSY = "The server has too many files to read at the moment. Try again in a minute."
_FAILED = "This is an error in evallab, and not your mistake. The server's log has the details."
_LESS = "You can also upload fewer rows or columns, or run evallab on your own computer."

# Each task that has not ended, with its tab's token.
_tasks: dict[asyncio.Task[None], str] = {}


class _StoppedError(Exception):
    pass


def _refused(own: OwnData, work: Work, error: Exception) -> OwnData:
    own = replace(own, unseen=work.name if work.is_file else "")
    if isinstance(error, MatrixError):
        return replace(own, matrix=error.matrix)
    reason = f"{error} {_LESS}" if isinstance(error, NoRoomError) else str(error)
    if not isinstance(error, ReadingError | RefusedError | _StoppedError):
        logging.getLogger(__name__).error("An upload could not be read.", exc_info=error)
        reason = _FAILED
    what = f"{work.name} was not loaded." if work.is_file else "The change was not made."
    return replace(own, refusal=f"{what} {reason}")


def _carry_out(token: str, get: Callable[[], Work | None]) -> None:
    def is_wanted() -> bool:
        return work is not None and UPLOADS.get(token, WORK) is work

    if (work := get()) is None:
        return

    def progress(share: float) -> None:
        if not is_wanted():
            raise _StoppedError
        work.share_read = share

    def store(own: OwnData) -> None:
        with UPLOADS.lock:
            if is_wanted():
                UPLOADS.put(token, WORK, work, 0)
                UPLOADS.put(token, OWN_DATA, own, own.size)

    try:
        peak = work.peak()
        with UPLOADS.lock:
            progress(0)
            UPLOADS.put(token, WORK, work, peak)
        store(work.run(progress))
    except Exception as error:
        store(_refused(own_data(token), work, error))
    finally:
        with UPLOADS.lock:
            if is_wanted():
                UPLOADS.pop(token, WORK)


def start(token: str, number: int, change: Change) -> None:
    """Ignores a change that is not the newest, since a request may be repeated or come late."""
    if len(_tasks) >= _MOST_WAITING:
        raise RefusedError(_BUSY, 429)
    with UPLOADS.lock:
        if number <= (own := own_data(token)).change_number:
            return
        own = replace(own, change_number=number, refusal="", matrix=None, unseen="")
        work = work_for(own, change, token)
        UPLOADS.put(token, OWN_DATA, own, own.size)
        UPLOADS.put(token, WORK, work, work.size)
    # Weakly, so that work which is stopped while it waits lets its file go at once.
    limiter, get = _LARGE if work.is_large else _SMALL, weakref.ref(work)
    task = asyncio.create_task(to_thread.run_sync(_carry_out, token, get, limiter=limiter))
    _tasks[task] = token
    task.add_done_callback(_tasks.pop)


async def wait(token: str, seconds: float) -> None:
    """Returns when the tab's newest change is done, or after so long."""
    if newest := [task for task, owner in _tasks.items() if owner == token][-1:]:
        await asyncio.wait(newest, timeout=seconds)
