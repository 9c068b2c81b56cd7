"""A real server on loopback, under a base path."""

import csv
import json
import threading
from contextlib import suppress
from http.client import HTTPException
from importlib.resources import files
from itertools import count, product

import pytest

from evallab.api.lecturer_key import lecturer_key
from tests.browser.harness import Server
from tests.polls.room import PRECISION, Room, counts, fetch

pytestmark = pytest.mark.slow

HANDOUT = (files("evallab_data") / "worksheets/handout.toml").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def sheets(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sheets")
    (folder / "mine.toml").write_text(HANDOUT, encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def server(sheets):
    with Server("--worksheets", sheets, base_path="/a/b") as running:
        yield running
        assert "Traceback" not in running.log


@pytest.fixture
def room(server):
    return Room(server.url)


def test_an_endless_answer_is_refused_and_the_poll_still_closes(room):
    room.ask(PRECISION)
    nested = json.loads("[" * 500 + "]" * 500)
    for answer in ("(" * 5000, "-" * 5000 + "1", "9^999*" * 16 + "9", "½" * 100, nested):
        assert room.answer("odd", answer)[0] == 400
    room.vote("0.7")
    assert room.reveal()["answered"] == 1


def test_neither_key_nor_tally_reaches_a_phone_before_the_reveal(room):
    room.ask(PRECISION)
    room.vote("0.1", "0.35", "0.35")
    for move in ("close", "again"):
        room.move(move)
        heard = room.call("phone", "0")[1]
        assert "Compute the precision" in heard
        assert not any(telling in heard for telling in ("0.7", "7/10", "recall", "count"))
    room.vote("0.7")
    room.reveal()
    poll = json.loads(room.call("phone", "0")[1])["poll"]
    assert poll["verdict"] == {"label": "were correct", "right": True}
    assert [counts(one).get("gave recall") for one in poll["rounds"]] == [2, None]


def test_one_answer_a_browser_changeable_until_the_close(room):
    room.ask(PRECISION)
    room.vote("0.35")
    room.vote("0.7")
    assert room.move("close")["answered"] == 1
    assert room.answer(0, "0.35")[0] == 409
    assert counts(room.reveal()) == {"were correct": 1}


def test_only_the_presenter_can_ask_close_reveal_or_look(room, server):
    room.ask(PRECISION)
    moves = [("move", {"poll": room.poll, "to": to}) for to in ("close", "reveal", "again")]
    for token in ("", "0", Room(server.url).secret):
        for path, body in (
            *moves,
            ("ask", {"question": PRECISION}),
            ("projector", None),
            ("results", None),
        ):
            assert room.call(path, token, body)[0] == 403
    assert room.present("projector")["poll"]["state"] == "open"


def test_a_repeated_request_starts_no_third_round(room):
    first = room.ask(PRECISION)["poll"]["id"]
    room.vote("0.35")
    for _ in range(2):
        news = room.present("move", {"poll": first, "to": "again"})
    assert news["poll"]["round"] == 2


def test_a_vote_that_nobody_has_answered_yet_is_not_started_again(room):
    assert room.ask(PRECISION)["poll"] == room.move("again")["poll"]
    room.vote("0.35")
    assert room.move("again")["poll"] == room.move("again")["poll"]


@pytest.mark.parametrize("moves", list(product(("close", "reveal", "again"), repeat=3)))
@pytest.mark.parametrize("eager", [0, 1])
def test_every_answer_that_was_acknowledged_is_in_the_reveal(room, moves, eager):
    """An eager student answers between any two presses."""
    room.ask(PRECISION)
    room.vote("0.35", "0.35")
    acknowledged = 2
    for phone, to in enumerate(moves, start=2):
        room.move(to)
        acknowledged += eager and room.answer(phone, "0.7")[0] == 200
    rounds = room.move("reveal")["poll"]["rounds"]
    assert counts(rounds[0])["gave recall"] == 2
    assert sum(one["answered"] for one in rounds) == acknowledged
    assert all(one["answered"] for one in rounds[:-1])


def test_a_new_room_ends_the_one_before_and_keeps_its_results(room, server):
    room.ask(PRECISION)
    room.vote("0.35")
    assert room.call("open-room", "a student")[0] == 200
    assert room.answer(1, "0.35")[0] == 200
    assert room.call("open-room", room.secret)[0] == 200
    for status, text in (
        room.answer(2, "0.35"),
        room.call("phone", "0", {"seen": f"{room.poll}-closed"}),
        room.call("ask", room.secret, {"question": PRECISION}),
        room.call("move", room.secret, {"poll": room.poll, "to": "again"}),
    ):
        assert (status, json.loads(text)["error"]) == (404, "This room has ended.")
    assert "gave recall,no,0.35,2,1.000" in room.call("results", room.secret)[1]


def test_the_key_gets_a_room_when_visitors_have_taken_all():
    with Server() as own:
        key = lecturer_key(own.state)
        statuses = [fetch(own.url, "open-room")[0] for _ in range(501)]
        assert statuses == [200] * 500 + [409]
        status, text = fetch(own.url, "open-room", key="a guess")
        assert (status, "lecturer's key" in text) == (409, True)
        room = Room(own.url, key)
        room.ask(PRECISION)
        room.vote("0.7")
        assert counts(room.reveal()) == {"were correct": 1}


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ({"kind": "essay"}, "kind"),
        ({"kind": "choice", "options": ["x" * 70_000, "y"]}, "64 kB"),
        ({"kind": "choice", "options": ["a", "b"], "right": 3}, "only 2 options"),
        ({"kind": "sheet", "sheet": "../handout", "question": "a"}, "no longer has this sheet"),
        (PRECISION | {"value": "flag nothing"}, "not a plain number"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(room, body, why):
    status, text = room.call("ask", room.secret, {"question": body})
    assert (status, why in json.loads(text)["error"]) == (413 if "kB" in why else 400, True)


def test_an_unknown_code_is_named(server):
    assert fetch(server.url, "phone", {"room": "AAAAAA", "voter": "0"})[0] == 404


def test_the_csv_holds_every_round_and_runs_no_formula(room):
    room.ask(PRECISION)
    room.move("close")
    room.ask(PRECISION)
    room.vote("7/20", "7/20", "+0.7", "-1+1.7")
    room.ask({"kind": "choice", "caption": "=1+1", "options": ["a", "b"], "right": 1})
    room.vote(["1"])
    room.move("close")
    rows = list(csv.reader(room.call("results", room.secret)[1].splitlines()))
    recall = ["1", "1", "Compute the precision.", "gave recall", "no", "'7/20", "2", "0.500"]
    assert [*recall, "TN=77, FP=3, FN=13, TP=7", "7/10 = 0.700"] in rows
    assert rows[-1] == [
        "2",
        "1",
        "'=1+1",
        "chose “b”",
        "no",
        "option 2",
        "1",
        "1.000",
        "",
        "option 1",
    ]
    assert not any(cell.startswith(("=", "+", "-", "@")) for row in rows for cell in row)


def test_a_killed_server_loses_no_acknowledged_answer_and_heeds_a_sheet_withheld_since(
    room, server, sheets
):
    room.ask({"kind": "sheet", "sheet": "mine", "question": "a.precision"})
    acknowledged, enough = [], threading.Event()

    def keep_answering(row):
        with suppress(OSError, HTTPException):
            for seat in count():
                if room.answer(f"{row}-{seat}", "0.35")[0] != 200:
                    return
                acknowledged.append(f"{row}-{seat}")
                if len(acknowledged) >= 60:
                    enough.set()

    rows = [threading.Thread(target=keep_answering, args=(row,)) for row in range(4)]
    for row in rows:
        row.start()
    assert enough.wait(60)
    server.kill()
    for row in rows:
        row.join()
    (sheets / "mine.toml").write_text(f"withhold = true\n{HANDOUT}", encoding="utf-8")
    server.start()
    kept = {json.loads(room.call("phone", phone)[1])["poll"]["answer"] for phone in acknowledged}
    assert kept == {"0.35"}
    revealed = room.reveal()
    assert (revealed["groups"], "key" in revealed) == ([], False)
