import sys
import time
from pathlib import Path

from playwright.sync_api import expect

from benchmarks.wifi import kept_after_a_break
from tests.api.looping import run_in_a_loop
from tests.browser.actions import metric
from tests.browser.harness import Server
from tests.your_data.browser_actions import explore, move_to, upload

# Far past the size at which Starlette would turn to the disk.
LARGE = "label,score,pred\n" + "1,0.9000,1\n0,0.6000,0\n1,0.4000,0\n0,0.1000,0\n" * 60_000
HELD, RELEASED = "alive: 4, room taken: True", "alive: 0, room taken: False"
NOTE_THE_SOCKET = """() => {
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (message) { window.socket = this; send.call(this, message); };
}"""


def watched_server(expiry, *options):
    script = Path(__file__).with_name("watched_server.py")
    return Server(*options, command=(sys.executable, str(script), str(expiry)))


def expect_state(server, state):
    def latest():
        return [line for line in server.log.splitlines() if line.startswith("alive")][-1:]

    deadline = time.monotonic() + 20
    while latest() != [state] and time.monotonic() < deadline:
        time.sleep(0.1)
    assert latest() == [state]


def test_an_upload_touches_no_disk_outlasts_a_hiccup_and_leaves_with_its_visitor(visit):
    with watched_server(5) as server:
        page = visit("your-data", on=server)
        page.evaluate(NOTE_THE_SOCKET)
        start = len(server.log)
        upload(page, LARGE)
        expect(page.locator(".results h2")).to_have_text("Results on 240,000 items")
        expect_state(server, HELD)
        with page.expect_websocket():
            page.evaluate("socket.close()")
        explore(page, "threshold")
        expect(metric(page, "roc_auc")).to_have_text("0.750")
        for route in ("classes", "baselines", "your-data", "compare"):
            move_to(page, route)
        expect_state(server, HELD)
        page.goto("about:blank")
        expect_state(server, RELEASED)
        assert "writing" not in server.log[start:]


def test_an_upload_is_released_when_removed_or_when_a_broken_connection_stays_away(visit):
    with watched_server(2) as server:
        page = visit("your-data", on=server)
        page.evaluate(NOTE_THE_SOCKET)
        page.get_by_label("Cells to read").fill(LARGE[:11_000].rpartition("\n")[0])
        page.get_by_role("button", name="Read these cells").click()
        explore(page, "classes")
        move_to(page, "your-data")
        expect_state(server, HELD)
        page.get_by_role("button", name="Remove this data").click()
        expect_state(server, RELEASED)

        page.get_by_role("button", name="Use the sample").click()
        explore(page, "threshold")
        expect_state(server, HELD)
        page.evaluate(
            "() => { window.WebSocket = class extends EventTarget { close() {} }; socket.close(); }"
        )
        expect_state(server, RELEASED)


def test_a_file_without_room_is_refused_until_another_visitor_leaves(visit):
    with watched_server(2, "--upload-memory", 64) as server:
        first, second = (visit("your-data", on=server) for _ in range(2))
        upload(first, LARGE)
        upload(second, "label,score\n1,0.9\n0,0.6\n1,0.4\n0,0.1\n", "small.csv")
        long_texts = "label,score,note\n" + f"1,0.9,{'a' * 999}\n0,0.1,{'b' * 999}\n" * 3_000
        upload(second, long_texts, "größer.csv")
        refusal = second.locator(".refusal")
        expect(refusal).to_contain_text("größer.csv was not loaded. The server has no room")
        expect(refusal).to_contain_text("You still have small.csv")
        expect(metric(second, "roc_auc")).to_have_text("0.750")
        expect_state(server, "alive: 8, room taken: True")
        first.goto("about:blank")
        # The small file is left.
        expect_state(server, HELD)
        upload(second, long_texts, "again.csv")
        expect(metric(second, "roc_auc")).to_have_text("1.000")
        assert "Traceback" not in server.log


def test_a_frozen_tab_keeps_its_data_while_a_closed_one_loses_it(visit):
    with watched_server(1) as server:
        frozen, closed = (visit("your-data", on=server) for _ in range(2))
        for page in (frozen, closed):
            upload(page, "label,score\n1,0.9\n0,0.6\n1,0.4\n0,0.1\n")
        expect_state(server, "alive: 8, room taken: True")
        # No script and no timer runs in a paused tab.
        debugger = frozen.context.new_cdp_session(frozen)
        debugger.send("Debugger.enable")
        debugger.send("Debugger.pause")
        closed.close()
        expect_state(server, HELD)
        debugger.send("Debugger.disable")
        explore(frozen, "threshold")
        expect(metric(frozen, "roc_auc")).to_have_text("0.750")


def test_no_upload_is_lost_when_more_tabs_break_off_than_streamlit_keeps(server):
    assert run_in_a_loop(kept_after_a_break(server.url, tabs=300, uploaders=30, seconds=0)) == 30
