"""The runner, with real worker processes."""

import json
import os
import signal
import subprocess
import sys
import time
import weakref
from pathlib import Path

import pytest
from anyio.from_thread import start_blocking_portal

from evallab.api import jobs
from evallab.api.jobs import Kind, Runner
from evallab.api.request import Caller, RefusedError
from tests.api.jobs import eventually, has_ended
from tests.api.sample_work import endless, process, refuse, write

STUDENT, LECTURER = Caller(), Caller(is_lecturer=True)
SHORT, OTHER = Kind(60), Kind(60)
LONG = [Kind(600, is_long=True) for _ in range(3)]


class Jobs:
    def __init__(self, portal):
        self.runner, self.started, self.call = Runner(), [], portal.call

    def start(self, kind, work, *arguments, caller=STUDENT):
        reply = self.call(self.runner.start, kind, caller, work, *arguments)
        self.started.append(reply)
        return reply

    def wait(self, reply, caller=STUDENT):
        return self.call(self.runner.wait, jobs._JobId(**reply), caller)

    def cancel(self, reply):
        self.call(self.runner.cancel, jobs._JobId(**reply))

    def finish(self, reply, caller=STUDENT):
        deadline = time.monotonic() + 60
        while "result" not in reply:
            assert time.monotonic() < deadline
            reply = self.wait(reply, caller)
        return json.loads(reply["result"])

    def pid(self, kind=SHORT, caller=STUDENT):
        return self.finish(self.start(kind, process, caller=caller), caller)["pid"]


@pytest.fixture
def run(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2])
    monkeypatch.chdir(Path(__file__).parent)
    monkeypatch.setattr(jobs, "_REPLY_AFTER_SECONDS", 0.05)
    monkeypatch.setattr(jobs, "ABANDONED_AFTER_SECONDS", 600)
    with start_blocking_portal() as portal:
        made = Jobs(portal)
        yield made
        for reply in made.started:
            made.cancel(reply)
    monkeypatch.setattr(jobs, "_MOST_IDLE_SECONDS", 0)
    eventually(lambda: not made.runner._workers)


def test_short_jobs_share_a_worker_until_it_is_used_up(run, monkeypatch):
    monkeypatch.setattr(jobs, "_MOST_USES", 2)
    first, second, third = run.pid(), run.pid(OTHER), run.pid()
    assert os.getpid() != first == second != third
    eventually(lambda: has_ended(first))


def test_a_long_job_and_the_lecturer_share_no_students_worker(run):
    pids = [run.pid(), run.pid(caller=LECTURER), run.pid(LONG[0]), run.pid(LONG[0])]
    assert len(set(pids)) == 4
    eventually(lambda: all(map(has_ended, pids[2:])))


def test_a_job_is_stopped_at_its_time_limit(run):
    with pytest.raises(RefusedError, match=r"stopped after 0\.2 seconds"):
        run.finish(run.start(Kind(0.2), endless))
    eventually(lambda: not run.runner._workers)


def test_a_failure_is_told_plainly_and_the_runner_goes_on(run):
    for call in [(int, "x"), (os._exit, 9)]:
        with pytest.raises(RefusedError, match="evallab failed on this, or ran out of memory"):
            run.finish(run.start(SHORT, *call))
    with pytest.raises(RefusedError, match="Not this") as refusal:
        run.finish(run.start(SHORT, refuse))
    assert refusal.value.status == 409
    os.kill(idle := run.pid(), signal.SIGKILL)
    eventually(lambda: not run.runner._workers)
    assert run.pid() != idle


def test_a_job_reports_its_progress_and_a_cancel_ends_its_worker(run):
    worker, job = run.pid(), run.start(SHORT, endless)
    eventually(lambda: run.wait(job)["progress"] == (2, 3))
    run.cancel(job)
    eventually(lambda: has_ended(worker))
    with pytest.raises(RefusedError, match="no longer has this job"):
        run.wait(job)


def test_a_job_that_nobody_polls_is_stopped(run, monkeypatch):
    worker = run.pid()
    monkeypatch.setattr(jobs, "ABANDONED_AFTER_SECONDS", 3)
    job, start = run.start(SHORT, endless), time.monotonic()
    while time.monotonic() - start < 4:
        run.wait(job)
    assert not has_ended(worker)
    eventually(lambda: has_ended(worker))


def test_a_flood_is_refused_and_holds_up_neither_another_kind_nor_the_lecturer(run):
    flood = [run.start(SHORT, endless) for _ in range(12)]
    with pytest.raises(RefusedError, match="too busy"):
        run.start(SHORT, endless)
    assert run.pid(OTHER) != run.pid(caller=LECTURER)
    assert [run.wait(job)["hasBegun"] for job in flood] == [True] + [False] * 11
    run.cancel(flood[5])
    assert not run.start(SHORT, endless)["hasBegun"]


def test_long_jobs_leave_a_worker_for_short_ones_and_the_lecturer_gets_it_first(run):
    callers = (STUDENT, LECTURER)
    long = [run.start(kind, endless, caller=caller) for caller in callers for kind in LONG]
    assert run.pid()
    assert [run.wait(job)["hasBegun"] for job in long] == [True, True, False] * 2
    last = run.start(SHORT, endless)
    eventually(lambda: run.wait(last)["hasBegun"])
    students, lecturers = (run.start(OTHER, endless, caller=caller) for caller in callers)
    run.cancel(last)
    eventually(lambda: run.wait(lecturers)["hasBegun"])
    assert (run.wait(students)["hasBegun"], len(run.runner._workers)) == (False, 5)


def test_the_key_moves_a_waiting_job_ahead(run):
    run.start(SHORT, endless)
    job = run.start(SHORT, process)
    assert not run.wait(job)["hasBegun"]
    assert run.finish(job, LECTURER)["pid"]


def test_a_file_is_given_once_and_nothing_is_kept_of_its_job(run):
    names = {"Ada"}
    job, kept = run.start(SHORT, write, names), weakref.ref(names)
    del names
    run.finish(job)
    assert run.call(run.runner.file, jobs._JobId(**job)) == ("made.txt", {"Ada"})
    with pytest.raises(RefusedError, match="no longer has this job"):
        run.call(run.runner.file, jobs._JobId(**job))
    eventually(lambda: kept() is None)


SERVER = """
import asyncio, os, sys, time
from evallab.api import jobs
from evallab.api.request import Caller
jobs.ABANDONED_AFTER_SECONDS = 600
# As under `python -m evallab`.
sys.path.insert(0, os.getcwd())
asyncio.run(jobs.RUNNER.start(jobs.Kind(600), Caller(), exec, sys.argv[1]))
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
            assert len(processes_of(server.pid)) == 2
            server.kill()
            eventually(lambda: not processes_of(server.pid))
        finally:
            for pid in processes_of(server.pid):
                os.kill(pid, signal.SIGKILL)
