"""The drag in a stock Firefox, which Playwright cannot drive, by WebDriver BiDi."""

import json
import os
import shutil
import subprocess

import pytest
from websockets.sync.client import connect

SHOWN = """new Promise((done) => {
  const look = () => {
    const slider = document.querySelector('[role=slider]');
    if (!slider || !document.querySelector('.main-svg')) return setTimeout(look, 100);
    const cells = [...document.querySelectorAll('[data-cell]')].map((cell) => cell.textContent);
    done(JSON.stringify({box: slider.getBoundingClientRect(), cells}));
  };
  look();
})"""


@pytest.fixture
def firefox(tmp_path):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "This test needs Firefox on PATH; scripts/test installs it."
    # Keeps it from looking for its maker's servers.
    (tmp_path / "user.js").write_text('user_pref("network.dns.disabled", true);')
    command = [program, "--headless", "--profile", tmp_path, "--remote-debugging-port", "0"]
    environment = {**os.environ, "HOME": str(tmp_path)}
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment) as process:
        try:
            address = next(line for line in process.stderr if "ws://" in line).split()[-1]
            with connect(f"{address}/session", proxy=None) as socket:

                def call(method, **params):
                    socket.send(json.dumps({"id": 1, "method": method, "params": params}))
                    reply = json.loads(socket.recv(timeout=90))
                    assert reply["type"] == "success", reply
                    return reply["result"]

                call("session.new", capabilities={})
                yield call
        finally:
            process.terminate()


def test_the_numbers_move_before_the_release(firefox, server):
    tab = firefox("browsingContext.create", type="tab")["context"]
    firefox("browsingContext.navigate", context=tab, url=f"{server.url}/threshold", wait="complete")

    def shown():
        reply = firefox(
            "script.evaluate", expression=SHOWN, target={"context": tab}, awaitPromise=True
        )
        return json.loads(reply["result"]["value"])

    box = shown()["box"]
    start, end = (
        {"type": "pointerMove", "x": box["x"] + share * box["width"], "y": box["y"] + 20}
        for share in (0.5, 0.2)
    )
    moves = [start, {"type": "pointerDown", "button": 0}, {**end, "duration": 300}]
    assert shown()["cells"] == ["77", "3", "13", "7"]
    firefox(
        "input.performActions",
        context=tab,
        actions=[{"type": "pointer", "id": "mouse", "actions": moves}],
    )
    assert shown()["cells"] == ["68", "12", "2", "18"]
