"""`evallab serve --dev`, on a copy of the source."""

import json
import shutil
import socket
import sys
from pathlib import Path
from urllib.error import HTTPError

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from evallab.cli import main
from tests.browser.harness import DIRECT, Server

RESTART_MS = 90_000
FAILING_REQUEST = """
from evallab.api.request import Request

def fail(body: dict) -> dict:
    return {}["no such key"]

REQUESTS = {"fail": Request(fail)}
"""


def append(path, text):
    path.write_text(path.read_text() + text)


def test_edits_reach_an_open_page_and_failures_show_their_traceback(tmp_path, browser):
    app = shutil.copytree(Path(__file__).parents[2] / "app", tmp_path / "app")
    folder = app / "evallab/pages/f_scores"
    (folder / "requests.py").write_text(FAILING_REQUEST)
    command = ("env", f"PYTHONPATH={app}", sys.executable, "-m", "evallab")
    with Server("--dev", command=command) as server, browser.new_page() as page:
        try:
            with pytest.raises(HTTPError) as refusal:
                DIRECT.open(f"{server.url}/lab/api/fail", b"{}")
            assert "KeyError: 'no such key'" in json.load(refusal.value)["error"]

            page.goto(f"{server.url}/f-scores")
            expect(page.locator(".view-beta")).to_be_visible(timeout=RESTART_MS)
            append(folder / "beta.js", "document.body.dataset.edited = 'yes';")
            (folder / "edit.css").write_text("body { z-index: 7; }")
            append(folder / "means.py", "\nEDITED = 'an edited module'")
            append(
                folder / "page.py", "from evallab.pages.f_scores.means import EDITED\nint(EDITED)"
            )
            expect(page.locator("body")).to_have_css("z-index", "7", timeout=RESTART_MS)
            expect(page.locator("body")).to_have_attribute("data-edited", "yes")
            expect(page.get_by_text("invalid literal for int()")).to_contain_text(
                "an edited module"
            )
            expect(page.get_by_text("page.py").first).to_be_visible()
        finally:
            # A killed process could not stop the server that it has started.
            server.process.terminate()
            server.process.wait()


def test_it_is_refused_for_other_computers():
    # A port that is taken, so that no server starts if the check is lost.
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = ["--host", "0.0.0.0", "--port", str(taken.getsockname()[1])]
        result = CliRunner().invoke(main, ["--dev", *address])
    assert result.exit_code == 2
    assert "tracebacks to every visitor" in result.stderr
