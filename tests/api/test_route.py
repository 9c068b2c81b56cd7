import threading
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait

import pytest
from pydantic import BaseModel
from starlette.applications import Starlette
from starlette.testclient import TestClient

from evallab.api.request import Caller, File, Queue, RefusedError, Request
from evallab.api.route import request_route
from tests.api.calling import call

TOKEN = "ab" * 16
may_finish = threading.Event()


class Number(BaseModel):
    number: int = 1


def halve(body: Number):
    if body.number % 2:
        raise RefusedError("It is odd.", next=body.number + 1)
    return {"half": body.number // 2}


def who(body: Number, caller: Caller):
    return caller._asdict()


def fail(body: Number):
    raise KeyError("a secret")


def save(body: Number):
    return File("größe 1.csv", b"a,b")


def block(body: Number):
    assert may_finish.wait(60)
    return {}


REQUESTS = {
    "halve": Request(halve, most_bytes=2000),
    "who": Request(who),
    "locked": Request(who, needs_key=True),
    "fail": Request(fail),
    "save": Request(save),
    "block": Request(block, queue=Queue(threads=1, most_waiting=2)),
}


@pytest.fixture(scope="module")
def client():
    route = request_route(REQUESTS, lambda key: "" if key == "right" else "Wrong key.")
    with TestClient(Starlette(routes=[route])) as running:
        yield running


def test_a_result_and_a_refusal_are_json(client):
    assert call("halve", {"number": 6}, client=client).json() == {"half": 3}
    refusal = call("halve", {"number": 7}, client=client)
    assert (refusal.status_code, refusal.json()) == (422, {"error": "It is odd.", "next": 8})


@pytest.mark.parametrize(
    ("name", "body", "status", "cause"),
    [
        ("halve", b'{"number": "six"}', 400, "number"),
        ("halve", b"[" * 1000, 400, "Invalid JSON"),
        ("halve", b"\xff", 400, "Invalid JSON"),
        ("halve", b" " * 2001, 413, "2 kB"),
        ("double", b"{}", 404, "no such request"),
        ("fail", b"{}", 500, "log"),
    ],
)
def test_a_failure_names_its_cause_and_nothing_more(client, name, body, status, cause):
    reply = client.post(f"/any/base/lab/api/{name}", content=body)
    assert reply.status_code == status
    assert cause in reply.json()["error"]
    assert "secret" not in reply.text


def test_a_function_learns_who_calls(client):
    lecturer = call("who", token=TOKEN, key="right", client=client).json()
    assert lecturer == {"token": TOKEN, "is_lecturer": True}
    guesser = call("who", token="1", key="wrong", client=client).json()
    assert guesser == {"token": "", "is_lecturer": False}


def test_only_the_key_reaches_a_locked_function(client):
    statuses = [call("locked", key=key, client=client).status_code for key in ("", "no", "right")]
    assert statuses == [403, 403, 200]


def test_a_file_comes_with_its_name(client):
    reply = call("save", client=client)
    assert reply.content == b"a,b"
    assert reply.headers["content-disposition"].endswith("UTF-8''gr%C3%B6%C3%9Fe%201.csv")


def test_a_full_queue_refuses_and_holds_up_no_other(client):
    with ThreadPoolExecutor(4) as pool:
        try:
            blocked = [pool.submit(call, "block", client=client) for _ in range(4)]
            wait(blocked, timeout=30, return_when=FIRST_COMPLETED)
            assert call("halve", {"number": 2}, client=client).json() == {"half": 1}
        finally:
            may_finish.set()
    assert sorted(each.result().status_code for each in blocked) == [200, 200, 200, 429]
