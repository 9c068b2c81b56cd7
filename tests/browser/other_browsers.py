"""Starts a stock Firefox and WebKitGTK, which Playwright cannot drive."""

import json
import os
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait
from websockets.sync.client import connect


@contextmanager
def run_firefox(folder: Path) -> Iterator[Callable[..., Any]]:
    """Gives a function that sends a command of WebDriver BiDi."""
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "This test needs Firefox on PATH; scripts/test installs it."
    # Keeps it from looking for its maker's servers.
    (folder / "user.js").write_text('user_pref("network.dns.disabled", true);')
    command = [program, "--headless", "--profile", str(folder), "--remote-debugging-port", "0"]
    environment = {**os.environ, "HOME": str(folder)}
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment) as process:
        try:
            address = next(line for line in process.stderr or () if "ws://" in line).split()[-1]
            with connect(f"{address}/session", proxy=None, max_size=None) as socket:

                def call(method: str, **params: object) -> Any:
                    socket.send(json.dumps({"id": 1, "method": method, "params": params}))
                    reply = json.loads(socket.recv(timeout=90))
                    assert reply["type"] == "success", reply
                    return reply["result"]

                call("session.new", capabilities={})
                yield call
        finally:
            process.terminate()


@contextmanager
def run_webkit(home: Path) -> Iterator[WebDriver]:
    driver = shutil.which("WebKitWebDriver")
    assert driver, "This test needs WebKitWebDriver and Xvfb on PATH; scripts/test installs them."
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            assert screen.stdout
            display = f":{screen.stdout.readline().strip()}"
            environment = {"PATH": os.environ["PATH"], "HOME": str(home), "DISPLAY": display}
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
            options.add_argument("--automation")
            service = webdriver.WebKitGTKService(driver, env=environment)
            with webdriver.WebKitGTK(options, service) as browser:
                browser.set_window_size(1366, 860)
                yield browser
        finally:
            screen.terminate()


def find(webkit: WebDriver, selector: str) -> WebElement:
    return WebDriverWait(webkit, 40).until(lambda _: webkit.find_element(By.CSS_SELECTOR, selector))
