"""What real servers do and say when their polls' file is damaged, read-only or deleted."""

import gc
import json
import os
import sqlite3
import sys
from contextlib import closing

import pytest

from evallab.api.lecturer_key import lecturer_key
from evallab.polls.database import FILE_ERRORS, explain_file_error
from evallab.polls.store import Store
from tests.browser.harness import Server
from tests.polls.room import PRECISION, Room, counts, fetch
from tests.polls.test_store import ask

pytestmark = pytest.mark.slow

NAME = "polls-1.sqlite"
# Root may write to anything, unless it gives up that right.
AS_A_USER = ("setpriv", "--bounding-set=-dac_override") if os.geteuid() == 0 else ()


def serve(state):
    return Server("--state", state, command=(*AS_A_USER, sys.executable, "-m", "evallab"))


def garbage(file):
    file.write_bytes(b"not a database " * 3000)


def truncated(file):
    os.truncate(file, 6000)


def cut_in_its_last_page(file):
    os.truncate(file, file.stat().st_size - 10)


def read_only(file):
    file.chmod(0o444)


def make_writable(file):
    for each in file.parent.glob(f"{NAME}*"):
        each.chmod(0o644)


FAULTS = [
    (garbage, "is damaged. Delete it", os.unlink),
    (truncated, "is damaged. Delete it", os.unlink),
    (read_only, "Allow the server to write", make_writable),
]


def check_a_poll_works(server):
    room = Room(server.url)
    room.ask(PRECISION)
    room.vote("0.7")
    assert counts(room.reveal()) == {"were correct": 1}
    assert "Traceback" not in server.log


@pytest.mark.parametrize(
    ("damage", "advice", "repair", "while_running"),
    [
        *((*fault, while_running) for fault in FAULTS for while_running in (False, True)),
        (cut_in_its_last_page, "is damaged. Delete it", os.unlink, False),
    ],
)
def test_the_lecturer_is_told_the_file_and_a_repair_that_works(
    tmp_path, damage, advice, repair, while_running
):
    file = tmp_path / NAME
    earlier = Store(tmp_path)
    code, secret = earlier.open_room()
    earlier.answer(code, ask(earlier, code), "phone", 0, "0.5")
    # Closes the store. Its write-ahead log would otherwise hold a sound copy of everything.
    del earlier
    gc.collect()
    if not while_running:
        damage(file)
    with serve(tmp_path) as server:
        room = Room(server.url, lecturer_key(tmp_path), {"code": code, "secret": secret})
        if while_running:
            assert room.call("projector", secret, {"seen": "1-open"})[0] == 200
            damage(file)
        status, to_lecturer = room.call("projector", secret)
        assert status == 503
        for told in (to_lecturer, server.log):
            assert str(file) in told
            assert advice in told

        to_visitor = fetch(server.url, "open-room")[1]
        assert NAME in to_visitor
        assert advice in to_visitor
        assert str(tmp_path) not in to_visitor
        for status, to_phone in (room.call("phone", "0"), room.answer(0, "0.7")):
            assert (status, "tell your lecturer" in to_phone) == (503, True)
            assert NAME not in to_phone

        repair(file)
        check_a_poll_works(server)


def test_an_answer_cut_short_while_running_is_reported_when_it_is_read(tmp_path):
    polls = Store(tmp_path)
    code, _ = polls.open_room()
    poll = ask(polls, code)
    polls.answer(code, poll, "phone", 0, "0.5")
    with closing(sqlite3.connect(tmp_path / NAME)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    polls.mark_as_lecturers(code)
    cut_in_its_last_page(tmp_path / NAME)
    with pytest.raises(FILE_ERRORS) as failure:
        polls.answers(poll)
    assert "is damaged" in explain_file_error(failure.value, NAME)


@pytest.fixture(scope="module")
def replicas(tmp_path_factory):
    state = tmp_path_factory.mktemp("state")
    with serve(state) as first, serve(state) as second:
        yield state, first, second


@pytest.mark.parametrize("pattern", [NAME, f"{NAME}*"])
def test_no_replica_takes_an_answer_into_a_deleted_file(replicas, pattern):
    state, first, second = replicas
    room = Room(first.url)
    room.ask(PRECISION)
    assert room.answer(0, "0.7", url=second.url)[0] == 200
    for file in list(state.glob(pattern)):
        file.unlink()
    assert [room.answer(1, "0.7", url=one.url)[0] for one in (first, second)] == [404, 404]
    told = json.loads(room.call("projector", room.secret)[1])["error"]
    assert f"{NAME} was deleted. Your next question starts a new room." in told

    room = Room(second.url)
    room.ask(PRECISION)
    assert room.answer(0, "0.7", url=first.url)[0] == 200
    assert Store(state).answered(room.poll) == 1
    assert room.reveal()["answered"] == 1
