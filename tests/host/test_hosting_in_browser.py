"""The shipped nginx configuration, run by a real nginx before two replicas."""

import socket
import subprocess
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.actions import cell, cell_input, grab, metric, threshold_slider
from tests.browser.harness import DIRECT, Server, free_port
from tests.polls.room import PRECISION, Room, counts

SHIPPED = Path(__file__).parents[2] / "docs/nginx.conf"
SURROUNDINGS = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {}
http {
    log_format route "$uri $upstream_addr";
    access_log access.log route;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    include evallab.conf;
    server { listen 80 default_server; return 404; }
}
"""


@pytest.fixture
def site(tmp_path):
    port, shared = free_port(), ("--state", tmp_path / "state")
    with (
        Server(*shared, base_path="/evallab") as first,
        Server(*shared, base_path="/evallab") as second,
    ):
        config = SHIPPED.read_text()
        listen = f"listen 127.0.0.1:{port}"
        for shipped, ours in {
            "listen 80;": f"{listen};",
            "server_name example.org;": "server_name 127.0.0.1;",
            "127.0.0.1:8501;": f"127.0.0.1:{first.port};",
            "127.0.0.1:8502;": f"127.0.0.1:{second.port};",
            "/var/lib/nginx/evallab": "cache",
        }.items():
            assert shipped in config
            config = config.replace(shipped, ours)
        (tmp_path / "evallab.conf").write_text(config)
        (tmp_path / "nginx.conf").write_text(SURROUNDINGS.replace("listen 80", listen))
        nginx = subprocess.Popen(["nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "error.log"])
        for _ in range(100):
            with socket.socket() as probe:
                if not probe.connect_ex(("127.0.0.1", port)):
                    break
            time.sleep(0.1)
        yield Site(f"http://127.0.0.1:{port}/evallab", (first, second), tmp_path / "access.log")
        nginx.terminate()
        nginx.wait()


class Site:
    def __init__(self, url, replicas, access_log):
        self.url, self.replicas, self._access_log = url, replicas, access_log

    @property
    def log(self):
        return "".join(replica.log for replica in self.replicas)

    def replicas_used(self):
        """For pages and the connection; static files come from either, or from the cache."""
        lines = self._access_log.read_text().splitlines()
        own = [line for line in lines if "/static/" not in line and "/lab/" not in line]
        return [r for r in self.replicas if any(line.endswith(f":{r.port}") for line in own)]


def test_a_long_link_opens_beside_a_default_site(site):
    with DIRECT.open(f"{site.url}/threshold?scores={'0.125,' * 5000}") as response:
        assert response.status == 200


def test_a_student_carries_on_when_their_replica_stops(visit, site):
    page = visit("threshold", on=site)
    grab(threshold_slider(page), 0.2)
    page.mouse.up()
    page.reload()
    expect(cell(page, "tp")).to_have_text("18")
    (theirs,) = site.replicas_used()

    theirs.kill()
    page.get_by_role("link", name="Open this matrix").click()
    expect(cell_input(page, "fp")).to_have_value("12")
    cell(page, "tn").fill("2")
    expect(metric(page, "mcc")).to_have_text("0.065")

    script = page.locator("#evallab-entry").evaluate("link => link.href")
    headers = [page.request.get(script).headers for _ in range(2)][-1]
    assert (headers["x-cache"], headers["content-encoding"]) == ("HIT", "gzip")
    assert "immutable" in headers["cache-control"]

    page.get_by_role("button", name="Share").click()
    expect(page.locator(".share .link")).to_contain_text("/evallab/matrix?tp=18")
    expect(page.get_by_alt_text("QR code")).to_be_visible()


def test_two_replicas_share_a_poll(site):
    room = Room(site.url)
    room.ask(PRECISION)
    # With no cookie, nginx picks a replica afresh for each request.
    room.vote(*["0.35"] * 30)
    for phone, replica in enumerate(site.replicas, start=30):
        assert room.answer(phone, "0.7", url=replica.url)[0] == 200
    site.replicas[0].kill()
    assert counts(room.reveal()) == {"got it right": 2, "gave recall": 30}
    with DIRECT.open(f"{site.url}/vote") as page:
        assert b"polls/phone/vote.js" in page.read()
