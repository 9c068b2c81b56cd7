"""The places where the public views run, and what a user does with a view in any of them."""

import json
import re
import sys
from contextlib import contextmanager

from playwright.sync_api import expect

from evalcore import Counts
from tests.browser.actions import grab, point_at, threshold_slider
from tests.browser.harness import Service, free_port

LIGHT_PAPER, DARK_PAPER = "rgb(253, 252, 249)", "rgb(20, 23, 28)"
_ELSEWHERE = re.compile(r"^https?://(?!127\.0\.0\.1:)")


def plain_streamlit(python, script, base_path=""):
    """`python` is a command, as a list."""
    port = free_port()
    options = {
        "server.address": "127.0.0.1",
        "server.port": port,
        "server.baseUrlPath": base_path,
        "server.headless": "true",
        "server.fileWatcherType": "none",
        "browser.gatherUsageStats": "false",
        "logger.hideWelcomeMessage": "true",
    }
    flags = [f"--{name}={value}" for name, value in options.items()]
    return Service([*python, "-m", "streamlit", "run", script, *flags], port, base_path)


def jupyter_lab(python, folder):
    """With no news, update check or extension manager, and all its settings in `folder`."""
    port, own = free_port(), folder / ".jupyter"
    own.mkdir()
    kernel = own / "kernels/python3"
    kernel.mkdir(parents=True)
    launch = [*map(str, python), "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    spec = {"argv": launch, "display_name": "Python 3", "language": "python"}
    (kernel / "kernel.json").write_text(json.dumps(spec))
    options = {
        "ServerApp.ip": "127.0.0.1",
        "ServerApp.port": port,
        "ServerApp.root_dir": folder,
        "ServerApp.allow_root": True,
        "ServerApp.terminals_enabled": False,
        "IdentityProvider.token": "test",
        "LabApp.open_browser": False,
        "LabApp.expose_app_in_browser": True,
        "LabApp.news_url": None,
        "LabApp.extension_manager": "readonly",
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
    }
    homes = [f"{name}={own}" for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR")]
    flags = [f"--{name}={value}" for name, value in options.items()]
    command = ["env", *homes, f"JUPYTER_PATH={own}", sys.executable, "-m", "jupyterlab", *flags]
    return JupyterLab(command, port)


class JupyterLab(Service):
    health = "api"

    def kill(self):
        """Asked, so that it takes its kernels along."""
        self.process.terminate()
        self.process.wait()


@contextmanager
def opened(browser, url, size=(1366, 900), **options):
    """A tab. Any script error, or any request that would leave this machine, fails the test."""
    faults = []
    with browser.new_context(viewport={"width": size[0], "height": size[1]}, **options) as context:
        context.on("weberror", lambda failure: faults.append(failure.error))
        context.route(_ELSEWHERE, lambda route: (faults.append(route.request.url), route.abort()))
        page = context.new_page()
        page.goto(url)
        yield page
    assert faults == []


def counted(is_positive, scores, threshold):
    pairs = [
        (bool(true), score >= threshold) for true, score in zip(is_positive, scores, strict=True)
    ]
    cells = {"tp": (True, True), "fp": (False, True), "fn": (True, False), "tn": (False, False)}
    return Counts(**{cell: pairs.count(pair) for cell, pair in cells.items()})


def drag_threshold(view, to):
    """To a round value of a scale from 0 to 1. The mouse stays down."""
    slider = threshold_slider(view)
    grab(slider, 0.5)
    point_at(slider, to, steps=3)
    expect(slider).to_have_attribute("aria-valuenow", str(to))


def expect_paper(view, colour):
    """Of the view and of its charts."""
    expect(view.locator(".lab")).to_have_css("background-color", colour)
    expect(view.locator(".main-svg").first).to_have_css("background-color", colour)


def saved_chart(view, title, kind):
    opener = view.get_by_label(f"Save {title}", exact=True)
    opener.click()
    with opener.page.expect_download() as download:
        view.get_by_role("button", name=f"Save {title} as {kind}").click()
    return download.value.path().read_bytes()
