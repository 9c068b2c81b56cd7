import sqlite3

import pytest

from evallab.polls import ConflictError, NoRoomError, store
from evallab.polls.database import FILE_NAME
from evallab.polls.store import Store
from evallab.polls.tally import untallied

FORM = {"fields": {"": "rate"}, "options": 0, "multiple": False}
HOUR = 3600


class Clock:
    now = 0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def polls(tmp_path, clock):
    return Store(tmp_path, clock)


def marker(_, answers):
    return untallied(answers, "")


def ask(polls, code, size=0):
    polls.ask(code, FORM, {}, {"story": "x" * size}, marker)
    return polls.latest(code).id


def stored(folder, query):
    return sqlite3.connect(folder / FILE_NAME).execute(query).fetchall()


def test_a_room_and_its_answers_go_a_day_after_its_last_question(polls, clock, tmp_path):
    code, _ = polls.open_room()
    clock.now = 5 * HOUR
    polls.answer(code, ask(polls, code), "phone", 0, "0.5")
    clock.now = 28 * HOUR
    polls.delete_old_rooms()
    assert stored(tmp_path, "SELECT answer FROM answer") == [('"0.5"',)]
    clock.now = 30 * HOUR
    with pytest.raises(NoRoomError):
        polls.latest_state(code)
    polls.delete_old_rooms()
    assert stored(tmp_path, "SELECT answer FROM answer") == []


def test_a_full_server_gives_up_only_rooms_that_nobody_answered_in(polls, clock, monkeypatch):
    monkeypatch.setattr(store, "MOST_ROOMS", 2)
    (lecture, _), (idle, _) = polls.open_room(), polls.open_room()
    polls.answer(lecture, ask(polls, lecture), "phone", 0, "0.5")
    with pytest.raises(ConflictError, match="2 rooms"):
        polls.open_room()
    clock.now = HOUR
    polls.open_room()
    assert polls.latest_state(lecture)
    with pytest.raises(NoRoomError):
        polls.latest_state(idle)


def test_a_lecturers_room_takes_no_visitors_place_and_is_never_given_up(polls, clock, monkeypatch):
    monkeypatch.setattr(store, "MOST_ROOMS", 1)
    (opened_with_key, _), (key_came_later, _) = polls.open_room(has_key=True), polls.open_room()
    polls.mark_as_lecturers(key_came_later)
    idle, _ = polls.open_room()
    clock.now = HOUR
    polls.open_room()
    assert polls.latest(opened_with_key) is polls.latest(key_came_later) is None
    with pytest.raises(NoRoomError):
        polls.latest(idle)


def test_a_file_that_visitors_filled_stops_only_visitors(polls, monkeypatch):
    monkeypatch.setattr(store, "MOST_BYTES", 1_000_000)
    (visitor, _), (filler, _) = polls.open_room(), polls.open_room()
    earlier = ask(polls, visitor)
    polls.answer(visitor, earlier, "first", 0, "0.5")

    def fill():
        for _ in range(25):
            polls.move(filler, ask(polls, filler, 50_000), "close", marker)

    for refused in (fill, polls.open_room):
        with pytest.raises(ConflictError, match="no more space for polls"):
            refused()
    with pytest.raises(ConflictError, match="not counted"):
        polls.answer(visitor, earlier, "second", 0, "0.5")
    assert "no more space" in polls.why_full(visitor, earlier)
    polls.move(visitor, earlier, "reveal", marker)
    assert polls.latest(visitor).results["answered"] == 1

    lecture, _ = polls.open_room(has_key=True)
    for _ in range(5):
        poll = ask(polls, lecture, 50_000)
        for phone in range(300):
            polls.answer(lecture, poll, str(phone), 0, "0.5")
    assert polls.why_full(lecture, poll) == ""
    polls.move(lecture, poll, "reveal", marker)
    assert [one.results["answered"] for one in polls.polls(lecture)] == [300] * 5


def test_a_full_poll_still_takes_a_change_and_a_full_room_no_question(polls, monkeypatch):
    monkeypatch.setattr(store, "MOST_ANSWERS", 1)
    monkeypatch.setattr(store, "MOST_POLLS", 1)
    code, _ = polls.open_room()
    poll = ask(polls, code)
    polls.answer(code, poll, "first", 0, "0.5")
    with pytest.raises(ConflictError, match="full"):
        polls.answer(code, poll, "second", 0, "0.5")
    with pytest.raises(ConflictError, match="new room"):
        ask(polls, code)
    polls.answer(code, poll, "first", 1, "0.25")
    assert [one.answer for one in polls.answers(poll)] == ["0.25"]


def test_an_answer_that_was_held_up_replaces_no_later_one(polls):
    code, _ = polls.open_room()
    poll = ask(polls, code)
    polls.answer(code, poll, "phone", 2, "0.25")
    polls.answer(code, poll, "phone", 1, "0.5")
    assert polls.own_answer(poll, "phone").answer == "0.25"


def test_nothing_stored_ties_a_browsers_answers_together(polls, tmp_path):
    code, secret = polls.open_room()
    for _ in range(2):
        polls.answer(code, ask(polls, code), "my-phone", 0, "0.5")
    assert len(set(stored(tmp_path, "SELECT voter FROM answer"))) == 2
    on_disk = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert code.encode() in on_disk
    assert b"my-phone" not in on_disk
    assert secret.encode() not in on_disk
