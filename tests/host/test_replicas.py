"""Two real servers that share a state folder."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from evallab.api.lecturer_key import lecturer_key
from tests.browser.harness import Server
from tests.teach.test_publishing import SHEET, TOUR
from tests.worksheets.test_serving import WITHHELD


def ask(server, action, **body):
    """Agrees to whatever the server asks."""
    with requests.Session() as session:
        session.trust_env = False
        session.headers["X-Evallab-Key"] = lecturer_key(server.state)
        url = f"{server.url}/lab/api/teach/{action}"
        while (reply := session.post(url, json=body, timeout=60)).status_code == 409:
            body["agreed"] = reply.json()["error"]
    assert reply.status_code == 200, reply.text
    return reply.json()


@pytest.fixture(scope="module")
def replicas():
    first, second = Server(), Server()
    second.state = first.state
    with first, second:
        yield first, second


@pytest.mark.parametrize("kind", ["sheet", "tour"])
def test_every_acknowledged_version_is_current_or_kept(replicas, kind):
    together = threading.Barrier(2, timeout=60)
    start = SHEET.replace("Test", "{title}", 1) if kind == "sheet" else TOUR.replace("T", "{title}")

    def publish_twenty(server):
        titles = [f"Version {n} of {server.port}." for n in range(20)]
        for title in titles:
            together.wait()
            ask(server, "publish", kind=kind, name="week", text=start.replace("{title}", title))
        return titles

    with ThreadPoolExecutor(2) as pool:
        acknowledged = [title for titles in pool.map(publish_twenty, replicas) for title in titles]
    (entry,) = (each for each in ask(replicas[0], "list")[kind] if each["name"] == "week")
    versions = ["", *entry["versions"]]
    stored = str([ask(replicas[1], "read", kind=kind, name="week", version=v) for v in versions])
    assert [title for title in acknowledged if title not in stored] == []
    assert len(versions) == 40


def test_what_one_server_withholds_is_kept_out_by_the_others(replicas, tmp_path):
    def kept_out(server):
        return [each["name"] for each in ask(server, "list")["sheet"] if each["holdsBundled"]]

    (tmp_path / "handout.toml").write_text(WITHHELD, encoding="utf-8")
    with_the_folder = Server("--worksheets", tmp_path)
    with_the_folder.state = replicas[0].state
    assert kept_out(replicas[0]) == []
    with with_the_folder:
        pass
    assert [kept_out(server) for server in replicas] == [["handout"]] * 2
    ask(replicas[0], "restore-bundled", name="handout")
    assert kept_out(replicas[1]) == []
