"""The upload store and its route."""

import asyncio
import time

import pytest
from starlette.applications import Starlette

from evallab.api import uploads, uploads_route
from evallab.api.request import RefusedError
from evallab.api.uploads import NoRoomError, UploadStore
from evallab.api.uploads_route import UPLOAD_ROUTE, socket_token, uploaded
from tests.api.looping import run_in_a_loop
from tests.api.uploading import send

MB = 2**20
ADA, BEN = "a" * 32, "b" * 32


@pytest.fixture
def store(monkeypatch):
    monkeypatch.setattr(uploads_route, "UPLOADS", UploadStore(64 * MB))
    return uploads_route.UPLOADS


def test_only_its_own_tab_gets_an_upload_and_only_once(store):
    assert send("table", b"1,2", ADA).is_success
    with pytest.raises(RefusedError, match="no longer"):
        uploaded(BEN, "table")
    assert (uploaded(ADA, "table"), store.used) == (b"1,2", 0)
    with pytest.raises(RefusedError, match="no longer"):
        uploaded(ADA, "table")


@pytest.mark.parametrize(
    ("name", "token", "size", "status", "cause"),
    [
        ("table", "", 1, 400, "no token"),
        ("table", "short", 0, 400, "no token"),
        ("Table_1", ADA, 1, 404, "no such upload"),
        ("table", ADA, 57 * MB, 507, "--upload-memory"),
        ("table", ADA, 100 * MB + 1, 413, "100 MB"),
    ],
)
def test_a_refused_upload_names_its_cause_and_leaves_nothing(
    store, name, token, size, status, cause
):
    reply = send(name, bytes(size), token)
    assert (reply.status_code, store.used) == (status, 0)
    assert cause in reply.json()["error"]


def test_a_full_store_keeps_what_it_has_and_takes_a_small_entry(store):
    store.put(ADA, "table", "first", 50 * MB)
    with pytest.raises(NoRoomError):
        store.put(BEN, "table", "large", 7 * MB)
    with pytest.raises(NoRoomError):
        store.put(ADA, "table", "second", 57 * MB)
    store.put(ADA, "table", "third", 56 * MB)
    store.put(BEN, "table", "small", 2 * MB)
    assert (store.get(ADA, "table"), store.used) == ("third", 58 * MB)


def test_entries_expire_only_when_the_last_connection_has_long_been_gone(store, monkeypatch):
    def after(seconds):
        later = time.monotonic() + seconds
        monkeypatch.setattr(uploads.time, "monotonic", lambda: later)
        store.drop_expired()
        return store.get(ADA, "table")

    store.put(ADA, "table", "kept", 10)
    with store.connected(ADA):
        with store.connected(ADA):
            pass
        assert after(3600) == "kept"
    assert after(119) == "kept"
    assert (after(2), store.used, store.has_garbage) == (None, 0, True)


def test_a_websocket_names_its_tab_among_streamlits_protocols():
    assert socket_token({"sec-websocket-protocol": f"streamlit, {BEN}, evallab.{ADA}"}) == ADA
    assert socket_token({"sec-websocket-protocol": f"streamlit, {BEN}, evallab.{ADA}0"}) == ""
    assert socket_token({}) == ""


async def stalled(token, has_stalled, last):
    """Sends 433 bytes of a file that declares 100 MB, and then `last`. Returns the status."""
    first, sent = [{"type": "http.request", "body": bytes(433), "more_body": True}], []

    async def receive():
        if first:
            return first.pop()
        has_stalled.release()
        return await asyncio.shield(last)

    async def note(message):
        sent.append(message)

    headers = [(b"x-evallab-token", token.encode()), (b"content-length", b"%d" % (100 * MB))]
    scope = {"type": "http", "method": "POST", "path": "/lab/uploads/table", "headers": headers}
    await Starlette(routes=[UPLOAD_ROUTE])(scope, receive, note)
    return sent[0]["status"]


def test_thirty_stalled_uploads_take_only_what_they_have_sent(store):
    async def hall():
        has_stalled, last = asyncio.Semaphore(0), asyncio.Future()
        stalls = asyncio.gather(*(stalled(f"{n:032x}", has_stalled, last) for n in range(30)))
        for _ in range(30):
            await has_stalled.acquire()
        assert store.used == 30 * 433
        assert (await asyncio.to_thread(send, "table", bytes(7 * MB), ADA)).is_success
        last.set_result({"type": "http.disconnect"})
        assert set(await stalls) == {408}

    run_in_a_loop(hall())
    assert (len(uploaded(ADA, "table")), store.used) == (7 * MB, 0)


def test_an_upload_that_stays_silent_is_dropped(store):
    async def silent():
        return await stalled(ADA, asyncio.Semaphore(0), asyncio.Future())

    store.expiry = 0.01
    assert (run_in_a_loop(silent()), store.used) == (408, 0)
