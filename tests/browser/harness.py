"""Starts the app and Chromium, for the browser tests and the benchmarks."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from playwright.sync_api import Browser, Playwright

# Without these Chromium keeps trying to reach its maker's servers.
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def chromium_path() -> str:
    path = shutil.which("chromium") or shutil.which("google-chrome")
    if path is None:
        raise RuntimeError("The browser tests need Chromium on PATH; scripts/test installs it.")
    return path


def launch_chromium(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=chromium_path(), args=CHROMIUM_FLAGS)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Service:
    """A command that serves a Streamlit app on loopback, as a context manager.

    Without `cwd` it runs in an empty folder, and finds neither the checkout nor its settings.
    It has a state folder of its own, unless the command names one.
    """

    health = "_stcore/health"

    def __init__(
        self, command: Sequence[object], port: int, base_path: str = "", cwd: Path | None = None
    ) -> None:
        self.port = port
        self.url = f"http://127.0.0.1:{port}{base_path}"
        self._command = [str(word) for word in command]
        self._folder = tempfile.TemporaryDirectory()
        self._cwd = cwd or self._folder.name
        self._log = Path(self._folder.name, "server.log")
        self.state = Path(self._folder.name, "state")

    @property
    def log(self) -> str:
        return self._log.read_text()

    @property
    def megabytes(self) -> float:
        """Resident memory."""
        kilobytes = subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.process.pid)])
        return int(kilobytes) / 1000

    def start(self) -> None:
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                self._command,
                stdout=log,
                stderr=log,
                cwd=self._cwd,
                env={**os.environ, "EVALLAB_STATE": str(self.state)},
            )
        deadline = time.monotonic() + 90
        while time.monotonic() < deadline and self.process.poll() is None:
            try:
                DIRECT.open(f"{self.url}/{self.health}", timeout=5).close()
                return
            except OSError:
                time.sleep(0.1)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.log}")

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()


class Server(Service):
    """`evallab serve` on a free port."""

    def __init__(
        self,
        *options: object,
        base_path: str = "",
        command: Sequence[object] = (sys.executable, "-m", "evallab"),
    ) -> None:
        port = free_port()
        address = ("--port", port, "--base-path", base_path)
        super().__init__([*command, "serve", "--no-browser", *address, *options], port, base_path)
