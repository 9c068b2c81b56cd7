"""The queue that Teach's previews, exports and marking wait in."""

import os
import signal
import subprocess
import sys
import time
import weakref
from pathlib import Path

import pytest

from evallab.ui.bridge.job_queue import JobQueue, Refusal


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def outcome(job):
    assert job.done.wait(60)
    return job.outcome


def has_ended(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True).stdout
    return state.strip()[:1] in (b"", b"Z")


def test_a_worker_ends_after_its_uses():
    queue = JobQueue(60, uses=2)
    first, second, third = (outcome(queue.submit(os.getpid)) for _ in range(3))
    assert os.getpid() != first == second != third
    assert has_ended(first)


def test_slow_work_is_stopped():
    job = JobQueue(0.2).submit(time.sleep, 600)
    assert "stopped after 0.2 seconds" in outcome(job).message


def test_a_failure_is_told_plainly_and_the_queue_goes_on():
    queue = JobQueue(60, uses=9)
    assert "evallab failed" in outcome(queue.submit(int, "x")).message
    assert "out of memory" in outcome(queue.submit(os._exit, 9)).message
    idle = outcome(queue.submit(os.getpid))
    os.kill(idle, signal.SIGKILL)
    eventually(lambda: not queue._pool.active)
    assert outcome(queue.submit(abs, -1)) == 1


def test_a_full_line_refuses_and_ended_or_abandoned_work_makes_room():
    queue = JobQueue(600, uses=9)
    worker = outcome(queue.submit(os.getpid))
    jobs = [queue.submit(time.sleep, 600) for _ in range(13)]
    assert "too much" in jobs.pop().outcome.message
    eventually(lambda: jobs[0].has_begun)
    del jobs[1:]
    jobs[0].end(Refusal("Cancelled."))
    assert outcome(queue.submit(abs, -1)) == 1
    assert has_ended(worker)


def test_nothing_is_kept_of_a_job_that_nobody_holds():
    names = {"Ada"}
    job = JobQueue(60).submit(set, names)
    kept = weakref.ref(names), weakref.ref(outcome(job))
    del job, names
    eventually(lambda: [each() for each in kept] == [None, None])


SERVER = """
import sys, time
from evallab.ui.bridge.job_queue import JobQueue
job = JobQueue(600).submit(exec, sys.argv[1])
time.sleep(600)
"""
ENDLESS = {
    "holding the GIL": "sum(range(10**15))",
    "typesetting": "typst.compile(b'#for i in range(9999) { for j in range(99999) {} }')",
}


def processes_of(session):
    listed = subprocess.run(["pgrep", "-s", str(session)], capture_output=True).stdout
    return [pid for pid in map(int, listed.split()) if not has_ended(pid)]


@pytest.mark.parametrize("work", ENDLESS)
def test_a_worker_runs_no_script_of_its_surroundings_and_dies_with_the_server(tmp_path, work):
    (tmp_path / "server.py").write_text(SERVER)
    (folder := tmp_path / "hand-ins").mkdir()
    (folder / "signal.py").write_text("raise SystemExit")
    begun = tmp_path / "begun"
    code = f"import typst; open({str(begun)!r}, 'w').close(); {ENDLESS[work]}"
    command = [sys.executable, Path("../server.py"), code]
    with subprocess.Popen(command, cwd=folder, start_new_session=True) as server:
        try:
            eventually(begun.exists)
            # The server, the worker, and Python's tracker of their semaphores.
            assert len(processes_of(server.pid)) == 3
            server.kill()
            eventually(lambda: not processes_of(server.pid))
        finally:
            for pid in processes_of(server.pid):
                os.kill(pid, signal.SIGKILL)
